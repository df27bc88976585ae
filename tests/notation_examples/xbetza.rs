//! What XBetza has beyond the move tables.

use betza::AnyVariant;

use crate::{assert_boards, assert_boards_after, assert_moves, position};

betza::variant! {
    Extras {
        board 8x8;
        start "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

        piece K King xbetza KisO2;
        piece R Rook R;
        piece U Swapper xbetza udW;
        piece P Pusher xbetza cafudW;
        piece Z Crooked xbetza asazF;
        piece Q Circular xbetza asaqF;
        piece T Tame xbetza tR;
        piece S Stone;

        royal K;
    }
}

#[test]
fn a_victim_is_put_where_its_leg_began() {
    assert_boards(&Extras, "Ua1 Sa2 sb1 Kh1 kh8", &["Ua2 Sa1 sb1 Kh1 kh8"]);
    assert_boards(&Extras, "Pa1 sa2 Sa3 Kh1 kh8", &["Pa3 Sa2 Kh1 kh8"]);
}

#[test]
fn turns_against_and_with_the_last() {
    assert_moves(&Extras, "Za1 Kh1 kh8", "b4 d2");
    assert_moves(&Extras, "Qb1 Kh1 kh8", "a2 c2");
}

#[test]
fn a_tame_piece_gives_no_check() {
    assert!(!position(&Extras, "kh8 Ta8 Kh1").is_check());
    assert!(position(&Extras, "kh8 Ra8 Kh1").is_check());
    assert_moves(&Extras, "Tf8 Se8 sf7 Kh1 kh8", "f7 g8");
}

#[test]
fn castling() {
    let position = Extras.parse_fen("4k3/8/8/8/8/8/3SSS2/3SK2R w K - 0 1").unwrap();
    let after = ["Kf1 Rh1 Sd1 Sd2 Se2 Sf2 ke8", "Kg1 Rf1 Sd1 Sd2 Se2 Sf2 ke8"];
    assert_boards_after(&position, "Ke1", &after);
}
