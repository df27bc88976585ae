//! The steps of a shuffled start.

use alloc::borrow::Cow;

use crate::Kind;

/// One step of a [`Shuffle`](crate::Shuffle): it rearranges the kinds in its lists over the squares that
/// they occupy together.
///
/// ```
/// use betza::{Shuffle, ShuffleList, ShuffleStep, Variant};
/// use betza_variants::Chess;
///
/// let step = ShuffleStep::new().with(ShuffleList::Shuffleset, [Chess::QUEEN, Chess::KNIGHT]);
/// assert_eq!(Shuffle::new(Chess::DESCRIPTION, &[step])?.count(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShuffleStep {
    /// Kinds that go anywhere. Black's list is empty unless Black is shuffled independently.
    #[doc(hidden)]
    pub free: [Cow<'static, [Kind]>; 2],
    /// Kinds that keep their count on each shade.
    #[doc(hidden)]
    pub shaded: [Cow<'static, [Kind]>; 2],
    /// Kinds that end as pairs on mirror squares.
    #[doc(hidden)]
    pub symmetrized: [Cow<'static, [Kind]>; 2],
    /// The first kind ends between the two pieces of the others.
    #[doc(hidden)]
    pub centralize: Cow<'static, [Kind]>,
    /// Two single pieces that end on different shades.
    #[doc(hidden)]
    pub opposite: Cow<'static, [Kind]>,
}
