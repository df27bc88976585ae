//! Another program that answers lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{self, ChildStdout, Command, Stdio};

/// A running program.
pub struct Child {
    process: process::Child,
    output: BufReader<ChildStdout>,
}

impl Child {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> Child {
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Child { output: BufReader::new(process.stdout.take().expect("a piped output")), process }
    }

    /// Sends `commands`, and returns the rest of the first line that begins with `answer`.
    pub fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.process.stdin.as_ref().expect("a piped input"), "{commands}")
            .expect("a running program");
        let mut lines = (&mut self.output).lines().map_while(Result::ok);
        lines.find_map(|line| Some(line.strip_prefix(answer)?.to_owned())).expect("an answer")
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // It quits at the end of its input, which waiting closes.
        let _ = self.process.wait();
    }
}
