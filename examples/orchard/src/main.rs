//! A variant of your own, with the whole `betza` command. Try `cargo run -p orchard -- perft orchard 4`.

use std::process::ExitCode;

betza::variant! {
    /// Chess on ten files, with horses, a cannon and a grasshopper.
    pub Orchard {
        board 10x8;
        start "rhcbqkbghr/pppppppppp/10/10/10/10/PPPPPPPPPP/RHCBQKBGHR w KQkq - 0 1";

        piece K King        K;
        piece Q Queen       Q;
        piece R Rook        R;
        piece B Bishop      B;
        piece H Horse       W-F;
        piece C Cannon      mRpR-cR;
        piece G Grasshopper pQ-K;
        piece P Pawn        fmWfceFifmnD=Q,R,B,H,C,G;

        royal K;
        castle K f1 to i1 with R j1 to h1;
        castle K f1 to c1 with R a1 to d1;
    }
}

fn main() -> ExitCode {
    betza_cli::Cli::new().variant::<Orchard>().run()
}
