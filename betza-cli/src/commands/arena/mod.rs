//! `betza match`.

mod book;
mod entrant;
mod pgn;
mod report;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use betza_lab::arena::Match;
use betza_lab::statistics::Sequential;

use super::Context;
use crate::failure::{Failure, Status, warn};
use crate::progress::Progress;
use crate::scores::summary;
use crate::{game_file, interruption, output, quantities};
use entrant::{Setting, Settings, setting};
use report::Report;

const EXAMPLES: &str = "Settings:
  time=0.05  clock=10+0.1  depth=6  nodes=5000    Limits of each move, in seconds [default: time=0.1]
  net=FILE  net=none  skill=5                     For betza's own engine, which plays unless there is a cmd
  cmd=COMMAND  proto=xboard  variant=NAME  option.NAME=VALUE    For another program [default: proto=uci]
  name=TEXT  hash=16  threads=1

Examples:
  betza match capablanca --first net=mine.net --second net=none --each time=0.02
  betza match chess --second cmd=stockfish \"option.Skill Level=5\" --each clock=10+0.1 --pgn games.pgn
  betza match shogi --first nodes=4000 --second nodes=3000 --sprt 0 20";

/// The games without a sequential test, and the most with one.
const USUAL_GAMES: (u64, u64) = (100, 100_000);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    /// The settings of the side whose score is told
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., value_parser = setting)]
    first: Vec<Setting>,
    /// Those of its opponent
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., value_parser = setting)]
    second: Vec<Setting>,
    /// Those of both
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., value_parser = setting)]
    each: Vec<Setting>,
    /// The number of games, which is rounded up to pairs [default: 100, or until --sprt decides]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Stop once the first side is shown to be HIGH Elo stronger, or at most LOW. The status is 0 only for HIGH
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true, action = clap::ArgAction::Set)]
    sprt: Vec<f64>,
    /// Openings in PGN, or a FEN on each line, in place of random ones
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The length of a random opening
    #[arg(long, value_name = "N", default_value = "4", conflicts_with = "openings")]
    opening_plies: u8,
    /// Chooses the random openings
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The plies after which a game is drawn
    #[arg(long, value_name = "N", default_value = "400", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    max_plies: u16,
    /// The games that are played at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let planned = self.planned(context)?;
        let mut report = Report { hypotheses: self.sprt[..].try_into().ok(), ..Report::default() };
        interruption::catch();
        // The games that have ended are told of, whatever has stopped the others.
        let ended = self.play(&planned, &mut report).and(interruption::expect_none());
        if report.standing.pairs.count() == 0 {
            return ended.map(|()| Status::Negative);
        } else if report.standing.repeats > 0 {
            warn(format_args!(
                "{} pairs only repeated earlier ones, and do not count; give more openings",
                report.standing.repeats
            ));
        }
        let text = if self.json { report.json().to_string() } else { report.text() };
        let status = match report.test().map(Sequential::verdict) {
            None | Some(Some(true)) => Status::Success,
            _ => Status::Negative,
        };
        let status = status.after(writeln!(context.out, "{text}"))?;
        ended.map(|()| status)
    }

    fn play(&self, planned: &Match, report: &mut Report) -> Result<(), Failure> {
        let (progress, mut saved) = (Progress::with_message(), Ok(()));
        report.standing = planned.play(|pair, standing| {
            progress.show(standing.pairs.count() as f64 / planned.pairs as f64, summary(standing));
            for played in pair.iter().filter(|played| played.is_forfeit) {
                progress.suspend(|| {
                    warn(format_args!("{}: {}", played.names.join(" against "), played.reason))
                });
            }
            (report.names, report.standing) = (pair[0].names.clone(), *standing);
            saved =
                self.pgn.iter().try_for_each(|path| pgn::save(path, pair, standing.pairs.count()));
            if report.test().and_then(Sequential::verdict).is_some() || saved.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        saved
    }

    fn planned(&self, context: &Context<'_>) -> Result<Match, Failure> {
        if let [low, high] = self.sprt[..]
            && !(-1000.0 <= low && low < high && high <= 1000.0)
        {
            return Err(Failure::bad_input(
                "--sprt: write the lower difference in Elo first, as in --sprt 0 10",
            ));
        }
        let engine = context.registry.engine(&self.variant)?;
        let entrant = |own: &[Setting], name| Settings::new(&self.each, own).entrant(&engine, name);
        let entrants =
            [entrant(&self.first, "betza (first)")?, entrant(&self.second, "betza (second)")?];
        let pairs = self
            .games
            .unwrap_or(if self.sprt.is_empty() { USUAL_GAMES.0 } else { USUAL_GAMES.1 })
            .div_ceil(2);
        let book =
            self.openings.as_deref().map(|path| book::read(path, engine.variant(), pairs as usize));
        self.pgn
            .iter()
            .filter(|it| !game_file::is_stream(it))
            .try_for_each(|path| output::expect_writable(path))?;
        Ok(Match {
            book: book.transpose()?.unwrap_or_default(),
            opening_plies: self.opening_plies.into(),
            max_plies: self.max_plies.into(),
            seed: self.seed,
            threads: quantities::threads(self.threads),
            ..Match::new(engine, entrants, pairs)
        })
    }
}
