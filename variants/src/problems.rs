//! The best-known conditions of chess problems, as games.

use betza_variants::Chess;

betza::variant! {
    /// Chess in which a captured piece returns to its home square, if that is empty. Rooks, bishops and knights
    /// take the one of the shade on which they were captured, and pawns the one on that file. A reborn rook may
    /// castle with an unmoved king.
    pub Circe: Chess {
        alias "Circe";
        pieces are reborn when captured;
        material is insufficient with lone B N;
    }

    /// Chess in which a piece that captures changes sides, unless it is a king. A rook that has done so cannot
    /// castle, and a pawn on its second rank may always step twice.
    pub Andernach: Chess {
        alias "Andernach";
        pieces change sides when capturing;
        P is unmoved on rank 2;
        material is insufficient with lone B N;
    }

    /// Chess in which a piece is paralysed while an enemy of its own kind attacks it. It cannot move or give check
    /// then, but still paralyses. Kings are exempt, and may castle with a paralysed rook. A threat en passant does
    /// not paralyse.
    pub Madrasi: Chess {
        alias "Madrasi";
        pieces paralyse their own kind by attack;
        no paralysis for K;
        material is insufficient with lone B N;
    }
}
