//! Random choices. Seeds are promised for good, so nothing here may change what it returns.

/// A source of uniform 64-bit words.
pub(super) type Words<'a> = dyn FnMut() -> u64 + 'a;

/// The words of Steele, Lea and Flood's `SplitMix64` generator.
pub(super) fn seeded(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    }
}

/// A number below `bound`, which is at least 1. Masking and trying again leaves no bias.
pub(super) fn below(words: &mut Words<'_>, bound: u128) -> u128 {
    let Some(mask) = u128::MAX.checked_shr((bound - 1).leading_zeros()) else { return 0 };
    loop {
        let low = u128::from(words());
        let high = if mask >> 64 == 0 { 0 } else { u128::from(words()) };
        let number = (high << 64 | low) & mask;
        if number < bound {
            return number;
        }
    }
}
