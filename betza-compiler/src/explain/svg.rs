//! An explanation as a picture. Marks differ in shape as well as in colour.
//!
//! Nothing needs escaping: a valid spec, a piece's letter and the sentences hold no `<` or `&`.

use std::fmt::{self, Write};

use betza_runtime::{Side, Square};

use super::Explanation;
use super::figure::{self, Figure, Mark};
use super::scene::{Scene, side_of};
use super::text::wrap;

const CELL: u32 = 32;
const MARGIN: u32 = 24;
const LINE: u32 = 20;
const WIDTH: u32 = 640;
/// As many characters as are sure to fit between the margins.
const LINE_LENGTH: usize = 76;

pub(super) struct Picture<'a>(pub &'a Explanation);

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Explanation { title, figures, notes, .. } = self.0;
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut page = Page { body: String::new(), top: MARGIN / 2 };
        page.heading(&title)?;
        for figure in figures {
            page.board(figure)?;
            figure.captions.iter().try_for_each(|caption| page.paragraph(caption))?;
        }
        notes.iter().try_for_each(|note| page.paragraph(note))?;
        page.legend(figures)?;
        let height = page.top + MARGIN;
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="14" fill="#222">
<title>{title}</title>
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
{}</svg>"##,
            page.body
        )
    }
}

/// A document of only the board of `figure`.
pub(super) fn diagram(figure: &Figure) -> String {
    let mut page = Page { body: String::new(), top: 0 };
    let _ = page.board(figure);
    let (width, height) = (u32::from(figure.board.files) * CELL, page.top - LINE);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{MARGIN} {LINE} {width} {height}">{}</svg>"#,
        page.body
    )
}

/// A document of `mark`, for a legend.
pub(super) fn key(mark: Mark) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 32 32">{}</svg>"#,
        shape(mark)
    )
}

/// What has been drawn, and how far down that reaches.
struct Page {
    body: String,
    top: u32,
}

impl Page {
    fn heading(&mut self, title: &str) -> fmt::Result {
        for line in title.as_bytes().chunks(54) {
            self.top += LINE;
            let (y, line) = (self.top, String::from_utf8_lossy(line));
            let style = r#"font-family="monospace" font-size="18" font-weight="bold""#;
            writeln!(self.body, r#"<text x="{MARGIN}" y="{y}" {style}>{line}</text>"#)?;
        }
        Ok(())
    }

    fn paragraph(&mut self, text: &str) -> fmt::Result {
        self.top += LINE / 4;
        for line in wrap(text.split(' '), " ", LINE_LENGTH) {
            self.top += LINE;
            writeln!(self.body, r#"<text x="{MARGIN}" y="{}">{line}</text>"#, self.top)?;
        }
        Ok(())
    }

    fn board(&mut self, figure: &Figure) -> fmt::Result {
        let board = &figure.board;
        let left = if board.pieces.is_some() { 2 * MARGIN } else { MARGIN };
        self.top += LINE;
        for rank in (0..board.ranks).rev() {
            for file in 0..board.files {
                let square = Square::new(file, rank);
                let shade = if (file + rank) % 2 == 0 { "#ddd6c6" } else { "#f3efe6" };
                let ground =
                    format!(r#"<rect x="-16" y="-16" width="32" height="32" fill="{shade}"/>"#);
                let mark = figure.marks.get(square).map_or("", shape);
                self.cell(left + u32::from(file) * CELL, &(ground + &piece(board, square) + mark))?;
            }
            if board.pieces.is_some() {
                self.cell(left - CELL, &label(rank + 1))?;
            }
            self.top += CELL;
        }
        if board.pieces.is_some() {
            for (file, name) in (0..board.files).zip('a'..) {
                self.cell(left + u32::from(file) * CELL, &label(name))?;
            }
            self.top += LINE;
        }
        Ok(())
    }

    fn legend(&mut self, figures: &[Figure]) -> fmt::Result {
        let marks: Vec<Mark> = figure::legend(figures).collect();
        self.top += LINE / 2;
        for row in marks.chunks(3) {
            for (column, &mark) in (0..).zip(row) {
                let key = format!(r#"{}<text x="20" y="5">{}</text>"#, shape(mark), mark.meaning());
                self.cell(MARGIN + column * (WIDTH - 2 * MARGIN) / 3, &key)?;
            }
            self.top += CELL;
        }
        Ok(())
    }

    /// Draws `content` around the middle of the cell at `left` in the current row.
    fn cell(&mut self, left: u32, content: &str) -> fmt::Result {
        let (x, y) = (left + CELL / 2, self.top + CELL / 2);
        writeln!(self.body, r#"<g transform="translate({x} {y})">{content}</g>"#)
    }
}

fn label(text: impl fmt::Display) -> String {
    format!(r##"<text y="5" text-anchor="middle" font-size="12" fill="#666">{text}</text>"##)
}

fn piece(board: &Scene, square: Square) -> String {
    let colours = |side| if side == Side::White { ("#fff", "#222") } else { ("#222", "#fff") };
    if square == board.origin {
        let star = "M0-14 4-5 14-4 6 3 9 13 0 7-9 13-6 3-14-4-4-5Z";
        let fill = colours(board.side).0;
        return format!(r##"<path d="{star}" fill="{fill}" stroke="#222" stroke-width="1.5"/>"##);
    }
    board.letter_at(square).map_or_else(String::new, |letter| {
        let (fill, ink) = colours(side_of(letter));
        format!(
            r##"<circle r="10" fill="{fill}" stroke="#222"/><text y="4" text-anchor="middle" font-size="12" fill="{ink}">{letter}</text>"##
        )
    })
}

/// Those that can lie on a piece leave its letter in view.
fn shape(mark: Mark) -> &'static str {
    match mark {
        Mark::Move => r##"<circle r="6" fill="#1a7f37"/>"##,
        Mark::Capture => r##"<circle r="12" fill="none" stroke="#cf222e" stroke-width="3"/>"##,
        Mark::MoveOrCapture => {
            r##"<circle r="6" fill="#1a7f37"/><circle r="12" fill="none" stroke="#cf222e" stroke-width="3"/>"##
        }
        Mark::Victim => {
            r##"<path d="M-13-13-5-5M13-13 5-5M-13 13-5 5M13 13 5 5" stroke="#cf222e" stroke-width="3"/>"##
        }
        Mark::PutDown => {
            r##"<path d="M-13-11H13L0 14Z" fill="none" stroke="#8250df" stroke-width="3"/>"##
        }
        Mark::Screen => {
            r##"<path d="M0-14 14 0 0 14-14 0Z" fill="none" stroke="#0969da" stroke-width="3"/>"##
        }
        Mark::Blocks => {
            r##"<rect x="-12" y="-12" width="24" height="24" fill="none" stroke="#6e6e6e" stroke-width="2" stroke-dasharray="4 2"/>"##
        }
    }
}
