//! How many royal pieces a position can have, and which pieces can do them no harm.

use betza_runtime::__private::{Ending, IndirectCaptures, KindSet, Paralysis, Royalty};
use betza_runtime::{Piece, Side};

use crate::check::geometry::{captures, captures_on_the_way, paths};
use crate::check::hands::starting_count;
use crate::rules::{Actions, Facing, Leg, Path, Rules};

/// Finds whether a side's last royal piece can be removed by a move that check does not foresee.
pub(super) fn derive_royal_loss(rules: &mut Rules) {
    let pieces = || rules.description.pieces.iter().flat_map(|info| info.sides.iter().flatten());
    let continues = pieces().any(|piece| piece.rules.continues_capturing);
    let paths = || rules.all_movements().flat_map(|it| &it.paths);
    let description = &rules.description;
    let takes_two_at_once = description.royalty != Royalty::Any
        && (paths().any(captures_on_the_way)
            || description.any_piece(|it| it.indirect != IndirectCaptures::NONE));
    let passes_in_check = rules.description.facing == Facing::MustBeAnswered
        && description.may_pass()
        && !description.endings.decisive.iter().any(|it| matches!(it, Ending::Passes { .. }));
    rules.description.royal_can_be_lost = description.royal != [KindSet::EMPTY; 2]
        && (rules.description.blast.is_some() || continues || takes_two_at_once || passes_in_check);
}

/// Finds the sides whose rules provide for one royal piece only.
pub(super) fn derive_royal_count(rules: &mut Rules) {
    let description = &rules.description;
    rules.description.has_one_royal = Side::BOTH.map(|side| {
        let royal = description.royal[side.index()];
        let at_start = starting_count(rules, |it| it.side == side && royal.contains(it.kind));
        let is_dropped = |kind| rules.piece(side, kind).drop.is_some_and(|rule| rule.held != kind);
        let is_won =
            description.pieces.iter().filter_map(|info| info.in_hand).any(|it| royal.contains(it));
        let mut choices =
            description.kinds().flat_map(|kind| description.promotions(Piece { side, kind }));
        description.royalty == Royalty::Any
            && (royal.iter().count(), at_start) == (1, 1)
            && !is_won
            && !royal.iter().any(is_dropped)
            && !choices.any(|&kind| royal.contains(kind))
    });
}

/// Finds the kinds that never check: those that capture nothing, and royal ones that could be taken first.
pub(super) fn derive_harmless(rules: &mut Rules) {
    let (description, board) = (&rules.description, rules.description.grid().all());
    let answers = |enemy: Piece, path: &Path| {
        let ([leg], []) = (&path.legs[..], &path.burst[..]) else { return false };
        let is_reverse = |it: &Leg| {
            it.end.contains(Actions::TAKE_ENEMY)
                && Leg { step: leg.step.reversed(), end: it.end, ..*leg } == *it
        };
        let mut lasting = paths(rules, enemy).filter(|(at, it)| {
            (at.from, at.to) == (board, board) && !it.initial && !it.spares_royal
        });
        leg.between == Actions::EMPTY
            && rules.piece(enemy.side, enemy.kind).cannot_capture.is_empty()
            && lasting.any(|(_, it)| matches!(&it.legs[..], [leg] if is_reverse(leg)))
    };
    let is_harmless = |piece @ Piece { side, kind }: Piece| {
        let enemies =
            || description.royal[(!side).index()].iter().map(|kind| Piece { side: !side, kind });
        let mut attacks = paths(rules, piece)
            .map(|(_, path)| path)
            .filter(|path| captures(path) || path.en_passant);
        let own = rules.piece(side, kind);
        match &description.blast {
            _ if enemies().next().is_none() => true,
            _ if own.indirect != IndirectCaptures::NONE || own.paralysis != Paralysis::NONE => {
                false
            }
            _ if !description.is_royal(piece) || own.continues_capturing => {
                attacks.next().is_none()
            }
            Some(blast) => blast.fatal.contains(kind),
            None => attacks.all(|path| enemies().all(|enemy| answers(enemy, path))),
        }
    };
    rules.description.harmless = Side::BOTH.map(|side| {
        description.kinds().filter(|&kind| is_harmless(Piece { side, kind })).collect()
    });
}
