use betza_variants::Chess;

renamed::variant! {
    Twice: Chess {
        piece A Archbishop BN;
        piece A Amazon QN;
        region hill d4..e5;
        region hill d4;
        stalemate wins;
        stalemate loses;
        K stays on rank 1;
        K Q stay on ranks 1..2;
    }

    Unknown: Chess {
        royal X;
        Y cannot capture Z;
        no piece W;
        white piece A Amazon QN;
        black A stays on rank 8;
        piece U _ W;
    }

    Regions: Chess {
        region palace d1..f3;
        K stays in palce;
        Q stays in camp;
        R stays on ranks 1..9;
        B stays on rank 1 except first rank;
        region circle circle;
        white region home rank 1;
        N stays in home;
    }

    Names: Chess {
        name "two words";
        alias "?";
    }

    Promotion: Chess {
        piece A Amazon QN=Q;
        A promotes to R;
        B promotes to pieces;
        white piece C Chancellor RN;
        black P promotes to C;
    }

    Barren: Chess {
        N must promote;
    }

    Roaming: Chess {
        piece N Roamer NimQ-aQ-aQ;
    }
}

fn main() {}
