//! The parts from which a move generator is put together.
//!
//! They are inlined so that each variant's constants fold into them. Debug builds fold nothing, and
//! forcing it there would only make them several times slower to compile.

mod actions;
mod entry;
mod found;
#[cfg(feature = "std")]
pub(crate) mod interruption;
mod request;
mod sink;
mod threats;
mod turn;
mod view;
mod walk;
mod walk_ends;
mod walked_moves;

pub use actions::Actions;
pub use entry::{count_moves, find_attackers, find_reach, list_moves};
pub use request::Request;
pub use sink::{Flow, Sink};
pub(crate) use threats::{Guard, allowed};
pub use turn::Turn;
pub use view::{Reach, View};
pub use walk::{Stride, Walk};
pub(crate) use walk_ends::each_walked_capture;
pub use walk_ends::{WalkEnds, walked_attacks};

use crate::backend::{Backend, has};
use crate::moves::Effects;
use crate::rules::{gating, promotion};
use crate::{Move, Position};

/// Calls `add` with each way to make `mv`: promoting or not, gating or not. Promotion is judged as for
/// a move from `last_from`.
pub(crate) fn for_each_form<V: Backend>(
    position: &Position<V>,
    mv: Move<V>,
    last_from: u8,
    mut add: impl FnMut(Move<V>),
) {
    let from = mv.raw_from();
    let is_vacated = || mv.raw_to() != from && mv.effects.carried().iter().all(|it| it.1 != from);
    promotion::for_each_choice(position, mv, last_from, |mv| {
        add(mv);
        if has!(position, GATING) && is_vacated() {
            gating::tags(position, position.side_to_move(), from).for_each(|it| add(mv.tagged(it)));
        }
    });
}
