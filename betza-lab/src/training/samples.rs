//! The positions that a network learns from, and what it should say of each.

use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::hash::BuildHasher;
use std::sync::Arc;

use betza_engine::__private::{Assessor, FULL_PHASE, Fingerprint, Inputs, TERMS, View};
use betza_engine::AnyEngine;
use betza_runtime::__private::AsErased;
use betza_runtime::{AnyPosition, Piece, Side};

use super::self_play::Record;
use crate::openings::WON;
use crate::{Error, expect_playable};

/// The centipawns for which the odds of winning are e to 1.
pub(super) const SCALE: f32 = 250.0;
/// The most positions that are kept, which take about 2 GB. The oldest go first.
const MAX_SAMPLES: usize = 5_000_000;
/// How much of a position's target comes from the next one's, and not from its own score. So a target looks some
/// moves beyond the search, without the noise of a whole game.
const FORESIGHT: f32 = 0.8;

pub(super) struct Sample {
    /// Those that the side to move sees, and from `split` on those of the other.
    pub inputs: Box<[u16]>,
    pub split: u16,
    /// Each term in the middlegame and the endgame.
    pub terms: [[i16; 2]; TERMS.len()],
    /// The middlegame's share.
    pub phase: f32,
    /// The share of a lead that counts for the side to move, and for the other.
    pub chances: [f32; 2],
    /// The points that the side to move can expect.
    pub target: f32,
}

/// Turns games into samples.
pub(super) struct Teacher {
    pub name: String,
    pub fingerprint: Fingerprint,
    pub inputs: Inputs,
    pub assessor: Assessor,
}

/// The positions of one variant's games.
pub struct Lessons {
    teacher: Arc<Teacher>,
    pub(super) samples: VecDeque<Sample>,
    games: u64,
    /// The hashes of the games that differ.
    distinct: HashSet<u64>,
    /// The most samples.
    room: usize,
}

impl Lessons {
    /// None so far, for the variant of `engine`.
    ///
    /// # Errors
    /// If that has too many kinds and squares for a network.
    pub fn new(engine: &AnyEngine) -> Result<Lessons, Error> {
        let start = engine.variant().start_position();
        let (name, inputs) = (start.description().name().to_owned(), Inputs::new(&start));
        expect_playable(engine.variant())?;
        if inputs.count() > u16::MAX.into() {
            return Err(Error(format!(
                "a network of {name} would have more than {} inputs",
                u16::MAX
            )));
        }
        let teacher = Teacher {
            name,
            fingerprint: Fingerprint::of(&start),
            inputs,
            assessor: engine.assessor(),
        };
        Ok(Lessons {
            teacher: Arc::new(teacher),
            samples: VecDeque::new(),
            games: 0,
            distinct: HashSet::new(),
            room: MAX_SAMPLES,
        })
    }

    /// From now on only counts the games.
    pub fn keep_nothing(&mut self) {
        self.room = 0;
    }

    /// The games that they are from.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Those of the games that only repeat others, and teach nothing.
    #[must_use]
    pub fn repeats(&self) -> u64 {
        self.games - self.distinct.len() as u64
    }

    /// How many positions there are.
    #[must_use]
    pub fn positions(&self) -> usize {
        self.samples.len()
    }

    pub(super) fn teacher(&self) -> Arc<Teacher> {
        self.teacher.clone()
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.teacher.fingerprint
    }

    /// Adds the samples of the game that is written as `line`.
    pub(super) fn add(&mut self, line: &str, game: Vec<Sample>) {
        self.games += 1;
        if self.distinct.insert(self.distinct.hasher().hash_one(line)) {
            self.samples.extend(game);
        }
        self.samples.drain(..self.samples.len().saturating_sub(self.room));
    }
}

impl fmt::Debug for Lessons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lessons({} games of {})", self.games, self.teacher.name)
    }
}

pub(super) fn expectation(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / SCALE).exp())
}

impl Teacher {
    /// Only quiet positions, since a search evaluates no others.
    pub fn samples(&self, Record { game, scores }: &Record) -> Vec<Sample> {
        let mut target = scores.last().map_or(0.5, |&score| expectation(score as f32));
        let mut samples = Vec::new();
        for ((position, mv), &score) in game.positions().iter().zip(game.moves()).zip(scores).rev()
        {
            target = FORESIGHT * target + (1.0 - FORESIGHT) * expectation(score as f32);
            let is_loud =
                position.is_check() || mv.promotion().is_some() || position.is_capture(mv);
            // In some games every move captures.
            if score.abs() < WON && (!is_loud || self.only_captures(position)) {
                let is_white = position.side_to_move() == Side::White;
                samples.push(self.sample(position, if is_white { target } else { 1.0 - target }));
            }
        }
        samples
    }

    fn only_captures(&self, position: &AnyPosition) -> bool {
        let has_worth = |piece: Piece| self.assessor.value(piece) != 0;
        !position.description().all_pieces().any(has_worth) && !position.is_check()
    }

    fn sample(&self, position: &AnyPosition, target: f32) -> Sample {
        let (side, assessment) = (position.side_to_move(), self.assessor.assess(position));
        let (hands, mut inputs) = (position.erased().setup().hands, Vec::with_capacity(128));
        let held = |piece: Piece| hands[piece.side.index()][piece.kind.index()];
        let [split, _] = [side, !side].map(|side| {
            // A view that may be mirrored is so half of the time.
            let view = (View::of(position, side), position.zobrist() >> side.index() & 1 == 1);
            self.inputs.each(position.erased(), &held, view, |input| inputs.push(input as u16));
            inputs.len() as u16
        });
        let narrow = |amount: i32| amount.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Sample {
            inputs: inputs[..].into(),
            split,
            terms: assessment.lead.0.map(|it| [it.middle, it.end].map(narrow)),
            phase: assessment.phase as f32 / FULL_PHASE as f32,
            chances: assessment.chances.map(|sixteenths| sixteenths as f32 / 16.0),
            target,
        }
    }
}
