//! Unrolls a group with an exponent.

use super::atom::Count;
use super::chained::{Place, lower_group};
use super::expansion::{Expansion, Walk};
use super::feasible;
use super::letters::Letters;
use super::syntax::Chain;
use crate::rules::{Actions, Leg, Length};

/// A group and its exponent.
pub(super) struct Repeat<'a> {
    pub(super) chains: &'a [Chain],
    pub(super) count: Count,
    /// What happens where one repeat ends and another begins.
    pub(super) between: Actions,
    /// The letters that turn each repeat from the step before; `None` to keep the same vectors.
    pub(super) dress: Option<&'a Letters>,
}

impl<'a> Repeat<'a> {
    /// Extends each of `walks` by every allowed number of repeats.
    pub(super) fn lower(
        &self,
        walks: &[Walk],
        mut place: Place<'a>,
        expansion: &mut Expansion,
    ) -> Vec<Walk> {
        place.in_repeat = true;
        if walks.is_empty() {
            return lower_group(self.chains, walks, &place, expansion);
        }
        let steered = self.dress.map(|dress| place.steered_by(dress));
        let mut unroller =
            Unroller { repeat: self, steered, starts: Vec::new(), walks: Vec::new() };
        for walk in walks {
            if expansion.is_exhausted() {
                break;
            }
            unroller.starts = vec![walk.path.legs.len()];
            for once in lower_group(self.chains, std::slice::from_ref(walk), &place, expansion) {
                unroller.end_or_go_on(once, expansion);
            }
        }
        unroller.walks
    }
}

struct Unroller<'a> {
    repeat: &'a Repeat<'a>,
    steered: Option<Place<'a>>,
    /// The index of the first leg of each repeat so far.
    starts: Vec<usize>,
    walks: Vec<Walk>,
}

impl Unroller<'_> {
    fn end_or_go_on(&mut self, mut walk: Walk, expansion: &mut Expansion) {
        let count = u8::try_from(self.starts.len()).unwrap_or(u8::MAX);
        let legs = &walk.path.legs;
        if count > 1 && self.starts.iter().any(|&start| is_round_trip(&legs[start..])) {
            return;
        }
        expansion.spend(self.starts.len() * legs.len() / 8);
        walk.echo = Count::exactly(count).length();
        if count >= self.repeat.count.min {
            self.walks.push(walk.clone());
        }
        let (last, end) = (legs.len() - 1, legs[legs.len() - 1].end);
        walk.path.legs[last].end = self.repeat.between;
        if count == self.repeat.count.max || !feasible::fits(&walk.path.legs, expansion.board) {
            return;
        }
        let Some(walk) = expansion.fork(&walk) else { return };
        let next = match &self.steered {
            Some(place) => lower_group(self.repeat.chains, &[walk], place, expansion),
            None => vec![again(walk, self.starts[self.starts.len() - 1], end)],
        };
        self.starts.push(last + 1);
        next.into_iter().for_each(|walk| self.end_or_go_on(walk, expansion));
        self.starts.pop();
    }
}

/// `walk` with its legs from `start` on made once more, and ending with `end`.
fn again(mut walk: Walk, start: usize, end: Actions) -> Walk {
    let legs = &mut walk.path.legs;
    let stop = legs.len();
    legs.extend_from_within(start..);
    for leg in &mut legs[stop..] {
        match &mut leg.length {
            Length::SameAs(index) if *index >= start => *index += stop - start,
            _ => {}
        }
    }
    legs[2 * stop - start - 1].end = end;
    walk
}

/// Whether `legs` have fixed lengths and end where they began.
fn is_round_trip(legs: &[Leg]) -> bool {
    let (mut right, mut forward) = (0, 0);
    for leg in legs {
        match leg.length {
            Length::Steps { min, max } if min == max => {
                right += i32::from(leg.step.right) * i32::from(min);
                forward += i32::from(leg.step.forward) * i32::from(min);
            }
            _ => return false,
        }
    }
    (right, forward) == (0, 0)
}
