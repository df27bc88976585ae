//! The Zobrist hash. Stored hashes must stay valid, so nothing here may change.

use super::{Code, Layout, Position};
use crate::Side;
use crate::Variant;
use crate::bits::Bits;

/// The output function of SplitMix64, at step `index`.
const fn random(index: u64) -> u64 {
    let mut value = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

const fn keys(first: u64) -> [u64; 256] {
    let (mut keys, mut index) = ([0; 256], 0);
    while index < 256 {
        keys[index] = random(first + index as u64);
        index += 1;
    }
    keys
}

static PIECE_KEYS: [u64; 256] = keys(0);
static SQUARE_KEYS: [u64; 256] = keys(256);
const BLACK_KEY: u64 = random(512);

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// The key of a piece on a square. One multiplication stands in for a table of all pairs, so every
/// variant shares 4 KiB of keys.
#[inline(always)]
pub(super) fn key(code: Code, square: u8) -> u64 {
    fold(PIECE_KEYS[usize::from(code.0)], SQUARE_KEYS[usize::from(square)])
}

/// The key of word number `index` of the state beside the placement. A word of zeros adds nothing.
#[inline(always)]
fn state_key(index: usize, word: u64) -> u64 {
    let index = 1024 + 2 * index as u64;
    fold(fold(word, random(index)), random(index + 1))
}

impl<V: Variant> Position<V> {
    /// The Zobrist hash of everything but the clocks. The pieces' part is kept up move by move.
    ///
    /// For one declaration it is the same on every platform and in every release. It depends on the
    /// order in which the pieces are declared.
    #[must_use]
    #[inline]
    pub fn zobrist(&self) -> u64 {
        let mut hash = self.placement ^ if self.side == Side::Black { BLACK_KEY } else { 0 };
        for (index, set) in self.sets.as_ref()[Layout::<V>::CASTLING..].iter().enumerate() {
            for word in 0..V::Bits::WORDS {
                hash ^= state_key(1 + 4 * index + word, set.word(word));
            }
        }
        for (index, bytes) in self.bytes.as_ref()[Layout::<V>::HANDS..].chunks(8).enumerate() {
            let mut word = [0; 8];
            word[..bytes.len()].copy_from_slice(bytes);
            hash ^= state_key(1024 + index, u64::from_le_bytes(word));
        }
        if Layout::<V>::HAS_EN_PASSANT {
            hash ^= state_key(0, self.victim.into());
        }
        hash
    }
}
