//! The expected steps and legs are worked out by hand.

mod faults;
mod meaning;
mod random;
mod xboard;

use super::{Dialect, Spec, read};

/// Reads XBetza if the text begins with that word, and otherwise the chained dialect.
fn dialect_of(text: &str) -> (&str, Dialect) {
    text.strip_prefix("xbetza ").map_or((text, Dialect::Chained), |rest| (rest, Dialect::XBetza))
}

fn spec_on(text: &str, files: u8, ranks: u8) -> Spec {
    let (bare, dialect) = dialect_of(text);
    read(bare, dialect, files, ranks).unwrap_or_else(|faults| panic!("{text}: {faults:?}"))
}

fn spec(text: &str) -> Spec {
    spec_on(text, 8, 8)
}
