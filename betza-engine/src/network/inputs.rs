//! What a network sees. Each side looks at the board from its own end, with its royal piece on the right half, so
//! that what is learnt for one side or wing holds for the other. Files depend on these numbers.

use betza_runtime::__private::{Erased, PieceSet};
use betza_runtime::{AnyPosition, Description, Kind, Piece, Region, Side, Square};

use crate::evaluation::piece_index;

/// How far from the royal piece a piece is also seen by where it stands to that.
const NEAR: u8 = 2;
const NEAR_SQUARES: usize = (2 * NEAR as usize + 1).pow(2);
/// The most pieces of a kind that are seen in a hand.
const HELD: usize = 8;
/// The most checks still to give that are told apart.
const CHECKS: usize = 4;

/// The numbering of one variant's inputs.
#[derive(Clone, Debug)]
pub struct Inputs {
    files: u8,
    ranks: u8,
    /// By the side that looks, and by piece: the first of that piece's inputs. They are its squares, its places
    /// beside the royal piece, and its numbers in a hand.
    firsts: [Vec<usize>; 2],
    /// By the side that looks: its one constant input, then the checks of both sides, then walls.
    others: [usize; 2],
    /// Whether Black's view has its ranks, and its files, the other way round.
    turn: (bool, bool),
    /// Whether the rules are the same on both wings.
    is_mirrored: bool,
    hand_kinds: Vec<Kind>,
    has_walls: bool,
    count: usize,
}

/// What an input stands for. A piece is told by the number of its first input.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Meaning {
    /// A piece on a square.
    On { piece: usize, file: usize, rank: usize },
    /// A piece so many steps from the royal one.
    Near { piece: usize, distance: usize },
    /// A piece in hand, a wall, a number of checks, or a constant.
    Other,
}

/// How one side sees a position. A change to it changes all inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The side that looks.
    pub side: Side,
    /// Its royal piece, if it has exactly one.
    pub royal: Option<Square>,
    /// The checks that White and Black have still to give.
    pub checks: [Option<u8>; 2],
}

impl View {
    /// That of `side`.
    #[must_use]
    pub fn of(position: &AnyPosition, side: Side) -> View {
        View::new(side, position.royals(side).iter(), |side| position.checks_left(side))
    }

    /// The same from the squares of its royal pieces, and the checks that each side has left.
    #[inline]
    pub(crate) fn new(
        side: Side,
        mut royals: impl Iterator<Item = Square>,
        checks_left: impl Fn(Side) -> Option<u8>,
    ) -> View {
        let royal = royals.next().filter(|_| royals.next().is_none());
        View { side, royal, checks: Side::BOTH.map(checks_left) }
    }
}

impl Inputs {
    /// Those of the variant whose start position is `start`.
    #[must_use]
    pub fn new(start: &AnyPosition) -> Inputs {
        let description = start.description();
        let turn =
            [(true, false), (true, true)].into_iter().find(|&turn| is_symmetric(start, turn, true));
        let hand_kinds: Vec<Kind> =
            description.kinds().filter(|&kind| description.can_hold(kind)).collect();
        let (squares, mut count) = (description.squares().count(), 0);
        let mut take = |inputs: usize| (count, count += inputs).0;
        let mut firsts = [0, 1].map(|_| vec![0; 2 * description.kinds().count()]);
        for piece in description.all_pieces() {
            let inputs =
                squares + NEAR_SQUARES + if hand_kinds.contains(&piece.kind) { HELD } else { 0 };
            firsts[0][piece_index(piece)] = take(inputs);
            match turn {
                Some(_) => {
                    firsts[1][piece_index(Piece { side: !piece.side, ..piece })] =
                        firsts[0][piece_index(piece)]
                }
                None => firsts[1][piece_index(piece)] = take(inputs),
            }
        }
        let has_walls = description.has_walls();
        let others = Side::BOTH.map(|_| take(1 + 2 * CHECKS + if has_walls { squares } else { 0 }));
        Inputs {
            files: description.files(),
            ranks: description.ranks(),
            firsts,
            others,
            turn: turn.unwrap_or_default(),
            is_mirrored: is_symmetric(start, (false, true), false),
            hand_kinds,
            has_walls,
            count,
        }
    }

    /// How many there are.
    #[must_use]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The input that is always on for White, and that for Black.
    #[must_use]
    pub fn constants(&self) -> [usize; 2] {
        self.others
    }

    /// What each input stands for.
    #[must_use]
    pub fn meanings(&self) -> Vec<Meaning> {
        let (mut meanings, files) = (vec![Meaning::Other; self.count], usize::from(self.files));
        let steps = |place: usize| (place % (2 * usize::from(NEAR) + 1)).abs_diff(NEAR.into());
        for &piece in self.firsts.iter().flatten() {
            let squares = (0..self.squares()).map(|at| Meaning::On {
                piece,
                file: at % files,
                rank: at / files,
            });
            let distance = |at: usize| steps(at).max(steps(at / (2 * usize::from(NEAR) + 1)));
            let near = (0..NEAR_SQUARES).map(|at| Meaning::Near { piece, distance: distance(at) });
            meanings[piece..]
                .iter_mut()
                .zip(squares.chain(near))
                .for_each(|(place, it)| *place = it);
        }
        meanings
    }

    /// Whether the board may as well be seen mirrored, since no royal piece marks a wing.
    #[must_use]
    pub fn is_ambiguous(&self, view: View) -> bool {
        self.is_mirrored && view.royal.is_none_or(|royal| 2 * royal.file() + 1 == self.files)
    }

    /// Calls `add` with each input that is on in `position`. With `mirrors`, an ambiguous view is mirrored.
    pub fn each(
        &self,
        position: &dyn Erased,
        held: &dyn Fn(Piece) -> u8,
        (view, mirrors): (View, bool),
        mut add: impl FnMut(usize),
    ) {
        let lens = self.lens(view, mirrors);
        let others = self.others[view.side.index()];
        add(others);
        for (side, left) in view.checks.into_iter().enumerate() {
            left.into_iter()
                .for_each(|left| add(others + side * CHECKS + usize::from(left).clamp(1, CHECKS)));
        }
        for side in Side::BOTH {
            for square in position.squares(PieceSet::Side(side)) {
                position
                    .piece_at(square)
                    .into_iter()
                    .for_each(|piece| lens.piece(piece, square, &mut add));
            }
            for piece in self.hand_kinds.iter().map(|&kind| Piece { side, kind }) {
                lens.held(piece, 0..held(piece), &mut add);
            }
        }
        if self.has_walls {
            position.squares(PieceSet::Walls).iter().for_each(|square| add(lens.wall(square)));
        }
    }

    #[inline]
    pub(super) fn lens(&self, view: View, mirrors: bool) -> Lens<'_> {
        let (turns_ranks, turns_files) =
            if view.side == Side::Black { self.turn } else { (false, false) };
        let turns_files = match view.royal {
            _ if self.is_ambiguous(view) => mirrors,
            Some(royal) if self.is_mirrored => 2 * royal.file() < self.files,
            _ => turns_files,
        };
        let mut lens =
            Lens { inputs: self, side: view.side, turns_ranks, turns_files, royal: None };
        lens.royal = view.royal.map(|royal| lens.seen(royal));
        lens
    }

    fn squares(&self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }
}

/// A [`View`], ready to number inputs.
pub(super) struct Lens<'a> {
    inputs: &'a Inputs,
    side: Side,
    turns_ranks: bool,
    turns_files: bool,
    /// Its file and rank as they are seen.
    royal: Option<(u8, u8)>,
}

impl Lens<'_> {
    #[inline]
    pub fn piece(&self, piece: Piece, square: Square, mut add: impl FnMut(usize)) {
        let (first, (file, rank)) = (self.first(piece), self.seen(square));
        add(first + usize::from(rank) * usize::from(self.inputs.files) + usize::from(file));
        let Some(royal) = self.royal else { return };
        let [across, along] =
            [(file, royal.0), (rank, royal.1)].map(|(at, from)| (at + NEAR).wrapping_sub(from));
        if across.max(along) <= 2 * NEAR {
            add(first + self.inputs.squares() + usize::from(along * (2 * NEAR + 1) + across));
        }
    }

    /// A hand has an input for its first piece of a kind, one for its second, and so on.
    #[inline]
    pub fn held(&self, piece: Piece, numbers: std::ops::Range<u8>, add: impl FnMut(usize)) {
        let first = self.first(piece) + self.inputs.squares() + NEAR_SQUARES;
        (first + usize::from(numbers.start)..first + usize::from(numbers.end).min(HELD))
            .for_each(add);
    }

    #[inline]
    pub fn wall(&self, square: Square) -> usize {
        let ((file, rank), first) =
            (self.seen(square), self.inputs.others[self.side.index()] + 1 + 2 * CHECKS);
        first + usize::from(rank) * usize::from(self.inputs.files) + usize::from(file)
    }

    #[inline]
    fn first(&self, piece: Piece) -> usize {
        self.inputs.firsts[self.side.index()][piece_index(piece)]
    }

    #[inline]
    fn seen(&self, square: Square) -> (u8, u8) {
        let turned = turned(
            (self.inputs.files, self.inputs.ranks),
            (self.turns_ranks, self.turns_files),
            square,
        );
        (turned.file(), turned.rank())
    }
}

#[inline]
fn turned(
    (files, ranks): (u8, u8),
    (turns_ranks, turns_files): (bool, bool),
    square: Square,
) -> Square {
    Square::new(
        if turns_files { files - 1 - square.file() } else { square.file() },
        if turns_ranks { ranks - 1 - square.rank() } else { square.rank() },
    )
}

/// Whether every piece moves, promotes and wins on the turned board as it does on the plain one; or, with
/// `swaps_sides`, as the other side's piece does, of which there are as many at the start.
fn is_symmetric(start: &AnyPosition, turn: (bool, bool), swaps_sides: bool) -> bool {
    let description: &Description = start.description();
    let at = |square| turned((description.files(), description.ranks()), turn, square);
    let all = |region: Region| region.iter().map(at).collect::<Region>();
    let number = |piece: Piece| (start.by_kind(piece.kind) & start.by_side(piece.side)).len();
    description.all_pieces().all(|piece| {
        let twin = Piece { side: if swaps_sides { !piece.side } else { piece.side }, ..piece };
        let reach = |piece, from| start.reach(piece, from, Region::EMPTY, Region::EMPTY);
        let moves_alike = |from| {
            let (quiet, attacks) = reach(piece, from);
            (all(quiet), all(attacks)) == reach(twin, at(from))
        };
        description.has_piece(twin)
            && number(piece) == number(twin)
            && all(description.goal(piece)) == description.goal(twin)
            && all(description.promotion_zone(piece)) == description.promotion_zone(twin)
            && description.allowed_squares(piece).iter().all(moves_alike)
    })
}
