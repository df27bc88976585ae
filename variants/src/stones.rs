//! Games of one or two kinds of piece, and no king.

betza::variant! {
    /// A race of sixteen pieces a side to the far rank. They step straight or diagonally forward, and
    /// capture only diagonally. A side without a move loses.
    pub Breakthrough {
        board 8x8;
        start "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
        piece P Pawn fmWfF;
        P reaching last rank wins;
        stalemate loses;
        no move limit;
    }

    /// Every move captures an adjacent enemy stone, and a side without a move loses.
    pub Clobber {
        board 5x6;
        start "PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1";
        piece P Stone cW;
        stalemate loses;
    }

    /// English draughts, or checkers. Jumps are compulsory and go on while they can; a man that reaches
    /// the far rank is crowned, which ends the move. A side without a move loses, and forty moves
    /// without a jump or a man's move draw. The side that starts is called White here.
    pub Draughts {
        alias "English Draughts" "Checkers" "GameType 21";
        board 8x8;
        start "1m1m1m1m/m1m1m1m1/1m1m1m1m/8/8/M1M1M1M1/1M1M1M1M/M1M1M1M1 w - - 0 1";
        piece M Man  fmFfcF-fmF=K;
        piece K King mFcF-fmF;
        captures are compulsory;
        pieces continue capturing;
        stalemate loses;
        40 moves draw;
        moves are written in draughts;
        squares are numbered from white;
    }

    /// Draughts on 10x10, where men also jump backward and kings fly. A move must take as many pieces as it can.
    /// They stay in the way until it ends, and only then is a man crowned. A side without a move loses, and 25 moves
    /// without a jump or a man's move draw. The shorter limits for some endgames are not kept.
    pub International {
        alias "International Draughts" "GameType 20";
        board 10x10;
        start "1m1m1m1m1m/m1m1m1m1m1/1m1m1m1m1m/m1m1m1m1m1/10/10/1M1M1M1M1M/M1M1M1M1M1/1M1M1M1M1M/M1M1M1M1M1 w - - 0 1";
        piece M Man  fmFcF-fmF=K;
        piece K King mBcB-fmB;
        captures must take the most pieces;
        pieces continue capturing;
        victims stay until the move ends;
        M must promote;
        promotion waits until the move ends;
        M resets the clock;
        stalemate loses;
        25 moves draw;
        moves are written in draughts;
    }
}
