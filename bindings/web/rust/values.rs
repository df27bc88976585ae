//! The plain values that cross to JavaScript, and back.

use betza::{AnyMove, AnyPosition, Description, Notation, Outcome, Piece, Region, Side, Square};
use betza_kit::Net;
use betza_kit::picture::piece_id;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = Uint8Array, js_name = from, catch)]
    fn bytes(value: &JsValue) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;
}

pub(crate) fn to_js(value: impl Into<Value>) -> JsValue {
    parse(&value.into().to_string())
}

/// An object of options, which may be left out.
pub(crate) fn from_js<T: serde::de::DeserializeOwned>(
    value: Option<JsValue>,
) -> Result<T, JsError> {
    let text = stringify(&value.unwrap_or(JsValue::UNDEFINED))
        .map_err(|_| JsError::new("expected plain data"))?;
    Ok(serde_json::from_str(text.as_deref().unwrap_or("{}"))?)
}

/// JavaScript's numbers wrap on their way to an integer, so they are taken as they are.
pub(crate) fn whole(number: f64, name: &str) -> Result<u64, JsError> {
    let is_whole = number >= 0.0 && number.fract() == 0.0 && number < 2_f64.powi(53);
    is_whole
        .then_some(number as u64)
        .ok_or_else(|| JsError::new(&format!("the {name} must be a whole number, from 0")))
}

/// The bytes of a network, or whether the usual one is wanted.
pub(crate) fn net(given: &JsValue) -> Result<Net, JsError> {
    let read = || Net::from_bytes(&bytes(given).unwrap_or_default());
    Ok(given.as_bool().map_or_else(read, |is_wanted| Ok(is_wanted.into()))?)
}

pub(crate) fn color(side: Side) -> &'static str {
    ["white", "black"][side.index()]
}

pub(crate) fn side(name: &str) -> Result<Side, JsError> {
    Side::BOTH
        .into_iter()
        .find(|&side| color(side) == name)
        .ok_or_else(|| JsError::new("a colour is `white` or `black`"))
}

pub(crate) fn notation(name: Option<String>) -> Result<Option<Notation>, JsError> {
    Ok(name.map(|name| name.parse()).transpose()?)
}

pub(crate) fn squares(region: Region) -> Vec<String> {
    region.iter().map(|square| square.to_string()).collect()
}

pub(crate) fn piece(of: &Description, piece: Piece) -> Value {
    json!({ "id": piece_id(of, piece), "color": color(piece.side), "name": of.piece_name(piece) })
}

pub(crate) fn outcome(outcome: Outcome) -> Value {
    json!({
        "winner": outcome.winner.map(color),
        "reason": outcome.reason.name(),
        "result": outcome.result(),
        "text": outcome.to_string(),
    })
}

pub(crate) fn parts(position: &AnyPosition, mv: &AnyMove) -> Value {
    let id = |kind| piece_id(position.description(), Piece { side: position.side_to_move(), kind });
    let name = |square: Square| square.to_string();
    let route =
        if mv.is_castling() || mv.is_en_passant() { Vec::new() } else { position.route(mv) };
    let via = route.get(1..route.len().saturating_sub(1)).unwrap_or_default();
    json!({
        "text": position.move_text(mv),
        "from": mv.from().map(name),
        "to": name(mv.to()),
        "via": Vec::from_iter(via.iter().copied().map(name)),
        "drop": mv.dropped().map(id),
        "promotion": mv.promotion().map(id),
        "gated": mv.gated().map(id),
        "castlingPartner": mv.castling_partner().map(name),
        "wall": mv.wall().map(name),
        "isPass": mv.moves_no_piece(),
        "isRemoval": mv.is_removal(),
    })
}
