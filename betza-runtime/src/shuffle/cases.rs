//! Splits a step's outcomes into cases, within each of which every choice has a fixed number of
//! options.

use alloc::vec;
use alloc::vec::Vec;

use super::slots::{Layout, Slots, holding, members};
use super::step::Demands;
use crate::Kind;

/// The most cases that one step may need.
pub(super) const MAX_CASES: usize = 1 << 20;

/// How the slots of a [`Pick`] are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taking {
    /// Any open ones.
    Singles,
    /// Any open ones, each with its mirror.
    Pairs,
    /// The middle one of the last three.
    Middle,
}

/// One choice: `count` open slots out of `among` get `kind`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub kind: Kind,
    pub among: Slots,
    pub count: u32,
    pub taking: Taking,
}

/// The decisions that change how many options the other choices have.
#[derive(Clone, Debug, Default)]
pub(super) struct Case {
    /// Where the centralized pieces stand, unless they simply take the last three slots.
    pinned: Option<[usize; 3]>,
    /// Whether the first of the `opposite` pieces is the dark one.
    dark_first: bool,
    /// For each symmetrized kind, its pairs on light squares. Empty where that does not matter.
    light_pairs: Vec<u32>,
}

/// One step, about to rearrange `before`.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub layout: Layout,
    pub demands: Demands,
    pub before: Vec<Kind>,
    /// The slots that are filled anew.
    pub pool: Slots,
}

impl Task {
    pub fn new(layout: &Layout, demands: &Demands, before: &[Kind]) -> Task {
        let pool = holding(before, |kind| demands.moved.contains(kind));
        Task { layout: layout.clone(), demands: demands.clone(), before: before.to_vec(), pool }
    }

    /// The cases, which share no outcome; some may have none. `None` if there are too many.
    pub fn cases(&self) -> Option<Vec<Case>> {
        let shades: &[bool] =
            if self.demands.opposite.is_some() { &[false, true] } else { &[false] };
        let (pins, pair_counts) = (self.pins(), self.light_pair_counts()?);
        if pins.len().checked_mul(shades.len() * pair_counts.len())? > MAX_CASES {
            return None;
        }
        let mut cases = Vec::new();
        for pinned in pins {
            for &dark_first in shades {
                let case =
                    |counts: &Vec<u32>| Case { pinned, dark_first, light_pairs: counts.clone() };
                cases.extend(pair_counts.iter().map(case).filter(|case| self.is_consistent(case)));
            }
        }
        Some(cases)
    }

    /// The choices whose options depend on the case, in the order of their digits.
    pub fn bound_picks(&self, case: &Case) -> Vec<Pick> {
        let single = |kind, among, count| Pick { kind, among, count, taking: Taking::Singles };
        let mut picks = Vec::new();
        let mut open = self.pool;
        for (kind, slot) in self.pinned(case).filter(|&(_, slot)| self.pool >> slot & 1 != 0) {
            picks.push(single(kind, 1 << slot, 1));
            open &= !(1 << slot);
        }
        self.push_pairs(case, self.layout.pairs(open), &mut picks);
        let opposite = self.demands.opposite.into_iter().flatten();
        let shaded = self.demands.shaded;
        let kinds = shaded.iter().chain(opposite.filter(|&kind| !shaded.contains(kind)));
        for kind in kinds.filter(|&kind| self.is_loose(kind)) {
            let light = self.light_count(case, kind).unwrap_or(0);
            picks.push(single(kind, self.layout.light, light));
            picks.push(single(kind, !self.layout.light, self.count(kind) - light));
        }
        picks
    }

    /// The choices that follow those and are the same in every case: kinds that go anywhere, from the
    /// fewest up, and then centralized kinds.
    pub fn free_picks(&self) -> Vec<Pick> {
        let pick = |kind, count, taking| Pick { kind, among: Slots::MAX, count, taking };
        let kinds = self.demands.moved.iter().filter(|&k| self.is_free(k) && self.is_loose(k));
        let mut picks: Vec<Pick> = kinds.map(|k| pick(k, self.count(k), Taking::Singles)).collect();
        picks.sort_by_key(|pick| pick.count);
        if let Some([middle, one, other]) = self.demands.centralize.filter(|_| self.centres_last())
        {
            picks.push(pick(middle, 1, Taking::Middle));
            picks.push(pick(one, self.count(one), Taking::Singles));
            picks.extend((other != one).then(|| pick(other, 1, Taking::Singles)));
        }
        picks
    }

    fn push_pairs(&self, case: &Case, pairs: Slots, picks: &mut Vec<Pick>) {
        for (place, kind) in self.paired_kinds().enumerate() {
            let pick = |among, count| Pick { kind, among, count, taking: Taking::Pairs };
            let count = self.count(kind) / 2;
            match case.light_pairs.get(place) {
                None => picks.push(pick(pairs, count)),
                Some(&light) => picks.extend([
                    pick(pairs & self.layout.light, light),
                    pick(pairs & !self.layout.light, count - light),
                ]),
            }
        }
    }

    /// Every placing of the centralized pieces with the first between the others.
    fn pins(&self) -> Vec<Option<[usize; 3]>> {
        let Some(kinds) = self.demands.centralize.filter(|_| !self.centres_last()) else {
            return vec![None];
        };
        let reach =
            |kind| if self.demands.moved.contains(kind) { self.pool } else { self.slots(kind) };
        let [middles, ones, others] = kinds.map(reach);
        let file = |slot: usize| self.layout.squares[slot].file();
        let mut pins = Vec::new();
        for one in members(ones) {
            for other in members(others).filter(|&other| kinds[1] != kinds[2] || other > one) {
                let between = file(one).min(file(other)) + 1..file(one).max(file(other));
                let middles = members(middles).filter(|&middle| between.contains(&file(middle)));
                pins.extend(middles.map(|middle| Some([middle, one, other])));
            }
        }
        pins
    }

    /// On a board of odd width a mirror pair has one shade, so where it goes changes the room that is
    /// left on each.
    fn light_pair_counts(&self) -> Option<Vec<Vec<u32>>> {
        let mut counts = vec![Vec::new()];
        let shade_matters = !self.demands.shaded.is_empty() || self.demands.opposite.is_some();
        for kind in self.paired_kinds().filter(|_| shade_matters && self.layout.files % 2 == 1) {
            let options = 0..=self.count(kind) / 2;
            if counts.len() * options.clone().count() > MAX_CASES {
                return None;
            }
            let extend =
                |earlier: Vec<u32>| options.clone().map(move |n| [&earlier[..], &[n]].concat());
            counts = counts.into_iter().flat_map(extend).collect();
        }
        Some(counts)
    }

    /// Whether the pieces that `case` has already placed, or that do not move, are as demanded.
    fn is_consistent(&self, case: &Case) -> bool {
        self.demands.involved().iter().all(|kind| {
            let pinned = self.pinned(case).filter(|&(pinned, _)| pinned == kind);
            let pinned = pinned.fold(0, |set: Slots, (_, slot)| set | 1 << slot);
            let is_symmetrized = self.demands.symmetrized.contains(kind);
            if pinned != 0 && is_symmetrized && self.layout.pairs(pinned) == 0 {
                return false;
            }
            let Some(light) = self.light_count(case, kind) else { return true };
            let has_light = |slots: Slots| (slots & self.layout.light).count_ones() == light;
            let keeps_shade =
                self.demands.shaded.contains(kind) || !self.demands.moved.contains(kind);
            (pinned == 0 || has_light(pinned)) && (!keeps_shade || has_light(self.slots(kind)))
        })
    }

    /// How many pieces of `kind` must end on light squares, if that is laid down.
    fn light_count(&self, case: &Case, kind: Kind) -> Option<u32> {
        match self.demands.opposite {
            Some([first, _]) if kind == first => Some(u32::from(!case.dark_first)),
            Some([_, second]) if kind == second => Some(u32::from(case.dark_first)),
            _ if !self.demands.shaded.contains(kind) => None,
            _ => Some((self.slots(kind) & self.layout.light).count_ones()),
        }
    }

    fn pinned(&self, case: &Case) -> impl Iterator<Item = (Kind, usize)> + use<> {
        self.demands.centralize.into_iter().flatten().zip(case.pinned.into_iter().flatten())
    }

    fn paired_kinds(&self) -> impl Iterator<Item = Kind> {
        self.demands.symmetrized.iter().filter(|&kind| self.is_loose(kind))
    }

    /// Whether any three slots that are left over will do for the centralized pieces.
    fn centres_last(&self) -> bool {
        self.demands
            .centralize
            .is_some_and(|kinds| kinds.into_iter().all(|kind| self.is_free(kind)))
            && self.layout.is_one_rank(self.pool)
    }

    /// Whether `kind` moves with no regard to shades or pairs.
    fn is_free(&self, kind: Kind) -> bool {
        let Demands { moved, shaded, symmetrized, opposite, .. } = self.demands;
        moved.contains(kind)
            && !shaded.contains(kind)
            && !symmetrized.contains(kind)
            && opposite.is_none_or(|kinds| !kinds.contains(&kind))
    }

    /// Whether `kind` moves and is not centralized.
    fn is_loose(&self, kind: Kind) -> bool {
        self.demands.moved.contains(kind)
            && self.demands.centralize.is_none_or(|kinds| !kinds.contains(&kind))
    }

    fn slots(&self, kind: Kind) -> Slots {
        holding(&self.before, |other| other == kind)
    }

    fn count(&self, kind: Kind) -> u32 {
        self.slots(kind).count_ones()
    }
}
