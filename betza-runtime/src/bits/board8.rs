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
use super::x86_64::board8 as selected;
#[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
use portable as selected;

/// A multiplication gathers the six inner squares of a line into an index.
#[cfg_attr(all(target_arch = "x86_64", target_feature = "bmi2", not(test)), allow(dead_code))]
mod portable {
    use super::geometry::rides as walked;

    const FIRST_FILE: u64 = 0x0101_0101_0101_0101;

    struct Tables {
        /// By square: its rank and its two diagonals.
        lines: [[u64; 4]; 64],
        /// By file and index: the targets on such a line, repeated on every rank.
        across: [[u64; 64]; 8],
        /// By rank and index: the targets on the first file.
        upright: [[u64; 64]; 8],
    }

    static TABLES: Tables = {
        let mut tables =
            Tables { lines: [[0; 4]; 64], across: [[0; 64]; 8], upright: [[0; 64]; 8] };
        let (across, upright) = ([(1, 0), (-1, 0)], [(0, 1), (0, -1)]);
        let mut index = 0;
        while index < 64 {
            let (rising, falling) = ([(1, 1), (-1, -1)], [(1, -1), (-1, 1)]);
            tables.lines[index] = [
                walked(index, &across, 0),
                walked(index, &rising, 0),
                walked(index, &falling, 0),
                0,
            ];
            let on_rank = (index as u64) << 1;
            let on_file = (on_rank * 0x0002_0408_1020_4081) & FIRST_FILE & !1;
            let mut place = 0;
            while place < 8 {
                tables.across[place][index] = walked(place, &across, on_rank) * FIRST_FILE;
                tables.upright[place][upright_index(on_file)] =
                    walked(8 * place, &upright, on_file);
                place += 1;
            }
            index += 1;
        }
        tables
    };

    #[inline(always)]
    const fn upright_index(occupied: u64) -> usize {
        ((occupied & FIRST_FILE).wrapping_mul(0x0080_4020_1008_0400) >> 58) as usize
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rides(shape: usize, square: u8, occupied: u64) -> u64 {
        let square = usize::from(square) % 64;
        let ([rank, rising, falling, _], file) = (TABLES.lines[square], square % 8);
        let along = |line: u64| {
            let index = (occupied & line).wrapping_mul(FIRST_FILE << 1) >> 58;
            TABLES.across[file][index as usize] & line
        };
        match shape {
            0 => along(rank) | TABLES.upright[square / 8][upright_index(occupied >> file)] << file,
            _ => along(rising) | along(falling),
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
