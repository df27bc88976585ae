//! Rides on 8x8 by PEXT.

use super::Avx2;
use crate::bits::board8_geometry as geometry;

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
pub(super) fn rides(cpu: Avx2, shape: usize, square: u8, occupied: u64) -> u64 {
    let (index, square) = (&TABLES.index[shape], usize::from(square) % 64);
    let entry = index.first[square] + cpu.pext(occupied, index.relevant[square]) as usize;
    // SAFETY: PEXT gives a value below 2^popcount(relevant), which is the number of entries that `index`
    // counts for the square, and the type of `targets`, which is aligned, has room for the sum of them all.
    unsafe { TABLES.targets.as_ptr().cast::<u64>().add(entry).read() }
}
