//! Chess on two boards.

use betza_variants::Chess;

betza::variant! {
    /// Chess on two boards, where a piece crosses to the other after each move. The move must be legal on its own
    /// board, and end on a square that is empty on the other. A pawn that has stepped twice can be taken en passant
    /// on the board that it has come to, if the square that it crossed is empty on both.
    pub Alice: Chess {
        alias "Alice";
        moves cross to a second board;
    }
}
