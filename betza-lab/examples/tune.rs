//! Fits the weights of the derived terms to self-play in several variants, and prints them for `terms.rs`.
//!
//! ```sh
//! betza train chess --no-net --self-play --games 2000 --out chess.games
//! cargo run --release -p betza-lab --example tune -- chess=chess.games shogi=shogi.games
//! ```

use std::error::Error;

use betza_engine::__private::TERMS;
use betza_kit::Library;
use betza_lab::training::{Lessons, Training, fit_terms};

fn main() -> Result<(), Box<dyn Error>> {
    let mut variants = Vec::new();
    for argument in std::env::args().skip(1) {
        let (name, path) = argument.split_once('=').ok_or("write VARIANT=FILE")?;
        let engine = Library::shared().called(name)?.engine();
        let mut lessons = Lessons::new(&engine)?;
        Training { engine, seed: 0, threads: 1, nodes: 0 }.read(path.as_ref(), &mut lessons)?;
        variants.push(lessons);
    }
    for ((name, _), weight) in TERMS.iter().zip(fit_terms(&variants).0) {
        println!("{name} {} {};", weight.middle, weight.end);
    }
    Ok(())
}
