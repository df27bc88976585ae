//! Writes the ride table that all 8x8 boards share, for targets that can index it with PEXT.
//! Constant evaluation would take seconds over it.

use std::path::PathBuf;
use std::{env, fs};

#[path = "src/bits/board8_geometry.rs"]
mod geometry;

/// Gathers the bits of `value` under `mask` into the low end.
fn extract(value: u64, mask: u64) -> u16 {
    let bits = (0..64).filter(|bit| mask >> bit & 1 != 0);
    bits.enumerate().map(|(place, bit)| ((value >> bit & 1) as u16) << place).sum()
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if !features.split(',').any(|feature| feature == "bmi2") {
        return Ok(());
    }
    let mut table = Vec::new();
    for steps in [geometry::ORTHOGONAL, geometry::DIAGONAL] {
        for square in 0..64 {
            let reach = geometry::rides(square, &steps, 0);
            let relevant = geometry::relevant(square, &steps);
            let mut occupied = 0_u64;
            for _ in 0..1_u32 << relevant.count_ones() {
                let targets = geometry::rides(square, &steps, occupied);
                table.extend(extract(targets, reach).to_le_bytes());
                occupied = occupied.wrapping_sub(relevant) & relevant;
            }
        }
    }
    let directory = env::var_os("OUT_DIR").map(PathBuf::from).unwrap_or_default();
    fs::write(directory.join("board8.bin"), table)
}
