//! An engine for any variant that `betza::variant!` has compiled or, with the feature `load`, that was
//! loaded from text.
//!
//! An [`Engine`] searches a game within some [`Limits`]. Its evaluation is derived from the variant's
//! rules, and a trained [`Network`] can correct it; you can also change the piece values, or bring your own
//! [`Evaluator`]. [`serve`] puts engines behind
//! UCI and the XBoard protocol.
//!
//! ```
//! use betza::Game;
//! use betza_engine::{Engine, Limits};
//! use betza_variants::Chess;
//!
//! let mut engine = Engine::<Chess>::new().with_value(Chess::BISHOP, 340);
//! let mut game = Game::start();
//! for _ in 0..4 {
//!     let analysis = engine.search(&game, &Limits::nodes(500), |_| {}).expect("there is a move");
//!     game.play(*analysis.best_move())?;
//! }
//! assert_eq!(game.position().fullmove_number(), 3);
//! # Ok::<(), betza::IllegalMove>(())
//! ```

mod analysis;
mod board;
mod engine;
mod evaluation;
mod limits;
#[cfg(feature = "load")]
mod loaded;
mod network;
mod protocol;
mod search;
#[cfg(all(test, feature = "load"))]
mod testing;

pub use analysis::{Analysis, Score};
pub use engine::{AnyEngine, Engine};
pub use evaluation::{DerivedEvaluator, Evaluator};
pub use limits::{Clock, Limits, Options};
pub use network::{Network, NetworkError};
pub use protocol::{Reserve, VariantFile, serve, serve_with_files, serve_with_reserve};

/// What `betza-lab` needs to train a network. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::engine::Assessor;
    pub use crate::evaluation::{
        Assessment, FULL_PHASE, Phased, TERMS, Terms, UNFITTED_TERM, UNIT,
    };
    pub use crate::network::{
        Fingerprint, Inputs, LANES, MAX_OUTPUT, Meaning, NEURONS, Parameters, SATURATION, View,
    };
    pub use crate::search::STACK_BYTES;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/engine.md")]
struct Manual;
