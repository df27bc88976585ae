//! A small network that corrects the derived evaluation of one variant.
//!
//! `inputs` numbers what it sees, `sums` keeps its first layer up to date, and `fingerprint` tells which rules it
//! is for. `betza-lab` trains it.

mod file;
mod fingerprint;
mod inputs;
mod shipped;
mod sums;
#[cfg(all(test, feature = "load"))]
mod tests;

use std::fmt;
use std::sync::Arc;

use betza_runtime::AnyVariant;

use crate::evaluation::Terms;
pub use fingerprint::Fingerprint;
pub use inputs::{Inputs, Meaning, View};
pub(crate) use shipped::shipped;
pub(crate) use sums::{Fitted, Sums};

/// The numbers that each input adds to the first layer.
pub const LANES: usize = 32;
/// Those of them that are neurons. The last two are centipawns, in the middlegame and the endgame.
pub const NEURONS: usize = LANES - 2;
/// The sum at which a neuron is fully on.
pub const SATURATION: i16 = 127;
/// The most centipawns that a neuron can give.
pub const MAX_OUTPUT: i16 = 255;

/// A network for one variant, as `betza train` makes it. Clones share it.
#[derive(Clone, PartialEq, Eq)]
pub struct Network(Arc<Parameters>);

/// All that a network's file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// The name of its variant, for messages.
    pub name: String,
    /// Its rules.
    pub fingerprint: Fingerprint,
    /// The weights of the derived terms.
    pub weights: Terms,
    /// What each input adds. A neuron's number fits a byte.
    pub rows: Vec<[i16; LANES]>,
    /// What each neuron gives when it is fully on: by phase, and for the side to move and the other.
    pub outputs: [[[i16; LANES]; 2]; 2],
}

/// Why a network is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The bytes are something else.
    #[error("it is no network of betza; those of Fairy-Stockfish have another format")]
    NoNetwork,
    /// It was made by a later release.
    #[error("the network has the format version {0}, which needs a later release")]
    LaterVersion(u16),
    /// It has been cut short or changed.
    #[error("the network is damaged")]
    Damaged,
    /// It was trained for other rules.
    #[error("the network is for other rules than this variant's: it was trained for `{0}`")]
    OtherRules(String),
}

impl Network {
    /// The name that its variant had when it was trained.
    #[must_use]
    pub fn variant_name(&self) -> &str {
        &self.0.name
    }

    /// Checks that it is for the rules of `variant`, whatever that is called.
    ///
    /// # Errors
    /// If it is not.
    pub fn check(&self, variant: &dyn AnyVariant) -> Result<(), NetworkError> {
        Fitted::new(self.clone(), &variant.start_position()).map(drop)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn parameters(&self) -> &Parameters {
        &self.0
    }
}

#[doc(hidden)]
impl From<Parameters> for Network {
    fn from(parameters: Parameters) -> Network {
        Network(Arc::new(parameters))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({})", self.0.name)
    }
}
