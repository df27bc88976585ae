//! The two kinds of storage behind a move list.

use core::mem::MaybeUninit;
use core::ops::ControlFlow::Continue;

use smallvec::SmallVec;

use super::write;
use crate::Move;
use crate::backend::Backend;
use crate::bits::Bits;
use crate::generate::{Flow, Sink};

/// Storage for a list of moves.
pub trait Buffer<V: Backend>: Sink<V> + Send + Sync {
    /// An empty list.
    fn new() -> Self;
    /// The moves.
    fn moves(&self) -> &[Move<V>];
    /// The moves.
    fn moves_mut(&mut self) -> &mut [Move<V>];
    /// Appends `mv`.
    fn push(&mut self, mv: Move<V>);
    /// Shortens the list to at most `len` moves.
    fn truncate(&mut self, len: usize);

    /// Of the moves from index `first` on, keeps those for which `keep` holds.
    #[inline]
    fn retain_from(&mut self, first: usize, mut keep: impl FnMut(Move<V>) -> bool) {
        let (moves, mut kept) = (self.moves_mut(), first);
        for index in first..moves.len() {
            moves[kept] = moves[index];
            kept += usize::from(keep(moves[index]));
        }
        self.truncate(kept);
    }
}

/// Room for a proven number of four-byte moves, and 65 more so that a whole set can be written at once.
///
/// The room is left uninitialised: clearing it would take longer than generating the moves.
#[repr(C)]
pub struct Fixed<const N: usize> {
    /// The first `len` words are initialised, and `len` is at most `N`.
    len: usize,
    words: [MaybeUninit<u32>; N],
}

impl<const N: usize> Fixed<N> {
    /// Appends `to * factor + base` for each square of `targets`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn append<B: Bits>(&mut self, targets: B, factor: u32, base: u32) {
        if let Some(folded) = write::Folded::new(targets) {
            return self.write(folded, factor, base);
        }
        for index in 0..B::WORDS {
            self.write(write::Folded::word(targets, index), factor, base);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<B: Bits>(&mut self, targets: write::Folded<B>, factor: u32, base: u32) {
        let len = self.len;
        let Some(room) = self.words.get_mut(len..).and_then(<[_]>::first_chunk_mut) else {
            overflow()
        };
        self.len = len + write::words(room, targets, factor, base);
    }
}

#[cold]
fn overflow() -> ! {
    panic!("the position has more moves than its variant allows: an illegal move was played")
}

impl<V: Backend<Effects = ()>, const N: usize> Sink<V> for Fixed<N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&mut self, from: u8, targets: V::Bits, tag: u32) -> Flow {
        self.append(targets, 1, u32::from(from) << 8 | tag);
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shifted(&mut self, delta: i32, targets: V::Bits, tag: u32) -> Flow {
        // The origin, `to - delta`, goes in the second byte.
        self.append(targets, 0x101, tag.wrapping_sub((delta << 8) as u32));
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn single(&mut self, mv: Move<V>) -> Flow {
        self.push(mv);
        Continue(())
    }
}

#[allow(unsafe_code)]
impl<V: Backend<Effects = ()>, const N: usize> Buffer<V> for Fixed<N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new() -> Fixed<N> {
        // Two fields written apart: one constant for both would be cleared in full.
        let mut buffer = MaybeUninit::<Fixed<N>>::uninit();
        // SAFETY: `len` is the only field that needs a value.
        unsafe {
            (&raw mut (*buffer.as_mut_ptr()).len).write(0);
            buffer.assume_init()
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moves(&self) -> &[Move<V>] {
        // SAFETY: the first `len` words are initialised, and a `repr(C)` move whose effects are `()`
        // is exactly its word, which may have any value.
        unsafe { core::slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moves_mut(&mut self) -> &mut [Move<V>] {
        // SAFETY: as in `moves`.
        unsafe { core::slice::from_raw_parts_mut(self.words.as_mut_ptr().cast(), self.len) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, mv: Move<V>) {
        let Some(word) = self.words.get_mut(self.len) else { overflow() };
        word.write(mv.word);
        self.len += 1;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

/// Room for `N` moves, and the heap beyond that.
pub struct Growing<V: Backend, const N: usize>(SmallVec<[Move<V>; N]>);

impl<V: Backend, const N: usize> Growing<V, N> {
    /// Appends the move `to * factor + base` for each square of `targets`.
    #[inline(never)]
    #[allow(unsafe_code)]
    fn append(&mut self, targets: V::Bits, factor: u32, base: u32) {
        let mut len = self.0.len();
        // Counting the targets takes longer than writing them, unless one instruction does it.
        if self.0.capacity() - len < 64 * V::Bits::WORDS {
            self.0.reserve(targets.count() as usize);
        }
        let moves = self.0.as_mut_ptr();
        for index in 0..V::Bits::WORDS {
            for bit in targets.word(index).squares() {
                let word = ((64 * index as u32 + u32::from(bit)) * factor).wrapping_add(base);
                // SAFETY: there is room for every target. With `extend`, chu shogi lists 17% fewer moves a second.
                unsafe { moves.add(len).write(Move::from_word(word)) };
                len += 1;
            }
        }
        // SAFETY: the moves up to `len` have been written.
        unsafe { self.0.set_len(len) };
    }
}

impl<V: Backend, const N: usize> Sink<V> for Growing<V, N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&mut self, from: u8, targets: V::Bits, tag: u32) -> Flow {
        if targets.any() {
            self.append(targets, 1, u32::from(from) << 8 | tag);
        }
        Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shifted(&mut self, delta: i32, targets: V::Bits, tag: u32) -> Flow {
        if targets.any() {
            self.append(targets, 0x101, tag.wrapping_sub((delta << 8) as u32));
        }
        Continue(())
    }

    #[inline]
    fn single(&mut self, mv: Move<V>) -> Flow {
        self.push(mv);
        Continue(())
    }
}

impl<V: Backend, const N: usize> Buffer<V> for Growing<V, N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new() -> Growing<V, N> {
        Growing(SmallVec::new())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moves(&self) -> &[Move<V>] {
        &self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn moves_mut(&mut self) -> &mut [Move<V>] {
        &mut self.0
    }

    #[inline]
    fn push(&mut self, mv: Move<V>) {
        self.0.push(mv);
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }
}
