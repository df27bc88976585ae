//! Chess on ten files and ten ranks.

use betza_variants::Chess;

betza::variant! {
    /// Chess on 10x10 with an archbishop and a chancellor, and no castling. A pawn may promote on
    /// ranks 8 and 9 and must on rank 10, but only to a piece that its side has lost.
    pub Grand: Chess {
        board 10x10;
        start "r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1";
        piece A Archbishop BN;
        piece C Chancellor RN;
        no castling;
        P also promotes to A C;
        P promotes on last 3 ranks;
        Q A C are limited to 1;
        R B N are limited to 2;
    }

    /// Grand chess with wizards, lions and stronger knights. A wizard leaps as camel or ferz, a lion
    /// as ferz or two or three squares straight, and a knight also steps straight.
    pub Opulent: Grand {
        start "rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1";
        piece N Knight NW;
        piece W Wizard CF;
        piece L Lion   FDH;
        P also promotes to W L;
        W L are limited to 2;
        material is insufficient with lone B W or B W on one shade;
    }

    /// Chess on 10x10 with cannons and elephants. An elephant leaps one or two squares diagonally.
    /// The king starts and castles on rank 2.
    pub Shako: Chess {
        board 10x10;
        start "c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1";
        piece E Elephant FA;
        piece C Cannon   mRcpR;
        P also promotes to E C;
        castle K f2 to h2 with R i2 to g2;
        castle K f2 to d2 with R b2 to e2;
        material is insufficient with lone B N E C or B E on one shade;
    }

    /// Chess on 10x10 with an archbishop, a marshal, champions and wizards. There is no castling, and
    /// pawns promote only to queen, archbishop or marshal.
    pub Tencubed: Chess {
        board 10x10;
        start "2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1";
        piece A Archbishop BN;
        piece M Marshal    RN;
        piece C Champion   WAD;
        piece W Wizard     CF;
        no castling;
        P promotes to Q A M;
        material is insufficient with lone B N W or B W on one shade;
    }
}
