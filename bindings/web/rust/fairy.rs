//! The `Board` and the functions of ffish.js. `src/ffish.ts` gives them its names.

use std::fmt::Write;

use betza::pgn::{Reader, Replayer};
use betza::{AnyMove, Side, Square};
use betza_kit::fairy::{FairyNotation, FenForm, Registry, validate};
use betza_kit::picture::{TextBoard, piece_id};
use betza_kit::{Library, Played};
use wasm_bindgen::prelude::*;

use crate::values::squares;

/// The board of ffish.js. Lists are words with spaces between them, and `true` is White.
#[wasm_bindgen]
pub struct FairyBoard(betza_kit::fairy::FairyBoard);

fn notation(number: Option<usize>) -> Result<FairyNotation, JsError> {
    Ok(FairyNotation::numbered(number.unwrap_or(1))?)
}

fn side(is_white: bool) -> Side {
    if is_white { Side::White } else { Side::Black }
}

#[wasm_bindgen]
impl FairyBoard {
    /// A game of `variant`, or else of chess, from a FEN or else from the start.
    #[wasm_bindgen(constructor)]
    pub fn new(
        variant: Option<String>,
        fen: Option<String>,
        is960: Option<bool>,
    ) -> Result<FairyBoard, JsError> {
        let variant = Registry::shared().variant(named(variant.as_deref()))?;
        let fen = fen.as_deref().filter(|fen| !fen.is_empty()).unwrap_or("startpos");
        Ok(FairyBoard(betza_kit::fairy::FairyBoard::new(variant, fen, is960 == Some(true))?))
    }

    /// The main line of the first game of `pgn`, and then the names and values of its tags in turn.
    #[wasm_bindgen(js_name = readPgn)]
    pub fn read_pgn(pgn: &str) -> Result<Vec<String>, JsError> {
        let mut reader = Reader::new(pgn.as_bytes());
        let Some(record) = reader.next_game()? else { return Ok(vec![String::new()]) };
        let tag = record.tag("Variant").unwrap_or_default().to_lowercase();
        let (name, is_960) =
            tag.strip_suffix("960").map_or((&*tag, false), |name| (name.trim(), true));
        let variant = Registry::shared().variant(named(Some(name)))?;
        let (rules, start) = (variant.rules(), variant.rules().start_position());
        // Only the catalogue knows the other names of chess, such as lichess's.
        let chess = Library::shared().called("chess")?;
        let played = Played::read(&mut Replayer::new(&[rules, chess.any()], rules), &record, start);
        if let Some((_, cause)) = played.fault {
            return Err(JsError::new(&cause));
        }
        let fen = played.game.positions()[0].to_string();
        let mut board = betza_kit::fairy::FairyBoard::new(variant.clone(), &fen, is_960)?;
        for (position, mv) in played.game.positions().iter().zip(played.game.moves()) {
            board.play(&board.position().parse_move(&position.move_text(mv))?);
        }
        let tags = played.tags.into_iter().flat_map(<[String; 2]>::from);
        Ok([board.moves().join(" ")].into_iter().chain(tags).collect())
    }

    /// The coordinates of the legal moves.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> String {
        self.0.legal_moves().join(" ")
    }

    /// Their SAN.
    #[wasm_bindgen(js_name = legalMovesSan)]
    pub fn legal_moves_san(&self) -> Result<String, JsError> {
        let (moves, san) = (self.0.position().legal_moves(), notation(None)?);
        Ok(Vec::from_iter(moves.iter().map(|mv| self.0.write_move(mv, san))).join(" "))
    }

    /// Their number.
    #[wasm_bindgen(js_name = numberLegalMoves)]
    pub fn number_legal_moves(&self) -> usize {
        self.0.position().count_legal_moves()
    }

    /// Plays a move in coordinates, and tells whether it was legal.
    pub fn push(&mut self, text: &str) -> bool {
        self.play(self.0.read_move(text).ok())
    }

    /// The same in SAN or another notation.
    #[wasm_bindgen(js_name = pushSan)]
    pub fn push_san(&mut self, text: &str, number: Option<usize>) -> Result<bool, JsError> {
        Ok(self.play(self.0.read_written(text, notation(number)?)))
    }

    /// Plays moves in coordinates, up to the first that is illegal.
    #[wasm_bindgen(js_name = pushMoves)]
    pub fn push_moves(&mut self, texts: &str) {
        let _ = texts.split_whitespace().all(|text| self.push(text));
    }

    /// The same in SAN or another notation.
    #[wasm_bindgen(js_name = pushSanMoves)]
    pub fn push_san_moves(&mut self, texts: &str, number: Option<usize>) -> Result<(), JsError> {
        let notation = notation(number)?;
        let _ = texts.split_whitespace().all(|text| self.play(self.0.read_written(text, notation)));
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn pop(&mut self) {
        self.0.undo();
    }

    /// Begins a new game from the start.
    pub fn reset(&mut self) -> Result<(), JsError> {
        self.set_fen("startpos")
    }

    /// Begins a new game from a FEN.
    #[wasm_bindgen(js_name = setFen)]
    pub fn set_fen(&mut self, fen: &str) -> Result<(), JsError> {
        self.0 = betza_kit::fairy::FairyBoard::new(self.0.variant().clone(), fen, self.0.is_960())?;
        Ok(())
    }

    /// Whether castling is written as in Chess960.
    pub fn is960(&self) -> bool {
        self.0.is_960()
    }

    /// The position as text.
    pub fn fen(&self, show_promoted: Option<bool>, count_started: Option<i32>) -> String {
        let (shows_promoted, count_started) =
            (show_promoted == Some(true), count_started.unwrap_or(0));
        self.0.fen(FenForm { shows_promoted, count_started, ..FenForm::default() })
    }

    /// A move in SAN or another notation; empty if it is illegal.
    #[wasm_bindgen(js_name = sanMove)]
    pub fn san_move(&self, text: &str, number: Option<usize>) -> Result<String, JsError> {
        let notation = notation(number)?;
        Ok(self.0.read_move(text).map(|mv| self.0.write_move(&mv, notation)).unwrap_or_default())
    }

    /// The same for a sequence of moves.
    #[wasm_bindgen(js_name = variationSan)]
    pub fn variation_san(
        &self,
        texts: &str,
        number: Option<usize>,
        move_numbers: Option<bool>,
    ) -> Result<String, JsError> {
        let (notation, mut ahead, mut out) = (notation(number)?, self.0.clone(), String::new());
        for text in texts.split_whitespace() {
            let Ok(mv) = ahead.read_move(text) else { return Ok(String::new()) };
            if move_numbers != Some(false) {
                out += &betza_kit::move_number(ahead.position(), out.is_empty());
            }
            write!(out, "{} ", ahead.write_move(&mv, notation))?;
            ahead.play(&mv);
        }
        Ok(out.trim_end().into())
    }

    /// Whether White is to move.
    pub fn turn(&self) -> bool {
        self.0.position().side_to_move() == Side::White
    }

    /// The move number, from 1.
    #[wasm_bindgen(js_name = fullmoveNumber)]
    pub fn fullmove_number(&self) -> u32 {
        self.0.position().fullmove_number()
    }

    /// The plies since the last capture or other progress.
    #[wasm_bindgen(js_name = halfmoveClock)]
    pub fn halfmove_clock(&self) -> u16 {
        self.0.position().halfmove_clock()
    }

    /// The plies since move 1.
    #[wasm_bindgen(js_name = gamePly)]
    pub fn game_ply(&self) -> u32 {
        self.0.ply()
    }

    /// Whether a side has too little to win.
    #[wasm_bindgen(js_name = hasInsufficientMaterial)]
    pub fn has_insufficient_material(&self, is_white: bool) -> bool {
        self.0.has_insufficient_material(side(is_white))
    }

    /// Whether both have.
    #[wasm_bindgen(js_name = isInsufficientMaterial)]
    pub fn is_insufficient_material(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.0.has_insufficient_material(side))
    }

    /// Whether there is a result.
    #[wasm_bindgen(js_name = isGameOver)]
    pub fn is_game_over(&self, claim_draw: Option<bool>) -> bool {
        self.0.end(claim_draw == Some(true)).is_some()
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self, claim_draw: Option<bool>) -> String {
        match self.0.end(claim_draw == Some(true)) {
            None => "*",
            Some(0) => "1/2-1/2",
            Some(value) if (value > 0) == self.turn() => "1-0",
            Some(_) => "0-1",
        }
        .into()
    }

    /// The squares of the royal pieces that are in check.
    #[wasm_bindgen(js_name = checkedPieces)]
    pub fn checked_pieces(&self) -> String {
        squares(betza_kit::checked(self.0.position())).join(" ")
    }

    /// Whether the side to move is in check.
    #[wasm_bindgen(js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    /// Whether the kings face each other in a game where that must be answered.
    #[wasm_bindgen(js_name = isBikjang)]
    pub fn is_bikjang(&self) -> bool {
        self.0.is_bikjang()
    }

    /// Whether a move is legal and captures.
    #[wasm_bindgen(js_name = isCapture)]
    pub fn is_capture(&self, text: &str) -> bool {
        self.0.read_move(text).is_ok_and(|mv| self.0.position().is_capture(&mv))
    }

    /// The coordinates of the moves so far.
    #[wasm_bindgen(js_name = moveStack)]
    pub fn move_stack(&self) -> String {
        self.0.moves().join(" ")
    }

    /// The pieces in a hand, in lower case.
    pub fn pocket(&self, is_white: bool) -> String {
        self.0.hand(side(is_white)).to_lowercase()
    }

    /// The name of its variant.
    pub fn variant(&self) -> String {
        self.0.variant().name().into()
    }

    /// The board, a rank on each line.
    #[wasm_bindgen(js_name = toString)]
    pub fn drawn(&self) -> String {
        let (position, description) = (self.0.position(), self.0.position().description());
        let id = |square| {
            position.piece_at(square).map_or(".".into(), |piece| piece_id(description, piece))
        };
        let row = |rank| {
            Vec::from_iter((0..description.files()).map(|file| id(Square::new(file, rank))))
                .join(" ")
        };
        Vec::from_iter((0..description.ranks()).rev().map(row)).join("\n")
    }

    /// The same with coordinates, the hands and the FEN.
    #[wasm_bindgen(js_name = toVerboseString)]
    pub fn drawn_in_full(&self) -> String {
        format!("{}Fen: {}", TextBoard::new(self.0.position(), None), self.fen(None, None))
    }

    /// Frees its memory at once.
    pub fn delete(self) {}
}

impl FairyBoard {
    fn play(&mut self, mv: Option<AnyMove>) -> bool {
        mv.inspect(|mv| self.0.play(mv)).is_some()
    }
}

fn named(variant: Option<&str>) -> &str {
    variant.filter(|name| !["", "standard", "Standard"].contains(name)).unwrap_or("chess")
}

/// The names of the built-in and the loaded variants.
#[wasm_bindgen(js_name = fairyVariants)]
pub fn variants() -> String {
    Vec::from_iter(Registry::shared().names()).join(" ")
}

/// Adds the variants of the text of a `variants.ini`.
#[wasm_bindgen(js_name = loadVariantConfig)]
pub fn load_variant_config(text: &str) -> Result<(), JsError> {
    Ok(Registry::shared().load(text)?)
}

/// Whether a captured piece goes to the captor's hand.
#[wasm_bindgen(js_name = capturesToHand)]
pub fn captures_to_hand(variant: &str) -> Result<bool, JsError> {
    Ok(Registry::shared().variant(named(Some(variant)))?.has("capturesToHand"))
}

/// The FEN of the start position.
#[wasm_bindgen(js_name = startingFen)]
pub fn starting_fen(variant: &str) -> Result<String, JsError> {
    Ok(Registry::shared().variant(named(Some(variant)))?.start_fen().into())
}

/// 1, or a number for what is wrong.
#[wasm_bindgen(js_name = validateFen)]
pub fn validate_fen(
    fen: &str,
    variant: Option<String>,
    chess960: Option<bool>,
) -> Result<i32, JsError> {
    Ok(validate(
        &*Registry::shared().variant(named(variant.as_deref()))?,
        fen,
        chess960 == Some(true),
    ) as i32)
}
