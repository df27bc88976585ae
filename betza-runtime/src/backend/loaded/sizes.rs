//! The types of loaded variants. Each has room for boards, kinds and side effects up to some size, and
//! a variant takes the first that holds it, since a position is copied for every move.

use alloc::sync::Arc;
use core::mem::ManuallyDrop;

use super::program::{Loaded, Program, program};
use super::{BackendVisitor, targets, threats, turn, walks};
use crate::backend::constants::Constants;
use crate::backend::layout::Layout;
use crate::backend::plan::{INLINE_MOVES, LIST_SLACK, MAX_FIXED_MOVES, MoveRoom, Plan};
use crate::backend::switches::Switches;
use crate::backend::{Backend, Generator};
use crate::bits::{Bits, Cpu, Wide};
use crate::generate::{
    Flow, Reach, Request, Sink, Turn, View, Walk, WalkEnds, count_moves, find_attackers,
    find_reach, list_moves,
};
use crate::moves::{Fixed, Growing, SideEffects, Wall};
use crate::position::apply;
use crate::rules::check_ban::Checks;
use crate::{AnyPosition, Description, Move, Piece, Position, Side};

/// Executes the plan of a loaded variant.
pub struct Executor;

/// The entry points are not generic, so that they are compiled here and not in each crate that calls them.
macro_rules! generator {
    ($V:ty, $B:ty) => {
        impl Generator<$V> for Executor {
            #[inline(always)]
            fn generate<S: Sink<$V>>(
                cpu: impl Cpu,
                position: &Position<$V>,
                request: &Request<$B>,
                sink: &mut S,
            ) -> Flow {
                turn::generate(cpu, position, request, sink)
            }

            fn count(position: &Position<$V>, request: &Request<$B>) -> usize {
                count_moves(position, request)
            }

            fn list(
                position: &Position<$V>,
                request: &Request<$B>,
                list: &mut <$V as Backend>::Buffer,
            ) {
                list_moves(position, request, list);
            }

            fn play(position: &mut Position<$V>, mv: Move<$V>) {
                apply(position, mv);
            }

            #[inline(always)]
            fn attackers_on(view: View<'_, $V, impl Cpu>, by: Side, square: u8) -> $B {
                threats::attackers(view, by, square)
            }

            fn attackers(view: View<'_, $V>, by: Side, square: u8) -> $B {
                find_attackers(view, by, square)
            }

            #[inline(always)]
            fn reach_on(view: View<'_, $V, impl Cpu>, piece: Piece, from: u8) -> Reach<$B> {
                let Some(plan) = program(view.position).piece(piece) else { return Reach::NONE };
                targets::reach(view, &plan.moves, from)
            }

            fn reach(view: View<'_, $V>, piece: Piece, from: u8) -> Reach<$B> {
                find_reach(view, piece, from)
            }

            #[inline(always)]
            fn threats(turn: &mut Turn<'_, $V, impl Cpu>, side: Side) {
                threats::report(turn, side);
            }

            #[inline(always)]
            fn danger(view: View<'_, $V, impl Cpu>, by: Side, king: u8) -> $B {
                threats::danger(view, by, king)
            }

            fn checks_by(view: View<'_, $V, impl Cpu>, piece: Piece, king: u8) -> Checks<$B> {
                threats::checks_by(view.on_baseline(), piece, king)
            }

            #[inline(always)]
            fn ray(position: &Position<$V>, from: u8, through: u8) -> ($B, $B) {
                program(position).ray(from, through)
            }

            fn en_passant_reach(view: View<'_, $V>, piece: Piece, from: u8) -> $B {
                let plan = program(view.position).piece(piece);
                plan.map_or(<$B>::EMPTY, |plan| {
                    targets::reach(view, &plan.en_passant, from).captures
                })
            }

            fn walk(piece: Piece, start: Walk<'_, $V>, ends: &mut WalkEnds<'_, $V>) {
                walks::walk(piece, start, ends);
            }
        }
    };
}

macro_rules! sizes {
    ($($V:ident: $B:ty, $sets:literal sets, $bytes:literal bytes, $Effects:ty, $Buffer:ty, for ($holds:pat);)*) => {
        $(
            #[derive(Clone)]
            pub struct $V(Arc<Program<$B>>);

            impl Loaded for $V {
                #[inline(always)]
                fn program(&self) -> &Program<$B> {
                    &self.0
                }
            }

            impl Backend for $V {
                type Bits = $B;
                type Sets = [$B; $sets];
                type Bytes = [u8; $bytes];
                type Effects = $Effects;
                type Buffer = $Buffer;
                type Generator = Executor;

                const IS_COMPILED: bool = false;
                const SWITCHES: Switches = Switches::all();
                const ALL_MOVES: &'static Request<$B> = &Request::ALL;

                #[inline(always)]
                fn described(&self) -> &Description {
                    &self.0.description
                }

                #[inline(always)]
                fn constants(&self) -> &Constants<$B> {
                    &self.0.constants
                }

                #[inline(always)]
                fn is_same(&self, other: &$V) -> bool {
                    Arc::ptr_eq(&self.0, &other.0)
                }

                #[allow(unsafe_code)]
                #[inline(always)]
                unsafe fn lent(&self) -> ManuallyDrop<$V> {
                    // SAFETY: the caller neither drops the copy nor keeps it longer than `self`, which
                    // keeps the program alive.
                    ManuallyDrop::new(unsafe { core::ptr::read(self) })
                }
            }

            generator!($V, $B);
        )*

        /// An empty board of the variant that executes `plan`.
        pub(super) fn blank_position(plan: Plan) -> AnyPosition {
            let switches = Switches::of(&plan.description);
            let (words, layout) = (plan.description.grid().words(), Layout::new(&plan.description, switches));
            $(
                let has_room = words <= <$B>::WORDS && layout.sets <= $sets && layout.bytes <= $bytes;
                if has_room && matches!(plan.moves, $holds) {
                    return Position::blank($V(Arc::new(Program::new(plan)))).into();
                }
            )*
            unreachable!("the last size holds every variant that is within the limits")
        }

        /// Hands `visitor` a position of a loaded variant with its own type.
        pub(super) fn visit<T: BackendVisitor>(position: &AnyPosition, visitor: T) -> T::Output {
            $(
                if let Some(position) = position.downcast_ref::<$V>() {
                    return visitor.visit(position);
                }
            )*
            unreachable!("the position is of a loaded variant")
        }
    };
}

type FixedList = Fixed<{ MAX_FIXED_MOVES + LIST_SLACK }>;

// The last has room for 120 kinds that are all origins and all held, for 15 that wait, and for carrying every other piece.
sizes! {
    Small: u64, 20 sets, 96 bytes, (), FixedList, for (MoveRoom::Bounded(_));
    Medium: u128, 28 sets, 160 bytes, (), FixedList, for (MoveRoom::Bounded(_));
    MediumWalking: u128, 28 sets, 160 bytes, SideEffects<u128, 4, Wall>, Growing<Self, INLINE_MOVES>,
        for (MoveRoom::Bounded(_) | MoveRoom::Unbounded | MoveRoom::Wall | MoveRoom::SideEffects(..=4));
    Large: Wide, 48 sets, 320 bytes, SideEffects<Wide, 4, Wall>, Growing<Self, INLINE_MOVES>,
        for (MoveRoom::Bounded(_) | MoveRoom::Unbounded | MoveRoom::Wall | MoveRoom::SideEffects(..=4));
    Largest: Wide, 264 sets, 512 bytes, SideEffects<Wide, 255, Wall>, Growing<Self, 32>, for (_);
}
