//! Chess with hidden pieces.

use betza_variants::Chess;

betza::variant! {
    /// Chess in which a side sees only its pieces and the squares that they can move to. There is no check, and
    /// capturing the king wins.
    pub FogOfWar: Chess {
        alias "Fog of War" "Dark Chess";
        no royal;
        extinction of K loses;
        sides see only where their pieces can move;
    }
}
