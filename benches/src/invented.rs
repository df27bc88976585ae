//! Variants from outside the catalogue. `invented.ini` declares the same ones for Fairy-Stockfish.

betza::variant! {
    /// Cannons and horses on a small board.
    pub Thicket {
        board 7x7;
        start "rhckchr/ppppppp/7/7/7/PPPPPPP/RHCKCHR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece H Horse nN;
        piece C Cannon mRcpR;
        piece P Pawn fmWfcF=R,H,C;
        royal K;
    }

    /// Nightriders, diagonal cannons and a lame elephant.
    pub Meadow {
        board 8x8;
        start "rnvekvnr/pppppppp/8/8/8/8/PPPPPPPP/RNVEKVNR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece N Nightrider NN;
        piece V Vao mBcpB;
        piece E Elephant WnA;
        piece P Pawn fmWfcF=R,N,V,E;
        royal K;
    }

    /// Grasshoppers and horses among strong sliders.
    pub Harbour {
        board 9x9;
        start "rhgqkaghr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RHGQKAGHR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece H Horse nN;
        piece G Grasshopper gQ;
        piece Q Queen Q;
        piece A Archbishop BN;
        piece P Pawn fmWfcF=R,H,G,Q,A;
        royal K;
    }

    /// Cannons, nightriders and lame zebras.
    pub Steppe {
        board 10x10;
        start "rcnzqkzncr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RCNZQKZNCR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece C Cannon mRcpR;
        piece N Nightrider NN;
        piece Z Zebra nZ;
        piece Q Queen Q;
        piece P Pawn fmWfcF=R,C,N,Z,Q;
        royal K;
    }

    /// The largest board that Fairy-Stockfish has, with cannons in all eight directions.
    pub Rampart {
        board 12x10;
        start "rhbelqklebhr/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/RHBELQKLEBHR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece H Horse nN;
        piece B Bishop B;
        piece E Elephant FnA;
        piece L Leo mQcpQ;
        piece Q Queen Q;
        piece P Pawn fmWfcF=R,H,B,E,L,Q;
        royal K;
    }
}
