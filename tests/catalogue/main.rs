//! The catalogue, held against published counts, the reference interpreter and stored numbers.

mod differential;
mod frozen;
mod perft;

use std::sync::LazyLock;

use betza_compiler::rules::Rules;
use betza_variants::SOURCES;

/// The checked rules of the catalogue's variant with this name.
fn rules_of(name: &str) -> &'static Rules {
    static RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
        let read = |source: &&str| betza_compiler::read_rules(source, SOURCES).unwrap();
        SOURCES.iter().flat_map(read).map(|(_, rules)| rules).collect()
    });
    RULES.iter().find(|rules| rules.description.name() == name).expect("it is in the catalogue")
}
