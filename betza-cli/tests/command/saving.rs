//! How `betza play` keeps its game, and the games that a file already has.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use betza::pgn::{Reader, Token};
use tempfile::TempDir;

use crate::command;

const OLD: &str = "[Event \"precious\"]\n\n1. d4 d5 *";

/// A game between two people, in a folder whose `games.pgn` has `OLD`.
struct Sitting {
    folder: TempDir,
    child: Child,
    screen: BufReader<ChildStdout>,
}

fn play(options: &[&str]) -> Command {
    command(&[&["play", "chess", "--side", "both"], options].concat())
}

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pgn"), OLD).unwrap();
    folder
}

impl Sitting {
    fn new(mut command: Command, folder: TempDir) -> Sitting {
        let mut child = command.current_dir(&folder).env("HOME", folder.path()).spawn().unwrap();
        Sitting { folder, screen: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Types `lines`, and returns what is shown once they have been dealt with.
    fn enter(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}\nfen").unwrap();
        let shown = (&mut self.screen).lines().map(Result::unwrap);
        shown.take_while(|line| !line.contains(" KQkq ")).collect::<Vec<_>>().join("\n")
    }

    fn leave(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The moves of each game in a file.
    fn games(&self, name: &str) -> Vec<String> {
        let (text, mut games) = (self.text(name), Vec::new());
        let mut reader = Reader::new(text.as_bytes());
        while let Some(game) = reader.next_game().unwrap() {
            let moves = game.tokens().filter_map(|token| match token.unwrap() {
                Token::Move(text) => Some(text.to_string()),
                _ => None,
            });
            games.push(moves.collect::<Vec<_>>().join(" "));
        }
        games
    }
}

#[test]
fn the_game_is_added_once_and_is_always_up_to_date() {
    let mut sitting = Sitting::new(play(&["--pgn", "games.pgn"]), folder());
    assert!(sitting.enter("e4\ne5\nNf3").contains("Adding the game to games.pgn"));
    assert_eq!(sitting.games("games.pgn"), ["d4 d5", "e4 e5 Nf3"]);
    sitting.enter("undo\nundo\nsave ./games.pgn\nc5\nc3\nresign");
    assert_eq!(sitting.leave(), Some(0));
    assert_eq!(sitting.games("games.pgn"), ["d4 d5", "e4 c5 c3"]);
    let text = sitting.text("games.pgn");
    assert!(
        text.starts_with(&format!("{OLD}\n\n[Event ")) && text.ends_with("c3 1-0\n\n"),
        "{text}"
    );
}

#[test]
fn saving_again_updates_the_game_unless_that_would_lose_saved_moves() {
    let mut sitting = Sitting::new(play(&[]), folder());
    assert!(sitting.enter("e4\nsave games.pgn").contains("Added the game to games.pgn"));
    assert!(sitting.enter("e5\nsave games.pgn").contains("Updated the game in games.pgn"));
    sitting.enter("undo\nc5\nsave games.pgn\nsave games.pgn");
    assert_eq!(sitting.games("games.pgn"), ["d4 d5", "e4 e5", "e4 c5"]);
}

#[test]
fn what_another_program_writes_meanwhile_stays() {
    let mut sitting = Sitting::new(play(&["--pgn", "games.pgn"]), folder());
    let path = sitting.folder.path().join("games.pgn");
    let mut other = File::options().append(true).open(&path).unwrap();
    sitting.enter("e4");
    other.write_all(b"[Event \"other\"]\n\n1. c4 *").unwrap();
    sitting.enter("e5");
    assert_eq!(sitting.games("games.pgn"), ["d4 d5", "c4", "e4 e5"]);
    fs::write(&path, "1. g3 *\n\n".repeat(99)).unwrap();
    sitting.enter("Nf3");
    assert_eq!(sitting.games("games.pgn"), [vec!["g3"; 99], vec!["e4 e5 Nf3"]].concat());
}

#[test]
fn quotes_are_no_part_of_a_name() {
    let mut sitting = Sitting::new(play(&[]), folder());
    sitting.enter("e4\nsave \"my game.pgn\"\nsave\t'my other.pgn'\nsave Ann's.pgn");
    for name in ["my game.pgn", "my other.pgn", "Ann's.pgn"] {
        assert_eq!(sitting.games(name), ["e4"]);
    }
}

#[test]
fn a_file_that_text_would_spoil_is_left_alone() {
    for bytes in [&b"\x1f\x8b\x08"[..], b"\xff\xfe1\0.\0"] {
        let folder = folder();
        let path = folder.path().join("games.pgn");
        fs::write(&path, bytes).unwrap();
        let mut sitting = Sitting::new(play(&["--pgn", "games.pgn"]), folder);
        assert_eq!((sitting.leave(), &*fs::read(path).unwrap()), (Some(2), bytes));
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use super::*;

    #[test]
    fn links_and_permissions_stay() {
        let folder = folder();
        let [file, link] = ["games.pgn", "link.pgn"].map(|name| folder.path().join(name));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("games.pgn", &link).unwrap();
        let mut sitting = Sitting::new(play(&["--pgn", "link.pgn"]), folder);
        sitting.enter("e4\nsave ~/games.pgn");
        assert_eq!(sitting.games("games.pgn"), ["d4 d5", "e4"]);
        assert!(
            link.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o640
        );
    }

    #[test]
    fn a_signal_does_not_lose_the_game() {
        for signal in [1, 2, 15] {
            for (options, name) in
                [(&["--pgn", "new.pgn"][..], "new.pgn"), (&[], "betza-interrupted.pgn")]
            {
                let mut sitting = Sitting::new(play(options), folder());
                sitting.enter("e4\ne5");
                let (_input, id) = (sitting.child.stdin.take(), sitting.child.id());
                Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).status().unwrap();
                assert_eq!(sitting.child.wait().unwrap().signal(), Some(signal));
                assert_eq!(sitting.games(name), ["e4 e5"]);
                assert_eq!(fs::read_dir(&sitting.folder).unwrap().count(), 2);
            }
        }
    }

    /// A limit of 512 bytes on the size of files stands in for a full disk.
    #[test]
    fn a_failed_write_loses_nothing() {
        let limited = |padding: usize, options: &str| {
            let (folder, mut shell) = (folder(), Command::new("sh"));
            fs::write(folder.path().join("games.pgn"), " ".repeat(padding) + OLD).unwrap();
            let script = format!("ulimit -f 1; exec \"$0\" play chess --side both {options}");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_betza")]).env("POSIXLY_CORRECT", "1");
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            Sitting::new(shell, folder)
        };
        for padding in [400, 600] {
            let mut sitting = limited(padding, "");
            assert!(sitting.enter("e4\nsave games.pgn").contains("Cannot write games.pgn"));
            assert_eq!(sitting.text("games.pgn"), " ".repeat(padding) + OLD);
        }
        let moves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6";
        let mut sitting = limited(320, "--pgn games.pgn");
        sitting.enter(&moves.replace(' ', "\n"));
        assert_eq!(sitting.leave(), Some(2));
        let games = sitting.games("games.pgn");
        assert!(games[0] == "d4 d5" && moves.starts_with(&games[1]), "{games:?}");
        assert_eq!(sitting.games("betza-interrupted.pgn"), [moves]);
    }
}
