//! Chess with another way to win.

use betza_variants::Chess;

betza::variant! {
    /// Chess in which a king that reaches the centre also wins.
    pub KingOfTheHill: Chess {
        alias "King of the Hill" "KOTH";
        K reaching d4..e5 wins;
    }

    /// Chess in which the third check also wins. A double check counts once.
    pub ThreeCheck: Chess {
        name "3check";
        alias "Three-check";
        3 checks win;
        material is insufficient with royals alone;
    }

    /// A race of the kings to rank 8, in which no move may give check. If White arrives first, Black
    /// draws by arriving at once.
    pub RacingKings: Chess {
        alias "Racing Kings";
        start "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1";
        no piece P;
        no castling;
        checks are forbidden;
        white region finish rank 8;
        black region finish rank 8;
        K reaching finish wins unless black follows;
    }
}
