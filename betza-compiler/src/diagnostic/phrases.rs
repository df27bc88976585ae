//! Parts of messages about a user's words.

use std::collections::BTreeSet;

/// A user's text for a message: between backticks, cut short, and without control characters.
#[must_use]
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{}{ellipsis}`", shown.collect::<String>())
}

/// The edits between `word` and `candidate` in any case, if they are at most `tolerance`.
fn edits(word: &str, candidate: &str, tolerance: usize) -> Option<usize> {
    let is_plausible = word.len().abs_diff(candidate.len()) <= tolerance;
    let distance = || strsim::osa_distance(&word.to_lowercase(), &candidate.to_lowercase());
    is_plausible.then(distance).filter(|&distance| distance <= tolerance)
}

/// The edits that a word of this length may have been mistyped by.
fn tolerance(word: &str) -> usize {
    (word.len() / 3).min(3)
}

/// The candidate that `word` is most likely a typing error for.
pub(crate) fn near_miss<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let rated =
        candidates.into_iter().filter_map(|it| Some((edits(word, it, tolerance(word))?, it)));
    rated.min_by_key(|it| it.0).map(|it| it.1)
}

/// `; did you mean …?` with the names that `word` is most like or is a part of, or nothing if there is none.
pub fn suggestion<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.chars().take(64).collect::<String>().to_lowercase();
    let rated = names.into_iter().filter_map(|name| {
        let is_part = word.len() > 2 && name.to_lowercase().contains(&word);
        let as_part = is_part.then(|| name.len().abs_diff(word.len()));
        Some((edits(&word, name, tolerance(&word).max(1)).or(as_part)?, name))
    });
    let close: BTreeSet<(usize, &str)> = rated.collect();
    let names: Vec<String> = close.iter().take(3).map(|(_, name)| quoted(name)).collect();
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", names.join(" or ")) }
}
