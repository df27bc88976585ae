//! A program that is spoken to in lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

use crate::interruption;

/// How long a program may take to start, or to get ready for a game.
pub(super) const READY: Duration = Duration::from_secs(30);
/// A longer line is read as several.
const MAX_LINE_BYTES: u64 = 1 << 20;
const WAITING_LINES: usize = 1024;
/// How often a wait looks for an interruption.
const POLL: Duration = Duration::from_millis(200);

/// It is ended when dropped, and on Unix so is all that it has started.
pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &[String]) -> Result<Process, String> {
        let (program, arguments) = command.split_first().ok_or("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.spawn().map_err(|error| format!("it cannot be started: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
        thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender
                    .send(String::from_utf8_lossy(&line).trim().replace(char::is_control, " "))
                    .is_ok()
            {
                line.clear();
            }
        });
        Ok(Process { child, input, lines })
    }

    pub fn send(&mut self, line: &str) -> Result<(), String> {
        self.input
            .write_all(format!("{line}\n").as_bytes())
            .map_err(|_| "its process has ended".into())
    }

    /// What `take` makes of the first line that it makes anything of.
    pub fn wait_for<T>(
        &mut self,
        (what, patience): (&str, Duration),
        mut take: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, String> {
        let started = Instant::now();
        loop {
            let Some(left) = patience.checked_sub(started.elapsed()) else {
                return Err(format!("it has not sent {what} in {} seconds", patience.as_secs()));
            };
            match self.lines.recv_timeout(left.min(POLL)).map(|line| take(&line)) {
                Ok(Some(found)) => return Ok(found),
                _ if started.elapsed() >= POLL && interruption::has_come() => {
                    return Err("interrupted".into());
                }
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("its process ended before {what}"));
                }
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.send("quit");
        let _ = self.wait_for(("", POLL), |_| None::<()>);
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = (self.child.kill(), self.child.wait());
    }
}
