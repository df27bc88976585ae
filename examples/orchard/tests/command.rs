//! The example's command knows its own variant and no other.

use std::process::Command;

fn stdout(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_orchard")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_lists_only_its_own_variant() {
    assert_eq!(stdout(&["list"]), "orchard\n");
}

/// The count is Fairy-Stockfish's.
#[test]
fn it_counts_its_own_variant() {
    assert_eq!(stdout(&["perft", "orchard", "4"]), "362987\n");
}
