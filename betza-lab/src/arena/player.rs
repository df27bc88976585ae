//! Those who play a match.

use std::time::Duration;

use betza_engine::{AnyEngine, Clock, Limits};
use betza_runtime::{AnyGame, AnyMove, Description};

use super::process::Process;
use super::uci::Uci;
use super::xboard::XBoard;
use crate::{Error, interruption};

/// One side of a match.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// What the games call it, in place of its own name.
    pub name: Option<String>,
    /// What chooses its moves.
    pub mind: Mind,
    /// How long it may think.
    pub allowance: Allowance,
}

/// What chooses moves.
#[derive(Clone, Debug)]
pub enum Mind {
    /// betza's engine, in this process.
    Own(Box<AnyEngine>),
    /// Another program.
    Program {
        /// Its file and arguments.
        command: Vec<String>,
        /// What it speaks.
        protocol: Protocol,
        /// Its name for the variant, if that is not ours.
        variant: Option<String>,
        /// The names and values of options to set.
        options: Vec<(String, String)>,
    },
}

/// What a program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// The Universal Chess Interface.
    Uci,
    /// That of XBoard, in version 2.
    XBoard,
}

/// The limits of each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    /// In plies.
    pub depth: Option<u32>,
    /// Positions searched.
    pub nodes: Option<u64>,
    /// The time for each move. Nobody loses by taking a little longer.
    pub time: Option<Duration>,
    /// The time for the game, and what each move adds. A side that runs out loses.
    pub clock: Option<(Duration, Duration)>,
}

/// A request for a move.
pub(super) struct Turn<'a> {
    pub game: &'a AnyGame,
    pub allowance: Allowance,
    /// By side: the time left, and what a move adds.
    pub clocks: [(Duration, Duration); 2],
}

impl Turn<'_> {
    pub fn own_clock(&self) -> (Duration, Duration) {
        self.clocks[self.game.position().side_to_move().index()]
    }

    /// The time after which a program is taken to hang.
    pub fn patience(&self) -> Duration {
        let Allowance { time, clock, .. } = self.allowance;
        let allowed =
            time.or(clock.map(|_| self.own_clock().0)).unwrap_or(Duration::from_secs(3600));
        allowed.saturating_mul(2).saturating_add(Duration::from_secs(10))
    }
}

/// What a player answers.
pub(super) enum Answer {
    Move(AnyMove),
    Resignation,
}

/// An error is the cause of a forfeit.
pub(super) trait Player {
    /// Gets ready for a game that has begun with `opening`.
    fn begin(&mut self, opening: &AnyGame) -> Result<(), String>;
    fn answer(&mut self, turn: &Turn<'_>) -> Result<Answer, String>;
    /// Whether what it still says of one game can be told from its answers in the next.
    fn can_play_again(&self) -> bool {
        true
    }
}

pub(super) struct Seat {
    pub name: String,
    pub allowance: Allowance,
    pub player: Box<dyn Player>,
}

impl Entrant {
    /// Starts it.
    pub(super) fn seat(&self, description: &Description) -> Result<Seat, Error> {
        let (own_name, player): (String, Box<dyn Player>) = match &self.mind {
            Mind::Own(engine) => ("betza".into(), engine.clone()),
            Mind::Program { command, protocol, variant, options } => {
                let refusal = |cause| Error(format!("{}: {cause}", command.join(" ")));
                let process = Process::start(command).map_err(refusal)?;
                let variant = (description, variant.as_deref());
                let (name, player) = match protocol {
                    Protocol::Uci => Uci::greet(process, variant, options),
                    Protocol::XBoard => XBoard::greet(process, variant, options, self.allowance),
                }
                .map_err(refusal)?;
                (name.unwrap_or_else(|| command.join(" ")), player)
            }
        };
        Ok(Seat { name: self.name.clone().unwrap_or(own_name), allowance: self.allowance, player })
    }
}

/// A program's own name if it has told that, and its player.
pub(super) type Greeted = (Option<String>, Box<dyn Player>);

/// The one of the `offered` names that means the variant: the one that is given, or else a name or alias of ours.
pub(super) fn their_name<'a>(
    offered: &[&'a str],
    (description, given): (&Description, Option<&str>),
) -> Result<&'a str, String> {
    let wanted = given.unwrap_or(description.name());
    let exact = offered.iter().find(|&&name| name == wanted);
    let found = exact
        .or_else(|| offered.iter().find(|name| given.is_none() && description.is_called(name)));
    found.copied().ok_or_else(|| {
        format!("it does not offer `{wanted}`; give its name for that as variant=NAME")
    })
}

impl Player for AnyEngine {
    fn begin(&mut self, _: &AnyGame) -> Result<(), String> {
        self.prepare();
        self.forget();
        Ok(())
    }

    fn answer(&mut self, turn: &Turn<'_>) -> Result<Answer, String> {
        let (mut limits, (remaining, increment)) = (Limits::default(), turn.own_clock());
        let Allowance { depth, nodes, time, clock } = turn.allowance;
        (limits.depth, limits.nodes, limits.time) = (depth, nodes, time);
        limits.clock = clock.map(|_| Clock::new(remaining, increment));
        let found = self.search(turn.game, &interruption::heeded_by(limits), |_| {});
        Ok(found.map_or(Answer::Resignation, |it| Answer::Move(it.best_move().clone())))
    }
}
