//! A loaded variant gives all of its memory back.

use betza::{AnyVariant, Leaves};
use betza_test_support::{load, rules_of};

#[test]
fn the_last_position_frees_the_variant() {
    let rules = rules_of(
        r#"Duel { board 4x4; start "k2r/4/4/KR2"; piece K King K; piece R Rook R; royal K; }"#,
    );
    let measured = allocation_counter::measure(|| {
        let position = load(&rules).start_position();
        assert!(position.perft(3, Leaves::Play) > 0);
    });
    assert!(measured.bytes_max > 1000);
    assert_eq!(measured.bytes_current, 0);
}

/// The tokenizer numbers the characters of every text that a thread has read, and keeps them all.
#[test]
fn loading_leaves_no_text_with_the_tokenizer() {
    let offset = || format!("{:?}", "a".parse::<proc_macro2::TokenStream>().unwrap());
    let fresh = std::thread::spawn(offset).join().unwrap();
    crate::load("Plain: Chess {}");
    betza::load::Definitions::from_ini("v.ini", "[own:chess]").unwrap().load_only().unwrap();
    assert!(fresh.contains("bytes("), "{fresh}");
    assert_eq!(offset(), fresh);
}
