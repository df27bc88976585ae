//! Counts, numbers and draws the outcomes of one step by arithmetic.
//!
//! An outcome is a case and one digit for each of the case's picks, the first being the least
//! significant.

use alloc::vec::Vec;

use super::cases::{Case, Pick, Taking, Task};
use super::random::{Words, below};
use super::slots::{Slots, binomial, holding, members, nth_subset, subset_number};
use super::{ShuffleError, ShuffleList};
use crate::Kind;

/// The outcomes of one step from one arrangement. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    task: Task,
    /// Each case that has an outcome, after the sum of the weights of the earlier ones.
    cases: Vec<(u128, Case)>,
    /// The sum of the cases' weights: the ways to make their bound picks. `None` if that overflows,
    /// which only a single case may.
    weight: Option<u128>,
    free_picks: Vec<Pick>,
    /// The ways to make the free picks, unless that overflows.
    free_ways: Option<u128>,
}

/// Why a step has no [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    NoOutcome,
    TooIntricate,
}

impl Plan {
    pub fn new(task: Task) -> Result<Plan, Failure> {
        let (mut cases, mut weight, mut left_open) = (Vec::new(), Some(0u128), 0);
        for case in task.cases().ok_or(Failure::TooIntricate)? {
            let mut open = task.pool;
            let ways = ways(&task, &task.bound_picks(&case), &mut open);
            if ways != Some(0) {
                let before = weight.ok_or(Failure::TooIntricate)?;
                cases.push((before, case));
                weight = ways.and_then(|ways| before.checked_add(ways));
                left_open = open;
            }
        }
        match (cases.len(), weight) {
            (0, _) => return Err(Failure::NoOutcome),
            (2.., None) => return Err(Failure::TooIntricate),
            _ => {}
        }
        let free_picks = task.free_picks();
        let free_ways = ways(&task, &free_picks, &mut left_open);
        Ok(Plan { task, cases, weight, free_picks, free_ways })
    }

    /// The number of outcomes, unless it overflows.
    pub fn count(&self) -> Option<u128> {
        self.weight?.checked_mul(self.free_ways?)
    }

    /// Outcome `number`, which is below the count.
    pub fn nth(&self, number: u128) -> Vec<Kind> {
        let free_ways = self.free_ways.unwrap_or(u128::MAX);
        let (before, case) = self.case_at(number / free_ways);
        let mut rest = number - before * free_ways;
        self.arrange(case, |_, candidates, count| {
            let radix = binomial(candidates.count_ones(), count);
            let digit = rest % radix;
            rest /= radix;
            nth_subset(candidates, count, digit)
        })
    }

    /// The inverse of [`Plan::nth`], if `arrangement` is an outcome and the count does not overflow.
    pub fn number(&self, arrangement: &[Kind]) -> Option<u128> {
        let free_ways = self.count().and(self.free_ways)?;
        self.cases.iter().find_map(|(before, case)| {
            let (mut number, mut unit) = (before * free_ways, 1);
            let made = self.arrange(case, |kind, candidates, count| {
                let found = candidates & holding(arrangement, |other| other == kind);
                // Where the counts differ any subset will do: the comparison below fails.
                let fits = found.count_ones() == count;
                let subset = if fits { found } else { nth_subset(candidates, count, 0) };
                number += unit * subset_number(candidates, subset);
                unit *= binomial(candidates.count_ones(), count);
                subset
            });
            (made == arrangement).then_some(number)
        })
    }

    /// A uniform draw, however many outcomes there are.
    pub fn draw(&self, words: &mut Words<'_>) -> Vec<Kind> {
        let weight = self.weight.filter(|_| self.cases.len() > 1).unwrap_or(1);
        let (_, case) = self.case_at(below(words, weight));
        self.arrange(case, |_, candidates, count| {
            let digit = below(words, binomial(candidates.count_ones(), count));
            nth_subset(candidates, count, digit)
        })
    }

    fn case_at(&self, weight: u128) -> &(u128, Case) {
        &self.cases[self.cases.partition_point(|&(before, _)| before <= weight) - 1]
    }

    /// Makes the picks of `case`. `choose` gets a kind, its candidate slots and how many to take.
    fn arrange(&self, case: &Case, mut choose: impl FnMut(Kind, Slots, u32) -> Slots) -> Vec<Kind> {
        let (mut arrangement, mut open) = (self.task.before.clone(), self.task.pool);
        for pick in self.task.bound_picks(case).iter().chain(&self.free_picks) {
            let chosen = choose(pick.kind, candidates(pick, open), pick.count);
            let filled = filled(&self.task, pick, chosen);
            members(filled).for_each(|slot| arrangement[slot] = pick.kind);
            open &= !filled;
        }
        arrangement
    }
}

/// The ways to make `picks`, unless that overflows. It makes them in the first way.
fn ways(task: &Task, picks: &[Pick], open: &mut Slots) -> Option<u128> {
    let mut ways = Some(1u128);
    for pick in picks {
        let candidates = candidates(pick, *open);
        match binomial(candidates.count_ones(), pick.count) {
            0 => return Some(0),
            options => ways = ways.and_then(|ways| ways.checked_mul(options)),
        }
        *open &= !filled(task, pick, nth_subset(candidates, pick.count, 0));
    }
    ways
}

fn candidates(pick: &Pick, open: Slots) -> Slots {
    match pick.taking {
        Taking::Singles | Taking::Pairs => open & pick.among,
        Taking::Middle => nth_subset(open, 1, 1),
    }
}

fn filled(task: &Task, pick: &Pick, chosen: Slots) -> Slots {
    match pick.taking {
        Taking::Pairs => task.layout.with_mirrors(chosen),
        Taking::Singles | Taking::Middle => chosen,
    }
}

impl Failure {
    /// The error for `task`. Of a step without an outcome, it blames the list without which there
    /// is one.
    pub fn explain(self, mut task: Task) -> ShuffleError {
        let (step, side) = (task.demands.step, task.demands.side);
        if self == Failure::TooIntricate {
            let cause = "the lists bind too many pieces at once to draw from them evenly; \
                         split the step, or shuffle fewer ranks";
            return ShuffleError::in_step(step, cause);
        }
        let has_outcome = |task: &Task| Plan::new(task.clone()).is_ok();
        let (list, wish) = if task.demands.centralize.take().is_some() && has_outcome(&task) {
            (ShuffleList::Centralize, "the first piece between the other two")
        } else if task.demands.opposite.take().is_some() && has_outcome(&task) {
            (ShuffleList::Opposite, "the two pieces on different shades")
        } else {
            (ShuffleList::moving(side)[2], "these pieces in pairs on mirror squares")
        };
        let cause = alloc::format!(
            "the step has no outcome: no arrangement of {side}'s listed pieces has {wish}"
        );
        ShuffleError::in_list(step, list, cause)
    }
}
