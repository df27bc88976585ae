//! A source file with `variant!` declarations, as `betza check` reads it.

#![no_main]

use betza_compiler::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Spans are kept for the life of their thread, so each input gets its own.
    let text = text.to_owned();
    let check = move || {
        let source =
            Source::check("fuzz.rs", &text, &[include_str!("../../variants/src/chess.rs")]);
        let report = source.to_string();
        assert!(!source.has_errors() || report.contains("error"));
    };
    std::thread::Builder::new().stack_size(8 << 20).spawn(check).unwrap().join().unwrap();
});
