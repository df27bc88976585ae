//! `betza match`.

mod book;
mod entrant;

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use betza_lab::arena::{Match, Played, Standing};
use betza_lab::statistics::{Sample, Sequential};
use betza_runtime::pgn::Writer;
use betza_runtime::{Outcome, Reason};
use serde_json::{Value, json};

use super::Context;
use crate::failure::{Failure, Status, warn};
use crate::game_file;
use crate::progress::Progress;
use crate::{output, quantities};
use entrant::{Setting, Settings, setting};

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
        let (progress, mut names, mut saved) =
            (Progress::with_message(), Default::default(), Ok(()));
        let standing = planned.play(|pair, standing| {
            progress.show(standing.pairs.count() as f64 / planned.pairs as f64, summary(standing));
            for played in pair.iter().filter(|played| played.is_forfeit) {
                progress.suspend(|| {
                    warn(format_args!("{}: {}", played.names.join(" against "), played.reason))
                });
            }
            names = pair[0].names.clone();
            saved =
                self.pgn.as_deref().map_or(Ok(()), |path| save(path, pair, standing.pairs.count()));
            let is_decided = self.test(standing).and_then(Sequential::verdict).is_some();
            if is_decided || saved.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        drop(progress);
        if standing.repeats > 0 {
            warn(format_args!(
                "{} pairs only repeated earlier ones, and do not count; give more openings",
                standing.repeats
            ));
        }
        let test = self.test(&standing);
        let text = if self.json {
            to_json(&names, &standing, test).to_string()
        } else {
            self.text(&names, &standing)
        };
        let status = if test.is_some_and(|it| it.verdict() != Some(true)) {
            Status::Negative
        } else {
            Status::Success
        };
        let status = status.after(writeln!(context.out, "{text}"))?;
        saved.map(|()| status)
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

    fn test(&self, standing: &Standing) -> Option<Sequential> {
        let [low, high] = self.sprt[..] else { return None };
        Some(standing.pairs.sequential(low, high))
    }

    fn text(&self, [first, second]: &[String; 2], standing: &Standing) -> String {
        let ([own, other], forfeits) =
            (standing.move_times().map(|it| it.as_secs_f64() * 1e3), standing.forfeits);
        let mut text = format!("{first} against {second}: {}\n", summary(standing));
        text += &format!(
            "A move took {own:.1} and {other:.1} ms. Forfeits: {} and {}.",
            forfeits[0], forfeits[1]
        );
        if let Some(test @ Sequential { ratio, bound }) = self.test(standing) {
            let verdict = test.verdict().map_or("undecided".into(), |it| {
                format!("{} Elo is accepted", self.sprt[usize::from(it)])
            });
            text +=
                &format!("\nSPRT: {verdict} (log-likelihood ratio {ratio:.2}, bounds ±{bound:.2})");
        }
        text
    }
}

/// The margins are those of 95%.
pub(super) fn summary(standing: &Standing) -> String {
    let ([wins, draws, losses], pairs) = (standing.results, standing.pairs);
    format!("+{wins} ={draws} -{losses}, {}", strength(pairs))
}

pub(super) fn strength(sample: Sample) -> String {
    let (score, margin, [elo, low, high]) =
        (100.0 * sample.mean(), 100.0 * sample.margin(), sample.elo());
    format!("{score:.1}% ± {margin:.1}, {elo:+.0} Elo ({low:+.0} to {high:+.0})")
}

fn to_json(names: &[String; 2], standing: &Standing, test: Option<Sequential>) -> Value {
    let ([wins, draws, losses], pairs) = (standing.results, standing.pairs);
    let [elo, low, high] = pairs.elo();
    json!({
        "names": names,
        "games": wins + draws + losses,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "score": pairs.mean(),
        "score_margin": pairs.margin(),
        "elo": elo,
        "elo_margin": (high - low) / 2.0,
        "elo_interval": [low, high],
        "repeated_pairs": standing.repeats,
        "move_seconds": standing.move_times().map(|it| it.as_secs_f64()),
        "forfeits": standing.forfeits,
        "sprt": test.map(|it| json!({ "ratio": it.ratio, "bound": it.bound, "accepts_high": it.verdict() })),
    })
}

fn save(path: &Path, pair: &[Played; 2], number: u64) -> Result<(), Failure> {
    let add = |(played, game): (&Played, u8)| -> io::Result<()> {
        let (round, mut writer) = (format!("{number}.{game}"), Writer::new(Vec::new()));
        let result = Outcome::new(played.winner, Reason::Checkmate).result();
        let [white, black] = played.names.each_ref().map(String::as_str);
        let tags = [
            ("Round", &*round),
            ("White", white),
            ("Black", black),
            ("Result", result),
            ("Termination", &played.reason),
        ];
        writer.game(&played.game, &tags)?;
        match game_file::is_stream(path) {
            true => game_file::send(path, &writer.into_inner()),
            false => game_file::write(path, &writer.into_inner(), None).map(drop),
        }
    };
    pair.iter().zip(1..).try_for_each(add).map_err(|error| output::refusal(path, &error))
}
