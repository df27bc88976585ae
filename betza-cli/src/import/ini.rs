//! Splits a configuration into sections of options.

use crate::input::quoted;

/// `[name:parent]` and the lines below it.
#[derive(Debug, Default)]
pub(super) struct Section<'a> {
    pub name: &'a str,
    pub parent: Option<&'a str>,
    pub line: usize,
    pub entries: Vec<Entry<'a>>,
    /// Options without a value, which Fairy-Stockfish skips.
    pub blanks: Vec<Entry<'a>>,
    /// The first line that is neither an option nor a comment, and what is wrong with it.
    pub fault: Option<(usize, String)>,
}

/// `key = value`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub line: usize,
}

/// The sections of `text`, and the first option that stands above them all.
pub(super) fn parse(text: &str) -> (Vec<Section<'_>>, Option<Entry<'_>>) {
    let mut sections = vec![Section::default()];
    for (content, line) in text.lines().map(without_comment).zip(1..) {
        if let Some(header) = content.strip_prefix('[') {
            sections.push(section(header, line));
        } else if let Some(section) = sections.last_mut().filter(|_| !content.is_empty()) {
            match content.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
                Some((key, "")) => section.blanks.push(Entry { key, value: "", line }),
                Some((key, value)) => section.entries.push(Entry { key, value, line }),
                None => {
                    let cause = format!("expected `option = value`, found {}", quoted(content));
                    section.fault.get_or_insert((line, cause));
                }
            }
        }
    }
    let stray = sections.remove(0).entries.first().copied();
    (sections, stray)
}

fn section(header: &str, line: usize) -> Section<'_> {
    let (inside, rest) = header.split_once(']').unwrap_or((header, "]"));
    let (name, parent) = inside.split_once(':').unwrap_or((inside, ""));
    let (name, parent) = (name.trim(), Some(parent.trim()).filter(|parent| !parent.is_empty()));
    let is_sound = rest.is_empty() && !name.is_empty();
    let fault = (!is_sound).then(|| (line, "a section begins `[name]` or `[name:parent]`".into()));
    Section { name, parent, line, fault, ..Section::default() }
}

/// No option that bears on the rules has `#` or `;` in its value.
fn without_comment(line: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    line.split(['#', ';']).next().unwrap_or(line).trim_matches(is_blank)
}
