//! A move as the search sees it, whatever the variant.

use betza_runtime::__private::Backend;
use betza_runtime::{Change, Kind, Move, Piece, Position, Side, Square, SquareSet};

use crate::evaluation::{Profile, ROYAL_VALUE, piece_index};

/// A legal move, with what the search orders and prunes it by.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Candidate {
    /// Its place among the moves that the stack keeps for its ply.
    pub index: u32,
    /// Higher is tried sooner.
    pub order: i32,
    /// The material that it wins before any reply.
    pub gain: i32,
    /// The part of that which comes from promoting.
    pub promotion_gain: i16,
    /// The mover's [`piece_index`].
    pub piece: u8,
    /// Equal to `to` for a drop.
    pub from: u8,
    pub to: u8,
    /// The kind on `to`, plus one.
    pub victim: u8,
    /// The square of the wall that it places.
    pub wall: Option<u8>,
    /// Whether it captures, promotes a soldier as well as possible, or reaches a goal.
    pub is_tactical: bool,
    /// Whether it is quiet, and ends where its piece seems to give check.
    pub may_check: bool,
}

impl Candidate {
    /// A move as it would be if it captured nothing.
    #[inline]
    pub fn without_capture(
        profile: &Profile,
        piece: Piece,
        from: Square,
        to: Square,
        new: Option<Kind>,
    ) -> Candidate {
        let mover = profile.piece(piece);
        let promotion_gain =
            new.map_or(0, |kind| profile.piece(Piece { kind, ..piece }).value - mover.value);
        let arrives = mover.goal.contains(to) && mover.threshold.contains(from);
        let promotes = new.is_some() && new == mover.best_promotion;
        Candidate {
            gain: promotion_gain + if arrives { ROYAL_VALUE } else { 0 },
            promotion_gain: promotion_gain as i16,
            piece: piece_index(piece) as u8,
            from: from.index() as u8,
            to: to.index() as u8,
            is_tactical: arrives || promotes && mover.threshold.contains(from),
            ..Candidate::default()
        }
    }

    /// What the tables think of a quiet move.
    pub fn improvement(&self, profile: &Profile) -> i32 {
        let piece = &profile.pieces[usize::from(self.piece)];
        let score = |square: u8| piece.placements[usize::from(square)].score.middle;
        score(self.to) - if self.from == self.to { piece.in_hand } else { score(self.from) }
    }

    /// The piece and its destination.
    pub fn arrival(&self) -> u32 {
        u32::from(self.piece) << 8 | u32::from(self.to)
    }

    /// Whether the two differ at most in their walls.
    pub fn is_twin_of(&self, other: &Candidate) -> bool {
        self.wall.is_some()
            && (self.from, self.arrival(), self.gain) == (other.from, other.arrival(), other.gain)
    }

    /// Tells the move from most others in any position. Never 0.
    pub fn signature(&self) -> u32 {
        u32::from(self.wall.unwrap_or(0)) << 25
            | 1 << 24
            | u32::from(self.from) << 16
            | self.arrival()
    }
}

/// The piece that `mv` moves, and all of its candidate but the index and the guess at a check.
#[inline]
pub(super) fn describe<V: Backend>(
    position: &Position<V>,
    mv: Move<V>,
    profile: &Profile,
) -> (Piece, Candidate) {
    let (side, to) = (position.side_to_move(), mv.destination_on(position.grid()));
    let from = mv.origin_on(position.grid()).unwrap_or(to);
    let piece = match mv.dropped() {
        Some(kind) => Piece { side, kind },
        None => position.piece_at(from).expect("a legal move starts on a piece"),
    };
    let mut candidate = Candidate::without_capture(profile, piece, from, to, mv.promotion());
    candidate.wall = mv.wall_on(position.grid()).map(|square| square.index() as u8);
    if position.is_capture(mv) {
        candidate.is_tactical = true;
        candidate.victim = position.piece_at(to).map_or(0, |victim| victim.kind.index() as u8 + 1);
        match profile.has_aftermath {
            true => {
                candidate.gain +=
                    changed_value(position, mv, profile) - i32::from(candidate.promotion_gain)
            }
            false => candidate.gain += captured_value(position, mv, piece, profile),
        }
    } else if mv.is_removal() {
        candidate.gain = -profile.piece(piece).value;
    }
    (piece, candidate)
}

/// The worth of the enemies that the capture `mv` removes, less that of the friends.
fn captured_value<V: Backend>(
    position: &Position<V>,
    mv: Move<V>,
    mover: Piece,
    profile: &Profile,
) -> i32 {
    let grid = position.grid();
    let to = mv.destination_on(grid);
    let blast = position.blast(to, mover.side);
    let origin = SquareSet::on(grid, mv.origin_on(grid).unwrap_or(to));
    let paid = if blast.contains_on(grid, to) { profile.piece(mover).worth } else { 0 };
    net_worth(position, (blast | position.captured(mv)) - origin, mover.side, profile) - paid
}

/// The worth of the enemies of `side` on `squares`, less that of its own pieces there.
#[inline]
pub(super) fn net_worth<V: Backend>(
    position: &Position<V>,
    squares: SquareSet<V>,
    side: Side,
    profile: &Profile,
) -> i32 {
    let mut value = 0;
    for square in squares.iter_on(position.grid()) {
        if let Some(piece) = position.piece_at(square) {
            let worth = profile.piece(piece).worth;
            value += if piece.side == side { -worth } else { worth };
        }
    }
    value
}

/// What the mover gains by all that `mv` changes on the board.
#[inline(never)]
fn changed_value<V: Backend>(position: &Position<V>, mv: Move<V>, profile: &Profile) -> i32 {
    let signed = |piece: Piece| {
        let value = profile.piece(piece).value;
        if piece.side == position.side_to_move() { value } else { -value }
    };
    let gain = |change| match change {
        Change::Added(piece, _) => signed(piece),
        Change::Removed(piece, _) => -signed(piece),
        _ => 0,
    };
    position.changes(mv).map(gain).sum()
}
