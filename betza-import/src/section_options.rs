//! The options of a variant, for programs that must answer as Fairy-Stockfish does.

use betza_runtime::Region;

use crate::piece_type::PieceType;
use crate::settings::Settings;

/// The options of a section, with all that it inherits. One that can differ by side ends in that side's name.
#[derive(Clone, Debug)]
pub struct SectionOptions(pub(crate) Settings);

/// One of Fairy-Stockfish's types of piece. They are ordered as its hands are, backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FairyType(PieceType);

impl SectionOptions {
    /// Whether `option` is anything but false, 0, nothing or `none`.
    #[must_use]
    pub fn has(&self, option: &str) -> bool {
        self.0.has(option)
    }

    /// The value of an option that holds a word or a text, or else `none`.
    #[must_use]
    pub fn text(&self, option: &str) -> &str {
        self.0.text(option)
    }

    /// The value of an option that holds squares.
    #[must_use]
    pub fn squares(&self, option: &str) -> Region {
        self.0.squares(option)
    }

    /// Whether the list of types `option` has `piece`.
    #[must_use]
    pub fn lists(&self, option: &str, piece: FairyType) -> bool {
        self.0.types(option).iter().any(|&it| it == piece.0 || it == PieceType::ANY)
    }

    /// The type that the imported kind `id` moves as.
    #[must_use]
    pub fn type_of(&self, id: &str) -> Option<FairyType> {
        let (&base, _) = self.0.pieces.iter().find(|(_, piece)| id.ends_with(piece.letter))?;
        let promoted = self.0.promoted.get(&base).filter(|_| id.starts_with('+'));
        Some(FairyType(promoted.copied().unwrap_or(base)))
    }
}

impl FairyType {
    /// Whether it is one of the predefined types that `names` lists, with spaces between them.
    #[must_use]
    pub fn is_among(self, names: &str) -> bool {
        names.split(' ').any(|name| self.0.is(name))
    }

    /// Whether it is a `customPiece`.
    #[must_use]
    pub fn is_custom(self) -> bool {
        self.0.is_custom()
    }

    /// Its name as it stands in the names of options.
    #[must_use]
    pub fn capitalized(self) -> String {
        self.0.capitalized()
    }
}
