//! Chess with other pieces in the usual places.

use betza_variants::Chess;

betza::variant! {
    /// Chess with an amazon for the queen. It moves as queen or knight.
    pub Amazon: Chess {
        start "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1";
        no piece Q;
        piece A Amazon QN;
        P promotes to A R B N;
    }

    /// Chess with a chancellor for the queen. It moves as rook or knight.
    pub Almost: Chess {
        start "rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1";
        no piece Q;
        piece C Chancellor RN;
        P promotes to C R B N;
    }

    /// Four knights and a chancellor against four bishops and a queen. Pawns promote to the pieces of
    /// their own army.
    pub Chigorin: Chess {
        start "rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1";
        piece C Chancellor RN;
        white P promotes to C R N;
        black P promotes to Q R B;
    }

    /// Chess in which the king leaps as a knight. The knights become men, which step as kings and are
    /// not royal.
    pub Knightmate: Chess {
        start "rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1";
        piece K King N;
        no piece N;
        piece M Man K;
        P also promotes to M;
        material is insufficient with royals alone;
    }

    /// Chess with Different Armies: the FIDE army against the Nutty Knights. Black's pieces are strong
    /// going forward and weak going back. A pawn promotes to a piece of either army.
    pub Cwda: Chess {
        alias "Chess with Different Armies";
        start "thfckfht/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        piece T ChargingRook   fsRbWbF;
        piece H Fibnif         vNF;
        piece F ChargingKnight fhNbsWbF;
        piece C Colonel        FfsRbWfhN;
        P also promotes to C T F H;
        black castle K e8 to g8 with T h8 to f8;
        black castle K e8 to c8 with T a8 to d8;
    }
}
