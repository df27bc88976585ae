//! Fits a network, or the derived terms alone, to lessons.

use std::thread;

use betza_engine::__private::{TERMS, Terms};
use betza_engine::Network;
use fastrand::Rng;

use super::adam::{Adam, rate};
use super::descent::{Descent, term_reach, units};
use super::model::{self, Model, Weights};
use super::samples::{Lessons, Sample};

const BATCH: usize = 2048;
const EPOCHS: usize = 5;
/// Few samples get this many steps all the same, but no more than so many epochs.
const FEW: (usize, usize) = (600, 20);
/// A batch is too small to keep more busy.
const MAX_THREADS: usize = 8;

/// The network that fits `lessons`, beginning with `first` or else with the derived evaluation.
pub(super) fn fit(
    lessons: &Lessons,
    first: Option<&Network>,
    threads: usize,
    tell: &mut dyn FnMut(f64),
) -> Network {
    let (teacher, mut samples) = (lessons.teacher(), Vec::from_iter(&lessons.samples));
    let first =
        first.map_or_else(|| Model::fresh(&teacher), |network| Model::of(network.parameters()));
    let batches = samples.len().div_ceil(BATCH);
    let steps = (EPOCHS * batches).max(FEW.0.min(FEW.1 * batches));
    let mut descent = Descent::new(first, &teacher.inputs.meanings(), &samples, batches);
    let mut rng = Rng::with_seed(1);
    for step in 0..steps {
        if step % batches == 0 {
            rng.shuffle(&mut samples);
        }
        let batch = samples.chunks(BATCH).nth(step % batches).unwrap_or_default();
        let gradient = gradient(&descent.model, batch, threads.clamp(1, MAX_THREADS));
        descent.step(gradient, rate((step + 1) as f32 / steps as f32));
        tell((step + 1) as f64 / steps as f64);
    }
    descent.model.quantised(&teacher).into()
}

fn gradient(model: &Model, batch: &[&Sample], threads: usize) -> Model {
    let of_part = |part: &[&Sample]| {
        let mut gradient = Model::zero(model.rows.len());
        part.iter().for_each(|sample| model.learn(sample, &mut gradient));
        gradient
    };
    let mut parts = batch.chunks(batch.len().div_ceil(threads));
    let own = parts.next().unwrap_or_default();
    thread::scope(|scope| {
        let helpers = Vec::from_iter(parts.map(|part| scope.spawn(|| of_part(part))));
        let mut sum = of_part(own);
        helpers.into_iter().for_each(|it| sum.add(&it.join().expect("arithmetic does not panic")));
        sum
    })
}

/// The weights of the derived terms that fit several variants at once, each of which counts alike.
#[must_use]
pub fn fit_terms(variants: &[Lessons]) -> Terms {
    const STEPS: usize = 4000;
    let variants: Vec<&Lessons> = variants.iter().filter(|it| it.positions() > 0).collect();
    let mut weights: Weights = model::widened(&Terms(TERMS.map(|term| term.1)));
    let units = units(variants.iter().flat_map(|it| it.samples.iter().step_by(16)));
    let (mut adam, mut rng) = (Adam::new(units.len()), Rng::with_seed(1));
    for step in 1..=STEPS {
        let mut gradient = [[0.0; 2]; TERMS.len()];
        for lessons in variants.iter().cycle().take(BATCH) {
            let sample = &lessons.samples[rng.usize(..lessons.positions())];
            model::add_terms(
                &mut gradient,
                sample,
                model::slope(sample, model::weighed(&weights, sample)),
            );
        }
        let rate = rate(step as f32 / STEPS as f32);
        adam.step(weights.as_flattened_mut(), gradient.as_flattened(), rate, |index| {
            term_reach(&units, index)
        });
    }
    model::narrowed(&weights)
}
