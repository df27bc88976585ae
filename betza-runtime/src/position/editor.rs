//! Building a position, or changing one, piece by piece.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::any::erased::AsErased;
use crate::board::setup::{Cell, Setup};
use crate::text::fen::load_edited;
use crate::text::spelling::is_on_board;
use crate::{Description, FenField, Flaw, Kind, Piece, Region, Right, Side, Square, UnplayableFen};

/// A position that is being changed, and need not be playable until it is [finished](Editor::finish).
/// `P` is a [`Position`](crate::Position) or an [`AnyPosition`](crate::AnyPosition), whose `edit` gives one.
///
/// ```
/// use betza::{Piece, Position, Side};
/// use betza_variants::Chess;
///
/// let white = |kind| Piece { side: Side::White, kind };
/// let mut editor = Position::<Chess>::start().edit();
/// editor.clear().put("e1".parse()?, white(Chess::KING)).put("h1".parse()?, white(Chess::ROOK));
/// assert!(editor.finish().is_err());
///
/// editor.put("e8".parse()?, Piece { side: Side::Black, kind: Chess::KING });
/// editor.set_castling("h1".parse()?, true);
/// assert_eq!(editor.finish()?.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A piece that is replaced or removed takes its rights with it. A change of the board or the turn also
/// ends a right to capture en passant, and a count. The position forgets all that FEN has no field for.
#[derive(Clone, Debug)]
pub struct Editor<P> {
    original: P,
    setup: Setup,
    /// As FEN's field has them.
    en_passant: Region,
    /// The first request that the variant has no place for.
    fault: Option<UnplayableFen>,
}

impl<P: AsErased + Clone> Editor<P> {
    pub(crate) fn new(original: P) -> Editor<P> {
        let mut setup = original.erased().setup();
        let capture = setup.en_passant.take();
        let passers = core::mem::take(&mut setup.passers);
        let en_passant = capture.map_or(passers, |it| it.targets | Region::from_iter([it.victim]));
        (setup.passes, setup.last_trade, setup.has_prepared_mate) = (0, None, [false; 2]);
        Editor { original, setup, en_passant, fault: None }
    }

    /// Empties the board but for its holes, and the hands. White is to make the first move.
    pub fn clear(&mut self) -> &mut Self {
        let walls = self.description().walls.map_or(Region::EMPTY, |walls| walls.holes);
        self.setup = Setup { walls, checks_left: self.setup.checks_left, ..Setup::EMPTY };
        (self.en_passant, self.fault) = (Region::EMPTY, None);
        self
    }

    /// Puts `piece` on `square`, in place of whatever is there. It is unmoved if a FEN need not say so.
    pub fn put(&mut self, square: Square, piece: Piece) -> &mut Self {
        self.remove(square);
        if self.has_square(square) && self.has_kind(piece.kind) {
            self.setup.cells[square.index()] = Some(Cell { piece, origin: None });
            let info = self.description().sided(piece.side, piece.kind);
            self.set_unmoved(square, info.is_some_and(|info| info.presumed_unmoved));
        }
        self
    }

    /// Puts a wall on `square`, in place of whatever is there.
    pub fn put_wall(&mut self, square: Square) -> &mut Self {
        self.remove(square);
        if !self.description().has_walls() {
            self.refuse(FenField::Board, Flaw::ForeignPiece, "the variant has no walls".into());
        } else if self.has_square(square) {
            self.setup.walls.insert(square);
        }
        self
    }

    /// Empties `square`, unless it is a hole.
    pub fn remove(&mut self, square: Square) -> &mut Self {
        self.set_castling(square, false).set_unmoved(square, false);
        self.setup.cells[square.index()] = None;
        self.setup.second_board.remove(square);
        if self.description().walls.is_some_and(|walls| !walls.holes.contains(square)) {
            self.setup.walls.remove(square);
        }
        self.forget_last_move()
    }

    /// Sets how many of its kind the hand of the piece's side holds.
    pub fn set_in_hand(&mut self, piece: Piece, count: u8) -> &mut Self {
        if self.has_kind(piece.kind) {
            self.setup.hands[piece.side.index()][piece.kind.index()] = count;
        }
        self
    }

    /// Sets whether the piece on `square` stands on the second board. [`put`](Editor::put) uses the first.
    pub fn set_on_second_board(&mut self, square: Square, is_on_second: bool) -> &mut Self {
        match is_on_second {
            true => self.setup.second_board.insert(square),
            false => self.setup.second_board.remove(square),
        }
        self
    }

    /// Sets the kind that waits behind the first rank of `side` on `file`, which counts from 0.
    pub fn set_waiting(&mut self, side: Side, file: u8, kind: Option<Kind>) -> &mut Self {
        if file >= self.description().files {
            self.refuse(FenField::Board, Flaw::MisplacedPiece, "a file is off the board".into());
        } else if kind.is_none_or(|kind| self.has_kind(kind)) {
            self.setup.waiting[side.index()][usize::from(file)] = kind;
        }
        self
    }

    /// Sets the moves that the side to move has made in its turn.
    pub fn set_moves_made(&mut self, moves: u8) -> &mut Self {
        let was = core::mem::replace(&mut self.setup.moves_made, moves);
        if was == moves { self } else { self.forget_last_move() }
    }

    /// Gives the turn to `side`. If it was the other's, that turn begins.
    pub fn set_side_to_move(&mut self, side: Side) -> &mut Self {
        let was = core::mem::replace(&mut self.setup.side_to_move, side);
        if was == side { self } else { self.set_moves_made(0).forget_last_move() }
    }

    /// Sets whether the king may castle with the piece on `partner`. Given to one of several kings, the right
    /// tells which castles; taken from a king, it goes with all of its side's.
    pub fn set_castling(&mut self, partner: Square, may_castle: bool) -> &mut Self {
        let castling = self.setup.castling;
        match self.setup.piece_at(partner) {
            Some(_) if may_castle => self.setup.castling.insert(partner),
            None if may_castle => {
                let cause = format!("{partner} has no piece to castle with");
                self.refuse(FenField::Castling, Flaw::ImpossibleRight, cause);
            }
            Some(king)
                if castling.contains(partner) && self.description().is_castling_king(king) =>
            {
                let is_enemy = |piece: Piece| piece.side != king.side;
                let stays = |&square: &Square| self.setup.piece_at(square).is_some_and(is_enemy);
                self.setup.castling = castling.iter().filter(stays).collect();
            }
            _ => self.setup.castling.remove(partner),
        }
        self
    }

    /// Sets whether the piece on `square` is unmoved. That is kept only where positions
    /// [remember it](crate::Position::unmoved), and a piece that may castle is always unmoved.
    pub fn set_unmoved(&mut self, square: Square, is_unmoved: bool) -> &mut Self {
        match is_unmoved {
            true => self.setup.unmoved.insert(square),
            false => self.setup.unmoved.remove(square),
        }
        self
    }

    /// Sets the kind from which the piece on `square` has promoted. That is kept only where positions
    /// [remember it](crate::Position::promoted_from).
    pub fn set_promoted_from(&mut self, square: Square, origin: Option<Kind>) -> &mut Self {
        let origin = origin.filter(|kind| self.description().origins.contains(kind));
        self.setup.cells[square.index()].iter_mut().for_each(|cell| cell.origin = origin);
        self
    }

    /// Sets the squares of FEN's en passant field: those that the last move crossed, or in the middle of a
    /// turn those of the pieces that have made such a move.
    pub fn set_en_passant(&mut self, squares: impl IntoIterator<Item = Square>) -> &mut Self {
        self.en_passant = squares.into_iter().collect();
        self
    }

    /// Sets the checks that `side` has still to give.
    pub fn set_checks_left(&mut self, side: Side, checks: u8) -> &mut Self {
        self.setup.checks_left[side.index()] = checks;
        self
    }

    /// Sets the halfmove clock, and the move number, which is at least 1.
    pub fn set_clocks(&mut self, halfmove_clock: u16, fullmove_number: u32) -> &mut Self {
        self.setup.halfmove_clock = halfmove_clock;
        self.setup.fullmove_number = fullmove_number.max(1);
        self
    }

    /// The position as it now stands.
    ///
    /// # Errors
    /// If its FEN would be refused, or a square or a kind was not of the variant.
    pub fn finish(&self) -> Result<P, UnplayableFen> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut position = self.original.clone();
        load_edited(position.erased_mut(), self.setup.clone(), &self.rights(), self.en_passant)?;
        Ok(position)
    }

    /// The castling rights. A king whose partners are gone has none.
    fn rights(&self) -> Vec<Right> {
        let castlers = || {
            let squares = self.setup.castling.iter();
            squares.filter_map(|square| Some((self.setup.piece_at(square)?, square)))
        };
        let has_partner = |side| {
            castlers().any(|(it, _)| it.side == side && !self.description().is_castling_king(it))
        };
        let kept = castlers().filter(|(piece, _)| has_partner(piece.side));
        kept.map(|(piece, square)| Right::Castles(piece.side, square)).collect()
    }

    fn description(&self) -> &Description {
        self.original.erased().description()
    }

    fn forget_last_move(&mut self) -> &mut Self {
        (self.en_passant, self.setup.count) = (Region::EMPTY, (0, 0));
        self
    }

    fn has_square(&mut self, square: Square) -> bool {
        let has = is_on_board(self.description(), square);
        if !has {
            self.refuse(
                FenField::Board,
                Flaw::MisplacedPiece,
                format!("{square} is off the board"),
            );
        }
        has
    }

    fn has_kind(&mut self, kind: Kind) -> bool {
        let has = kind.index() < self.description().pieces.len();
        if !has {
            self.refuse(FenField::Board, Flaw::ForeignPiece, "a kind is of another variant".into());
        }
        has
    }

    fn refuse(&mut self, field: FenField, flaw: Flaw, cause: String) {
        self.fault.get_or_insert_with(|| UnplayableFen::new(field, flaw, cause));
    }
}
