//! A position as an SVG picture.

use std::fmt;

use betza_runtime::{AnyGame, AnyMove, Outcome, Piece, Side, Square};

use super::scene::Scene;
use super::{Ground, PieceSet, SQUARE, file_letter};

const MARGIN: usize = 50;
const CAPTION_HEIGHT: usize = 42;
/// A generous width for a letter of a caption.
const CAPTION_LETTER: usize = 17;
/// The pixels of a square.
const SHOWN_SQUARE: usize = 48;

const FOG: &str = r##"<path d="M0 0h100v100H0z" fill="#3b4049" opacity=".8"/>"##;
const SECOND_BOARD: &str = r##"<rect x="4" y="4" width="92" height="92" rx="14" fill="#6aa5e0"/>"##;

/// Displays as an SVG document of the board, with its captions.
#[derive(Debug)]
pub struct Svg<'a> {
    scene: Scene<'a>,
    last_move: Option<&'a AnyMove>,
    is_flipped: bool,
}

impl<'a> Svg<'a> {
    /// The present position of `game` from White's side, with its last move marked.
    pub fn of_game(game: &'a AnyGame, outcome: Option<Outcome>) -> Svg<'a> {
        Svg {
            scene: Scene::new(game.position(), outcome),
            last_move: game.moves().last(),
            is_flipped: false,
        }
    }

    /// Sets whether it is seen from Black's side.
    #[must_use]
    pub fn flipped(self, is_flipped: bool) -> Svg<'a> {
        Svg { is_flipped, ..self }
    }

    /// With a `viewer`, it shows only what that side can see.
    #[must_use]
    pub fn seen_by(self, viewer: Option<Side>) -> Svg<'a> {
        let scene = self.scene.seen_by(viewer);
        let last_move = self.last_move.filter(|_| scene.knows(scene.setup.last_mover()));
        Svg { scene, last_move, ..self }
    }

    fn square(&self, f: &mut fmt::Formatter<'_>, pieces: &PieceSet, square: Square) -> fmt::Result {
        let Scene { position, setup, hidden, .. } = &self.scene;
        let description = position.description();
        let (x, y) = Ground::new(description, self.is_flipped).corner(square);
        if x == 0 {
            writeln!(f, r#"<text x="-25" y="{}">{}</text>"#, y + 60, square.rank() + 1)?;
        }
        if y + SQUARE == usize::from(description.ranks()) * SQUARE {
            writeln!(
                f,
                r#"<text x="{}" y="{}">{}</text>"#,
                x + 50,
                y + 134,
                file_letter(square.file())
            )?;
        }
        if self.last_move.is_some_and(|mv| mv.to() == square || mv.from() == Some(square)) {
            writeln!(f, r##"<path d="M{x} {y}h100v100h-100z" fill="#f6e35a" opacity=".45"/>"##)?;
        }
        let name = |piece: Piece| {
            format!("{} {}", piece.side, description.piece_name(piece).unwrap_or_default())
        };
        let (title, picture) = match setup.piece_at(square) {
            Some(piece) => {
                let (mut title, mut picture) = (name(piece), pieces.shapes(piece, self.is_flipped));
                if setup.second_board.contains(square) {
                    (title, picture) =
                        (title + ", on the second board", format!("{SECOND_BOARD}{picture}"));
                }
                if let Some(kind) =
                    position.waiting_behind(square).filter(|_| self.scene.knows(piece.side))
                {
                    let waiting = Piece { kind, ..piece };
                    title += &format!(", with {} behind it", name(waiting));
                    let shapes = pieces.shapes(waiting, self.is_flipped);
                    picture += &format!(r#"<g transform="matrix(.48 0 0 .48 52 0)">{shapes}</g>"#);
                }
                (title, picture)
            }
            None if hidden.contains(square) => ("Fog".into(), FOG.into()),
            None if setup.walls.contains(square) => ("Wall".into(), pieces.wall_shapes(square)),
            None => return Ok(()),
        };
        writeln!(f, r#"<g transform="translate({x} {y})"><title>{title}</title>{picture}</g>"#)
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (description, mut captions) =
            (self.scene.position.description(), self.scene.captions());
        captions.extend(
            description.has_two_boards().then(|| "Pieces on blue are on the second board".into()),
        );
        let longest = captions.iter().map(String::len).max().unwrap_or(0);
        let width =
            2 * MARGIN + (usize::from(description.files()) * SQUARE).max(longest * CAPTION_LETTER);
        let bottom = MARGIN + usize::from(description.ranks()) * SQUARE;
        let height = bottom + captions.len() * CAPTION_HEIGHT + MARGIN * 3 / 2;
        let [shown_width, shown_height] = [width, height].map(|it| it * SHOWN_SQUARE / SQUARE);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="sans-serif" font-size="29" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>{}</title>", self.scene.fen())?;
        writeln!(f, r#"<path d="M-{MARGIN}-{MARGIN}h{width}v{height}h-{width}z" fill="white"/>"#)?;
        write!(f, "{}", Ground::new(description, self.is_flipped))?;
        let pieces = PieceSet::new(self.scene.position);
        description.squares().try_for_each(|square| self.square(f, &pieces, square))?;
        for (caption, line) in captions.iter().zip(1..) {
            let y = bottom + line * CAPTION_HEIGHT - 8;
            writeln!(f, r#"<text y="{y}" text-anchor="start">{caption}</text>"#)?;
        }
        writeln!(f, "</svg>")
    }
}
