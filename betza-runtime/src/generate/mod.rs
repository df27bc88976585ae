//! The parts from which a generated move generator is put together.
//!
//! They are inlined so that each variant's constants fold into them. Debug builds fold nothing, and
//! forcing it there would only make them several times slower to compile.

mod castling;
mod drops;
pub(crate) mod en_passant;
mod found;
mod promotion;
mod request;
mod threats;
mod turn;
mod view;
mod walk;

use core::ops::ControlFlow;

pub use castling::CastlingRule;
pub use drops::DropRule;
pub(crate) use found::walked_reach;
pub use found::{Found, walk_captures};
pub use promotion::{Choice, Promotion, Trigger};
pub use request::Request;
pub use turn::Turn;
pub use view::{Reach, View};
pub use walk::{Stride, Walk, act};

use crate::bits::{Bits, HAS_LANES};
use crate::{Move, Position, Variant};

/// Whether generation goes on.
pub type Flow = ControlFlow<()>;

/// Where legal moves go. Sets of targets may be empty.
pub trait Sink<V: Variant> {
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

/// Counts the moves that `request` asks for: the body of [`Variant::count`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn count_moves<V: Variant>(position: &Position<V>, request: &Request<V::Bits>) -> usize {
    // Only compulsory capture often needs a part of the count, so elsewhere the request's masks fold away.
    let request = if V::MUST_CAPTURE { request } else { V::ALL_MOVES };
    let mut count = Count(0);
    let _ = V::generate(position, request, &mut count);
    count.0
}

/// The sink that only counts.
struct Count(usize);

impl<V: Variant> Sink<V> for Count {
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
type Rare<V> = crate::moves::Growing<V, 64>;

/// Runs `find` and hands its moves to `sink`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn add_rare<V: Variant>(sink: &mut impl Sink<V>, find: impl FnOnce(&mut Rare<V>)) -> Flow {
    use crate::moves::Buffer;

    let mut rare = Rare::<V>::new();
    find(&mut rare);
    rare.moves().iter().try_for_each(|&mv| sink.single(mv))
}
