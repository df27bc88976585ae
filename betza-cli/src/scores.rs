//! Scores of games, in words.

use betza_lab::arena::Standing;
use betza_lab::statistics::Sample;

/// The margins are those of 95%.
pub(crate) fn summary(standing: &Standing) -> String {
    let ([wins, draws, losses], pairs) = (standing.results, standing.pairs);
    format!("+{wins} ={draws} -{losses}, {}", strength(pairs))
}

pub(crate) fn strength(sample: Sample) -> String {
    let (score, margin, [elo, low, high]) =
        (100.0 * sample.mean(), 100.0 * sample.margin(), sample.elo());
    format!("{score:.1}% ± {margin:.1}, {elo:+.0} Elo ({low:+.0} to {high:+.0})")
}
