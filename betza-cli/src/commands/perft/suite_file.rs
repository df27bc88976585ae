//! Reads perft suites: lines of `FEN ;D1 20 ;D2 400`, or blocks of `id`, `epd` and `perft` lines.

use crate::input::quoted;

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

/// The cases of `text`, and the faults of the lines that are left out.
pub(super) fn parse(text: &str) -> (Vec<Case<'_>>, Vec<Fault>) {
    let (mut cases, mut faults) = (Vec::<Case<'_>>::new(), Vec::new());
    for (content, line) in text.lines().zip(1..) {
        // Files that were joined have a byte order mark in the middle.
        let content =
            content.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c));
        let (keyword, rest) = content.split_once(char::is_whitespace).unwrap_or((content, ""));
        let read = match keyword.to_ascii_lowercase().as_str() {
            "" | "id" => Ok(()),
            _ if keyword.starts_with(['#', '%', ';']) || keyword.starts_with("//") => Ok(()),
            "perft" => read_block_count(rest, cases.last_mut()),
            "epd" => read_epd(rest.trim_start(), line).map(|case| cases.push(case)),
            _ => read_epd(content, line).map(|case| cases.push(case)),
        };
        faults.extend(read.err().map(|cause| (line, cause)));
    }
    let (cases, bare): (_, Vec<_>) = cases.into_iter().partition(|case| !case.counts.is_empty());
    let cause = |case: &Case<'_>| format!("{} has no count, such as `;D1 20`", quoted(case.fen));
    faults.extend(bare.iter().map(|case| (case.line, cause(case))));
    faults.sort();
    (cases, faults)
}

fn read_block_count(text: &str, case: Option<&mut Case<'_>>) -> Result<(), String> {
    let case = case.ok_or("a `perft` line must follow an `epd` line")?;
    match without_comment(text).split_whitespace().collect::<Vec<_>>()[..] {
        [depth, nodes] => case.counts.push(read_count(depth, nodes)?),
        _ => return Err("expected a depth and a count, as in `perft 1 20`".into()),
    }
    Ok(())
}

fn read_epd(text: &str, line: usize) -> Result<Case<'_>, String> {
    let text = without_comment(text);
    let (fen, operations) = text.split_at(fen_length(text));
    let unquoted = operations.split('"').step_by(2);
    let mut counts = Vec::new();
    for operation in unquoted.flat_map(|part| part.split(';')) {
        let is_gap = |c: char| c.is_whitespace() || c == '=' || c == ':';
        let words: Vec<&str> = operation.split(is_gap).filter(|word| !word.is_empty()).collect();
        // Operations other than counts, such as `id`, say nothing that perft needs.
        if words.first().is_some_and(|word| is_depth(word) || word.starts_with(char::is_numeric)) {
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
            assert_eq!(parse(text), (vec![case], Vec::new()), "{text}");
        }
    }

    #[test]
    fn a_square_in_the_castling_field_is_no_depth() {
        assert_eq!(parse("k/K w D1 - ;D1 3").0[0].fen, "k/K w D1 -");
    }

    #[test]
    fn each_bad_line_is_reported_and_the_rest_are_kept() {
        let text = "perft 1 2\nk/K w ;D1 8,902\nk/K w ;D1\nk/K b\nk/K w ;20\nk/K w ;D1 3";
        let (cases, faults) = parse(text);
        assert_eq!(cases, [Case { line: 6, fen: "k/K w", counts: vec![(1, 3)] }]);
        assert_eq!(faults.iter().map(|fault| fault.0).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    }
}
