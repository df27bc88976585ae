//! Reads commands on a thread of their own, so that they are heard during a search.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use super::Event;

/// The longest command.
pub(super) const MAX_LINE_BYTES: usize = 256 << 10;

/// A line of input.
pub(super) struct Line {
    /// Only the start of it, if it is longer than [`MAX_LINE_BYTES`].
    pub text: String,
    pub is_overlong: bool,
}

/// Sends the lines of `input` to `events`, and then the end. After each line it waits for a permit
/// through the returned sender, so that a flood of input does not pile up in memory.
pub(super) fn listen(
    input: Box<dyn Read + Send>,
    events: Sender<Event>,
) -> io::Result<SyncSender<()>> {
    let (permit, permits) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        while let Ok(Some(event)) = read_line(&mut input) {
            if events.send(event).is_err() || permits.recv().is_err() {
                return;
            }
        }
        // Nobody listens if the session has ended already.
        let _ = events.send(Event::EndOfInput);
    })?;
    Ok(permit)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Event>> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    let is_overlong = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if is_overlong {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    let text = line.trim_start_matches('\u{feff}').trim();
    let text = if is_overlong { excerpt(text) } else { text.into() };
    Ok((!line.is_empty()).then_some(Event::Line(Line { text, is_overlong })))
}

/// The first word of `line`, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Input for a reply: cut short, and without control characters.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(80).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
