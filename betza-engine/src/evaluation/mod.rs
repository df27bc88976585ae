//! Evaluation from the rules alone.
//!
//! `survey` measures each piece's moves, and `piece`, `soldiers` and `profile` make values and tables of
//! that, once; `tables` has them in the variant's bitboards. For each position `census`
//! counts, `tally` makes `terms` of that, and those have their weights.
//! `figures` and `head_count` serve games that are not about capturing.

mod census;
mod derived;
mod evaluator;
mod figures;
mod head_count;
mod phased;
mod piece;
mod profile;
mod soldiers;
mod survey;
mod tables;
mod tally;
mod terms;

pub use derived::DerivedEvaluator;
pub use evaluator::Evaluator;
pub(crate) use phased::phased;
pub use phased::{FULL_PHASE, Phased};
pub(crate) use piece::{ROYAL_VALUE, Role, piece_index};
pub(crate) use profile::{Material, Profile};
pub(crate) use tables::Tables;
pub use terms::{Assessment, TERMS, Terms, UNFITTED_TERM, UNIT};
