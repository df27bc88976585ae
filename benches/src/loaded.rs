//! Perft by a variant that is loaded from its source.

use betza::load::Definitions;
use betza::{AnyPosition, AnyVariant, Leaves};
use betza_variants::SOURCES;

use crate::{Contender, Mode};

const INVENTED: &str = include_str!("invented.rs");

impl Contender for AnyPosition {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        let leaves = match mode {
            Mode::Count => Leaves::Count,
            Mode::List => Leaves::List,
            Mode::Play => Leaves::Play,
            Mode::Search => unreachable!("no loaded variant is timed so"),
        };
        AnyPosition::perft(self, depth, leaves)
    }
}

/// A position of the variant `name`, which is in the catalogue or invented.
pub fn loaded(name: &str, fen: &str) -> Box<dyn Contender> {
    let load =
        |source: &&str| Definitions::from_declarations("", source, SOURCES).ok()?.load(name).ok();
    let variant = [INVENTED].iter().chain(SOURCES).find_map(load).expect("a known variant").variant;
    Box::new(variant.parse_fen(fen).expect("a valid FEN"))
}
