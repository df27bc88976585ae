//! Every diagnostic, as rustc shows it and as `betza check` does.

use std::fmt::Write;
use std::fs;

use betza_compiler::Source;

use crate::error_of;

#[test]
fn rustc_shows_each_diagnostic_at_its_tokens() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/errors/*.rs");
    // Other macros write these declarations, so `betza check` does not see them.
    cases.compile_fail("tests/errors/generated/*.rs");
}

#[test]
fn checking_a_file_finds_what_rustc_does() {
    for entry in fs::read_dir("tests/errors").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let ours = Source::check(path.to_str().unwrap(), &text, betza_variants::SOURCES);
            let theirs = fs::read_to_string(path.with_extension("stderr")).unwrap();
            assert_eq!(lines_at_fault(&ours.to_string()), lines_at_fault(&theirs), "{path:?}");
        }
    }
}

/// The line number under each headline.
fn lines_at_fault(reports: &str) -> Vec<usize> {
    let reports = reports.split("\n\n").filter_map(|report| report.split_once("--> "));
    let mut lines: Vec<usize> =
        reports.map(|(_, place)| place.split(':').nth(1).unwrap().parse().unwrap()).collect();
    lines.sort_unstable();
    lines
}

#[test]
fn a_report_has_its_file_line_and_caret() {
    let text = "\u{feff}variant! {\r\n\tÉté: Chess { stalemate looses; }\r\n}\r\n";
    let expected = "\
error: expected `wins`, `loses`, `draws`, `counts` or `goes`, found `looses`
 --> summer.rs:2:25
  |
2 |  Été: Chess { stalemate looses; }
  |                         ^^^^^^
  = help: did you mean `loses`?

";
    assert_eq!(Source::check("summer.rs", text, betza_variants::SOURCES).to_string(), expected);
}

#[test]
fn a_file_may_lack_a_base_or_be_no_rust() {
    assert!(error_of("Mine: Chesss {}").contains("did you mean `Chess`?"));
    assert!(error_of("Mine: other::Thing {}").contains("can only be checked by building"));
    assert!(error_of("Mine { piece H Horse (W-F; }").contains("not valid Rust text"));
}

#[test]
fn each_limit_is_named() {
    let ids = ('A'..='Z').flat_map(|it| ["", "'", "!"].map(|mark| format!("{it}{mark}")));
    let ids: Vec<String> = ids.flat_map(|id| [format!("\"+{id}\""), format!("\"{id}\"")]).collect();
    let pieces =
        |count| ids[..count].iter().map(|id| format!("piece {id} Stone;")).collect::<String>();
    let variant = |body: String| format!("Test {{ board 1x1; start \"1\"; {body} }}");
    assert_eq!(crate::rules(&variant(pieces(120))).movements.len(), 120);
    assert!(error_of(&variant(pieces(121))).contains("at most 120 kinds"));

    let gating = format!("{} gate {} anywhere;", pieces(16), ids[..16].join(" "));
    assert!(error_of(&variant(gating)).contains("at most 15 kinds"));
    assert!(error_of(&variant("alias \"a\";".repeat(1000))).contains("at most 1000 statements"));
    assert!(error_of(&variant("(".repeat(200) + &")".repeat(200))).contains("at most 128 deep"));

    let mut chain = "V0: Chess {}".to_owned();
    (1..40).for_each(|index| write!(chain, "V{index}: V{} {{}}", index - 1).unwrap());
    assert!(error_of(&chain).contains("more than 32 bases"));
}

#[test]
fn an_unsupported_rule_is_called_so_and_a_reworded_one_gets_its_example() {
    let help = |statement: &str| crate::error_of(&format!("T: Chess {{ {statement}; }}"));
    for statement in ["players roll dice", "Q lends its moves", "pieces teleport"] {
        let help = help(statement);
        assert!(help.contains("not supported") && !help.contains("write it like"), "{help}");
    }
    for (statement, example) in [
        ("fog of war", "sides see only where"),
        ("captured pieces are reborn", "are reborn when captured;"),
        ("Q freezes its neighbours", "paralyses enemies next to it;"),
        ("Q paralyzes adjacent enemies", "next to it"),
        ("players move twice", "turns have 2 moves;"),
        ("5 in a row wins", "4 pieces in a row win;"),
        ("K R castle", "castle K e1"),
    ] {
        assert!(help(statement).contains(example), "{}", help(statement));
    }
}
