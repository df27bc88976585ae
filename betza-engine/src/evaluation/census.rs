//! Counts what the evaluation weighs, with the variant's own bitboards.

use betza_runtime::__private::Backend;
use betza_runtime::{Piece, Position, Region, Side, Square, SquareSet};

use super::evaluator::Evaluator;
use super::figures::Aim;
use super::phased::{FULL_PHASE, Phased, phased};
use super::piece::{PieceProfile, Role, piece_index};
use super::profile::{Material, Profile};
use super::survey::distance;
use super::tables::{Tables, reach};
use super::tally::{self, Tally, Way};
use super::terms::{Assessment, Term, Terms};

/// What is known of one side so far.
struct SideCount<V: Backend> {
    tally: Tally,
    pieces: SquareSet<V>,
    soldiers: SquareSet<V>,
    lights: SquareSet<V>,
    heavies: SquareSet<V>,
    /// The squares next to its royal piece; and those together with the ones in front.
    ring: SquareSet<V>,
    zone: SquareSet<V>,
    attacks: SquareSet<V>,
    /// What it attacks with any piece but the royal one.
    guards: SquareSet<V>,
    attacks_twice: SquareSet<V>,
    soldier_attacks: SquareSet<V>,
    light_attacks: SquareSet<V>,
    /// Where its kinds would give check, and those of the squares that a piece can go to.
    check_lines: SquareSet<V>,
    checks: SquareSet<V>,
}

impl<V: Backend> SideCount<V> {
    fn new() -> SideCount<V> {
        let none = SquareSet::EMPTY;
        SideCount {
            tally: Tally::default(),
            pieces: none,
            soldiers: none,
            lights: none,
            heavies: none,
            ring: none,
            zone: none,
            attacks: none,
            guards: none,
            attacks_twice: none,
            soldier_attacks: none,
            light_attacks: none,
            check_lines: none,
            checks: none,
        }
    }
}

impl<V: Backend> Evaluator<V> for Tables<V> {
    fn evaluate(&self, position: &Position<V>) -> i32 {
        self.assess(position).score(&self.profile.weights, phased(0, 0))
    }
}

impl<V: Backend> Tables<V> {
    #[inline(never)]
    pub fn assess(&self, position: &Position<V>) -> Assessment {
        if self.profile.counts_drops {
            let mut lead = Terms::NONE;
            lead.count(Term::SpareDrops, drop_lead(position, &self.profile));
            return Assessment { lead, phase: FULL_PHASE, chances: [16; 2] };
        }
        let mut assessment = Census::assess(position, self);
        if !self.profile.aims.is_empty() {
            assessment.lead.count(Term::Figures, figure_lead(position, &self.profile));
        }
        assessment
    }
}

/// The drops that the side to move has more than the other, or fewer where that is the aim.
#[cold]
fn drop_lead<V: Backend>(position: &Position<V>, profile: &Profile) -> i32 {
    let (side, mut other) = (position.side_to_move(), position.clone());
    let theirs = other.play_null().map_or(0, |()| other.count_legal_moves());
    let lead = position.count_legal_moves() as i32 - theirs as i32;
    if profile.description.stalemate_winner(side) == Some(side) { -lead } else { lead }
}

/// What it is worth to the side to move that it is nearer to a figure.
#[cold]
fn figure_lead<V: Backend>(position: &Position<V>, profile: &Profile) -> i32 {
    let region = |squares: SquareSet<V>| squares.iter_on(position.grid()).collect::<Region>();
    let vacant = profile.board - region(position.occupied() | position.walls());
    let score = |aim: &Aim| {
        let kinds =
            aim.kinds.iter().fold(SquareSet::EMPTY, |all, kind| all | position.by_kind(kind));
        let score = aim.score(region(kinds & position.by_side(aim.side)), vacant);
        if aim.side == position.side_to_move() { score } else { -score }
    };
    profile.aims.iter().map(score).sum()
}

fn count<V: Backend>(squares: SquareSet<V>) -> i32 {
    squares.len() as i32
}

struct Census<'a, V: Backend> {
    position: &'a Position<V>,
    tables: &'a Tables<V>,
    profile: &'a Profile,
}

impl<'a, V: Backend> Census<'a, V> {
    fn assess(position: &'a Position<V>, tables: &'a Tables<V>) -> Assessment {
        let census = Census { position, tables, profile: &tables.profile };
        let (mut white, mut black) = (SideCount::new(), SideCount::new());
        census.muster(Side::White, &mut white);
        census.muster(Side::Black, &mut black);
        // Each step needs what the one before has found for the other side.
        for step in [Self::count_soldiers, Self::count_officers, Self::count_relations] {
            step(&census, Side::White, &mut white, &mut black);
            step(&census, Side::Black, &mut black, &mut white);
        }
        tally::assess([&mut white.tally, &mut black.tally], position.side_to_move(), census.profile)
    }

    #[inline(never)]
    fn muster(&self, side: Side, us: &mut SideCount<V>) {
        us.pieces = self.position.by_side(side);
        us.tally.checks_left = self.position.checks_left(side);
        let royals = self.position.royals(side);
        us.tally.terms.count(Term::SpareRoyals, (count(royals) - 1).max(0));
        if let Some(royal) =
            royals.iter_on(self.position.grid()).next().filter(|_| royals.len() == 1)
        {
            let around = &self.tables.areas.around[royal.index()];
            us.tally.royal = Some(royal);
            (us.ring, us.zone) = (around[0], around[0] | around[1 + side.index()]);
        }
    }

    #[inline(never)]
    fn count_soldiers(&self, side: Side, us: &mut SideCount<V>, them: &mut SideCount<V>) {
        for &piece in &self.profile.armies[side.index()] {
            let profile = self.profile.piece(piece);
            if profile.role != Role::Soldier {
                break;
            }
            let squares = self.position.by_kind(piece.kind) & us.pieces;
            us.soldiers |= squares;
            let (lanes, mut placed) = (&self.tables.areas.lanes[piece_index(piece)], phased(0, 0));
            let (mut abreast, mut stuck) = (0, 0);
            for square in squares.iter_on(self.position.grid()) {
                let lanes = &lanes[square.index()];
                placed += Self::place(profile, square, lanes.attacks, us, them);
                us.soldier_attacks |= lanes.attacks;
                abreast += i32::from(!(lanes.beside & squares).is_empty());
                stuck += i32::from((lanes.steps - us.pieces - them.pieces).is_empty());
            }
            let terms = &mut us.tally.terms;
            terms[Term::SoldierSquares] += placed;
            terms.count(Term::Soldiers, profile.value * count(squares));
            terms.count(Term::Abreast, abreast);
            terms.count(Term::Stuck, stuck);
        }
        us.guards = us.soldier_attacks;
        us.tally.soldiers = count(us.soldiers);
    }

    /// What every piece counts for. Returns what its square adds to its value.
    #[inline(always)]
    fn place(
        piece: &PieceProfile,
        at: Square,
        attacks: SquareSet<V>,
        us: &mut SideCount<V>,
        them: &SideCount<V>,
    ) -> Phased {
        if let Some(royal) = them.tally.royal {
            us.tally.terms[Term::Approach] +=
                piece.approach * (5 - distance(at, royal).clamp(2, 7));
        }
        us.attacks_twice |= us.attacks & attacks;
        us.attacks |= attacks;
        piece.placements[at.index()].score - phased(piece.value, piece.value)
    }

    #[inline(never)]
    fn count_officers(&self, side: Side, us: &mut SideCount<V>, them: &mut SideCount<V>) {
        let paralysed = self.position.paralysed(side);
        for &piece in &self.profile.armies[side.index()] {
            let profile = self.profile.piece(piece);
            let squares = self.position.by_kind(piece.kind) & us.pieces;
            // A piece that waits is nearly as good as one that has entered.
            let waiting = self.position.count_waiting(side, piece.kind) as i32;
            let sixteenths = 14 * waiting - 5 * count(squares & paralysed);
            us.tally.terms.count(Term::Officers, profile.value * sixteenths / 16);
            if profile.role == Role::Soldier || squares.is_empty() {
                continue;
            }
            let mut check_lines = SquareSet::EMPTY;
            if matches!(profile.role, Role::Light | Role::Heavy) {
                check_lines = self.tables.checking_squares(self.position, piece);
                us.check_lines |= check_lines;
                us.tally.force += profile.value * count(squares);
                us.tally.strongest = us.tally.strongest.max(profile.value);
                *if profile.role == Role::Light { &mut us.lights } else { &mut us.heavies } |=
                    squares;
            }
            let dark = squares & self.tables.areas.dark;
            if profile.is_shade_bound && !dark.is_empty() && dark != squares {
                us.tally.terms.count(Term::BothShades, 1);
            }
            us.tally.terms.count(Term::Officers, profile.value * count(squares));
            for square in squares.iter_on(self.position.grid()) {
                let moves = self.count_officer(piece, square, us, them);
                us.checks |= moves & check_lines;
            }
        }
    }

    /// Returns the squares that the piece can go to.
    #[inline(always)]
    fn count_officer(
        &self,
        piece: Piece,
        at: Square,
        us: &mut SideCount<V>,
        them: &mut SideCount<V>,
    ) -> SquareSet<V> {
        let profile = self.profile.piece(piece);
        let (quiet, attacks) = reach(self.position, piece, at, us.pieces, them.pieces);
        let placed = Self::place(profile, at, attacks, us, them);
        if profile.role == Role::Royal {
            us.tally.terms[Term::RoyalSquares] += placed;
            return SquareSet::EMPTY;
        }
        let moves = quiet | attacks & them.pieces;
        let safe = moves - them.soldier_attacks;
        let inroads = safe - self.tables.areas.halves[piece.side.index()];
        us.tally.terms[Term::OfficerSquares] += placed;
        us.tally.terms[Term::Mobility] += profile.mobility[safe.len()];
        us.tally.terms.count(Term::Inroads, count(inroads));
        us.guards |= attacks;
        if profile.role != Role::Heavy {
            us.light_attacks |= attacks;
        }
        let siege = &mut them.tally.siege;
        if !(attacks & them.zone).is_empty() {
            siege.attackers += 1;
            siege.hits += count(attacks & them.ring);
        }
        if them.tally.royal.is_some_and(|royal| profile.placements[at.index()].aim.contains(royal))
        {
            siege.aimed += 1;
            siege.open_hoppers += i32::from(profile.is_hopper && !(quiet & them.ring).is_empty());
        }
        moves
    }

    #[inline(never)]
    fn count_relations(&self, side: Side, us: &mut SideCount<V>, them: &mut SideCount<V>) {
        let (officers, home) = (them.lights | them.heavies, self.tables.areas.halves[side.index()]);
        let (enemies, unopposed) = (officers | them.soldiers, us.attacks - them.attacks);
        for (term, squares) in [
            (Term::SoldierThreats, us.soldier_attacks & officers),
            (Term::LightThreats, us.light_attacks & them.heavies),
            (Term::LooseEnemies, unopposed & enemies),
            (
                Term::PressedEnemies,
                (us.attacks_twice - them.attacks_twice - them.soldier_attacks) & enemies,
            ),
            (Term::GuardedOfficers, us.attacks & (us.lights | us.heavies)),
            (Term::AttackedOfficers, us.attacks & officers),
            (Term::Space, unopposed - home),
            (Term::Outposts, us.soldier_attacks & (us.lights - home)),
            (Term::Chained, us.soldier_attacks & us.soldiers),
        ] {
            us.tally.terms.count(term, count(squares));
        }
        if self.profile.material == Material::Wanted {
            self.count_structure(side, us, them);
            self.count_vital(side, us, them);
        }
        // Where only the royal piece could recapture, a second attacker makes a check safe.
        let defended = them.attacks - (us.attacks_twice - them.guards);
        let occupied = self.position.occupied();
        let siege = &mut them.tally.siege;
        let unguarded = them.ring - them.guards;
        siege.weak_squares = count(unguarded & us.attacks);
        siege.holes = count(unguarded - occupied);
        siege.hits += count(us.soldier_attacks & them.ring);
        siege.safe_checks = count(us.checks - defended);
        siege.unsafe_checks = count(us.checks & defended);
        siege.exposure = count(us.check_lines - occupied - them.guards);
        siege.shield = count(them.zone & them.soldiers);
        siege.flights = count(them.ring - them.pieces - us.attacks);
        siege.escort = count(them.ring & them.pieces);
        siege.attacked_escort = count(them.ring & them.pieces & us.guards);
        if self.position.description().has_drops() || self.position.description().has_gating() {
            self.count_hand(side, us, them);
        }
    }

    fn count_hand(&self, side: Side, us: &mut SideCount<V>, them: &mut SideCount<V>) {
        let barred = (them.attacks - (us.attacks - them.guards)) | self.position.occupied();
        for &piece in &self.profile.armies[side.index()] {
            let held = i32::from(self.position.in_hand(side, piece.kind));
            if held == 0 {
                continue;
            }
            let profile = self.profile.piece(piece);
            // The first of a kind brings new moves; the others only more of them.
            let value = profile.in_hand * held - profile.in_hand / 8 * (held - 1);
            us.tally.terms.count(Term::Hand, value);
            if self.position.description().has_drops() {
                let allowed = self.tables.areas.pieces[piece_index(piece)][0];
                let checks =
                    self.tables.checking_squares(self.position, piece) & (allowed - barred);
                us.tally.reserve += profile.value * held.min(2);
                them.tally.siege.drop_checks += i32::from(!checks.is_empty());
            }
        }
    }

    fn count_structure(&self, side: Side, us: &mut SideCount<V>, them: &SideCount<V>) {
        for &piece in &self.profile.armies[side.index()] {
            let profile = self.profile.piece(piece);
            if profile.role != Role::Soldier {
                break;
            }
            if profile.threshold.is_empty() {
                continue;
            }
            for square in
                (self.position.by_kind(piece.kind) & us.pieces).iter_on(self.position.grid())
            {
                let bonus = profile.placements[square.index()].passed;
                let lanes = &self.tables.areas.lanes[piece_index(piece)][square.index()];
                if !lanes.helpers.is_empty() && (lanes.helpers & us.soldiers).is_empty() {
                    us.tally.terms.count(Term::Isolated, 1);
                }
                if lanes.is_single_file && !(lanes.path & us.soldiers).is_empty() {
                    us.tally.terms.count(Term::Doubled, 1);
                } else if (lanes.stoppers & them.soldiers).is_empty() {
                    let way = if !(lanes.path & them.pieces).is_empty() {
                        Way::Blocked
                    } else if (lanes.path & them.attacks).is_empty() {
                        Way::Free
                    } else {
                        Way::Watched
                    };
                    us.tally.add_passer(bonus, square, way, them.tally.royal);
                }
            }
        }
    }

    fn count_vital(&self, side: Side, us: &mut SideCount<V>, them: &SideCount<V>) {
        for group in &self.profile.vital[side.index()] {
            let (mut squares, mut held) = (SquareSet::EMPTY, 0);
            for &kind in group {
                squares |= self.position.by_kind(kind) & us.pieces;
                held += i32::from(self.position.in_hand(side, kind));
            }
            us.tally.add_vital(count(squares) + held, !(squares & them.attacks).is_empty());
        }
    }
}
