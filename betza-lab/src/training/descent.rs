//! A model on its way to fitting some samples.
//!
//! Minutes of self-play give too few games to learn each input by itself. So an input's row is its first value
//! and a sum of changes, most of which it shares with others, and every change is drawn back to nothing. The more
//! games there are, the less that counts.

use std::collections::BTreeMap;

use betza_engine::__private::{LANES, MAX_OUTPUT, Meaning, NEURONS, TERMS, UNFITTED_TERM};

use super::adam::Adam;
use super::model::{self, Model, PAWN, Row};
use super::samples::Sample;

/// What draws back an output, and the weight of a term, against the sum of all samples' slopes.
const OUTPUT_RESTRAINT: f32 = 10.0;
const TERM_RESTRAINT: f32 = 100.0;
/// How much faster than a row an output moves, and a weight.
const OUTPUT_REACH: f32 = 2.0;
const TERM_REACH: f32 = 0.3;

/// What the inputs that share a change have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Piece(usize),
    File(usize, usize),
    Rank(usize, usize),
    Distance(usize, usize),
    /// One input of a piece on the board.
    Place(usize),
    /// Any other one.
    Single(usize),
}

impl Bond {
    fn of(input: usize, meaning: Meaning) -> Vec<Bond> {
        match meaning {
            Meaning::On { piece, file, rank } => {
                vec![
                    Bond::Piece(piece),
                    Bond::File(piece, file),
                    Bond::Rank(piece, rank),
                    Bond::Place(input),
                ]
            }
            Meaning::Near { piece, distance } => {
                vec![Bond::Distance(piece, distance), Bond::Place(input)]
            }
            Meaning::Other => vec![Bond::Single(input)],
        }
    }

    fn restraint(self) -> f32 {
        match self {
            Bond::Piece(_) => 8.0,
            Bond::Single(_) => 40.0,
            Bond::File(..) | Bond::Rank(..) | Bond::Distance(..) => 200.0,
            Bond::Place(_) => 600.0,
        }
    }
}

pub(super) struct Descent {
    pub model: Model,
    first: Model,
    bonds: Vec<Bond>,
    /// One for each bond.
    changes: Vec<Row>,
    /// By input: the places of its changes.
    shares: Vec<Vec<usize>>,
    /// For the changes, the outputs and the weights.
    adams: [Adam; 3],
    units: Vec<f32>,
    /// The steps in which all samples are seen once.
    batches: f32,
}

impl Descent {
    pub fn new(first: Model, meanings: &[Meaning], samples: &[&Sample], batches: usize) -> Descent {
        let (mut places, mut bonds) = (BTreeMap::new(), Vec::new());
        let mut place =
            |bond| *places.entry(bond).or_insert_with(|| (bonds.len(), bonds.push(bond)).0);
        let shared = |(input, &meaning)| {
            Vec::from_iter(Bond::of(input, meaning).into_iter().map(&mut place))
        };
        let shares = meanings.iter().enumerate().map(shared).collect();
        Descent {
            model: first.clone(),
            first,
            changes: vec![[0.0; LANES]; bonds.len()],
            adams: [bonds.len() * LANES, 4 * LANES, 2 * TERMS.len()].map(Adam::new),
            bonds,
            shares,
            units: units(samples.iter().copied().step_by(16)),
            batches: batches as f32,
        }
    }

    /// Takes a step against the `gradient` of one batch.
    pub fn step(&mut self, mut gradient: Model, rate: f32) {
        self.step_rows(&gradient.rows, rate);
        self.step_outputs(gradient.outputs.as_flattened_mut().as_flattened_mut(), rate);
        self.step_weights(gradient.weights.as_flattened_mut(), rate);
    }

    fn step_rows(&mut self, gradient: &[Row], rate: f32) {
        let pull =
            |(change, bond): (&Row, &Bond)| change.map(|it| it * (bond.restraint() / self.batches));
        let mut slopes: Vec<Row> = self.changes.iter().zip(&self.bonds).map(pull).collect();
        for (row, shares) in gradient.iter().zip(&self.shares) {
            shares.iter().for_each(|&change| model::add(&mut slopes[change], row));
        }
        self.adams[0].step(self.changes.as_flattened_mut(), slopes.as_flattened(), rate, |_| 1.0);
        for ((row, first), shares) in
            self.model.rows.iter_mut().zip(&self.first.rows).zip(&self.shares)
        {
            *row = *first;
            shares.iter().for_each(|&change| model::add(row, &self.changes[change]));
            row[..NEURONS].iter_mut().for_each(|it| *it = it.clamp(-1.0, 1.0));
        }
    }

    fn step_outputs(&mut self, slopes: &mut [f32], rate: f32) {
        let outputs = self.model.outputs.as_flattened_mut().as_flattened_mut();
        let firsts = self.first.outputs.as_flattened().as_flattened();
        for ((slope, output), first) in slopes.iter_mut().zip(&*outputs).zip(firsts) {
            *slope += (output - first) * OUTPUT_RESTRAINT / self.batches;
        }
        self.adams[1].step(outputs, slopes, rate, |_| OUTPUT_REACH);
        let most = f32::from(MAX_OUTPUT) / PAWN;
        outputs.iter_mut().for_each(|output| *output = output.clamp(-most, most));
    }

    fn step_weights(&mut self, slopes: &mut [f32], rate: f32) {
        let (weights, firsts) =
            (self.model.weights.as_flattened_mut(), self.first.weights.as_flattened());
        for (index, slope) in slopes.iter_mut().enumerate() {
            let pawns = (weights[index] - firsts[index]) / self.units[index];
            *slope += pawns * PAWN / self.units[index] * TERM_RESTRAINT / self.batches;
        }
        self.adams[2].step(weights, slopes, rate, |index| term_reach(&self.units, index));
    }
}

/// For each weight of a term, the change that moves a usual score by a pawn.
pub(super) fn units<'a>(samples: impl Iterator<Item = &'a Sample>) -> Vec<f32> {
    let (mut squares, mut count) = (vec![0.0; 2 * TERMS.len()], 0.0);
    for sample in samples {
        let amounts = sample.terms.as_flattened();
        squares.iter_mut().zip(amounts).for_each(|(sum, &it)| *sum += f32::from(it).powi(2));
        count += 1.0;
    }
    squares.into_iter().map(|sum: f32| PAWN / (sum / count).sqrt().max(0.5)).collect()
}

/// How far the weight at `index` moves in a step of rate 1.
pub(super) fn term_reach(units: &[f32], index: usize) -> f32 {
    if index / 2 == UNFITTED_TERM { 0.0 } else { TERM_REACH * units[index] }
}
