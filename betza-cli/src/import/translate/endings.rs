//! The statements on how games end.

use betza_runtime::Side;

use crate::import::game::Game;
use crate::import::piece_type::PieceType;
use crate::import::refusal::Refusal;
use crate::import::script::{Script, grouped, sentence};
use crate::import::settings::{Settings, sided};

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

pub(super) fn state(game: &Game<'_>, script: &mut Script) -> Result<(), Refusal> {
    let settings = game.settings;
    state_extinction(game, script)?;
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
    state_move_limit(game, script);
    state_points(game, script);
    Ok(())
}

/// The verb for an option's result, for the side that it happens to.
fn result(settings: &Settings, option: &str) -> Result<&'static str, Refusal> {
    match settings.text(option) {
        "win" => Ok("wins"),
        "loss" => Ok("loses"),
        "draw" => Ok("draws"),
        _ => settings.refuse(option, "this ending needs a result"),
    }
}

/// The verb for an ending that would be a draw without `materialCounting`.
fn draw(settings: &Settings) -> &'static str {
    match settings.text("materialCounting") {
        "none" => "draws",
        "whitedrawodds" => "wins for white",
        "blackdrawodds" => "wins for black",
        _ => "counts points",
    }
}

fn state_extinction(game: &Game<'_>, script: &mut Script) -> Result<(), Refusal> {
    let (settings, option) = (game.settings, "extinctionPieceTypes");
    if !settings.has("extinctionValue")
        || !settings.has(option)
        || settings.has("extinctionPseudoRoyal")
    {
        return Ok(());
    }
    let (result, types) = (result(settings, "extinctionValue")?, settings.types(option));
    let [own, other] = ["extinctionPieceCount", "extinctionOpponentPieceCount"];
    match (settings.number(own), settings.number(other)) {
        (0, 0) => {}
        // A king is never captured, so it is the one piece that is left.
        (1, 0)
            if types == [PieceType::ANY] && Side::BOTH.iter().all(|&side| game.has_king(side)) =>
        {
            let others = game.kinds.iter().copied().filter(|kind| kind.base != PieceType::KING);
            script.state(option, format!("extinction of {} {result}", game.ids(others).join(" ")));
            return Ok(());
        }
        (1, 2) if types == [PieceType::ANY] && settings.has("extinctionClaim") => {
            script.state(option, format!("bare king {result}"));
            return Ok(());
        }
        (0, _) => {
            return settings.refuse(other, "no statement makes extinction depend on the opponent");
        }
        _ => {
            return settings
                .refuse(own, "no statement ends the game while a side has some of them left");
        }
    }
    state_each_extinction(game, result, script)
}

fn state_each_extinction(
    game: &Game<'_>,
    result: &str,
    script: &mut Script,
) -> Result<(), Refusal> {
    let (settings, option) = (game.settings, "extinctionPieceTypes");
    for &piece in settings.types(option).iter().filter(|&&piece| piece != PieceType::KING) {
        let ids = game.ids(game.kinds_of(piece)).join(" ");
        let kinds = if piece == PieceType::ANY { "pieces" } else { &ids };
        if kinds.is_empty() {
            return settings
                .refuse(option, "it lists a piece that is gone, so the game is over at once");
        }
        script.state(option, format!("extinction of {kinds} {result}"));
    }
    Ok(())
}

fn state_goal(game: &Game<'_>, script: &mut Script) -> Result<(), Refusal> {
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

fn check_goal(game: &Game<'_>) -> Result<(), Refusal> {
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

fn state_repetition(game: &Game<'_>, script: &mut Script) -> Result<(), Refusal> {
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

fn state_move_limit(game: &Game<'_>, script: &mut Script) {
    let settings = game.settings;
    match (settings.number("nMoveRule"), draw(settings)) {
        (0, _) => script.state("nMoveRule", "no move limit"),
        (50, "draws") => {}
        (count, result) => {
            script.state("nMoveRule", format!("{count} moves {}", result.replacen('s', "", 1)))
        }
    }
    let is_listed =
        |kind| Side::BOTH.iter().any(|&it| game.is_listed(&sided("nMoveRuleTypes", it), kind));
    match &game.ids(game.kinds.iter().copied().filter(|&kind| is_listed(kind)))[..] {
        [] => script.state("nMoveRuleTypesWhite", "no clock reset"),
        ids => script.state("nMoveRuleTypesWhite", sentence(ids, "resets the clock")),
    }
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
