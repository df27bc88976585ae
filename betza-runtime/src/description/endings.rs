//! The ways in which a variant's games end. Arrays of two are indexed by side.

use alloc::borrow::Cow;

use crate::board::piece::KindSet;
use crate::{Region, Side};

/// What an ending means for the side that it happens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payoff {
    /// That side wins.
    Wins,
    /// That side loses.
    Loses,
    /// The game is drawn.
    Draws,
    /// The named side wins, whoever it happens to.
    WinFor(Side),
    /// The side with more points on the board wins; equal points draw.
    Points,
}

impl Payoff {
    /// Who wins when this happens to `side`. `leader` is asked only if it goes by points.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn winner(self, side: Side, leader: impl FnOnce() -> Option<Side>) -> Option<Side> {
        match self {
            Payoff::Wins => Some(side),
            Payoff::Loses => Some(!side),
            Payoff::Draws => None,
            Payoff::WinFor(winner) => Some(winner),
            Payoff::Points => leader(),
        }
    }
}

/// A rule that decides a position by itself, which then has no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending<S = Region> {
    /// Happens to a side that has no piece of any of its `kinds`, on the board or in hand. An empty
    /// set exempts that side. If it happens to both, it counts for the side to move.
    Extinction {
        /// The kinds that count together.
        kinds: [KindSet; 2],
        /// The result for the side that has none.
        payoff: Payoff,
    },
    /// Happens to a side with exactly one piece on the board and none in hand. Two bare sides draw.
    /// The game goes on while the bare side is to move and the other has exactly two pieces,
    /// counting its hand.
    BareKing {
        /// The result for the bare side.
        payoff: Payoff,
    },
    /// Happens to a side with one of its `kinds` in its region. If both have one, the game is drawn.
    Goal {
        /// The kinds that must arrive.
        kinds: [KindSet; 2],
        /// Where they must arrive.
        region: [S; 2],
        /// The game goes on while White alone has arrived, Black is to move, and some legal move
        /// leaves one of Black's `kinds` in its region.
        reply: bool,
        /// The result for the side that arrived.
        payoff: Payoff,
    },
    /// Happens to a side that has given `count` checks. If both have, it counts for the side to move.
    Checks {
        /// How many checks each side must give.
        count: u8,
        /// The result for the side that gave them.
        payoff: Payoff,
    },
    /// Happens to the side that made the second of two passes running, or that passed while the royal
    /// pieces faced each other in a game where that must be answered.
    Passes {
        /// The result for the side that passed last.
        payoff: Payoff,
    },
}

impl Ending {
    /// The same ending with its regions as `lower` makes them.
    pub(crate) fn map<S>(&self, lower: impl Fn(Region) -> S) -> Ending<S> {
        match *self {
            Ending::Extinction { kinds, payoff } => Ending::Extinction { kinds, payoff },
            Ending::BareKing { payoff } => Ending::BareKing { payoff },
            Ending::Goal { kinds, region, reply, payoff } => {
                Ending::Goal { kinds, region: region.map(lower), reply, payoff }
            }
            Ending::Checks { count, payoff } => Ending::Checks { count, payoff },
            Ending::Passes { payoff } => Ending::Passes { payoff },
        }
    }
}

/// What a repeated position means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repetition {
    /// The occurrence that ends the game: 3 for threefold.
    pub count: u8,
    /// The result for the side whose move completed the repetition.
    pub payoff: Payoff,
    /// If set, and exactly one side checked on each of its moves of the repetition: its result instead.
    pub perpetual_check: Option<Payoff>,
}

/// Material with which neither side can win: at most one royal piece a side, and besides those
/// nothing, or one of the `remnants`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadMaterial {
    /// Every kind of any of the remnants.
    pub kinds: KindSet,
    /// What may be left.
    pub remnants: Cow<'static, [Remnant]>,
}

/// What may be left in a dead position, on the board and in the hands together.
///
/// A piece that would go to a hand as another kind counts as both, and one in hand stands on both shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remnant {
    /// The kinds, in any mixture.
    pub kinds: KindSet,
    /// The most pieces of both sides together, if there is a limit.
    pub most: Option<u8>,
    /// Whether all must belong to one side.
    pub of_one_side: bool,
    /// Where they must stand.
    pub shades: Shades,
}

/// The shades of the squares on which the pieces of a [`Remnant`] stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shades {
    /// Any.
    Any,
    /// All stand on one.
    One,
    /// White's stand on one, and Black's on the other.
    Opposite,
}

/// Every way in which a variant's games end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endings {
    /// Tried in order, after the rule that a side with royal kinds and no royal piece has lost (if
    /// that holds for both, the side to move has lost).
    pub decisive: Cow<'static, [Ending]>,
    /// The result for a side that is checkmated.
    pub checkmate: Payoff,
    /// The result for a side that is stalemated.
    pub stalemate: Payoff,
    /// The repetition rule.
    pub repetition: Option<Repetition>,
    /// Moves by each side without progress that end the game, and the result for the side to move.
    pub move_limit: Option<(u16, Payoff)>,
    /// The material that draws.
    pub dead_material: Option<DeadMaterial>,
    /// For [`Payoff::Points`]: half points by kind. Empty if no ending counts points.
    pub half_points: Cow<'static, [i32]>,
    /// Half points that Black gets on top.
    pub black_bonus: i32,
}
