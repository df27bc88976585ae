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

    /// Diagonal cannons, horses and a chancellor on a long board.
    pub Delta {
        board 8x10;
        start "rhvckvhr/pppppppp/8/8/8/8/8/8/PPPPPPPP/RHVCKVHR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece H Horse nN;
        piece V Vao mBcpB;
        piece C Chancellor RN;
        piece P Pawn fmWfcF=R,H,V,C;
        royal K;
    }

    /// Lame dabbabas, camels and limited riders.
    pub Fjord {
        board 9x8;
        start "rdclklcdr/ppppppppp/9/9/9/9/PPPPPPPPP/RDCLKLCDR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece D Ram FnD;
        piece C Camel WC;
        piece L Lancer B3W;
        piece P Pawn fmWfcF=R,D,C,L;
        royal K;
    }

    /// Grasshoppers, cannons and divergent pieces on the usual board.
    pub Orchid {
        board 8x8;
        start "cgdqkdgc/pppppppp/8/8/8/8/PPPPPPPP/CGDQKDGC w - - 0 1";
        piece K King K;
        piece C Cannon mRcpR;
        piece G Grasshopper gQ;
        piece D Dancer mNcB;
        piece Q Queen Q;
        piece P Pawn fmWfcF=C,G,D,Q;
        royal K;
    }

    /// Nightriders, elephants and dragons on a wide board.
    pub Tundra {
        board 11x9;
        start "rendbkbdner/ppppppppppp/11/11/11/11/11/PPPPPPPPPPP/RENDBKBDNER w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece N Nightrider NN;
        piece E Elephant nA;
        piece D Dragon RF;
        piece B Bishop B;
        piece P Pawn fmWfcF=R,N,E,D,B;
        royal K;
    }

    /// Short pieces and a hopper on a small board.
    pub Islet {
        board 6x7;
        start "rhwkgr/pppppp/6/6/6/PPPPPP/RHWKGR w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece H Horse nN;
        piece W Wizard FC;
        piece G Grasshopper gQ;
        piece P Pawn fmWfcF=R,H,W,G;
        royal K;
    }
}

/// Hands each of them to `visitor`.
pub fn visit_all(visitor: &mut impl betza::VariantVisitor) {
    visitor.visit::<Thicket>();
    visitor.visit::<Meadow>();
    visitor.visit::<Harbour>();
    visitor.visit::<Steppe>();
    visitor.visit::<Rampart>();
    visitor.visit::<Delta>();
    visitor.visit::<Fjord>();
    visitor.visit::<Orchid>();
    visitor.visit::<Tundra>();
    visitor.visit::<Islet>();
}
