//! What a picture shows of a position.

use betza_runtime::__private::{AsErased, Setup, Sight};
use betza_runtime::{AnyPosition, Outcome, Piece, Region, Side};

use super::piece_id;

#[derive(Debug)]
pub(super) struct Scene<'a> {
    pub position: &'a AnyPosition,
    outcome: Option<Outcome>,
    /// The side whose fog is drawn.
    pub viewer: Option<Side>,
    pub setup: Setup,
    pub hidden: Region,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a AnyPosition, outcome: Option<Outcome>) -> Scene<'a> {
        Scene {
            position,
            outcome,
            viewer: None,
            setup: position.erased().setup(),
            hidden: Region::EMPTY,
        }
    }

    pub fn seen_by(self, viewer: Option<Side>) -> Scene<'a> {
        let is_foggy =
            self.position.description().has_fog() && self.position.variant_outcome().is_none();
        let Some(side) = viewer.filter(|_| is_foggy) else { return self };
        let Sight { setup, hidden } = Sight::of(self.position.erased(), side);
        Scene { viewer, setup, hidden, ..self }
    }

    /// Whether it may tell what only `side` knows.
    pub fn knows(&self, side: Side) -> bool {
        self.viewer != Some(!side)
    }

    pub fn fen(&self) -> String {
        self.viewer
            .map_or_else(|| self.position.to_string(), |side| self.position.fen_seen_by(side))
    }

    /// The lines below a board: the pieces that are not on it, and the turn or the outcome.
    pub fn captions(&self) -> Vec<String> {
        let has_hands = self.position.description().has_hands();
        let sides = || Side::BOTH.into_iter().filter(|&side| self.knows(side));
        let hands = sides().filter(|_| has_hands).map(|side| self.hand(side));
        let state = self.outcome.map_or_else(|| self.turn(), |outcome| outcome.to_string());
        hands.chain(sides().filter_map(|side| self.waiting(side))).chain([state]).collect()
    }

    fn hand(&self, side: Side) -> String {
        let description = self.position.description();
        let held = |kind| match self.position.in_hand(side, kind) {
            0 => None,
            1 => Some(piece_id(description, Piece { side, kind })),
            count => Some(format!("{count}{}", piece_id(description, Piece { side, kind }))),
        };
        match description.kinds().filter_map(held).collect::<Vec<_>>().join(" ") {
            held if held.is_empty() => format!("{side} holds nothing"),
            held => format!("{side} holds {held}"),
        }
    }

    fn waiting(&self, side: Side) -> Option<String> {
        let description = self.position.description();
        let place = |(file, piece)| {
            format!(
                "{} behind {}",
                piece_id(description, piece),
                description.first_square(side, file)
            )
        };
        let places: Vec<String> =
            self.setup.waiting_pieces().filter(|it| it.1.side == side).map(place).collect();
        (!places.is_empty()).then(|| format!("{side} has {}", places.join(", ")))
    }

    fn turn(&self) -> String {
        let (position, side) = (self.position, self.position.side_to_move());
        let mut turn = format!("{side} to move");
        if position.description().has_long_turns() {
            let made = position.moves_made();
            turn += &format!(" ({} of {})", made + 1, made + position.moves_left());
        }
        turn + if position.is_check() && self.knows(side) { ", in check" } else { "" }
    }
}
