//! A FEN pattern. Whatever matches it must also match it under a transform that widens it.

#![no_main]

use betza::Pattern;
use betza::Transform::{Flip, FlipColor, FlipHorizontal, FlipVertical, Rotate90};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((variant, text)) = betza_fuzz::variant_and_text(data) else { return };
    let pattern = match Pattern::parse(variant.description(), text) {
        Ok(pattern) => pattern,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let start = variant.start_position();
    for transform in [FlipHorizontal, FlipVertical, Rotate90, Flip, FlipColor] {
        if let Ok(wider) = pattern.transformed(transform) {
            assert!(wider.matches_any(&start) || !pattern.matches_any(&start));
        }
    }
});
