//! Reads perft suites: lines of `FEN ;D1 20 ;D2 400`, or blocks of `id`, `epd` and `perft` lines.

use betza_compiler::phrases::quoted;

/// A position and its expected counts.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Case<'a> {
    pub line: usize,
    pub fen: &'a str,
    /// Depths, each with its count.
    pub counts: Vec<(u32, u64)>,
}

/// A line's number, and why it cannot be read.
pub(super) type Fault = (usize, String);

/// The words that a FEN has at least, before an EPD operation can follow without a semicolon.
const EPD_FIELDS: usize = 4;

const MAX_LINE_BYTES: usize = 1 << 16;

/// Words that make an operation a count, though not one that can be read.
const COUNT_WORDS: [&str; 3] = ["d", "depth", "perft"];

/// The cases of `text` and the faults of the lines that are left out, one at a time.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<Case<'_>, Fault>> {
    let lines = text.lines().zip(1..).filter_map(|(text, line)| Some((classify(text)?, line)));
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let (first, line) = lines.next()?;
        let mut case = match first {
            Line::Position(text) => read_epd(text, line),
            Line::Count(_) => Err("a `perft` line must follow an `epd` line".into()),
            Line::TooLong => Err(format!("a line may have {} KiB", MAX_LINE_BYTES >> 10)),
        }
        .map_err(|cause| (line, cause));
        // The counts of a block that cannot be read go with it, and not to the block before.
        while let Some((Line::Count(text), line)) =
            lines.next_if(|it| matches!(it.0, Line::Count(_)))
        {
            case = case.and_then(|mut case| {
                case.counts.push(read_block_count(text).map_err(|cause| (line, cause))?);
                Ok(case)
            });
        }
        Some(case.and_then(expect_counts))
    })
}

/// A line that says something, without its keyword.
enum Line<'a> {
    Position(&'a str),
    Count(&'a str),
    TooLong,
}

fn classify(text: &str) -> Option<Line<'_>> {
    // Files that were joined have a byte order mark in the middle.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
    let (keyword, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let is = |word: &str| keyword.eq_ignore_ascii_case(word);
    match () {
        () if is("") || is("id") || text.starts_with(['#', '%', ';']) || text.starts_with("//") => {
            None
        }
        () if text.len() > MAX_LINE_BYTES => Some(Line::TooLong),
        () if is("perft") => Some(Line::Count(rest)),
        () if is("epd") => Some(Line::Position(rest.trim_start())),
        () => Some(Line::Position(text)),
    }
}

fn expect_counts(case: Case<'_>) -> Result<Case<'_>, Fault> {
    if case.counts.is_empty() {
        return Err((case.line, format!("{} has no count, such as `;D1 20`", quoted(case.fen))));
    }
    Ok(case)
}

fn read_block_count(text: &str) -> Result<(u32, u64), String> {
    match without_comment(text).split_whitespace().collect::<Vec<_>>()[..] {
        [depth, nodes] => read_count(depth, nodes),
        _ => Err("expected a depth and a count, as in `perft 1 20`".into()),
    }
}

fn read_epd(text: &str, line: usize) -> Result<Case<'_>, String> {
    let text = without_comment(text);
    let (fen, operations) = text.split_at(fen_length(text));
    if operations.matches('"').count() % 2 == 1 {
        return Err("a quote is never closed".into());
    }
    let unquoted = operations.split('"').step_by(2);
    let mut counts = Vec::new();
    for operation in unquoted.flat_map(|part| part.split(';')) {
        let is_gap = |c: char| c.is_whitespace() || c == '=' || c == ':';
        let words: Vec<&str> = operation.split(is_gap).filter(|word| !word.is_empty()).collect();
        // Operations other than counts, such as `id`, say nothing that perft needs.
        if words.first().is_some_and(|word| starts_count(word)) {
            for pair in words.chunks(2) {
                let (depth, nodes) = match *pair {
                    [depth, nodes] if is_depth(depth) => (&depth[1..], nodes),
                    _ => {
                        return Err(format!(
                            "expected `D1 20` or the like, found {}",
                            quoted(operation.trim())
                        ));
                    }
                };
                counts.push(read_count(depth, nodes)?);
            }
        }
    }
    Ok(Case { line, fen: fen.trim_end(), counts })
}

/// `text` up to a `#` or `//` that starts a word outside quotes.
fn without_comment(text: &str) -> &str {
    let mut is_quoted = false;
    let comment = text.char_indices().find(|&(at, c)| {
        is_quoted ^= c == '"';
        let rest = &text[at + c.len_utf8()..];
        !is_quoted && c.is_whitespace() && (rest.starts_with('#') || rest.starts_with("//"))
    });
    comment.map_or(text, |(at, _)| &text[..at])
}

/// Where the FEN ends: at the first semicolon, or at a depth before it.
fn fen_length(text: &str) -> usize {
    let head = text.split(';').next().unwrap_or(text);
    let (mut length, mut words) = (0, 0);
    for piece in head.split_inclusive(char::is_whitespace) {
        if words >= EPD_FIELDS && is_depth(piece) {
            break;
        }
        words += usize::from(!piece.trim().is_empty());
        length += piece.len();
    }
    length
}

fn starts_count(word: &str) -> bool {
    is_depth(word)
        || word.starts_with(char::is_numeric)
        || COUNT_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it))
}

fn is_depth(word: &str) -> bool {
    matches!(word.as_bytes(), [b'D' | b'd', b'0'..=b'9', ..])
}

fn read_count(depth: &str, nodes: &str) -> Result<(u32, u64), String> {
    let depth = depth.parse().map_err(|_| format!("{} is not a depth", quoted(depth)))?;
    let not_a_count = |_| format!("{} is not a count in plain digits below 2^64", quoted(nodes));
    Ok((depth, nodes.parse().map_err(not_a_count)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_gives_the_same_case() {
        for text in [
            "k/K w - - ;D1 20 ;D2 400",
            "  k/K w - -; d1 20;\tD2  400 ;  # a comment ;D3 1",
            "k/K w - - D1 20; id \"a; D3 1 # b\"; D2 400;",
            "\u{feff}k/K w - - ;D1=20 D2=400",
            "epd k/K w - -\n\n# counts\nperft 1 20\nperft\t2 400\nid next",
        ] {
            let case = Case { line: 1, fen: "k/K w - -", counts: vec![(1, 20), (2, 400)] };
            assert_eq!(parse(text).collect::<Vec<_>>(), [Ok(case)], "{text}");
        }
    }

    #[test]
    fn a_square_in_the_castling_field_is_no_depth() {
        assert_eq!(parse("k/K w D1 - ;D1 3").next().unwrap().unwrap().fen, "k/K w D1 -");
    }

    #[test]
    fn each_bad_line_is_reported_and_the_rest_are_kept() {
        let text = "perft 1 2\nk/K w ;D1 8,902\nk/K w ;D1\nk/K b\nk/K w ;20\nk/K w ;D1 3";
        assert_eq!(lines(text), [Err(1), Err(2), Err(3), Err(4), Err(5), Ok(6)]);
    }

    #[test]
    fn no_count_is_dropped_or_given_to_another_position() {
        assert_eq!(lines("k/K w ;D1 3 ;D 2 9\nk/K w ;D1 3 ;id \"a ;D2 9"), [Err(1), Err(2)]);
        let blocks = "epd k/K w\nperft 1 3\nepd k/K b ;D1\nperft 1 4";
        assert_eq!(lines(blocks), [Ok(1), Err(3)]);
        assert_eq!(parse(blocks).next().unwrap().unwrap().counts, [(1, 3)]);
    }

    fn lines(text: &str) -> Vec<Result<usize, usize>> {
        parse(text).map(|it| it.map(|case| case.line).map_err(|fault| fault.0)).collect()
    }
}
