//! Turns a set of target squares into move words.

use core::mem::MaybeUninit;

use super::Bits;

/// The room that a fixed list needs beyond its last move: one for each square of a word.
pub const LIST_SLACK: usize = 64;

pub(crate) type Room = [MaybeUninit<u32>; LIST_SLACK];

/// The portable [`Cpu::write`](super::Cpu::write).
#[cfg_attr(not(debug_assertions), inline(always))]
#[allow(unsafe_code)]
pub(super) fn one_by_one(room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
    let mut count = 0;
    for to in targets.squares() {
        // SAFETY: a word has at most 64 squares. A check would cost 3% of listing in chess.
        unsafe { room.get_unchecked_mut(count) }.write((u32::from(to) * factor).wrapping_add(base));
        count += 1;
    }
    count
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::bits::Cpu;
    use crate::bits::cpu::for_each_cpu;
    use crate::bits::tests::samples;

    fn writes_each_square<C: Cpu>(cpu: C) {
        let base = 0_u32.wrapping_sub(0x800);
        for (targets, factor) in samples::<u64>().zip([1, 0x101].into_iter().cycle()) {
            let squares = (0..64).filter(|to| targets >> to & 1 != 0);
            let expected: Vec<u32> = squares.map(|to| base.wrapping_add(to * factor)).collect();
            for write in [C::write, C::write_dense] {
                let mut room = [MaybeUninit::new(0); LIST_SLACK];
                let count = write(cpu, &mut room, targets, factor, base);
                // SAFETY: the room was initialised in full.
                assert_eq!(room.map(|word| unsafe { word.assume_init() })[..count], expected);
            }
        }
    }

    #[test]
    fn each_writer_gives_a_word_for_each_square_in_order() {
        for_each_cpu!(|cpu| writes_each_square(cpu));
    }
}
