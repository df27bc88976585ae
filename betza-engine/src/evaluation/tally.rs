//! Turns what has been counted for each side into the terms of the evaluation.

use betza_runtime::{Side, Square};

use super::phased::{FULL_PHASE, Phased, phased};
use super::profile::Profile;
use super::survey::distance;
use super::terms::{Assessment, Term, Terms};

/// The pressure on one side's royal piece. The ring is the squares next to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Siege {
    /// Enemies that attack the ring or the squares in front of it.
    pub attackers: i32,
    /// Their attacks on the ring.
    pub hits: i32,
    /// Squares of the ring that are attacked, and that only the royal piece guards.
    pub weak_squares: i32,
    /// Squares of the ring that are empty, and that only the royal piece guards.
    pub holes: i32,
    /// Enemies that only other pieces keep from attacking it.
    pub aimed: i32,
    /// Hoppers that only lack a piece to attack it over.
    pub open_hoppers: i32,
    /// Squares on which an enemy can check and not be taken.
    pub safe_checks: i32,
    pub unsafe_checks: i32,
    /// Kinds in the enemy's hand that can be dropped so.
    pub drop_checks: i32,
    /// Empty squares from which it could be checked.
    pub exposure: i32,
    /// Its soldiers in front of it.
    pub shield: i32,
    /// Its side's pieces in the ring.
    pub escort: i32,
    /// Those of them that are attacked.
    pub attacked_escort: i32,
    /// Squares of the ring that it can go to.
    pub flights: i32,
}

/// What has been counted for one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub terms: Terms,
    /// Its royal piece, if it has exactly one.
    pub royal: Option<Square>,
    /// The value of its light and heavy pieces on the board.
    pub force: i32,
    /// The value of its best such piece.
    pub strongest: i32,
    pub soldiers: i32,
    /// The pieces in its hand that it can drop, each counted by its value.
    pub reserve: i32,
    /// The checks that it has still to give, if those are counted.
    pub checks_left: Option<u8>,
    pub siege: Siege,
}

impl Tally {
    /// A soldier that no enemy soldier can stop. `bonus` comes from its table.
    pub fn add_passer(&mut self, bonus: Phased, at: Square, way: Way, enemy: Option<Square>) {
        let sixteenths = match way {
            Way::Blocked => 10,
            Way::Watched => 15,
            Way::Free => 26,
        };
        let steps = |royal: Option<Square>| royal.map_or(3, |royal| distance(royal, at).min(5));
        let escort = 2 * steps(enemy) - steps(self.royal) - 3;
        self.terms[Term::Passers] += phased(
            bonus.middle * sixteenths / 16,
            bonus.end * (sixteenths + 2 * escort).max(4) / 16,
        );
    }

    /// A group of kinds that must not die out, of which `count` pieces are left.
    pub fn add_vital(&mut self, count: i32, is_attacked: bool) {
        let risk = 240 / count.max(1) + if count == 1 && is_attacked { 80 } else { 0 };
        self.terms.count(Term::Vital, -risk);
    }

    /// How much the side stands to lose by attacks on its royal piece.
    fn danger(&self, enemy: &Tally, profile: &Profile) -> Phased {
        let siege = &self.siege;
        let has_drops = profile.description.has_drops();
        let usual_force = (profile.full_force / 2).max(1);
        let firepower = (enemy.force + enemy.strongest).min(usual_force) * 900 / usual_force - 900;
        let mut units = 42 * siege.attackers * siege.attackers.min(5)
            + 55 * siege.hits
            + 140 * siege.weak_squares
            + 45 * siege.aimed
            + 420 * siege.open_hoppers
            + [0, 520, 760, 900][siege.safe_checks.min(3) as usize]
            + 70 * siege.unsafe_checks.min(4)
            + 330 * siege.drop_checks.min(3)
            + enemy.reserve.min(900) * (3 + siege.holes) / 8
            + if has_drops { 120 } else { firepower }
            - 45 * siege.shield.min(3);
        if let Some(left) = enemy.checks_left {
            units += (300 + 300 * siege.safe_checks.min(2)) / i32::from(left.max(1));
        }
        let units = units.clamp(0, 3000);
        phased(units * units / 6400, units / 24)
    }

    /// What the side gains by driving a nearly bare royal piece to the edge, and following it.
    fn hunt(&self, enemy: &Tally, profile: &Profile) -> Phased {
        let Some(prey) = enemy.royal.filter(|_| self.force > 2 * enemy.force + 150) else {
            return phased(0, 0);
        };
        let gap = |own: Square| own.file().abs_diff(prey.file()) + own.rank().abs_diff(prey.rank());
        let nearness = self.royal.map_or(0, |own| 14 - i32::from(gap(own)));
        phased(0, profile.cornered[prey.index()] + 9 * nearness)
    }

    /// Adds the terms that depend on all that has been counted for both sides.
    fn conclude(&mut self, enemy: &Tally, profile: &Profile) {
        self.terms[Term::Hunt] = self.hunt(enemy, profile);
        self.terms
            .count(Term::Checks, self.checks_left.map_or(0, |left| 720 / i32::from(left.max(1))));
        if self.royal.is_none() {
            return;
        }
        self.terms[Term::Danger] = self.danger(enemy, profile) * -1;
        let (drops, blasts) =
            (i32::from(profile.description.has_drops()), i32::from(profile.has_blasts));
        let siege = &self.siege;
        for (term, count) in [
            (Term::Exposure, siege.exposure.min(24)),
            (Term::Shield, siege.shield.min(3)),
            (Term::Holes, siege.holes),
            (Term::Escort, siege.escort),
            (Term::EscortForDrops, siege.escort * drops),
            (Term::EscortForBlasts, siege.escort * blasts),
            (Term::AttackedEscort, siege.attacked_escort),
            (Term::AttackedEscortForBlasts, siege.attacked_escort * blasts),
            (Term::Flights, siege.flights.min(4)),
            (Term::Hits, siege.hits),
            (Term::SafeChecks, siege.safe_checks.min(3)),
            (Term::DropChecks, siege.drop_checks),
            (Term::OpenHoppers, siege.open_hoppers),
            (Term::Aimed, siege.aimed),
            (Term::UnsafeChecks, siege.unsafe_checks.min(4)),
        ] {
            self.terms.count(term, count);
        }
    }

    /// The sixteenths of its lead that the side can hope to turn into a win.
    fn winning_chances(&self, enemy: &Tally, profile: &Profile) -> i32 {
        if self.soldiers > 0 || self.reserve > 0 || profile.description.captures_to_hand() {
            16
        } else if profile.needs_mate && enemy.royal.is_some() && self.force - enemy.force < 400 {
            if self.force < 400 { 1 } else { 5 }
        } else {
            16
        }
    }
}

/// What stands between a passed soldier and its target.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Blocked,
    /// The enemy attacks a square of it.
    Watched,
    Free,
}

/// The assessment for the side to move.
pub(super) fn assess([white, black]: [&mut Tally; 2], side: Side, profile: &Profile) -> Assessment {
    let (us, them) = if side == Side::White { (white, black) } else { (black, white) };
    us.conclude(them, profile);
    them.conclude(us, profile);
    let description = &profile.description;
    let phase = if description.captures_to_hand() {
        FULL_PHASE
    } else {
        // The endgame is complete well before the last piece goes.
        let share = (us.force + them.force) * FULL_PHASE / profile.full_force.max(1);
        ((share - FULL_PHASE / 8) * 5 / 4).clamp(0, FULL_PHASE)
    };
    let mut lead = Terms(std::array::from_fn(|term| us.terms.0[term] - them.terms.0[term]));
    lead[Term::OwnThreats] = us.terms[Term::SoldierThreats]
        + us.terms[Term::LightThreats]
        + us.terms[Term::LooseEnemies];
    lead.count(Term::Tempo, 1);
    lead.count(Term::TempoForDrops, description.has_drops().into());
    Assessment {
        lead,
        phase,
        chances: [us.winning_chances(them, profile), them.winning_chances(us, profile)],
    }
}
