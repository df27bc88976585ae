//! Reads what a player types.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use betza_runtime::{AnyMove, AnyPosition, MoveTextError};

use crate::input::decoded;
use crate::position::without_move_number;

/// The longest line that is read as one.
const MAX_LINE_BYTES: u64 = 4096;

/// The next line, trimmed; `None` once there is none.
pub(super) fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let (mut bytes, mut line) = (Vec::new(), Vec::new());
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    decoded(&bytes[..]).read_to_end(&mut line)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().into()))
}

/// The move that a person means, who may type its number too, or not mind the case of its letters.
pub(super) fn read_move(position: &AnyPosition, text: &str) -> Result<AnyMove, MoveTextError> {
    let text = without_move_number(text);
    position.parse_san(text).or_else(|error| {
        let lower = text.trim().to_ascii_lowercase();
        let mut capitalised = lower.clone();
        capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        position.parse_san(&lower).or_else(|_| position.parse_san(&capitalised)).or(Err(error))
    })
}

/// The file that a person means, who may put its name in quotes or begin it with `~`, as in a shell.
pub(super) fn read_path(text: &str) -> PathBuf {
    let in_apostrophes = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    let path = PathBuf::from(in_apostrophes.unwrap_or(text).trim_matches(['"', '“', '”']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
