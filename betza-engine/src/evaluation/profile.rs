//! All that the engine derives from a variant's rules, in a form that does not depend on its type.

use betza_runtime::__private::IndirectCaptures;
use betza_runtime::{AnyPosition, Description, Kind, Piece, Region, Side, Square};

use super::figures::{Aim, aims};
use super::head_count;
use super::piece::{Appraisal, PieceProfile, ROYAL_VALUE, Role, piece_index};
use super::soldiers::{Lanes, lanes};
use super::survey::{Survey, advance, centrality, distance, relative_rank};
use super::terms::Terms;

/// The largest value that a piece may be given.
const MAX_VALUE: i32 = 10_000;

/// What having more material means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Wanted,
    /// The aim is to lose it.
    Shunned,
    /// Every move captures, so only having moves counts.
    Irrelevant,
    /// Pieces change sides, and only their number counts.
    Counted,
}

pub(crate) struct Profile {
    pub description: Description,
    /// By [`piece_index`].
    pub pieces: Vec<PieceProfile>,
    /// By side: its pieces, the soldiers first.
    pub armies: [Vec<Piece>; 2],
    /// The kinds that are soldiers for either side.
    pub soldier_kinds: Vec<Kind>,
    /// By side: the groups of kinds that must not die out.
    pub vital: [Vec<Vec<Kind>>; 2],
    pub material: Material,
    /// Those of the terms, where no network has others.
    pub weights: Terms,
    /// The value of both sides' light and heavy pieces at the start.
    pub full_force: i32,
    /// The halfmove clock that ends the game.
    pub clock_limit: u16,
    pub has_blasts: bool,
    /// Whether a victim may be reborn, or a capturer change sides.
    pub has_aftermath: bool,
    /// Whether the sides take turns to capture on one square, each winning what stands there.
    pub has_exchanges: bool,
    /// Whether one cheap capture or check may end the game.
    pub has_sudden_endings: bool,
    /// Whether a move that captures nothing may change the game as much as one that does.
    pub has_quiet_coups: bool,
    /// Whether the game is only about having drops left.
    pub(super) counts_drops: bool,
    pub(super) aims: Vec<Aim>,
    pub(super) board: Region,
    /// Whether only checkmate wins, so that a small lead without soldiers does not.
    pub needs_mate: bool,
    /// By square: what a hunted royal piece loses by standing there.
    pub cornered: Vec<i32>,
}

/// The sets of squares that the evaluation needs. They become bitboards of the variant.
pub(super) struct Areas<S> {
    /// By piece and square; empty but for soldiers.
    pub lanes: Vec<Vec<Lanes<S>>>,
    /// By piece: the squares that it may stand on, and its threshold.
    pub pieces: Vec<[S; 2]>,
    /// By square: the squares next to it, and for each side the six in front of it.
    pub around: Vec<[S; 3]>,
    /// By side: its half of the board.
    pub halves: [S; 2],
    pub dark: S,
}

impl Areas<Region> {
    pub fn convert<S>(&self, set: &dyn Fn(Region) -> S) -> Areas<S> {
        let convert_lanes = |lanes: &Lanes<Region>| Lanes {
            attacks: set(lanes.attacks),
            steps: set(lanes.steps),
            beside: set(lanes.beside),
            path: set(lanes.path),
            stoppers: set(lanes.stoppers),
            helpers: set(lanes.helpers),
            is_single_file: lanes.is_single_file,
        };
        Areas {
            lanes: self.lanes.iter().map(|all| all.iter().map(convert_lanes).collect()).collect(),
            pieces: self.pieces.iter().map(|sets| sets.map(set)).collect(),
            around: self.around.iter().map(|sets| sets.map(set)).collect(),
            halves: self.halves.map(set),
            dark: set(self.dark),
        }
    }
}

impl Profile {
    /// `values` replace the derived ones.
    pub(super) fn new(start: &AnyPosition, values: &[(Kind, i32)]) -> (Profile, Areas<Region>) {
        let description = start.description();
        let filled = description.squares().filter(|&at| start.piece_at(at).is_some()).count();
        let density = filled as f32 / description.squares().count() as f32;
        let survey = |piece| Survey::new(start, piece, density.clamp(0.3, 0.6));
        let surveys: Vec<Survey> = all_pieces(description).map(survey).collect();
        let material = material(description, &surveys);
        let pieces = profile_pieces(start, &surveys, values, material);
        let vital = Side::BOTH.map(|side| description.vital_kinds(side).collect::<Vec<_>>());
        let (has_blasts, counts_checks) =
            (description.blast.is_some(), start.checks_left(Side::White).is_some());
        let has_goals = pieces.iter().any(|piece| !piece.goal.is_empty());
        let has_sudden_endings = counts_checks || vital.iter().any(|groups| !groups.is_empty());
        let stalemate_draws = description.stalemate_winner(Side::White).is_none();
        let aims = aims(description);
        let is_soldier =
            |kind, side| pieces[piece_index(Piece { side, kind })].role == Role::Soldier;
        let has_soldiers = |&kind: &Kind| Side::BOTH.iter().any(|&side| is_soldier(kind, side));
        let has_aftermath = description.any_piece(|it| it.defects || !it.homes.is_empty());
        let profile = Profile {
            has_aftermath,
            has_exchanges: !has_aftermath
                && !description.has_long_turns()
                && !description.has_two_boards()
                && !description.any_piece(|it| it.indirect != IndirectCaptures::NONE),
            has_quiet_coups: !aims.is_empty()
                || description.has_long_turns()
                || head_count::conversions(description).next().is_some(),
            counts_drops: material == Material::Irrelevant
                && description.has_drops()
                && aims.is_empty()
                && !stalemate_draws,
            aims,
            board: description.squares().collect(),
            description: description.clone(),
            armies: Side::BOTH.map(|side| army(description, side, &pieces)),
            soldier_kinds: description.kinds().filter(has_soldiers).collect(),
            full_force: force(start, &pieces),
            pieces,
            vital,
            material,
            weights: Terms::usual(material == Material::Wanted),
            clock_limit: description.move_limit().map_or(u16::MAX, |moves| moves.saturating_mul(2)),
            has_blasts,
            has_sudden_endings,
            needs_mate: stalemate_draws && !has_sudden_endings && !has_goals && !has_blasts,
            cornered: by_square(description, |at| {
                (90.0 * (1.0 - centrality(description, at))) as i32
            }),
        };
        let areas = profile.areas(&surveys);
        (profile, areas)
    }

    #[inline]
    pub fn piece(&self, piece: Piece) -> &PieceProfile {
        &self.pieces[piece_index(piece)]
    }

    fn areas(&self, surveys: &[Survey]) -> Areas<Region> {
        let description = &self.description;
        let is_soldier = |piece: &Piece| self.piece(*piece).role == Role::Soldier;
        let lanes_of = |piece: Piece| {
            let enemies = self.armies[(!piece.side).index()].iter().filter(|it| is_soldier(it));
            let enemies: Vec<&Survey> = enemies.map(|&it| &surveys[piece_index(it)]).collect();
            let own = &surveys[piece_index(piece)];
            if is_soldier(&piece) { lanes(piece.side, own, &enemies) } else { Vec::new() }
        };
        let select =
            |test: &dyn Fn(Square) -> bool| description.squares().filter(|&at| test(at)).collect();
        let ahead = |side, from: Square| {
            select(&|to| {
                (1..=2).contains(&advance(side, from, to)) && from.file().abs_diff(to.file()) <= 1
            })
        };
        let around = |from| {
            [
                select(&|to| distance(from, to) == 1),
                ahead(Side::White, from),
                ahead(Side::Black, from),
            ]
        };
        let half =
            |side| select(&|at| 2 * relative_rank(description, side, at) < description.ranks());
        Areas {
            lanes: all_pieces(description).map(lanes_of).collect(),
            pieces: surveys
                .iter()
                .zip(&self.pieces)
                .map(|(a, b)| [a.allowed, b.threshold])
                .collect(),
            around: by_square(description, around),
            halves: Side::BOTH.map(half),
            dark: select(&|at| (at.file() + at.rank()) % 2 == 0),
        }
    }
}

/// Both sides' pieces of every kind, in the order of [`piece_index`].
fn all_pieces(description: &Description) -> impl Iterator<Item = Piece> {
    description.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }))
}

fn by_square<T: Clone + Default>(description: &Description, item: impl Fn(Square) -> T) -> Vec<T> {
    let mut items = vec![T::default(); 16 * usize::from(description.ranks())];
    description.squares().for_each(|square| items[square.index()] = item(square));
    items
}

fn army(description: &Description, side: Side, pieces: &[PieceProfile]) -> Vec<Piece> {
    let owned = all_pieces(description).filter(|&it| it.side == side && description.has_piece(it));
    let mut army: Vec<Piece> = owned.collect();
    army.sort_by_key(|&piece| pieces[piece_index(piece)].role != Role::Soldier);
    army
}

fn force(position: &AnyPosition, pieces: &[PieceProfile]) -> i32 {
    let description = position.description();
    let present = description.squares().filter_map(|square| position.piece_at(square));
    // Where the players set up their armies, those start in hand.
    let is_due = |it: &Piece| {
        description
            .sided(it.side, it.kind)
            .and_then(|it| it.rules.drop)
            .is_some_and(|it| it.is_compulsory)
    };
    let due = all_pieces(description).filter(is_due);
    let due = due.flat_map(|it| std::iter::repeat_n(it, position.in_hand(it.side, it.kind).into()));
    let profiles = present.chain(due).map(|piece| &pieces[piece_index(piece)]);
    profiles.filter(|it| matches!(it.role, Role::Light | Role::Heavy)).map(|it| it.value).sum()
}

fn material(description: &Description, surveys: &[Survey]) -> Material {
    let wants_to_lose = |side| {
        let wins_stuck = description.stalemate_winner(side) == Some(side);
        description.wins_by_losing_pieces(side) || wins_stuck && description.must_capture()
    };
    let mut outlooks = surveys.iter().flat_map(|survey| &survey.outlooks);
    if head_count::sign(description).is_some() {
        Material::Counted
    } else if outlooks.all(|outlook| outlook.quiet.is_empty()) {
        Material::Irrelevant
    } else if Side::BOTH.into_iter().all(wants_to_lose) {
        Material::Shunned
    } else {
        Material::Wanted
    }
}

fn profile_pieces(
    start: &AnyPosition,
    surveys: &[Survey],
    given: &[(Kind, i32)],
    material: Material,
) -> Vec<PieceProfile> {
    let description = start.description();
    let appraise = |(piece, survey)| {
        let homes = description.squares().filter(|&at| start.piece_at(at) == Some(piece)).collect();
        Appraisal { description, piece, survey, homes }
    };
    let appraisals: Vec<Appraisal<'_>> =
        all_pieces(description).zip(surveys).map(appraise).collect();
    let roles: Vec<Role> = appraisals.iter().map(Appraisal::role).collect();
    let given = |kind| {
        let (_, value) = given.iter().rfind(|(other, _)| *other == kind)?;
        Some([(*value).clamp(-MAX_VALUE, MAX_VALUE) as f32; 2])
    };
    let plain = |(it, &role): (&Appraisal<'_>, _)| {
        given(it.piece.kind)
            .unwrap_or_else(|| it.plain_value(role).map(|value| material.weigh(value)))
    };
    let plain: Vec<[f32; 2]> = appraisals.iter().zip(&roles).map(plain).collect();
    let profile = |(appraisal, &role): (&Appraisal<'_>, _)| {
        let piece = appraisal.piece;
        let value = |kind| plain[piece_index(Piece { kind, ..piece })];
        let choices = description.promotions(piece).iter().copied();
        let best_promotion = choices.max_by(|&a, &b| value(a)[1].total_cmp(&value(b)[1]));
        let gain =
            best_promotion.map_or(0.0, |kind| value(kind)[1] - value(piece.kind)[1]).max(0.0);
        let hopes = if role == Role::Soldier { [0.008, 0.032] } else { [0.12, 0.12] };
        let hoped = [0, 1].map(|phase| value(piece.kind)[phase] + hopes[phase] * gain.min(1000.0));
        let profile = appraisal.profile(role, given(piece.kind).unwrap_or(hoped), gain);
        PieceProfile { best_promotion, ..profile }
    };
    let mut pieces: Vec<PieceProfile> = appraisals.iter().zip(&roles).map(profile).collect();
    price_captures(description, &mut pieces);
    if let Some(sign) = head_count::sign(description) {
        pieces.iter_mut().for_each(|piece| head_count::reprice(description, piece, sign));
    }
    pieces
}

impl Material {
    /// The value of a piece whose moves are worth `value`.
    fn weigh(self, value: f32) -> f32 {
        match self {
            Material::Wanted => value,
            Material::Shunned => -60.0 - value / 16.0,
            Material::Irrelevant | Material::Counted => 0.0,
        }
    }
}

/// Sets what each piece is worth in a hand, and when it is captured.
fn price_captures(description: &Description, pieces: &mut [PieceProfile]) {
    for piece in pieces.iter_mut() {
        piece.in_hand =
            if description.has_drops() { piece.value + 15 } else { piece.value * 15 / 16 };
    }
    for piece in all_pieces(description) {
        let held = description.held_as(piece.kind).filter(|_| description.captures_to_hand());
        let prize =
            held.map_or(0, |kind| pieces[piece_index(Piece { side: !piece.side, kind })].in_hand);
        let profile = &mut pieces[piece_index(piece)];
        profile.worth =
            if profile.role == Role::Royal { ROYAL_VALUE } else { profile.value + prize };
    }
}
