//! What follows from rules that have no error, and that later stages take for granted.

mod capacity;
mod en_passant;
mod moves_hash;
pub(super) mod placement;
mod royals;
mod xbetza;

use super::context::Context;
use crate::rules::Rules;

pub(super) fn derive(cx: &Context<'_>, rules: &mut Rules) {
    placement::derive_placement(cx, rules);
    super::rebirth::derive_castling(rules);
    en_passant::derive_en_passant(cx, rules);
    royals::derive_royal_loss(rules);
    royals::derive_royal_count(rules);
    royals::derive_harmless(rules);
    capacity::derive_capacity(rules);
    xbetza::derive_xbetza(cx, rules);
    moves_hash::derive_moves_hash(cx, rules);
}
