//! One side's attacks, grouped across kinds, each with the way in which it bears on a royal piece.

use std::collections::BTreeMap;

use betza_runtime::__private::KindSet;
use betza_runtime::{Kind, Piece, Region, Side};

use super::board::{Board, Step};
use super::chain::{self, Node, find_or_add};
use super::footprint::Footprint;
use super::piece::PiecePlan;
use super::route::{Link, Modes, Scope};
use super::shape::{self, Class, Group, Rides, Shaper, Term};
use super::tables::{TableId, Tables};
use crate::rules::{Actions, Facing, Rules, Vector};

/// The most steps for which shifting all attackers beats looking up those that stand near.
const MAX_SHIFTED_STEPS: usize = 3;

/// Which pieces a threat applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    All,
    Royal,
    NotRoyal,
}

/// How legality deals with a threat.
pub enum Form {
    /// It checks from `sources`. If `shifts` is not empty, it gives all its attacks at once.
    Leap { shifts: Vec<Node> },
    /// It pins and checks along a line. `back` rides the other way.
    Ride { back: Rides },
    /// It needs exactly one screen on a line.
    Cannon,
    /// It needs one screen, next to its victim.
    Grasshopper,
    /// It depends on squares that are both in `outward` of the attacker and `inward` of the victim. If it
    /// is `blockable`, no piece that arrives there can bring it about.
    Indirect { outward: TableId, inward: TableId, blockable: bool },
    /// It is walked, and depends on the squares that `visited` has for the attacker.
    Walk { visited: TableId },
}

pub struct Threat {
    /// The name of its first kind.
    pub name: String,
    pub kinds: Vec<Kind>,
    pub initial: bool,
    pub victims: Victims,
    /// The kinds that it cannot capture, and those that it cannot hop.
    pub limits: (KindSet, KindSet),
    /// Its attacks from one square. A walk has none.
    pub term: Option<Term>,
    pub form: Form,
    /// For each square, where the attacker must stand.
    pub sources: TableId,
    /// Whether that says more than where its rides lead.
    pub is_confined: bool,
    /// If it applies to the other side's royal pieces: for each of their squares, where the attacker must
    /// stand to attack a square that they can go to.
    pub near: Option<TableId>,
}

/// Attacks that several kinds may share.
struct Shared<'a> {
    group: Group,
    first: &'a PiecePlan,
    kinds: Vec<Kind>,
    victims: Victims,
    limits: (KindSet, KindSet),
}

/// The threats of both sides.
pub struct Threats {
    pub by_side: [Vec<Threat>; 2],
    /// The steps of all threats along lines. No two point the same way, so two squares share at most one.
    pub straight: Vec<Vector>,
}

pub fn plan(rules: &Rules, board: Board, tables: &mut Tables, pieces: &[PiecePlan]) -> Threats {
    let shared = Side::BOTH.map(|side| shared_attacks(rules, board, pieces, side));
    let shortest = shortest_steps(shared.iter().flatten().map(|shared| &shared.group));
    let mut straight = Vec::new();
    let by_side = Side::BOTH.map(|side| {
        let royal_moves = royal_moves(rules, board, pieces, !side);
        let mut planner = Planner {
            rules,
            board,
            tables,
            side,
            royal_moves,
            shortest: &shortest,
            straight: &mut straight,
        };
        let mut threats: Vec<_> =
            shared[side.index()].iter().map(|shared| planner.plain(shared)).collect();
        threats.extend(
            pieces
                .iter()
                .filter(|plan| plan.piece.side == side)
                .filter_map(|plan| planner.walked(plan)),
        );
        threats
    });
    straight.sort();
    straight.dedup();
    Threats { by_side, straight }
}

fn shared_attacks<'a>(
    rules: &Rules,
    board: Board,
    pieces: &'a [PiecePlan],
    side: Side,
) -> Vec<Shared<'a>> {
    let mut all = Vec::new();
    for plan in pieces.iter().filter(|plan| plan.piece.side == side) {
        let own = rules.piece(side, plan.piece.kind);
        let is_royal = rules.description.is_royal(plan.piece);
        let victims = victims(rules, plan.piece);
        let mut add = |group: Group, victims, limits| {
            let is_it = |known: &Shared<'_>| {
                (&known.group, known.victims, known.limits) == (&group, victims, limits)
            };
            let new =
                || Shared { group: group.clone(), first: plan, kinds: Vec::new(), victims, limits };
            find_or_add(&mut all, is_it, new).kinds.push(plan.piece.kind);
        };
        for group in shape::groups(board, &plan.paths.plain_attacks, own.cannot_hop.is_empty()) {
            add(group, victims, (own.cannot_capture, own.cannot_hop));
        }
        if is_royal
            && victims == Victims::All
            && rules.description.facing == Facing::Forbidden
            && board.ranks > 1
        {
            add(along_file(board), Victims::Royal, Default::default());
        }
    }
    all
}

/// A royal piece that would die by capturing attacks no royal piece.
fn victims(rules: &Rules, piece: Piece) -> Victims {
    let dies = rules.description.blast.as_ref().is_some_and(|blast| blast.capturer_dies);
    if dies && rules.description.is_royal(piece) { Victims::NotRoyal } else { Victims::All }
}

fn along_file(board: Board) -> Group {
    let ride = |forward| {
        let step = Step { vector: Vector { right: 0, forward }, wraps: false };
        vec![Link { step, min: 1, max: board.ranks - 1, pass: Actions::empty() }]
    };
    let class = Class::Ride { atom: (1, 0), wraps: false, min: 1, max: None };
    let scope = Scope::everywhere(board);
    Group { class, scope, modes: Modes::CAPTURES, routes: vec![ride(-1), ride(1)] }
}

/// The step divided by its largest common factor, and that factor.
fn direction(step: Vector) -> (Vector, i8) {
    let factor = (1..=15)
        .rev()
        .find(|factor| step.right % factor == 0 && step.forward % factor == 0)
        .unwrap_or(1);
    (Vector { right: step.right / factor, forward: step.forward / factor }, factor)
}

/// For each direction, the smallest multiple of it that some group rides by.
fn shortest_steps<'a>(groups: impl Iterator<Item = &'a Group>) -> BTreeMap<Vector, i8> {
    let mut shortest = BTreeMap::new();
    for group in groups
        .filter(|group| matches!(group.class, Class::Ride { wraps: false, .. } | Class::Hop { .. }))
    {
        for (direction, factor) in group.routes.iter().map(|links| direction(links[0].step.vector))
        {
            let known = shortest.entry(direction).or_insert(factor);
            *known = factor.min(*known);
        }
    }
    shortest
}

/// For each square, those that a royal piece of `side` might enter from it or cross in castling.
fn royal_moves(rules: &Rules, board: Board, pieces: &[PiecePlan], side: Side) -> Vec<Region> {
    let royals = || {
        pieces
            .iter()
            .filter(|plan| plan.piece.side == side && rules.description.is_royal(plan.piece))
    };
    board.table(|from| {
        let mut squares = royals()
            .fold(Region::EMPTY, |all, plan| all | plan.destinations[usize::from(board.bit(from))]);
        for rule in rules.description.castling[side.index()].iter() {
            if rule.king_from == from
                || !rules.description.shuffle.is_empty() && rule.king_from.rank() == from.rank()
            {
                squares = squares
                    | board
                        .squares()
                        .filter(|square| {
                            (from.min(rule.king_to)..=from.max(rule.king_to)).contains(square)
                        })
                        .collect();
            }
        }
        squares
    })
}

struct Planner<'a> {
    rules: &'a Rules,
    board: Board,
    tables: &'a mut Tables,
    side: Side,
    royal_moves: Vec<Region>,
    shortest: &'a BTreeMap<Vector, i8>,
    straight: &'a mut Vec<Vector>,
}

impl Planner<'_> {
    fn plain(&mut self, shared: &Shared<'_>) -> Threat {
        let (board, group) = (self.board, &shared.group);
        let reach = match group.class {
            Class::Gated | Class::Chain => {
                Footprint::of_routes(board, &group.routes).ends.scoped_table(board, group.scope)
            }
            _ => shape::exact_reach(board, group),
        };
        let name = &shared.first.label;
        let (sources, near) = self.sources(name, &reach, shared.victims, shared.limits.0);
        let form = self.form(shared);
        let term = Shaper { board, tables: self.tables, name }.term(group);
        Threat {
            name: name.clone(),
            kinds: shared.kinds.clone(),
            initial: group.scope.initial,
            victims: shared.victims,
            limits: shared.limits,
            term: Some(term),
            form,
            sources,
            is_confined: group.scope.from & group.scope.to != board.all(),
            near,
        }
    }

    fn form(&mut self, shared: &Shared<'_>) -> Form {
        let (board, group) = (self.board, &shared.group);
        let mut shaper = Shaper { board, tables: self.tables, name: &shared.first.label };
        let back = |link: &Link| Link {
            step: Step { vector: link.step.vector.reversed(), ..link.step },
            ..*link
        };
        let firsts: Vec<Link> = group.routes.iter().map(|links| back(&links[0])).collect();
        let is_straight = group.routes.iter().all(|links| {
            let (direction, factor) = direction(links[0].step.vector);
            self.shortest.get(&direction) == Some(&factor)
        });
        let hops_any = shared.limits.1.is_empty();
        let form = match group.class {
            Class::Leap => {
                let is_few =
                    group.routes.len() <= MAX_SHIFTED_STEPS && !shared.first.together.is_empty();
                return Form::Leap {
                    shifts: if is_few {
                        chain::build(&mut shaper, &group.routes, group.modes)
                    } else {
                        Vec::new()
                    },
                };
            }
            Class::Ride { wraps: false, .. } if is_straight => {
                Form::Ride { back: shaper.rides(&firsts) }
            }
            Class::Hop { over: Actions::OVER, rides_on, .. } if is_straight && hops_any => {
                if rides_on {
                    Form::Cannon
                } else {
                    Form::Grasshopper
                }
            }
            _ => {
                let backward: Vec<Vec<Link>> = group
                    .routes
                    .iter()
                    .map(|links| links.iter().rev().map(back).collect())
                    .collect();
                let passed = |routes| Footprint::of_routes(board, routes).passed.table(board);
                let lets_empty_pass =
                    |link: &Link| link.pass.is_empty() || link.pass.contains(Actions::EMPTY);
                return Form::Indirect {
                    outward: shaper.table("outward", passed(&group.routes)),
                    inward: shaper.table("inward", passed(&backward)),
                    blockable: group.routes.iter().flatten().all(lets_empty_pass)
                        && hops_any
                        && !tells_sides_apart(group),
                };
            }
        };
        self.straight.extend(firsts.iter().map(|link| link.step.vector));
        form
    }

    fn walked(&mut self, plan: &PiecePlan) -> Option<Threat> {
        let board = self.board;
        // A path adds no threat if the piece can always leap to every square on which it captures.
        let sure = Footprint::of_routes(board, plan.sure_captures(board)).ends;
        let paths = plan.paths.walked_attacks.iter().map(|(_, path)| path);
        let paths: Vec<_> = paths
            .filter(|&path| !Footprint::of_paths(board, [path]).victims.is_within(&sure))
            .collect();
        let footprint = Footprint::of_paths(board, paths.iter().copied());
        let own = self.rules.piece(self.side, plan.piece.kind);
        paths.first()?;
        let victims = victims(self.rules, plan.piece);
        let (sources, near) =
            self.sources(&plan.label, &footprint.victims.table(board), victims, own.cannot_capture);
        Some(Threat {
            name: plan.label.clone(),
            kinds: vec![plan.piece.kind],
            initial: false,
            victims,
            limits: (own.cannot_capture, own.cannot_hop),
            term: None,
            form: Form::Walk {
                visited: self
                    .tables
                    .sets(format!("{}_visited", plan.label), footprint.visited().table(board)),
            },
            sources,
            is_confined: false,
            near,
        })
    }

    /// The tables `sources` and `near` of a threat with this reach.
    fn sources(
        &mut self,
        name: &str,
        reach: &[Region],
        victims: Victims,
        spared: KindSet,
    ) -> (TableId, Option<TableId>) {
        let sources = self.board.inverse(reach);
        let royal = self.rules.description.royal[(!self.side).index()];
        let near = (victims != Victims::NotRoyal && royal.0 & !spared.0 != 0).then(|| {
            let near = self
                .royal_moves
                .iter()
                .map(|&squares| self.board.union(&sources, squares))
                .collect();
            self.tables.sets(format!("{name}_near"), near)
        });
        (self.tables.sets(format!("{name}_sources"), sources), near)
    }
}

/// Whether a route passes one side's pieces and not the other's, so that a capture can open it.
fn tells_sides_apart(group: &Group) -> bool {
    let is_partial =
        |link: &Link| link.pass.intersects(Actions::OVER) && !link.pass.contains(Actions::OVER);
    group.routes.iter().flatten().any(is_partial)
}
