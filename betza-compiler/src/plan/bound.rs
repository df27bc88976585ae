//! What a move must hold, and the proven bound on the length of a list.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::__private::Switches;
use betza_runtime::__private::plan::{MAX_FIXED_MOVES, MoveRoom};
use betza_runtime::{Kind, Region, Side};

use super::piece::PieceSurvey;
use super::route::{Link, Routes};
use super::{Survey, walk};
use crate::rules::Actions;

/// A list that is this long costs no more than a shorter one, since it needs only a page of the stack.
const CHEAP_LENGTH: usize = 1000;

impl Survey<'_> {
    /// The sort of list, and how many mobile pieces it has room for. Editors set up more than play can bring.
    pub fn move_room(&self) -> (MoveRoom, u16) {
        let description = &self.rules.description;
        let paths = self.pieces.iter().flat_map(|it| &it.paths.walks).map(|(_, path)| path);
        let carried =
            paths.filter(|path| walk::has_side_effects(path)).map(walk::most_carried).max();
        let takes_afar = self.has(Switches::CONTINUED_CAPTURE | Switches::INDIRECT_CAPTURES);
        let [white, black] = Side::BOTH.map(|side| self.most_moves(side));
        let most_moves = |pieces: usize| white[pieces].max(black[pieces]);
        let needed = most_moves(usize::from(description.max_mobile).min(self.board.size()));
        let room = match carried.or(takes_afar.then_some(0)) {
            Some(carried) => MoveRoom::SideEffects(carried.min(self.board.size() - 1)),
            None if Side::BOTH.iter().any(|&it| description.places_walls(it)) => MoveRoom::Wall,
            None if needed > MAX_FIXED_MOVES => MoveRoom::Unbounded,
            None => {
                let longest = (2 * needed).clamp(CHEAP_LENGTH, MAX_FIXED_MOVES);
                match (1..=self.board.size()).find(|&pieces| most_moves(pieces) > longest) {
                    Some(too_many) => {
                        return (MoveRoom::Bounded(most_moves(too_many - 1)), too_many as u16 - 1);
                    }
                    None => MoveRoom::Bounded(most_moves(self.board.size())),
                }
            }
        };
        (room, u16::MAX)
    }

    /// For each number of mobile pieces: the most legal moves that `side` can have with up to so many, if no
    /// move has side effects. Each has at most as many as the best kind on its best square, and each square
    /// that they leave free is reached in only so many ways.
    fn most_moves(&self, side: Side) -> Vec<usize> {
        let (description, squares) = (&self.rules.description, self.board.size());
        let hand = description.hand_kinds.iter().count();
        let gatings = if description.has_gating() { 1 + 2 * hand } else { 1 };
        let in_place = self.pieces_of(side).map(|it| self.most_in_place(it)).max().unwrap_or(0);
        let best = self.pieces_of(side).map(|it| self.most_moves_of(it)).max().unwrap_or(0);
        let drops = self.pieces_of(side).filter(|it| it.rules.drop.is_some()).count() * squares;
        let walks = self.pieces_of(side).any(|it| !it.paths.walks.is_empty());
        let ways = ways_to_a_square(self.pieces_of(side).map(|it| &it.paths.plain));
        let extras: usize = self.pieces_of(side).map(|it| self.most_extras_of(it)).sum();
        let with = |pieces: usize| {
            let by_targets = (squares - pieces) * ways + extras;
            let plain = if walks { pieces * best } else { by_targets.min(pieces * best) };
            let gated = description.gates[side.index()].len().min(pieces) * (best + in_place)
                + description.castling[side.index()].len();
            plain
                + pieces * in_place
                + gated * gatings
                + pieces * usize::from(self.pieces_of(side).any(|it| it.rules.may_remove_itself))
                + drops
                + usize::from(description.may_pass())
        };
        let running_most = |most: &mut usize, pieces| {
            *most = with(pieces).max(*most);
            Some(*most)
        };
        (0..=squares).scan(0, running_most).collect()
    }

    /// The most promotions and captures en passant that all pieces like `plan` can have together.
    fn most_extras_of(&self, plan: &PieceSurvey<'_>) -> usize {
        let mut crossed = BTreeMap::new();
        for route in self.rules.description.en_passant_routes.iter() {
            let squares = crossed.entry(route.to).or_insert(Region::EMPTY);
            *squares = *squares | route.crossed;
        }
        let sizes = crossed.values().map(|squares| squares.len());
        let targets = if self.rules.description.has_long_turns() {
            sizes.sum()
        } else {
            sizes.max().unwrap_or(0)
        };
        let en_passant = targets * ways_to_a_square([&plan.paths.en_passant]);
        let Some(promotion) = &plan.rules.promotion else { return en_passant };
        let zone = promotion.triggers.iter().fold(Region::EMPTY, |zone, it| zone | it.to);
        let promoting = zone.len() * ways_to_a_square([&plan.paths.plain]) + en_passant;
        en_passant + promoting * promotion.choices.len()
    }

    fn most_moves_of(&self, plan: &PieceSurvey<'_>) -> usize {
        let promotion = plan.rules.promotion.as_ref();
        let from_square = |(from, &ends): (_, &Region)| {
            let promoting = promotion.map_or(0, |promotion| {
                let triggers =
                    promotion.triggers.iter().filter(|trigger| trigger.from.contains(from));
                let zone = triggers.fold(Region::EMPTY, |zone, trigger| zone | trigger.to);
                // A walk may also end on its origin.
                ((ends & zone).len() + usize::from(!plan.paths.walks.is_empty()))
                    * promotion.choices.len()
            });
            // A square may be the end of both a quiet move and a capture en passant.
            (ends.len() + 1 + promoting) * if plan.paths.en_passant.is_empty() { 1 } else { 2 }
        };
        self.board.squares().zip(&plan.destinations).map(from_square).max().unwrap_or(0)
    }

    fn most_in_place(&self, plan: &PieceSurvey<'_>) -> usize {
        let steps_as = |&kind: &Kind| {
            let new = self.pieces_of(plan.piece.side).filter(|it| it.piece.kind == kind);
            1 + new.flat_map(|it| &it.destinations).map(|ends| ends.len()).max().unwrap_or(0)
        };
        let promotion = plan.rules.promotion.as_ref().filter(|it| it.in_place.is_some());
        promotion.map_or(0, |it| it.choices.iter().map(steps_as).sum())
    }
}

/// The most pieces that can reach one square by these routes. Seen from there, a link that begins on a piece
/// begins on the nearest one in its line, however far it may go.
fn ways_to_a_square<'a>(routes: impl IntoIterator<Item = &'a Routes>) -> usize {
    let all = routes.into_iter().flat_map(|routes| routes.keys());
    let distinct: BTreeSet<_> =
        all.map(|(_, links)| (links[0].step, links[0].pass, &links[1..])).collect();
    let ways = |&(_, mut begins_on, later): &(_, Actions, &[Link])| {
        let lengths = |link: &Link| {
            let begins_on_piece = !std::mem::replace(&mut begins_on, link.pass)
                .intersects(Actions::EMPTY | Actions::OFF_BOARD);
            if begins_on_piece { 1 } else { usize::from(link.max - link.min) + 1 }
        };
        later.iter().map(lengths).fold(1, usize::saturating_mul).min(usize::from(u8::MAX))
    };
    distinct.iter().map(ways).sum()
}
