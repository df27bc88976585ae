//! Options that no statement expresses, whatever the other settings are.

use crate::origin::Fault;
use crate::script::Script;
use crate::settings::Settings;

/// Options, and the rule that they stand for.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("wallingRule", "walls"),
    ("petrifyOnCaptureTypes", "pieces that turn into walls"),
    ("connectN connectNxN collinearN", "winning by pieces in a row"),
    ("connectRegion1White connectRegion1Black", "winning by connecting two regions"),
    ("flipEnclosedPieces", "pieces that change sides"),
    ("enclosingDrop dropOnTop", "drops that depend on the pieces around"),
    ("mustDrop", "compulsory drops"),
    ("dropLoop", "promoted pieces that stay promoted in hand"),
    ("dropPromoted", "dropping a piece promoted"),
    ("dropOppositeColoredBishop", "drops that depend on the bishops' shades"),
    ("twoBoards", "play on two boards"),
    ("pieceDemotion", "demotion"),
    ("sittuyinPromotion", "promotion as in sittuyin"),
    ("cambodianMoves", "the first moves of Cambodian chess"),
    ("blastImmuneTypes", "a capturer that survives its own explosion"),
    ("castlingDroppedPiece", "castling with a dropped piece"),
    ("oppositeCastling", "castling that depends on the opponent's"),
    ("castlingWins", "winning by castling"),
    ("passOnStalemateWhite passOnStalemateBlack", "passing only when there is no move"),
    ("makpongRule", "a king that may not move out of check"),
    ("shatarMateRule", "the mating rules of shatar"),
    ("stalematePieceCount", "a stalemate that is decided by counting pieces"),
    ("adjudicateFullBoard", "an ending on a full board"),
];

/// Rules that judge a game's history and never change its moves. The catalogue's own games do
/// without them, so a variant that merely inherits one from such a game is imported with a warning.
const ADJUDICATIONS: &[(&str, &str)] = &[
    ("chasingRule", "the ban on perpetual chasing"),
    ("countingRule", "the counting rules"),
    ("moveRepetitionIllegal", "the ban on repeating a move"),
];

pub(super) fn check(settings: &Settings) -> Result<(), Fault> {
    let stated = ADJUDICATIONS.iter().filter(|(it, _)| settings.origin(it).built_in.is_none());
    for (options, rule) in UNSUPPORTED.iter().chain(stated) {
        if let Some(option) = options.split(' ').find(|option| settings.has(option)) {
            return settings.refuse(option, format!("no statement expresses {rule}"));
        }
    }
    Ok(())
}

/// Notes the inherited rules that the variant goes without.
pub(super) fn omit_inherited(settings: &Settings, script: &mut Script) {
    for (option, rule) in ADJUDICATIONS.iter().filter(|(option, _)| settings.has(option)) {
        script.omit(&settings.origin(option), rule);
    }
}
