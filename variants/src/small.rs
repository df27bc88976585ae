//! Chess on small boards.

use betza_variants::Chess;

betza::variant! {
    /// Chess on 6x6, without bishops, double steps or castling.
    pub LosAlamos: Chess {
        board 6x6;
        start "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1";
        no piece B;
        piece P Pawn fmWfcF=Q,R,N;
        no castling;
    }

    /// Chess on 5x5, without double steps or castling.
    pub Gardner: Chess {
        board 5x5;
        start "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1";
        piece P Pawn fmWfcF=Q,R,B,N;
        no castling;
    }
}
