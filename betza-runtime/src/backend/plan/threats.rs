//! One side's attacks, grouped across kinds, each with the way in which it bears on a royal piece.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Rides, SetRoute, TableId, Term, Unmoved};
use crate::Kind;
use crate::board::grid::Mask;
use crate::board::piece::KindSet;

/// Attacks that some kinds share.
pub struct Threat {
    /// The label of its first kind.
    pub name: String,
    /// The kinds that make it.
    pub kinds: KindSet,
    /// If they must be unmoved: where each is. Otherwise empty.
    pub unmoved: Vec<(Kind, Unmoved)>,
    /// The pieces that it applies to.
    pub victims: Victims,
    /// The kinds that it cannot capture.
    pub spared: KindSet,
    /// The kinds that it cannot hop.
    pub solid: KindSet,
    /// Its attacks from one square. A walk has none.
    pub term: Option<Term>,
    /// How legality deals with it.
    pub form: Form,
    /// For each square, where the attacker must stand.
    pub sources: TableId,
    /// If it applies to the other side's royal pieces: for each of their squares, where the attacker must
    /// stand to attack a square that they can go to.
    pub near: Option<TableId>,
}

/// Which pieces a threat applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    /// Any.
    All,
    /// Only royal pieces.
    Royal,
    /// All others.
    NotRoyal,
}

/// How legality deals with a threat.
pub enum Form {
    /// It checks from its sources.
    Leap {
        /// If there are any, they give all its attacks at once.
        routes: Vec<SetRoute>,
    },
    /// It pins and checks along a line.
    Ride {
        /// The rides the other way.
        back: Rides,
        /// Whether to ask the sources first, since they say more or are much cheaper.
        asks_sources: bool,
    },
    /// It needs exactly one screen on a line.
    Cannon,
    /// It needs one screen, next to its victim.
    Grasshopper,
    /// It depends on the squares that both tables have.
    Indirect {
        /// By the attacker's square.
        outward: TableId,
        /// By the victim's square.
        inward: TableId,
        /// Whether no piece that arrives there can bring it about.
        blockable: bool,
    },
    /// It is walked.
    Walk {
        /// By the attacker's square: the squares that it depends on.
        visited: TableId,
    },
}

/// The lines along which pieces are pinned. No two point the same way, so two squares share at most one.
pub struct Rays {
    /// By direction and square: the squares that way.
    pub rays: Vec<Vec<Mask>>,
    /// By two squares: the direction from the first to the second, if there is one.
    pub directions: Vec<Vec<u8>>,
}
