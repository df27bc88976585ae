//! Perft by betza's reference interpreter.

use betza::__private::{Reading, Setup, read_setup};
use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;

use crate::{Contender, Mode};

struct Interpreted {
    rules: Rules,
    setup: Setup,
}

/// The interpreter on a position of the catalogue's variant `name`.
pub fn interpreter(name: &str, fen: &str) -> Box<dyn Contender> {
    let sources = betza_variants::SOURCES;
    let mut all = sources
        .iter()
        .flat_map(|source| betza_compiler::read_rules(source, sources).expect("a sound catalogue"));
    let (_, rules) =
        all.find(|(_, rules)| rules.description.name() == name).expect("a catalogue variant");
    let (setup, _) = read_setup(&rules.description, fen, Reading::Strict).expect("a valid FEN");
    Box::new(Interpreted { rules, setup })
}

impl Contender for Interpreted {
    fn perft(&mut self, depth: u32, _: Mode) -> u64 {
        Interpreter::new(&self.rules).perft(&self.setup, depth)
    }
}
