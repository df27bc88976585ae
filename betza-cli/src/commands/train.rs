//! `betza train`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use betza_engine::Network;
use betza_lab::arena::Standing;
use betza_lab::training::{Journal, Lessons, Stage, Training};

use super::Context;
use crate::failure::{Failure, Status, inform, warn};
use crate::network::{self, NetworkOptions};
use crate::progress::Progress;
use crate::scores::summary;
use crate::{output, quantities};

const EXAMPLES: &str = "Examples:
  betza train game.rs --minutes 10 --out game.net
  parallel betza train game.rs --self-play --games 5000 --threads 1 --seed {} --out {}.games ::: 1 2 3 4
  betza train game.rs --from 1.games 2.games 3.games 4.games --out game.net";

const USUAL_TIME: Duration = Duration::from_secs(600);
/// The last test gets what is left of a run, within these shares of its time.
const TEST_SHARES: (f64, f64) = (0.06, 0.12);
/// The time of that test after `--from` alone.
const TEST_TIME: Duration = Duration::from_secs(30);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    /// The file to write. The games are kept in FILE.games, from which the same command goes on
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The time for this file, earlier runs included [default: 10, or with --from none for more games]
    #[arg(long, value_name = "N", value_parser = quantities::minutes, allow_negative_numbers = true)]
    minutes: Option<Duration>,
    /// Only play, and write the games to --out
    #[arg(long, conflicts_with = "from")]
    self_play: bool,
    /// The games that the file of --self-play is to have
    #[arg(long, value_name = "N", requires = "self_play")]
    games: Option<u64>,
    /// Learn from these files of games too
    #[arg(long, value_name = "FILE", num_args = 1..)]
    from: Vec<PathBuf>,
    /// The time for the last test, which has at least 20 games [default: an eighth of the run, or with --from alone 30]
    #[arg(long, value_name = "N", value_parser = quantities::seconds, conflicts_with = "self_play")]
    test_seconds: Option<Duration>,
    /// Chooses the games. Give each file of --self-play another
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The positions that are searched for each move of a game, or else 4 for each legal move if that is more
    #[arg(long, value_name = "N", default_value = "192", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten, next_help_heading = "The evaluation to start from")]
    network: NetworkOptions,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let engine = self.network.apply(context.registry.engine(&self.variant)?)?;
        let mut lessons = Lessons::new(&engine)?;
        let training = Training {
            engine,
            seed: self.seed,
            threads: quantities::threads(self.threads),
            nodes: self.nodes,
        };
        let text = match self.self_play {
            true => self.only_play(&training, &mut lessons)?,
            false => self.train(&training, &mut lessons)?,
        };
        Status::Success.after(writeln!(context.out, "{text}"))
    }

    fn only_play(&self, training: &Training, lessons: &mut Lessons) -> Result<String, Failure> {
        lessons.keep_nothing();
        let mut journal = Journal::open(&self.out, training.engine.variant(), lessons)?;
        let time =
            self.minutes.unwrap_or(if self.games.is_some() { Duration::MAX } else { USUAL_TIME });
        let (wanted, display) =
            (self.games.unwrap_or(u64::MAX), Display::new(journal.time(), time));
        let left = (wanted.saturating_sub(journal.games()), time.saturating_sub(journal.time()));
        if !left.1.is_zero() {
            training.play(&training.engine, left, (&mut journal, lessons), &mut |stage| {
                display.show(stage, wanted)
            })?;
        }
        Ok(format!("{} has {} games.", self.out.display(), journal.games()))
    }

    fn train(&self, training: &Training, lessons: &mut Lessons) -> Result<String, Failure> {
        output::expect_writable(&self.out)?;
        // Nothing is replaced but a network of these rules, and that only by one that beats it.
        let earlier = self
            .out
            .metadata()
            .is_ok_and(|it| it.len() > 0)
            .then(|| network::with_file(training.engine.clone(), &self.out));
        let earlier = earlier.transpose().map_err(|it| {
            Failure::BadInput(format!("--out would replace another file: {}", it.cause()))
        })?;
        self.from.iter().try_for_each(|path| training.read(path, lessons))?;
        let (network, display, test_time) = self.learn(training, lessons)?;
        let test_time = self.test_seconds.unwrap_or(test_time) / (1 + u32::from(earlier.is_some()));
        let tell = &mut |stage: Stage<'_>| display.show(stage, u64::MAX);
        let (positions, repeats) = (lessons.positions(), lessons.repeats());
        if repeats > 0 && !self.from.is_empty() {
            display.progress.suspend(|| warn(format_args!(
                "{repeats} games only repeat others, and are left out; give each file once, and another --seed for each"
            )));
        }
        let mut text =
            format!("Learnt from {positions} positions of {} games.", lessons.games() - repeats);
        if let Some(engine) = earlier {
            let standing =
                Training { engine, ..*training }.test(network.clone(), test_time, tell)?;
            text += &format!(
                "\nAgainst the network that {} had: {}",
                self.out.display(),
                summary(&standing)
            );
            if standing.pairs.mean() < 0.5 {
                return Ok(text + "\nIt is no better, so that one is kept.");
            }
        }
        output::replace(&self.out, &network.to_bytes())?;
        let standing = training.test(network, test_time, tell)?;
        text += &format!(
            "\nAgainst the evaluation that it started from, at equal time: {}",
            summary(&standing)
        );
        Ok(format!("{text}\n{}", verdict(&standing, &self.out)))
    }

    /// The network, and the display and the time for its test.
    fn learn(
        &self,
        training: &Training,
        lessons: &mut Lessons,
    ) -> Result<(Network, Display, Duration), Failure> {
        let Some(time) = self.minutes.or(self.from.is_empty().then_some(USUAL_TIME)) else {
            let display = Display::new(Duration::ZERO, TEST_TIME);
            return Ok((
                training.fit(lessons, &mut |stage| display.show(stage, u64::MAX))?,
                display,
                TEST_TIME,
            ));
        };
        let mut path = self.out.clone().into_os_string();
        path.push(".games");
        let mut journal = Journal::open(path.as_ref(), training.engine.variant(), lessons)?;
        if journal.games() > 0 {
            let (games, minutes) = (journal.games(), journal.time().as_secs_f64() / 60.0);
            inform(format_args!(
                "going on from {}: {games} games, {minutes:.1} minutes",
                path.display()
            ));
        }
        let display = Display::new(journal.time(), time);
        let network = training
            .learn(time, (&mut journal, lessons), &mut |stage| display.show(stage, u64::MAX))?;
        let left = time
            .saturating_sub(journal.time())
            .clamp(time.mul_f64(TEST_SHARES.0), time.mul_f64(TEST_SHARES.1));
        Ok((network, display, left))
    }
}

fn verdict(standing: &Standing, out: &Path) -> String {
    let (lead, out) = (standing.pairs.mean() - 0.5, out.display());
    if lead > standing.pairs.margin() {
        format!("It is better. Play with --net {out}")
    } else if lead > 0.0 {
        format!("It is no better beyond doubt. It is in {out}; more --minutes go on from here.")
    } else {
        format!("It is no better. It is in {out}; more --minutes go on from here.")
    }
}

struct Display {
    progress: Progress,
    started: Instant,
    /// The time of earlier runs, and of all together.
    times: (Duration, Duration),
}

impl Display {
    fn new(spent: Duration, total: Duration) -> Display {
        Display {
            progress: Progress::with_message(),
            started: Instant::now(),
            times: (spent, total),
        }
    }

    fn show(&self, stage: Stage<'_>, wanted_games: u64) {
        let mut share =
            self.times.0.saturating_add(self.started.elapsed()).div_duration_f64(self.times.1);
        let message = match stage {
            Stage::Playing(lessons) => {
                share = share.max(lessons.games() as f64 / wanted_games as f64);
                format!("playing: {} games", lessons.games())
            }
            Stage::Fitting(share) => format!("learning: {:.0}%", 100.0 * share),
            Stage::Testing(standing) => format!("testing: {}", summary(standing)),
        };
        self.progress.show(share, message);
    }
}
