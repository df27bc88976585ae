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
        castling K R;
        K reaches last rank wins;
        size 8x8;
        fen "8/8";
        no en passant;
        no check;
        #[cfg(test)] royal K;
        P promotes on ranks 6-8;
        P promotes on last 17 ranks;
        K stays on file z;
        region;
        name three;
        material is insufficient with B;
        P also moves;
        shuffle { shuffleset; }
    }

    Pieces {
        piece A BN;
        piece H W-F;
        piece Berolina_Pawn fmFfcW=Q,R,B,N;
        piece 7 Seven W;
        piece k King K;
        piece L;
        piece white W Wazir W;
        piece D Dragon King RF;
        piece E "Elephant" A;
        piece G Griffon xbeza FyafsF;
    }

    /// A forgotten semicolon loses neither statement, and one mistake hides no other.
    Together {
        board 4x4
        start "k3/4/4/KQR";
        piece K King K
        piece Q Queen Q piece R Rook R=Z;
        royal K
        Q promotes to R;
        stalemat loses;
    }
}

fn main() {}
