//! The back end for variants that are loaded while a program runs: it executes their [`Plan`].

mod program;
mod sizes;
mod targets;
mod threats;
mod turn;
mod walks;

use alloc::vec::Vec;
use core::fmt;

use super::Backend;
use super::plan::Plan;
use crate::any::erased::AsErased;
use crate::any::variant::sealed::Sealed;
use crate::text::fen::{Reading, load_fen, load_start};
use crate::{AnyPosition, AnyVariant, Description, FenError, Position, UnplayableFen};

/// A variant that was loaded from text. It is an [`AnyVariant`], and plays as if it had been compiled.
///
/// Clones and positions share it, and its memory is freed with the last of them. Two loads of one text
/// are different variants: their positions are never equal, though their FENs and hashes are.
#[derive(Clone)]
pub struct LoadedVariant {
    start: AnyPosition,
}

/// Something to do with the typed positions of a loaded variant, whichever type it has.
pub trait BackendVisitor {
    /// What it gives.
    type Output;

    /// Does it, given the variant's start position.
    fn visit<V: Backend>(self, start: &Position<V>) -> Self::Output;
}

impl LoadedVariant {
    /// The variant that executes `plan`.
    #[doc(hidden)]
    #[must_use]
    pub fn new(plan: Plan) -> LoadedVariant {
        let mut start = sizes::blank_position(plan);
        load_start(start.erased_mut());
        LoadedVariant { start }
    }

    /// Hands `visitor` the start position with its own type.
    #[doc(hidden)]
    pub fn visit<T: BackendVisitor>(&self, visitor: T) -> T::Output {
        sizes::visit(&self.start, visitor)
    }

    fn read(
        &self,
        fen: &str,
        reading: Reading,
    ) -> Result<(AnyPosition, Vec<UnplayableFen>), FenError> {
        let mut position = self.start.clone();
        let dropped = load_fen(position.erased_mut(), fen, reading)?;
        Ok((position, dropped))
    }
}

impl Sealed for LoadedVariant {}

impl AnyVariant for LoadedVariant {
    fn description(&self) -> &Description {
        self.start.description()
    }

    fn start_position(&self) -> AnyPosition {
        self.start.clone()
    }

    fn parse_fen(&self, text: &str) -> Result<AnyPosition, FenError> {
        Ok(self.read(text, Reading::Strict)?.0)
    }

    fn parse_fen_lenient(&self, text: &str) -> Result<(AnyPosition, Vec<UnplayableFen>), FenError> {
        self.read(text, Reading::Lenient)
    }
}

impl fmt::Debug for LoadedVariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().name())
    }
}
