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

/// The targets on a line of 11 squares, by how many of them lie below the rider and by their occupancy.
fn lines() -> Vec<u8> {
    let mut table = Vec::new();
    for below in 0..16 {
        for occupied in 0..1_u16 << 11 {
            let is_blocker = |square: &u16| occupied >> square & 1 != 0;
            let lowest = (0..below).rfind(is_blocker).unwrap_or(0);
            let highest = (below..11).find(is_blocker).unwrap_or(10);
            table.extend((lowest..=highest).map(|square| 1 << square).sum::<u16>().to_le_bytes());
        }
    }
    table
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
