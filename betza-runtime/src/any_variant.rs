//! Variants that are chosen at run time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::erased::Erased;
use crate::fen::{Reading, load_fen};
use crate::{AnyPosition, Description, FenError, UnplayableFen};

/// Any compiled variant. Every type that `variant!` declares implements it, so `&Chess` converts to
/// `&dyn AnyVariant`.
pub trait AnyVariant: Send + Sync {
    /// The variant's name, board and pieces.
    fn description(&self) -> &'static Description;

    /// A position that must be loaded before any other use.
    #[doc(hidden)]
    fn blank(&self) -> Box<dyn Erased>;

    /// The start position. In a shuffled variant it is the declared one.
    fn start_position(&self) -> AnyPosition {
        let mut position = self.blank();
        crate::fen::load_start(&mut *position);
        AnyPosition::from_erased(position)
    }

    /// The position of a FEN, read strictly.
    ///
    /// # Errors
    /// If the text is no FEN, or its position cannot be played.
    fn parse_fen(&self, text: &str) -> Result<AnyPosition, FenError> {
        let mut position = self.blank();
        load_fen(&mut *position, text, Reading::Strict)?;
        Ok(AnyPosition::from_erased(position))
    }

    /// The position of a FEN without the castling and en passant rights that its board rules out,
    /// and what was wrong with each of those.
    ///
    /// # Errors
    /// If the text is no FEN, or its position cannot be played even without them.
    fn parse_fen_lenient(&self, text: &str) -> Result<(AnyPosition, Vec<UnplayableFen>), FenError> {
        let mut position = self.blank();
        let dropped = load_fen(&mut *position, text, Reading::Lenient)?;
        Ok((AnyPosition::from_erased(position), dropped))
    }
}

impl fmt::Debug for dyn AnyVariant + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description().name())
    }
}

/// The one of `variants` that is called `name`. An exact name goes before a loose one, and that
/// before an alias; see [`Description::is_called`].
#[must_use]
pub fn find_variant<'a>(variants: &[&'a dyn AnyVariant], name: &str) -> Option<&'a dyn AnyVariant> {
    let called = variants.iter().copied().filter(|variant| variant.description().is_called(name));
    called.min_by_key(|variant| {
        let own = variant.description().name();
        (own != name, !crate::facts::is_same_name(own, name))
    })
}
