//! Chess with other ways of capturing.

use betza_variants::Chess;

betza::variant! {
    /// Chess in which a capture explodes. It removes the capturer, and every piece but pawns around
    /// it. Blowing up the enemy king wins; kings never capture, and are not in check while they touch.
    pub Atomic: Chess {
        captures explode xacdK;
        capturers die;
        P survives explosions;
        material is insufficient with lone R B N or 2 N of one side
            or B of one side on one shade or 2 B on opposite shades;
    }

    /// Chess in which a piece captures by shooting, and stays where it is. Capturing is optional, and
    /// there is no en passant.
    pub Rifle: Chess {
        alias "Rifle Chess";
        piece K King   mKcK-bK;
        piece Q Queen  mQcQ-ebQ;
        piece R Rook   mRcR-ebR;
        piece B Bishop mBcB-ebB;
        piece N Knight mNcN-bN;
        piece P Pawn   fmWifmnDfcF-bF=Q,R,B,N;
        material is insufficient with lone B N or B on one shade;
    }

    /// Chess in which the queens are withdrawers. One captures an adjacent enemy, and must, by moving
    /// straight away from it.
    pub Withdrawer: Chess {
        piece Q Withdrawer otmcK-bK-mQ;
    }
}
