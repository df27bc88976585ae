//! Chess on a board whose side edges join.

use betza_variants::Chess;

betza::variant! {
    /// Chess on a board whose a- and h-files are neighbours. Castling is as usual, and no move goes all
    /// the way round to where it began.
    pub Cylinder: Chess {
        alias "Cylinder Chess";
        piece K King   oK;
        piece Q Queen  oQ;
        piece R Rook   oR;
        piece B Bishop oB;
        piece N Knight oN;
        piece P Pawn   fmWfceoFifmnD=Q,R,B,N;
        material is insufficient with lone B N or B on one shade;
    }
}
