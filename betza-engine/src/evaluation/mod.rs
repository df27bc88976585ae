//! Evaluation from the rules alone.
//!
//! `survey` measures each piece's moves, and `piece`, `soldiers` and `profile` make values and tables of
//! that, once. For each position `census` counts, and `tally` weighs.

mod census;
mod phased;
mod piece;
mod profile;
mod soldiers;
mod survey;
mod tally;

use std::fmt;

use betza_runtime::{Kind, Piece, Position, Region, Side, Square, SquareSet, Variant};

pub(crate) use piece::{ROYAL_VALUE, Role};
pub(crate) use profile::{Material, Profile};

use crate::board::piece_index;
use census::Census;
use profile::Areas;

/// Scores positions for a search. A closure that takes a position is an evaluator too.
///
/// ```
/// use betza::{Game, Position};
/// use betza_engine::{Engine, Limits};
/// use betza_variants::Chess;
///
/// let most_pieces = |position: &Position<Chess>| {
///     let side = position.side_to_move();
///     100 * (position.by_side(side).len() as i32 - position.by_side(!side).len() as i32)
/// };
/// let game = Game::new("4k3/8/8/3p4/8/2N5/P7/4K3 w - - 0 1".parse()?);
/// let analysis = Engine::with_evaluator(most_pieces).search(&game, &Limits::depth(2), |_| {});
/// assert_eq!(game.position().san(*analysis.unwrap().best_move()), "Nxd5");
/// # Ok::<(), betza::FenError>(())
/// ```
pub trait Evaluator<V: Variant>: Send + Sync + 'static {
    /// How good `position` is for the side to move, where a chess pawn is about 100. Scores beyond
    /// 20,000 either way count as that. The search finds the endings itself.
    fn evaluate(&self, position: &Position<V>) -> i32;
}

impl<V: Variant, F: Fn(&Position<V>) -> i32 + Send + Sync + 'static> Evaluator<V> for F {
    fn evaluate(&self, position: &Position<V>) -> i32 {
        self(position)
    }
}

/// The evaluator that an [`Engine`](crate::Engine) has by default. All that it knows of `V` it derives
/// from how the pieces move on that board, and from the ways in which the game ends.
///
/// ```
/// use betza::{Piece, Side};
/// use betza_engine::DerivedEvaluator;
/// use betza_variants::Chess;
///
/// let derived = DerivedEvaluator::<Chess>::new();
/// let value = |kind| derived.value(Piece { side: Side::White, kind });
/// assert!(value(Chess::KNIGHT) < value(Chess::ROOK));
/// ```
pub struct DerivedEvaluator<V: Variant> {
    pub(crate) profile: Profile,
    areas: Areas<SquareSet<V>>,
}

impl<V: Variant> DerivedEvaluator<V> {
    /// Derives the values and tables, which takes some milliseconds.
    #[must_use]
    pub fn new() -> DerivedEvaluator<V> {
        DerivedEvaluator::with_values(&[])
    }

    /// As [`new`](DerivedEvaluator::new), with these values in centipawns in place of the derived ones.
    /// Values beyond 10,000 either way count as that.
    #[must_use]
    pub fn with_values(values: &[(Kind, i32)]) -> DerivedEvaluator<V> {
        let start = Position::<V>::start();
        let probe = |piece, squares: Region, crowd: [Region; 2], visit: &mut dyn FnMut(_, _, _)| {
            let (friends, enemies) = (bitboard(crowd[0]), bitboard(crowd[1]));
            for from in squares.iter() {
                let (quiet, attacks) = reach(&start, piece, from, friends, enemies);
                visit(from, region(quiet), region(attacks));
            }
        };
        let mut has_blasts = false;
        for square in start.occupied() {
            has_blasts |= !start.blast(square, Side::White).is_empty();
        }
        let counts_checks = start.checks_left(Side::White).is_some();
        let (profile, areas) =
            Profile::new(&start.clone().into(), values, (has_blasts, counts_checks), &probe);
        DerivedEvaluator { profile, areas: areas.convert(bitboard) }
    }

    /// The value of `piece` in centipawns, midway between middlegame and endgame. A royal piece has 0,
    /// and where the aim is to lose pieces the values are negative.
    ///
    /// # Panics
    /// If the variant has no such kind.
    #[must_use]
    pub fn value(&self, piece: Piece) -> i32 {
        self.profile.piece(piece).value
    }

    /// Where `piece` would seem to check from. It looks outward from the royal piece with the move turned
    /// round, which is only a guess for lame and bent moves.
    #[inline]
    pub(crate) fn checking_squares(&self, position: &Position<V>, piece: Piece) -> SquareSet<V> {
        let Some(royal) = position.royals(!piece.side).into_iter().next() else {
            return SquareSet::EMPTY;
        };
        let turned = Piece { side: !piece.side, ..piece };
        let piece =
            if self.areas.pieces[piece_index(turned)][0].is_empty() { piece } else { turned };
        reach(position, piece, royal, position.by_side(turned.side), position.by_side(!turned.side))
            .1
    }

    /// Whether the side to move may have a quiet move that is tactical.
    pub(crate) fn is_about_to_arrive(&self, position: &Position<V>) -> bool {
        let side = position.side_to_move();
        let mut ready = SquareSet::EMPTY;
        for &piece in &self.profile.armies[side.index()] {
            ready |= position.by_kind(piece.kind) & self.areas.pieces[piece_index(piece)][1];
        }
        !(ready & position.by_side(side)).is_empty()
    }

    /// Whether the side to move can usually waste a move: with a heavy piece, or one of two light ones.
    pub(crate) fn has_spare_moves(&self, position: &Position<V>) -> bool {
        let (side, mut spare) = (position.side_to_move(), 0);
        for &piece in &self.profile.armies[side.index()] {
            let weight = match self.profile.piece(piece).role {
                Role::Heavy => 2,
                Role::Light => 1,
                _ => continue,
            };
            spare += weight * (position.by_kind(piece.kind) & position.by_side(side)).len();
            if spare >= 2 {
                return true;
            }
        }
        false
    }
}

impl<V: Variant> Evaluator<V> for DerivedEvaluator<V> {
    fn evaluate(&self, position: &Position<V>) -> i32 {
        Census::score(position, self)
    }
}

impl<V: Variant> Default for DerivedEvaluator<V> {
    fn default() -> DerivedEvaluator<V> {
        DerivedEvaluator::new()
    }
}

impl<V: Variant> fmt::Debug for DerivedEvaluator<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DerivedEvaluator({})", V::DESCRIPTION.name())
    }
}

/// One copy of [`Position::reach`], which holds the moves of all the variant's pieces.
#[inline(never)]
fn reach<V: Variant>(
    position: &Position<V>,
    piece: Piece,
    from: Square,
    friends: SquareSet<V>,
    enemies: SquareSet<V>,
) -> (SquareSet<V>, SquareSet<V>) {
    position.reach(piece, from, friends, enemies)
}

#[inline(never)]
fn bitboard<V: Variant>(region: Region) -> SquareSet<V> {
    region.into()
}

#[inline(never)]
fn region<V: Variant>(squares: SquareSet<V>) -> Region {
    squares.into_iter().collect()
}
