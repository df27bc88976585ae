//! An explanation for a terminal.

use std::fmt;

use betza_runtime::Square;

use super::Explanation;
use super::figure::{self, Figure, Mark};

const WIDTH: usize = 80;

fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Move => 'o',
        Mark::Capture => 'x',
        Mark::MoveOrCapture => '*',
        Mark::Victim => '!',
        Mark::PutDown => '=',
        Mark::Screen => '^',
        Mark::Blocks => '#',
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for figure in &self.figures {
            write_board(f, figure)?;
            writeln!(f)?;
            for caption in &figure.captions {
                for (index, line) in wrap(caption.split(' '), " ", WIDTH - 2).iter().enumerate() {
                    writeln!(f, "{} {line}", if index == 0 { '-' } else { ' ' })?;
                }
            }
            writeln!(f)?;
        }
        // A note stays on one line, so that scripts can pick it out.
        self.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
        if self.figures.is_empty() {
            return Ok(());
        }
        let keys =
            figure::legend(&self.figures).map(|it| format!("{} {}", symbol(it), it.meaning()));
        let keys: Vec<String> = ["@ the piece".to_owned()].into_iter().chain(keys).collect();
        let lines = wrap(keys.iter().map(String::as_str), "   ", WIDTH);
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn write_board(f: &mut fmt::Formatter<'_>, figure: &Figure) -> fmt::Result {
    let board = &figure.board;
    let is_labelled = board.pieces.is_some();
    for rank in (0..board.ranks).rev() {
        if is_labelled {
            write!(f, "{:2} ", rank + 1)?;
        }
        for square in (0..board.files).map(|file| Square::new(file, rank)) {
            let mark = figure.marks.get(square).map(symbol);
            let (before, middle) = match board.letter_at(square) {
                _ if square == board.origin => (' ', '@'),
                Some(letter) => (mark.unwrap_or(' '), letter),
                None => (' ', mark.unwrap_or('.')),
            };
            write!(f, "{}{before}{middle}", if is_labelled { " " } else { "" })?;
        }
        writeln!(f)?;
    }
    if is_labelled {
        let files: String =
            ('a'..).take(board.files.into()).flat_map(|it| [' ', ' ', it]).collect();
        writeln!(f, "   {files}")?;
    }
    Ok(())
}

/// Lines of at most `width` characters, unless one word is longer.
pub(super) fn wrap<'a>(
    words: impl Iterator<Item = &'a str>,
    gap: &str,
    width: usize,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + gap.len() + word.chars().count() <= width => {
                *line += gap;
                *line += word;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
