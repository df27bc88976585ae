//! Writes the ride tables that all variants share, for targets that can index them with PEXT.
//! Constant evaluation would take seconds over them.

use std::path::PathBuf;
use std::{env, fs};

#[path = "src/bits/board8_geometry.rs"]
mod geometry;

/// The rook's and then the bishop's targets on 8x8, by square and by the occupancy that matters there.
fn board8() -> Vec<u8> {
    let mut table = Vec::new();
    for steps in [geometry::ORTHOGONAL, geometry::DIAGONAL] {
        for square in 0..64 {
            let (relevant, mut occupied) = (geometry::relevant(square, &steps), 0_u64);
            for _ in 0..1_u32 << relevant.count_ones() {
                table.extend(geometry::rides(square, &steps, occupied).to_le_bytes());
                occupied = occupied.wrapping_sub(relevant) & relevant;
            }
        }
    }
    table
}

/// The targets on a line of 11 squares of rides, of hops that ride on, and of hops of one step. Each is by
/// how many of the squares lie below the piece, and by their occupancy.
fn lines() -> Vec<u8> {
    let mut table = Vec::new();
    for (screens, most) in [(0, 11), (1, 11), (1, 1)] {
        for below in 0..16_u16 {
            for occupied in 0..1 << 11 {
                let down = targets((0..below.min(11)).rev(), occupied, screens, most);
                table.extend((down | targets(below..11, occupied, screens, most)).to_le_bytes());
            }
        }
    }
    table
}

/// At `most` so many squares of `ray` that have just so many `screens` before them.
fn targets(ray: impl Iterator<Item = u16>, occupied: u16, screens: u16, most: usize) -> u16 {
    let mut passed = 0;
    let is_reached = |square: &u16| {
        let before = passed;
        passed += occupied >> square & 1;
        before == screens
    };
    ray.filter(is_reached).take(most).map(|square| 1 << square).sum()
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if !env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64") {
        return Ok(());
    }
    let directory = env::var_os("OUT_DIR").map(PathBuf::from).unwrap_or_default();
    fs::write(directory.join("board8.bin"), board8())?;
    fs::write(directory.join("lines.bin"), lines())
}
