//! What an [`AnyPosition`] remembers, what a move changes in it, and editing it.

use alloc::vec::Vec;

use crate::board::setup::Setup;
use crate::{AnyMove, AnyPosition, Change, Editor, Kind, Piece, Region, Side, Square};

impl AnyPosition {
    /// The pieces with which a king may still castle.
    #[must_use]
    pub fn castling_partners(&self) -> Region {
        let is_partner = |piece| !self.description().is_castling_king(piece);
        let castlers = self.0.setup().castling.iter();
        castlers.filter(|&square| self.piece_at(square).is_some_and(is_partner)).collect()
    }

    /// The pieces that count as unmoved; see [`Position::unmoved`](crate::Position::unmoved).
    #[must_use]
    pub fn unmoved(&self) -> Region {
        let setup = self.0.setup();
        let is_at_home = |&(square, piece): &(Square, Piece)| {
            let info = self.description().sided(piece.side, piece.kind);
            info.is_some_and(|info| info.initial.contains(square) && !info.tracked)
        };
        let at_home: Region = setup.pieces().filter(is_at_home).map(|it| it.0).collect();
        (at_home - self.description().all_gates()) | setup.unmoved | setup.castling
    }

    /// The past of a piece that FEN marks with `~`; see
    /// [`Position::promoted_from`](crate::Position::promoted_from).
    #[must_use]
    pub fn promoted_from(&self, square: Square) -> Option<Kind> {
        self.0.setup().cells[square.index()]?.origin
    }

    /// The moves that the side to move has made in this turn. It is 0 unless a turn has several.
    #[must_use]
    pub fn moves_made(&self) -> u8 {
        self.0.moves_made()
    }

    /// The moves that it has left in this turn, unless a check or a pass ends that early.
    #[must_use]
    pub fn moves_left(&self) -> u8 {
        self.description().turn_length(self.side_to_move(), self.fullmove_number())
            - self.moves_made()
    }

    /// The pieces that stand on the second board, in a variant that has two.
    #[must_use]
    pub fn second_board(&self) -> Region {
        self.0.setup().second_board
    }

    /// The kind that waits behind the piece on `square`, and enters when that leaves.
    #[must_use]
    pub fn waiting_behind(&self, square: Square) -> Option<Kind> {
        let side = self.piece_at(square)?.side;
        let is_front = square == self.description().first_square(side, square.file());
        is_front.then(|| self.0.setup().waiting[side.index()][usize::from(square.file())])?
    }

    /// A copy to change piece by piece.
    #[must_use]
    pub fn edit(&self) -> Editor<AnyPosition> {
        Editor::new(self.clone())
    }

    /// All that the legal move `mv` changes; see [`Position::changes`](crate::Position::changes).
    #[must_use]
    pub fn changes(&self, mv: &AnyMove) -> Vec<Change> {
        let mut next = self.clone();
        next.play_unchecked(mv);
        self.changes_to(&next)
    }

    /// The changes that turn this position into `other`, which is of the same variant.
    #[must_use]
    pub fn changes_to(&self, other: &AnyPosition) -> Vec<Change> {
        let (description, before, after) = (self.description(), self.0.setup(), other.0.setup());
        let content =
            |setup: &Setup, square| (setup.piece_at(square), setup.walls.contains(square));
        let changed =
            || description.squares().filter(|&it| content(&before, it) != content(&after, it));
        let left = changed().filter_map(|square| match content(&before, square) {
            (Some(piece), _) => Some(Change::Removed(piece, square)),
            (None, is_wall) => is_wall.then_some(Change::WallRemoved(square)),
        });
        let entered = changed().filter_map(|square| match content(&after, square) {
            (Some(piece), _) => Some(Change::Added(piece, square)),
            (None, is_wall) => is_wall.then_some(Change::WallAdded(square)),
        });
        let pieces =
            description.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
        let hands = pieces.filter_map(|piece| {
            let [before, after] =
                [&before, &after].map(|it| it.hands[piece.side.index()][piece.kind.index()]);
            (before != after).then_some(Change::Hand { piece, before, after })
        });
        left.chain(entered).chain(hands).collect()
    }
}
