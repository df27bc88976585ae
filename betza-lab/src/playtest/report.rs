//! Sums up the rounds.

use std::collections::{BTreeMap, BTreeSet};

use betza_engine::AnyEngine;
use betza_runtime::{AnyGame, Change, Description, Kind, Piece, Reason, Side};

use super::games::Round;
use super::values::{self, Balance};
use super::wins::ForcedWin;
use crate::statistics::Sample;
use crate::{course, points};

/// A piece that moves in less than this share of the games hardly matters.
const IDLE: f64 = 0.05;
/// The sample game is the decided one of most usual length among so many of the first.
const CANDIDATES: usize = 25;

/// What the games between equals have shown, and the others.
#[derive(Clone, Debug)]
pub struct Report {
    /// White's points in each game.
    pub white: Sample,
    /// 1 for each draw, and 0 for each other game.
    pub draws: Sample,
    /// The plies of each game, in order of size.
    pub lengths: Vec<usize>,
    /// The mean number of legal moves in all positions.
    pub branching: f64,
    /// The same at each ply, while a tenth of the games go on.
    pub branching_by_ply: Vec<f64>,
    /// How many games are unlike all earlier ones.
    pub distinct: usize,
    /// The most frequent first.
    pub endings: Vec<Ending>,
    /// In the order of the declaration.
    pub pieces: Vec<PieceReport>,
    /// Near the start.
    pub forced_wins: Vec<ForcedWin>,
    /// The points of a search against one with fewer nodes, in pairs of games.
    pub deeper: Sample,
    /// One of the games.
    pub sample: AnyGame,
}

/// One way in which games ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// `None` for games that got too long.
    pub reason: Option<Reason>,
    /// How many did.
    pub games: u64,
}

/// The part that one kind has played, for both sides together.
#[derive(Clone, Debug)]
pub struct PieceReport {
    /// White's, unless only Black has it.
    pub piece: Piece,
    /// Its share of all moves.
    pub moves: f64,
    /// The share of the games in which it moved.
    pub games: f64,
    /// The captures that it made in a game, on average.
    pub captures: f64,
    /// Whether it hardly ever moved or came into play.
    pub is_idle: bool,
    /// Its worth in centipawns and the margin of that, if the games tell.
    pub value: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Default)]
struct Deeds {
    moves: u64,
    games: u64,
    captures: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    white: Sample,
    draws: Sample,
    deeper: Sample,
    lengths: Vec<usize>,
    /// By ply: the legal moves of all games, and the number of games.
    widths: Vec<(u64, u64)>,
    courses: BTreeSet<u64>,
    endings: Vec<Ending>,
    deeds: BTreeMap<Kind, Deeds>,
    balances: Vec<Vec<Balance>>,
    candidates: Vec<AnyGame>,
}

impl Tally {
    pub fn new(description: &Description) -> Tally {
        Tally {
            deeds: description.kinds().map(|kind| (kind, Deeds::default())).collect(),
            ..Tally::default()
        }
    }

    pub fn games(&self) -> u64 {
        self.lengths.len() as u64
    }

    pub fn add(&mut self, Round { game, balances, deeper }: Round) {
        let (winner, reason) =
            game.outcome().map_or((None, None), |it| (it.winner, Some(it.reason)));
        self.white = self.white.with(points(winner, Side::White));
        self.draws = self.draws.with(winner.is_none().into());
        self.deeper = deeper.map_or(self.deeper, |points| self.deeper.with(points));
        match self.endings.iter_mut().find(|it| (it.winner, it.reason) == (winner, reason)) {
            Some(ending) => ending.games += 1,
            None => self.endings.push(Ending { winner, reason, games: 1 }),
        }
        self.lengths.push(game.moves().len());
        self.courses.insert(course(&game));
        self.balances.push(balances);
        self.add_moves(&game);
        self.candidates.extend((self.candidates.len() < CANDIDATES).then_some(game));
    }

    fn add_moves(&mut self, game: &AnyGame) {
        self.widths.resize(self.widths.len().max(game.moves().len()), (0, 0));
        let mut movers = BTreeSet::new();
        for ((position, mv), width) in
            game.positions().iter().zip(game.moves()).zip(&mut self.widths)
        {
            *width = (width.0 + position.count_legal_moves() as u64, width.1 + 1);
            let mover = mv.dropped().or_else(|| Some(position.piece_at(mv.from()?)?.kind));
            let Some(kind) = mover.filter(|_| !mv.moves_no_piece()) else { continue };
            let takes = |it: &Change| matches!(it, Change::Removed(piece, _) if piece.side != position.side_to_move());
            let deeds = self.deeds.entry(kind).or_default();
            deeds.moves += 1;
            deeds.games += u64::from(movers.insert(kind));
            deeds.captures += position.changes(mv).iter().filter(|it| takes(it)).count() as u64;
        }
    }

    pub fn report(mut self, engine: &AnyEngine, forced_wins: Vec<ForcedWin>) -> Report {
        self.lengths.sort_unstable();
        self.endings.sort_by_key(|ending| std::cmp::Reverse(ending.games));
        let (games, median) = (self.games(), self.lengths.get(self.lengths.len() / 2).copied());
        let mean = |(moves, count): (u64, u64)| moves as f64 / count.max(1) as f64;
        let is_drawn =
            |game: &AnyGame| game.outcome().is_none_or(|outcome| outcome.winner.is_none());
        let sample = self
            .candidates
            .iter()
            .min_by_key(|it| (is_drawn(it), median.map(|usual| it.moves().len().abs_diff(usual))));
        Report {
            branching: mean(
                self.widths.iter().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1)),
            ),
            branching_by_ply: self
                .widths
                .iter()
                .copied()
                .take_while(|it| 10 * it.1 >= games)
                .map(mean)
                .collect(),
            distinct: self.courses.len(),
            pieces: self.pieces(engine),
            sample: sample
                .cloned()
                .unwrap_or_else(|| AnyGame::new(engine.variant().start_position())),
            white: self.white,
            draws: self.draws,
            deeper: self.deeper,
            lengths: self.lengths,
            endings: self.endings,
            forced_wins,
        }
    }

    fn pieces(&self, engine: &AnyEngine) -> Vec<PieceReport> {
        let (start, assessor) = (engine.variant().start_position(), engine.assessor());
        let description = start.description();
        let owned = |kind| description.all_pieces().find(|piece| piece.kind == kind);
        let derived: Vec<i32> = description
            .kinds()
            .map(|kind| owned(kind).map_or(0, |it| assessor.value(it)))
            .collect();
        let values = values::estimate(&self.balances, &start, &derived);
        let (games, plies) =
            (self.lengths.len().max(1) as f64, self.lengths.iter().sum::<usize>().max(1) as f64);
        let report = |(&kind, deeds): (&Kind, &Deeds)| {
            let piece = owned(kind)?;
            Some(PieceReport {
                piece,
                moves: deeds.moves as f64 / plies,
                games: deeds.games as f64 / games,
                captures: deeds.captures as f64 / games,
                is_idle: !description.is_royal(piece) && (deeds.games as f64) < IDLE * games,
                value: values[kind.index()],
            })
        };
        self.deeds.iter().filter_map(report).collect()
    }
}
