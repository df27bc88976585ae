use betza_variants::Chess;

renamed::variant! {
    Narrow: Chess { start "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPP/RNBQKBNR w KQkq - 0 1"; }
    Wide: Chess { board 10x8; }
    Stranger: Chess { start "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1"; }
    Onesided: Chess { white piece A Amazon QN; start "4k2a/8/8/8/8/8/8/4K2A w - - 0 1"; }
    Turn: Chess { start "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR x KQkq - 0 1"; }
    Kingless: Chess { start "8/8/8/8/8/8/8/4K3 w - - 0 1"; }
    Check: Chess { start "4k3/8/8/8/8/8/8/3KR3 w - - 0 1"; }
    Confined: Chess { K stays on d1..d3; }
    Held: Chess { start "4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1"; }
    Over: Chess { start "4k3/8/8/8/8/8/8/4K3 w - - 0 1"; extinction of Q loses; }
    Shuffled: Chess { shuffle { shuffleset N B; shaded B; } }
    Unshuffled: Chess { shuffle { } }
    Listed: Chess { shuffle { shuffleset N; shuffleset B; } }
}

fn main() {}
