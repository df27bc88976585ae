//! `betza check` and `betza expand`.

use super::{Run, run_with_input};

/// The exit status, standard output and standard error for `source` on standard input.
fn run(subcommand: &str, source: &str) -> (i32, String, String) {
    let Run { status, out, err } = run_with_input(&[subcommand, "-"], source.as_bytes());
    (status, out, err)
}

const SOUND: &str =
    "fn main() { betza::variant! { Mine: betza_variants::Chess { piece N Rider NN; } } }";

#[test]
fn check_names_the_sound_variants() {
    assert_eq!(run("check", SOUND), (0, String::new(), "no errors in Mine\n".to_owned()));
}

#[test]
fn a_warning_is_no_failure() {
    let (status, _, reports) = run("check", &SOUND.replace("NN", "fK"));
    assert!(status == 0 && reports.starts_with("warning: `fK`"), "{reports}");
}

#[test]
fn errors_and_empty_files_are_bad_input() {
    for subcommand in ["check", "expand"] {
        let (status, out, reports) =
            run(subcommand, "variant! {\n Mine: Chess {\n  royal X;\n }\n}");
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(reports.starts_with("error: no piece has the ID `X`\n --> -:3:9\n"), "{reports}");
        assert_eq!(run(subcommand, "fn main() {}").0, 2);
    }
}

#[test]
fn expand_prints_the_type_and_its_code() {
    let (status, code, _) = run("expand", SOUND);
    assert_eq!(status, 0);
    assert!(code.contains("\nstruct Mine;\n") && code.contains("pub const RIDER: betza::Kind"));
    assert!(code.contains("Variant for Mine"));
}

#[test]
fn only_invocations_count_and_they_keep_their_places() {
    let decoys = "// variant! { A {} }\nconst S: &str = r#\"variant! { \" \"#; const C: char = '{';\n\
                  macro_rules! twice { () => { variant! { B {} } } }\n";
    let source = decoys.repeat(100) + "fn é<'a>() { variant! { Mine: Chess { royal X; } } }";
    let (_, _, reports) = run("check", &source);
    assert!(reports.starts_with("error: no piece has the ID `X`\n   --> -:301:45\n"), "{reports}");
    assert_eq!(reports.matches("error").count(), 1, "{reports}");
    for unfinished in ["fn f() {", "}", "\"", "/*"] {
        let (status, _, reports) = run("check", &format!("{unfinished}\n{SOUND}"));
        assert!(status == 2 && reports.contains("not valid Rust text\n --> -:1:"), "{reports}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    for (source, limit) in [
        (" ".repeat((16 << 20) + 1), "limit of 16 MiB"),
        ("\n".repeat(1_000_001), "1000000 lines"),
        (format!("variant! {{ {} }}", " ".repeat(1 << 20)), "may have 1 MiB together"),
        ("variant! { A: Chess {} }".repeat(1001), "at most 1000 variants"),
        (format!("variant! {{ A {{ {} }} }}", "x;".repeat(600)).repeat(3), "checking stops here"),
    ] {
        let (status, _, reports) = run("check", &source);
        assert!(status == 2 && reports.contains(limit), "{limit}");
    }
}
