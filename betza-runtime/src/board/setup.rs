//! A position as plain data, not known to be playable.

use crate::board::piece::MAX_KINDS;
use crate::{Kind, Piece, Region, Side, Square};

/// The piece on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The piece.
    pub piece: Piece,
    /// The kind it promoted from, if that is one of the description's `origins`.
    pub origin: Option<Kind>,
}

/// A piece that can be taken en passant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EnPassant {
    /// Where a capturer may land. A playable position keeps only those with a legal capture.
    pub targets: Region,
    /// Where the piece stands. After a turn of several moves each target has its own, and this is the first one's.
    pub victim: Square,
}

/// Everything that a position holds. Arrays of two are indexed by side, and state that the variant
/// has no rule for is zero.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    /// Indexed by [`Square::index`].
    pub cells: [Option<Cell>; 256],
    /// The squares of nobody, holes included.
    pub walls: Region,
    /// Counts, indexed by kind.
    pub hands: [[u8; MAX_KINDS]; 2],
    /// The kind that waits behind each file.
    pub waiting: [[Option<Kind>; 16]; 2],
    /// The pieces that stand on the second board.
    pub second_board: Region,
    /// Whose turn it is.
    pub side_to_move: Side,
    /// The moves that it has made in this turn.
    pub moves_made: u8,
    /// Its pieces that can be taken en passant once this turn of several moves is over.
    pub passers: Region,
    /// The squares of partners that may still castle, and of their king while it has such a partner.
    /// A piece loses its right when it moves, is carried elsewhere or is taken.
    pub castling: Region,
    /// The squares of unmoved pieces of tracked kinds, and of unmoved pieces on gates while their side
    /// may yet gate. They go as castling rights do.
    pub unmoved: Region,
    /// The capture en passant that the side to move can make.
    pub en_passant: Option<EnPassant>,
    /// The checks that each side has still to give.
    pub checks_left: [u8; 2],
    /// Plies since the last capture, promotion or move of a kind that resets the clock. It saturates.
    pub halfmove_clock: u16,
    /// Counts from 1 and goes up after Black's move. It saturates.
    pub fullmove_number: u32,
    /// Passes running, up to 2, in a variant that passes can end. A pass while the royal pieces face
    /// each other, where that must be answered, counts as 2. FEN has no field for it.
    pub passes: u8,
    /// Where the last move ended, if it began a banned trade. FEN has no field for it.
    pub last_trade: Option<Square>,
    /// The limit of a running count and the count itself, in plies, which saturates. Zero if none runs.
    pub count: (u8, u8),
    /// Whether the side's unbroken series of checks has one by a kind that prepares a mate. FEN has no
    /// field for it.
    pub has_prepared_mate: [bool; 2],
}

impl Setup {
    /// An empty board with White to move.
    pub const EMPTY: Setup = Setup {
        cells: [None; 256],
        walls: Region::EMPTY,
        hands: [[0; MAX_KINDS]; 2],
        waiting: [[None; 16]; 2],
        second_board: Region::EMPTY,
        side_to_move: Side::White,
        moves_made: 0,
        passers: Region::EMPTY,
        castling: Region::EMPTY,
        unmoved: Region::EMPTY,
        en_passant: None,
        checks_left: [0; 2],
        halfmove_clock: 0,
        fullmove_number: 1,
        passes: 0,
        last_trade: None,
        count: (0, 0),
        has_prepared_mate: [false; 2],
    };

    /// The piece on `square`.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()].map(|cell| cell.piece)
    }

    /// The side that made the last move.
    #[must_use]
    pub fn last_mover(&self) -> Side {
        if self.moves_made > 0 { self.side_to_move } else { !self.side_to_move }
    }

    /// Every piece that waits, with its file.
    pub fn waiting_pieces(&self) -> impl Iterator<Item = (u8, Piece)> + '_ {
        Side::BOTH.into_iter().flat_map(|side| {
            let files = (0..).zip(self.waiting[side.index()]);
            files.filter_map(move |(file, kind)| Some((file, Piece { side, kind: kind? })))
        })
    }

    /// Whether neither a piece nor a wall is on `square`.
    #[must_use]
    pub fn is_empty(&self, square: Square) -> bool {
        self.cells[square.index()].is_none() && !self.walls.contains(square)
    }

    /// Every piece on the board, rank by rank from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        (0..=u8::MAX)
            .map(Square::from_index)
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }
}
