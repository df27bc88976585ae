//! A position as planes of bytes, which is how networks take it.

use betza_runtime::__private::{AsErased, Ending, Sight};
use betza_runtime::{AnyPosition, Description, Piece, Region, Side};

use crate::picture::piece_id;

/// What each plane of a variant holds. A rule that it lacks has none.
#[derive(Clone, Debug)]
pub struct Planes {
    pieces: Vec<Piece>,
    others: Vec<Plane>,
    files: usize,
    ranks: usize,
}

/// Those up to `Waiting` mark squares; the others have one number on every square.
#[derive(Clone, Copy, Debug)]
enum Plane {
    Walls,
    Unmoved,
    EnPassant,
    Promoted,
    SecondBoard,
    Fog,
    Passers,
    Waiting(Piece),
    MovesLeft,
    Hand(Piece),
    ChecksLeft(Side),
    BlackToMove,
    Clock,
}

impl Planes {
    /// The planes of `variant`.
    pub fn new(variant: &Description) -> Planes {
        let all = || variant.all_pieces();
        let counts_checks =
            variant.endings.decisive.iter().any(|it| matches!(it, Ending::Checks { .. }));
        let tracks =
            |piece: Piece| variant.sided(piece.side, piece.kind).is_some_and(|it| it.tracked);
        let castles = variant.castling.iter().any(|rules| !rules.is_empty());
        let of_rules = [
            (variant.has_walls(), Plane::Walls),
            (castles || variant.has_gating() || all().any(tracks), Plane::Unmoved),
            (!variant.en_passant_routes.is_empty(), Plane::EnPassant),
            (!variant.origins.is_empty(), Plane::Promoted),
            (variant.has_two_boards(), Plane::SecondBoard),
            (variant.has_fog(), Plane::Fog),
            (variant.has_long_turns() && !variant.en_passant_routes.is_empty(), Plane::Passers),
            (variant.has_long_turns(), Plane::MovesLeft),
        ];
        let mut others: Vec<Plane> =
            of_rules.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        others.extend(
            all()
                .filter(|it| variant.waiting[it.side.index()].contains(it.kind))
                .map(Plane::Waiting),
        );
        others.extend(all().filter(|it| variant.can_hold(it.kind)).map(Plane::Hand));
        others.extend(Side::BOTH.into_iter().filter(|_| counts_checks).map(Plane::ChecksLeft));
        others.extend([Plane::BlackToMove, Plane::Clock]);
        let pieces = all().collect();
        Planes { pieces, others, files: variant.files().into(), ranks: variant.ranks().into() }
    }

    /// The numbers of ranks, files and planes, in the order in which the bytes are laid out.
    pub fn shape(&self) -> [usize; 3] {
        [self.ranks, self.files, self.pieces.len() + self.others.len()]
    }

    /// A name for each plane. A piece's is its ID in FEN.
    pub fn names(&self, variant: &Description) -> Vec<String> {
        let name = |plane: &Plane| match *plane {
            Plane::Walls => "walls".into(),
            Plane::Unmoved => "unmoved".into(),
            Plane::EnPassant => "en passant".into(),
            Plane::Promoted => "promoted".into(),
            Plane::SecondBoard => "second board".into(),
            Plane::Fog => "fog".into(),
            Plane::Passers => "open to en passant".into(),
            Plane::Waiting(piece) => format!("{} waiting", piece_id(variant, piece)),
            Plane::MovesLeft => "moves left".into(),
            Plane::Hand(piece) => format!("{} in hand", piece_id(variant, piece)),
            Plane::ChecksLeft(side) => format!("checks left to {side}"),
            Plane::BlackToMove => "Black to move".into(),
            Plane::Clock => "halfmove clock".into(),
        };
        let pieces = self.pieces.iter().map(|&piece| piece_id(variant, piece));
        pieces.chain(self.others.iter().map(name)).collect()
    }

    /// Writes `position` to `out`, which has the [`shape`](Planes::shape) and holds zeros. In fog it is as
    /// `viewer` sees it, or else the side to move.
    pub fn write(&self, position: &AnyPosition, viewer: Option<Side>, out: &mut [u8]) {
        let Sight { setup, hidden } =
            Sight::of(position.erased(), viewer.unwrap_or(position.side_to_move()));
        let depth = self.shape()[2];
        let mut fill = |plane: usize, squares: Region, value: u8| {
            for square in squares.iter().filter(|_| value > 0) {
                let index = usize::from(square.rank()) * self.files + usize::from(square.file());
                out[index * depth + plane] = value;
            }
        };
        for (plane, piece) in self.pieces.iter().enumerate() {
            fill(plane, position.by_kind(piece.kind) & (position.by_side(piece.side) - hidden), 1);
        }
        let all = position.description().grid().all();
        let is_promoted = |square: &betza_runtime::Square| {
            setup.cells[square.index()].is_some_and(|cell| cell.origin.is_some())
        };
        for (plane, &content) in (self.pieces.len()..).zip(&self.others) {
            let (squares, value) = match content {
                Plane::Walls => (setup.walls, 1),
                Plane::Unmoved => (setup.unmoved | setup.castling, 1),
                Plane::EnPassant => (setup.en_passant.map_or(Region::EMPTY, |it| it.targets), 1),
                Plane::Promoted => (position.occupied().iter().filter(is_promoted).collect(), 1),
                Plane::SecondBoard => (setup.second_board, 1),
                Plane::Fog => (hidden, 1),
                Plane::Passers => (setup.passers, 1),
                Plane::Waiting(piece) => {
                    let files = setup.waiting_pieces().filter(|it| it.1 == piece);
                    (
                        files
                            .map(|(file, _)| position.description().first_square(piece.side, file))
                            .collect(),
                        1,
                    )
                }
                Plane::MovesLeft => (all, position.moves_left()),
                Plane::Hand(piece) => (all, setup.hands[piece.side.index()][piece.kind.index()]),
                Plane::ChecksLeft(side) => (all, setup.checks_left[side.index()]),
                Plane::BlackToMove => (all, (setup.side_to_move == Side::Black).into()),
                Plane::Clock => (all, setup.halfmove_clock.try_into().unwrap_or(u8::MAX)),
            };
            fill(plane, squares, value);
        }
    }
}
