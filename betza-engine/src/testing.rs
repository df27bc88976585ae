//! What the unit tests share.

use betza::load::Definitions;

use crate::AnyEngine;

/// An engine for the catalogue's variant `base`, with further statements.
pub(crate) fn engine(base: &str, statements: &str) -> AnyEngine {
    let text = format!("variant! {{ Heir: betza_variants::{base} {{ {statements} }} }}");
    let definitions = Definitions::from_declarations("test", &text, betza_variants::SOURCES);
    definitions.unwrap().load_only().unwrap().variant.into()
}
