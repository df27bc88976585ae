//! Variants that exist to strain FEN and move text.

use betza::AnyVariant;
use betza_variants::{Chess, Crazyhouse, Seirawan};

pub const ALL: &[&dyn AnyVariant] =
    &[&Diana, &Fairies, &TwoOrigins, &Meddlers, &Forgetful, &Seirawan960];

betza::variant! {
    /// Castling and a king's step share their squares.
    pub Diana: Chess {
        board 6x6;
        start "rbnkbr/pppppp/6/6/PPPPPP/RBNKBR w KQkq - 0 1";
        no piece Q;
        piece P Pawn fmWfcF=R,B,N;
        castle K d1 to e1 with R f1 to d1;
        castle K d1 to b1 with R a1 to c1;
    }

    /// Half a knight, and a camelrider.
    pub Fairies: Chess {
        piece N Knight     lhN;
        piece L Camelrider C0;
    }

    /// Two kinds promote to a queen, and a hopper cannot move from the last two ranks.
    pub TwoOrigins: Crazyhouse {
        piece B Bishop B=Q;
        piece H Hopper fpR;
    }

    /// Side effects of every sort, a pawn that passes or captures en passant by one step, and a
    /// king that castles in two ways with one rook.
    pub Meddlers: Chess {
        start "r1s1k2r/ppplmppp/8/8/8/8/PPPLMPPP/R1S1K2R w KQkq - 0 1";
        piece L Lion    "KDAN(mcK-aK)";
        piece S Swapper "K(cdK-buK-bK)";
        piece M Mover   "K(cdW-uW-bW)";
        piece P Pawn    "fmWfmceFifmnDifmnH=Q,L";
        P is unmoved on rank 2;
        castle K e1 to g1 with R h1 to f1;
        castle K e1 to h1 with R h1 to g1;
        castle K e1 to c1 with R a1 to d1;
    }

    /// Pieces with first moves that can come back: two on a file, on file k, and castling ones.
    pub Forgetful: Chess {
        board 12x6;
        start "r4k4ur/u1pp2pp2u1/12/12/U1PP2PP2U1/R4K4UR w KQkq - 0 1";
        piece K King  KimD;
        piece R Rook  RimN;
        piece U Usher WimA;
        castle K f1 to h1 with R l1 to g1;
        castle K f1 to d1 with R a1 to e1;
    }

    /// File letters stand for both castling and gating.
    pub Seirawan960: Seirawan {
        shuffle { shuffleset N R Q K; shaded B; centralize K R; }
    }
}
