//! The `betza` command, from end to end.

mod declarations;
mod explain;
mod files;
mod find;
mod import;
#[cfg(feature = "catalogue")]
mod inputs;
mod matches;
mod perft;
mod playtests;
mod positions;
mod saving;
mod shuffle;
mod training;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// What a run of the command gave.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_betza"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn spawn(arguments: &[&str]) -> Child {
    command(arguments).spawn().unwrap()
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
fn the_built_in_variants_of_fairy_stockfish_are_known() {
    let list = printed(&["list"]);
    // The other two are aliases.
    let names =
        betza_import::built_in_names().filter(|it| !["normal", "fischerandom"].contains(it));
    assert_eq!(
        names.filter(|&name| list.lines().all(|own| own != name)).collect::<Vec<_>>(),
        [""; 0]
    );
    assert_eq!(printed(&["moves", "Flipello"]), "P@c5\nP@d6\nP@e3\nP@f4\n");
    assert_eq!(printed(&["perft", "janggimodern", "1"]), "32\n");
    assert_refused(&["fen", "flipelo"], "did you mean `flipello`");
    let games = b"1. e4 * [Variant \"Joust\"] 1. Nb3,d4 *";
    let pattern = "......../".repeat(4) + "...*..../" + &"......../".repeat(2) + "........";
    assert_eq!(run_with_input(&["find", "--count", "--fen", &pattern], games).out, "1\n");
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

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let wrong = "4k3/8/8/8/8/8/8/4K2R w K - ;D1 16\n";
    let (empty, kings) = ("8/8/8/8/8/8/8/8", "......../".repeat(7) + "....K...");
    let runs: [(&[&str], String, i32); 7] = [
        (&["perft", "chess", "--suite", "-"], wrong.into(), 1),
        (&["perft", "chess", "--suite", "-", "--json"], wrong.repeat(500), 1),
        (&["perft", "chess", "--suite", "-"], format!("junk\n{}", wrong.replace("16", "15")), 2),
        (&["find", "--count", "--fen", empty], "1. e4 *".into(), 1),
        (&["find", "--fen", &kings, "missing.pgn", "-"], "1. e4 *".into(), 2),
        (&["find", "--fen", &kings], "1. e4 *".into(), 0),
        (&["import", "-"], "[a:gardner]\n[b:goose]".into(), 2),
    ];
    for (arguments, input, status) in runs {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(arguments).stdout(writer).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(status), "{arguments:?}");
    }
}
