//! Declarations or a `variants.ini`, as a server loads them.

#![no_main]

use betza::AnyVariant;
use betza::load::Definitions;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let bases = [include_str!("../../variants/src/chess.rs")];
    let read = [Definitions::from_declarations("", text, &bases), Definitions::from_ini("", text)];
    for loaded in read.iter().flatten().flat_map(Definitions::load_all).flatten() {
        let fen = loaded.variant.start_position().to_string();
        assert_eq!(loaded.variant.parse_fen(&fen).map(|it| it.to_string()), Ok(fen));
    }
});
