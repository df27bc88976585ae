//! Rides on an 8x8 board, square by square. The build script and the tables' constants both use this.

#![allow(dead_code, reason = "only the PEXT table needs all of it")]

/// A rook's steps, as files and ranks.
pub const ORTHOGONAL: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// A bishop's steps.
pub const DIAGONAL: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The squares reached from `square` along `steps`, up to and including the first occupied one.
pub const fn rides(square: usize, steps: &[(i8, i8)], occupied: u64) -> u64 {
    let (mut targets, mut index) = (0, 0);
    while index < steps.len() {
        let (mut file, mut rank) = (square as i8 % 8, square as i8 / 8);
        loop {
            (file, rank) = (file + steps[index].0, rank + steps[index].1);
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            targets |= 1 << (rank * 8 + file);
            if occupied >> (rank * 8 + file) & 1 != 0 {
                break;
            }
        }
        index += 1;
    }
    targets
}

/// The squares whose occupant changes the rides: all but the last of each ray.
pub const fn relevant(square: usize, steps: &[(i8, i8)]) -> u64 {
    let (all, mut relevant, mut other) = (rides(square, steps, 0), 0, 0);
    while other < 64 {
        if all >> other & 1 != 0 && rides(square, steps, 1 << other) != all {
            relevant |= 1 << other;
        }
        other += 1;
    }
    relevant
}
