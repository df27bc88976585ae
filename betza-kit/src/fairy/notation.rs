//! Moves as Fairy-Stockfish writes them.

use betza_runtime::{AnyMove, AnyPosition, Notation, Side};

use super::FairyBoard;
use crate::Error;

/// The files and ranks of Thai records.
const THAI_FILES: &str = "กขคงจฉชญตถธน";
const THAI_DIGITS: &str = "๐๑๒๓๔๕๖๗๘๙";

/// The Thai letter of each type of piece that has one.
const THAI_PIECES: [(&str, &str); 7] = [
    ("king", "ข"),
    ("fers", "ม็"),
    ("silver", "ค"),
    ("knight", "ม"),
    ("rook", "ร"),
    ("pawn", "บ"),
    ("aiwok", "ว"),
];
/// That of a pawn that has become a fers.
const THAI_PROMOTED: &str = "ง";

/// One of Fairy-Stockfish's notations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FairyNotation {
    /// Hodges's with numbers in shogi variants, and SAN in others.
    Usual,
    /// One that betza has too.
    Shared(Notation),
    /// SAN or long algebraic notation in Thai letters.
    Thai(Notation),
}

impl FairyNotation {
    /// Each with the name of its constant, in the order of their numbers.
    pub const ALL: [(&str, FairyNotation); 10] = [
        ("DEFAULT", FairyNotation::Usual),
        ("SAN", FairyNotation::Shared(Notation::FairySan)),
        ("LAN", FairyNotation::Shared(Notation::FairyLan)),
        ("SHOGI_HOSKING", FairyNotation::Shared(Notation::Hosking)),
        ("SHOGI_HODGES", FairyNotation::Shared(Notation::Hodges)),
        ("SHOGI_HODGES_NUMBER", FairyNotation::Shared(Notation::HodgesNumbers)),
        ("JANGGI", FairyNotation::Shared(Notation::Janggi)),
        ("XIANGQI_WXF", FairyNotation::Shared(Notation::Wxf)),
        ("THAI_SAN", FairyNotation::Thai(Notation::FairySan)),
        ("THAI_LAN", FairyNotation::Thai(Notation::FairyLan)),
    ];

    /// The one with this number.
    pub fn numbered(number: usize) -> Result<FairyNotation, Error> {
        let found = FairyNotation::ALL.get(number).map(|it| it.1);
        found.ok_or_else(|| Error::argument(format!("no notation has the number {number}")))
    }
}

impl FairyBoard {
    /// The legal move `mv` in `notation`.
    pub fn write_move(&self, mv: &AnyMove, notation: FairyNotation) -> String {
        self.write_at(self.game.moves().len(), mv, notation)
    }

    /// The moves so far in `notation`.
    pub fn write_moves(&self, notation: FairyNotation) -> Vec<String> {
        self.game
            .moves()
            .iter()
            .enumerate()
            .map(|(ply, mv)| self.write_at(ply, mv, notation))
            .collect()
    }

    fn write_at(&self, ply: usize, mv: &AnyMove, notation: FairyNotation) -> String {
        let position = &self.game.positions()[ply];
        match notation {
            FairyNotation::Usual if self.variant.options.text("variantTemplate") == "shogi" => {
                position.write_move(mv, Notation::HodgesNumbers)
            }
            FairyNotation::Usual => self.algebraic(position, mv, Notation::FairySan),
            FairyNotation::Shared(latin @ (Notation::FairySan | Notation::FairyLan)) => {
                self.algebraic(position, mv, latin)
            }
            FairyNotation::Shared(Notation::Wxf) if mv.dropped().is_some() => {
                wxf_drop(position, mv)
            }
            FairyNotation::Shared(notation) => position.write_move(mv, notation),
            FairyNotation::Thai(latin) => self.in_thai(ply, mv, latin),
        }
    }

    /// The legal move that is written `text` in `notation`.
    pub fn read_written(&self, text: &str, notation: FairyNotation) -> Option<AnyMove> {
        self.position().legal_moves().into_iter().find(|mv| self.write_move(mv, notation) == text)
    }

    pub(super) fn coordinates(&self, position: &AnyPosition, mv: &AnyMove) -> String {
        let text = position.move_text(mv);
        let Some((king, partner)) = mv.from().zip(mv.castling_partner()).filter(|_| self.is_960)
        else {
            return text;
        };
        let rest = text.strip_prefix(&format!("{king}{}", mv.to()));
        rest.map_or_else(|| text.clone(), |rest| format!("{king}{partner}{rest}"))
    }

    /// Our text must read back, and knows no king beside other royal pieces. Here a drop has the letter of
    /// its face even if that is ambiguous, and only a check to a king has a sign.
    fn algebraic(&self, position: &AnyPosition, mv: &AnyMove, latin: Notation) -> String {
        let face = mv.dropped().and_then(|kind| position.description().pieces[kind.index()].letter);
        let text =
            face.map_or_else(|| position.write_move(mv, latin), |it| format!("{it}@{}", mv.to()));
        if face.is_none() && !self.variant.has("extinctionPseudoRoyal") {
            return text;
        }
        let (mut after, side) = (position.clone(), position.side_to_move());
        after.play_unchecked(mv);
        let is_king = |square| {
            after.piece_at(square).is_some_and(|it| self.variant.type_of(it.kind).is_among("king"))
        };
        let is_checked = |royal| is_king(royal) && !after.attackers(royal, side).is_empty();
        let sign = match after.royals(!side).iter().any(is_checked) {
            true if after.has_legal_moves() => "+",
            true => "#",
            false => "",
        };
        format!("{}{sign}", text.trim_end_matches(['+', '#']))
    }

    fn in_thai(&self, ply: usize, mv: &AnyMove, latin: Notation) -> String {
        let (position, is_long) = (&self.game.positions()[ply], latin == Notation::FairyLan);
        let text = self.algebraic(position, mv, latin);
        let kind = mv.dropped().or_else(|| Some(position.piece_at(mv.from()?)?.kind));
        let Some(piece) = kind.filter(|_| !mv.is_castling()).map(|it| self.variant.type_of(it))
        else {
            return transliterated(&text);
        };
        let is_promoted = mv.from().is_some_and(|it| self.promoted(ply).contains(it));
        let letter = match THAI_PIECES.iter().find(|(name, _)| piece.is_among(name)) {
            Some(("fers", _)) if is_promoted => THAI_PROMOTED,
            found => found.map_or("X", |it| it.1),
        };
        let mut rest = text.trim_start_matches(char::is_uppercase).to_owned();
        if is_long {
            return format!("{letter} {}", transliterated(&rest));
        } else if rest.len() == text.len() {
            return transliterated(&rest);
        }
        if let Some(at) = rest.rfind(&mv.to().to_string()).filter(|_| !rest.contains(['x', '@'])) {
            rest.insert(at, '-');
        }
        format!("{letter}{}", transliterated(&rest))
    }
}

/// WXF has no drops. This has the file from the mover's right, and the rank from its side.
fn wxf_drop(position: &AnyPosition, mv: &AnyMove) -> String {
    let (description, to) = (position.description(), mv.to());
    let (file, rank) = match position.side_to_move() {
        Side::White => (description.files() - to.file(), to.rank() + 1),
        Side::Black => (to.file() + 1, description.ranks() - to.rank()),
    };
    let piece = mv.dropped().map(|kind| &description.pieces[kind.index()]);
    let letter = piece.and_then(|it| it.letter.or(it.id.chars().last())).unwrap_or_default();
    format!("{letter}@{file}{rank}")
}

/// `text` with its files and ranks in Thai.
fn transliterated(text: &str) -> String {
    let thai = |letter: char| match letter {
        'a'..='l' => THAI_FILES.chars().nth(letter as usize - 'a' as usize),
        _ => THAI_DIGITS.chars().nth(letter.to_digit(10)? as usize),
    };
    text.chars().map(|letter| thai(letter).unwrap_or(letter)).collect()
}
