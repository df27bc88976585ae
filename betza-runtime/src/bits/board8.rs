//! Orthogonal and diagonal rides on 8x8, whose tables every variant on that board shares.

use super::board8_geometry as geometry;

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
    use super::geometry;
    use crate::bits::Bits;

    const fn rays(steps: [(i8, i8); 4]) -> [[u64; 4]; 64] {
        let (mut rays, mut index) = ([[0; 4]; 64], 0);
        while index < 64 * 4 {
            rays[index / 4][index % 4] = geometry::rides(index / 4, &[steps[index % 4]], 0);
            index += 1;
        }
        rays
    }

    static RAYS: [[[u64; 4]; 64]; 2] = [rays(geometry::ORTHOGONAL), rays(geometry::DIAGONAL)];

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(shape: usize, square: u8, occupied: u64) -> u64 {
        let [a, b, c, d] = RAYS[shape][usize::from(square) % 64];
        a.ride_up(occupied) | b.ride_up(occupied) | c.ride_down(occupied) | d.ride_down(occupied)
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
#[allow(unsafe_code)]
mod pext {
    use core::arch::x86_64::_pext_u64;

    use super::geometry;

    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Index {
        relevant: [u64; 64],
        first: [usize; 64],
    }

    const fn index(steps: [(i8, i8); 4], mut first: usize) -> (Index, usize) {
        let (mut index, mut square) = (Index { relevant: [0; 64], first: [0; 64] }, 0);
        while square < 64 {
            index.relevant[square] = geometry::relevant(square, &steps);
            index.first[square] = first;
            first += 1 << index.relevant[square].count_ones();
            square += 1;
        }
        (index, first)
    }

    const ORTHOGONAL: (Index, usize) = index(geometry::ORTHOGONAL, 0);
    const DIAGONAL: (Index, usize) = index(geometry::DIAGONAL, ORTHOGONAL.1);

    /// One object, so that one register addresses all of it.
    #[repr(C, align(64))]
    struct Tables {
        index: [Index; 2],
        targets: [u8; 8 * DIAGONAL.1],
    }

    static TABLES: Tables = Tables {
        index: [ORTHOGONAL.0, DIAGONAL.0],
        targets: *include_bytes!(concat!(env!("OUT_DIR"), "/board8.bin")),
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(shape: usize, square: u8, occupied: u64) -> u64 {
        let (index, square) = (&TABLES.index[shape], usize::from(square) % 64);
        // SAFETY: BMI2 is enabled for the whole target. PEXT gives a value below 2^popcount(relevant),
        // which is the number of entries that `index` counts for the square, and the type of `targets`,
        // which is aligned, has room for the sum of them all.
        unsafe {
            let entry = index.first[square] + _pext_u64(occupied, index.relevant[square]) as usize;
            TABLES.targets.as_ptr().cast::<u64>().add(entry).read()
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
