//! The list of a position's legal moves.

use core::fmt;
use core::iter::FusedIterator;
use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};

use super::Buffer;
use crate::backend::Backend;
use crate::{Move, Variant};

/// A list of moves on the stack. It derefs to a slice.
///
/// Its capacity is a bound that the compiler proves for the variant. Where that bound would pass
/// 32 KiB, as it can with side effects, the list holds 512 moves and a longer one goes to the heap.
///
/// ```
/// use betza::Position;
/// use betza_variants::Chess;
///
/// let position = Position::<Chess>::start();
/// let mut moves = position.legal_moves();
/// moves.retain(|mv| mv.to().file() == 0);
/// moves.sort_by_key(|&mv| position.san(mv));
/// assert_eq!(format!("{moves:?}"), "[b1a3, a2a3, a2a4]");
/// ```
pub struct MoveList<V: Backend>(pub(crate) V::Buffer);

impl<V: Backend> MoveList<V> {
    /// The list that `fill` makes of an empty one.
    ///
    /// A list that is made, filled and then returned gets copied in full, which takes as long as filling
    /// it. One that a single call both makes and fills is built where the caller keeps it.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn filled(fill: impl FnOnce(&mut V::Buffer)) -> MoveList<V> {
        #[inline(never)]
        fn make<V: Backend>(
            place: &mut MaybeUninit<MoveList<V>>,
            fill: impl FnOnce(&mut V::Buffer),
        ) {
            fill(&mut place.write(MoveList(V::Buffer::new())).0);
        }

        let mut list = MaybeUninit::uninit();
        make(&mut list, fill);
        // SAFETY: `make` has written a list there.
        unsafe { list.assume_init() }
    }

    /// Keeps only the moves for which `keep` holds, in their order.
    #[inline]
    pub fn retain(&mut self, keep: impl FnMut(Move<V>) -> bool) {
        self.0.retain_from(0, keep);
    }
}

impl<V: Backend> Clone for MoveList<V> {
    fn clone(&self) -> MoveList<V> {
        MoveList::filled(|list: &mut V::Buffer| self.iter().for_each(|&mv| list.push(mv)))
    }
}

impl<V: Backend> Deref for MoveList<V> {
    type Target = [Move<V>];

    #[inline(always)]
    fn deref(&self) -> &[Move<V>] {
        self.0.moves()
    }
}

impl<V: Backend> DerefMut for MoveList<V> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move<V>] {
        self.0.moves_mut()
    }
}

impl<V: Backend> AsRef<[Move<V>]> for MoveList<V> {
    #[inline]
    fn as_ref(&self) -> &[Move<V>] {
        self
    }
}

/// Lists are equal if they have the same moves in the same order.
impl<V: Backend> PartialEq for MoveList<V> {
    fn eq(&self, other: &MoveList<V>) -> bool {
        **self == **other
    }
}

impl<V: Backend> Eq for MoveList<V> {}

impl<V: Variant> fmt::Debug for MoveList<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<'a, V: Backend> IntoIterator for &'a MoveList<V> {
    type Item = &'a Move<V>;
    type IntoIter = core::slice::Iter<'a, Move<V>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<V: Backend> IntoIterator for MoveList<V> {
    type Item = Move<V>;
    type IntoIter = Moves<V>;

    #[inline(always)]
    fn into_iter(self) -> Moves<V> {
        Moves { next: 0, list: self }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone)]
pub struct Moves<V: Backend> {
    next: usize,
    list: MoveList<V>,
}

impl<V: Variant> fmt::Debug for Moves<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.list[self.next..]).finish()
    }
}

impl<V: Backend> Iterator for Moves<V> {
    type Item = Move<V>;

    #[inline(always)]
    fn next(&mut self) -> Option<Move<V>> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.list.len() - self.next;
        (left, Some(left))
    }
}

impl<V: Backend> DoubleEndedIterator for Moves<V> {
    #[inline]
    fn next_back(&mut self) -> Option<Move<V>> {
        let mv = *self.list[self.next..].last()?;
        self.list.0.truncate(self.list.len() - 1);
        Some(mv)
    }
}

impl<V: Backend> ExactSizeIterator for Moves<V> {}

impl<V: Backend> FusedIterator for Moves<V> {}
