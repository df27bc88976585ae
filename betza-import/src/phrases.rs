//! Parts of messages about a user's words.

/// A user's text for a message: between backticks, cut short, and without control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{}{ellipsis}`", shown.collect::<String>())
}

/// `; did you mean …?` with the candidates that `word` is most like, or nothing if none is close.
pub fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.chars().take(64).collect::<String>().to_lowercase();
    let tolerance = (word.len() / 3).clamp(1, 3);
    let rated = candidates.into_iter().filter_map(|candidate| {
        let lower = candidate.to_lowercase();
        let is_part = word.len() > 2 && lower.contains(&word);
        let distance = match word.len().abs_diff(lower.len()) {
            surplus if surplus > tolerance => surplus,
            _ => strsim::osa_distance(&word, &lower),
        };
        (distance <= tolerance || is_part).then_some((distance, candidate))
    });
    let mut close: Vec<(usize, &str)> = rated.collect();
    close.sort_unstable();
    close.dedup();
    let names: Vec<String> = close.iter().take(3).map(|(_, name)| quoted(name)).collect();
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", names.join(" or ")) }
}
