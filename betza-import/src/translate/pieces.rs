//! The statements on how pieces move and whom they capture.

use std::collections::BTreeSet;

use betza_runtime::{Region, Side};

use super::movement::{Movement, Mover};
use crate::game::Game;
use crate::origin::Fault;
use crate::script::{Script, View, grouped, sentence};
use crate::spelling::spell;
use crate::start::Kind;

pub(super) fn state(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let widths =
        [Game::id, name].map(|word| game.kinds.iter().map(|&it| word(game, it).len()).max());
    let [id_width, name_width] = widths.map(|width| width.unwrap_or(0));
    for &kind in &game.kinds {
        script.each_side(&game.type_of(kind).option(), |view| {
            let (id, name) = (game.id(kind), name(game, kind));
            let spec = Moves::new(Mover { game, side: view.side, kind })?.spec;
            Ok(vec![
                format!("piece {id:id_width$} {name:name_width$} {spec}").trim_end().to_owned(),
            ])
        })?;
    }
    script.gap();
    for &kind in &game.kinds {
        script.each_side(&game.type_of(kind).option(), |view| {
            let predicates = Moves::new(Mover { game, side: view.side, kind })?.predicates(view);
            Ok(predicates
                .iter()
                .map(|predicate| format!("{} {predicate}", game.id(kind)))
                .collect())
        })?;
    }
    script.each_side("mobilityRegion", |view| {
        let homes =
            game.kinds.iter().map(|&kind| (kind, home(Mover { game, side: view.side, kind })));
        let confined = homes.filter(|&(_, home)| home != game.board);
        Ok(grouped(
            confined.map(|(kind, home)| (game.id(kind), format!("stays in {}", view.area(home)))),
        ))
    })?;
    state_immunities(game, script)?;
    state_general_rules(game, script)
}

fn name(game: &Game<'_>, kind: Kind) -> String {
    let piece = game.type_of(kind);
    match game.settings.pieces.get(&piece).filter(|_| piece.is_custom()) {
        Some(custom) => format!("Custom{}", custom.letter),
        None => piece.capitalized(),
    }
}

/// The region of a `stays in` statement. It is the whole board for a kind that starts outside its
/// region, whose moves are then limited one by one.
fn home(Mover { game, side, kind }: Mover<'_>) -> Region {
    let mobility = game.mobility(side, kind);
    let mut own = game.start.board.iter().filter(|(_, man)| (man.side, man.kind) == (side, kind));
    let is_home = !mobility.is_empty() && own.all(|(&square, _)| mobility.contains(square));
    if is_home { mobility } else { game.board }
}

/// A kind's moves, as its `piece` statement and others have them.
struct Moves {
    spec: String,
    unmoved: Region,
    /// Each with its spec.
    further: Vec<(String, Movement)>,
    board: Region,
}

impl Moves {
    fn new(mover: Mover<'_>) -> Result<Moves, Fault> {
        let (board, en_passant) = (mover.game.board, mover.en_passant_ways()?);
        let mut movements = mover.local_movements()?;
        let is_initial = |movement: &Movement| movement.ways.iter().any(|way| way.initial);
        let unmoved = movements
            .iter()
            .filter(|it| is_initial(it))
            .fold(Region::EMPTY, |all, it| all | it.from);
        movements.insert(0, Movement { ways: mover.plain_ways(), from: board, to: board });
        let limit =
            if home(mover) == board { mover.game.mobility(mover.side, mover.kind) } else { board };
        let (mut own, mut further) = (BTreeSet::new(), Vec::new());
        for movement in movements {
            let from = if is_initial(&movement) && movement.from == unmoved {
                board
            } else {
                movement.from
            };
            let to = movement.to & limit;
            if (from, to) == (board, board) {
                own.extend(movement.ways);
            } else if !to.is_empty() && !movement.ways.is_empty() {
                further
                    .push((spell(&movement.ways, &en_passant), Movement { from, to, ..movement }));
            }
        }
        Ok(Moves { spec: spell(&own, &en_passant), unmoved, further, board })
    }

    fn predicates(&self, view: View) -> Vec<String> {
        let unmoved =
            (!self.unmoved.is_empty()).then(|| format!("is unmoved {}", view.on(self.unmoved)));
        let further = self.further.iter().map(|(spec, Movement { from, to, .. })| {
            let end = |word: &str, region: Region| match region == self.board {
                true => String::new(),
                false => format!(" {word} {}", view.area(region)),
            };
            let course =
                if from == to { end("within", *to) } else { end("from", *from) + &end("to", *to) };
            format!("also moves {spec}{course}")
        });
        unmoved.into_iter().chain(further).collect()
    }
}

fn state_immunities(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    for &kind in game.kinds.iter().filter(|&&kind| game.is_listed("mutuallyImmuneTypes", kind)) {
        for side in Side::BOTH {
            if !(Mover { game, side, kind }).en_passant_targets()?.is_empty() {
                let cause = "no statement lifts the immunity for captures en passant";
                return settings.refuse("mutuallyImmuneTypes", cause);
            }
        }
    }
    for &piece in settings.pieces.keys() {
        let (ids, is_cannon) = (game.ids(game.kinds_of(piece)), piece.is("janggiCannon"));
        let is_immune = settings.types("mutuallyImmuneTypes").contains(&piece);
        let verbs = [("capture", is_cannon || is_immune), ("hop", is_cannon)];
        for (verb, _) in verbs.into_iter().filter(|&(_, holds)| holds && !ids.is_empty()) {
            script.state(
                &piece.option(),
                sentence(&ids, &format!("cannot {verb} {}", ids.join(" "))),
            );
        }
    }
    Ok(())
}

/// States the rules on moves that hold for every piece.
fn state_general_rules(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    if settings.has("mustCapture") {
        script.state("mustCapture", "captures are compulsory");
    }
    if settings.has("blastOnCapture") {
        script.state("blastOnCapture", "captures explode xacdK");
        script.state("blastOnCapture", "capturers die");
        let pawns = game.kinds.iter().filter(|&&kind| game.type_of(kind).is("pawn"));
        for text in grouped(pawns.map(|&kind| (game.id(kind), "survives explosions".to_owned()))) {
            script.state("blastOnCapture", text);
        }
    }
    match Side::BOTH.map(|side| settings.has(&format!("pass{side}"))) {
        [true, true] => script.state("passWhite", "passing is allowed"),
        [false, false] => {}
        [true, _] => return settings.refuse("passWhite", "either both sides may pass or neither"),
        [_, true] => return settings.refuse("passBlack", "either both sides may pass or neither"),
    }
    Ok(())
}
