//! The [`PositionStack`] of one variant. With the evaluator, this is all that is compiled for each
//! variant.

use std::hash::{BuildHasher, BuildHasherDefault};
use std::sync::Arc;

use betza_runtime::__private::Backend;
use betza_runtime::{
    AnyMove, AnyPosition, Change, Move, MoveList, Outcome, Piece, Position, Side, Square, SquareSet,
};

use super::candidate::{Candidate, describe};
use super::digest::Digest;
use super::exchange::wins_exchange;
use super::stack::{Likeness, Node, PositionStack};
use crate::evaluation::{Assessment, Evaluator, Profile, Tables, piece_index};
use crate::network::{Fitted, Sums, View};

pub(crate) fn downcast<V: Backend>(position: &AnyPosition) -> &Position<V> {
    position.downcast_ref().expect("the game is of the engine's variant")
}

/// What scores positions.
pub(crate) enum Judge<V: Backend> {
    Evaluator(Arc<dyn Evaluator<V>>),
    Network(Arc<Fitted>),
}

struct Ply<V: Backend> {
    position: Position<V>,
    moves: Vec<Move<V>>,
    recalled: Option<Move<V>>,
    /// The network's, once they have been needed.
    sums: Option<Sums>,
}

impl<V: Backend> Ply<V> {
    fn new(position: Position<V>) -> Ply<V> {
        Ply { position, moves: Vec::new(), recalled: None, sums: None }
    }
}

pub(crate) struct TypedStack<V: Backend> {
    /// As many as the search has reached.
    plies: Vec<Ply<V>>,
    /// The moves that all of them have room for.
    room: usize,
    tables: Arc<Tables<V>>,
    judge: Judge<V>,
    /// Those of the last move whose sums were updated.
    changes: Vec<Change>,
}

impl<V: Backend> TypedStack<V> {
    pub fn new(tables: Arc<Tables<V>>, judge: Judge<V>) -> TypedStack<V> {
        TypedStack { plies: Vec::new(), room: 0, tables, judge, changes: Vec::new() }
    }

    /// Forgets the moves of the position that was at `ply` before the present one.
    #[inline(never)]
    fn enter(&mut self, ply: usize) -> Node {
        let Ply { position, moves, recalled, sums } = &mut self.plies[ply];
        moves.clear();
        (*recalled, *sums) = (None, None);
        Node {
            hash: position.zobrist(),
            side: position.side_to_move(),
            halfmove_clock: position.halfmove_clock(),
            in_check: position.is_check(),
            is_mid_turn: position.moves_made() > 0,
            outcome: position.variant_outcome(),
        }
    }

    /// The outcome if neither side has the material to win. As in a game, a mate goes before that.
    #[inline(never)]
    fn dead_material(&self, ply: usize) -> Option<Outcome> {
        let draw = self.plies[ply].position.dead_material_outcome()?;
        Some(self.outcome(ply).unwrap_or(draw))
    }

    /// The position at the next ply, made a copy of that at `ply`.
    fn copy_forward(&mut self, ply: usize) -> &mut Position<V> {
        if ply + 1 == self.plies.len() {
            self.extend();
        }
        let (earlier, later) = self.plies.split_at_mut(ply + 1);
        later[0].position.clone_from(&earlier[ply].position);
        &mut later[0].position
    }

    #[cold]
    fn extend(&mut self) {
        self.plies.push(Ply::new(self.plies[0].position.clone()));
    }

    /// Brings the network's sums up to date along the line, as far as `ply`.
    #[inline(never)]
    fn sum_up(&mut self, ply: usize) {
        let Judge::Network(network) = &self.judge else { return };
        let known = self.plies[..=ply].iter().rposition(|it| it.sums.is_some());
        for ply in known.map_or(0, |known| known + 1)..=ply {
            let (earlier, [Ply { position, sums, .. }, ..]) = self.plies.split_at_mut(ply) else {
                break;
            };
            let parent = earlier.last().and_then(|it| Some((it.sums.as_ref()?, &it.position)));
            self.changes.clear();
            self.changes
                .extend(parent.into_iter().flat_map(|(_, before)| before.changes_to(position)));
            let views = Side::BOTH.map(|side| {
                View::new(side, position.royals(side).iter_on(position.grid()), |side| {
                    position.checks_left(side)
                })
            });
            let held = |piece: Piece| position.in_hand(piece.side, piece.kind);
            *sums = Some(network.sums(
                position,
                &held,
                views,
                parent.map(|it| (it.0, &self.changes[..])),
            ));
        }
    }

    /// Appends those of `list` that are as tactical as asked for.
    #[inline(never)]
    fn offer(&mut self, ply: usize, list: &[Move<V>], tactical: bool, out: &mut Vec<Candidate>) {
        let Ply { position, moves, recalled, .. } = &mut self.plies[ply];
        let room = moves.capacity();
        // A piece's moves come together, so its checking squares are seldom looked up twice.
        let mut checks = (usize::MAX, SquareSet::EMPTY);
        for &mv in list {
            let (piece, mut candidate) = describe(position, mv, &self.tables.profile);
            if candidate.is_tactical != tactical || Some(mv) == *recalled {
                continue;
            }
            if !tactical {
                if checks.0 != piece_index(piece) {
                    checks = (piece_index(piece), self.tables.checking_squares(position, piece));
                }
                candidate.may_check =
                    checks.1.contains_on(position.grid(), Square::from_index(candidate.to));
            }
            candidate.index = moves.len() as u32;
            moves.push(mv);
            out.push(candidate);
        }
        self.room += moves.capacity() - room;
    }
}

impl<V: Backend> PositionStack for TypedStack<V> {
    fn profile(&self) -> &Profile {
        &self.tables.profile
    }

    fn fork(&self) -> Box<dyn PositionStack> {
        let judge = match &self.judge {
            Judge::Evaluator(evaluator) => Judge::Evaluator(evaluator.clone()),
            Judge::Network(network) => Judge::Network(network.clone()),
        };
        Box::new(TypedStack::new(self.tables.clone(), judge))
    }

    fn bytes(&self) -> usize {
        // A candidate is kept while it waits, and again once it has been tried.
        let move_bytes = size_of::<Move<V>>() + 2 * size_of::<Candidate>();
        self.plies.capacity() * size_of::<Ply<V>>() + self.room * move_bytes
    }

    fn set_root(&mut self, position: &AnyPosition) -> Node {
        let position = downcast::<V>(position);
        (self.plies, self.room) = (vec![Ply::new(position.clone())], 0);
        let node = self.enter(0);
        Node { outcome: node.outcome.or(self.dead_material(0)), ..node }
    }

    fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>) {
        if tactical {
            let captures = self.plies[ply].position.captures();
            self.offer(ply, &captures, true, out);
        }
        if !tactical || self.tables.is_about_to_arrive(&self.plies[ply].position) {
            let quiet: MoveList<V> = self.plies[ply].position.quiet_moves();
            self.offer(ply, &quiet, tactical, out);
        }
    }

    fn count_moves(&self, ply: usize) -> usize {
        self.plies[ply].position.count_legal_moves()
    }

    fn recall(&mut self, ply: usize, packed: u32) -> Option<Candidate> {
        let Ply { position, moves, recalled, .. } = &mut self.plies[ply];
        *recalled = if packed == 0 { None } else { position.unpack(packed) };
        let mv = (*recalled)?;
        moves.push(mv);
        let (_, candidate) = describe(position, mv, &self.tables.profile);
        Some(Candidate { index: moves.len() as u32 - 1, ..candidate })
    }

    fn pack(&self, ply: usize, mv: &Candidate) -> u32 {
        let Ply { position, moves, .. } = &self.plies[ply];
        position.pack(moves[mv.index as usize]).unwrap_or(0)
    }

    fn any_move(&self, ply: usize, mv: &Candidate) -> AnyMove {
        let Ply { position, moves, .. } = &self.plies[ply];
        position.any_move(moves[mv.index as usize])
    }

    fn play(&mut self, ply: usize, candidate: &Candidate) -> Node {
        let mv = self.plies[ply].moves[candidate.index as usize];
        self.copy_forward(ply).play_unchecked(mv);
        let mut node = self.enter(ply + 1);
        // The material is as it was a ply ago, and has been looked at, unless one of these holds.
        let is_new = ply == 0 || node.halfmove_clock == 0 || mv.enters_from_hand();
        let position = &self.plies[ply + 1].position;
        let is_counted_out = position.running_count().is_some_and(|(plies, limit)| plies > limit);
        if node.halfmove_clock >= self.tables.profile.clock_limit || is_counted_out {
            node.outcome = self.outcome(ply + 1).or(position.move_limit_outcome());
        } else if node.outcome.is_none() && is_new {
            node.outcome = self.dead_material(ply + 1);
        }
        node.outcome = node.outcome.or_else(|| position.impasse_outcome());
        node
    }

    fn play_null(&mut self, ply: usize) -> Option<Node> {
        if !self.tables.has_spare_moves(&self.plies[ply].position) {
            return None;
        }
        self.copy_forward(ply).play_null().ok()?;
        Some(self.enter(ply + 1))
    }

    fn evaluate(&mut self, ply: usize) -> i32 {
        if matches!(self.judge, Judge::Network(_)) {
            self.sum_up(ply);
        }
        let Ply { position, sums, .. } = &self.plies[ply];
        match &self.judge {
            Judge::Evaluator(evaluator) => evaluator.evaluate(position),
            Judge::Network(network) => {
                let sums = sums.as_ref().expect("they have just been summed");
                network.score(sums, position.side_to_move(), &self.tables.assess(position))
            }
        }
    }

    fn likeness(&self, ply: usize) -> Likeness {
        let position = &self.plies[ply].position;
        let soldiers = self.tables.soldiers(position);
        let [white, black] = Side::BOTH.map(|side| position.by_side(side) - soldiers);
        [soldiers, white, black]
            .map(|squares| BuildHasherDefault::<Digest>::new().hash_one(squares))
    }

    fn assess(&self, position: &AnyPosition) -> Assessment {
        self.tables.assess(downcast::<V>(position))
    }

    fn wins_exchange(&self, ply: usize, mv: &Candidate, threshold: i32) -> bool {
        wins_exchange(&self.plies[ply].position, mv, threshold, &self.tables.profile)
    }

    #[inline(never)]
    fn outcome(&self, ply: usize) -> Option<Outcome> {
        self.plies[ply].position.outcome()
    }

    fn repetition(&self, ply: usize, always_checked: [bool; 2]) -> Option<Outcome> {
        self.plies[ply].position.repetition_outcome(always_checked)
    }
}
