#![deny(deprecated)]

renamed::variant! {
    /// Strings that are no spec.
    Syntax {
        board 8x8;
        start "8/8/8/8/8/8/8/8";
        piece A Piece "";
        piece B Piece "fw";
        piece C Piece "fmP";
        piece D Piece "KO2";
        piece E Piece "RR";
        piece F Piece "NNN";
        piece G Piece "NN2";
        piece H Piece "W00";
        piece I Piece "W100";
        piece J Piece "3W";
        piece K Piece "pW-";
        piece L Piece "pW-f";
        piece M Piece "(W-F";
        piece N Piece "W-F)";
        piece O Piece "W()";
        piece P Piece "W F";
        piece Q Piece "W\u{2013}F";
        piece R Piece "(0,0)";
        piece S Piece "(16,1)";
        piece T Piece "(4)";
        piece U Piece "W=";
        piece V Piece "W=QR";
        piece W Piece xbetza "Rc0";
        piece X Piece xbetza "isO";
        piece Y Piece xbetza "cO2";
    }

    /// Modifiers that clash, or stand on the wrong leg.
    Modifiers {
        board 8x8;
        start "8/8/8/8/8/8/8/8";
        piece A Piece "hrW";
        piece B Piece "hN";
        piece C Piece "gQ-K";
        piece D Piece "W-iW";
        piece E Piece "eR-R";
        piece F Piece "cR-ebR3";
        piece G Piece "cenN";
        piece H Piece "(ceF)s2";
        piece I Piece "njD";
        piece J Piece "zFs3";
        piece K Piece "pW";
        piece L Piece "jW";
        piece M Piece "jjR";
        piece N Piece "Ro3";
        piece O Piece "xcK";
        piece P Piece "pR-xcK";
        piece Q Piece "cN-x(cW-uW)";
        piece R Piece "f(WbD)";
        piece S Piece "m(FcW)";
        piece T Piece xbetza "yK";
        piece U Piece xbetza "tafR";
        piece V Piece xbetza "caebR";
        piece W Piece xbetza "muK";
        piece X Piece xbetza "afazF";
    }

    /// Letters and signs of other notations, and modifiers that do not go together.
    Foreign {
        board 8x8;
        start "8/8/8/8/8/8/8/8";
        piece A Piece "MW";
        piece B Piece xbetza "xW";
        piece C Piece "wF";
        piece D Piece "Wm";
        piece E Piece xbetza "(W)";
        piece F Piece "[W]";
        piece G Piece "W,F";
        piece H Piece "W@";
        piece I Piece "W&F";
        piece J Piece "cR-e(W)2";
        piece K Piece "jpR";
        piece L Piece "cR-xecWs0";
        piece M Piece xbetza "aO2";
        piece N Piece xbetza "cupR";
        piece O Piece xbetza "naN";
    }

    /// Paths that can never be completed, or are past a limit.
    Impossible {
        board 16x16;
        start "16/16/16/16/16/16/16/16/16/16/16/16/16/16/16/16";
        piece A Piece "pW-bW-bmW";
        piece B Piece "oR-R";
        piece C Piece "NKa5";
        piece D Piece "Ka0";
        piece E Piece "(R-bR)5";
        piece F Piece "(cK-mK)a0";
        piece G Piece "(((((((((((((((((W)))))))))))))))))";
    }

    /// Specs that are valid but probably not meant.
    Doubtful {
        board 8x8;
        start "8/8/8/8/8/8/8/8";
        piece A Piece "afsW";
        piece B Piece "fsF";
        piece C Piece "KW";
        piece D Piece "mmW";
        piece E Piece "nR";
        piece F Piece "N-xacK";
        piece G Piece "cN-xaK";
        piece H Piece xbetza "diK";
    }

    /// The base of faulty explosions.
    Plain { board 2x2; start "1k/K1"; piece K King W; }
    Tail1: Plain { captures explode xaK; }
    Tail2: Plain { captures explode xcWxcF; }
    Tail3: Plain { captures explode xicK; }
}

fn main() {}
