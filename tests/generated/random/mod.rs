//! Random variants: an army, and as many random statements as the compiler accepts beside it.

mod army;
mod spec;

use betza_compiler::reference::Interpreter;
use betza_compiler::rules::{Actions, Leg, Length, Rules};
use betza_runtime::{Piece, Side};
use fastrand::Rng;

use army::{Army, file_letter};

/// Each with the number of variants in a hundred that try it. `{…}` stands for a random part: see `fill`.
const STATEMENTS: &[(u8, &str)] = &[
    (20, "royalty {royalty}"),
    (20, "facing {facing}"),
    (5, "checks are forbidden"),
    (15, "passing is allowed"),
    (15, "passing twice {payoff}"),
    (60, "P promotes to {ids}"),
    (25, "{side}{id} promotes to {ids}"),
    (20, "P promotes to +P"),
    (25, "{side}P promotes on {region}"),
    (25, "pieces promote on {manner} {course} or {manner} {course}"),
    (20, "P must promote"),
    (15, "pieces must promote on {region}"),
    (20, "{ids} are limited to {count}"),
    (25, "{side}{id} also moves {spec} {course}"),
    (10, "{id} also moves {spec} {course} or {course}"),
    (20, "{side}{id} stays in {large region}"),
    (15, "{id} is unmoved on {region}"),
    (10, "P is unmoved anywhere"),
    (30, "captures go to hand"),
    (30, "{ids} cannot be held"),
    (40, "{side}{id} drops on {region}"),
    (40, "P drops {count} per file"),
    (20, "{ids} may drop on dead squares"),
    (50, "{ids} cannot mate by drop"),
    (15, "gate {ids} on first rank"),
    (15, "{side}{ids} cannot capture {ids}"),
    (20, "{ids} cannot hop {ids}"),
    (7, "{ids} cannot be traded"),
    (7, "{id} cannot be traded even with {ids}"),
    (10, "captures are compulsory"),
    (15, "P continues capturing"),
    (15, "{ids} continue capturing"),
    (15, "captures explode {blast}"),
    (10, "capturers die"),
    (50, "{ids} survive explosions"),
    (10, "checkmate {payoff}"),
    (20, "stalemate {payoff}"),
    (8, "{side}extinction of {ids} {payoff}"),
    (5, "extinction of any of {ids} {payoff}"),
    (8, "bare king {payoff}"),
    (8, "{side}{ids} reaching {region} {payoff}"),
    (5, "K reaching last 3 ranks {payoff} unless black follows"),
    (10, "{checks} checks {payoff}"),
    (20, "{ids} reset the clock"),
    (10, "{ids} are worth {count}; black gets 1.5 points; stalemate counts points"),
    (15, "shuffle { shuffleset K R; centralize K R; }"),
    (5, "shuffle { shuffleset K R A; }"),
];

/// The declaration of the variant with this seed, whose type is `name`.
pub fn declaration(name: &str, seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let wrap = |body: &str| format!("pub {name} {{\n    {SILENCE}\n{body}}}\n");
    let army = std::iter::repeat_with(|| Army::draw(rng))
        .take(1000)
        .find(|army| is_playable(&wrap(&army.statements)))
        .expect("the compiler accepts some armies");
    let mut body = army.statements.clone();
    // Some variants stay bare, for the code that is generated when few rules are in play.
    let eagerness = [30, 100, 100, 100, 170][rng.usize(..5)];
    for &(share, template) in STATEMENTS {
        if rng.u32(..10_000) >= u32::from(share) * eagerness {
            continue;
        }
        let tries = (0..3).map(|_| extend(rng, &army, &body, template));
        if let Some(longer) = tries.into_iter().find(|longer| is_playable(&wrap(longer))) {
            body = longer;
        }
    }
    wrap(&body)
}

const SILENCE: &str = "no warnings;";

fn is_playable(declaration: &str) -> bool {
    rules_of(declaration).is_some_and(|rules| {
        let interpreter = Interpreter::new(&rules);
        let mut pieces =
            rules.description.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
        pieces.all(|piece| has_few_continuations(&rules, piece))
            && !interpreter.is_in_check(&rules.start, !rules.start.side_to_move)
            && (3..400).contains(&interpreter.legal_moves(&rules.start).len())
    })
}

/// A piece that goes on capturing in many ways has more moves than a test can wait for.
fn has_few_continuations(rules: &Rules, piece: Piece) -> bool {
    let paths = rules.movements_of(piece).iter().flat_map(|movement| &movement.paths);
    let takes = |leg: &Leg| (leg.between | leg.end).intersects(Actions::TAKE);
    let capturing: Vec<_> = paths.filter(|path| path.legs.iter().any(takes)).collect();
    let is_leap = |leg: &Leg| leg.length == Length::ONE;
    !rules.piece(piece.side, piece.kind).continues_capturing
        || capturing.len() <= 4 && capturing.iter().all(|path| path.legs.iter().all(is_leap))
}

fn extend(rng: &mut Rng, army: &Army, body: &str, template: &str) -> String {
    let mut statement = String::new();
    let mut rest = template;
    while let Some((before, hole, after)) = next_hole(rest) {
        statement = statement + before + &fill(rng, army, hole);
        rest = after;
    }
    statement += rest;
    let mut body = body.to_owned();
    if let Some((ids, _)) = statement.strip_prefix("gate ").and_then(|it| it.split_once(" on")) {
        let white = ids.replace(' ', "");
        body = body.replace(" w ", &format!("[{white}{}] w ", white.to_lowercase()));
    }
    format!("{body}    {statement}{}\n", if statement.ends_with('}') { "" } else { ";" })
}

fn next_hole(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{').filter(|(_, rest)| !rest.starts_with(' '))?;
    let (hole, after) = rest.split_once('}')?;
    Some((before, hole, after))
}

fn fill(rng: &mut Rng, army: &Army, hole: &str) -> String {
    let one_of = |rng: &mut Rng, words: &[&str]| words[rng.usize(..words.len())].to_owned();
    match hole {
        "id" => one_of(rng, &army.ids),
        "ids" => {
            let mut ids = army.ids.clone();
            rng.shuffle(&mut ids);
            ids[..[1, 1, 2, 2, 3][rng.usize(..5)]].join(" ")
        }
        "side" => one_of(rng, &["", "", "", "", "white ", "black "]),
        "spec" => army.specs.draw(rng, 1),
        "count" => rng.u8(1..=3).to_string(),
        "checks" => rng.u8(1..=9).to_string(),
        "region" => region(rng, army),
        "large region" => format!("anywhere except {}", region(rng, army)),
        "course" => match pick(rng, "from to within entering leaving -") {
            "" => format!("from {} to {}", region(rng, army), region(rng, army)),
            word => format!("{word} {}", region(rng, army)),
        },
        "manner" => pick(rng, "moves moves captures").to_owned(),
        "royalty" => pick(rng, "any all last").to_owned(),
        "facing" => one_of(rng, &["is forbidden", "must be answered"]),
        "blast" => pick(rng, "xacdK xacdK xacK xacdW xadF xacdN xfcW xacWxadF").to_owned(),
        "payoff" => one_of(rng, &["wins", "loses", "draws", "wins for black"]),
        _ => panic!("no such part of a statement: {hole}"),
    }
}

fn region(rng: &mut Rng, army: &Army) -> String {
    let (files, ranks) = (usize::from(army.specs.files), usize::from(army.specs.ranks));
    let mut span = |size: usize| {
        let (one, other) = (rng.usize(..size), rng.usize(..size));
        (one.min(other), one.max(other))
    };
    let ((left, right), (low, high)) = (span(files), span(ranks));
    let (left, right) = (file_letter(left), file_letter(right));
    match rng.u8(..5) {
        0 | 1 => format!("last {} ranks", rng.usize(1..=ranks.div_ceil(2))),
        2 => format!("ranks {}..{}", low + 1, high + 1),
        3 => format!("files {left}..{right}"),
        _ => format!("{left}{}..{right}{}", low + 1, high + 1),
    }
}

/// The rules of a declaration, if the compiler accepts it.
pub fn rules_of(declaration: &str) -> Option<Rules> {
    let read = betza_compiler::read_rules(&format!("variant! {{ {declaration} }}"), &[]);
    Some(read.ok()?.pop()?.1)
}

/// One of `words`, in which `-` stands for nothing.
fn pick(rng: &mut Rng, words: &'static str) -> &'static str {
    let words: Vec<&str> = words.split_whitespace().collect();
    Some(words[rng.usize(..words.len())]).filter(|&word| word != "-").unwrap_or("")
}
