//! Whether, and how well, a legal move fits a text.

use alloc::vec::Vec;

use super::syntax::{Action, Grammar, Request, Travel};
use crate::any::erased::Erased;
use crate::any::moves::Manner;
use crate::board::piece::KindSet;
use crate::text::spelling::{split_square, written_id};
use crate::{AnyMove, Description, Kind, Piece, Square};

/// How a text's squares describe a move. Of the moves that fit one text, the first in this order has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Exact,
    /// King and partner change places, which no other text of this castling tells from a swap.
    CastlingSwap,
    /// The text leaves out the move's side effects.
    Abridged,
    KingTakesPartner,
    KingsOwnMove,
}

/// How well a move fits a text; less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// A `+` or `!` at the end belongs to a promotion if it can, and is a mere sign otherwise.
    signs: usize,
    contradicts_capture_sign: bool,
    gates: bool,
    shape: Shape,
}

impl Request<'_> {
    /// Whether `mv` fits the text.
    #[inline]
    pub(super) fn admits(&self, position: &dyn Erased, mv: &AnyMove) -> bool {
        mv.wall == self.wall
            && self.shape(position, mv).is_some()
            && self.signs(position, mv).is_some()
    }

    pub(super) fn fit(&self, position: &dyn Erased, mv: &AnyMove) -> Option<Fit> {
        (mv.wall == self.wall).then_some(())?;
        let (shape, signs) = (self.shape(position, mv)?, self.signs(position, mv)?);
        let contradicts_capture_sign = match self.action {
            Action::Travel(travel) if travel.kind.is_some() || travel.has_capture_sign => {
                travel.has_capture_sign != position.is_capture(mv)
            }
            _ => false,
        };
        Some(Fit { signs, contradicts_capture_sign, gates: mv.gated.is_some(), shape })
    }

    /// How `mv` fits all but the suffix.
    #[inline]
    pub(super) fn shape(&self, position: &dyn Erased, mv: &AnyMove) -> Option<Shape> {
        let fits = match (&self.action, mv.manner) {
            (Action::Travel(travel), _) => return travel.shape(position, mv),
            (&Action::Drop(kind, to), manner) => manner == Manner::Drop(kind) && mv.to == to,
            (&Action::Castle { king_side }, Manner::Castling { partner, .. }) => {
                (partner > mv.from) == king_side
            }
            (Action::Castle { .. }, _) => false,
            (Action::Pass, manner) => manner == Manner::Pass,
        };
        fits.then_some(Shape::Exact)
    }

    /// If the suffix spells the promotion and gating of `mv`: the length of the signs after them.
    #[inline]
    fn signs(&self, position: &dyn Erased, mv: &AnyMove) -> Option<usize> {
        if self.suffix.is_empty() {
            return (mv.promotion.is_none() && mv.gated.is_none()).then_some(0);
        }
        let description = position.description();
        let suffix = self.suffix.strip_prefix(b"=").unwrap_or(self.suffix);
        let Some(promotion) = mv.promotion else {
            return self.signs_after_gating(position, mv, suffix);
        };
        if self.grammar == Grammar::FairySan {
            let rest = strip_id(&written_id(description, promotion), suffix)?;
            return self.signs_after_gating(position, mv, rest);
        }
        let by_id = strip_id(description.piece_id(promotion), suffix);
        let by_sign =
            promotion_sign(position, mv).and_then(|sign| suffix.strip_prefix(&[sign as u8]));
        let rests = [by_id, by_sign].into_iter().flatten();
        rests.filter_map(|rest| self.signs_after_gating(position, mv, rest)).min()
    }

    fn signs_after_gating(
        &self,
        position: &dyn Erased,
        mv: &AnyMove,
        text: &[u8],
    ) -> Option<usize> {
        let mut rest = text;
        if let Some(kind) = mv.gated {
            let id = position.description().piece_id(kind);
            rest = strip_id(id, rest.strip_prefix(b"/").unwrap_or(rest))?;
            let origin = match self.action {
                Action::Travel(travel) => travel.origin().unwrap_or(mv.from),
                _ => mv.from,
            };
            let gate;
            (gate, rest) = split_square(rest).unwrap_or(match rest {
                [file @ b'a'..=b'p', rest @ ..] if mv.is_castling() => {
                    (Square::new(file - b'a', origin.rank()), rest)
                }
                _ => (origin, rest),
            });
            if gate != gate_square(mv) {
                return None;
            }
        }
        if position.description().has_waiting_pieces() {
            rest = without_entrant(position, mv, rest);
        }
        let allowed = rest.is_empty() || self.grammar != Grammar::Coordinates && are_signs(rest);
        allowed.then_some(rest.len())
    }
}

/// A piece that must enter behind `mv` needs no word, but people write it as if it were gated: `Nc3/C`.
#[cold]
fn without_entrant<'a>(position: &dyn Erased, mv: &AnyMove, text: &'a [u8]) -> &'a [u8] {
    let (description, setup) = (position.description(), position.setup());
    let leaves = |square| mv.from() == Some(square) || mv.castling_partner() == Some(square);
    let mut entrants = setup
        .waiting_pieces()
        .filter(|&(file, piece)| leaves(description.first_square(piece.side, file)));
    let Some(named) = text.strip_prefix(b"/") else { return text };
    entrants
        .find_map(|(_, piece)| strip_id(description.piece_id(piece.kind), named))
        .unwrap_or(text)
}

impl Travel<'_> {
    #[inline]
    fn shape(&self, position: &dyn Erased, mv: &AnyMove) -> Option<Shape> {
        let is_among =
            |kinds: KindSet| position.piece_at(mv.from).is_some_and(|it| kinds.contains(it.kind));
        match mv.manner {
            _ if !self.namesakes.is_none_or(is_among) => return None,
            Manner::Drop(_) => return None,
            Manner::Castling { .. } => return self.castling_shape(position, mv),
            _ => {}
        }
        let has_its_squares = mv.to == self.to
            && self.file.is_none_or(|file| file == mv.from.file())
            && self.rank.is_none_or(|rank| rank == mv.from.rank());
        if !has_its_squares || self.is_bare && position.is_capture(mv) {
            None
        } else if !self.legs.is_empty() {
            self.has_waypoints_of(position, mv).then_some(Shape::Exact)
        } else if has_side_effects(mv) {
            (mv.from != mv.to).then_some(Shape::Abridged)
        } else {
            Some(Shape::Exact)
        }
    }

    fn castling_shape(&self, position: &dyn Erased, mv: &AnyMove) -> Option<Shape> {
        let Manner::Castling { partner, gate_on_partner, .. } = mv.manner else { return None };
        let squares = (self.origin()?, self.to);
        if !self.legs.is_empty() {
            let fits = squares == (mv.from, mv.to) && self.has_waypoints_of(position, mv);
            fits.then_some(Shape::KingsOwnMove)
        } else if squares == (mv.from, partner) && partner == mv.to {
            let swaps = side_effects(position, mv).1 == [partner, mv.from];
            Some(if swaps { Shape::CastlingSwap } else { Shape::KingTakesPartner })
        } else if squares == (mv.from, partner) || gate_on_partner && squares == (partner, mv.from)
        {
            Some(Shape::KingTakesPartner)
        } else {
            (squares == (mv.from, mv.to) && mv.from != mv.to).then_some(Shape::KingsOwnMove)
        }
    }

    /// Whether the legs go through the victims of `mv`, in any order, and then what it carries.
    fn has_waypoints_of(&self, position: &dyn Erased, mv: &AnyMove) -> bool {
        let (victims, carried) = side_effects(position, mv);
        let mut waypoints = self.waypoints();
        let mut visited: Vec<Square> = waypoints.by_ref().take(victims.len()).collect();
        visited.sort_unstable();
        visited == victims && waypoints.eq(carried)
    }
}

pub(super) fn has_side_effects(mv: &AnyMove) -> bool {
    mv.manner == Manner::EnPassant || !mv.victims.is_empty() || !mv.carried.is_empty()
}

/// The victims of `mv` away from its destination, in square order; and for each piece that it
/// carries, the square where that starts and the square where it ends.
pub(super) fn side_effects(position: &dyn Erased, mv: &AnyMove) -> (Vec<Square>, Vec<Square>) {
    match mv.manner {
        Manner::EnPassant => (position.captured(mv).iter().collect(), Vec::new()),
        Manner::Castling { rule, partner, .. } => {
            let rules = &position.description().castling[position.side_to_move().index()];
            let rule = rules.get(usize::from(rule));
            (Vec::new(), rule.iter().flat_map(|rule| [partner, rule.partner_to]).collect())
        }
        _ => listed_side_effects(mv),
    }
}

/// Those of the [`side_effects`] that `mv` holds itself.
pub(super) fn listed_side_effects(mv: &AnyMove) -> (Vec<Square>, Vec<Square>) {
    (mv.victims.clone(), mv.carried.iter().flat_map(|&(from, to)| [from, to]).collect())
}

/// Where a gated piece would enter.
pub(super) fn gate_square(mv: &AnyMove) -> Square {
    match mv.manner {
        Manner::Castling { partner, gate_on_partner: true, .. } => partner,
        _ => mv.from,
    }
}

/// Whether `promoted` is the `+` form of `kind`.
pub(super) fn is_plus_form(description: &Description, promoted: Kind, kind: Kind) -> bool {
    description.piece_id(promoted).strip_prefix('+') == Some(description.piece_id(kind))
}

/// Whether `mv` promotes a piece to its own `+` form.
pub(super) fn gains_plus(position: &dyn Erased, mv: &AnyMove) -> bool {
    let kinds = mv.promotion.zip(position.piece_at(mv.from));
    kinds
        .is_some_and(|(promoted, piece)| is_plus_form(position.description(), promoted, piece.kind))
}

/// `+` if `mv` promotes a piece to its own `+` form, and `-` if it demotes that.
pub(super) fn promotion_sign(position: &dyn Erased, mv: &AnyMove) -> Option<char> {
    let other_face = |piece: Piece| position.description().pieces[piece.kind.index()].other_face;
    let flips = || {
        mv.promotion.is_some() && position.piece_at(mv.from).and_then(other_face) == mv.promotion
    };
    if gains_plus(position, mv) { Some('+') } else { flips().then_some('-') }
}

fn strip_id<'a>(id: &str, text: &'a [u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(id.len())?;
    start.eq_ignore_ascii_case(id.as_bytes()).then_some(rest)
}

/// Whether `text` holds only signs of en passant, check, mate, merit and advantage.
pub(super) fn are_signs(text: &[u8]) -> bool {
    let signs = text.strip_prefix(b"e.p.").or_else(|| text.strip_prefix(b"ep")).unwrap_or(text);
    signs.iter().all(|sign| b"+#!?-/=".contains(sign))
}
