//! Texts that give no variant, and what they are told.

use betza::load::{Definitions, LoadError};
use betza_compiler::Source;
use betza_variants::SOURCES;

use crate::definitions;

fn refusal(text: &str) -> LoadError {
    Definitions::from_declarations("test.rs", text, SOURCES)
        .and_then(|it| it.load_only())
        .unwrap_err()
}

#[test]
fn a_faulty_text_gets_the_report_of_check() {
    let text = "variant! {\n  Mine: Chess {\n    royal X;\n    piece Q Queen sfN;\n  }\n}";
    let report = Source::check("test.rs", text, SOURCES).to_string();
    assert!(report.contains("test.rs:3:11") && report.contains("test.rs:4:19"), "{report}");
    assert_eq!(refusal(text), LoadError::Faulty(report.trim_end().into()));
}

#[test]
fn a_missing_name_is_told_the_names_that_there_are() {
    assert_eq!(refusal("fn main() {}").to_string(), "test.rs has no `variant! { … }`");
    let two = definitions("Hill: Chess {} Dale: Chess {}");
    let message = |result: Result<_, LoadError>| result.map(drop).unwrap_err().to_string();
    assert!(message(two.load_only()).ends_with("name one of them: `hill`, `dale`"));
    assert!(message(two.load("hull")).ends_with("did you mean `hill`?"));
    assert!(message(two.load("mountain")).ends_with("it has `hill`, `dale`"));
}

#[test]
fn two_variants_of_one_name_are_refused() {
    let text = r#"variant! { A: Chess { name "x"; } B: Shogi { name "x"; } }"#;
    assert!(refusal(text).to_string().starts_with("test.rs has two variants called `x`"));
}

#[test]
fn a_text_that_is_too_much_work_is_refused() {
    let variant = |statements: &str| {
        let start = format!("k15/{}14QK b", "16/".repeat(14));
        let board = format!(r#"board 16x16; start "{start}"; piece K King K;"#);
        format!("variant! {{ Wild {{ {board} piece Q Wild Q-aQ-aQ-aQ; {statements} }} }}")
    };
    assert!(Definitions::from_declarations("", &variant(""), &[]).unwrap().load_only().is_ok());
    let text = variant(&"pieces also move K-aK-aK-aK;".repeat(900));
    assert!(matches!(refusal(&text), LoadError::TooMuchWork { .. }));
}

#[test]
fn deep_nesting_is_refused_without_a_crash() {
    let (open, close) = ("(".repeat(200_000), ")".repeat(200_000));
    assert!(matches!(
        refusal(&format!("variant! {{ A {{ {open}{close} }} }}")),
        LoadError::Faulty(_)
    ));
}
