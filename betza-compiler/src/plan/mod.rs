//! Decides how checked rules are computed: classifies each path by what it does, shares work between
//! pieces, and computes the tables. The types of the result are the runtime's, which can execute it.

mod bound;
mod chain;
mod facts;
mod footprint;
mod geometry;
mod lanes;
mod legality;
mod loops;
mod offsets;
mod piece;
mod route;
mod shape;
mod tables;
mod threat;
mod walk;

use betza_runtime::__private::plan::{MoveRoom, PiecePlan, Plan, SidePlan, Threat};
use betza_runtime::__private::{Grid, Switches};
use betza_runtime::{Description, Piece, Side};

use crate::rules::Rules;
use crate::work::Work;
use piece::PieceSurvey;
use tables::Tables;

/// What the planner knows of a variant before it decides anything.
struct Survey<'a> {
    rules: &'a Rules,
    board: Grid,
    /// Each kind of each side that has it, White's first.
    pieces: Vec<PieceSurvey<'a>>,
}

/// Every decision about how the paths of `rules` are computed.
#[must_use]
pub fn plan(rules: &Rules) -> Plan {
    let (description, board) = (&rules.description, rules.description.grid());
    let pieces = Side::BOTH.map(|side| description.kinds().map(move |kind| Piece { side, kind }));
    let pieces = pieces.into_iter().flatten().filter_map(|piece| PieceSurvey::new(rules, piece));
    let survey = Survey { rules, board, pieces: pieces.collect() };
    let mut tables = Tables::new(board);
    let [white, black] = Side::BOTH.map(|side| survey.piece_plans(&mut tables, side));
    let (threats, rays) = threat::plan(&survey, &mut tables);
    let facts = survey.path_facts(&threats);
    let [white_threats, black_threats] = threats;
    let sides = [(Side::White, white, white_threats), (Side::Black, black, black_threats)].map(
        |(side, pieces, threats)| {
            survey.side_plan(&mut tables, side, pieces, threats, facts.switches)
        },
    );
    let (moves, max_mobile) = survey.move_room();
    let has_side_effects = matches!(moves, MoveRoom::SideEffects(_));
    let mut description = Description { max_mobile, has_side_effects, ..description.clone() };
    for own in &survey.pieces {
        let sides = &mut description.pieces.to_mut()[own.piece.kind.index()].sides;
        let info = sides[own.piece.side.index()].iter_mut();
        info.for_each(|info| info.displacements = survey.displacements(own));
    }
    Plan { description, facts, moves, tables: tables.list, rays, sides }
}

/// Whether some path of `piece` must be followed step by step.
pub(crate) fn has_walks(rules: &Rules, piece: Piece) -> bool {
    let continues = rules.piece(piece.side, piece.kind).continues_capturing;
    !route::sort(rules.description.grid(), rules.movements_of(piece), continues).walks.is_empty()
}

impl Survey<'_> {
    /// Where the piece's own paths may take it, and those that it imitates.
    fn displacements(&self, own: &PieceSurvey<'_>) -> [u32; 31] {
        let models = self
            .pieces_of(own.piece.side)
            .filter(|it| own.rules.indirect.imitates.contains(it.piece.kind));
        let all = models.map(|it| it.displacements(self.board));
        all.fold(own.displacements(self.board), |all, more| {
            std::array::from_fn(|row| all[row] | more[row])
        })
    }

    /// Whether the rules have one of `switches` on.
    fn has(&self, switches: Switches) -> bool {
        Switches::of(&self.rules.description).intersects(switches)
    }

    fn pieces_of(&self, side: Side) -> impl Iterator<Item = &PieceSurvey<'_>> {
        self.pieces.iter().filter(move |survey| survey.piece.side == side)
    }

    fn piece_plans(&self, tables: &mut Tables, side: Side) -> Vec<Option<PiecePlan>> {
        let mut plans: Vec<_> = self.rules.description.kinds().map(|_| None).collect();
        for survey in self.pieces_of(side) {
            plans[survey.piece.kind.index()] = Some(survey.plan(self.board, tables));
        }
        plans
    }

    fn side_plan(
        &self,
        tables: &mut Tables,
        side: Side,
        pieces: Vec<Option<PiecePlan>>,
        threats: Vec<Threat>,
        switches: Switches,
    ) -> SidePlan {
        let description = &self.rules.description;
        let drop = |kind| {
            let held = self.rules.piece(side, kind).drop?.held;
            Some((kind, description.hand_kinds.iter().position(|it| it == held)? as u8))
        };
        let (directions, own) =
            (self.lane_directions(side), self.pieces_of(side).map(|it| it.piece));
        let by_danger = switches.contains(Switches::CASTLES_BY_DANGER);
        SidePlan {
            lanes: lanes::counts(self.board, &directions),
            royal: own.filter(|&piece| description.is_royal(piece)).map(|it| it.kind).collect(),
            castlings: if by_danger { description.castling[side.index()].len() } else { 0 },
            loops: self.kind_loops(tables, side, &pieces, &directions),
            walk_loops: self.walk_loops(side, &pieces),
            drops: description.kinds().filter_map(drop).collect(),
            pieces,
            threats,
        }
    }
}

/// The `items` by their `key`, in the order in which each key first comes.
fn grouped<T, K: PartialEq>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<(K, Vec<T>)> {
    let mut groups = Vec::new();
    for item in items {
        if !Work::spend(20 * groups.len()) {
            break;
        }
        let key = key(&item);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, members)) => Vec::push(members, item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
