//! The rules of a shuffle. Each position that they give must be a FEN with a number of its own.

#![no_main]

use betza::{Fen, Shuffle};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((variant, text)) = betza_fuzz::variant_and_text(data) else { return };
    let description = variant.description();
    let shuffle = match Shuffle::from_game_code(description, text) {
        Ok(shuffle) => shuffle,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let drawn = Fen::parse(description, &shuffle.seeded(data.len() as u64)).unwrap();
    if let Some(count) = shuffle.count() {
        let index = shuffle.index_of(&drawn).unwrap();
        assert!(index < count);
        assert_eq!(shuffle.nth(index), Some(shuffle.seeded(data.len() as u64)));
    }
});
