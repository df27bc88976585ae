//! What Python can ask of a `Board`.

use std::collections::BTreeMap;

use betza::{Change, FenStyle, Notation, Pattern, Reason};
use betza_kit::picture::{Svg, TextBoard, piece_id};
use betza_kit::{Library, Planes, Search};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyByteArray, PyMappingProxy, PyType};

use super::{Board, legal};
use crate::errors::{MoveError, OrRaise, refusal};
use crate::moves::{LegalMoves, Move};
use crate::patience::patiently;
use crate::values::{self, color, side, squares};
use crate::variant::{Variant, chosen};

type Any<'py> = Bound<'py, PyAny>;
/// A variant, a first position, moves and tags.
type Pickled = (Variant, String, Vec<String>, Vec<(String, String)>);

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (variant = None, fen = None))]
    fn new(py: Python<'_>, variant: Option<&Any<'_>>, fen: Option<&str>) -> PyResult<Board> {
        // In python-chess a FEN comes first, and no name has a slash.
        let first = variant.filter(|_| fen.is_none()).and_then(|it| it.extract::<String>().ok());
        let first = first.filter(|text| text.contains('/'));
        let (variant, fen) = (variant.filter(|_| first.is_none()), first.as_deref().or(fen));
        let variant =
            variant.map_or_else(|| Library::shared().called("chess").or_raise(), chosen)?;
        Board::announced(py, betza_kit::Board::new(variant, fen).or_raise()?)
    }

    /// The main line of one game in PGN, KIF or CSA, or of bare moves. `variant` is that of a game whose tags
    /// name none, and may be the one that they name.
    #[staticmethod]
    #[pyo3(signature = (text, variant = None))]
    fn from_pgn(py: Python<'_>, text: &str, variant: Option<&Any<'_>>) -> PyResult<Board> {
        let variant = variant.map(chosen).transpose()?;
        Board::announced(
            py,
            py.detach(|| betza_kit::Board::read(text, variant.as_ref())).or_raise()?,
        )
    }

    /// Its rules.
    #[getter]
    fn variant(&self) -> Variant {
        Variant(self.inner.variant.clone())
    }

    /// The tags of the record that it was read from. They cannot be changed; `pgn` takes others.
    #[getter]
    fn headers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, self.inner.tags.clone().into_py_dict(py)?.as_mapping()))
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> bool {
        color(self.position().side_to_move())
    }

    /// The moves that it has left in this turn, unless a check or a pass ends that early.
    #[getter]
    fn moves_left(&self) -> u8 {
        self.position().moves_left()
    }

    /// The move number, from 1.
    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.position().fullmove_number()
    }

    /// The plies since the last capture or other progress.
    #[getter]
    fn halfmove_clock(&self) -> u16 {
        self.position().halfmove_clock()
    }

    /// The legal moves, without those that a ban on repetition rules out.
    #[getter]
    fn legal_moves(&self, py: Python<'_>) -> PyResult<LegalMoves> {
        LegalMoves::of(py, self)
    }

    /// The moves so far.
    #[getter]
    fn move_stack(&self) -> Vec<Move> {
        (0..self.inner.game.moves().len()).map(|ply| self.played(ply)).collect()
    }

    /// Plays a legal move, and returns it.
    #[pyo3(signature = (r#move, notation = None))]
    fn push(&mut self, r#move: &Any<'_>, notation: Option<&str>) -> PyResult<Move> {
        let mv = self.parse(r#move, notation)?;
        self.inner.play(&mv.mv);
        Ok(mv)
    }

    /// Plays a move in SAN, and returns it.
    fn push_san(&mut self, san: &Any<'_>) -> PyResult<Move> {
        self.push(san, Some("san"))
    }

    /// Plays a move in coordinates, and returns it.
    fn push_uci(&mut self, uci: &Any<'_>) -> PyResult<Move> {
        self.push(uci, Some("coordinates"))
    }

    /// Takes the last move back, and returns it.
    fn pop(&mut self) -> PyResult<Move> {
        let mv = self.peek()?;
        self.inner.undo();
        Ok(mv)
    }

    /// The last move.
    fn peek(&self) -> PyResult<Move> {
        let last = self.inner.game.moves().len().checked_sub(1);
        last.map(|ply| self.played(ply))
            .ok_or_else(|| PyIndexError::new_err("no move has been played"))
    }

    /// The legal move that a text stands for.
    #[pyo3(signature = (text, notation = None))]
    fn parse(&self, text: &Any<'_>, notation: Option<&str>) -> PyResult<Move> {
        Ok(self.own(legal(&self.inner, text, notation.map(values::notation).transpose()?)?))
    }

    /// The legal move that SAN stands for.
    fn parse_san(&self, san: &Any<'_>) -> PyResult<Move> {
        self.parse(san, Some("san"))
    }

    /// The legal move that coordinates stand for.
    fn parse_uci(&self, uci: &Any<'_>) -> PyResult<Move> {
        self.parse(uci, Some("coordinates"))
    }

    /// The legal move that has this `Move.number`.
    fn numbered(&self, number: i64) -> PyResult<Move> {
        let index = self.inner.variant.move_index();
        let mv = number.try_into().ok().and_then(|it| index.legal_move(self.position(), it));
        let mv =
            mv.ok_or_else(|| MoveError::new_err(format!("no legal move has the number {number}")))?;
        self.inner.expect_legal(&mv).map(|()| self.own(mv)).or_raise()
    }

    /// A legal move in a notation.
    fn write(&self, r#move: &Any<'_>, notation: &str) -> PyResult<String> {
        Ok(self
            .position()
            .write_move(&legal(&self.inner, r#move, None)?, values::notation(notation)?))
    }

    /// A legal move in SAN.
    fn san(&self, r#move: &Any<'_>) -> PyResult<String> {
        Ok(self.position().san(&legal(&self.inner, r#move, None)?))
    }

    /// A legal move in long algebraic notation.
    fn lan(&self, r#move: &Any<'_>) -> PyResult<String> {
        self.write(r#move, "lan")
    }

    /// A legal move in coordinates.
    fn uci(&self, r#move: &Any<'_>) -> PyResult<String> {
        self.write(r#move, "coordinates")
    }

    /// A sequence of legal moves, with their numbers.
    #[pyo3(signature = (moves, notation = "san"))]
    fn variation_san(&self, moves: &Any<'_>, notation: &str) -> PyResult<String> {
        let mut ahead = self.inner.clone();
        for mv in moves.try_iter()? {
            ahead.play(&legal(&ahead, &mv?, None)?);
        }
        Ok(self.inner.variation(
            &ahead.game.moves()[self.inner.game.moves().len()..],
            values::notation(notation)?,
        ))
    }

    /// Whether a move is legal.
    fn is_legal(&self, r#move: &Any<'_>) -> PyResult<bool> {
        match legal(&self.inner, r#move, None) {
            Err(error) if error.is_instance_of::<MoveError>(r#move.py()) => Ok(false),
            found => found.map(|_| true),
        }
    }

    /// Whether a legal move captures.
    fn is_capture(&self, r#move: &Any<'_>) -> PyResult<bool> {
        Ok(self.position().is_capture(&legal(&self.inner, r#move, None)?))
    }

    /// Whether a legal move is castling.
    fn is_castling(&self, r#move: &Any<'_>) -> PyResult<bool> {
        Ok(legal(&self.inner, r#move, None)?.is_castling())
    }

    /// Whether a legal move captures en passant.
    fn is_en_passant(&self, r#move: &Any<'_>) -> PyResult<bool> {
        Ok(legal(&self.inner, r#move, None)?.is_en_passant())
    }

    /// Whether a legal move leaves the opponent in check.
    fn gives_check(&self, r#move: &Any<'_>) -> PyResult<bool> {
        Ok(self.position().gives_check(&legal(&self.inner, r#move, None)?))
    }

    /// All that a legal move removes and adds.
    fn changes<'py>(&self, r#move: &Any<'py>) -> PyResult<Vec<Any<'py>>> {
        let id = |piece| piece_id(self.position().description(), piece);
        let fields = |change| match change {
            Change::Removed(piece, square) => Some((id(piece), Some(square), -1)),
            Change::Added(piece, square) => Some((id(piece), Some(square), 1)),
            Change::WallRemoved(square) => Some(("*".into(), Some(square), -1)),
            Change::WallAdded(square) => Some(("*".into(), Some(square), 1)),
            Change::Hand { piece, before, after } => {
                Some((id(piece), None, i16::from(after) - i16::from(before)))
            }
            _ => None,
        };
        let changes = self
            .position()
            .changes(&legal(&self.inner, r#move, None)?)
            .into_iter()
            .filter_map(fields);
        changes
            .map(|(id, at, count)| {
                values::value(r#move.py(), "Change", (id, at.map(|it| it.to_string()), count))
            })
            .collect()
    }

    /// How the game has ended. With `claim_draw`, the results count that a player has to claim.
    #[pyo3(signature = (*, claim_draw = false))]
    fn outcome<'py>(&self, py: Python<'py>, claim_draw: bool) -> PyResult<Option<Any<'py>>> {
        self.inner.outcome(claim_draw).map(|outcome| values::outcome(py, outcome)).transpose()
    }

    /// Whether there is an `outcome`.
    #[pyo3(signature = (*, claim_draw = false))]
    fn is_game_over(&self, claim_draw: bool) -> bool {
        self.inner.outcome(claim_draw).is_some()
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    #[pyo3(signature = (*, claim_draw = false))]
    fn result(&self, claim_draw: bool) -> &'static str {
        self.inner.outcome(claim_draw).map_or("*", betza::Outcome::result)
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        self.position().is_check()
    }

    /// Whether it is checkmated.
    fn is_checkmate(&self) -> bool {
        self.position().outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate)
    }

    /// Whether it is stalemated.
    fn is_stalemate(&self) -> bool {
        self.position().outcome().is_some_and(|outcome| outcome.reason == Reason::Stalemate)
    }

    /// Whether neither side has the material to win.
    fn is_insufficient_material(&self) -> bool {
        self.position().dead_material_outcome().is_some()
    }

    /// Whether the rules prove that a side cannot win.
    fn has_insufficient_material(&self, color: bool) -> bool {
        !self.position().can_win(side(color))
    }

    /// Whether the position has come up `count` times.
    #[pyo3(signature = (count = 3))]
    fn is_repetition(&self, count: usize) -> bool {
        self.inner.game.occurrences() >= count
    }

    /// The position as text. `style` is `standard`, `shredder`, `key`, `sfen` or `pdn`.
    #[pyo3(signature = (style = "standard"))]
    fn fen(&self, style: &str) -> PyResult<String> {
        Ok(self.position().fen(betza_kit::fen_style(style).or_raise()?))
    }

    /// The FEN that may be shown to a side in a variant with fog, with `?` for each square that it cannot see.
    fn fen_seen_by(&self, color: bool) -> String {
        self.position().fen_seen_by(side(color))
    }

    /// Begins a new game from a FEN.
    fn set_fen(&mut self, py: Python<'_>, fen: &str) -> PyResult<()> {
        let read = betza_kit::Board::new(self.inner.variant.clone(), Some(fen)).or_raise()?;
        self.inner = Board::announced(py, read)?.inner;
        Ok(())
    }

    /// Begins a new game from the start position.
    fn reset(&mut self) {
        self.restart(self.inner.variant.any().start_position());
    }

    /// A board with the game's first position.
    fn root(&self) -> Board {
        let mut root = self.copy(true);
        root.restart(self.inner.game.positions()[0].clone());
        root
    }

    /// A board with the same game, or without `stack` with only its present position.
    #[pyo3(signature = (*, stack = true))]
    fn copy(&self, stack: bool) -> Board {
        let mut copy = Board::from(self.inner.clone());
        if !stack {
            copy.restart(self.position().clone());
        }
        copy
    }

    /// The piece on a square.
    fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> PyResult<Option<Any<'py>>> {
        let piece = self.position().piece_at(self.inner.variant.square(square).or_raise()?);
        piece.map(|piece| values::piece(py, self.position().description(), piece)).transpose()
    }

    /// The pieces by their squares.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<BTreeMap<String, Option<Any<'py>>>> {
        let occupied = squares(self.position().occupied()).into_iter();
        occupied.map(|square| self.piece_at(py, &square).map(|piece| (square, piece))).collect()
    }

    /// Begins a new game from this position with other pieces, by their IDs, on some squares. `None` empties one.
    fn set_pieces(&mut self, pieces: BTreeMap<String, Option<String>>) -> PyResult<()> {
        let variant = &self.inner.variant;
        let read = |(square, id): (&String, &Option<String>)| {
            Ok((variant.square(square)?, id.as_deref().map(|id| variant.piece(id)).transpose()?))
        };
        let pieces =
            pieces.iter().map(read).collect::<Result<Vec<_>, betza_kit::Error>>().or_raise()?;
        self.edit(|editor| {
            for (square, piece) in pieces {
                match piece {
                    Some(piece) => editor.put(square, piece),
                    None => editor.remove(square),
                };
            }
        })
    }

    /// How many of each piece a side holds, by their IDs.
    fn hand(&self, color: bool) -> BTreeMap<String, u8> {
        self.inner.hand(side(color)).collect()
    }

    /// The squares of walls and holes.
    fn walls(&self) -> Vec<String> {
        squares(self.position().walls())
    }

    /// The squares that a side can see: all of them, unless the variant has fog.
    fn visible(&self, color: bool) -> Vec<String> {
        squares(self.position().visible(side(color)))
    }

    /// The squares of the pieces that stand on the second board.
    fn second_board(&self) -> Vec<String> {
        squares(self.position().second_board())
    }

    /// The IDs of the pieces that wait behind the first ranks, by the squares on which they enter.
    fn waiting(&self) -> BTreeMap<String, String> {
        self.inner.waiting().collect()
    }

    /// The squares of a side's pieces that are paralysed.
    fn paralysed(&self, color: bool) -> Vec<String> {
        squares(self.position().paralysed(side(color)))
    }

    /// The squares of the pieces that give check.
    fn checkers(&self) -> Vec<String> {
        squares(self.position().checkers())
    }

    /// The squares of a side's pieces that attack `square`.
    fn attackers(&self, color: bool, square: &str) -> PyResult<Vec<String>> {
        Ok(squares(
            self.position().attackers(self.inner.variant.square(square).or_raise()?, side(color)),
        ))
    }

    /// Whether there are any.
    fn is_attacked_by(&self, color: bool, square: &str) -> PyResult<bool> {
        Ok(!self.attackers(color, square)?.is_empty())
    }

    /// The squares of the pieces that shield a royal piece of their side.
    fn pinned(&self, color: bool) -> Vec<String> {
        squares(self.position().pinned(side(color)))
    }

    /// The squares of the pieces with which a king may still castle.
    fn castling_partners(&self) -> Vec<String> {
        squares(self.position().castling_partners())
    }

    /// A hash of the position that is the same in every release.
    fn zobrist_hash(&self) -> u64 {
        self.position().zobrist()
    }

    /// Whether the board matches a FEN pattern.
    fn matches(&self, pattern: &str) -> PyResult<bool> {
        Ok(Pattern::parse(self.position().description(), pattern)
            .map_err(refusal)?
            .matches_any(self.position()))
    }

    /// The position for a network: a byte for each rank, file and `Variant.plane_names`, in that order. In
    /// fog it is as the side to move sees it, or that of `seen_by`.
    #[pyo3(signature = (*, seen_by = None))]
    fn planes<'py>(
        &self,
        py: Python<'py>,
        seen_by: Option<bool>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let planes = Planes::new(self.position().description());
        PyByteArray::new_with(py, planes.shape().iter().product(), |out| {
            planes.write(self.position(), seen_by.map(side), out);
            Ok(())
        })
    }

    /// The game as PGN, with these tags beside its own.
    #[pyo3(signature = (headers = None, notation = "san"))]
    fn pgn(&self, headers: Option<BTreeMap<String, String>>, notation: &str) -> PyResult<String> {
        let mut tags = Vec::from_iter(headers.into_iter().flatten());
        // Nobody has claimed a result that the record does not have.
        if self.inner.outcome(false).is_none()
            && self.inner.tags.iter().all(|tag| tag.0 != "Result")
        {
            tags.push(("Result".into(), "*".into()));
        }
        self.inner.pgn(&tags, values::notation(notation)?).or_raise()
    }

    /// The number of move sequences of length `depth`.
    fn perft(board: &Bound<'_, Board>, depth: u32) -> PyResult<u64> {
        let position = board.try_borrow()?.position().clone();
        patiently(board.py(), |stop| betza_kit::perft(&position, depth, stop))?.or_raise()
    }

    /// The engine's best line, or `None` without a legal move. It stops at the first limit, or else after a
    /// second. `time` is in seconds, and `skill` from -20 to 20. `net` is the path or the bytes of a network from
    /// `betza train`, or `False` for none at all.
    #[pyo3(signature = (*, time = None, depth = None, nodes = None, mate = None, skill = None, threads = None, net = None))]
    #[allow(clippy::too_many_arguments)]
    fn search<'py>(
        board: &Bound<'py, Board>,
        time: Option<f64>,
        depth: Option<u32>,
        nodes: Option<u64>,
        mate: Option<u32>,
        skill: Option<i32>,
        threads: Option<usize>,
        net: Option<&Any<'py>>,
    ) -> PyResult<Option<Any<'py>>> {
        let net = net.map(values::net).transpose()?.unwrap_or_default();
        Board::analyse(board, Search { depth, nodes, time, mate, skill, threads, net })
    }

    /// The position as an SVG picture. With `seen_by`, it has that side's fog.
    #[pyo3(signature = (*, flipped = false, seen_by = None))]
    fn svg(&self, flipped: bool, seen_by: Option<bool>) -> String {
        let picture = Svg::of_game(&self.inner.game, self.inner.outcome(false));
        picture.flipped(flipped).seen_by(seen_by.map(side)).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(false, None)
    }

    fn __str__(&self) -> String {
        TextBoard::new(self.position(), self.inner.outcome(false)).to_string().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!(
            "Board({:?}, fen={:?})",
            self.position().description().name(),
            self.position().to_string()
        )
    }

    fn __eq__(&self, other: &Board) -> bool {
        self.inner.variant == other.inner.variant
            && self.position().fen(FenStyle::Standard) == other.position().fen(FenStyle::Standard)
    }

    fn __copy__(&self) -> Board {
        self.copy(true)
    }

    fn __deepcopy__(&self, _memo: &Any<'_>) -> Board {
        self.copy(true)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, Pickled)> {
        let game = &self.inner.game;
        let played = game.positions().iter().zip(game.moves());
        let moves =
            played.map(|(position, mv)| position.write_move(mv, Notation::Coordinates)).collect();
        let fields =
            (self.variant(), game.positions()[0].to_string(), moves, self.inner.tags.clone());
        Ok((py.get_type::<Board>().getattr("_restore")?, fields))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        variant: &Variant,
        fen: &str,
        moves: Vec<String>,
        tags: Vec<(String, String)>,
    ) -> PyResult<Board> {
        let (mut board, _) = betza_kit::Board::new(variant.0.clone(), Some(fen)).or_raise()?;
        moves.iter().try_for_each(|text| board.game.play_recorded(text).map(drop)).or_raise()?;
        Ok(betza_kit::Board { tags, ..board }.into())
    }
}
