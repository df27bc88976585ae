//! Declares Capablanca chess, and counts its tree of moves.

use betza::Position;

betza::variant! {
    /// Chess on ten files, with a bishop and a rook that also move as knights.
    pub Capablanca {
        board 10x8;
        start "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1";

        piece K King       K;
        piece Q Queen      Q;
        piece A Archbishop BN;
        piece C Chancellor RN;
        piece R Rook       R;
        piece B Bishop     B;
        piece N Knight     N;
        piece P Pawn       fmWfceFifmnD=Q,A,C,R,B,N;

        royal K;
        castle K f1 to i1 with R j1 to h1;
        castle K f1 to c1 with R a1 to d1;
    }
}

fn main() {
    println!("{}", betza::perft(&Position::<Capablanca>::start(), 5));
}
