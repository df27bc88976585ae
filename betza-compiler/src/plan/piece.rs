//! How one side's pieces of one kind move.

use betza_runtime::{Piece, Region, Square};

use super::board::Board;
use super::chain::{self, Node};
use super::footprint::Footprint;
use super::route::{Link, Modes, Scope, Sorted};
use super::shape::{self, Group, Shaper, Term};
use super::tables::Tables;
use super::walk::{self, Walks};
use crate::rules::Rules;

pub struct PiecePlan {
    pub piece: Piece,
    /// Its name in snake case.
    pub name: String,
    /// The same with its side, unless both sides' pieces of the kind move alike.
    pub label: String,
    pub paths: Sorted,
    /// Its plain moves.
    pub groups: Vec<Group>,
    /// How each of those is computed from one square.
    pub terms: Vec<Term>,
    /// The same moves for many pieces at once, by scope. Empty if they move one by one.
    pub together: Vec<(Scope, Vec<Node>)>,
    pub walks: Vec<Walks>,
    pub en_passant: Vec<Term>,
    /// For each square, where a move from it might end.
    pub destinations: Vec<Region>,
    /// The squares from which it might promote.
    pub promoting_origins: Region,
}

pub fn plan(
    rules: &Rules,
    board: Board,
    tables: &mut Tables,
    piece: Piece,
    name: String,
) -> PiecePlan {
    let own = rules.piece(piece.side, piece.kind);
    let paths = super::route::sort(board, rules.movements_of(piece), own.continues_capturing);
    let label = if moves_like_enemy(rules, piece) {
        name.clone()
    } else {
        format!("{}_{name}", piece.side).to_lowercase()
    };
    let mut shaper = Shaper { board, tables, name: &label };
    let [groups, en_passant] = [&paths.plain, &paths.en_passant]
        .map(|routes| shape::groups(board, routes, own.cannot_hop.is_empty()));
    let [terms, en_passant] =
        [&groups, &en_passant].map(|groups| groups.iter().map(|it| shaper.term(it)).collect());
    let walks = walk::plan(&mut shaper, &paths.walks);
    let mut together = Vec::new();
    if moves_together(rules, piece, &paths) {
        for ((scope, links), &modes) in &paths.plain {
            let (_, nodes) = chain::find_or_add(
                &mut together,
                |(known, _)| known == scope,
                || (*scope, Vec::new()),
            );
            chain::insert(&mut shaper, nodes, links, modes, (0, 0));
        }
    }
    let destinations = destinations(board, &paths);
    let triggers = own.promotion.as_ref().map_or(&[][..], |promotion| &promotion.triggers);
    let might_promote = |(from, &ends): (Square, &Region)| {
        // A walk may end on its origin, and a continued capture anywhere.
        let ends = if paths.walks.is_empty() { ends } else { board.all() };
        triggers
            .iter()
            .any(|trigger| trigger.from.contains(from) && !(trigger.to & ends).is_empty())
            .then_some(from)
    };
    let promoting_origins = board.squares().zip(&destinations).filter_map(might_promote).collect();
    PiecePlan {
        piece,
        name,
        label,
        paths,
        groups,
        terms,
        together,
        walks,
        en_passant,
        destinations,
        promoting_origins,
    }
}

/// Whether the other side's pieces of the kind, if it has any, have the same paths on the board.
fn moves_like_enemy(rules: &Rules, piece: Piece) -> bool {
    let [own, enemy] =
        [piece.side, !piece.side].map(|side| rules.path_set(Piece { side, ..piece }));
    enemy.is_empty() || own == enemy
}

/// Whether shifting all the pieces once for each destination beats a look-up for each piece.
fn moves_together(rules: &Rules, piece: Piece, paths: &Sorted) -> bool {
    let routes = || paths.plain.keys().map(|(_, links)| links);
    let is_shift = |link: &Link| link.is_step() && !link.step.wraps;
    let count = rules.start.pieces().filter(|&(_, other)| other == piece).count();
    paths.walks.is_empty()
        && !rules.description.is_royal(piece)
        && routes().flatten().all(is_shift)
        && count > 1
        && count >= routes().count()
}

fn destinations(board: Board, paths: &Sorted) -> Vec<Region> {
    let mut scopes = Vec::new();
    let plain = paths.plain.keys().chain(paths.en_passant.keys());
    for scope in
        plain.clone().map(|(scope, _)| scope).chain(paths.walks.iter().map(|(scope, _)| scope))
    {
        chain::find_or_add(&mut scopes, |known| known == scope, || *scope);
    }
    let mut table = vec![Region::EMPTY; board.size()];
    for scope in scopes {
        let routes = Footprint::of_routes(
            board,
            plain.clone().filter(|route| route.0 == scope).map(|route| &route.1),
        );
        let walks = Footprint::of_paths(
            board,
            paths.walks.iter().filter(|walk| walk.0 == scope).map(|walk| &walk.1),
        );
        for ends in [routes.ends, walks.ends] {
            table
                .iter_mut()
                .zip(ends.scoped_table(board, scope))
                .for_each(|(all, more)| *all = *all | more);
        }
    }
    table
}

impl PiecePlan {
    /// The unconditional capturing leaps, as routes.
    pub fn sure_captures(&self, board: Board) -> impl Iterator<Item = &Vec<Link>> {
        let everywhere = Scope::everywhere(board);
        let is_sure = move |scope: &Scope, links: &[Link], modes: &Modes| {
            *scope == everywhere
                && modes.captures
                && matches!(links, [link] if link.is_step() && !link.step.wraps)
        };
        self.paths
            .plain_attacks
            .iter()
            .filter(move |((scope, links), modes)| is_sure(scope, links, modes))
            .map(|((_, links), _)| links)
    }
}
