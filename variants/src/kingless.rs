//! Chess without check.

use betza_variants::Chess;

betza::variant! {
    /// Losing chess: captures are compulsory, and a side without pieces or moves wins. The king is an
    /// ordinary piece, to which pawns may promote, and does not castle. Bishops that can never meet
    /// draw.
    pub Antichess: Chess {
        alias "Antichess" "Losing Chess";
        start "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
        no royal;
        no castling;
        P also promotes to K;
        captures are compulsory;
        extinction of pieces wins;
        stalemate wins;
        material is insufficient with B on opposite shades;
    }

    /// Chess in which a side loses with the last piece of any kind. There is no check, and pawns may
    /// promote to king.
    pub Extinction: Chess {
        no royal;
        P also promotes to K;
        extinction of any of K Q R B N P loses;
    }
}
