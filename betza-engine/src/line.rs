//! The [`Board`] of one variant. With the evaluator, this is all that is compiled for each variant.

use std::sync::Arc;

use betza_runtime::{
    AnyMove, AnyPosition, Move, MoveList, Outcome, Piece, Position, Square, SquareSet, Variant,
};

use crate::board::{Board, Candidate, Node, piece_index};
use crate::evaluation::{DerivedEvaluator, Evaluator, Profile, ROYAL_VALUE};

struct Ply<V: Variant> {
    position: Position<V>,
    moves: Vec<Move<V>>,
    recalled: Option<Move<V>>,
}

impl<V: Variant> Ply<V> {
    fn new(position: Position<V>) -> Ply<V> {
        Ply { position, moves: Vec::new(), recalled: None }
    }
}

pub(crate) struct Line<V: Variant> {
    /// As many as the search has reached.
    plies: Vec<Ply<V>>,
    /// The moves that all of them have room for.
    room: usize,
    derived: Arc<DerivedEvaluator<V>>,
    evaluator: Arc<dyn Evaluator<V>>,
}

impl<V: Variant> Line<V> {
    pub fn new(derived: Arc<DerivedEvaluator<V>>, evaluator: Arc<dyn Evaluator<V>>) -> Line<V> {
        Line { plies: Vec::new(), room: 0, derived, evaluator }
    }

    /// Forgets the moves of the position that was at `ply` before the present one.
    #[inline(never)]
    fn enter(&mut self, ply: usize) -> Node {
        let Ply { position, moves, recalled } = &mut self.plies[ply];
        moves.clear();
        *recalled = None;
        Node {
            hash: position.zobrist(),
            side: position.side_to_move(),
            halfmove_clock: position.halfmove_clock(),
            in_check: position.is_check(),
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
        later[0].position = earlier[ply].position.clone();
        &mut later[0].position
    }

    #[cold]
    fn extend(&mut self) {
        self.plies.push(Ply::new(self.plies[0].position.clone()));
    }

    /// Appends those of `list` that are as tactical as asked for.
    #[inline(never)]
    fn offer(&mut self, ply: usize, list: &[Move<V>], tactical: bool, out: &mut Vec<Candidate>) {
        let Ply { position, moves, recalled } = &mut self.plies[ply];
        let room = moves.capacity();
        // A piece's moves come together, so its checking squares are seldom looked up twice.
        let mut checks = (usize::MAX, SquareSet::EMPTY);
        for &mv in list {
            let (piece, mut candidate) = describe(position, mv, &self.derived.profile);
            if candidate.is_tactical != tactical || Some(mv) == *recalled {
                continue;
            }
            if !tactical {
                if checks.0 != piece_index(piece) {
                    checks = (piece_index(piece), self.derived.checking_squares(position, piece));
                }
                candidate.may_check = checks.1.contains(mv.to());
            }
            candidate.index = moves.len() as u32;
            moves.push(mv);
            out.push(candidate);
        }
        self.room += moves.capacity() - room;
    }
}

impl<V: Variant> Board for Line<V> {
    fn profile(&self) -> &Profile {
        &self.derived.profile
    }

    fn fork(&self) -> Box<dyn Board> {
        Box::new(Line::new(self.derived.clone(), self.evaluator.clone()))
    }

    fn bytes(&self) -> usize {
        // A candidate is kept while it waits, and again once it has been tried.
        let move_bytes = size_of::<Move<V>>() + 2 * size_of::<Candidate>();
        self.plies.capacity() * size_of::<Ply<V>>() + self.room * move_bytes
    }

    fn set_root(&mut self, position: &AnyPosition) -> Node {
        let position = position.downcast_ref::<V>().expect("the game is of the engine's variant");
        (self.plies, self.room) = (vec![Ply::new(position.clone())], 0);
        let node = self.enter(0);
        Node { outcome: node.outcome.or(self.dead_material(0)), ..node }
    }

    fn generate(&mut self, ply: usize, tactical: bool, out: &mut Vec<Candidate>) {
        if tactical {
            let captures = self.plies[ply].position.captures();
            self.offer(ply, &captures, true, out);
        }
        if !tactical || self.derived.is_about_to_arrive(&self.plies[ply].position) {
            let quiet: MoveList<V> = self.plies[ply].position.quiet_moves();
            self.offer(ply, &quiet, tactical, out);
        }
    }

    fn recall(&mut self, ply: usize, packed: u32) -> Option<Candidate> {
        let Ply { position, moves, recalled } = &mut self.plies[ply];
        *recalled = if packed == 0 { None } else { position.unpack(packed) };
        let mv = (*recalled)?;
        moves.push(mv);
        let (_, candidate) = describe(position, mv, &self.derived.profile);
        Some(Candidate { index: moves.len() as u32 - 1, ..candidate })
    }

    fn pack(&self, ply: usize, mv: &Candidate) -> u32 {
        let Ply { position, moves, .. } = &self.plies[ply];
        position.pack(moves[mv.index as usize]).unwrap_or(0)
    }

    fn any_move(&self, ply: usize, mv: &Candidate) -> AnyMove {
        self.plies[ply].moves[mv.index as usize].into()
    }

    fn play(&mut self, ply: usize, candidate: &Candidate) -> Node {
        let mv = self.plies[ply].moves[candidate.index as usize];
        self.copy_forward(ply).play_unchecked(mv);
        let mut node = self.enter(ply + 1);
        // The material is as it was a ply ago, and has been looked at, unless one of these holds.
        let is_new = ply == 0 || node.halfmove_clock == 0 || mv.dropped().or(mv.gated()).is_some();
        if node.halfmove_clock >= self.derived.profile.clock_limit {
            node.outcome =
                self.outcome(ply + 1).or(self.plies[ply + 1].position.move_limit_outcome());
        } else if node.outcome.is_none() && is_new {
            node.outcome = self.dead_material(ply + 1);
        }
        node
    }

    fn play_null(&mut self, ply: usize) -> Option<Node> {
        if !self.derived.has_spare_moves(&self.plies[ply].position) {
            return None;
        }
        self.copy_forward(ply).play_null().ok()?;
        Some(self.enter(ply + 1))
    }

    fn evaluate(&self, ply: usize) -> i32 {
        self.evaluator.evaluate(&self.plies[ply].position)
    }

    fn wins_exchange(&self, ply: usize, mv: &Candidate, threshold: i32) -> bool {
        wins_exchange(&self.plies[ply].position, mv, threshold, &self.derived.profile)
    }

    #[inline(never)]
    fn outcome(&self, ply: usize) -> Option<Outcome> {
        self.plies[ply].position.outcome()
    }

    fn repetition(&self, ply: usize, always_checked: [bool; 2]) -> Option<Outcome> {
        self.plies[ply].position.repetition_outcome(always_checked)
    }
}

/// The piece that `mv` moves, and all of its candidate but the index and the guess at a check.
#[inline]
fn describe<V: Variant>(
    position: &Position<V>,
    mv: Move<V>,
    profile: &Profile,
) -> (Piece, Candidate) {
    let (side, to) = (position.side_to_move(), mv.to());
    let from = mv.from().unwrap_or(to);
    let piece = match mv.dropped() {
        Some(kind) => Piece { side, kind },
        None => position.piece_at(from).expect("a legal move starts on a piece"),
    };
    let mut candidate = profile.candidate(piece, from, to, mv.promotion());
    if position.is_capture(mv) {
        candidate.is_tactical = true;
        candidate.victim = position.piece_at(to).map_or(0, |victim| victim.kind.index() as u8 + 1);
        candidate.gain += captured_value(position, mv, piece, profile);
    }
    (piece, candidate)
}

/// The worth of the enemies that the capture `mv` removes, less that of the friends.
fn captured_value<V: Variant>(
    position: &Position<V>,
    mv: Move<V>,
    mover: Piece,
    profile: &Profile,
) -> i32 {
    let to = mv.to();
    let blast = position.blast(to, mover.side);
    let victim = position.en_passant_victim().filter(|_| mv.is_en_passant()).unwrap_or(to);
    let origin = SquareSet::from(mv.from().unwrap_or(to));
    let mut value = if blast.contains(to) { -profile.piece(mover).worth } else { 0 };
    for square in (blast | mv.side_captures() | victim.into()) & !origin {
        if let Some(piece) = position.piece_at(square) {
            let worth = profile.piece(piece).worth;
            value += if piece.side == mover.side { -worth } else { worth };
        }
    }
    value
}

/// Static exchange evaluation. The attackers are found afresh after each capture, which is right for
/// hoppers and bent riders as it is for sliders.
fn wins_exchange<V: Variant>(
    position: &Position<V>,
    mv: &Candidate,
    threshold: i32,
    profile: &Profile,
) -> bool {
    let (mover, to) = (position.side_to_move(), Square::from_index(mv.to));
    // What the side that captured last has to spare.
    let mut balance = mv.gain - threshold;
    if balance < 0 || profile.has_blasts && mv.is_tactical {
        return balance >= 0;
    }
    let mut at_stake = profile.pieces[usize::from(mv.piece)].worth + i32::from(mv.promotion_gain);
    let mut remaining = position.occupied() & !SquareSet::from(Square::from_index(mv.from));
    let mut side = !mover;
    while balance < at_stake {
        let mut cheapest = (2 * ROYAL_VALUE, None);
        for square in position.attackers_among(to, side, remaining) {
            let worth = position.piece_at(square).map_or(0, |piece| profile.piece(piece).worth);
            if worth < cheapest.0 {
                cheapest = (worth, Some(square));
            }
        }
        let (worth, Some(square)) = cheapest else { break };
        remaining ^= square.into();
        (balance, at_stake, side) = (at_stake - balance - 1, worth, !side);
    }
    side != mover
}
