//! Reads the small text files that users name: suites, declarations and configurations.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

const MAX_MEBIBYTES: u64 = 64;

/// The text of the file at `path`, or of standard input for `-`, with every line ending as `\n`. It
/// is UTF-8 unless a byte order mark says UTF-16; bytes that are neither become U+FFFD.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    let refuse =
        |cause: String| Failure::BadInput(format!("cannot read {}: {cause}", path.display()));
    let bytes = read_bytes(path).map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(refuse(format!("it is larger than the limit of {MAX_MEBIBYTES} MiB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A user's text for a message: between backticks, cut short, and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{}{ellipsis}`", shown.collect::<String>())
}

/// `; did you mean …?` with the candidates that `word` is most like, or nothing if none is close.
pub(crate) fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.chars().take(64).collect::<String>().to_lowercase();
    let tolerance = (word.len() / 3).clamp(1, 3);
    let rated = candidates.into_iter().filter_map(|candidate| {
        let lower = candidate.to_lowercase();
        let distance = strsim::osa_distance(&word, &lower);
        let is_part = word.len() > 2 && lower.contains(&word);
        (distance <= tolerance || is_part).then_some((distance, candidate))
    });
    let mut close: Vec<(usize, &str)> = rated.collect();
    close.sort_unstable();
    close.dedup();
    let names: Vec<String> = close.iter().take(3).map(|(_, name)| quoted(name)).collect();
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", names.join(" or ")) }
}
