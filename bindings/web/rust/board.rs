//! `Board`.

use std::collections::BTreeMap;
use std::sync::Arc;

use betza::{AnyGame, AnyPosition, Notation, Pattern};
use betza_engine::Score;
use betza_kit::picture::{Svg, TextBoard, piece_id};
use betza_kit::{Library, Net, Search, Thinker};
use serde_json::{Map, json};
use wasm_bindgen::prelude::*;

use crate::values::{self, from_js, to_js};
use crate::variant::{Chosen, Variant};

/// A game of any variant: a position, and the moves that led to it. A move is its text, in any notation that
/// the variant's players use.
#[wasm_bindgen]
pub struct Board {
    inner: betza_kit::Board,
    warnings: Vec<String>,
    thinker: Thinker,
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Limits {
    time: Option<f64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    mate: Option<u32>,
    skill: Option<i32>,
}

impl From<(betza_kit::Board, Vec<String>)> for Board {
    fn from((inner, warnings): (betza_kit::Board, Vec<String>)) -> Board {
        Board { inner, warnings, thinker: Thinker::default() }
    }
}

#[wasm_bindgen]
impl Board {
    /// A game of `variant`, or else of chess, from a FEN or else from the start.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: Option<Chosen>, fen: Option<String>) -> Result<Board, JsError> {
        let variant =
            variant.map_or_else(|| Ok(Library::shared().called("chess")?), |it| it.variant())?;
        Ok(betza_kit::Board::new(variant, fen.as_deref())?.into())
    }

    /// The main line of one game in PGN, KIF or CSA, or of bare moves. `variant` is that of a game whose tags
    /// name none, and may be the one that they name.
    #[wasm_bindgen(js_name = fromPgn)]
    pub fn from_pgn(text: &str, variant: Option<Chosen>) -> Result<Board, JsError> {
        let variant = variant.map(|it| it.variant()).transpose()?;
        Ok(betza_kit::Board::read(text, variant.as_ref())?.into())
    }

    /// Its rules.
    #[wasm_bindgen(getter)]
    pub fn variant(&self) -> Variant {
        Variant(self.inner.variant.clone())
    }

    /// What was dropped or passed over in the FEN or the record that it is from.
    #[wasm_bindgen(getter)]
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The tags of that record.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn headers(&self) -> JsValue {
        to_js(Map::from_iter(
            self.inner.tags.iter().map(|(name, value)| (name.clone(), value.clone().into())),
        ))
    }

    /// The side to move.
    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        values::color(self.position().side_to_move()).into()
    }

    /// The moves that it has left in this turn, unless a check or a pass ends that early.
    #[wasm_bindgen(getter, js_name = movesLeft)]
    pub fn moves_left(&self) -> u8 {
        self.position().moves_left()
    }

    /// The move number, from 1.
    #[wasm_bindgen(getter, js_name = fullmoveNumber)]
    pub fn fullmove_number(&self) -> u32 {
        self.position().fullmove_number()
    }

    /// The plies since the last capture or other progress.
    #[wasm_bindgen(getter, js_name = halfmoveClock)]
    pub fn halfmove_clock(&self) -> u16 {
        self.position().halfmove_clock()
    }

    /// The legal moves, in coordinates or else in `notation`.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Notation")] notation: Option<String>,
    ) -> Result<Vec<String>, JsError> {
        let notation = values::notation(notation)?.unwrap_or(Notation::Coordinates);
        Ok(self
            .inner
            .game
            .legal_moves()
            .iter()
            .map(|mv| self.position().write_move(mv, notation))
            .collect())
    }

    /// How many there are.
    #[wasm_bindgen(js_name = countLegalMoves)]
    pub fn count_legal_moves(&self) -> usize {
        self.inner.game.legal_moves().len()
    }

    /// A legal move in parts.
    #[wasm_bindgen(unchecked_return_type = "Move")]
    pub fn describe(&self, text: &str) -> Result<JsValue, JsError> {
        Ok(to_js(values::parts(self.position(), &self.inner.read_move(text, None)?)))
    }

    /// Each legal move in parts.
    #[wasm_bindgen(js_name = describeLegalMoves, unchecked_return_type = "Move[]")]
    pub fn describe_legal_moves(&self) -> JsValue {
        to_js(Vec::from_iter(
            self.inner.game.legal_moves().iter().map(|mv| values::parts(self.position(), mv)),
        ))
    }

    /// The moves so far, in coordinates or else in `notation`.
    pub fn moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Notation")] notation: Option<String>,
    ) -> Result<Vec<String>, JsError> {
        let (game, notation) =
            (&self.inner.game, values::notation(notation)?.unwrap_or(Notation::Coordinates));
        Ok(game
            .positions()
            .iter()
            .zip(game.moves())
            .map(|(position, mv)| position.write_move(mv, notation))
            .collect())
    }

    /// Plays a legal move.
    pub fn push(
        &mut self,
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "Notation")] notation: Option<String>,
    ) -> Result<(), JsError> {
        self.inner.play(&self.inner.read_move(text, values::notation(notation)?)?);
        Ok(())
    }

    /// Plays a move of a record, in coordinates, even if it breaks a ban that records often ignore.
    #[wasm_bindgen(js_name = pushRecorded)]
    pub fn push_recorded(&mut self, text: &str) -> Result<(), JsError> {
        Ok(self.inner.play_recorded(text)?)
    }

    /// Takes the last move back and gives its coordinates, if there is one.
    pub fn pop(&mut self) -> Option<String> {
        self.inner.undo().map(|mv| self.position().move_text(&mv))
    }

    /// A legal move in a notation.
    pub fn write(
        &self,
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Notation")] notation: &str,
    ) -> Result<String, JsError> {
        Ok(self.position().write_move(&self.inner.read_move(text, None)?, notation.parse()?))
    }

    /// Whether a move is legal.
    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, text: &str) -> bool {
        self.inner.read_move(text, None).is_ok()
    }

    /// Whether a legal move captures.
    #[wasm_bindgen(js_name = isCapture)]
    pub fn is_capture(&self, text: &str) -> Result<bool, JsError> {
        Ok(self.position().is_capture(&self.inner.read_move(text, None)?))
    }

    /// Whether the side to move is in check.
    #[wasm_bindgen(js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        self.position().is_check()
    }

    /// The squares of its royal pieces that are.
    pub fn checked(&self) -> Vec<String> {
        values::squares(betza_kit::checked(self.position()))
    }

    /// The checks that a side has still to give, in a variant that counts them.
    #[wasm_bindgen(js_name = checksLeft)]
    pub fn checks_left(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<Option<u8>, JsError> {
        Ok(self.position().checks_left(values::side(color)?))
    }

    /// How the game has ended. With `claim`, the results count that a player has to claim.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self, claim: Option<bool>) -> JsValue {
        to_js(self.inner.outcome(claim == Some(true)).map(values::outcome))
    }

    /// Whether a side may yet win. It is false only where the rules prove that.
    #[wasm_bindgen(js_name = canWin)]
    pub fn can_win(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<bool, JsError> {
        Ok(self.position().can_win(values::side(color)?))
    }

    /// The position as text.
    pub fn fen(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "FenStyle")] style: Option<String>,
    ) -> Result<String, JsError> {
        Ok(self.position().fen(betza_kit::fen_style(style.as_deref().unwrap_or("standard"))?))
    }

    /// The FEN that may be shown to a side in a variant with fog, with `?` for each square that it cannot see.
    #[wasm_bindgen(js_name = fenSeenBy)]
    pub fn fen_seen_by(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<String, JsError> {
        Ok(self.position().fen_seen_by(values::side(color)?))
    }

    /// A board with the game's first position.
    pub fn root(&self) -> Board {
        let game = AnyGame::new(self.inner.game.positions()[0].clone());
        (
            betza_kit::Board { variant: self.inner.variant.clone(), game, tags: Vec::new() },
            Vec::new(),
        )
            .into()
    }

    /// A board with the same game.
    pub fn copy(&self) -> Board {
        (self.inner.clone(), self.warnings.clone()).into()
    }

    /// The IDs of the pieces by their squares.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn pieces(&self) -> JsValue {
        let position = self.position();
        let entry = |square: betza::Square| {
            Some((
                square.to_string(),
                piece_id(position.description(), position.piece_at(square)?).into(),
            ))
        };
        to_js(Map::from_iter(position.occupied().iter().filter_map(entry)))
    }

    /// How many of each piece a side holds, by their IDs.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn hand(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(Map::from_iter(
            self.inner.hand(values::side(color)?).map(|(id, count)| (id, count.into())),
        )))
    }

    /// The squares of walls and holes.
    pub fn walls(&self) -> Vec<String> {
        values::squares(self.position().walls())
    }

    /// The squares that a side can see: all of them, unless the variant has fog.
    pub fn visible(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<Vec<String>, JsError> {
        Ok(values::squares(self.position().visible(values::side(color)?)))
    }

    /// The squares of the pieces that stand on the second board.
    #[wasm_bindgen(js_name = secondBoard)]
    pub fn second_board(&self) -> Vec<String> {
        values::squares(self.position().second_board())
    }

    /// The IDs of the pieces that wait behind the first ranks, by the squares on which they enter.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn waiting(&self) -> JsValue {
        to_js(Map::from_iter(self.inner.waiting().map(|(square, id)| (square, id.into()))))
    }

    /// The squares of a side's pieces that are paralysed.
    pub fn paralysed(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] color: &str,
    ) -> Result<Vec<String>, JsError> {
        Ok(values::squares(self.position().paralysed(values::side(color)?)))
    }

    /// Whether the board matches a FEN pattern.
    pub fn matches(&self, pattern: &str) -> Result<bool, JsError> {
        Ok(Pattern::parse(self.position().description(), pattern)?.matches_any(self.position()))
    }

    /// The game as PGN, with these tags beside its own.
    pub fn pgn(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string>")] headers: Option<
            JsValue,
        >,
    ) -> Result<String, JsError> {
        let tags: BTreeMap<String, String> = from_js(headers)?;
        Ok(self.inner.pgn(&Vec::from_iter(tags), Notation::San)?)
    }

    /// The number of move sequences of length `depth`.
    pub fn perft(&self, depth: f64) -> Result<f64, JsError> {
        let depth = values::whole(depth, "depth")?.try_into().unwrap_or(u32::MAX);
        Ok(betza_kit::perft(self.position(), depth, &Arc::default())? as f64)
    }

    /// The engine's best line, or `null` without a legal move. It holds its thread, so a page calls it in a worker.
    /// `net` has the bytes of a network from `betza train`, or is `false` for none at all.
    #[wasm_bindgen(unchecked_return_type = "Analysis | null")]
    pub fn search(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: Option<JsValue>,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array | boolean")] net: Option<
            JsValue,
        >,
    ) -> Result<JsValue, JsError> {
        let Limits { time, depth, nodes, mate, skill } = from_js(limits)?;
        let net = net.map_or(Ok(Net::Usual), |net| values::net(&net))?;
        let search = Search { depth, nodes, time, mate, skill, threads: None, net };
        let verdict = search.run(&mut self.thinker, &self.inner, None)?;
        Ok(to_js(verdict.map(|analysis| {
            let mut position = self.position().clone();
            let write = |mv| (position.move_text(mv), position.play_unchecked(mv)).0;
            let line: Vec<String> = analysis.line.iter().map(write).collect();
            let (centipawns, mate) = match analysis.score {
                Score::Centipawns(score) => (Some(score), None),
                Score::Mate(moves) => (None, Some(moves)),
            };
            let (depth, nodes) = (analysis.depth, analysis.nodes);
            json!({ "move": line[0], "line": line, "centipawns": centipawns, "mate": mate, "depth": depth, "nodes": nodes })
        })))
    }

    /// The position as an SVG document. With `viewer`, it has that side's fog.
    pub fn svg(
        &self,
        flipped: Option<bool>,
        #[wasm_bindgen(unchecked_optional_param_type = "Color")] viewer: Option<String>,
    ) -> Result<String, JsError> {
        let picture = Svg::of_game(&self.inner.game, self.inner.outcome(false));
        let viewer = viewer.map(|color| values::side(&color)).transpose()?;
        Ok(picture.flipped(flipped == Some(true)).seen_by(viewer).to_string())
    }

    /// The position as text for a terminal.
    #[wasm_bindgen(js_name = toString)]
    pub fn drawn(&self) -> String {
        TextBoard::new(self.position(), self.inner.outcome(false)).to_string()
    }
}

impl Board {
    fn position(&self) -> &AnyPosition {
        self.inner.position()
    }
}
