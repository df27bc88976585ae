//! Turns the survey of a piece into its value and its tables.

use betza_runtime::__private::Ending;
use betza_runtime::{Description, Kind, Piece, Region, Square};

use super::phased::{Phased, phased};
use super::survey::{Survey, advance, centrality, distance, middleness, relative_rank};

/// What a royal piece is worth in an exchange.
pub(crate) const ROYAL_VALUE: i32 = 20_000;
/// The value from which a piece should fear a trade with a light one.
const HEAVY: f32 = 420.0;
/// What reaching the goal is worth to a piece that is one of many, as if it promoted.
const GOAL_GAIN: f32 = 1200.0;

/// The place of `piece` in tables.
pub(crate) fn piece_index(piece: Piece) -> usize {
    2 * piece.kind.index() + piece.side.index()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    Royal,
    /// It goes by single steps, and never back.
    Soldier,
    /// It cannot get to the enemy's half of the board.
    #[default]
    Guard,
    Light,
    Heavy,
}

/// What a piece on one square is worth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    /// Its value included.
    pub score: Phased,
    /// For a soldier: what it gains if no enemy soldier can stop it.
    pub passed: Phased,
    /// Where it could attack, if other pieces stood elsewhere.
    pub aim: Region,
}

/// All that is derived for one piece. The default is for a piece that its side does not have.
#[derive(Clone, Default)]
pub(crate) struct PieceProfile {
    pub role: Role,
    pub value: i32,
    /// What changes hands when it is captured.
    pub worth: i32,
    pub in_hand: i32,
    /// By [`Square::index`].
    pub placements: Vec<Placement>,
    /// By its number of moves.
    pub mobility: Vec<Phased>,
    /// What each step nearer to the enemy's royal piece is worth.
    pub approach: Phased,
    /// Whether it keeps to one shade, so that two on different shades help each other.
    pub is_shade_bound: bool,
    /// Whether it needs another piece to attack over.
    pub is_hopper: bool,
    pub best_promotion: Option<Kind>,
    pub goal: Region,
    /// Where it is one move from its goal, or as a soldier from promoting.
    pub threshold: Region,
}

/// A piece while its tables are derived.
pub(super) struct Appraisal<'a> {
    pub description: &'a Description,
    pub piece: Piece,
    pub survey: &'a Survey,
    /// Where the start position has such pieces.
    pub homes: Region,
}

impl Appraisal<'_> {
    pub fn role(&self) -> Role {
        let side = self.piece.side;
        let (mut steps, mut long_steps, mut advances) = (0, 0, (0, 0));
        for (from, to) in self.survey.steps() {
            steps += 1;
            long_steps += usize::from(distance(from, to) > 1);
            let advance = advance(side, from, to);
            advances = (advances.0.min(advance), advances.1.max(advance));
        }
        let is_abroad =
            |to| 2 * relative_rank(self.description, side, to) >= self.description.ranks();
        if self.description.is_royal(self.piece) {
            Role::Royal
        } else if advances.0 == 0 && advances.1 > 0 && 3 * long_steps < steps {
            Role::Soldier
        } else if !self.survey.steps().any(|(_, to)| is_abroad(to)) {
            Role::Guard
        } else if uncompressed(self.survey.mean(|outlook| outlook.power[0])) < HEAVY {
            Role::Light
        } else {
            Role::Heavy
        }
    }

    /// The value of the piece's own moves, in the middlegame and the endgame.
    pub fn plain_value(&self, role: Role) -> [f32; 2] {
        let factor = match role {
            Role::Royal => 0.0,
            Role::Guard => 1.3,
            Role::Soldier => 1.0,
            Role::Light | Role::Heavy => self.coverage().powf(0.07),
        };
        let power = |phase: usize| self.survey.mean(|outlook| outlook.power[phase]) + self.grip();
        [0, 1].map(|phase| factor * self.value_of(power(phase)))
    }

    /// The targets that it is worth to paralyse neighbours.
    fn grip(&self) -> f32 {
        let info = self.description.sided(self.piece.side, self.piece.kind);
        let paralyses =
            |&kind: &Kind| info.is_some_and(|it| it.rules.paralysis.adjacent.contains(kind));
        let kinds = || self.description.kinds();
        8.0 * kinds().filter(paralyses).count() as f32 / kinds().count() as f32
    }

    /// The share of its squares that the piece can get to.
    fn coverage(&self) -> f32 {
        let allowed = self.survey.allowed;
        let Some(from) = allowed.iter().nth(allowed.len() / 2) else { return 1.0 };
        let reached = self.survey.closure(from, |outlook| outlook.quiet | outlook.attacks);
        (reached.len() as f32 / allowed.len() as f32).clamp(0.1, 1.0)
    }

    fn value_of(&self, power: f32) -> f32 {
        let value = uncompressed(power);
        // A piece that can be dropped anywhere owes less to its own moves.
        if self.description.captures_to_hand() {
            1.1 * value / (1.0 + value / 750.0)
        } else {
            value
        }
    }

    /// The tables of a piece of this `value` that gains `gain` by its best promotion.
    pub fn profile(&self, role: Role, value: [f32; 2], gain: f32) -> PieceProfile {
        let mut profile = PieceProfile {
            role,
            value: ((value[0] + value[1]) / 2.0).round() as i32,
            placements: vec![Placement::default(); self.survey.outlooks.len()],
            mobility: self.mobility(role),
            approach: self.approach(role),
            is_shade_bound: role == Role::Light && self.is_shade_bound(),
            is_hopper: self.survey.outlooks.iter().all(|outlook| !outlook.attacks_unaided),
            goal: self.description.goal(self.piece),
            ..PieceProfile::default()
        };
        let means = [self.survey.mean(|at| at.power[0]), self.survey.mean(|at| at.influence)];
        for square in self.survey.allowed.iter() {
            let placement = &mut profile.placements[square.index()];
            placement.aim = self.survey.at(square).attacks;
            placement.score = Phased::rounded(value[0], value[1])
                + match role {
                    Role::Royal => self.royal_square(square),
                    Role::Soldier => self.soldier_square(square, means[0]),
                    _ => self.officer_square(role, square, means),
                };
        }
        self.reward_progress(&mut profile, self.description.promotion_zone(self.piece), gain);
        self.reward_goal(&mut profile);
        profile
    }

    fn is_shade_bound(&self) -> bool {
        let shade = |square: Square| (square.file() + square.rank()) % 2;
        self.survey.steps().all(|(from, to)| shade(from) == shade(to))
    }

    /// The first few moves of a piece matter most.
    fn mobility(&self, role: Role) -> Vec<Phased> {
        let usual = self.survey.mean(|outlook| outlook.moves);
        let weights = match role {
            Role::Royal | Role::Soldier => return Vec::new(),
            Role::Guard => [6.0, 6.0],
            _ if usual > 10.0 => [11.0, 24.0],
            _ => [21.0, 25.0],
        };
        let bonus = |moves: usize| {
            let surplus = (moves as f32 + 0.5).sqrt() - (usual + 0.5).sqrt();
            Phased::rounded(weights[0] * surplus, weights[1] * surplus)
        };
        (0..=self.description.squares().count()).map(bonus).collect()
    }

    fn approach(&self, role: Role) -> Phased {
        let is_slow = self.survey.steps().all(|(from, to)| distance(from, to) <= 3);
        let promotes = !self.description.promotions(self.piece).is_empty();
        match role {
            Role::Royal | Role::Guard => phased(0, 0),
            Role::Soldier if promotes && !self.description.has_drops() => phased(0, 0),
            _ if is_slow => phased(4, 4),
            _ => phased(1, 2),
        }
    }

    /// A royal piece hides at home, by the side if it can get there, and comes out in the endgame.
    fn royal_square(&self, square: Square) -> Phased {
        let description = self.description;
        let home = self.homes.iter().next().unwrap_or(square);
        let ahead = advance(self.piece.side, home, square).clamp(0, 4) as f32;
        if 2 * self.survey.allowed.len() < description.squares().count() {
            let aside = f32::from(home.file().abs_diff(square.file()));
            return Phased::rounded(-28.0 * ahead - 14.0 * aside, -8.0 * ahead - 4.0 * aside);
        }
        let from_edge = square.file().min(description.files() - 1 - square.file());
        let shelter = [30.0, 42.0, 14.0].get(usize::from(from_edge)).copied().unwrap_or(0.0);
        let step = if description.captures_to_hand() { 45.0 } else { 24.0 };
        Phased::rounded(shelter - step * ahead, 80.0 * centrality(description, square) - 40.0)
    }

    /// A soldier cannot go back, so it is worth much as its present square makes it.
    fn soldier_square(&self, square: Square, mean_power: f32) -> Phased {
        let (description, outlook) = (self.description, self.survey.at(square));
        let has_first_move = outlook.quiet.iter().any(|to| distance(square, to) > 1);
        let surplus = self.value_of(outlook.power[0]) - self.value_of(mean_power);
        let promotes = !description.promotions(self.piece).is_empty();
        let surplus = if has_first_move { surplus.min(0.0) } else { surplus };
        let surplus = surplus * if promotes { 0.35 } else { 0.9 };
        let rank = f32::from(relative_rank(description, self.piece.side, square));
        let progress = (rank / (f32::from(description.ranks()) / 2.0 - 1.0).max(1.0)).min(1.0);
        let centre = middleness(square.file(), description.files()).powi(3) * progress.powi(2);
        Phased::rounded(surplus + 38.0 * centre, if promotes { surplus / 3.0 } else { surplus })
    }

    fn officer_square(&self, role: Role, square: Square, means: [f32; 2]) -> Phased {
        let outlook = self.survey.at(square);
        let power = outlook.power[0] / means[0].max(0.5) - 1.0;
        let influence = outlook.influence / means[1].max(0.5) - 1.0;
        let rank = relative_rank(self.description, self.piece.side, square);
        let (middle, end) = match role {
            Role::Light => {
                let undeveloped = if rank == 0 { 12.0 } else { 0.0 };
                (14.0 * power + 14.0 * influence - undeveloped, 18.0 * power + 8.0 * influence)
            }
            Role::Heavy => (12.0 * influence, 14.0 * power + 8.0 * influence),
            _ => (10.0 * power, 8.0 * power),
        };
        Phased::rounded(middle, end)
    }

    /// Adds a share of `gain` that grows as the piece nears `target`.
    fn reward_progress(&self, profile: &mut PieceProfile, target: Region, gain: f32) {
        let distances = self.survey.distances(target);
        for square in self.survey.allowed.iter().filter(|_| gain > 0.0) {
            let Some(moves) = distances[square.index()] else { continue };
            let placement = &mut profile.placements[square.index()];
            let near = gain * 0.45_f32.powi(i32::from(moves) - 1);
            placement.score += Phased::rounded(0.06 * near, 0.07 * near);
            if profile.role == Role::Soldier {
                let passed = gain.min(GOAL_GAIN) * 0.6_f32.powi(i32::from(moves) - 1);
                placement.passed += Phased::rounded(0.06 * passed, 0.13 * passed);
                if moves == 1 {
                    profile.threshold.insert(square);
                }
            }
        }
    }

    /// Whether the goal needs several pieces, so that one arrival ends nothing.
    fn needs_company(&self) -> bool {
        let Piece { side, kind } = self.piece;
        self.description.endings.decisive.iter().any(|ending| {
            matches!(ending, Ending::Goal(goal) if goal.count > 1 && goal.kinds[side.index()].contains(kind))
        })
    }

    /// Rewards each step towards the goal, and most of all its far squares, which are the hardest to fill.
    fn reward_gathering(&self, profile: &mut PieceProfile) {
        let goal = std::mem::take(&mut profile.goal);
        let to_goal = self.survey.distances(goal);
        let to_leave = |at| (self.survey.allowed - goal).iter().map(|to| distance(at, to)).min();
        for square in self.survey.allowed.iter() {
            let bonus = match to_goal[square.index()] {
                _ if goal.contains(square) => 200 + 60 * to_leave(square).unwrap_or(0),
                moves => -60 * i32::from(moves.unwrap_or(16).min(16)),
            };
            profile.placements[square.index()].score += phased(bonus, bonus);
        }
    }

    fn reward_goal(&self, profile: &mut PieceProfile) {
        if self.needs_company() {
            return self.reward_gathering(profile);
        } else if profile.role == Role::Soldier {
            return self.reward_progress(profile, profile.goal, GOAL_GAIN);
        }
        let distances = self.survey.distances(profile.goal);
        for square in self.survey.allowed.iter() {
            let Some(moves) = distances[square.index()].map(f32::from) else { continue };
            let bonus =
                (400.0 / moves + 50.0 * (8.0 - moves).max(0.0)) / self.homes.len().max(1) as f32;
            profile.placements[square.index()].score += Phased::rounded(0.6 * bonus, bonus);
            if moves == 1.0 {
                profile.threshold.insert(square);
            }
        }
    }
}

/// The value of a piece with `power` weighted targets. Moves are worth more together than apart.
fn uncompressed(power: f32) -> f32 {
    power * (52.0 + 1.5 * power.min(24.0))
}
