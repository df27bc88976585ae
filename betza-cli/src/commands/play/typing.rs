//! Reads what a player types.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use betza_runtime::{AnyMove, AnyPosition, MoveTextError, Notation};

use betza_kit::files::decoded;

/// The longest line that is read as one.
const MAX_LINE_BYTES: u64 = 4096;

/// The next line, trimmed; `None` once there is none.
pub(super) fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let (mut bytes, mut line) = (Vec::new(), Vec::new());
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    decoded(&bytes[..], None).read_to_end(&mut line)?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().into()))
}

/// The move that a person means, who may type its number too, use any notation of the variant's players,
/// or not mind the case of its letters. `shown` is the notation that they see.
pub(super) fn read_move(
    position: &AnyPosition,
    text: &str,
    shown: Notation,
) -> Result<AnyMove, MoveTextError> {
    let text = without_move_number(text).trim();
    position.read_move(text, shown).or_else(|error| {
        let lower = text.to_ascii_lowercase();
        let mut capitalised = lower.clone();
        capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        // A slip of one rank must not be taken for a move whose ranks count from 0.
        let declared =
            position.description().notations().iter().copied().filter(|&it| it != Notation::Iccs);
        let notations = [shown, Notation::San].into_iter().chain(declared);
        let mut readings =
            notations.flat_map(|it| [text, &lower, &capitalised].map(|text| (text, it)));
        readings.find_map(|(text, notation)| position.read_move(text, notation).ok()).ok_or(error)
    })
}

fn without_move_number(word: &str) -> &str {
    match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.starts_with('.') => rest.trim_start_matches('.'),
        _ => word,
    }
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
