//! A number for each move of a variant. Trained networks depend on them, so their order may not change.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::any::erased::{AsErased, Erased, MoveQuery};
use crate::any::moves::Manner;
use crate::board::grid::Grid;
use crate::description::{SidedInfo, WallSite};
use crate::{AnyMove, Description, Kind, Piece, Region, Side, Square};

/// The spare numbers of a variant with side effects, and of any other that has en passant.
const SPARE_FOR_EFFECTS: usize = 256;
const SPARE_FOR_EN_PASSANT: usize = 4;

/// Numbers the moves of a variant from 0, for the policy of a network. The legal moves of a position all have
/// different numbers. For one declaration they are the same in both back ends and in every release.
///
/// ```
/// use betza::{MoveIndex, Position, Variant};
/// use betza_variants::Chess;
///
/// let (index, position) = (MoveIndex::new(Chess::DESCRIPTION), Position::<Chess>::start());
/// let mv = position.parse_san("Nf3")?.into();
/// let number = index.number(&position, &mv).unwrap();
/// assert!(number < index.count());
/// assert_eq!(index.legal_move(&position, number), Some(mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A number stands for an origin, a destination, a promotion and a gated kind that some piece could have
/// together, or for a drop, a way to castle or a pass. A shot's destination is its victim. Where moves also choose a
/// wall, each of those has a run of numbers: one for each square's [index](Description::square_index), then one
/// without a wall.
///
/// Legal moves that differ only in their side effects cannot all have that number. The plainest does, and the others
/// get spare numbers at the end, whose meaning depends on the position.
#[derive(Clone, Debug)]
pub struct MoveIndex {
    /// Sorted.
    slots: Vec<Slot>,
    grid: Grid,
    /// The length of each slot's run.
    run: usize,
    spare: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    Step { from: Square, to: Square, promotion: Option<Kind>, gated: Option<Kind> },
    Drop(Kind, Square),
    Castling { rule: u8, gated: Option<Kind>, gate_on_partner: bool },
    Pass,
    Wall(Square),
}

impl MoveIndex {
    /// The index of a variant's moves.
    #[must_use]
    pub fn new(description: &Description) -> MoveIndex {
        let mut slots = BTreeSet::new();
        let mut run = 1;
        for side in Side::BOTH {
            for kind in description.kinds() {
                add_piece(description, Piece { side, kind }, &mut slots);
            }
            for rule in 0..description.castling[side.index()].len() as u8 {
                for gated in gatings(description) {
                    let places = [false, gated.is_some()];
                    slots.extend(places.map(|gate_on_partner| Slot::Castling {
                        rule,
                        gated,
                        gate_on_partner,
                    }));
                }
            }
            match description.wall_placing(side) {
                Some(rule) if rule.is_turn => slots.extend(rule.region.iter().map(Slot::Wall)),
                Some(rule) if rule.site != WallSite::Origin => run = description.grid().size() + 1,
                _ => {}
            }
        }
        slots.extend(description.may_pass().then_some(Slot::Pass));
        let spare = match (description.has_side_effects, description.en_passant_routes.is_empty()) {
            (true, _) => SPARE_FOR_EFFECTS,
            (false, false) => SPARE_FOR_EN_PASSANT,
            (false, true) => 0,
        };
        MoveIndex {
            slots: slots.into_iter().collect(),
            grid: description.grid(),
            run,
            spare: spare * run,
        }
    }

    /// How many numbers there are.
    #[must_use]
    pub fn count(&self) -> usize {
        self.slots.len() * self.run + self.spare
    }

    /// The number of the legal move `mv`. `None` only if the spare numbers have run out: there are 256 where moves
    /// have side effects. The position is looked at only for such a move, and for a capture en passant.
    #[must_use]
    pub fn number(&self, position: &impl AsErased, mv: &AnyMove) -> Option<usize> {
        match self.usual_number(mv).filter(|_| is_plain(mv)) {
            Some(number) => Some(number),
            None => {
                self.numbered(position.erased()).into_iter().find(|it| it.1 == *mv).map(|it| it.0)
            }
        }
    }

    /// The legal move of `position` that has this number.
    #[must_use]
    pub fn legal_move(&self, position: &impl AsErased, number: usize) -> Option<AnyMove> {
        self.legal_moves(position).into_iter().find(|it| it.0 == number).map(|it| it.1)
    }

    /// The legal moves of `position` with their numbers, in no particular order.
    #[must_use]
    pub fn legal_moves(&self, position: &impl AsErased) -> Vec<(usize, AnyMove)> {
        self.numbered(position.erased())
    }

    fn numbered(&self, position: &dyn Erased) -> Vec<(usize, AnyMove)> {
        let mut moves = Vec::new();
        position.moves(MoveQuery::default(), &mut moves);
        let (mut numbered, mut others) = (Vec::with_capacity(moves.len()), Vec::new());
        for mv in moves {
            match self.usual_number(&mv) {
                Some(number) if is_plain(&mv) => numbered.push((number, mv)),
                usual => others.push((mv.victims.len() + mv.carried.len(), mv, usual)),
            }
        }
        if others.is_empty() {
            return numbered;
        }
        others.sort_unstable();
        let mut taken: BTreeSet<usize> = numbered.iter().map(|it| it.0).collect();
        let mut spare = self.count() - self.spare..self.count();
        for (_, mv, usual) in others {
            let number = usual.filter(|&number| taken.insert(number)).or_else(|| spare.next());
            numbered.extend(number.map(|number| (number, mv)));
        }
        numbered
    }

    fn usual_number(&self, mv: &AnyMove) -> Option<usize> {
        let &AnyMove { from, to, promotion, gated, wall, .. } = mv;
        let slot = match mv.manner {
            Manner::Drop(kind) => Slot::Drop(kind, to),
            Manner::Castling { rule, gate_on_partner, .. } => {
                Slot::Castling { rule, gated, gate_on_partner }
            }
            Manner::Pass => wall.map_or(Slot::Pass, Slot::Wall),
            _ => Slot::Step { from, to: mv.shot_square().unwrap_or(to), promotion, gated },
        };
        let place = |wall: Square| usize::from(self.grid.bit(wall));
        let offset = wall.filter(|_| self.run > 1).map_or(self.run - 1, place);
        Some(self.slots.binary_search(&slot).ok()? * self.run + offset)
    }
}

/// Whether no other plain move can share its slot.
fn is_plain(mv: &AnyMove) -> bool {
    mv.victims.is_empty() && mv.carried.is_empty() && !mv.is_en_passant()
}

/// No kind, and each that may enter by gating.
fn gatings(description: &Description) -> impl Iterator<Item = Option<Kind>> {
    let kinds = description.hand_kinds.iter().filter(|_| description.has_gating());
    [None].into_iter().chain(kinds.map(Some))
}

fn add_piece(description: &Description, piece: Piece, slots: &mut BTreeSet<Slot>) {
    let Some(info) = description.sided(piece.side, piece.kind) else { return };
    let drops = info.rules.drop.iter().flat_map(|rule| rule.region);
    slots.extend(drops.map(|to| Slot::Drop(piece.kind, to)));
    let promotion = info.rules.promotion.as_ref();
    for from in info.allowed {
        let is_gate = description.gates[piece.side.index()].contains(from);
        for to in destinations(description, info, from) {
            let promotes = promotion.filter(|rule| {
                let starts_in =
                    |region: Region| info.rules.continues_capturing || region.contains(from);
                rule.triggers.iter().any(|it| starts_in(it.from) && it.to.contains(to))
            });
            let choices = promotes.iter().flat_map(|rule| rule.choices.iter().copied().map(Some));
            for promotion in choices.chain(info.allowed.contains(to).then_some(None)) {
                let gated = gatings(description).filter(|kind| is_gate || kind.is_none());
                slots.extend(gated.map(|gated| Slot::Step { from, to, promotion, gated }));
            }
        }
        let removal = Slot::Step { from, to: from, promotion: None, gated: None };
        slots.extend(info.rules.may_remove_itself.then_some(removal));
        let Some((rule, in_place)) = promotion.and_then(|rule| Some((rule, rule.in_place?))) else {
            continue;
        };
        for &kind in
            rule.choices.iter().filter(|_| in_place.when_last || in_place.region.contains(from))
        {
            let new = description.sided(piece.side, kind).filter(|_| in_place.steps);
            let ends =
                new.into_iter().flat_map(|new| destinations(description, new, from)).chain([from]);
            slots.extend(ends.map(|to| Slot::Step {
                from,
                to,
                promotion: Some(kind),
                gated: None,
            }));
        }
    }
}

/// Where a move of such a piece from `from` might end.
fn destinations(description: &Description, info: &SidedInfo, from: Square) -> Region {
    let mut all = description.displaced(info, from);
    let mut new = if info.rules.continues_capturing { all } else { Region::EMPTY };
    while !new.is_empty() {
        new =
            new.iter().flat_map(|from| description.displaced(info, from)).collect::<Region>() - all;
        all = all | new;
    }
    all
}
