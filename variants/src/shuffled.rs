//! Chess from a random start.

use betza_variants::Chess;

betza::variant! {
    /// Chess with a shuffled back rank. The bishops start on opposite shades and the king between the
    /// rooks; Black mirrors White. Castling ends on the squares of chess.
    pub Chess960: Chess {
        alias "Chess960" "Fischerandom" "Fischer Random" "FRC" "wild/fr";
        shuffle { shuffleset N R Q K; shaded B; centralize K R; }
    }

    /// Chess960 in which each side's back rank is shuffled by itself.
    pub DoubleChess960: Chess {
        alias "Double Chess960" "Double Fischer Random" "DFRC";
        shuffle {
            shuffleset N R Q K;
            shaded B;
            blackshuffle n r q k;
            blackshaded b;
            centralize K R;
        }
    }
}
