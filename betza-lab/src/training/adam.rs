//! The steps of a descent, by Kingma and Ba's Adam.

use std::f32::consts::PI;

const RATE: f32 = 0.004;

/// The mean gradient of each number, and its mean square.
pub(super) struct Adam(Vec<[f32; 2]>);

impl Adam {
    pub fn new(count: usize) -> Adam {
        Adam(vec![[0.0; 2]; count])
    }

    /// Moves each of `values` against its gradient, by about `rate` times its `reach`.
    pub fn step(
        &mut self,
        values: &mut [f32],
        gradient: &[f32],
        rate: f32,
        reach: impl Fn(usize) -> f32,
    ) {
        let numbers = values.iter_mut().zip(gradient).zip(&mut self.0);
        for (index, ((value, &slope), [mean, square])) in numbers.enumerate() {
            // What is never used would else become a denormal, which is slow.
            *square += 0.005 * (slope * slope + 1e-8 - *square);
            *mean += 0.1 * (slope - *mean);
            *mean = if mean.abs() < 1e-20 { 0.0 } else { *mean };
            *value -= rate * reach(index) * *mean / (square.sqrt() + 1e-4);
        }
    }
}

/// The rate at this share of a descent: it rises while the means settle, and then falls to nearly nothing.
pub(super) fn rate(share: f32) -> f32 {
    RATE * (share * 25.0).min(1.0) * (0.51 + 0.5 * (PI * share).cos())
}
