//! Chess with several moves a turn.

use betza_variants::Chess;

betza::variant! {
    /// Chess with two moves a turn, after White's single first one. A check ends the turn. Only a turn's first move
    /// may capture en passant, and not onto an occupied square. A side without a second move is stalemated.
    pub Marseillais: Chess {
        alias "Marseillais" "Balanced Marseillais";
        turns have 2 moves;
        the first turn has 1 move;
    }

    /// Chess in which each turn has one move more than the last, by the Scottish rules. A check ends the turn. Only
    /// a turn's first move may capture en passant, and not onto an occupied square. A side that runs out of moves
    /// in its turn is stalemated.
    pub Progressive: Chess {
        alias "Progressive" "Scottish";
        turns grow by 1 move;
    }
}
