//! What a move does to pieces other than the mover and the occupant of its destination.

use core::hash::Hash;

use crate::bits::Bits;

/// The side effects of a move, with each piece named by the square that it had before the move.
pub trait Effects<B: Bits>: Copy + Ord + Hash + Send + Sync + 'static {
    /// No side effect.
    const NONE: Self;
    /// Room for as many carried pieces as one move can put down.
    type Carried: Copy + AsRef<[(u8, u8)]> + AsMut<[(u8, u8)]>;
    /// That room, unused.
    const NO_CARRIED: Self::Carried;

    /// The effects that capture `victims` and move each of `carried`, which are sorted.
    fn new(victims: B, carried: impl Iterator<Item = (u8, u8)>) -> Self;
    /// The captured pieces.
    fn victims(&self) -> B;
    /// The pieces that end elsewhere, and where.
    fn carried(&self) -> &[(u8, u8)];
}

/// A variant without side effects spends no byte on them.
impl<B: Bits> Effects<B> for () {
    const NONE: () = ();
    type Carried = [(u8, u8); 0];
    const NO_CARRIED: Self::Carried = [];

    #[inline(always)]
    fn new(_: B, _: impl Iterator<Item = (u8, u8)>) {}

    #[inline(always)]
    fn victims(&self) -> B {
        B::EMPTY
    }

    #[inline(always)]
    fn carried(&self) -> &[(u8, u8)] {
        &[]
    }
}

/// Any number of captures, and up to `N` carried pieces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SideEffects<B, const N: usize> {
    /// Unused entries are `(0, 0)` and come last.
    carried: [(u8, u8); N],
    victims: B,
}

impl<B: Bits, const N: usize> Effects<B> for SideEffects<B, N> {
    const NONE: Self = SideEffects { carried: [(0, 0); N], victims: B::EMPTY };
    type Carried = [(u8, u8); N];
    const NO_CARRIED: Self::Carried = [(0, 0); N];

    #[inline]
    fn new(victims: B, carried: impl Iterator<Item = (u8, u8)>) -> Self {
        let mut effects = SideEffects { victims, ..Self::NONE };
        effects.carried.iter_mut().zip(carried).for_each(|(entry, pair)| *entry = pair);
        effects
    }

    #[inline(always)]
    fn victims(&self) -> B {
        self.victims
    }

    #[inline(always)]
    fn carried(&self) -> &[(u8, u8)] {
        &self.carried[..self.carried.iter().take_while(|(from, to)| from != to).count()]
    }
}
