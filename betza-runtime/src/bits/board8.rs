//! Portable rides on 8x8: a multiplication gathers the six inner squares of a line into an index.

use super::board8_geometry::rides as walked;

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
    let mut tables = Tables { lines: [[0; 4]; 64], across: [[0; 64]; 8], upright: [[0; 64]; 8] };
    let (across, upright) = ([(1, 0), (-1, 0)], [(0, 1), (0, -1)]);
    let mut index = 0;
    while index < 64 {
        let (rising, falling) = ([(1, 1), (-1, -1)], [(1, -1), (-1, 1)]);
        tables.lines[index] =
            [walked(index, &across, 0), walked(index, &rising, 0), walked(index, &falling, 0), 0];
        let on_rank = (index as u64) << 1;
        let on_file = (on_rank * 0x0002_0408_1020_4081) & FIRST_FILE & !1;
        let mut place = 0;
        while place < 8 {
            tables.across[place][index] = walked(place, &across, on_rank) * FIRST_FILE;
            tables.upright[place][upright_index(on_file)] = walked(8 * place, &upright, on_file);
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

/// The rides along the rank or the diagonal of `square` that has this index in `Tables::lines`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn across(line: usize, square: usize, occupied: u64) -> u64 {
    let line = TABLES.lines[square][line];
    let index = (occupied & line).wrapping_mul(FIRST_FILE << 1) >> 58;
    TABLES.across[square % 8][index as usize] & line
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn orthogonal(square: u8, occupied: u64) -> u64 {
    let (square, file) = (usize::from(square) % 64, square % 8);
    across(0, square, occupied)
        | TABLES.upright[square / 8][upright_index(occupied >> file)] << file
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn diagonal(square: u8, occupied: u64) -> u64 {
    let square = usize::from(square) % 64;
    across(1, square, occupied) | across(2, square, occupied)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::Cpu;
    use crate::bits::board8_geometry::{DIAGONAL, ORTHOGONAL};
    use crate::bits::cpu::for_each_cpu;
    use crate::bits::tests::samples;

    #[test]
    fn all_look_ups_equal_walking() {
        for (occupied, square) in samples::<u64>().zip((0..64_u8).cycle()) {
            let expected =
                [ORTHOGONAL, DIAGONAL].map(|steps| walked(square.into(), &steps, occupied));
            for_each_cpu!(|cpu| {
                let found =
                    [cpu.orthogonal_8x8(square, occupied), cpu.diagonal_8x8(square, occupied)];
                assert_eq!(found, expected);
            });
        }
    }
}
