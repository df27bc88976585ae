//! Rebirth, changes of sides, paralysis and odd captures, with positions worked out from the rules.

use crate::{after, moves_from};

fn board(declaration: &str, fen: &str, moves: &str) -> String {
    after(declaration, fen, moves).to_string().split(' ').next().unwrap().into()
}

#[test]
fn a_victim_is_reborn_on_any_board() {
    let cannons = "Capablanca { piece C Cannon mRpR-cR; pieces are reborn when captured; }";
    // The cannon's home is h8.
    assert_eq!(
        board(cannons, "5k4/10/c9/10/P9/10/10/C4K4 w", "Cxa6"),
        "5k1c2/10/C9/10/P9/10/10/5K4"
    );
    assert_eq!(
        board(cannons, "5k1n2/10/c9/10/P9/10/10/C4K4 w", "Cxa6"),
        "5k1n2/10/C9/10/P9/10/10/5K4"
    );
    assert_eq!(board("Circe {}", "4k3/8/8/8/3r4/8/8/3RK3 w", "Rxd4"), "4k2r/8/8/8/3R4/8/8/4K3");
}

#[test]
fn a_reborn_rook_castles_only_with_an_unmoved_king() {
    let fen = "4k3/8/8/8/3r4/8/8/3RK3 w";
    assert!(moves_from(&after("Circe {}", fen, "Rxd4"), "e8").contains("e8g8"));
    assert!(!moves_from(&after("Circe {}", fen, "Rd2 Ke7 Rd1 Ke8 Rxd4"), "e8").contains("e8g8"));
}

#[test]
fn a_pawn_promotes_before_it_changes_sides() {
    assert_eq!(
        board("Andernach {}", "1r2k3/P7/8/8/8/8/8/4K3 w", "axb8=Q"),
        "1q2k3/8/8/8/8/8/8/4K3"
    );
}

#[test]
fn paralysing_the_checker_answers_a_check() {
    let position = after("Madrasi {}", "4k3/8/8/4r3/8/8/8/R3K3 w", "Ra5");
    let paralysed = betza::Side::BOTH.map(|side| format!("{:?}", position.paralysed(side)));
    assert_eq!(paralysed, ["{a5}", "{e5}"]);
}

#[test]
fn a_frozen_piece_can_only_remove_itself() {
    let fen = "k7/8/8/3i4/3P4/8/8/7K w";
    assert_eq!(moves_from(&after("Ultima {}", fen, ""), "d4"), "d4d4");
    assert_eq!(board("Ultima {}", fen, "d4d4"), "k7/8/8/3i4/8/8/8/7K");
}

#[test]
fn a_chain_must_take_the_most_and_crowns_only_where_it_ends() {
    // The man passes over d10 on its way from f8 to b8. The other could take one piece.
    let position = after("International {}", "10/2m1m5/5M4/10/10/10/10/8m1/7M2/10 w", "");
    assert_eq!(position.legal_moves().len(), 1);
    let mut end = position.clone();
    end.play(&position.legal_moves()[0]).unwrap();
    assert!(end.to_string().starts_with("10/10/1M8/10/10/10/10/8m1/7M2/10 b"), "{end}");
}

#[test]
fn rules_that_do_not_go_together_say_why() {
    for (declaration, reason) in [
        ("Crazyhouse { pieces are reborn when captured; }", "both come home and go to a hand"),
        ("Atomic { moves cross to a second board; }", "on which board a capture explodes"),
        ("Crazyhouse { moves cross to a second board; }", "on which board a piece enters"),
        ("Xiangqi { turns have 2 moves; }", "one move each in turn"),
        ("Chess { sides see only where their pieces can move; }", "pieces that it cannot see"),
        ("Chess { K waits behind the first rank; }", "since it is royal"),
        ("Chess { K is reborn when captured; }", "cannot be reborn"),
        ("Chess { P may remove itself when paralysed; }", "pieces that paralyse others"),
        ("Atomic { R captures by pinching; }", "landing on the victim"),
    ] {
        let text = format!("variant! {{ Test: {declaration} }}");
        let error = betza_compiler::read_rules(&text, betza_variants::SOURCES).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_reborn_pawn_steps_twice() {
    let position =
        after("Chess { pieces are reborn when captured; }", "4k3/8/3p4/4P3/8/8/8/4K3 b", "dxe5");
    assert_eq!(moves_from(&position, "e2"), "e2e3 e2e4");
}

#[test]
fn bare_kings_stay_a_draw_unless_the_kings_have_the_new_rule() {
    let is_dead = |rule: &str, fen| {
        after(&format!("Chess {{ {rule}; }}"), fen, "").dead_material_outcome().is_some()
    };
    for rule in [
        "pieces are reborn when captured",
        "moves cross to a second board",
        "Q paralyses enemies next to it",
    ] {
        assert!(
            is_dead(rule, "4k3/8/8/8/8/8/8/4K3 w") && !is_dead(rule, "4k3/8/8/8/8/8/8/3NK3 w"),
            "{rule}"
        );
    }
    assert!(!is_dead("K paralyses enemies next to it", "4k3/8/8/8/8/8/8/4K3 w"));
}

#[test]
fn a_pinch_that_is_a_capture_en_passant_too_is_one_move() {
    let variant = "Chess { piece P Pawn fmWfmFfceFifmnD=Q; P captures by pinching; }";
    let position = after(variant, "4k3/8/8/2n5/2Pp4/8/8/4K3 b - c3", "");
    assert_eq!(moves_from(&position, "d4c3"), "d4c3");
}
