//! Steele, Lea and Flood's `SplitMix64`. Stored hashes and shuffle seeds depend on it, so it may not change.

/// The word number `index` that the generator gives from `seed`.
pub(crate) const fn word(seed: u64, index: u64) -> u64 {
    let mut word = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
