//! The parts from which a move generator is put together.
//!
//! They are inlined so that each variant's constants fold into them. Debug builds fold nothing, and
//! forcing it there would only make them several times slower to compile.

mod actions;
#[cfg(feature = "std")]
pub(crate) mod interruption;
mod request;
mod threats;
mod turn;
mod view;
mod walk;
mod walk_ends;
mod walked_moves;

use core::ops::ControlFlow;

pub use actions::Actions;
pub use request::Request;
pub(crate) use threats::Guard;
pub use turn::Turn;
pub use view::{Reach, View};
pub use walk::{Stride, Walk};
pub(crate) use walk_ends::walked_reach;
pub use walk_ends::{WalkEnds, walked_attacks};

use crate::backend::{Backend, Generator, has};
use crate::bits::{Bits, HAS_LANES};
use crate::moves::{Buffer, Effects};
use crate::rules::{gating, promotion};
use crate::{Move, Position};

/// Whether generation goes on.
pub type Flow = ControlFlow<()>;

/// Where legal moves go. Sets of targets may be empty.
pub trait Sink<V: Backend> {
    /// Whether the generator may move many pieces as one set.
    const TAKES_SHIFTED: bool = true;
    /// Whether the generator gives only the number of the rides that it can count in lanes.
    const COUNTS_RIDES: bool = false;

    /// A move from `from` to each of `targets`.
    fn targets(&mut self, from: u8, targets: V::Bits, tag: u32) -> Flow;

    /// A move to each of `targets` from the square `delta` below it.
    #[inline]
    fn shifted(&mut self, delta: i32, targets: V::Bits, tag: u32) -> Flow {
        targets
            .squares()
            .try_for_each(|to| self.single(Move::new(to.wrapping_sub(delta as u8), to, tag)))
    }

    /// One move.
    fn single(&mut self, mv: Move<V>) -> Flow;

    /// The number of some rides, if the sink asks for that.
    #[inline(always)]
    fn rides(&mut self, _count: usize) {}
}

/// Counts the moves that `request` asks for: the body of [`Generator::count`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn count_moves<V: Backend>(position: &Position<V>, request: &Request<V::Bits>) -> usize {
    // Only compulsory capture often needs a part of the count, so elsewhere the request's masks fold away.
    let request = if has!(position, MUST_CAPTURE) { request } else { V::ALL_MOVES };
    let mut count = Count(0);
    let _ = V::Generator::generate(position, request, &mut count);
    count.0
}

/// The sink that only counts.
struct Count(usize);

impl<V: Backend> Sink<V> for Count {
    const COUNTS_RIDES: bool = HAS_LANES;

    #[inline(always)]
    fn rides(&mut self, count: usize) {
        self.0 += count;
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn targets(&mut self, _: u8, targets: V::Bits, _: u32) -> Flow {
        self.0 += targets.count() as usize;
        Flow::Continue(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shifted(&mut self, _: i32, targets: V::Bits, tag: u32) -> Flow {
        Sink::<V>::targets(self, 0, targets, tag)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn single(&mut self, _: Move<V>) -> Flow {
        self.0 += 1;
        Flow::Continue(())
    }
}

/// The few moves that code outside the hot path finds. Handing it the sink instead would force the sink
/// out of registers everywhere.
pub(crate) type Rare<V> = crate::moves::Growing<V, 64>;

/// Runs `find` and hands its moves to `sink`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn add_rare<V: Backend>(
    sink: &mut impl Sink<V>,
    find: impl FnOnce(&mut Rare<V>),
) -> Flow {
    let mut rare = Rare::<V>::new();
    find(&mut rare);
    rare.moves().iter().try_for_each(|&mv| sink.single(mv))
}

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
