//! Measures how a piece moves, by putting it on every square of some boards that are filled at random.

use betza_runtime::{AnyPosition, Description, Piece, Region, Side, Square};

/// The shares of the start position's density that stand for the middlegame and the endgame.
const DENSITIES: [f32; 2] = [0.56, 0.40];

/// What a piece does from one square.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Its mean number of targets in the middlegame and the endgame, weighted by their use.
    pub power: [f32; 2],
    /// Its mean number of moves in the middlegame.
    pub moves: f32,
    /// The mean sum of the centrality of the squares that it attacks in the middlegame.
    pub influence: f32,
    /// Where it moves without capturing on any of the boards.
    pub quiet: Region,
    /// Where it attacks on any of the boards.
    pub attacks: Region,
    /// Whether it attacks anything on an empty board.
    pub attacks_unaided: bool,
}

pub(super) struct Survey {
    /// The squares that the piece may stand on.
    pub allowed: Region,
    /// By [`Square::index`].
    pub outlooks: Vec<Outlook>,
}

impl Survey {
    /// `density` is the share of the squares that the start position fills.
    pub fn new(start: &AnyPosition, piece: Piece, density: f32) -> Survey {
        let description = start.description();
        let allowed = description.allowed_squares(piece);
        let mut outlooks = vec![Outlook::default(); 16 * usize::from(description.ranks())];
        for from in allowed {
            let (quiet, attacks) = start.reach(piece, from, Region::EMPTY, Region::EMPTY);
            let attacks_unaided = !attacks.is_empty();
            outlooks[from.index()] =
                Outlook { quiet, attacks, attacks_unaided, ..Outlook::default() };
        }
        let samples = (1024 / description.squares().count()).clamp(4, 16);
        let share = 1.0 / samples as f32;
        for (phase, density) in DENSITIES.map(|part| part * density).into_iter().enumerate() {
            for seed in 0..samples {
                let crowd = crowd(description, piece.side, density, seed as u64);
                for from in allowed {
                    let (quiet, attacks) = start.reach(piece, from, crowd[0], crowd[1]);
                    let outlook = &mut outlooks[from.index()];
                    let quiet_power = power(piece.side, from, quiet) / (1.0 - density);
                    let attack_power = power(piece.side, from, attacks) + teamwork(attacks);
                    let idle =
                        f32::from(outlook.attacks_unaided) * idle_power(quiet_power, attack_power);
                    outlook.power[phase] += share * (quiet_power - idle + 2.0 * attack_power) / 3.0;
                    outlook.quiet = outlook.quiet | quiet;
                    outlook.attacks = outlook.attacks | attacks;
                    if phase == 0 {
                        let central = attacks.iter().map(|to| centrality(description, to));
                        outlook.influence += share * central.sum::<f32>();
                        outlook.moves += share * (quiet | attacks & crowd[1]).len() as f32;
                    }
                }
            }
        }
        Survey { allowed, outlooks }
    }

    pub fn at(&self, square: Square) -> &Outlook {
        &self.outlooks[square.index()]
    }

    /// The mean of `measure` over the squares that the piece may stand on.
    pub fn mean(&self, measure: impl Fn(&Outlook) -> f32) -> f32 {
        let sum: f32 = self.allowed.iter().map(|square| measure(self.at(square))).sum();
        sum / self.allowed.len().max(1) as f32
    }

    /// Every step that the piece can make, as its origin and target.
    pub fn steps(&self) -> impl Iterator<Item = (Square, Square)> {
        self.allowed.iter().flat_map(|from| {
            (self.at(from).quiet | self.at(from).attacks).iter().map(move |to| (from, to))
        })
    }

    /// The squares that the piece can get to from `from` by any number of the steps that `next` gives.
    pub fn closure(&self, from: Square, next: impl Fn(&Outlook) -> Region) -> Region {
        let (mut seen, mut fresh) = (Region::EMPTY, next(self.at(from)));
        while !fresh.is_empty() {
            seen = seen | fresh;
            fresh = fresh.iter().fold(Region::EMPTY, |all, to| all | next(self.at(to))) - seen;
        }
        seen
    }

    /// By square: the fewest quiet moves that end in `target`, if any do.
    pub fn distances(&self, target: Region) -> Vec<Option<u8>> {
        let mut distances = vec![None; self.outlooks.len()];
        let (mut open, mut frontier) = (self.allowed, target);
        for distance in 1..=u8::MAX {
            let arrives = |&from: &Square| !(self.at(from).quiet & frontier).is_empty();
            frontier = open.iter().filter(arrives).collect();
            if frontier.is_empty() {
                break;
            }
            frontier.iter().for_each(|from| distances[from.index()] = Some(distance));
            open = open - frontier;
        }
        distances
    }
}

/// Friends and enemies on a share `density` of the squares. Black gets White's boards turned round, so
/// that equal armies come out equal. Every value and table depends on these very boards, so they may not vary
/// with the platform or with a library's release.
fn crowd(description: &Description, side: Side, density: f32, seed: u64) -> [Region; 2] {
    let mut squares: Vec<Square> = description.squares().collect();
    if side == Side::Black {
        squares.reverse();
    }
    let (mut crowd, mut state) = ([Region::EMPTY; 2], seed);
    for placed in 0..(density * squares.len() as f32).round() as usize {
        state = (state ^ state >> 29).wrapping_add(0x9e37_79b9).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        crowd[placed % 2].insert(squares.swap_remove((state >> 33) as usize % squares.len()));
    }
    crowd
}

/// The number of `targets`, where distant and forward ones count for more.
fn power(side: Side, from: Square, targets: Region) -> f32 {
    let weight = |to: Square| {
        let direction = [0.85, 0.9, 1.25][(advance(side, from, to).signum() + 1) as usize];
        direction * if distance(from, to) <= 1 { 0.72 } else { 1.0 }
    };
    targets.iter().map(weight).sum()
}

/// The part of `quiet` that is of no use. A piece gains little by being much faster than it is dangerous.
fn idle_power(quiet: f32, attack: f32) -> f32 {
    0.75 * (quiet - 1.4 * attack - 0.5).max(0.0)
}

/// A bonus for targets that lie side by side, as those trap pieces and drive a king.
fn teamwork(targets: Region) -> f32 {
    let has = |index: usize| index < 256 && targets.contains(Square::from_index(index as u8));
    let pairs = |to: Square| u8::from(has(to.index() + 1)) + u8::from(has(to.index() + 16));
    0.06 * targets.iter().map(|to| f32::from(pairs(to))).sum::<f32>()
}

/// How many ranks `side` advances between two squares.
pub(super) fn advance(side: Side, from: Square, to: Square) -> i32 {
    let ranks = i32::from(to.rank()) - i32::from(from.rank());
    if side == Side::White { ranks } else { -ranks }
}

/// The rank of `square`, counted from 0 on the side of `side`.
pub(super) fn relative_rank(description: &Description, side: Side, square: Square) -> u8 {
    if side == Side::White { square.rank() } else { description.ranks() - 1 - square.rank() }
}

/// The number of king's steps between two squares.
#[inline]
pub(super) fn distance(from: Square, to: Square) -> i32 {
    from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank())).into()
}

/// 0 at either end of a line of `length`, and nearly 1 in its middle.
pub(super) fn middleness(place: u8, length: u8) -> f32 {
    f32::from(place.min(length - 1 - place)) / (f32::from(length - 1) / 2.0).max(1.0)
}

/// 0 in a corner, and nearly 1 in the centre.
pub(super) fn centrality(description: &Description, square: Square) -> f32 {
    let across = middleness(square.file(), description.files());
    (across + middleness(square.rank(), description.ranks())) / 2.0
}
