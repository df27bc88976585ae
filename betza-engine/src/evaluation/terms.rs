//! What the derived evaluation counts, and what each count is worth.

use std::ops::{Index, IndexMut};

use super::phased::{FULL_PHASE, Phased, phased};

/// The weight at which one of a term is worth a centipawn.
pub const UNIT: i32 = 64;

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident $middle:literal $end:literal;)*) => {
        /// Networks hold a weight for each, in this order. So a term keeps its meaning, and new ones go last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Term {
            $($(#[$doc])* $term,)*
        }

        /// The name of each term, and its weights in the middlegame and the endgame. The example `tune` of
        /// `betza-lab` fits them.
        pub const TERMS: [(&str, Phased); [$(Term::$term),*].len()] =
            [$((stringify!($term), phased($middle, $end))),*];
    };
}

// Those that come from tables are in centipawns.
terms! {
    /// The values of the pieces that are no soldiers.
    Officers 56 65;
    /// Those of the soldiers.
    Soldiers 60 59;
    /// Those of the pieces in hand.
    Hand 57 50;
    /// What the squares add to the values of officers.
    OfficerSquares 61 63;
    /// Of soldiers.
    SoldierSquares 57 76;
    /// Of royal pieces.
    RoyalSquares 52 58;
    /// The moves of officers.
    Mobility 60 85;
    /// Nearness to the enemy's royal piece.
    Approach 86 85;
    /// Nearness to a row, square or chain that wins.
    Figures 64 64;
    /// Each drop, where nothing else counts.
    SpareDrops 1280 1280;
    /// Each royal piece but the last.
    SpareRoyals 24000 30000;
    /// Each move into the enemy's half.
    Inroads 120 40;
    /// Pieces of one shade-bound kind on both shades.
    BothShades 4500 400;
    /// Each piece that a soldier attacks.
    SoldierThreats 3350 0;
    /// Each heavy piece that a light one attacks.
    LightThreats 2450 0;
    /// Each enemy that is attacked and not guarded.
    LooseEnemies 1080 2000;
    /// Each of those three sorts of threat that the side to move has.
    OwnThreats 550 430;
    /// Each enemy that is attacked twice, and guarded neither twice nor by a soldier.
    PressedEnemies 1000 2350;
    /// Each officer that is guarded.
    GuardedOfficers 580 300;
    /// Each square of the enemy's half that only the side attacks.
    Space 30 110;
    /// Each light piece in the enemy's half that a soldier guards.
    Outposts -200 700;
    /// Each soldier that another guards.
    Chained 300 250;
    /// Each soldier with another beside it.
    Abreast 135 380;
    /// Each soldier that cannot step.
    Stuck -400 -700;
    /// Each soldier that no other can ever guard.
    Isolated -860 -330;
    /// Each soldier with another in its only way.
    Doubled -100 -1200;
    /// Soldiers that no enemy soldier can stop.
    Passers 46 86;
    /// Kinds that must not die out.
    Vital 64 64;
    /// Checks that have been given, where those are counted.
    Checks 84 40;
    /// A nearly bare royal piece that is driven to the edge.
    Hunt 64 64;
    /// Attacks on the royal piece, all together.
    Danger 35 57;
    /// Each empty square from which it could be checked.
    Exposure -400 80;
    /// Each soldier in front of it.
    Shield 470 100;
    /// Each empty square beside it that only it guards.
    Holes 350 0;
    /// Each friend beside it.
    Escort 645 125;
    /// The same, where pieces are dropped.
    EscortForDrops 260 0;
    /// The same, where captures explode.
    EscortForBlasts -2800 -1000;
    /// Each of those that is attacked.
    AttackedEscort -450 -850;
    /// The same, where captures explode.
    AttackedEscortForBlasts -8600 -7100;
    /// Each square that it can go to.
    Flights 290 510;
    /// Each attack on a square beside it.
    Hits 200 100;
    /// Each square on which an enemy can check it and not be taken.
    SafeChecks -70 -1000;
    /// Each kind that can be dropped so.
    DropChecks -3300 0;
    /// Each hopper that only lacks a piece to attack it over.
    OpenHoppers 2600 3000;
    /// Each enemy that only other pieces keep from attacking it.
    Aimed -1350 -950;
    /// Each square on which an enemy can check it, but be taken.
    UnsafeChecks -270 -750;
    /// Each officer of the enemy that is attacked at all.
    AttackedOfficers 1380 840;
    /// Having the move.
    Tempo 1530 470;
    /// The same, where pieces are dropped.
    TempoForDrops 450 1728;
}

/// The term whose weight is never fitted. It only finishes games that are won, of which results tell nothing.
pub const UNFITTED_TERM: usize = Term::Hunt as usize;

/// From this term on, the usual weights hold only where material is wanted.
const FIRST_OF_ATTACK: Term = Term::SoldierThreats;

/// A pair of numbers for each term: its amount, or its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms(pub [Phased; TERMS.len()]);

impl Terms {
    pub(crate) const NONE: Terms = Terms([phased(0, 0); TERMS.len()]);

    /// The weights without a network.
    pub(crate) fn usual(wants_material: bool) -> Terms {
        let mut weights = TERMS.map(|term| term.1);
        if !wants_material {
            weights[FIRST_OF_ATTACK as usize..].fill(phased(0, 0));
        }
        Terms(weights)
    }

    #[inline]
    pub(crate) fn count(&mut self, term: Term, count: i32) {
        self[term] += phased(count, count);
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms::NONE
    }
}

impl Index<Term> for Terms {
    type Output = Phased;

    #[inline]
    fn index(&self, term: Term) -> &Phased {
        &self.0[term as usize]
    }
}

impl IndexMut<Term> for Terms {
    #[inline]
    fn index_mut(&mut self, term: Term) -> &mut Phased {
        &mut self.0[term as usize]
    }
}

/// A position, counted for the side to move.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// What it has of each term, less what the other side has.
    pub lead: Terms,
    /// From 0 in the barest ending to [`FULL_PHASE`].
    pub phase: i32,
    /// The sixteenths of a lead that it can hope to turn into a win, and the same for the other side.
    pub chances: [i32; 2],
}

impl Assessment {
    /// The score by these weights, with `more` added.
    pub fn score(&self, weights: &Terms, more: Phased) -> i32 {
        let (mut middle, mut end) = (0, 0);
        for (amount, weight) in self.lead.0.iter().zip(&weights.0) {
            middle += i64::from(amount.middle) * i64::from(weight.middle);
            end += i64::from(amount.end) * i64::from(weight.end);
        }
        let most = i64::from(i32::MAX / (4 * FULL_PHASE));
        let [middle, end] =
            [middle, end].map(|sum| (sum / i64::from(UNIT)).clamp(-most, most) as i32);
        let score = (phased(middle, end) + more).blend(self.phase);
        score * self.chances[usize::from(score <= 0)] / 16
    }
}
