//! What `variant!` implements.

use core::fmt::Debug;
use core::hash::Hash;

use crate::bits::Bits;
use crate::board::piece::KindSet;
use crate::description::Royalty;
use crate::generate::{
    CastlingRule, Flow, Found, Promotion, Reach, Request, Sink, Turn, View, Walk,
};
use crate::moves::{Buffer, Effects};
use crate::{Description, Kind, Move, Outcome, Piece, Position, Side};

/// A fixed-size array.
pub trait Array<T>: Copy + Eq + AsRef<[T]> + AsMut<[T]> + Send + Sync + 'static {
    /// The array with `item` everywhere.
    fn filled(item: T) -> Self;
}

impl<T: Copy + Eq + Send + Sync + 'static, const N: usize> Array<T> for [T; N] {
    fn filled(item: T) -> [T; N] {
        [item; N]
    }
}

/// A set of rules that `variant!` has compiled. Only that macro can implement this trait.
///
/// ```
/// use betza::{Position, Variant};
/// use betza_variants::Chess;
///
/// fn first_moves<V: Variant>() -> (&'static str, usize) {
///     (V::DESCRIPTION.name(), Position::<V>::start().count_legal_moves())
/// }
///
/// assert_eq!(first_moves::<Chess>(), ("chess", 20));
/// ```
pub trait Variant: Copy + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// The variant's name, board and pieces.
    const DESCRIPTION: &'static Description;

    // The rest is between generated code and this crate. Squares are bit numbers, and arrays of two are
    // indexed by side. A rule that a variant lacks keeps its default, and its code is never compiled.

    /// The narrowest bitboard that holds the board.
    #[doc(hidden)]
    type Bits: Bits;
    /// A position's bitboards; see [`Layout`](crate::position::Layout).
    #[doc(hidden)]
    type Sets: Array<Self::Bits>;
    /// A position's bytes; see [`Layout`](crate::position::Layout).
    #[doc(hidden)]
    type Bytes: Array<u8>;
    /// What a move holds beside its squares and its tag.
    #[doc(hidden)]
    type Effects: Effects<Self::Bits>;
    /// The storage of a move list.
    #[doc(hidden)]
    type Buffer: Buffer<Self>;

    /// The number of files.
    #[doc(hidden)]
    const FILES: u8;
    /// The number of ranks.
    #[doc(hidden)]
    const RANKS: u8;
    /// The number of kinds.
    #[doc(hidden)]
    const KINDS: usize;
    /// Every square.
    #[doc(hidden)]
    const BOARD: Self::Bits;
    /// The request for every move. Generic code could only build it anew for each call.
    #[doc(hidden)]
    const ALL_MOVES: &'static Request<Self::Bits>;
    /// The kinds that reset the halfmove clock.
    #[doc(hidden)]
    const RESETS_CLOCK: KindSet = KindSet::EMPTY;
    /// The royal kinds.
    #[doc(hidden)]
    const ROYAL: [&'static [Kind]; 2] = [&[], &[]];
    /// Whether no side can have several royal pieces.
    #[doc(hidden)]
    const ONE_ROYAL: bool = false;
    /// What several royal pieces mean.
    #[doc(hidden)]
    const ROYALTY: Royalty = Royalty::Any;
    /// Whether masks leave some moves in doubt, to be settled by playing them.
    #[doc(hidden)]
    const TESTS_MOVES: bool = false;
    /// Whether any piece has paths for [`Variant::walk`].
    #[doc(hidden)]
    const WALKS: bool = false;
    /// The ways to castle.
    #[doc(hidden)]
    const CASTLING: [&'static [CastlingRule]; 2] = [&[], &[]];
    /// Whether the castling pieces may start on any file.
    #[doc(hidden)]
    const SHUFFLED: bool = false;
    /// Whether [`Variant::danger`] tells which squares a castling king may cross.
    #[doc(hidden)]
    const CASTLES_BY_DANGER: bool = false;
    /// The kinds that can be taken en passant.
    #[doc(hidden)]
    const EN_PASSANT_VICTIMS: KindSet = KindSet::EMPTY;
    /// Whether positions keep a set of unmoved pieces.
    #[doc(hidden)]
    const TRACKS_UNMOVED: bool = false;
    /// The kinds in a hand, by slot.
    #[doc(hidden)]
    const HAND: &'static [Kind] = &[];
    /// By kind: the slot that a captured piece goes to. Empty if captures do not go to hand.
    #[doc(hidden)]
    const CAPTURED_SLOT: &'static [Option<u8>] = &[];
    /// The kinds whose promoted pieces are marked.
    #[doc(hidden)]
    const ORIGINS: &'static [Kind] = &[];
    /// The squares that pieces enter by gating, if they do.
    #[doc(hidden)]
    const GATES: Option<[Self::Bits; 2]> = None;
    /// Whether captures explode.
    #[doc(hidden)]
    const BLAST: bool = false;
    /// Whether the capturer dies in the blast.
    #[doc(hidden)]
    const CAPTURER_DIES: bool = false;
    /// Whether a side that can capture must.
    #[doc(hidden)]
    const MUST_CAPTURE: bool = false;
    /// The kinds that go on capturing.
    #[doc(hidden)]
    const CONTINUES: [KindSet; 2] = [KindSet::EMPTY; 2];
    /// Whether a side may pass.
    #[doc(hidden)]
    const MAY_PASS: bool = false;
    /// Whether passes can end the game.
    #[doc(hidden)]
    const COUNTS_PASSES: bool = false;
    /// Whether checks are counted.
    #[doc(hidden)]
    const COUNTS_CHECKS: bool = false;
    /// Whether no move may give check.
    #[doc(hidden)]
    const CHECKS_FORBIDDEN: bool = false;
    /// Whether facing royal pieces must be answered.
    #[doc(hidden)]
    const ANSWERS_FACING: bool = false;
    /// The kinds that cannot be traded.
    #[doc(hidden)]
    const UNTRADABLE: &'static [Kind] = &[];
    /// The kinds whose capture does not lift that ban.
    #[doc(hidden)]
    const TRIFLES: &'static [Kind] = &[];

    /// Hands `sink` the moves that `request` asks for.
    #[doc(hidden)]
    fn generate<S: Sink<Self>>(
        position: &Position<Self>,
        request: &Request<Self::Bits>,
        sink: &mut S,
    ) -> Flow;

    /// [`Variant::generate`] into a count. It is compiled once, with the declaration. Without compulsory
    /// capture it counts every move, whatever the request.
    #[doc(hidden)]
    fn count(position: &Position<Self>, request: &Request<Self::Bits>) -> usize;

    /// [`Variant::generate`] into a list. It is compiled once, with the declaration.
    #[doc(hidden)]
    fn list(position: &Position<Self>, request: &Request<Self::Bits>, list: &mut Self::Buffer);

    /// Plays a move. It is compiled once, with the declaration.
    #[doc(hidden)]
    fn play(position: &mut Position<Self>, mv: Move<Self>);

    /// The pieces of `by` that could capture on `square`, which `view` has among the enemies.
    #[doc(hidden)]
    fn attackers(view: View<'_, Self>, by: Side, square: u8) -> Self::Bits;

    /// Where `piece` on `from` can go by its paths without side effects.
    #[doc(hidden)]
    fn reach(view: View<'_, Self>, piece: Piece, from: u8) -> Reach<Self::Bits>;

    /// Reports to `turn` the enemy pieces that bear on the royal piece of `side`.
    #[inline(always)]
    #[doc(hidden)]
    fn threats(_turn: &mut Turn<'_, Self>, _side: Side) {}

    /// The squares near `king` that `by` attacks, in a view without that royal piece.
    #[inline(always)]
    #[doc(hidden)]
    fn danger(_view: View<'_, Self>, _by: Side, _king: u8) -> Self::Bits {
        Self::Bits::EMPTY
    }

    /// Whether masks cannot be trusted in this position, so that every move must be played to test it.
    #[inline(always)]
    #[doc(hidden)]
    fn is_unusual(_position: &Position<Self>) -> bool {
        false
    }

    /// The ray that leaves `from` through `through`, for squares that a straight threat joins, and the
    /// part of it beyond `through`.
    #[inline(always)]
    #[doc(hidden)]
    fn ray(_from: u8, _through: u8) -> (Self::Bits, Self::Bits) {
        (Self::Bits::EMPTY, Self::Bits::EMPTY)
    }

    /// The outcome if a rule of the variant has decided the position.
    #[inline(always)]
    #[doc(hidden)]
    fn verdict(_position: &Position<Self>) -> Option<Outcome> {
        None
    }

    /// How `piece` promotes.
    #[doc(hidden)]
    fn promotion(_piece: Piece) -> Option<&'static Promotion<Self::Bits>> {
        None
    }

    /// The pieces of `side` that count as unmoved.
    #[inline(always)]
    #[doc(hidden)]
    fn unmoved(_position: &Position<Self>, _side: Side) -> Self::Bits {
        Self::Bits::EMPTY
    }

    /// The pieces that `piece` cannot capture, and those that it cannot hop.
    #[inline(always)]
    #[doc(hidden)]
    fn off_limits(_position: &Position<Self>, _piece: Piece) -> (Self::Bits, Self::Bits) {
        (Self::Bits::EMPTY, Self::Bits::EMPTY)
    }

    /// The pieces of `by` that might take a piece en passant that has landed on `victim`.
    #[inline(always)]
    #[doc(hidden)]
    fn en_passant_watchers(_position: &Position<Self>, _by: Side, _victim: u8) -> Self::Bits {
        Self::Bits::EMPTY
    }

    /// Where `piece` on `from` could end a capture en passant.
    #[doc(hidden)]
    fn en_passant_reach(_view: View<'_, Self>, _piece: Piece, _from: u8) -> Self::Bits {
        Self::Bits::EMPTY
    }

    /// Follows the paths of `piece` that have side effects or cross themselves.
    #[doc(hidden)]
    fn walk(_piece: Piece, _start: Walk<'_, Self>, _found: &mut Found<'_, Self>) {}

    /// The pieces that a capture by `side` on `centre` blows up, the capturer aside.
    #[inline(always)]
    #[doc(hidden)]
    fn blast(_position: &Position<Self>, _side: Side, _centre: u8) -> Self::Bits {
        Self::Bits::EMPTY
    }

    /// The squares on which `by` cannot take a royal piece without blowing up one of its own.
    #[inline(always)]
    #[doc(hidden)]
    fn shelter(_position: &Position<Self>, _by: Side) -> Self::Bits {
        Self::Bits::EMPTY
    }
}
