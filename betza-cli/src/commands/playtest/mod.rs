//! `betza playtest`.

mod html;
mod json;
mod plots;
mod words;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use betza_lab::playtest::Playtest;

use super::Context;
use crate::failure::{Failure, Status};
use crate::network::NetworkOptions;
use crate::progress::Progress;
use crate::{interruption, output, quantities};
use words::Findings;

const EXAMPLES: &str = "Examples:
  betza playtest game.rs
  betza playtest game.rs --minutes 10 --html game.html
  betza playtest horde --games 400 --seed 7 --json";

const USUAL_TIME: Duration = Duration::from_secs(120);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    /// The time to play for [default: 2, if there is no --games]
    #[arg(long, value_name = "N", value_parser = quantities::minutes, allow_negative_numbers = true)]
    minutes: Option<Duration>,
    /// The most games. With the same seed, the same number gives the same report
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Chooses the games
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The positions that are searched for each move
    #[arg(long, value_name = "N", default_value = "1600", value_parser = clap::value_parser!(u64).range(256..))]
    nodes: u64,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Also write it as a page, with plots and a sample game
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkOptions,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        self.html.iter().try_for_each(|path| output::expect_writable(path))?;
        let playtest = Playtest {
            engine: self.network.apply(context.registry.engine(&self.variant)?)?,
            games: self.games.unwrap_or(u64::MAX),
            time: self.minutes.unwrap_or(if self.games.is_some() {
                Duration::MAX
            } else {
                USUAL_TIME
            }),
            nodes: self.nodes,
            seed: self.seed,
            threads: quantities::threads(self.threads),
        };
        let progress = Progress::with_message();
        interruption::catch();
        let report = playtest.run(&mut |games, time| {
            let share =
                time.div_duration_f64(playtest.time).max(games as f64 / playtest.games as f64);
            progress.show(
                share,
                if games == 0 { "forced wins".into() } else { format!("{games} games") },
            );
        })?;
        drop(progress);
        let findings = Findings { report: &report, playtest: &playtest };
        let saved = self
            .html
            .iter()
            .try_for_each(|path| output::replace(path, html::page(findings).as_bytes()));
        let text = if self.json { json::object(findings).to_string() } else { findings.text() };
        let status = Status::Success.after(writeln!(context.out, "{text}"))?;
        saved.and(interruption::expect_none()).map(|()| status)
    }
}
