//! Moves, and lists of them.

mod buffer;
mod effects;
mod list;
mod write;

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

pub use buffer::{Buffer, Fixed, Growing};
pub use effects::{Effects, SideEffects};
pub use list::{MoveList, Moves};

use crate::Variant;
use crate::any::moves::Manner;
use crate::bits::Bits;
use crate::position::Layout;
use crate::text::move_text;
use crate::{AnyMove, Kind, Square, SquareSet};

/// The upper half of a move's word, which says what is special about it. Its lower half is two squares:
/// the destination, then the origin. A drop has its hand slot for an origin, and castling has the
/// partner's square for a destination.
pub(crate) mod tag {
    use crate::Kind;

    /// Seven bits: the kind promoted to or dropped, plus one.
    pub const KIND: u32 = 0x7f << 16;
    /// Four bits: the hand slot that is gated, plus one.
    pub const GATE: u32 = 0xf << 23;
    /// Five bits: one of the values below, or 0 for a plain move.
    pub const CLASS: u32 = 0x1f << 27;
    pub const DROP: u32 = 1 << 27;
    pub const EN_PASSANT: u32 = 2 << 27;
    pub const PASS: u32 = 3 << 27;
    /// With this bit the class is castling: the lowest three bits name the side's rule.
    pub const CASTLING: u32 = 16 << 27;
    /// In castling: the gated piece enters on the partner's square.
    pub const GATE_ON_PARTNER: u32 = 8 << 27;

    #[inline(always)]
    pub const fn kind(kind: Kind) -> u32 {
        (kind.0 as u32 + 1) << 16
    }

    #[inline(always)]
    pub const fn gate(slot: usize) -> u32 {
        (slot as u32 + 1) << 23
    }

    /// Castling has no kind, so that field holds the file on which the king ends.
    #[inline(always)]
    pub const fn castling(rule: usize, king_file: u8) -> u32 {
        CASTLING | (rule as u32) << 27 | (king_file as u32) << 16
    }
}

/// A move in the variant `V`: four bytes, unless `V` has pieces with side effects.
///
/// It displays as its coordinates, such as `e2e4`, `e7e8q` or `P@e4`. They are those of
/// [`Position::move_text`](crate::Position::move_text), except that a move with side effects is always
/// written leg by leg, and castling by one step as king takes partner. Store the position's text: it
/// alone is sure to differ from that of every other legal move, whatever the rules.
///
/// ```
/// use betza::Position;
/// use betza_variants::Chess;
///
/// let position: Position<Chess> = "7k/P7/8/8/8/8/8/K7 w - - 0 1".parse()?;
/// let mv = position.parse_san("a8=N")?;
/// assert_eq!(mv.to_string(), "a7a8n");
/// assert_eq!((mv.to(), mv.promotion()), ("a8".parse()?, Some(Chess::KNIGHT)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[repr(C)]
pub struct Move<V: Variant> {
    pub(crate) word: u32,
    pub(crate) effects: V::Effects,
}

impl<V: Variant> Move<V> {
    #[inline(always)]
    pub(crate) fn new(from: u8, to: u8, tag: u32) -> Move<V> {
        Move::from_word(u32::from(to) | u32::from(from) << 8 | tag)
    }

    #[inline(always)]
    pub(crate) fn from_word(word: u32) -> Move<V> {
        Move { word, effects: V::Effects::NONE }
    }

    #[inline(always)]
    pub(crate) fn tagged(self, tag: u32) -> Move<V> {
        Move { word: self.word | tag, ..self }
    }

    /// Whether one piece goes from one square to another, and does nothing but capture there.
    #[inline(always)]
    pub(crate) fn is_plain(self) -> bool {
        let may_stay = V::MAY_PASS || V::WALKS;
        self.word >> 16 == 0 && self.effects == V::Effects::NONE && !(may_stay && self.is_pass())
    }

    #[inline(always)]
    pub(crate) fn raw_from(self) -> u8 {
        (self.word >> 8) as u8
    }

    #[inline(always)]
    pub(crate) fn raw_to(self) -> u8 {
        self.word as u8
    }

    #[inline(always)]
    pub(crate) fn class(self) -> u32 {
        self.word & tag::CLASS
    }

    #[inline(always)]
    pub(crate) fn tagged_kind(self) -> Option<Kind> {
        (((self.word & tag::KIND) >> 16) as u8).checked_sub(1).map(Kind)
    }

    #[inline(always)]
    pub(crate) fn gate_slot(self) -> Option<usize> {
        V::GATES.and((((self.word & tag::GATE) >> 23) as usize).checked_sub(1))
    }

    #[inline(always)]
    pub(crate) fn castling_rule(self) -> usize {
        (self.word >> 27 & 7) as usize
    }

    /// The bit on which the mover ends.
    #[inline(always)]
    pub(crate) fn destination(self) -> u8 {
        if self.is_castling() {
            self.raw_from() / V::FILES * V::FILES + (self.word >> 16 & 15) as u8
        } else {
            self.raw_to()
        }
    }

    /// The square that the piece leaves, or `None` for a drop.
    #[must_use]
    #[inline]
    pub fn from(self) -> Option<Square> {
        self.dropped().is_none().then(|| Layout::<V>::square(self.raw_from()))
    }

    /// The square on which the piece ends; in castling, the king.
    #[must_use]
    #[inline]
    pub fn to(self) -> Square {
        Layout::<V>::square(self.destination())
    }

    /// The kind that the piece promotes to.
    #[must_use]
    #[inline]
    pub fn promotion(self) -> Option<Kind> {
        self.tagged_kind().filter(|_| self.class() != tag::DROP && !self.is_castling())
    }

    /// The kind that is dropped.
    #[must_use]
    #[inline]
    pub fn dropped(self) -> Option<Kind> {
        self.tagged_kind().filter(|_| !V::HAND.is_empty() && self.class() == tag::DROP)
    }

    /// The kind that enters by gating.
    #[must_use]
    #[inline]
    pub fn gated(self) -> Option<Kind> {
        self.gate_slot().map(|slot| V::HAND[slot])
    }

    /// Whether the move is castling.
    #[must_use]
    #[inline]
    pub fn is_castling(self) -> bool {
        Layout::<V>::CASTLES && self.word & tag::CASTLING != 0
    }

    /// In castling, the square that the king's partner leaves.
    #[must_use]
    #[inline]
    pub fn castling_partner(self) -> Option<Square> {
        self.is_castling().then(|| Layout::<V>::square(self.raw_to()))
    }

    /// Whether the move captures en passant.
    #[must_use]
    #[inline]
    pub fn is_en_passant(self) -> bool {
        Layout::<V>::HAS_EN_PASSANT && self.class() == tag::EN_PASSANT
    }

    /// Whether the move only gives up the turn.
    #[must_use]
    #[inline]
    pub fn is_pass(self) -> bool {
        self.raw_from() == self.raw_to()
            && self.word & !tag::PASS < 1 << 16
            && self.effects == V::Effects::NONE
    }

    /// The squares of pieces that the move's path captures away from its destination.
    #[must_use]
    #[inline]
    pub fn side_captures(self) -> SquareSet<V> {
        SquareSet(self.effects.victims())
    }

    pub(crate) fn from_any(mv: &AnyMove) -> Move<V> {
        let slot = |kind| V::HAND.iter().position(|&held| held == kind).unwrap_or(0);
        let (from, to) = (Layout::<V>::bit(mv.from), Layout::<V>::bit(mv.to));
        let plain = match mv.manner {
            Manner::Plain => Move::new(from, to, 0),
            Manner::EnPassant => Move::new(from, to, tag::EN_PASSANT),
            Manner::Pass => Move::new(from, to, tag::PASS),
            Manner::Drop(kind) => Move::new(slot(kind) as u8, to, tag::DROP | tag::kind(kind)),
            Manner::Castling { rule, partner, gate_on_partner } => {
                let gate = if gate_on_partner { tag::GATE_ON_PARTNER } else { 0 };
                let tag = tag::castling(rule.into(), mv.to.file()) | gate;
                Move::<V>::new(from, Layout::<V>::bit(partner), tag)
            }
        };
        let word = plain.word
            | mv.promotion.map_or(0, tag::kind)
            | mv.gated.map_or(0, |kind| tag::gate(slot(kind)));
        let victims = mv.victims.iter().copied().collect::<SquareSet<V>>().0;
        let carried = mv.carried.iter().map(|&(a, b)| (Layout::<V>::bit(a), Layout::<V>::bit(b)));
        Move { word, effects: V::Effects::new(victims, carried) }
    }
}

impl<V: Variant> From<Move<V>> for AnyMove {
    #[inline]
    fn from(mv: Move<V>) -> AnyMove {
        let square = Layout::<V>::square;
        let manner = match mv.dropped() {
            Some(kind) => Manner::Drop(kind),
            None if mv.is_castling() => Manner::Castling {
                rule: mv.castling_rule() as u8,
                partner: square(mv.raw_to()),
                gate_on_partner: mv.word & tag::GATE_ON_PARTNER != 0,
            },
            None if mv.is_en_passant() => Manner::EnPassant,
            None if mv.class() == tag::PASS => Manner::Pass,
            None => Manner::Plain,
        };
        let mut any = AnyMove {
            from: mv.from().unwrap_or(mv.to()),
            to: mv.to(),
            manner,
            promotion: mv.promotion(),
            gated: mv.gated(),
            victims: alloc::vec::Vec::new(),
            carried: alloc::vec::Vec::new(),
        };
        if mv.effects != V::Effects::NONE {
            any.victims.extend(mv.effects.victims().squares().map(square));
            any.carried.extend(mv.effects.carried().iter().map(|&(a, b)| (square(a), square(b))));
        }
        any
    }
}

impl<V: Variant> Clone for Move<V> {
    #[inline(always)]
    fn clone(&self) -> Move<V> {
        *self
    }
}

impl<V: Variant> Copy for Move<V> {}

impl<V: Variant> PartialEq for Move<V> {
    #[inline(always)]
    fn eq(&self, other: &Move<V>) -> bool {
        self.word == other.word && self.effects == other.effects
    }
}

impl<V: Variant> Eq for Move<V> {}

impl<V: Variant> Hash for Move<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.word, self.effects).hash(state);
    }
}

impl<V: Variant> PartialOrd for Move<V> {
    #[inline]
    fn partial_cmp(&self, other: &Move<V>) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An order for sorting and for ordered maps. It has no meaning, and may change between releases.
impl<V: Variant> Ord for Move<V> {
    #[inline]
    fn cmp(&self, other: &Move<V>) -> Ordering {
        let squares_first = |mv: &Move<V>| (mv.word.rotate_left(16), mv.effects);
        squares_first(self).cmp(&squares_first(other))
    }
}

impl<V: Variant> fmt::Display for Move<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&move_text::standalone(V::DESCRIPTION, &(*self).into()))
    }
}

impl<V: Variant> fmt::Debug for Move<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
