//! The `serde` forms.

use betza::{Move, Outcome, Position, Reason, Side};
use betza_variants::{Chess, Shogi};
use serde_json::{from_value, json, to_value};

use crate::odd::Meddlers;

#[test]
fn a_position_is_its_fen() {
    let fen = json!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(to_value(Position::<Chess>::start()).unwrap(), fen);
    assert_eq!(from_value::<Position<Chess>>(fen.clone()).unwrap(), Position::start());
    assert!(from_value::<Position<Shogi>>(fen).is_err());
}

#[test]
fn moves_read_back() {
    let position: Position<Meddlers> = "k7/8/8/2ppP3/2MLS3/8/8/4K2R w K d6".parse().unwrap();
    for &mv in position.legal_moves().iter() {
        assert_eq!(from_value::<Move<Meddlers>>(to_value(mv).unwrap()).unwrap(), mv);
    }
}

#[test]
fn a_move_that_the_variant_lacks_is_refused() {
    let push = json!({
        "from": "e2", "to": "e4", "manner": "plain", "promotion": null, "gated": null,
        "victims": [], "carried": [],
    });
    assert_eq!(to_value(Position::<Chess>::start().parse_san("e4").unwrap()).unwrap(), push);
    let changes = [
        ("to", json!("e9")),
        ("promotion", json!(200)),
        ("manner", json!({ "drop": 5 })),
        ("victims", json!(["e3"])),
    ];
    for (key, value) in changes {
        let mut changed = push.clone();
        changed[key] = value;
        assert!(from_value::<Move<Chess>>(changed).is_err(), "{key}");
    }
}

#[test]
fn an_outcome_has_its_winner_and_reason() {
    let outcome = Outcome::new(Some(Side::Black), Reason::PerpetualCheck);
    let form = json!({ "winner": "black", "reason": "perpetual_check" });
    assert_eq!(to_value(outcome).unwrap(), form);
    assert_eq!(from_value::<Outcome>(form).unwrap(), outcome);
}
