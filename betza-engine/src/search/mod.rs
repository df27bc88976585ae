//! The search. It knows variants only as a [`PositionStack`](crate::board::PositionStack).

mod corrections;
mod cuts;
mod extensions;
mod fog;
mod frame;
mod guess;
mod habits;
mod history;
mod job;
mod lessons;
mod memory;
mod picker;
mod pruning;
mod query;
mod quiescence;
mod records;
mod root;
mod searcher;
mod series;
mod shared;
mod shortcuts;
mod skill;
mod table;
mod trail;
mod tree;
mod value;
mod watch;
mod worker;

#[cfg(not(target_family = "wasm"))]
use std::time::Instant;

// The standard clock panics in a browser.
#[cfg(target_family = "wasm")]
use web_time::Instant;

pub(crate) use job::REMEMBERED_PLIES;
pub use job::STACK_BYTES;
pub(crate) use memory::Requirements;
pub(crate) use searcher::{Request, Searcher};
