//! A base is the variant that rustc would find, or else an error.

use betza::AnyVariant;
use betza::load::Definitions;
use betza_variants::SOURCES;

/// The files of the board of the variant `Heir`: 8 for chess, 9 for shogi and 5 for Gardner's.
fn files(text: &str) -> Result<u8, String> {
    let loaded =
        Definitions::from_declarations("a.rs", text, SOURCES).and_then(|it| it.load("Heir"));
    loaded.map(|it| it.variant.description().files()).map_err(|error| error.to_string())
}

const MODULES: &str = r#"
    mod a { variant! { pub Base: betza_variants::Chess {} } }
    mod b { variant! { pub Base: betza_variants::Shogi { name "b"; } } fn f() {} }
    mod c { variant! { pub Shogi: betza_variants::Gardner { name "c"; } } }
"#;

#[test]
fn paths_and_imports_are_followed() {
    for (text, expected) in [
        ("variant! { Heir: a::Base {} }", 8),
        ("variant! { Heir: crate::b::Base {} }", 9),
        ("use a::Base; variant! { Heir: Base {} }", 8),
        ("use {b::{Base as Other}, c::Shogi as Base}; variant! { Heir: Base {} }", 5),
        ("use betza_variants::Shogi; variant! { Heir: Shogi {} }", 9),
        ("use betza_variants::{Gardner, Shogi as Chess}; variant! { Heir: Chess {} }", 9),
        ("use b::Base; mod d { use super::Base; variant! { Heir: Base {} } }", 9),
        ("mod d { use crate::c::Shogi as Chess; } variant! { Heir: Chess {} }", 8),
        ("variant! { Chess: Gardner {} } variant! { Heir: Chess {} }", 5),
    ] {
        assert_eq!(files(&format!("{MODULES} {text}")), Ok(expected), "{text}");
    }
}

#[test]
fn a_base_that_the_file_does_not_settle_is_refused() {
    for (text, cause) in [
        ("variant! { Heir: my_crate::Chess {} }", "only be checked by building"),
        ("use crate::games::Chess; variant! { Heir: Chess {} }", "only be checked by building"),
        ("use self::Chess; variant! { Heir: Chess {} }", "only be checked by building"),
        ("use a::*; variant! { Heir: Base {} }", "several variants are called `Base`"),
        ("use c::*; variant! { Heir: Shogi {} }", "several variants are called `Shogi`"),
    ] {
        let message = files(&format!("{MODULES} {text}")).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
