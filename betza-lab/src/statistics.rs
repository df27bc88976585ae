//! Means with their margins, Elo, and the sequential test.

/// Of the normal distribution, for 95%.
const DEVIATIONS: f64 = 1.96;
/// The chance that the sequential test accepts the wrong hypothesis, either way.
const ERROR_RATE: f64 = 0.05;

/// Results between 0 and 1 that do not depend on each other, such as those of pairs of games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

/// What the sequential test says so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sequential {
    /// The logarithm of how much likelier the higher hypothesis is than the lower.
    pub ratio: f64,
    /// The ratio, up or down, at which one is accepted.
    pub bound: f64,
}

impl Sequential {
    /// Whether the higher hypothesis is accepted, once either is.
    #[must_use]
    pub fn verdict(self) -> Option<bool> {
        (self.ratio.abs() >= self.bound).then_some(self.ratio > 0.0)
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(results: I) -> Sample {
        results.into_iter().fold(Sample::default(), Sample::with)
    }
}

impl Sample {
    /// The same with one more result.
    #[must_use]
    pub fn with(self, result: f64) -> Sample {
        Sample {
            count: self.count + 1.0,
            sum: self.sum + result,
            squares: self.squares + result * result,
        }
    }

    /// The number of results.
    #[must_use]
    pub fn count(self) -> u64 {
        self.count as u64
    }

    /// Their mean, or a half without any.
    #[must_use]
    pub fn mean(self) -> f64 {
        if self.count > 0.0 { self.sum / self.count } else { 0.5 }
    }

    /// Half the width of the mean's 95% interval.
    #[must_use]
    pub fn margin(self) -> f64 {
        DEVIATIONS * (self.variance() / self.count.max(1.0)).sqrt()
    }

    /// The difference in Elo that the mean stands for, and the ends of its interval. No run is taken to prove
    /// certainty.
    #[must_use]
    pub fn elo(self) -> [f64; 3] {
        let least = 0.25 / (self.count + 1.0);
        let at = |score: f64| 400.0 * (1.0 / (1.0 - score.clamp(least, 1.0 - least)) - 1.0).log10();
        [0.0, -self.margin(), self.margin()].map(|more| at(self.mean() + more))
    }

    /// Wald's test of the difference `high` in Elo against `low`, with the results taken to be normal.
    #[must_use]
    pub fn sequential(self, low: f64, high: f64) -> Sequential {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let ratio =
            self.count * (high - low) * (2.0 * self.mean() - low - high) / (2.0 * self.variance());
        Sequential { ratio, bound: ((1.0 - ERROR_RATE) / ERROR_RATE).ln() }
    }

    /// With a win and a loss added, so that a few equal results do not look certain.
    fn variance(self) -> f64 {
        let Sample { count, sum, squares } = self.with(0.0).with(1.0);
        squares / count - (sum / count).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(wins: usize, losses: usize) -> Sample {
        [vec![1.0; wins], vec![0.0; losses]].concat().into_iter().collect()
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let sample = sample(7500, 2500);
        assert_eq!(sample.elo()[0].round(), 191.0);
        // 1.96 times the root of 0.75 * 0.25 / 10,000.
        assert!((sample.margin() - 0.008_487).abs() < 1e-5);
    }

    #[test]
    fn a_clean_sweep_has_a_margin() {
        let [elo, low, _] = sample(10, 0).elo();
        assert!(elo.is_finite() && low < elo - 100.0);
    }

    /// Each win adds ln(p1 / p0) to Wald's exact ratio, and each loss ln((1 - p1) / (1 - p0)).
    #[test]
    fn the_sequential_test_is_near_the_exact_one() {
        let high = 1.0 / (1.0 + 10_f64.powf(-10.0 / 400.0));
        for (wins, losses, verdict) in
            [(2150, 1850, Some(true)), (2030, 1970, None), (1900, 2100, Some(false))]
        {
            let exact = wins as f64 * (2.0 * high).ln() + losses as f64 * (2.0 - 2.0 * high).ln();
            let test = sample(wins, losses).sequential(0.0, 10.0);
            assert!((test.ratio - exact).abs() < 0.06, "{test:?} {exact}");
            assert_eq!(test.verdict(), verdict);
        }
    }
}
