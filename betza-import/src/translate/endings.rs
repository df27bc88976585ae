//! The statements on how games end.

use betza_runtime::Side;

use super::payoff::{draw, result};
use super::{clock, extinction};
use crate::game::Game;
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::script::{Script, grouped};
use crate::settings::sided;

/// The points of janggi.
const JANGGI_POINTS: [(&str, u8); 6] = [
    ("rook", 13),
    ("janggiCannon", 7),
    ("horse", 5),
    ("janggiElephant", 3),
    ("wazir", 3),
    ("soldier", 2),
];

pub(super) fn counts_checks(game: &Game<'_>) -> bool {
    game.settings.has("checkCounting") && Side::BOTH.into_iter().any(|side| game.has_king(side))
}

pub(super) fn state(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    extinction::state(game, script)?;
    state_goal(game, script)?;
    if counts_checks(game) {
        let text = match game.start.checks[0].max(game.start.checks[1]) {
            1 => "1 check wins".to_owned(),
            count => format!("{count} checks win"),
        };
        script.state("checkCounting", text);
    }
    if settings.has("passWhite") {
        script.state("passWhite", format!("passing twice {}", draw(settings)));
    }
    let checkmate = result(settings, "checkmateValue")?;
    if checkmate != "loses" {
        script.state("checkmateValue", format!("checkmate {checkmate}"));
    }
    let stalemate = result(settings, "stalemateValue")?;
    let stalemate = if stalemate == "draws" { draw(settings) } else { stalemate };
    if stalemate != "draws" {
        script.state("stalemateValue", format!("stalemate {stalemate}"));
    }
    state_repetition(game, script)?;
    clock::state(game, script)?;
    state_points(game, script);
    Ok(())
}

fn state_goal(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    let kinds = |side| match runner(game, side) {
        _ if game.region("flagRegion", side).is_empty() => String::new(),
        PieceType::ANY => "pieces".to_owned(),
        piece => game.ids(game.kinds_of(piece)).join(" "),
    };
    if Side::BOTH.into_iter().all(|side| kinds(side).is_empty()) {
        return Ok(());
    }
    check_goal(game)?;
    let has_reply = settings.has("flagMove");
    script.each_side("flagRegionWhite", |view| {
        let (kinds, region) = (kinds(view.side), game.region("flagRegion", view.side));
        Ok(match has_reply {
            _ if kinds.is_empty() => Vec::new(),
            true => vec![format!("region goal {}", view.area(region))],
            false => vec![format!("{kinds} reaching {} wins", view.area(region))],
        })
    })?;
    if has_reply {
        script.state(
            "flagMove",
            format!("{} reaching goal wins unless black follows", kinds(Side::White)),
        );
    }
    Ok(())
}

/// The type that must reach `side`'s goal.
fn runner(game: &Game<'_>, side: Side) -> PieceType {
    game.settings.one_type(&sided("flagPiece", side)).unwrap_or(PieceType::ANY)
}

fn check_goal(game: &Game<'_>) -> Result<(), Fault> {
    let settings = game.settings;
    let are_kings = Side::BOTH.into_iter().all(|side| {
        runner(game, side) == PieceType::KING && !game.region("flagRegion", side).is_empty()
    });
    let is_race = are_kings && !settings.has("checking") && !settings.has("flagPieceSafe");
    if settings.number("flagPieceCount") > 1 {
        return settings.refuse("flagPieceCount", "no statement needs several pieces to arrive");
    } else if settings.has("flagPieceSafe") && !are_kings {
        return settings
            .refuse("flagPieceSafe", "no statement needs the piece to arrive unattacked");
    } else if settings.has("flagMove") && !is_race {
        return settings
            .refuse("flagMove", "only a race of kings without checks can have a last reply");
    }
    for (&square, man) in &game.start.board {
        let is_runner = game.kinds_of(runner(game, man.side)).any(|kind| kind == man.kind);
        if is_runner && game.region("flagRegion", man.side).contains(square) {
            return settings
                .refuse(&sided("flagRegion", man.side), format!("a piece starts on {square}"));
        }
    }
    Ok(())
}

fn state_repetition(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    let count = settings.number("nFoldRule");
    if count == 0 {
        script.state("nFoldRule", "no repetition");
        return Ok(());
    }
    // The option speaks of the side to move, and the statement of the side that has just moved.
    let result = match (result(settings, "nFoldValue")?, settings.has("nFoldValueAbsolute")) {
        ("draws", _) => draw(settings),
        ("wins", true) => "wins for white",
        (_, true) => "wins for black",
        ("wins", false) => "loses",
        (_, false) => "wins",
    };
    if (count, result) != (3, "draws") {
        script.state("nFoldRule", format!("{}-fold repetition {result}", count.max(2)));
    }
    if settings.has("perpetualCheckIllegal")
        && Side::BOTH.into_iter().any(|side| game.has_king(side))
    {
        script.state("perpetualCheckIllegal", "perpetual check loses");
    }
    Ok(())
}

fn state_points(game: &Game<'_>, script: &mut Script) {
    let option = "materialCounting";
    if !script.statements.iter().any(|statement| statement.text.ends_with(" points")) {
        return;
    }
    let is_janggi = game.settings.text(option) == "janggi";
    let worth = game.kinds.iter().filter_map(|&kind| {
        let listed = JANGGI_POINTS.iter().find(|(name, _)| game.type_of(kind).is(name));
        Some((game.id(kind), format!("is worth {}", if is_janggi { listed?.1 } else { 1 })))
    });
    grouped(worth).into_iter().for_each(|text| script.state(option, text));
    if is_janggi {
        script.state(option, "black gets 1.5 points");
    }
}
