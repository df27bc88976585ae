renamed::variant! {
    Misspelt {
        bord 8x8;
        board 8 by 8;
        board 17x8;
        start 8;
        frobnicate;
        royal;
        royal K
        stalemate loses;
        stalemate looses;
        captures go to hnad;
        P promtes to Q;
        P jumps;
        P;
        castle K e1 g1;
        castle K e1 to z1 with R h1 to f1;
        0 checks win;
        R is worth 1.25;
        white board 8x8;
        no casling;
        region e4 d4;
        region hill ranks 4..17;
        K stays in;
        shuffle { shufleset N R; }
    }

    Pieces {
        piece A BN;
        piece H W-F;
        piece Berolina_Pawn fmFfcW=Q,R,B,N;
        piece 7 Seven W;
        piece k King K;
        piece L;
        piece Q Queen Q
        piece R Rook R;
    }
}

fn main() {}
