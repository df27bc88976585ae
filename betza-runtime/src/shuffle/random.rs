//! Random choices. Seeds are promised for good, so nothing here may change what it returns.

/// A source of uniform 64-bit words.
pub(super) type Words<'a> = dyn FnMut() -> u64 + 'a;

/// The words that `seed` stands for.
pub(super) fn seeded(seed: u64) -> impl FnMut() -> u64 {
    let mut drawn = 0;
    move || {
        drawn += 1;
        crate::split_mix::word(seed, drawn - 1)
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
