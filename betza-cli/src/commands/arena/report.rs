//! The result of a match, as text or JSON.

use betza_lab::arena::Standing;
use betza_lab::statistics::Sequential;
use serde_json::{Value, json};

use crate::scores::summary;

#[derive(Default)]
pub(super) struct Report {
    pub names: [String; 2],
    pub standing: Standing,
    /// The two differences in Elo between which a sequential test decides.
    pub hypotheses: Option<[f64; 2]>,
}

impl Report {
    pub fn test(&self) -> Option<Sequential> {
        self.hypotheses.map(|[low, high]| self.standing.pairs.sequential(low, high))
    }

    pub fn text(&self) -> String {
        let ([first, second], forfeits) = (&self.names, self.standing.forfeits);
        let [own, other] = self.standing.move_times().map(|it| it.as_secs_f64() * 1e3);
        let mut text = format!("{first} against {second}: {}\n", summary(&self.standing));
        text += &format!(
            "A move took {own:.1} and {other:.1} ms. Forfeits: {} and {}.",
            forfeits[0], forfeits[1]
        );
        if let Some((test @ Sequential { ratio, bound }, elo)) = self.test().zip(self.hypotheses) {
            let verdict = test.verdict().map_or("undecided".into(), |it| {
                format!("{} Elo is accepted", elo[usize::from(it)])
            });
            text +=
                &format!("\nSPRT: {verdict} (log-likelihood ratio {ratio:.2}, bounds ±{bound:.2})");
        }
        text
    }

    pub fn json(&self) -> Value {
        let ([wins, draws, losses], pairs) = (self.standing.results, self.standing.pairs);
        let [elo, low, high] = pairs.elo();
        json!({
            "names": self.names,
            "games": wins + draws + losses,
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "score": pairs.mean(),
            "score_margin": pairs.margin(),
            "elo": elo,
            "elo_margin": (high - low) / 2.0,
            "elo_interval": [low, high],
            "repeated_pairs": self.standing.repeats,
            "move_seconds": self.standing.move_times().map(|it| it.as_secs_f64()),
            "forfeits": self.standing.forfeits,
            "sprt": self.test().map(|it| json!({ "ratio": it.ratio, "bound": it.bound, "accepts_high": it.verdict() })),
        })
    }
}
