//! Gives each piece of a variant a picture that no other piece of its side has.

use std::collections::BTreeMap;

use betza_runtime::{AnyPosition, Description, Piece, Region, Side, Square};

use super::art::{self, Art, OUTLINE, colours};
use super::figure::Figure;
use super::{Tradition, document, signs};

const SIGN_FONT: &str = r#"font-family="'Hiragino Mincho ProN','Yu Mincho','Songti TC','Noto Serif CJK JP',serif" font-weight="700" text-anchor="middle""#;
const LETTER_FONT: &str =
    r#"font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle""#;
const WOOD: &str = "#fbeccb";
const RED: &str = "#bf1f1f";

/// The pictures of a variant's pieces and walls.
#[derive(Debug)]
pub struct PieceSet {
    tradition: Tradition,
    faces: BTreeMap<Piece, (Face, String)>,
    holes: Region,
    has_duck: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Face {
    Art(Art),
    Sign(char),
    Figure(Figure),
}

impl PieceSet {
    /// The set for the variant of `position`.
    pub fn new(position: &AnyPosition) -> PieceSet {
        let description = position.description();
        let (tradition, mut faces) = (Tradition::of(description), BTreeMap::new());
        for piece in description.all_pieces() {
            let id = description.piece_id(piece.kind);
            // A promoted piece has another colour or a mark, so it may share its picture.
            let is_free = |face: &Face| {
                let is_rival = |(other, (own, own_id)): (&Piece, &(Face, String))| {
                    other.side == piece.side
                        && own == face
                        && own_id.starts_with('+') == id.starts_with('+')
                };
                !faces.iter().any(is_rival)
            };
            let face = usual_face(description, tradition, piece).filter(is_free);
            let face = face.unwrap_or_else(|| Face::Figure(Figure::new(position, piece)));
            faces.insert(piece, (face, id.to_owned()));
        }
        let has_duck =
            Side::BOTH.iter().filter_map(|&it| description.wall_placing(it)).any(|it| it.shifts);
        let holes = description.walls.map_or(Region::EMPTY, |walls| walls.holes);
        PieceSet { tradition, faces, holes, has_duck }
    }

    /// An SVG document of `piece`, as it is seen from White's side or, if `is_flipped`, from Black's.
    pub fn piece(&self, piece: Piece, is_flipped: bool) -> String {
        document(&self.shapes(piece, is_flipped))
    }

    /// An SVG document of a wall on `square`.
    pub fn wall(&self, square: Square) -> String {
        document(&self.wall_shapes(square))
    }

    pub(super) fn wall_shapes(&self, square: Square) -> String {
        let wall = if self.has_duck { art::DUCK } else { art::BRICKS };
        if self.holes.contains(square) { art::HOLE } else { wall }.into()
    }

    pub(super) fn shapes(&self, piece: Piece, is_flipped: bool) -> String {
        let Some((face, id)) = self.faces.get(&piece) else { return String::new() };
        let (is_white, is_promoted) = (piece.side == Side::White, id.starts_with('+'));
        let is_far = is_white == is_flipped;
        let inscribed = |colours: (&str, &str), size: u8, is_turned: bool| match face {
            Face::Art(art) => art.shapes(piece.side) + if is_promoted { PROMOTED } else { "" },
            Face::Sign(sign) => {
                let (ink, y) = (colours.1, 50 + u32::from(size) * 36 / 100);
                format!(
                    r#"<text x="50" y="{y}" font-size="{size}" fill="{ink}" {SIGN_FONT}>{sign}</text>"#
                )
            }
            Face::Figure(figure) => figure.shapes(colours, is_turned) + &letters(id, colours.1),
        };
        match (self.tradition, face) {
            (_, Face::Art(_)) => inscribed(colours(piece.side), 0, false),
            (Tradition::Shogi, _) => {
                let content =
                    inscribed((WOOD, if is_promoted { RED } else { OUTLINE }), 62, !is_white);
                let turn = if is_far { 180 } else { 0 };
                format!(
                    r##"<g transform="rotate({turn} 50 50)"><path d="M50 5l30 11 10 78H10l10-78z" fill="{WOOD}" stroke="#6b4a1f" stroke-width="3" stroke-linejoin="round"/><g transform="matrix(.88 0 0 .88 6 12)">{content}</g></g>"##
                )
            }
            (Tradition::Xiangqi, _) => {
                let ink = if is_white { RED } else { OUTLINE };
                let ring = format!(
                    r#"<circle cx="50" cy="50" r="38.5" fill="none" stroke="{ink}" stroke-width="2"/>"#
                );
                disc(45, WOOD, "#6b4a1f") + &ring + &inscribed((WOOD, ink), 52, is_flipped)
            }
            (Tradition::Janggi, _) => {
                let outline = format!(
                    r##"<path d="M32 6h36l26 26v36L68 94H32L6 68V32z" fill="{WOOD}" stroke="#6b4a1f" stroke-width="3"/>"##
                );
                outline + &inscribed((WOOD, if is_white { "#14639e" } else { RED }), 58, is_flipped)
            }
            _ => {
                disc(43, colours(piece.side).0, OUTLINE)
                    + &inscribed(colours(piece.side), 0, is_flipped)
            }
        }
    }
}

/// The mark of a `+` form.
const PROMOTED: &str = r##"<path d="M86 6v18M77 15h18" stroke="#bf1f1f" stroke-width="6"/>"##;

fn usual_face(description: &Description, tradition: Tradition, piece: Piece) -> Option<Face> {
    let name = description.piece_name(piece)?;
    let base = || {
        let kind =
            description.piece_by_id(description.piece_id(piece.kind).strip_prefix('+')?)?.kind;
        description.piece_name(Piece { kind, ..piece })
    };
    match tradition {
        Tradition::Shogi => signs::shogi(name, base()).map(Face::Sign),
        Tradition::Xiangqi => signs::xiangqi(name, piece.side).map(Face::Sign),
        Tradition::Janggi => signs::janggi(name, piece.side).map(Face::Sign),
        Tradition::Draughts => {
            Some(Face::Art(Art::counter(!description.promotions(piece).is_empty())))
        }
        Tradition::Chess => {
            Art::named(name).or(description.is_royal(piece).then_some(Art::ROYAL)).map(Face::Art)
        }
    }
}

fn disc(radius: u8, fill: &str, outline: &str) -> String {
    format!(
        r#"<circle cx="50" cy="50" r="{radius}" fill="{fill}" stroke="{outline}" stroke-width="3.4"/>"#
    )
}

fn letters(id: &str, ink: &str) -> String {
    let size = 36 - 7 * id.len().min(3);
    format!(
        r#"<text x="50" y="{}" font-size="{size}" fill="{ink}" {LETTER_FONT}>{id}</text>"#,
        50 + size * 36 / 100
    )
}
