//! The pieces with which H. G. Muller introduced the chained dialect.

use crate::assert_moves;

betza::variant! {
    Introduced {
        board 8x8;
        start "s7/8/8/8/8/8/8/S7 w - - 0 1";

        piece A Archbishop BN;
        piece C Colonel FfsRbWfhN;
        piece H Horse W-F;
        piece G Grasshopper pQ-K;
        piece L Lance fR=+L;
        piece +L Gold WfF;
        piece W Contact_Withdrawer otmcK-bK-mQ;
        piece F Rifle_Withdrawer otcQ-ebQ-mQ;
        piece S Stone;
    }

    /// The cannon has the colonel's ID, and the pawn needs pieces to promote to.
    Remaining {
        board 8x8;
        start "s7/8/8/8/8/8/8/S7 w - - 0 1";

        piece C Cannon mRpR-cR;
        piece P Berolina_Pawn fmFfcW=Q,R,B,N;
        piece Q Queen Q;
        piece R Rook R;
        piece B Bishop B;
        piece N Knight N;
        piece S Stone;
    }
}

#[test]
fn archbishop() {
    assert_moves(&Introduced, "Ab1 Sc2 sa3", "a2 a3 c3 d2");
}

#[test]
fn colonel() {
    assert_moves(&Introduced, "Cd4 sd6 Sb4 sf4", "b5 c3 c4 c5 c6 d3 d5 d6 e3 e4 e5 e6 f4 f5");
    assert_moves(&Introduced, "cd8 Sd6 sc8 se8", "b7 c6 c7 d6 d7 e6 e7 f7");
}

#[test]
fn berolina_pawn() {
    assert_moves(&Remaining, "Pd4 sd5 se5", "c5 d5");
    assert_moves(&Remaining, "Pb7 sb8 Sc8", "a8+ a8+ a8+ a8+ b8+ b8+ b8+ b8+");
}

#[test]
fn horse() {
    assert_moves(&Introduced, "Hd4 Sd5 se4 sb3 Sc2", "b3 b5 e2");
}

#[test]
fn cannon() {
    assert_moves(&Remaining, "Ca1 Sa3 sa6 sa8 sc1 Se1", "a2 a6 b1");
}

#[test]
fn grasshopper() {
    assert_moves(&Introduced, "Gd4 Sd6 sf6 sg7 sc4 Sb4 sa1", "d7 g7");
}

#[test]
fn lance_and_gold() {
    assert_moves(&Introduced, "La6 sh1", "a7 a8+");
    assert_moves(&Introduced, "+Ld4 sh1", "c4 c5 d3 d5 e4 e5");
}

#[test]
fn contact_withdrawer() {
    assert_moves(&Introduced, "Wb1 sa1 Se1 Sb3 sc2", "a2 b2 c1/a1 d1/a1");
    assert_moves(&Introduced, "Wd1 sa1 Sf1 Sc2 Sd2 Se2", "b1 c1 e1");
}

#[test]
fn rifle_withdrawer() {
    assert_moves(&Introduced, "Fd1 sa1 Sf1 sd3 Sc2 Se2", "b1 c1 d2 e1/a1");
}
