//! Where the smallest parts of PGN end, which splitting and tokenising must agree on.
//!
//! Each function looks at the start of `text` and returns a length.

use memchr::{memchr_iter, memchr2, memchr2_iter, memchr3};

use crate::text::pasted;

/// How far after its first closing brace a comment with braces inside may end, and how deep they may nest.
const NESTED_LENGTH: usize = 4096;
const NESTED_DEPTH: usize = 4;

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

/// The first character and its length, as UTF-8 if it is that and as Latin-1 otherwise.
pub(super) fn character(text: &[u8]) -> Option<(char, usize)> {
    let chunk = text[..text.len().min(4)].utf8_chunks().next()?;
    Some(chunk.valid().chars().next().map_or((text[0].into(), 1), |it| (it, it.len_utf8())))
}

/// One character that is `wanted`.
pub(super) fn one(text: &[u8], wanted: impl Fn(char) -> bool) -> Option<usize> {
    character(text).filter(|&(letter, _)| wanted(letter)).map(|(_, length)| length)
}

/// One character of white space, or one that takes no room.
pub(super) fn wide_space(text: &[u8]) -> Option<usize> {
    one(text, |letter| letter.is_whitespace() || pasted::is_invisible(letter))
}

/// A quotation mark, straight or typeset.
fn is_quote(letter: char) -> bool {
    "\"“”„″«»\u{93}\u{94}".contains(letter)
}

/// `text` without the quotation mark that it starts with.
pub(super) fn strip_opening_quote(text: &[u8]) -> Option<&[u8]> {
    Some(&text[one(text, is_quote)?..])
}

/// `text` without the quotation mark that it ends with.
pub(super) fn strip_closing_quote(text: &[u8]) -> Option<&[u8]> {
    // The longest character comes first, since its last byte may be one of Windows's quotes.
    let mut starts = (1..=4).rev().filter_map(|length| text.len().checked_sub(length));
    let start =
        starts.find(|&at| character(&text[at..]).is_some_and(|it| at + it.1 == text.len()))?;
    one(&text[start..], is_quote).map(|_| &text[..start])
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

/// The text before the first brace of either sort.
#[inline(always)]
pub(super) fn brace(text: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 0xff;
    // Most comments hold only a clock, and end sooner than a vector search has started.
    let (words, _) = text[..text.len().min(40)].as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let marks = |byte: u8| {
            let zeroed = u64::from_le_bytes(word) ^ (ONES * u64::from(byte));
            zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7)
        };
        if let found @ 1.. = marks(b'{') | marks(b'}') {
            return Some(index * 8 + found.trailing_zeros() as usize / 8);
        }
    }
    memchr2(b'{', b'}', text)
}

pub(super) fn count_lines(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}

/// One side's part of a result, in half points, and the text after it.
fn score(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [b'1', b'/', b'2', rest @ ..] | [0xc2, 0xbd, rest @ ..] | [0xbd, rest @ ..] => {
            Some((1, rest))
        }
        [digit @ b'0'..=b'2', rest @ ..] => Some((2 * (digit - b'0'), rest)),
        _ => None,
    }
}

/// A game's result, and its usual spelling. Draughts has two points for a win.
pub(super) fn result(text: &[u8]) -> Option<(usize, &'static str)> {
    let (usual, rest) = match (text, score(text)) {
        ([b'*', rest @ ..], _) => ("*", rest),
        (_, None) => return None,
        (_, Some((white, rest))) => {
            let dash = one(rest, |letter| "-:".contains(letter) || pasted::is_dash(letter));
            match (white, dash.and_then(|length| score(&rest[length..]))) {
                (2 | 4, Some((0, rest))) => ("1-0", rest),
                (0, Some((2 | 4, rest))) => ("0-1", rest),
                (1, Some((1, rest))) | (2, Some((2, rest))) => ("1/2-1/2", rest),
                (1, None) if text[0] == b'1' => ("1/2-1/2", rest),
                _ => return None,
            }
        }
    };
    (!rest.first().is_some_and(u8::is_ascii_alphanumeric))
        .then_some((text.len() - rest.len(), usual))
}

/// Whether a `*` right after `before` is a result. After a move in numbers it says that the move is forced.
pub(super) fn may_precede_result(before: &[u8]) -> bool {
    let last = before.iter().rev().take(8).find(|byte| !b"+#!?0123456789".contains(byte));
    last.is_some_and(|&byte| byte.is_ascii_alphabetic() && byte != b'x')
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
/// ends as early as it can, since whatever it takes in is never looked at again. Only a tag that cannot end
/// on its line [goes on](goes_on) in the next.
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
        let ends_line = matches!(byte, b'\n' | b'\r')
            && (first_bracket.is_some() || !is_quoted || !goes_on(&text[..at], &text[at..]));
        if ends_line || byte == b'[' && starts_quoted_tag(&text[at..]) {
            return after_quote.or(first_bracket).ok_or(at);
        } else if byte == b']' {
            let value = strip_closing_quote(text[..at].trim_ascii_end());
            if !is_quoted || value.is_some_and(is_closed_by_quote) {
                return Ok(at + 1);
            }
            first_bracket.get_or_insert(at + 1);
            after_quote = after_quote.or(value.map(|_| at + 1));
        }
    }
    after_quote.or(first_bracket).ok_or(text.len())
}

/// Whether a tag that begins with `head` goes on after the line end that `rest` starts with: between its
/// parts, as the standard allows, or in a value that a mail program has wrapped.
fn goes_on(head: &[u8], rest: &[u8]) -> bool {
    const LONGEST: usize = 512;
    let rest = rest[..rest.len().min(LONGEST)].trim_ascii_start();
    let ends_value = || {
        let end = memchr3(b']', b'[', b'\n', rest).filter(|&at| rest[at] == b']');
        end.and_then(|at| strip_closing_quote(rest[..at].trim_ascii_end()))
            .is_some_and(|it| !has_quote(it))
    };
    head.len() < LONGEST && (!has_quote(head) || rest.starts_with(b"]") || ends_value())
}

fn has_quote(text: &[u8]) -> bool {
    text.contains(&b'"') || pasted::decode(text).contains(is_quote)
}

/// Whether a quote after `head`, the start of a tag, closes its value.
fn is_closed_by_quote(head: &[u8]) -> bool {
    let backslashes = head.iter().rev().take_while(|&&byte| byte == b'\\').count();
    backslashes % 2 == 0 && has_quote(head)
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

/// A rule such as `=====` or a code fence, and the lines after it that cannot hold moves, having no numbers.
pub(super) fn ruled_off(text: &[u8]) -> Option<usize> {
    const LONGEST: usize = 256;
    let first = text[..line(&text[..text.len().min(LONGEST)])].trim_ascii_end();
    let is_rule =
        first.len() >= 3 && b"=-_*#~".contains(&first[0]) && first.iter().all(|&it| it == first[0]);
    if !is_rule {
        let is_fence = first.strip_prefix(b"```")?.iter().all(u8::is_ascii_alphabetic);
        return is_fence.then_some(first.len());
    }
    let mut length = first.len();
    loop {
        let rest = &text[length + space(&text[length..])..];
        let next = pasted::decode(&rest[..line(rest)]);
        if rest.is_empty()
            || next.contains(['[', '{'])
            || next.contains(char::is_numeric) && !next.contains("://")
        {
            return Some(length);
        }
        length = text.len() - rest.len() + line(rest);
    }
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
            return Ok(brace + 1 + if from > 1 { nested_rest(text, brace + 1) } else { 0 });
        }
        match before_tag(&text[from..brace]) {
            Some(at) => return Err(from + at),
            None if brace == text.len() => return Err(brace),
            None => from = brace + 1,
        }
    }
}

/// What is left of the comment that `text` starts with, whose first closing brace ends at `end`. By the
/// standard that is nothing. But if it holds opening braces, and as many closing ones follow, those are its own.
pub(super) fn nested_rest(text: &[u8], end: usize) -> usize {
    let mut depth = memchr_iter(b'{', &text[1..end]).count();
    let rest = &text[end..text.len().min(end + NESTED_LENGTH)];
    for at in memchr2_iter(b'{', b'}', rest) {
        if !(1..=NESTED_DEPTH).contains(&depth) {
            break;
        }
        depth = if rest[at] == b'{' { depth + 1 } else { depth - 1 };
        if depth == 0 && before_tag(&rest[..at]).is_none() {
            return at + 1;
        }
    }
    0
}

/// Whether more text after `rest`, which follows a comment with a brace inside, could lengthen that.
pub(super) fn may_nest_further(rest: &[u8]) -> bool {
    rest.len() < NESTED_LENGTH
}

/// The text before the first tag that has a quoted value.
pub(super) fn before_tag(text: &[u8]) -> Option<usize> {
    memchr_iter(b'[', text).find(|&at| starts_quoted_tag(&text[at..]))
}

/// Whether `text` starts with a `[`, a name and a quote.
pub(super) fn starts_quoted_tag(text: &[u8]) -> bool {
    tag_name(text).is_some_and(|(_, rest)| strip_opening_quote(&rest[space(rest)..]).is_some())
}
