use betza_variants::Chess;

renamed::variant! {
    Squares: Chess {
        castle K e1 to i1 with R j1 to h1;
        castle K e1 to g2 with R h1 to f1;
        castle K d1 to b1 with R a1 to c1;
        castle R a1 to c1 with R h1 to d1;
        castle K e1 to g1 with R h1 to g1;
        castle K e1 to e1 with R h1 to h1;
    }

    Together: Chess {
        castle K e1 to g1 with R h1 to f1;
        castle K e1 to g1 with R h1 to f1;
        castle Q d1 to b1 with R a1 to c1;
    }

    Many: Chess {
        castle K e1 to a1 with R h1 to f1;
        castle K e1 to b1 with R h1 to f1;
        castle K e1 to c1 with R h1 to f1;
        castle K e1 to d1 with R h1 to f1;
        castle K e1 to g1 with R h1 to f1;
        castle K e1 to h1 with R h1 to f1;
        castle K e1 to a1 with R a1 to d1;
        castle K e1 to b1 with R a1 to d1;
        castle K e1 to c1 with R a1 to d1;
    }

    Inherited: Chess { start "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1"; }
    Alone: Chess { start "4k3/8/8/8/8/8/8/4K3 w - - 0 1"; piece K King xbetza KisO2; }
    Far: Chess { piece K King xbetza KisO5; }
    Pair: Chess { piece N Knight xbetza NisO2; }
    Homebody: Chess { K stays in d1..f2; }
}

fn main() {}
