//! What a side can see in a variant with fog.

use alloc::string::String;
use alloc::vec::Vec;

use crate::any::erased::{AsErased, Erased, MoveQuery, PieceSet};
use crate::backend::Backend;
use crate::board::setup::Setup;
use crate::text::fen::{trackable_squares, write_fogged};
use crate::{AnyPosition, Position, Region, Side, Square, SquareSet};

/// A position as one side knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// Without the pieces in the fog, the enemy's hand and rights, and the halfmove clock.
    pub setup: Setup,
    /// The squares in the fog.
    pub hidden: Region,
}

impl Sight {
    /// What `side` knows of `position`: all of it without fog, and once a rule has ended the game.
    #[must_use]
    pub fn of(position: &dyn Erased, side: Side) -> Sight {
        let (description, mut setup) = (position.description(), position.setup());
        if !description.has_fog || position.variant_outcome().is_some() {
            return Sight { setup, hidden: Region::EMPTY };
        }
        let own = position.squares(PieceSet::Side(side));
        let holes = description.walls.map_or(Region::EMPTY, |walls| walls.holes);
        let hidden = description.grid().all() - own - holes - touched(position, side);
        hidden.iter().for_each(|square| setup.cells[square.index()] = None);
        (setup.walls, setup.second_board) = (setup.walls - hidden, setup.second_board - hidden);
        (setup.hands[(!side).index()], setup.waiting[(!side).index()]) =
            (Setup::EMPTY.hands[0], Setup::EMPTY.waiting[0]);
        // An enemy's rights are written as those that need no word.
        let is_presumed = |&square: &Square| {
            let info = setup.piece_at(square).and_then(|it| description.sided(it.side, it.kind));
            info.is_some_and(|info| info.presumed_unmoved)
        };
        let presumed: Region =
            (trackable_squares(description, &setup) - own).iter().filter(is_presumed).collect();
        (setup.castling, setup.unmoved) = (setup.castling & own, setup.unmoved & own | presumed);
        setup.en_passant =
            setup.en_passant.filter(|it| side == setup.side_to_move && !hidden.contains(it.victim));
        (setup.passers, setup.halfmove_clock, setup.count) = (setup.passers & own, 0, (0, 0));
        Sight { setup, hidden }
    }

    fn fen(&self, position: &dyn Erased) -> String {
        write_fogged(position.description(), &self.setup, self.hidden)
    }
}

/// The squares on which the moves of `side` would end, capture or put a wall, if it were to move.
fn touched(position: &dyn Erased, side: Side) -> Region {
    let (mut turn, mut moves) = (position.boxed(), Vec::new());
    if side != position.side_to_move() {
        turn.play_null();
    }
    turn.moves(MoveQuery::default(), &mut moves);
    moves.iter().fold(Region::EMPTY, |all, mv| {
        let carried = mv.carried.iter().flat_map(|&(from, to)| [from, to]);
        all | turn.captured(mv) | carried.chain([mv.to]).chain(mv.wall).collect()
    })
}

impl<V: Backend> Position<V> {
    /// The squares that `side` can see: in a variant with fog, those of its pieces and those on which these
    /// could end a move or capture. Once a rule has ended the game, the fog lifts.
    #[must_use]
    pub fn visible(&self, side: Side) -> SquareSet<V> {
        self.squares_in(self.grid().all() - Sight::of(self, side).hidden)
    }

    /// The FEN that may be shown to `side`, with `?` for each square that it cannot see. It leaves out the
    /// enemy's hand and rights, and the halfmove clock.
    ///
    /// ```
    /// # use betza::{Position, Side};
    /// # use betza_variants::FogOfWar;
    /// assert_eq!(
    ///     Position::<FogOfWar>::start().fen_seen_by(Side::White),
    ///     "????????/????????/????????/????????/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1"
    /// );
    /// ```
    #[must_use]
    pub fn fen_seen_by(&self, side: Side) -> String {
        Sight::of(self, side).fen(self)
    }
}

impl AnyPosition {
    /// The squares that `side` can see; see [`Position::visible`].
    #[must_use]
    pub fn visible(&self, side: Side) -> Region {
        self.description().grid().all() - Sight::of(self.erased(), side).hidden
    }

    /// The FEN that may be shown to `side`; see [`Position::fen_seen_by`].
    #[must_use]
    pub fn fen_seen_by(&self, side: Side) -> String {
        Sight::of(self.erased(), side).fen(self.erased())
    }
}
