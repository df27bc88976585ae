//! The statements on running out of pieces.

use betza_runtime::Side;

use super::payoff::{draw, result};
use crate::game::Game;
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::script::Script;
use crate::start::Kind;

pub(super) fn state(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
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
            check_bare_kings(game)?;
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

fn state_each_extinction(game: &Game<'_>, result: &str, script: &mut Script) -> Result<(), Fault> {
    let (settings, option) = (game.settings, "extinctionPieceTypes");
    // If a move ends a type of each side, it is the mover's that counts in Fairy-Stockfish, and the
    // first statement here. The mover's is the one that promotes.
    let types = settings.types(option).iter().filter(|&&piece| piece != PieceType::KING);
    let (promoting, others): (Vec<PieceType>, Vec<_>) = types.partition(|&&it| promotes(game, it));
    if result != "draws" && (promoting.len() > 1 || settings.has("blastOnCapture")) {
        let rule = "the rule that an extinction of both sides at once counts as the mover's";
        script.omit(&settings.origin(option), rule);
    }
    for piece in promoting.into_iter().chain(others) {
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

fn promotes(game: &Game<'_>, piece: PieceType) -> bool {
    let promotes = |side, kind| {
        !game.pawn_choices(side, kind).is_empty() || game.promoted_form(side, kind).is_some()
    };
    game.kinds_of(piece).any(|kind| Side::BOTH.into_iter().any(|side| promotes(side, kind)))
}

/// Two bare kings draw here at once, and in Fairy-Stockfish play on. Refuses a variant in which that
/// could end in anything but a draw.
fn check_bare_kings(game: &Game<'_>) -> Result<(), Fault> {
    let settings = game.settings;
    let is_plain = |side, king: Kind| {
        game.has_king(side)
            && settings.pieces[&PieceType::KING].moves == "K"
            && game.mobility(side, king) == game.board
    };
    let king = Kind { is_promoted: false, base: PieceType::KING };
    let decisive = [
        ("flagRegionWhite", !game.region("flagRegion", Side::White).is_empty()),
        ("flagRegionBlack", !game.region("flagRegion", Side::Black).is_empty()),
        ("materialCounting", draw(settings) != "draws"),
        ("nFoldValue", settings.has("nFoldRule") && settings.text("nFoldValue") != "draw"),
        // Any other last pieces might trap or capture one another.
        ("extinctionClaim", !Side::BOTH.into_iter().all(|side| is_plain(side, king))),
        ("extinctionClaim", game.files.min(game.ranks) < 3 || settings.has("flyingGeneral")),
    ];
    match decisive.into_iter().find(|&(_, holds)| holds) {
        Some((option, _)) => settings
            .refuse(option, "two bare kings could still win, and no statement lets them play on"),
        None => Ok(()),
    }
}
