renamed::variant! {
    Specs {
        board 8x8;
        start "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
        piece K King K;
        piece A Unknown fmWfcY;
        piece B Quoted "W-F-kR";
        piece C Grouped F(F-tR);
        piece D Stuck mW-bcW-W;
        piece E OtherDialect FyafsF;
        piece F Chained xbetza W-F;
        piece G Backward sfN;
        piece P Pawn fmWfcF=Q,A;
        piece S Sergeant "fK=A,S";
        K also moves N=A;
    }
}

fn main() {}
