//! How many royal pieces a position can have.

use betza_runtime::__private::{Ending, KindSet, Royalty};
use betza_runtime::{Piece, Side};

use crate::check::geometry::captures_on_the_way;
use crate::rules::{Facing, Rules};

/// Finds whether a side's last royal piece can be removed by a move that check does not foresee.
pub(super) fn derive_royal_loss(rules: &mut Rules) {
    let pieces = || rules.description.pieces.iter().flat_map(|info| info.sides.iter().flatten());
    let continues = pieces().any(|piece| piece.rules.continues_capturing);
    let paths = || rules.all_movements().flat_map(|it| &it.paths);
    let description = &rules.description;
    let takes_two_at_once = description.royalty != Royalty::Any && paths().any(captures_on_the_way);
    let passes_in_check = rules.description.facing == Facing::MustBeAnswered
        && description.may_pass
        && !description.endings.decisive.iter().any(|it| matches!(it, Ending::Passes { .. }));
    rules.description.royal_can_be_lost = description.royal != [KindSet::EMPTY; 2]
        && (rules.description.blast.is_some() || continues || takes_two_at_once || passes_in_check);
}

/// Finds the sides whose rules provide for one royal piece only.
pub(super) fn derive_royal_count(rules: &mut Rules) {
    let description = &rules.description;
    rules.description.has_one_royal = Side::BOTH.map(|side| {
        let royal = description.royal[side.index()];
        let at_start =
            rules.start.pieces().filter(|(_, it)| it.side == side && royal.contains(it.kind));
        let mut choices =
            description.kinds().flat_map(|kind| description.promotions(Piece { side, kind }));
        description.royalty == Royalty::Any
            && (royal.iter().count(), at_start.count()) == (1, 1)
            && !choices.any(|&kind| royal.contains(kind))
    });
}
