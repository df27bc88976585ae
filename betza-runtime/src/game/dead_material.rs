//! The draw when neither side has the material to win.

use crate::any::erased::Erased;
use crate::backend::Backend;
use crate::board::piece::KindSet;
use crate::description::{Remnant, Shades};
use crate::{Description, Kind, Outcome, Piece, Position, Reason, Side};

impl<V: Backend> Position<V> {
    /// The outcome if neither side has the material to win. It is one of the parts of
    /// [`Game::outcome`](crate::Game::outcome).
    #[must_use]
    #[inline]
    pub fn dead_material_outcome(&self) -> Option<Outcome> {
        let description = self.description();
        let weak = description.endings.dead_material.as_ref()?.kinds;
        // Nearly every position has a piece that settles it, and the bitboards find that at once.
        let can_win = |kind| {
            let is_royal =
                Side::BOTH.iter().any(|&side| description.is_royal(Piece { side, kind }));
            !is_royal && !weak.contains(kind) && !self.by_kind(kind).is_empty()
        };
        if description.kinds().any(can_win) { None } else { outcome(self) }
    }
}

/// The outcome if neither side has the material to win.
pub(crate) fn outcome(position: &dyn Erased) -> Option<Outcome> {
    let description = position.description();
    let rule = description.endings.dead_material.as_ref()?;
    let mut left = Left::default();
    let mut has_royal = [false; 2];
    for square in description.squares() {
        let Some(piece) = position.piece_at(square) else { continue };
        if !description.is_royal(piece) {
            left.add(description, piece, 1, 1 << ((square.file() + square.rank()) % 2));
        } else if core::mem::replace(&mut has_royal[piece.side.index()], true) {
            // A second royal piece may help to mate.
            return None;
        }
    }
    let is_dead = |left: &Left| left.count == 0 || rule.remnants.iter().any(|it| left.fits(it));
    if is_dead(&left) && (!description.hand_kinds.is_empty() || description.has_waiting_pieces()) {
        left.add_hands(position);
    }
    // A side may have lost with its last piece.
    let is_won = || position.outcome().is_some_and(|outcome| outcome.winner.is_some());
    (is_dead(&left) && !is_won()).then_some(Outcome::new(None, Reason::DeadMaterial))
}

/// A set of shades has a bit for each.
const BOTH_SHADES: u8 = 0b11;

/// The pieces that are not royal.
#[derive(Default)]
struct Left {
    kinds: KindSet,
    count: usize,
    /// By side, the shades on which it has any.
    shades: [u8; 2],
}

impl Left {
    fn add(&mut self, description: &Description, piece: Piece, count: u8, shades: u8) {
        self.add_kind(description, piece.kind);
        self.count += usize::from(count);
        self.shades[piece.side.index()] |= shades;
    }

    fn add_kind(&mut self, description: &Description, kind: Kind) {
        self.kinds.insert(kind);
        self.kinds.insert(description.pieces[kind.index()].in_hand.unwrap_or(kind));
    }

    /// Adds the pieces that wait or are in hand, and what promoted pieces would become there.
    fn add_hands(&mut self, position: &dyn Erased) {
        let (description, setup) = (position.description(), position.setup());
        for origin in setup.cells.iter().flatten().filter_map(|cell| cell.origin) {
            self.add_kind(description, origin);
        }
        setup.waiting_pieces().for_each(|(_, piece)| self.add(description, piece, 1, BOTH_SHADES));
        for kind in description.hand_kinds.iter() {
            for side in Side::BOTH {
                match setup.hands[side.index()][kind.index()] {
                    0 => {}
                    count => self.add(description, Piece { side, kind }, count, BOTH_SHADES),
                }
            }
        }
    }

    fn fits(&self, remnant: &Remnant) -> bool {
        let [white, black] = self.shades;
        let has_shades = match remnant.shades {
            Shades::Any => true,
            Shades::One => white | black != BOTH_SHADES,
            Shades::Opposite => white & black == 0 && !self.shades.contains(&BOTH_SHADES),
        };
        has_shades
            && self.kinds.0 & !remnant.kinds.0 == 0
            && remnant.most.is_none_or(|most| self.count <= most.into())
            && (!remnant.of_one_side || self.shades.contains(&0))
    }
}
