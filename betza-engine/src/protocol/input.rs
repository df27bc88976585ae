//! Reads commands on a thread of their own, so that they are heard during a search.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use betza_runtime::__private::without_mark;

use super::event::{Event, InputLine};

/// The longest command.
pub(super) const MAX_LINE_BYTES: usize = 256 << 10;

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
    let text = without_mark(&line).trim();
    let text = if is_overlong { excerpt(text) } else { text.into() };
    Ok((!line.is_empty()).then_some(Event::Line(InputLine { text, is_overlong })))
}

/// The first word of `line`, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// What comes before the first `word` of `text`, and what comes after it.
pub(super) fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let mut rest = text;
    while !rest.is_empty() {
        let (first, after) = split_word(rest);
        if first == word {
            return (text[..text.len() - rest.len()].trim(), after);
        }
        rest = after;
    }
    (text, "")
}

/// Input for a reply: cut short, and without control characters.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(80).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
