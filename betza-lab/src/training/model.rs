//! A network in floating point, with the gradient of its error.

use betza_engine::__private::{
    LANES, MAX_OUTPUT, NEURONS, Parameters, Phased, SATURATION, TERMS, Terms, UNIT,
};
use fastrand::Rng;

use super::samples::{Sample, Teacher, expectation};

/// The centipawns that the model's 1 stands for, so that all its numbers are of a like size.
pub(super) const PAWN: f32 = 100.0;

pub(super) type Row = [f32; LANES];
pub(super) type Weights = [[f32; 2]; TERMS.len()];

/// As [`Parameters`], with saturation at 1. It also holds a gradient.
#[derive(Clone)]
pub(super) struct Model {
    pub rows: Vec<Row>,
    pub outputs: [[Row; 2]; 2],
    /// In centipawns.
    pub weights: Weights,
}

impl Model {
    pub fn zero(inputs: usize) -> Model {
        Model {
            rows: vec![[0.0; LANES]; inputs],
            outputs: [[[0.0; LANES]; 2]; 2],
            weights: [[0.0; 2]; TERMS.len()],
        }
    }

    /// One that nearly says what the derived evaluation does, with its neurons partly on.
    pub fn fresh(teacher: &Teacher) -> Model {
        let (mut model, mut rng) = (Model::zero(teacher.inputs.count()), Rng::with_seed(1));
        for row in &mut model.rows {
            row[..NEURONS].fill_with(|| (rng.f32() - 0.5) * 0.04);
        }
        for row in model.outputs.as_flattened_mut() {
            row[..NEURONS].fill_with(|| (rng.f32() - 0.5) * 0.3);
        }
        for side in teacher.inputs.constants() {
            model.rows[side][..NEURONS].fill(0.3);
        }
        Model { weights: widened(teacher.assessor.weights()), ..model }
    }

    pub fn of(parameters: &Parameters) -> Model {
        let row =
            |row: &[i16; LANES]| std::array::from_fn(|lane| f32::from(row[lane]) / unit(lane));
        Model {
            rows: parameters.rows.iter().map(row).collect(),
            outputs: parameters
                .outputs
                .map(|phase| phase.map(|side| side.map(|it| f32::from(it) / PAWN))),
            weights: widened(&parameters.weights),
        }
    }

    pub fn quantised(&self, teacher: &Teacher) -> Parameters {
        let lane = |value: f32, lane: usize| {
            let rounded = (value * unit(lane)).round() as i16;
            if lane < NEURONS { rounded.clamp(-SATURATION, SATURATION) } else { rounded }
        };
        let output = |value: f32| ((value * PAWN).round() as i16).clamp(-MAX_OUTPUT, MAX_OUTPUT);
        Parameters {
            name: teacher.name.clone(),
            fingerprint: teacher.fingerprint,
            weights: narrowed(&self.weights),
            rows: self.rows.iter().map(|row| std::array::from_fn(|at| lane(row[at], at))).collect(),
            outputs: self.outputs.map(|phase| phase.map(|side| side.map(output))),
        }
    }

    /// Adds the gradient of the cross-entropy of `sample` to `gradient`.
    pub fn learn(&self, sample: &Sample, gradient: &mut Model) {
        let shares = [sample.phase, 1.0 - sample.phase];
        let views = <[&[u16]; 2]>::from(sample.inputs.split_at(sample.split.into()));
        let sums = views.map(|inputs| self.sum(inputs));
        let outputs = [0, 1].map(|view| -> Row {
            std::array::from_fn(|lane| {
                shares[0] * self.outputs[0][view][lane] + shares[1] * self.outputs[1][view][lane]
            })
        });
        let active = sums.map(|sums| sums.map(|sum| sum.clamp(0.0, 1.0)));
        let given: Row = std::array::from_fn(|lane| {
            outputs[0][lane] * active[0][lane].powi(2) + outputs[1][lane] * active[1][lane].powi(2)
        });
        let linear = [0, 1]
            .map(|phase| shares[phase] * (sums[0][NEURONS + phase] - sums[1][NEURONS + phase]));
        let network = given[..NEURONS].iter().chain(&linear).sum::<f32>();
        let slope = slope(sample, weighed(&self.weights, sample) + PAWN * network);
        for view in 0..2 {
            let is_live = |lane: usize| f32::from(active[view][lane] < 1.0);
            let mut row: Row = std::array::from_fn(|lane| {
                2.0 * slope * outputs[view][lane] * active[view][lane] * is_live(lane)
            });
            for phase in 0..2 {
                row[NEURONS + phase] = [slope, -slope][view] * shares[phase];
                let outputs = gradient.outputs[phase][view][..NEURONS].iter_mut();
                outputs
                    .zip(active[view])
                    .for_each(|(it, active)| *it += slope * shares[phase] * active * active);
            }
            views[view].iter().for_each(|&input| add(&mut gradient.rows[usize::from(input)], &row));
        }
        add_terms(&mut gradient.weights, sample, slope);
    }

    /// Adds `other`, which is a gradient too.
    pub fn add(&mut self, other: &Model) {
        let rows = self.rows.iter_mut().chain(self.outputs.as_flattened_mut());
        rows.zip(other.rows.iter().chain(other.outputs.as_flattened()))
            .for_each(|(sum, row)| add(sum, row));
        let weights = self.weights.as_flattened_mut().iter_mut();
        weights.zip(other.weights.as_flattened()).for_each(|(sum, it)| *sum += it);
    }

    fn sum(&self, inputs: &[u16]) -> Row {
        let mut sum = [0.0; LANES];
        inputs.iter().for_each(|&input| add(&mut sum, &self.rows[usize::from(input)]));
        sum
    }
}

/// How fast the cross-entropy grows with `score`.
pub(super) fn slope(sample: &Sample, score: f32) -> f32 {
    let chances = sample.chances[usize::from(score <= 0.0)];
    chances * (expectation(chances * score) - sample.target)
}

/// The centipawns of the terms of `sample`.
pub(super) fn weighed(weights: &Weights, sample: &Sample) -> f32 {
    let mut sums = [0.0; 2];
    for (weight, amount) in weights.iter().zip(&sample.terms) {
        sums = [0, 1].map(|phase| sums[phase] + weight[phase] * f32::from(amount[phase]));
    }
    sample.phase * sums[0] + (1.0 - sample.phase) * sums[1]
}

pub(super) fn add_terms(gradient: &mut Weights, sample: &Sample, slope: f32) {
    let slopes = [slope * sample.phase, slope * (1.0 - sample.phase)];
    for (sum, amount) in gradient.iter_mut().zip(&sample.terms) {
        *sum = [0, 1].map(|phase| sum[phase] + slopes[phase] * f32::from(amount[phase]));
    }
}

#[inline]
pub(super) fn add(sum: &mut Row, row: &Row) {
    *sum = std::array::from_fn(|lane| sum[lane] + row[lane]);
}

pub(super) fn widened(weights: &Terms) -> Weights {
    weights.0.map(|weight| [weight.middle, weight.end].map(|it| it as f32 / UNIT as f32))
}

pub(super) fn narrowed(weights: &Weights) -> Terms {
    Terms(weights.map(|weight| {
        let [middle, end] = weight.map(|it| (it * UNIT as f32).round() as i32);
        Phased { middle, end }
    }))
}

/// What the model's 1 is in a network's lane.
fn unit(lane: usize) -> f32 {
    if lane < NEURONS { SATURATION.into() } else { PAWN }
}
