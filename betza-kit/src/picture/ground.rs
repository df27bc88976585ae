//! The empty board: chequered, ruled, or with its pieces on the points.

use std::fmt;

use betza_runtime::{Description, Piece, Region, Side, Square};

use super::{SQUARE, Tradition};

const INK: &str = r##"fill="none" stroke="#5b3f1d" stroke-width="2.4" stroke-linecap="square""##;

/// Displays as the SVG shapes of an empty board whose top left corner is the origin.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    description: &'a Description,
    is_flipped: bool,
    width: usize,
    height: usize,
}

impl<'a> Ground<'a> {
    /// The board from White's side, or else from Black's.
    pub fn new(description: &'a Description, is_flipped: bool) -> Ground<'a> {
        let [width, height] =
            [description.files(), description.ranks()].map(|it| usize::from(it) * SQUARE);
        Ground { description, is_flipped, width, height }
    }

    /// The same as a document.
    pub fn document(self) -> String {
        let Ground { width, height, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{self}</svg>"#
        )
    }

    /// The top left corner of `square`.
    pub(super) fn corner(self, square: Square) -> (usize, usize) {
        let (x, y) = (usize::from(square.file()) * SQUARE, usize::from(square.rank()) * SQUARE);
        if self.is_flipped { (self.width - SQUARE - x, y) } else { (x, self.height - SQUARE - y) }
    }

    fn chequers(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.description.squares().try_for_each(|square| {
            let (x, y) = self.corner(square);
            let fill = if (square.file() + square.rank()) % 2 == 1 { "#f0d9b5" } else { "#b58863" };
            writeln!(f, r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{fill}" shape-rendering="crispEdges"/>"#)
        })
    }

    /// Lines around the squares.
    fn cells(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ground { width, height, .. } = self;
        write!(f, r#"<path {INK} d=""#)?;
        (0..=width).step_by(SQUARE).try_for_each(|x| write!(f, "M{x} 0v{height}"))?;
        (0..=height).step_by(SQUARE).try_for_each(|y| write!(f, "M0 {y}h{width}"))?;
        writeln!(f, r#""/>"#)
    }

    /// Lines through the squares, with a river where some piece must keep to its half, and palaces.
    fn points(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (half, right, bottom) = (SQUARE / 2, self.width - SQUARE / 2, self.height - SQUARE / 2);
        let middle = self.description.ranks() / 2;
        let has_river = self.description.ranks().is_multiple_of(2)
            && self
                .homes(Side::White)
                .any(|(_, home)| bounds(home).is_some_and(|it| it.1.rank() + 1 == middle));
        write!(f, r#"<path {INK} d=""#)?;
        (half..=bottom).step_by(SQUARE).try_for_each(|y| write!(f, "M{half} {y}H{right}"))?;
        for x in (half..=right).step_by(SQUARE) {
            match has_river && x != half && x != right {
                true => write!(f, "M{x} {half}V{}m0 {SQUARE}V{bottom}", self.height / 2 - half)?,
                false => write!(f, "M{x} {half}V{bottom}")?,
            }
        }
        let homes = Side::BOTH.into_iter().flat_map(|side| self.homes(side));
        let palaces =
            homes.filter(|&(piece, home)| self.description.is_royal(piece) && home.len() == 9);
        for (low, high) in palaces.filter_map(|(_, palace)| bounds(palace)) {
            let [(x1, y1), (x2, y2)] =
                [low, high].map(|it| self.corner(it)).map(|(x, y)| (x + half, y + half));
            write!(f, "M{x1} {y1} {x2} {y2}M{x1} {y2} {x2} {y1}")?;
        }
        writeln!(f, r#""/>"#)
    }

    fn homes(self, side: Side) -> impl Iterator<Item = (Piece, Region)> {
        let pieces = self.description.kinds().map(move |kind| Piece { side, kind });
        pieces.map(move |piece| (piece, self.description.allowed_squares(piece)))
    }

    /// Tints the squares that a piece wins by reaching.
    fn goals(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = Side::BOTH.into_iter().flat_map(|side| self.homes(side));
        let goals =
            pieces.fold(Region::EMPTY, |all, (piece, _)| all | self.description.goal(piece));
        goals.iter().map(|square| self.corner(square)).try_for_each(|(x, y)| {
            writeln!(f, r##"<path d="M{x} {y}h100v100h-100z" fill="#3f8f6b" opacity=".22"/>"##)
        })
    }
}

impl fmt::Display for Ground<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tradition, Ground { width, height, .. }) = (Tradition::of(self.description), self);
        writeln!(f, r##"<path d="M0 0h{width}v{height}H0z" fill="#e6bd76"/>"##)?;
        match tradition {
            Tradition::Chess | Tradition::Draughts => self.chequers(f),
            Tradition::Shogi => self.cells(f),
            Tradition::Xiangqi | Tradition::Janggi => self.points(f),
        }?;
        self.goals(f)
    }
}

/// The first and the last square of `region`, which are opposite corners if it is a rectangle.
fn bounds(region: Region) -> Option<(Square, Square)> {
    region.iter().next().zip(region.iter().last())
}
