//! Shuffled start positions.

mod cases;
mod error;
mod follow;
mod game_code;
mod list;
mod outcomes;
mod part;
mod plan;
mod random;
mod slots;
mod step;
#[cfg(test)]
mod tests;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

pub use error::ShuffleError;
pub use list::{SHUFFLE_LISTS, ShuffleList};
pub use outcomes::check_shuffle;

use crate::board::setup::Setup;
use crate::text::fen::{Reading, read_setup, write_setup};
use crate::{Description, Fen, FenStyle, ShuffleStep};
use outcomes::{Black, Outcomes};
use random::Words;

/// How many outcomes a filter sees before a draw gives up. It decides what a seed gives, as does
/// [`QUICK_TRIES`].
const MAX_TRIES: u32 = 1_000_000;

/// How many draws a filter may refuse before every outcome is tried in turn, if they are few enough.
const QUICK_TRIES: u32 = 10_000;

/// The start positions that some shuffle rules allow, each as a FEN.
///
/// Every distinct outcome is equally likely. A number or a seed gives the same one on every platform
/// and in every release.
///
/// ```
/// use betza::{Position, Shuffle, Variant};
/// use betza_variants::Chess;
///
/// let rules = "set shuffleset (B N Q); gosub ShuffleSetup;";
/// let shuffle = Shuffle::from_game_code(Chess::DESCRIPTION, rules)?;
/// assert_eq!(shuffle.count(), Some(30));
///
/// let position: Position<Chess> = shuffle.seeded(1).parse()?;
/// assert_eq!(position.occupied().len(), 32);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffle {
    /// The variant with these rules as its shuffle, so that castling rights are spelled for one.
    description: Description,
    outcomes: Outcomes,
}

impl Shuffle {
    /// The shuffle that the variant declares. Without one, the start position is the only outcome.
    ///
    /// # Panics
    /// Not for a description that `variant!` made, since it checks the shuffle.
    #[must_use]
    pub fn declared(description: &Description) -> Shuffle {
        Shuffle::new(description, &description.shuffle).expect("a declared shuffle is checked")
    }

    /// The shuffle that makes `steps` in order, from the variant's start position. Black follows
    /// White, unless a step has one of Black's lists.
    ///
    /// # Errors
    /// If a list is not as [`ShuffleList`] describes it, a kind is in two of a side's lists or not in
    /// the start position, or a step has no outcome.
    pub fn new(description: &Description, steps: &[ShuffleStep]) -> Result<Shuffle, ShuffleError> {
        Shuffle::build(description, steps, Black::Follows)
    }

    /// The shuffle that GAME code sets up, such as `set shuffleset (B N Q); gosub ShuffleSetup;`.
    ///
    /// # Errors
    /// If the text is not such code, and as for [`Shuffle::new`].
    pub fn from_game_code(description: &Description, text: &str) -> Result<Shuffle, ShuffleError> {
        let (steps, black) = game_code::parse(description, text)?;
        Shuffle::build(description, &steps, black)
    }

    fn build(
        description: &Description,
        steps: &[ShuffleStep],
        black: Black,
    ) -> Result<Shuffle, ShuffleError> {
        let (start, _) = read_setup(description, &description.start, Reading::Strict)
            .map_err(|error| ShuffleError::in_step(0, format!("the start position: {error}")))?;
        let outcomes = Outcomes::new(description, &start, steps, black)?;
        let description = Description { shuffle: Cow::Owned(steps.into()), ..description.clone() };
        Ok(Shuffle { description, outcomes })
    }

    /// The number of outcomes. It is `None` if they can only be drawn: when there are 2<sup>128</sup>
    /// or more, or when steps that share a kind have more than 100,000 arrangements.
    #[must_use]
    pub fn count(&self) -> Option<u128> {
        self.outcomes.count()
    }

    /// The outcome with this number, if that is below the [`count`](Shuffle::count).
    #[must_use]
    pub fn nth(&self, index: u128) -> Option<String> {
        self.outcomes.nth(&self.description, index).map(|setup| self.fen(&setup))
    }

    /// The number of the outcome that has the board of `fen`.
    #[must_use]
    pub fn index_of(&self, fen: &Fen) -> Option<u128> {
        self.outcomes.number(&self.description, &fen.setup)
    }

    /// Every outcome in order, if they can be counted. They are made one at a time.
    #[must_use]
    pub fn all(&self) -> Option<impl Iterator<Item = String>> {
        Some((0..self.count()?).filter_map(|index| self.nth(index)))
    }

    /// The outcome that `seed` draws.
    #[must_use]
    pub fn seeded(&self, seed: u64) -> String {
        self.draw_from(&mut random::seeded(seed))
    }

    /// The outcome that `seed` draws from those that `filter` accepts. It is `None` if the filter
    /// accepts no outcome, or none in a million draws from more than a million.
    pub fn seeded_where(&self, seed: u64, mut filter: impl FnMut(&str) -> bool) -> Option<String> {
        self.draw_filtered(&mut random::seeded(seed), &mut filter)
    }

    /// An outcome drawn with `rng`. It needs the cargo feature `rand_core`.
    #[cfg(feature = "rand_core")]
    pub fn draw<R: rand_core::Rng + ?Sized>(&self, rng: &mut R) -> String {
        self.draw_from(&mut || rng.next_u64())
    }

    /// As [`seeded_where`](Shuffle::seeded_where), drawing with `rng`. It needs the cargo feature
    /// `rand_core`.
    #[cfg(feature = "rand_core")]
    pub fn draw_where<R: rand_core::Rng + ?Sized>(
        &self,
        rng: &mut R,
        mut filter: impl FnMut(&str) -> bool,
    ) -> Option<String> {
        self.draw_filtered(&mut || rng.next_u64(), &mut filter)
    }

    fn draw_from(&self, words: &mut Words<'_>) -> String {
        self.fen(&self.outcomes.draw(&self.description, words))
    }

    fn draw_filtered(
        &self,
        words: &mut Words<'_>,
        filter: &mut dyn FnMut(&str) -> bool,
    ) -> Option<String> {
        let few =
            self.count().and_then(|count| u32::try_from(count).ok()).filter(|&n| n <= MAX_TRIES);
        let tries = few.map_or(MAX_TRIES, |count| count.min(QUICK_TRIES));
        let drawn = (0..tries).map(|_| self.draw_from(words)).find(|fen| filter(fen));
        if drawn.is_some() || few.is_none() {
            return drawn;
        }
        // The nth accepted outcome replaces the choice so far with a chance of one in n.
        let accepted = self.all()?.filter(|fen| filter(fen)).zip(1..);
        accepted.filter(|&(_, seen)| random::below(words, seen) == 0).last().map(|(fen, _)| fen)
    }

    fn fen(&self, setup: &Setup) -> String {
        write_setup(&self.description, setup, FenStyle::Standard)
    }
}
