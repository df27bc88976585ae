//! Chess with pieces that wait behind the board.

use betza_variants::Chess;

betza::variant! {
    /// Chess with a leopard and a cannon that wait behind the first rank, and enter when the piece in front leaves.
    /// One is lost if that piece is captured. It enters behind a king in check too, but cannot shield its king.
    /// Other placings than this one start from a FEN.
    pub Musketeer: Chess {
        alias "Musketeer";
        start "lc******/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/LC****** w KQkq - 0 1";
        piece L Leopard NB2;
        piece C Cannon  KDsN;
        P also promotes to L C;
        L C wait behind the first rank;
    }
}
