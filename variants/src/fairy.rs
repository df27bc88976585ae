//! Chess with one unusual way of moving.

use betza_variants::Chess;

betza::variant! {
    /// Chess with a rank of grasshoppers behind the pawns. A grasshopper lands just behind the first
    /// piece on a queen's line. Pawns have no double step.
    pub Grasshopper: Chess {
        start "rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1";
        piece G Grasshopper gQ;
        piece P Pawn        fmWfcF=Q,R,B,N,G;
        material is insufficient with lone B N G or B on one shade;
    }

    /// Chess with nightriders, which repeat a knight's leap in one direction.
    pub Nightrider: Chess {
        piece N Nightrider NN;
        material is insufficient with lone B N or B on one shade;
    }

    /// Chess in which knights capture as bishops, and bishops as knights.
    pub Hoppelpoppel: Chess {
        piece N Knibis mNcB;
        piece B Biskni mBcN;
        material is insufficient with lone B N;
    }

    /// Chess in which knights capture as rooks, and rooks as knights.
    pub NewZealand: Chess {
        piece N Kniroo mNcR;
        piece R Rookni mRcN;
        material is insufficient with lone R B or B on one shade;
    }
}
