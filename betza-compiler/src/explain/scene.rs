//! The board that a diagram shows. It belongs to no variant: a letter only tells a piece's side.

use std::collections::BTreeMap;

use betza_runtime::{Side, Square};

const MAX_SIDE: u32 = 16;

#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub files: u8,
    pub ranks: u8,
    /// Where the explained piece stands.
    pub origin: Square,
    pub side: Side,
    /// The other pieces; `None` if they are left open, so that any square holds what a path needs.
    pub pieces: Option<BTreeMap<Square, char>>,
    pub en_passant: Option<Square>,
}

pub(super) fn side_of(letter: char) -> Side {
    if letter.is_ascii_uppercase() { Side::White } else { Side::Black }
}

impl Scene {
    /// The piece with `radius` open squares on every side.
    pub fn blank(radius: u8) -> Scene {
        let (size, origin) = (2 * radius + 1, Square::new(radius, radius));
        Scene {
            files: size,
            ranks: size,
            origin,
            side: Side::White,
            pieces: None,
            en_passant: None,
        }
    }

    /// Reads the placement of a FEN, and its en passant square if it has one.
    pub fn read(fen: &str) -> Result<Scene, String> {
        let mut fields = fen.split_whitespace();
        let placement = fields.next().and_then(|field| field.split('[').next()).unwrap_or_default();
        let rows: Vec<&str> = placement.rsplit('/').collect();
        if rows.len() > MAX_SIDE as usize {
            return Err(format!("it has {} ranks; the limit is {MAX_SIDE}", rows.len()));
        }
        let (mut pieces, mut files) = (BTreeMap::new(), 0);
        for (rank, row) in (0..).zip(&rows) {
            let width = read_rank(row, rank, &mut pieces)?;
            if rank > 0 && width != files {
                return Err(format!(
                    "rank {} has {width} squares, but rank 1 has {files}",
                    rank + 1
                ));
            }
            files = width;
        }
        let ranks = rows.len() as u8;
        let (origin, side) = take_subject(&mut pieces, files, ranks)?;
        let en_passant = fields.nth(2).filter(|&field| field != "-").map(|field| {
            let square = field.parse::<Square>().ok();
            (square.filter(|square| square.file() < files && square.rank() < ranks))
                .ok_or("its en passant field is not a square of the board")
        });
        Ok(Scene {
            files,
            ranks,
            origin,
            side,
            pieces: Some(pieces),
            en_passant: en_passant.transpose()?,
        })
    }

    pub fn square_at(&self, (file, rank): (i32, i32)) -> Option<Square> {
        let inside = |at: i32, size: u8| u8::try_from(at).ok().filter(|&at| at < size);
        Some(Square::new(inside(file, self.files)?, inside(rank, self.ranks)?))
    }

    pub fn letter_at(&self, square: Square) -> Option<char> {
        self.pieces.as_ref()?.get(&square).copied()
    }
}

/// Adds the pieces of one rank, and returns its width.
fn read_rank(row: &str, rank: u8, pieces: &mut BTreeMap<Square, char>) -> Result<u8, String> {
    let (mut file, mut gap) = (0, 0);
    for symbol in row.chars() {
        match symbol.to_digit(10) {
            Some(digit) => gap = 10 * gap + digit,
            None if symbol.is_ascii_alphabetic() => (file, gap) = (file + gap + 1, 0),
            None if "+~'!".contains(symbol) => (file, gap) = (file + gap, 0),
            None => {
                let symbol = symbol.escape_debug();
                return Err(format!("`{symbol}` on rank {} is not a letter or a number", rank + 1));
            }
        }
        if file + gap > MAX_SIDE {
            return Err(format!("rank {} has more than {MAX_SIDE} squares, the limit", rank + 1));
        }
        if symbol.is_ascii_alphabetic() {
            pieces.insert(Square::new(file as u8 - 1, rank), symbol);
        }
    }
    match file + gap {
        0 => Err(format!("rank {} has no squares", rank + 1)),
        width => Ok(width as u8),
    }
}

fn take_subject(
    pieces: &mut BTreeMap<Square, char>,
    files: u8,
    ranks: u8,
) -> Result<(Square, Side), String> {
    let marked = pieces.iter().filter(|(_, letter)| letter.eq_ignore_ascii_case(&'x'));
    match marked.map(|(&square, &letter)| (square, letter)).collect::<Vec<_>>()[..] {
        [(square, letter)] => {
            pieces.remove(&square);
            Ok((square, side_of(letter)))
        }
        [(one, _), (other, _), ..] => {
            Err(format!("only one piece can be `X` or `x`, but both {one} and {other} are"))
        }
        [] => {
            let squares =
                (0..ranks).flat_map(|rank| (0..files).map(move |file| Square::new(file, rank)));
            let off_centre = |at: u8, size: u8| (2 * i32::from(at) + 1 - i32::from(size)).pow(2);
            (squares.filter(|square| !pieces.contains_key(square)))
                .min_by_key(|it| off_centre(it.file(), files) + off_centre(it.rank(), ranks))
                .map(|square| (square, Side::White))
                .ok_or_else(|| "it has no `X`, and no empty square for the piece".to_owned())
        }
    }
}
