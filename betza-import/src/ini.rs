//! Splits a configuration into sections of options.

use crate::error::Warning;
use crate::limits::{MAX_LINE_BYTES, MAX_OPTIONS, MAX_SECTIONS};
use betza_compiler::phrases::quoted;

/// `[name:parent]` and the lines below it.
#[derive(Debug, Default)]
pub(crate) struct Section<'a> {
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
pub(crate) struct Entry<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub line: usize,
    /// Whether Fairy-Stockfish would take some of its spacing, or its comment, for part of it.
    pub is_untidy: bool,
}

impl<'a> Section<'a> {
    /// What there is to say about its own lines.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let blank = "has no value, and is ignored; `-` stands for none";
        let untidy = "is read without the spacing or comment of its line, which Fairy-Stockfish \
                      takes for part of it";
        let untidy = self.entries.iter().filter(|it| it.is_untidy).map(move |it| (it, untidy));
        self.blanks.iter().map(move |it| (it, blank)).chain(untidy).map(|(entry, remark)| Warning {
            line: entry.line,
            message: format!("{} {remark}", quoted(entry.key)),
        })
    }

    /// Adds a line, which is `content` once the comment and the space around it are gone.
    fn add(&mut self, whole: &str, content: &'a str, line: usize) -> Result<(), String> {
        if content.len() > MAX_LINE_BYTES {
            return Err(format!("a line may have {MAX_LINE_BYTES} bytes"));
        } else if self.entries.len() + self.blanks.len() == MAX_OPTIONS {
            return Err(format!("a section may have {MAX_OPTIONS} options"));
        }
        let Some((spaced_key, value)) = content.split_once('=') else {
            return Err(format!("expected `option = value`, found {}", quoted(content)));
        };
        let (key, value) = (spaced_key.trim(), value.trim());
        let is_untidy = spaced_key.trim_end_matches(' ') != key
            || whole.strip_prefix(content).is_none_or(|tail| match value {
                "true" | "win" | "loss" | "draw" => !tail.is_empty(),
                _ => !tail.trim().is_empty(),
            });
        let list = if value.is_empty() { &mut self.blanks } else { &mut self.entries };
        list.push(Entry { key, value, line, is_untidy });
        Ok(())
    }
}

/// The sections of `text`, up to one more than a file may have, and the first option that stands
/// above them all.
pub(crate) fn parse(text: &str) -> (Vec<Section<'_>>, Option<Entry<'_>>) {
    let mut sections = vec![Section::default()];
    for (whole, line) in text.lines().zip(1..) {
        let content = without_comment(whole);
        if let Some(header) = content.strip_prefix('[') {
            if sections.len() > MAX_SECTIONS + 1 {
                break;
            }
            sections.push(section(header, line));
        } else if let Some(section) = sections.last_mut().filter(|_| !content.is_empty())
            && section.fault.is_none()
            && (section.line > 0 || content.contains('='))
        {
            section.fault = section.add(whole, content, line).err().map(|cause| (line, cause));
        }
    }
    let stray = sections.remove(0).entries.first().copied();
    (sections, stray)
}

fn section(header: &str, line: usize) -> Section<'_> {
    let (inside, rest) = header.split_once(']').unwrap_or((header, "]"));
    let (name, parent) = inside.split_once(':').unwrap_or((inside, ""));
    let (name, parent) = (name.trim(), Some(parent.trim()).filter(|parent| !parent.is_empty()));
    let is_sound = rest.is_empty() && !name.is_empty() && header.len() < MAX_LINE_BYTES;
    let fault = (!is_sound).then(|| (line, "a section begins `[name]` or `[name:parent]`".into()));
    Section { name, parent, line, fault, ..Section::default() }
}

/// No option that bears on the rules has `#` or `;` in its value.
fn without_comment(line: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
    line.split(['#', ';']).next().unwrap_or(line).trim_matches(is_blank)
}
