//! Where the smallest parts of PGN end, which splitting and tokenising must agree on.
//!
//! Each function looks at the start of `text` and returns a length.

use memchr::{memchr_iter, memchr2, memchr3};

/// White space outside ASCII: a byte order mark, and a no-break space in UTF-8 and in Latin-1.
const WIDE_SPACES: [&[u8]; 3] = ["\u{feff}".as_bytes(), "\u{a0}".as_bytes(), b"\xa0"];

const RESULTS: [(&[u8], &str); 7] = [
    (b"1-0", "1-0"),
    (b"0-1", "0-1"),
    (b"*", "*"),
    (b"1/2-1/2", "1/2-1/2"),
    ("½-½".as_bytes(), "1/2-1/2"),
    (b"\xbd-\xbd", "1/2-1/2"),
    (b"1/2", "1/2-1/2"),
];

/// A set of bytes, as a table.
pub(super) struct ByteSet([bool; 256]);

impl ByteSet {
    pub const fn range(first: u8, last: u8) -> ByteSet {
        let (mut table, mut byte) = ([false; 256], first as usize);
        while byte <= last as usize {
            table[byte] = true;
            byte += 1;
        }
        ByteSet(table)
    }

    pub const fn with(self, bytes: &[u8]) -> ByteSet {
        self.marked(bytes, true)
    }

    pub const fn without(self, bytes: &[u8]) -> ByteSet {
        self.marked(bytes, false)
    }

    const fn marked(mut self, mut bytes: &[u8], is_member: bool) -> ByteSet {
        while let [byte, rest @ ..] = bytes {
            self.0[*byte as usize] = is_member;
            bytes = rest;
        }
        self
    }

    /// A run of members.
    #[inline(always)]
    pub fn run(&self, text: &[u8]) -> usize {
        text.iter().position(|&byte| !self.0[usize::from(byte)]).unwrap_or(text.len())
    }
}

static NAME_BYTES: ByteSet =
    ByteSet::range(b'a', b'z').with(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");

/// One character of white space outside ASCII.
pub(super) fn wide_space(text: &[u8]) -> Option<usize> {
    WIDE_SPACES.iter().find(|space| text.starts_with(space)).map(|space| space.len())
}

/// A run of white space. Control characters count as that.
#[inline]
pub(super) fn space(text: &[u8]) -> usize {
    let mut length = 0;
    while let Some(&byte) = text.get(length) {
        length += match byte {
            ..=b' ' => 1,
            0x80.. => match wide_space(&text[length..]) {
                Some(width) => width,
                None => break,
            },
            _ => break,
        };
    }
    length
}

/// The rest of the line, without its end.
pub(super) fn line(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

pub(super) fn count_lines(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}

/// A game's result, and its usual spelling.
pub(super) fn result(text: &[u8]) -> Option<(usize, &'static str)> {
    let (spelling, usual) = RESULTS.iter().find(|(spelling, _)| text.starts_with(spelling))?;
    let goes_on = text.get(spelling.len()).is_some_and(u8::is_ascii_alphanumeric);
    (!goes_on).then_some((spelling.len(), usual))
}

/// The name of the tag that `text` starts with, and the text after the name.
#[inline]
pub(super) fn tag_name(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let inside = text.strip_prefix(b"[")?;
    let inside = &inside[space(inside)..];
    let length = NAME_BYTES.run(inside);
    (length > 0).then(|| inside.split_at(length))
}

/// A tag with its brackets, or as `Err` the text in which none closes.
///
/// Real values have bare quotes, backslashes and brackets, so the tag ends at the first `"]` whose
/// quote is neither the opening one nor escaped. If the line or another tag comes before that, it
/// ends as early as it can, since whatever it takes in is never looked at again.
#[inline]
pub(super) fn tag(text: &[u8]) -> Result<usize, usize> {
    let stop = memchr3(b']', b'[', b'\n', &text[1..]).map_or(text.len(), |at| at + 2);
    match text[..stop] {
        [.., last, b'"', b']'] if !matches!(last, b' ' | b'\\') => Ok(stop),
        _ => unusual_tag(text),
    }
}

fn unusual_tag(text: &[u8]) -> Result<usize, usize> {
    let is_quoted = starts_quoted_tag(text);
    let (mut first_bracket, mut after_quote) = (None, None);
    for (at, &byte) in text.iter().enumerate().skip(1) {
        if matches!(byte, b'\n' | b'\r') || byte == b'[' && starts_quoted_tag(&text[at..]) {
            return after_quote.or(first_bracket).ok_or(at);
        } else if byte == b']' {
            let value = text[..at].trim_ascii_end().strip_suffix(b"\"");
            if !is_quoted || value.is_some_and(is_closed_by_quote) {
                return Ok(at + 1);
            }
            first_bracket.get_or_insert(at + 1);
            after_quote = after_quote.or(value.map(|_| at + 1));
        }
    }
    after_quote.or(first_bracket).ok_or(text.len())
}

/// Whether a quote after `head`, the start of a tag, closes its value.
fn is_closed_by_quote(head: &[u8]) -> bool {
    let backslashes = head.iter().rev().take_while(|&&byte| byte == b'\\').count();
    backslashes % 2 == 0 && head.contains(&b'"')
}

/// Whether `text`, which has its brackets, is a tag. Without quotes it needs a name of letters, which
/// moves between brackets lack.
pub(super) fn is_tag(text: &[u8]) -> bool {
    starts_quoted_tag(text)
        || tag_name(text).is_some_and(|(name, _)| name.iter().all(u8::is_ascii_alphabetic))
}

/// The markup that a forum puts around a game: `[pgn]`, `[PGN height=500]`, `[/pgn]` or `[code]`.
pub(super) fn forum_markup(text: &[u8]) -> Option<usize> {
    const LONGEST: usize = 256;
    let inside = text.strip_prefix(b"[/").or_else(|| text.strip_prefix(b"["))?;
    let name = &inside[..NAME_BYTES.run(inside)];
    let is_markup = name.eq_ignore_ascii_case(b"pgn") || name.eq_ignore_ascii_case(b"code");
    if !is_markup || starts_quoted_tag(text) {
        return None;
    }
    let bracket = memchr3(b']', b'\n', b'\r', &text[..text.len().min(LONGEST)])?;
    (text[bracket] == b']').then_some(bracket + 1)
}

/// Whether what follows `before` is in the first column.
pub(super) fn starts_line(before: &[u8]) -> bool {
    matches!(before, [] | [.., b'\n' | b'\r'] | [.., 0xef, 0xbb, 0xbf])
}

/// A comment with its braces. If none closes it, `Err` has the length up to the next game or the end.
///
/// A comment may quote tags, so it counts as unclosed only when the brace after them opens another.
#[inline]
pub(super) fn comment(text: &[u8]) -> Result<usize, usize> {
    let mut from = 1;
    loop {
        let brace = memchr2(b'{', b'}', &text[from..]).map_or(text.len(), |at| from + at);
        if text.get(brace) == Some(&b'}') {
            return Ok(brace + 1);
        }
        match before_tag(&text[from..brace]) {
            Some(at) => return Err(from + at),
            None if brace == text.len() => return Err(brace),
            None => from = brace + 1,
        }
    }
}

/// The text before the first tag that has a quoted value.
pub(super) fn before_tag(text: &[u8]) -> Option<usize> {
    memchr_iter(b'[', text).find(|&at| starts_quoted_tag(&text[at..]))
}

/// Whether `text` starts with a `[`, a name and a quote.
pub(super) fn starts_quoted_tag(text: &[u8]) -> bool {
    tag_name(text).is_some_and(|(_, rest)| rest[space(rest)..].starts_with(b"\""))
}
