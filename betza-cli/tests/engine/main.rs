//! `betza engine` and `betza play`, as a GUI and a user see them.

#![cfg(feature = "catalogue")]

mod catalogue;
mod dialects;
mod fog;
mod play;
mod search;
mod turns;
mod uci;
mod xboard;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A running `betza`.
struct Process {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Process {
    fn start(arguments: &[&str]) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_betza"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Process { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends `lines`, and returns the replies up to the first that starts with `last`.
    fn ask(&mut self, lines: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        self.send(lines);
        let mut replies = Vec::new();
        for line in (&mut self.replies).lines() {
            replies.push(line.unwrap());
            if replies[replies.len() - 1].starts_with(last) {
                return replies;
            }
        }
        panic!("the process ended without `{last}`, after {replies:?}");
    }

    /// The word that follows `last` in the reply that starts with it.
    fn answer(&mut self, lines: impl AsRef<[u8]>, last: &str) -> String {
        let reply = self.ask(lines, last).pop().unwrap();
        reply[last.len()..].split_whitespace().next().unwrap().into()
    }

    /// Ends the input, and returns all that is still written before a successful exit.
    fn finish(mut self) -> String {
        drop(self.child.stdin.take());
        let rest = std::io::read_to_string(&mut self.replies).unwrap();
        assert!(self.child.wait().unwrap().success(), "{rest}");
        rest
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
