//! The outcomes of a whole shuffle, as setups. Its parts are independent, so their numbers are the
//! digits of an outcome's number.

use alloc::format;
use alloc::vec::Vec;

use super::follow::{self, Reflection};
use super::part::{self, Part};
use super::random::Words;
use super::step::{Demands, StepChecker};
use super::{ShuffleError, ShuffleList};
use crate::board::piece::KindSet;
use crate::board::setup::{Cell, Setup};
use crate::description::ShuffleStep;
use crate::{Description, Kind, Piece, Region, Side};

/// The most steps that a shuffle may have.
pub(super) const MAX_STEPS: usize = 64;

/// Whether Black's pieces are arranged as White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Black {
    /// They are, unless a step names them.
    Follows,
    /// Only steps that name them move them.
    Apart,
}

#[derive(Clone, Debug)]
pub(super) struct Outcomes {
    start: Setup,
    /// White's, then Black's.
    parts: Vec<Part>,
    reflection: Option<Reflection>,
}

/// Checks the shuffle that `description` declares against its start position.
///
/// # Errors
/// The first fault, with its step and list.
pub fn check_shuffle(description: &Description, start: &Setup) -> Result<(), ShuffleError> {
    Outcomes::new(description, start, &description.shuffle, Black::Follows).map(drop)
}

impl Outcomes {
    pub fn new(
        description: &Description,
        start: &Setup,
        steps: &[ShuffleStep],
        black: Black,
    ) -> Result<Outcomes, ShuffleError> {
        let [white_steps, black_steps] = demands(description, start, steps)?;
        let follows = black == Black::Follows && black_steps.is_empty() && !white_steps.is_empty();
        let moved: KindSet = white_steps.iter().flat_map(|step| step.moved.iter()).collect();
        let mut parts = part::parts(description, start, white_steps)?;
        parts.extend(part::parts(description, start, black_steps)?);
        let reflection = follows.then(|| {
            Reflection::find(description, start, moved).ok_or_else(|| {
                let cause = "Black cannot follow, as its pieces are neither a mirror image nor a \
                             rotation of the shuffled ones; name Black's own in `blackshuffle`";
                ShuffleError::in_step(0, cause)
            })
        });
        Ok(Outcomes { start: start.clone(), parts, reflection: reflection.transpose()? })
    }

    pub fn count(&self) -> Option<u128> {
        self.parts.iter().try_fold(1u128, |count, part| count.checked_mul(part.count()?))
    }

    pub fn nth(&self, description: &Description, mut number: u128) -> Option<Setup> {
        (number < self.count()?).then_some(())?;
        let arrangements = self.parts.iter().map(|part| {
            let radix = part.count()?;
            let digit = number % radix;
            number /= radix;
            part.nth(digit)
        });
        Some(self.assemble(description, arrangements.collect::<Option<_>>()?))
    }

    /// The number of the outcome that has the board of `setup`.
    pub fn number(&self, description: &Description, setup: &Setup) -> Option<u128> {
        let number = self.parts.iter().rev().try_fold(0u128, |number, part| {
            let kinds = part.squares.iter().map(|&square| Some(setup.piece_at(square)?.kind));
            let digit = part.number(&kinds.collect::<Option<Vec<Kind>>>()?)?;
            number.checked_mul(part.count()?)?.checked_add(digit)
        })?;
        self.nth(description, number)?.pieces().eq(setup.pieces()).then_some(number)
    }

    pub fn draw(&self, description: &Description, words: &mut Words<'_>) -> Setup {
        self.assemble(description, self.parts.iter().map(|part| part.draw(words)).collect())
    }

    fn assemble(&self, description: &Description, arrangements: Vec<Vec<Kind>>) -> Setup {
        let (start, mut setup, mut region) = (&self.start, self.start.clone(), Region::EMPTY);
        for (part, arrangement) in self.parts.iter().zip(arrangements) {
            let cells = || part.squares.iter().filter_map(|square| start.cells[square.index()]);
            for (&square, kind) in part.squares.iter().zip(arrangement) {
                let piece = Piece { side: part.side, kind };
                setup.cells[square.index()] = cells().find(|cell: &Cell| cell.piece == piece);
                region.insert(square);
            }
        }
        if let Some(reflection) = &self.reflection {
            reflection.apply(&mut setup);
            region = region | reflection.region();
        }
        setup.castling = follow::castling(description, start, &setup);
        setup.unmoved = follow::unmoved(description, start, &setup, region);
        setup.en_passant = start.en_passant.filter(|capture| !region.contains(capture.victim));
        setup
    }
}

/// What the steps ask of each side.
fn demands(
    description: &Description,
    start: &Setup,
    steps: &[ShuffleStep],
) -> Result<[Vec<Demands>; 2], ShuffleError> {
    if steps.len() > MAX_STEPS {
        let cause = format!("a shuffle may have at most {MAX_STEPS} steps");
        return Err(ShuffleError::in_step(MAX_STEPS, cause));
    }
    let mut demands = [Vec::new(), Vec::new()];
    for (index, step) in steps.iter().enumerate() {
        if Side::BOTH.into_iter().all(|side| step.moved(side).next().is_none()) {
            let [free, shaded, symmetrized] = ShuffleList::moving(Side::White);
            let cause = format!(
                "no piece is shuffled; list kinds in `{free}`, `{shaded}` or `{symmetrized}`"
            );
            return Err(ShuffleError::in_step(index, cause));
        }
        for side in Side::BOTH {
            let checker = StepChecker { description, start, step, index, side };
            demands[side.index()].extend(checker.demands()?);
        }
    }
    Ok(demands)
}
