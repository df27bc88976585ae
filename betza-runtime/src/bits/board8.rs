//! Orthogonal and diagonal rides on 8x8, whose tables every variant on that board shares.

use super::board8_geometry as geometry;
use super::{Lines, Table};

/// The squares that a rook on `square` reaches, the first piece of each ray included.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn orthogonal_8x8(square: u8, occupied: u64) -> u64 {
    selected::rides(0, square, occupied)
}

/// The same for a bishop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn diagonal_8x8(square: u8, occupied: u64) -> u64 {
    selected::rides(1, square, occupied)
}

#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
use pext as selected;
#[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
use portable as selected;

#[cfg_attr(all(target_arch = "x86_64", target_feature = "bmi2", not(test)), allow(dead_code))]
mod portable {
    use super::{Lines, Table, geometry};

    const fn line(steps: [(i8, i8); 4], index: usize) -> Lines<u64, 64> {
        let (mut rays, mut square) = ([[0; 2]; 64], 0);
        while square < 64 {
            let down = geometry::rides(square, &[steps[index + 2]], 0);
            rays[square] = [down, geometry::rides(square, &[steps[index]], 0)];
            square += 1;
        }
        Lines(Table(rays))
    }

    static LINES: [[Lines<u64, 64>; 2]; 2] = [
        [line(geometry::ORTHOGONAL, 0), line(geometry::ORTHOGONAL, 1)],
        [line(geometry::DIAGONAL, 0), line(geometry::DIAGONAL, 1)],
    ];

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(shape: usize, square: u8, occupied: u64) -> u64 {
        LINES[shape][0].rides(square, occupied) | LINES[shape][1].rides(square, occupied)
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
#[allow(unsafe_code)]
mod pext {
    use core::arch::x86_64::{_pdep_u64, _pext_u64};

    use super::geometry;

    /// Columns and not rows of a table, so that a square indexes each without a multiplication.
    struct Index {
        relevant: [u64; 64],
        reach: [u64; 64],
        first: [u32; 64],
    }

    const fn index(steps: [(i8, i8); 4], mut first: u32) -> (Index, u32) {
        let mut index = Index { relevant: [0; 64], reach: [0; 64], first: [0; 64] };
        let mut square = 0;
        while square < 64 {
            index.relevant[square] = geometry::relevant(square, &steps);
            index.reach[square] = geometry::rides(square, &steps, 0);
            index.first[square] = first;
            first += 1 << index.relevant[square].count_ones();
            square += 1;
        }
        (index, first)
    }

    const ORTHOGONAL: (Index, u32) = index(geometry::ORTHOGONAL, 0);
    const DIAGONAL: (Index, u32) = index(geometry::DIAGONAL, ORTHOGONAL.1);
    static INDEX: [Index; 2] = [ORTHOGONAL.0, DIAGONAL.0];

    #[repr(C, align(64))]
    struct Targets([u8; 2 * DIAGONAL.1 as usize]);

    /// Each set of targets in 16 bits, packed along the square's reach.
    static TARGETS: Targets = Targets(*include_bytes!(concat!(env!("OUT_DIR"), "/board8.bin")));

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(shape: usize, square: u8, occupied: u64) -> u64 {
        let (index, square) = (&INDEX[shape], usize::from(square) % 64);
        // SAFETY: BMI2 is enabled for the whole target. PEXT gives a value below 2^popcount(relevant),
        // which is the number of entries that `index` counts for the square, and the type of `TARGETS`
        // has room for the sum of them all.
        unsafe {
            let entry =
                index.first[square] as usize + _pext_u64(occupied, index.relevant[square]) as usize;
            let packed = TARGETS.0.as_ptr().cast::<u16>().add(entry).read();
            _pdep_u64(u64::from(packed), index.reach[square])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::tests::samples;

    #[test]
    fn both_look_ups_equal_walking() {
        for (shape, steps) in [geometry::ORTHOGONAL, geometry::DIAGONAL].iter().enumerate() {
            for (occupied, square) in samples::<u64>().zip((0..64).cycle()) {
                let walked = geometry::rides(square.into(), steps, occupied);
                assert_eq!(selected::rides(shape, square, occupied), walked);
                assert_eq!(portable::rides(shape, square, occupied), walked);
            }
        }
    }
}
