//! The operations that some processors have faster instructions for, and the choice between them.
//!
//! Code that is generic over [`Cpu`] is compiled once for each. [`on_best_cpu!`] chooses at run time,
//! unless the build's flags have settled it.

use super::write::Room;
use super::{Bits, Lanes, Riders, Travel, board8, sealed::Sealed, write};

/// A processor's operations. A value has no size, and proves that the processor has them.
///
/// The provided methods are the portable twins. Every processor gives the same results, in the same order.
pub trait Cpu: Copy + Sealed {
    /// Whether [`Cpu::count_rides`] is faster than a look-up for each piece.
    const HAS_LANES: bool = false;
    /// Whether one instruction counts the squares of a word, or a few do.
    const COUNTS_QUICKLY: bool = cfg!(any(not(target_arch = "x86_64"), target_feature = "popcnt"));

    /// The bits of `value` under `mask`, which has at most 32, gathered into the low end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extract<B: Bits>(self, value: B, mask: B) -> usize {
        let places = mask.squares().enumerate();
        places.fold(0, |bits, (place, square)| bits | usize::from(value.has(square)) << place)
    }

    /// The squares that a rook on `square` of 8x8 reaches, the first piece of each ray included.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn orthogonal_8x8(self, square: u8, occupied: u64) -> u64 {
        board8::orthogonal(square, occupied)
    }

    /// The same for a bishop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn diagonal_8x8(self, square: u8, occupied: u64) -> u64 {
        board8::diagonal(square, occupied)
    }

    /// The squares of `line` that `travel` reaches on both sides of `square`.
    /// The line has at most `LONGEST` squares, of which `below` are lower than `square`. For `SPARSE`, see
    /// [`Bits::ride_along`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along<B: Bits, const LONGEST: usize, const SPARSE: bool>(
        self,
        travel: Travel,
        line: B,
        _below: u8,
        square: u8,
        occupied: B,
    ) -> B {
        travel.along::<B, SPARSE>(line, square, occupied)
    }

    /// The number of rides over `empty` squares that end on `targets`, where no rider stands.
    fn count_rides<B: Bits>(
        self,
        lanes: &Lanes<B>,
        riders: &[Riders<B>],
        empty: B,
        targets: B,
    ) -> usize {
        lanes.count(riders, empty, targets)
    }

    /// Whether [`Cpu::write`] is faster than a test for having no target.
    #[inline(always)]
    fn writes_without_branches(self) -> bool {
        false
    }

    /// Writes `to * factor + base` for each square `to` of `targets`, lowest first, from the start of
    /// `room`, and returns how many it wrote. `factor` is 1 or 0x101.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(self, room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
        write::one_by_one(room, targets, factor, base)
    }

    /// The same for targets that lie close together, such as those of pawns and of drops.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_dense(self, room: &mut Room, targets: u64, factor: u32, base: u32) -> usize {
        self.write(room, targets, factor, base)
    }
}

/// Any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Sealed for Portable {}

impl Cpu for Portable {}

/// Where there are no other paths.
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
mod choice {
    /// The best [`Cpu`](super::Cpu) that the build's flags promise.
    pub type Baseline = super::Portable;
    /// Its value.
    pub const BASELINE: Baseline = super::Portable;

    macro_rules! on_best_cpu {
        ($(#[$meta:meta])* $vis:vis fn $name:ident<$($T:ident: $Bound:path),*>(
            $cpu:ident $(if $uses_avx512:expr)?, $($arg:ident: $Arg:ty),* $(,)?
        ) $(-> $Out:ty)? $body:block) => {
            $(#[$meta])*
            #[inline(always)]
            $vis fn $name<$($T: $Bound),*>($($arg: $Arg),*) $(-> $Out)? {
                $(let _: bool = $uses_avx512;)?
                let $cpu = $crate::bits::Portable;
                $body
            }
        };
    }

    pub(crate) use on_best_cpu;

    /// Calls `test` with the name of each processor path that this build can take here.
    pub fn on_every_cpu(mut test: impl FnMut(&str)) {
        test("portable");
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::x86_64::choice;

pub(crate) use choice::on_best_cpu;
pub use choice::{BASELINE, Baseline, on_every_cpu};

/// Runs a test's body with `$cpu` as each [`Cpu`] that this processor has, whatever the build's flags.
#[cfg(test)]
macro_rules! for_each_cpu {
    (|$cpu:ident| $body:expr) => {
        let $cpu = $crate::bits::Portable;
        $body;
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        {
            $crate::bits::x86_64::Avx2::detect().map(|$cpu| $body);
            $crate::bits::x86_64::Avx512::detect().map(|$cpu| $body);
        }
    };
}

#[cfg(test)]
pub(crate) use for_each_cpu;
