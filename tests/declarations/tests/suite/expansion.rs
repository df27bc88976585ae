//! What the generated code may contain, and what a rule that is absent may cost.

use betza_compiler::Source;
use betza_variants::Chess;
use renamed::{Move, Position};

fn expansion(declarations: &str) -> String {
    let source = Source::check("test.rs", declarations, betza_variants::SOURCES);
    assert!(!source.has_errors(), "{source}");
    source.expand()
}

/// A user's `forbid(unsafe_code)` does not see into a macro's output, and `cfg` would read their features.
#[test]
fn the_catalogue_expands_to_safe_code_without_conditions() {
    for family in betza_variants::SOURCES {
        let code = expansion(family);
        assert!(code.contains("Variant for"));
        assert!(!code.contains("unsafe") && !code.contains("cfg("));
    }
}

#[test]
fn one_declaration_always_gives_the_same_code() {
    let declaration =
        "variant! { Lions: Chess { piece Q Lion KADN(cK-aK); captures go to hand; } }";
    assert_eq!(expansion(declaration), expansion(declaration));
}

/// rustc's time grows with the code. Unrolled, this piece's bent rides would take megabytes.
#[test]
fn a_piece_with_very_many_bent_rides_has_little_code() {
    let code = expansion(
        r#"variant! { Wild { board 16x16; start "k15/16/16/16/16/16/16/16/16/16/16/16/16/16/16/14QK b";
            piece K King K; piece Q Wild Q-aQ-aQ-aQ; } }"#,
    );
    let functions = &code[..code.find("const CONSTANTS: &Constants").unwrap()];
    assert!(functions.lines().count() < 8000, "{} lines", functions.lines().count());
}

#[test]
fn chess_has_code_for_its_own_rules_only() {
    let code = expansion("variant! { Plain: Chess {} }");
    for present in ["fn rook_reach", "fn white_pawn_moves", "add_castling", "Switches::EN_PASSANT"]
    {
        assert!(code.contains(present), "{present}");
    }
    for absent in ["add_drops", "add_walks", "Switches::BLAST", "fn ending", "TESTS_MOVES"] {
        assert!(!code.contains(absent), "{absent}");
    }
    assert_eq!(size_of::<Move<Chess>>(), 4);
    assert_eq!(size_of::<Position<Chess>>(), 3 * 64);
}
