//! How GUIs of either protocol see the engine, its variants and their positions.

use betza_runtime::Description;

pub(super) const NAME: &str = concat!("Betza ", env!("CARGO_PKG_VERSION"));

/// The number of kinds that a hand can hold.
pub(super) fn hand_size(description: &Description) -> usize {
    description.kinds().filter(|&kind| description.can_hold(kind)).count()
}

/// Whether any piece has an ID such as `+P`, which GUIs take from shogi.
pub(super) fn has_plus_forms(description: &Description) -> bool {
    description.kinds().any(|kind| description.piece_id(kind).starts_with('+'))
}

/// `fen` with all its fields. Cute Chess ends that of a shogi game with only `-` and the move number; its
/// hands in brackets tell it from an SFEN.
pub(super) fn completed_fen(fen: &str) -> String {
    match *fen.split_whitespace().collect::<Vec<&str>>() {
        [board, side, "-", number] if board.ends_with(']') && number.parse::<u32>().is_ok() => {
            format!("{board} {side} - - 0 {number}")
        }
        _ => fen.into(),
    }
}
