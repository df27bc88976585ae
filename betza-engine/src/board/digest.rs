//! A hash of bitboards that is cheap enough for every node.

use std::hash::Hasher;

#[derive(Default)]
pub(super) struct Digest(u64);

impl Hasher for Digest {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let product = u128::from(self.0 ^ u64::from_le_bytes(*word)) * 0xbf58_476d_1ce4_e5b9;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
