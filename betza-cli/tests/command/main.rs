//! The `betza` command, from end to end.

mod declarations;
mod explain;
mod find;
mod import;
mod perft;
mod positions;
mod shuffle;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// What a run of the command gave.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_betza"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

/// The standard output of a run that succeeds.
fn printed(arguments: &[&str]) -> String {
    let run = run(arguments);
    assert_eq!(run.status, 0, "{arguments:?}: {run:?}");
    run.out
}

fn json(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(&printed(arguments)).unwrap()
}

fn assert_refused(arguments: &[&str], message: &str) {
    let run = run(arguments);
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
}

#[test]
fn variants_are_listed() {
    assert!(printed(&["list"]).lines().any(|name| name == "chess960"));
    let list = json(&["list", "--json"]);
    let chess = list.as_array().unwrap().iter().find(|it| it["name"] == "chess").unwrap();
    assert_eq!((&chess["files"], &chess["ranks"]), (&8.into(), &8.into()));
    assert_eq!(chess["pieces"][0], serde_json::json!({ "id": "K", "name": "King" }));
}

#[test]
fn a_name_is_matched_loosely_or_gets_a_suggestion() {
    assert_eq!(printed(&["shuffle", "Fischer Random", "--count"]), "960\n");
    assert_refused(&["fen", "crazyhose"], "did you mean `crazyhouse`");
    assert_refused(&["fen", "backgammon"], "no variant is called `backgammon`");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(&["shuffle", "doublechess960", "--all"]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
