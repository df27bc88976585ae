//! The tables of en passant, blasts and drops that may not mate.

use std::collections::BTreeMap;

use betza_runtime::{Piece, Region, Side};

use super::board::Board;
use super::footprint::Footprint;
use super::piece::PiecePlan;
use super::tables::{TableId, Tables};
use crate::rules::{Actions, Facing, Rules};

/// What a blast by one side reaches.
pub struct BlastTables {
    /// By centre: the squares on which it takes enemies.
    pub enemies: TableId,
    /// The same for friends.
    pub friends: TableId,
    /// By square: the centres from which it takes a friend there.
    pub centres: TableId,
}

/// Arrays of two are indexed by side.
pub struct Special {
    /// By the victim's square: where a piece of that side must stand to take it en passant.
    pub en_passant_watch: Option<[TableId; 2]>,
    pub blast: Option<[BlastTables; 2]>,
    /// For each piece whose drop may not mate, by the enemy royal piece's square: where it might check.
    pub drop_checks: BTreeMap<Piece, TableId>,
}

pub fn plan(rules: &Rules, board: Board, tables: &mut Tables, pieces: &[PiecePlan]) -> Special {
    let has_en_passant = !rules.description.en_passant_routes.is_empty();
    let en_passant_watch = has_en_passant.then(|| {
        Side::BOTH.map(|by| {
            tables.sets(
                format!("{by}_en_passant_watch").to_lowercase(),
                watch(rules, board, pieces, by),
            )
        })
    });
    let blast = rules.description.blast.as_ref().map(|blast| {
        blast.reach.each_ref().map(|reach| {
            let table = |takes: fn(&crate::rules::BlastStep) -> bool| {
                let offsets = || {
                    reach
                        .iter()
                        .filter(|step| takes(step))
                        .map(|step| (step.offset.0.into(), step.offset.1.into()))
                };
                board.table(|centre| {
                    offsets().filter_map(|offset| board.offset(centre, offset, false)).collect()
                })
            };
            let friends = table(|step| step.takes_friend);
            BlastTables {
                enemies: tables.sets("blast".into(), table(|step| step.takes_enemy)),
                centres: tables.sets("blast_centres".into(), board.inverse(&friends)),
                friends: tables.sets("blast".into(), friends),
            }
        })
    });
    let may_not_mate = |plan: &&PiecePlan| {
        rules.piece(plan.piece.side, plan.piece.kind).drop.is_some_and(|drop| !drop.may_mate)
    };
    let drop_checks = pieces.iter().filter(may_not_mate).map(|plan| {
        (
            plan.piece,
            tables.sets(format!("{}_checks", plan.label), drop_checks(rules, board, pieces, plan)),
        )
    });
    Special { en_passant_watch, blast, drop_checks: drop_checks.collect() }
}

fn watch(rules: &Rules, board: Board, pieces: &[PiecePlan], by: Side) -> Vec<Region> {
    let routes = pieces
        .iter()
        .filter(|plan| plan.piece.side == by)
        .flat_map(|plan| plan.paths.en_passant.keys());
    let capturers = board
        .inverse(&Footprint::of_routes(board, routes.map(|(_, links)| links)).ends.table(board));
    let mut watch = vec![Region::EMPTY; board.size()];
    for route in rules.description.en_passant_routes.iter().filter(|route| route.piece.side != by) {
        let entry = &mut watch[usize::from(board.bit(route.to))];
        *entry = *entry | board.union(&capturers, route.crossed);
    }
    watch
}

fn drop_checks(
    rules: &Rules,
    board: Board,
    pieces: &[PiecePlan],
    dropped: &PiecePlan,
) -> Vec<Region> {
    let needs_screen = |plan: &PiecePlan| {
        let mut links = plan.paths.plain_attacks.keys().flat_map(|(_, links)| links);
        !plan.paths.walked_attacks.is_empty()
            || links.any(|link| link.pass.intersects(Actions::OVER))
    };
    // A dropped piece can also give check as another's screen, or leave a check that was there.
    let mut own = pieces.iter().filter(|plan| plan.piece.side == dropped.piece.side);
    if own.any(needs_screen) || rules.description.facing == Facing::MustBeAnswered {
        return vec![board.all(); board.size()];
    }
    let routes = dropped.paths.plain_attacks.keys().map(|(_, links)| links);
    board.inverse(&Footprint::of_routes(board, routes).ends.table(board))
}
