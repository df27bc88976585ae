//! Chess on 10x10 with a square beyond each corner.

use betza_variants::Chess;

betza::variant! {
    /// Chess on 10x10 with champions, and with wizards on four extra corner squares. A pawn's first move is up to
    /// three squares, and it can be taken en passant on each that it crosses. The board is written as 12x12.
    pub Omega: Chess {
        alias "Omega";
        board 12x12;
        start "w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1";
        holes on b1..k1 b12..k12 a2..a11 l2..l11;
        piece C Champion WAD;
        piece W Wizard   FC;
        piece P Pawn     fmWfceFifmW02ifmW03=Q,R,B,N,C,W;
        P promotes on rank 11;
        P stays on b3..k11;
        castle K g2 to i2 with R j2 to h2;
        castle K g2 to e2 with R c2 to f2;
        material is insufficient with royals alone;
    }
}
