//! Whether a king and one more piece could ever mate a bare king.

use alloc::vec::Vec;

use crate::any::erased::Erased;
use crate::description::{Facing, Paralysis, RoyalBans};
use crate::{Piece, Region, Square};

/// Whether it is proved that `attackers`, a king and its helper, cannot mate the bare `king`: wherever the three
/// stand, that has a square which neither of them could reach by any path.
pub(super) fn cannot_mate(position: &dyn Erased, attackers: [Piece; 2], king: Piece) -> bool {
    let description = position.description();
    let rules = |piece: Piece| description.piece_rules(piece.side, piece.kind);
    let is_plain = !description.has_walls()
        && !description.has_side_effects
        && !description.checks_forbidden
        && !description.has_two_boards
        && !description
            .any_piece(|it| it.paralysis != Paralysis::NONE || !it.homes.is_empty() || it.defects)
        && description.blast.is_none()
        && description.trade_ban.is_none()
        && description.facing == Facing::Allowed
        && rules(king).royal_bans == RoyalBans::NONE
        && rules(king).cannot_capture.is_empty()
        && rules(king).promotion.is_none()
        && (position.setup().unmoved).is_empty()
        && attackers
            .iter()
            .all(|&it| rules(it).promotion.is_none() && rules(it).conversion.is_none());
    let (Some(own), Some(helper), Some(bare), true) = (
        description.sided(attackers[0].side, attackers[0].kind),
        description.sided(attackers[1].side, attackers[1].kind),
        description.sided(king.side, king.kind),
        is_plain,
    ) else {
        return false;
    };
    let [guards, checks] = [own, helper].map(|info| {
        let covered = |from| (from, description.displaced(info, from) - Region::from_iter([from]));
        info.allowed.iter().map(covered).collect::<Vec<(Square, Region)>>()
    });
    let board = description.grid().all();
    (bare.allowed.iter()).all(|square| {
        // What it can take on a full board and reach on an empty one, it can get to on any.
        let others = board - Region::from_iter([square]);
        let attacked = position.reach(king, square, [Region::EMPTY, others]).1;
        let flights = attacked & position.reach(king, square, [Region::EMPTY; 2]).0;
        let mut checkers = checks.iter().filter(|(_, covered)| covered.contains(square));
        checkers.all(|&(_, covered)| {
            let mut places =
                guards.iter().filter(|&&(at, _)| at != square && !flights.contains(at));
            places.all(|&(_, guarded)| !(flights - covered - guarded).is_empty())
        })
    })
}
