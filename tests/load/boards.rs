//! A second board, fog, and pieces that wait, with positions worked out from the rules.

use betza::Side;

use crate::{after, moves_from};

#[test]
fn a_piece_crosses_over_and_blocks_only_on_its_board() {
    let position = after("Alice {}", "", "e4 d5");
    assert_eq!(
        position.to_string(),
        "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    );
    // The queen passes d5, which is on the other board, but cannot end there.
    assert_eq!(moves_from(&after("Alice {}", "", "e4 d5 a3"), "d8"), "d8d2 d8d3 d8d4 d8d6 d8d7");
}

#[test]
fn a_side_sees_what_it_could_take_and_not_what_blocks_a_pawn() {
    let position = after("FogOfWar {}", "4k3/8/8/3pn3/4P3/8/8/K7 w - - 7 9", "");
    assert_eq!(
        position.fen_seen_by(Side::White),
        "????????/????????/????????/???p????/????P???/????????/2??????/K1?????? w - - 0 9"
    );
}

#[test]
fn a_waiting_piece_enters_or_is_lost() {
    let entered = after("Musketeer {}", "", "Nc3");
    assert!(entered.to_string().contains("/RCBQKBNR/L******* b"), "{entered}");
    assert_eq!(after("Musketeer {}", "", "Nc3/C").to_string(), entered.to_string());
    let lost = after("Musketeer {}", "l*******/r3k3/8/8/8/8/8/8/R3K3/******** w", "Rxa8+");
    assert!(lost.to_string().starts_with("********/R3k3/8/8/8/8/8/8/4K3/******** b"), "{lost}");
}

#[test]
fn a_triple_step_is_taken_on_either_square() {
    let fen = "1**********1/*5k4*/*10*/*10*/*10*/*10*/*3p6*/*1p8*/*10*/*2P7*/*5K4*/1**********1 w";
    let position = after("Omega {}", fen, "d6");
    assert_eq!(
        (moves_from(&position, "c5"), moves_from(&position, "e6")),
        ("c5c4 c5d4".into(), "e6d5 e6e5".into())
    );
}

#[test]
fn a_whole_fen_is_a_pattern() {
    for variant in ["Alice {}", "Musketeer {}"] {
        let position = after(variant, "", "e4");
        let pattern = betza::Pattern::parse(position.description(), &position.to_string()).unwrap();
        assert!(pattern.matches_any(&position), "{variant}");
    }
}

#[test]
fn no_refusal_tells_what_is_in_the_fog() {
    let refusal = |reply| {
        after("FogOfWar {}", "", &format!("a3 {reply}")).parse_move("e7e5").unwrap_err().to_string()
    };
    assert_eq!(refusal("e6"), refusal("d6"));
}
