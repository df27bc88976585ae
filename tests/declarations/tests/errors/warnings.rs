#![deny(warnings)]

use betza_variants::Chess;

renamed::variant! {
    Compass: Chess { piece N Forward fK; }
    Rights: Chess { start "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"; no castling; }
    Points: Chess { R is worth 5; }
    Rays: Chess { captures explode xcR; }
    Idle: Chess { P also moves ifmnD from rank 3; }

    Silenced: Chess { piece N Forward fK; no warnings; }
    #[allow(deprecated)]
    Allowed: Chess { piece N Forward fK; }
    Heir: Compass {}
}

fn main() {}
