//! Random variants: an army, and as many random statements as the compiler accepts beside it.

mod army;
mod spec;
mod statements;

use betza_compiler::reference::Interpreter;
use betza_compiler::rules::{Actions, Leg, Length, Rules};
use betza_runtime::{Piece, Side};
use fastrand::Rng;

use army::{Army, file_letter};
use statements::STATEMENTS;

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
    let gated = statement.strip_prefix("gate ").and_then(|it| it.split_once(" on"));
    let held = gated.map(|(ids, _)| ids).or(statement.strip_suffix(" must be dropped"));
    let body = held.map_or_else(|| body.to_owned(), |ids| with_hands(body, ids));
    let waiting = statement.strip_suffix(" wait behind the first rank");
    let body = waiting.map_or_else(|| body.clone(), |ids| with_waiting(rng, &body, ids));
    format!("{body}    {statement}{}\n", if statement.ends_with('}') { "" } else { ";" })
}

/// `body` with `ids` in both hands at the start. Kings leave walls where they stood.
fn with_hands(body: &str, ids: &str) -> String {
    let (before, rest) = body.split_once("start \"").expect("every army has a start");
    let (pieces, after) = rest.split_once(" w ").expect("White starts");
    let (board, hands) = pieces.trim_end_matches(']').split_once('[').unwrap_or((pieces, ""));
    let board = if ids == "K" { board.replace(['K', 'k'], "*") } else { board.to_owned() };
    let white = ids.replace(' ', "");
    format!("{before}start \"{board}[{hands}{white}{}] w {after}", white.to_lowercase())
}

/// `body` with some of `ids` behind the pieces of both first ranks.
fn with_waiting(rng: &mut Rng, body: &str, ids: &str) -> String {
    let (before, rest) = body.split_once("start \"").expect("every army has a start");
    let (board, after) = rest.split_at(rest.find([' ', '[']).expect("a side follows the board"));
    let rules = rules_of(&format!("pub Army {{ {body} }}")).expect("it has been accepted");
    let [white, black] = Side::BOTH.map(|side| {
        let behind = |file| match rules.start.piece_at(rules.description.first_square(side, file)) {
            Some(front) if front.side == side && rng.bool() => {
                rng.choice(Vec::from_iter(ids.split(' '))).unwrap_or("*")
            }
            _ => "*",
        };
        (0..rules.description.files()).map(behind).collect::<String>()
    });
    format!("{before}start \"{}/{board}/{white}{after}", black.to_lowercase())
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
        "facing" => {
            one_of(rng, &["is forbidden", "must be answered"]) + maybe(rng, " on files and ranks")
        }
        "several" => rng.u8(2..=4).to_string(),
        "square" => {
            let (file, rank) = (rng.u8(..army.specs.files), rng.u8(1..=army.specs.ranks));
            format!("{}{rank}", file_letter(file.into()))
        }
        "back region" => {
            format!("files a..{}", file_letter(rng.usize(..usize::from(army.specs.files))))
        }
        "leap" => pick(rng, "imD ifsmN im(DAN) mA D").to_owned(),
        "in place" => {
            let (steps, region) = (maybe(rng, " or by a step"), region(rng, army));
            format!("{steps} on {region}")
                + maybe(rng, " or when last")
                + maybe(rng, " unless it attacks")
        }
        "site" => one_of(
            rng,
            &[
                "next to a friend",
                "away from enemies",
                "where it encloses",
                "by falling",
                "by sliding in",
            ],
        ),
        "converters" if rng.bool() => "pieces".to_owned(),
        "converters" => fill(rng, army, "ids"),
        "paralysed" if rng.bool() => one_of(rng, &["enemies", "their own kind"]),
        "paralysed" => fill(rng, army, "ids"),
        "victims" => one_of(
            rng,
            &["adjacent enemies", "adjacent enemies unless dropped alone", "enclosed enemies"],
        ),
        "walling" => one_of(rng, &["place a wall", "shift the wall"]),
        "wall site" => match rng.u8(..4) {
            0 => "anywhere".to_owned(),
            1 => "next to a wall or the edge".to_owned(),
            _ => format!("on {}", region(rng, army)),
        },
        "mover's wall site" => {
            let site = one_of(rng, &["where they start", "within reach"]);
            if rng.bool() { site } else { format!("{site} on {}", fill(rng, army, "large region")) }
        }
        "rivals" => format!(" against {}{}", rng.u8(..3), maybe(rng, " after a reply")),
        "proviso" => {
            one_of(rng, &["", "if safe", "if it lasts a move", "if safe or it lasts a move"])
        }
        "figure" => one_of(rng, &["in a row", "on a line"]),
        "lines" => one_of(rng, &["", " along diagonals", " along files", " along ranks and files"]),
        "blast" => pick(rng, "xacdK xacdK xacK xacdW xadF xacdN xfcW xacWxadF").to_owned(),
        "payoff" => one_of(
            rng,
            &[
                "wins",
                "loses",
                "draws",
                "wins for black",
                "goes to more pieces",
                "goes to fewer pieces",
            ],
        ),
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

fn maybe(rng: &mut Rng, words: &'static str) -> &'static str {
    if rng.bool() { words } else { "" }
}

/// One of `words`, in which `-` stands for nothing.
fn pick(rng: &mut Rng, words: &'static str) -> &'static str {
    let words: Vec<&str> = words.split_whitespace().collect();
    Some(words[rng.usize(..words.len())]).filter(|&word| word != "-").unwrap_or("")
}
