//! What a [`Description`] tells engines, servers and user interfaces about its variant.

use crate::description::HandUse;
use crate::spelling::{kind_of, side_of};
use crate::{Description, Kind, Piece, Region};

/// Whether two names are equal but for case and all that is no letter or digit.
pub(crate) fn is_same_name(left: &str, right: &str) -> bool {
    fn essence(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    essence(left).eq(essence(right))
}

impl Description {
    /// The variant's other names, as PGN tags have them.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(|alias| &**alias)
    }

    /// Whether `name` is the variant's name or an alias. Only letters and digits count, in any case.
    #[must_use]
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name) || self.aliases().any(|alias| is_same_name(alias, name))
    }

    /// The first sentence of the declaration's doc comment.
    #[must_use]
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The FEN of the declared start position.
    #[must_use]
    pub fn start_fen(&self) -> &str {
        &self.start
    }

    /// Whether games start from a shuffle of that position.
    #[must_use]
    pub fn is_shuffled(&self) -> bool {
        !self.shuffle.is_empty()
    }

    /// The ID of `kind` as White's pieces have it in FEN, such as `N` or `+P`.
    ///
    /// # Panics
    /// If the variant has no such kind.
    #[must_use]
    pub fn piece_id(&self, kind: Kind) -> &str {
        &self.pieces[kind.index()].id
    }

    /// The piece that `id` spells in FEN: White's in upper case, Black's in lower case.
    #[must_use]
    pub fn piece_by_id(&self, id: &str) -> Option<Piece> {
        let piece = Piece { side: side_of(id.as_bytes()), kind: kind_of(self, id.as_bytes())? };
        self.has_piece(piece).then_some(piece)
    }

    /// Whether the side of `piece` has its kind.
    #[must_use]
    pub fn has_piece(&self, piece: Piece) -> bool {
        self.sided(piece.side, piece.kind).is_some()
    }

    /// The declared name of `piece`, if its side has it.
    #[must_use]
    pub fn piece_name(&self, piece: Piece) -> Option<&str> {
        Some(&self.sided(piece.side, piece.kind)?.name)
    }

    /// The moves of `piece` as XBoard reads them, if XBoard can be told.
    #[must_use]
    pub fn xbetza(&self, piece: Piece) -> Option<&str> {
        self.sided(piece.side, piece.kind)?.xbetza.as_deref()
    }

    /// The squares on which a position may have `piece`.
    #[must_use]
    pub fn allowed_squares(&self, piece: Piece) -> Region {
        self.sided(piece.side, piece.kind).map_or(Region::EMPTY, |sided| sided.allowed)
    }

    /// The kinds that `piece` may promote to.
    #[must_use]
    pub fn promotions(&self, piece: Piece) -> &[Kind] {
        self.sided(piece.side, piece.kind).map_or(&[], |sided| &sided.promotions)
    }

    /// The promotion zone of `piece`.
    #[must_use]
    pub fn promotion_zone(&self, piece: Piece) -> Region {
        self.sided(piece.side, piece.kind).map_or(Region::EMPTY, |sided| sided.zone)
    }

    /// Whether a hand can hold `kind`.
    #[must_use]
    pub const fn can_hold(&self, kind: Kind) -> bool {
        self.hand_kinds.contains(kind)
    }

    /// Whether a piece may be dropped from the hand in place of a move.
    #[must_use]
    pub const fn has_drops(&self) -> bool {
        matches!(self.hand_use, HandUse::Drop)
    }

    /// Whether a piece may enter from the hand on the square that an unmoved piece leaves.
    #[must_use]
    pub const fn has_gating(&self) -> bool {
        matches!(self.hand_use, HandUse::Gate)
    }

    /// Whether a captured piece goes to the captor's hand.
    #[must_use]
    pub const fn captures_to_hand(&self) -> bool {
        self.captures_to_hand
    }

    /// Whether a side that can capture must.
    #[must_use]
    pub const fn must_capture(&self) -> bool {
        self.must_capture
    }

    /// Whether a side may pass instead of moving.
    #[must_use]
    pub const fn may_pass(&self) -> bool {
        self.may_pass
    }

    /// The occurrence of a position that ends the game, if one does: 3 for threefold repetition.
    #[must_use]
    pub fn repetition_limit(&self) -> Option<u8> {
        self.endings.repetition.map(|rule| rule.count)
    }

    /// The moves by each side without progress that end the game, if any do.
    #[must_use]
    pub fn move_limit(&self) -> Option<u16> {
        self.endings.move_limit.map(|(moves, _)| moves)
    }
}
