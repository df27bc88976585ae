//! `Variant`, and the functions that give one.

use betza::Shuffle;
use betza_compiler::explain::{Diagram, PieceSheet, Sheet};
use betza_kit::picture::{Ground, piece_id};
use betza_kit::{Library, Remark};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::values::{self, to_js};

/// The rules of a game: one that comes with betza, by its name, or one from `load`.
#[wasm_bindgen]
pub struct Variant(pub(crate) betza_kit::Variant);

#[wasm_bindgen]
extern "C" {
    /// A name, or a `Variant` that stays its owner's.
    #[wasm_bindgen(typescript_type = "string | Variant")]
    pub type Chosen;

    #[wasm_bindgen(method, catch)]
    fn copy(this: &Chosen) -> Result<Variant, JsValue>;
}

impl Chosen {
    pub(crate) fn variant(&self) -> Result<betza_kit::Variant, JsError> {
        match self.as_string() {
            Some(name) => Ok(Library::shared().called(&name)?),
            None => self
                .copy()
                .map(|it| it.0)
                .map_err(|_| JsError::new("expected a Variant or the name of one")),
        }
    }
}

#[wasm_bindgen]
impl Variant {
    /// The one with this name or alias.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &Chosen) -> Result<Variant, JsError> {
        name.variant().map(Variant)
    }

    /// The same variant, to be freed by itself.
    pub fn copy(&self) -> Variant {
        Variant(self.0.clone())
    }

    /// The name that commands and protocols use.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.description().name().into()
    }

    /// The first sentence of its declaration's comment.
    #[wasm_bindgen(getter)]
    pub fn summary(&self) -> String {
        self.0.description().summary().into()
    }

    /// The number of files.
    #[wasm_bindgen(getter)]
    pub fn files(&self) -> u8 {
        self.0.description().files()
    }

    /// The number of ranks.
    #[wasm_bindgen(getter)]
    pub fn ranks(&self) -> u8 {
        self.0.description().ranks()
    }

    /// The start position. In a shuffled variant it is the declared one.
    #[wasm_bindgen(getter, js_name = startFen)]
    pub fn start_fen(&self) -> String {
        self.0.description().start_fen().into()
    }

    /// Whether a side can hold pieces.
    #[wasm_bindgen(getter, js_name = hasHands)]
    pub fn has_hands(&self) -> bool {
        self.0.description().has_hands()
    }

    /// Whether a side sees only a part of the board.
    #[wasm_bindgen(getter, js_name = hasFog)]
    pub fn has_fog(&self) -> bool {
        self.0.description().has_fog()
    }

    /// Whether its start is shuffled.
    #[wasm_bindgen(getter, js_name = isShuffled)]
    pub fn is_shuffled(&self) -> bool {
        self.0.description().is_shuffled()
    }

    /// White's pieces, and then Black's.
    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn pieces(&self) -> JsValue {
        let description = self.0.description();
        to_js(Vec::from_iter(
            description.all_pieces().map(|piece| values::piece(description, piece)),
        ))
    }

    /// The FEN of the shuffled start with this seed.
    pub fn shuffle(&self, seed: f64) -> Result<String, JsError> {
        Ok(Shuffle::declared(self.0.description()).seeded(values::whole(seed, "seed")?))
    }

    /// An SVG document of the piece with this ID, on a board that is seen from Black's side if `flipped`.
    #[wasm_bindgen(js_name = pieceSvg)]
    pub fn piece_svg(&self, id: &str, flipped: Option<bool>) -> Result<String, JsError> {
        Ok(self.0.pictures().piece(self.0.piece(id)?, flipped == Some(true)))
    }

    /// An SVG document of a wall on a square.
    #[wasm_bindgen(js_name = wallSvg)]
    pub fn wall_svg(&self, square: &str) -> Result<String, JsError> {
        Ok(self.0.pictures().wall(self.0.square(square)?))
    }

    /// An SVG document of the empty board.
    #[wasm_bindgen(js_name = boardSvg)]
    pub fn board_svg(&self, flipped: Option<bool>) -> String {
        Ground::new(self.0.description(), flipped == Some(true)).document()
    }

    /// Its rules in pictures and sentences.
    #[wasm_bindgen(unchecked_return_type = "Sheet")]
    pub fn sheet(&self) -> JsValue {
        let sheet = Sheet::new(self.0.rules().expect("every variant is loaded here"));
        let diagram =
            |it: &Diagram| json!({ "svg": it.svg, "size": it.size, "captions": it.captions });
        let piece = |it: &PieceSheet| {
            let (id, diagrams) =
                (piece_id(self.0.description(), it.piece), it.diagrams.iter().map(diagram));
            json!({ "id": id, "title": it.title, "diagrams": Vec::from_iter(diagrams), "notes": it.notes })
        };
        let legend =
            sheet.legend.iter().map(|(svg, meaning)| json!({ "svg": svg, "meaning": meaning }));
        to_js(json!({
            "pieces": Vec::from_iter(sheet.pieces.iter().map(piece)),
            "legend": Vec::from_iter(legend),
            "rules": sheet.rules,
            "endings": sheet.endings,
        }))
    }
}

/// The names of the variants that come with betza: the catalogue's, and then Fairy-Stockfish's others.
#[wasm_bindgen]
pub fn variants() -> Vec<String> {
    Library::shared().names().map(String::from).collect()
}

/// The names of the catalogue's variants.
#[wasm_bindgen]
pub fn catalogue() -> Vec<String> {
    let families = Library::shared().shelves().iter().filter(|shelf| shelf.is_of_catalogue());
    families.flat_map(|shelf| shelf.names()).cloned().collect()
}

/// The variant called `name` of a text, which holds declarations or is a `variants.ini`. A text with one
/// variant needs no name.
#[wasm_bindgen]
pub fn load(text: &str, name: Option<String>) -> Result<Variant, JsError> {
    Ok(Variant(Library::shared().from_text("<text>", text, name.as_deref())?))
}

/// What an editor shows of such a text. It chooses the variant called `name`, or else the last.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(text: &str, name: Option<String>) -> JsValue {
    let draft = betza_kit::review(text, name.as_deref());
    let remark = |it: &Remark| json!({ "isError": it.is_error, "start": it.start, "end": it.end, "text": it.text });
    to_js(json!({
        "names": draft.names,
        "playable": draft.variant.as_ref().map(|variant| variant.description().name()),
        "remarks": Vec::from_iter(draft.remarks.iter().map(remark)),
    }))
}

/// A text to begin from, whose variant extends the one that comes with betza as `name`.
#[wasm_bindgen(js_name = heirOf)]
pub fn heir_of(name: &str) -> Result<String, JsError> {
    Ok(betza_kit::heir_of(Library::shared().called(name)?.description().name()))
}
