//! `betza explain`, and the diagrams that it made for `docs/notation.md`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

/// Runs a command line as the manual shows it. None of its arguments has a space.
fn run(line: &str) -> Output {
    let arguments = line.split(' ').skip(1).map(|word| word.trim_matches('\''));
    Command::new(env!("CARGO_BIN_EXE_betza")).args(arguments).output().unwrap()
}

fn printed_by(line: &str) -> String {
    let output = run(line);
    assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")
}

fn assert_current(name: &str, current: &str) {
    if env::var_os("BETZA_BLESS").is_some() {
        fs::write(docs().join(name), current).unwrap();
    }
    let written = fs::read_to_string(docs().join(name)).unwrap();
    assert!(written.lines().eq(current.lines()), "docs/{name} is stale: rerun with BETZA_BLESS=1");
}

#[test]
fn the_reference_shows_what_the_command_prints() {
    let page = fs::read_to_string(docs().join("notation.md")).unwrap();
    let (mut current, mut in_output) = (String::new(), false);
    for line in page.lines() {
        in_output &= line != "```";
        if !in_output {
            current += &format!("{line}\n");
        }
        if let Some(command) = line.strip_prefix("$ ") {
            current += &printed_by(command);
            in_output = true;
        }
        // A picture's description is the command that draws it.
        if let Some((command, file)) = line.strip_prefix("![").and_then(|it| it.split_once("](")) {
            assert_current(file.trim_end_matches(')'), &printed_by(command));
        }
    }
    assert_current("notation.md", &current);
}

#[test]
fn faults_go_to_standard_error() {
    let cases = [
        ("betza explain sfNRR", 2, "  sfNRR\n     ^^\nhelp: write `R`"),
        ("betza explain FyafsF", 2, "put `--xbetza` before it"),
        ("betza explain W --board X/2", 2, "cannot read the board: rank 2"),
        ("betza explain fK", 0, "warning: `fK` is `fW` here"),
    ];
    for (line, status, words) in cases {
        let output = run(line);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains(words), "{line}: {errors}");
        assert_eq!((output.status.code(), output.stdout.is_empty()), (Some(status), status == 2));
    }
}
