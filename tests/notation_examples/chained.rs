//! Each action, effect, exponent and classic modifier of the chained dialect.

use betza::AnyVariant;

use crate::{assert_boards, assert_boards_after, assert_moves, position};

betza::variant! {
    SideEffects {
        board 8x8;
        start "t3k3/8/8/8/8/8/8/T3K3 w - - 0 1";

        piece C Checker fcF-fmF;
        piece R Rifle mRcR-ebR;
        piece N Bomber mNcN-xacdK;
        piece P Pincer mR-xa(cW-tW);
        piece L Lion KADN(cK-aK)(K-bK);
        white piece T Castler irdiW04-buW02-bmW;
        black piece T Castler ildiW04-buW02-bmW;
        piece A Catapult dW-muW-bW02;
        piece U Shover cW-uW-W;
        piece K Passenger;
        piece S Stone;
    }

    Exponents {
        board 8x8;
        start "s7/8/8/8/8/8/8/S7 w - - 0 1";

        piece G Glutton Rc0;
        piece H Harvester Rmc0;
        piece R Rose Nrf7Nlf7;
        piece M MaoRider (W-F)0;
        piece V Vaulter (cW-mW)0;
        piece D Zigzagger "(cF-mF)s3";
        piece T Triple W03;
        piece S Stone;
    }

    Classic {
        board 8x8;
        start "s7/8/8/8/8/8/8/S7 w - - 0 1";

        piece G Griffon F(F-R);
        piece Z Elephant nZ;
        piece Q Rose qN;
        piece B Boyscout zB;
        piece R CylinderRook oR;
        piece N CylinderKnight oN;
        piece C CylinderHopper ogR;
        piece J SkiRook jR;
        piece D Hurdler jD;
        piece F Giraffe (4,1);
        piece S Stone;
    }

    Pawns {
        board 8x8;
        start "8/pbt5/8/8/8/8/PBT5/8 w - - 0 1";

        piece P Pawn fmWfceFifmnD;
        piece B Berolina fmFfceWifmnA;
        piece T Sprinter ifmW03;
    }
}

#[test]
fn checker_and_rifle() {
    assert_moves(&SideEffects, "Cd4 se5 sc5 sb6 sc3", "f6/e5");
    assert_moves(&SideEffects, "Ra1 sa4 sa5 Sc1", "a1/a4 a2 a3 b1");
}

#[test]
fn lion() {
    let moves =
        "a1/a2 a1/b2 a2 a2/b2 a3 a3/a2 a3/b2 b2 b2/a2 b3 b3/a2 b3/b2 c1 c1/b2 c2 c2/b2 c3 c3/b2";
    assert_moves(&SideEffects, "La1 sa2 sb2 Sb1", moves);
    // Two empty neighbours give one pass.
    assert_moves(&SideEffects, "La1 Sb2 Sa3 Sb3 Sc3 Sc2 Sc1 sh8", "a1 a2 b1");
}

#[test]
fn explosions() {
    assert_moves(&SideEffects, "Na1 sb3 Sa4 sc4 sc2 sd5", "b3/a4/c2/c4 c2/b3");
    assert_moves(&SideEffects, "Na1 sb3 sd2", "b3 c2");
    assert_moves(&SideEffects, "Pa1 Sb1 sa5 Sa6 sb4 Sc4 sb2 sc2", "a2 a3 a4/a5/b4");
}

#[test]
fn a_rook_carries_an_unmoved_friend() {
    // The castling field lists the files of the unmoved pieces.
    let check = |fen: &str, mover, expected: &[&str]| {
        assert_boards_after(&SideEffects.parse_fen(fen).unwrap(), mover, expected);
    };
    check("t3k3/8/8/8/8/8/8/T3K3 w AEae", "Ta1", &["Kc1 Td1 ta8 ke8"]);
    check("t3k3/8/8/8/8/8/8/T3K3 b AEae", "ta8", &["Ta1 Ke1 kc8 td8"]);
    check("t3k3/8/8/8/8/8/8/TS2K3 w AEae", "Ta1", &[]);
    check("t3k3/8/8/8/8/8/8/T3K3 w Aae", "Ta1", &[]);
    check("t3k3/8/8/8/8/8/8/T3K3 w Eae", "Ta1", &[]);
}

#[test]
fn unloading() {
    assert_boards(&SideEffects, "Ad4 Sd5 Se4 sf4", &["Ad4 Sd6 Se4 sf4"]);
    assert_boards(&SideEffects, "Ua1 sa2", &["Ua4 sa3"]);
    // The stone that makes room is carried off, and so captured.
    assert_boards(&SideEffects, "Ua1 sa2 Sa3", &["Ua4 sa3"]);
}

#[test]
fn dressed_exponents() {
    assert_moves(&Exponents, "Ga1 sa2 sa3 sa5 Sb1", "a2 a3/a2 a4/a2/a3");
    assert_moves(&Exponents, "Ha1 Sb1 sa3 Sa5", "a2 a3 a4/a3");
    assert_moves(&Exponents, "Ra1 sh8", "a5 a7 b3 c2 c6 d4 e1 f3 g1");
    assert_moves(&Exponents, "Ra1 sd4", "a5 b3 c2 d4 e1");
}

#[test]
fn exact_and_group_exponents() {
    assert_moves(&Exponents, "Ta1 sc1 sa4", "a4");
    assert_moves(&Exponents, "Ma1 Sb1 sd7", "b3 c5 d7");
    assert_moves(&Exponents, "Ma1 Sb1 sb4", "b3");
    assert_moves(&Exponents, "Va1 sa2 sa4 sb3", "a3/a2 a5/a2/a4");
    assert_moves(&Exponents, "Da1 sb2 sd2 sd4 sb4", "a5/b2/b4 c3/b2 e1/b2/d2");
}

#[test]
fn bent_crooked_and_circular_rides() {
    assert_moves(&Classic, "Ga1 sb4 Sd2", "b2 b3 b4 c2");
    assert_moves(&Classic, "Ba1 sb4 Se1", "a3 b2 b4 c1 d2");
    assert_moves(&Classic, "Qa1 sh8", "a5 a7 b3 c2 c6 d4 e1 f3 g1");
    // One of the two ways to d4 is enough, but each goes on along its own circle.
    assert_moves(&Classic, "Qa1 Sb3 sh8", "a7 c2 c6 d4 e1");
}

#[test]
fn leaps_that_are_lame_or_must_jump() {
    assert_moves(&Classic, "Za1 sc2", "c4");
    assert_moves(&Classic, "Dd4 sd5 Sc4", "b4 d6");
    assert_moves(&Classic, "Ja1 Sa2 sa4 sb1 Sd1", "a3 a4 c1");
    assert_moves(&Classic, "Fa1 sa2 sb1 sb2", "b5 e2");
}

#[test]
fn cylinder() {
    assert_moves(&Classic, "Ra1 Sa2 sc1 Sg1", "b1 c1 h1");
    assert_moves(&Classic, "Ra1 Sa2 sh8", "b1 c1 d1 e1 f1 g1 h1");
    assert_moves(&Classic, "Na1 sh8", "b3 c2 g2 h3");
    // Going right, it would land on its own origin.
    assert_moves(&Classic, "Ca1 sh1", "g1");
}

#[test]
fn first_moves() {
    assert_moves(&Pawns, "Pa2 pb3", "a3 a4 b3");
    assert_moves(&Pawns, "Pa2 pa3", "");
    assert_moves(&Pawns, "Pa3 ph7", "a4");
}

#[test]
fn en_passant() {
    let after = |pieces, mv| {
        let mut position = position(&Pawns, pieces);
        position.play(&position.parse_move(mv).unwrap()).unwrap();
        position
    };
    assert_boards_after(&after("Pa2 pb4", "a2a4"), "pb4", &["Pa4 pb3", "pa3"]);
    assert_boards_after(&after("Pa3 pb4", "a3a4"), "pb4", &["Pa4 pb3"]);
    assert_boards_after(&after("Bb2 bc4", "b2d4"), "bc4", &["Bd4 bb3", "Bd4 bd3", "bc3"]);
    let sprinted = after("Tc2 pb4 pd5", "c2c5");
    assert_boards_after(&sprinted, "pb4", &["Tc5 pb3 pd5", "pc3 pd5"]);
    assert_boards_after(&sprinted, "pd5", &["Tc5 pb4 pd4", "pb4 pc4"]);
}
