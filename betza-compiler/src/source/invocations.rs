//! Finds the `variant!` invocations of a file.
//!
//! A tree of tokens takes fifty times the memory of its text. So the file is only scanned, and a tree
//! is made of a copy in which all else is blank, and each invocation has its own line and column.

use std::iter::repeat_n;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, LineColumn, Span, TokenStream, TokenTree};
use rustc_lexer::{LiteralKind, TokenKind};

use super::report::Report;

pub(super) const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 1_000_000;
/// For all invocations together.
const MAX_INVOKED_BYTES: usize = 1 << 20;

const NOT_RUST: &str = "this is not valid Rust text\n\
    help: close every bracket and string; a spec or ID that is not Rust tokens needs quotes";

/// The offset and the arguments of each `variant!`, at any depth but outside macro definitions.
pub(super) fn find(text: &str) -> Result<Vec<(usize, Group)>, Report> {
    if text.len() > MAX_FILE_BYTES || text.matches('\n').nth(MAX_LINES).is_some() {
        let message = format!("a file may have {} MiB and {MAX_LINES} lines", MAX_FILE_BYTES >> 20);
        return Err(error_at(text, 0, message));
    }
    let ranges = scan(text)?;
    let tokens = blanked(text, &ranges).parse::<TokenStream>();
    let tokens = tokens.map_err(|error| Report::error(error.span().start(), NOT_RUST.into()))?;
    Ok(ranges.iter().map(|range| range.start).zip(tokens.into_iter().filter_map(group)).collect())
}

/// Where each declaration of an invocation has its body.
pub(super) fn bodies(invocation: &Group) -> impl Iterator<Item = Span> {
    let groups = invocation.stream().into_iter().filter_map(group);
    groups.filter(|group| group.delimiter() == Delimiter::Brace).map(|body| body.span())
}

fn group(token: TokenTree) -> Option<Group> {
    if let TokenTree::Group(group) = token { Some(group) } else { None }
}

/// An invocation or a macro definition that is open.
struct Macro {
    start: usize,
    /// How many brackets are open around it.
    depth: usize,
    is_invocation: bool,
}

/// Follows the brackets of a file.
#[derive(Default)]
struct Scanner<'a> {
    /// The last three tokens.
    recent: [&'a str; 3],
    depth: usize,
    /// Where the first of the open brackets is.
    outermost: usize,
    open: Option<Macro>,
    found: Vec<Range<usize>>,
    invoked_bytes: usize,
}

/// Where each invocation has its arguments, with their brackets.
fn scan(text: &str) -> Result<Vec<Range<usize>>, Report> {
    let (mut scanner, mut at) = (Scanner::default(), 0);
    while at < text.len() {
        let token = rustc_lexer::first_token(&text[at..]);
        if !scanner.take(token.kind, at, &text[at..at + token.len]) {
            return Err(error_at(text, at, NOT_RUST.into()));
        }
        at += token.len;
        if scanner.invoked_bytes > MAX_INVOKED_BYTES {
            let start = scanner.open.map_or(at - 1, |open| open.start);
            let limit = MAX_INVOKED_BYTES >> 20;
            let message = format!("the declarations of a file may have {limit} MiB together");
            return Err(error_at(text, start, message));
        }
    }
    match scanner.open {
        _ if scanner.depth == 0 => Ok(scanner.found),
        // The tree's own error points at the bracket that is at fault.
        Some(Macro { start, is_invocation: true, .. }) => {
            scanner.found.push(start..text.len());
            Ok(scanner.found)
        }
        _ => Err(error_at(text, scanner.outermost, NOT_RUST.into())),
    }
}

impl<'a> Scanner<'a> {
    /// Takes the token `word` at the offset `at`, and tells whether it can stand there.
    fn take(&mut self, kind: TokenKind, at: usize, word: &'a str) -> bool {
        use TokenKind::{BlockComment, LineComment, Literal, Whitespace};
        if let Some(Macro { is_invocation: true, .. }) = self.open {
            self.invoked_bytes += word.len();
        }
        match kind {
            Whitespace | LineComment | BlockComment { terminated: true } => return true,
            BlockComment { .. } | Literal { kind: LiteralKind::Str { terminated: false }, .. } => {
                return false;
            }
            TokenKind::OpenParen | TokenKind::OpenBrace | TokenKind::OpenBracket => self.enter(at),
            TokenKind::CloseParen | TokenKind::CloseBrace | TokenKind::CloseBracket => {
                let Some(depth) = self.depth.checked_sub(1) else { return false };
                self.depth = depth;
                let closed = self.open.take_if(|open| open.depth == depth);
                self.found.extend(closed.filter(|it| it.is_invocation).map(|it| it.start..at + 1));
            }
            _ => {}
        }
        self.recent = [self.recent[1], self.recent[2], word];
        true
    }

    fn enter(&mut self, start: usize) {
        let depth = self.depth;
        let is_invocation = matches!(self.recent, [_, "variant", "!"]);
        if is_invocation || matches!(self.recent, ["macro_rules", "!", _]) {
            self.open.get_or_insert(Macro { start, depth, is_invocation });
        }
        self.outermost = if depth == 0 { start } else { self.outermost };
        self.depth += 1;
    }
}

/// The `ranges` of `text`, with as much white space as keeps them in their places.
fn blanked(text: &str, ranges: &[Range<usize>]) -> String {
    let (mut copy, mut end) = (String::new(), 0);
    for range in ranges {
        let LineColumn { line, column } = end_of(&text[end..range.start]);
        copy.extend(repeat_n('\n', line - 1).chain(repeat_n(' ', column)));
        copy += &text[range.clone()];
        end = range.end;
    }
    copy
}

fn error_at(text: &str, offset: usize, message: String) -> Report {
    Report::error(end_of(&text[..offset]), message)
}

/// The place right after `text`.
fn end_of(text: &str) -> LineColumn {
    let last_line = text.rsplit('\n').next().unwrap_or(text);
    LineColumn { line: text.matches('\n').count() + 1, column: last_line.chars().count() }
}
