//! What `variant!` implements.

use core::fmt::Debug;
use core::hash::Hash;

use super::Backend;
use super::constants::Constants;
use crate::Description;

/// A set of rules that `variant!` has compiled. Only that macro can implement this trait.
///
/// ```
/// use betza::{Position, Variant};
/// use betza_variants::Chess;
///
/// fn first_moves<V: Variant>() -> (&'static str, usize) {
///     (V::DESCRIPTION.name(), Position::<V>::start().count_legal_moves())
/// }
///
/// assert_eq!(first_moves::<Chess>(), ("chess", 20));
/// ```
pub trait Variant: Backend + Copy + Debug + Default + Eq + Hash {
    /// The variant's name, board and pieces.
    const DESCRIPTION: &'static Description;

    /// What a move or a set of squares, which has no position at hand, knows of its variant.
    #[doc(hidden)]
    const CONSTANTS: &'static Constants<Self::Bits>;
}
