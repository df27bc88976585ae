//! Two unequal armies.

use betza_variants::Chess;

betza::variant! {
    /// The chess army against the Spartans, who have two kings. Black is in check only when both are
    /// attacked, and may promote to a second one. There is no en passant, and Black does not castle.
    pub Spartan: Chess {
        start "lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1";
        piece P Pawn       fmWfcFifmnD=Q,R,B,N;
        piece G General    RF;
        piece W Warlord    BN;
        piece L Lieutenant FAsmW;
        piece C Captain    WD;
        piece H Hoplite    fmFfcWifmA=G,W,L,C,K;
        black no piece Q R B N P;
        white no piece G W L C H;
        black no castling;
        K is limited to 2;
        royalty all;
        material is insufficient with lone B N L or B on one shade;
    }
}
