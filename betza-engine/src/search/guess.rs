//! Guesses at a position in fog. They are made of what the side to move has seen in the game, and of the
//! variant's start position; nothing else of the game is looked at.

use betza_runtime::__private::{
    AsErased, Cell, Reading, Setup, Sight, check_material, load_checked, read_setup,
    trackable_squares,
};
use betza_runtime::{AnyGame, AnyPosition, Description, Piece, Region, Side, Square};
use fastrand::Rng;

/// Up to `count` playable positions that agree with what the side to move sees.
pub(super) fn guesses(game: &AnyGame, count: usize) -> Vec<AnyPosition> {
    let (position, side) = (game.position(), game.position().side_to_move());
    let sight_of = |position: &AnyPosition| Sight::of(position.erased(), side);
    let mut belief = Belief::new(position.description(), !side, sight_of(&game.positions()[0]));
    for (mv, pair) in game.moves().iter().zip(game.positions().windows(2)) {
        match pair[0].side_to_move() == side {
            true => belief.forget(pair[0].captured(mv)),
            false => belief.age(),
        }
        belief.see(sight_of(&pair[1]));
    }
    let mut random = Rng::with_seed(belief.sight.setup.fullmove_number.into());
    let mut bare = position.clone();
    bare.erased_mut().load(&belief.sight.setup);
    let inferences = belief.inferences(&bare);
    (0..4 * count)
        .filter_map(|_| belief.guess(&bare, inferences, &mut random))
        .take(count)
        .collect()
}

/// An enemy piece that is thought to be on the board.
#[derive(Clone, Copy)]
struct Track {
    piece: Piece,
    /// Where it was last seen, or started.
    square: Square,
    /// The enemy's moves since then.
    age: u32,
}

struct Belief<'a> {
    description: &'a Description,
    enemy: Side,
    sight: Sight,
    /// Those in sight, and the others.
    seen: Vec<Track>,
    unseen: Vec<Track>,
}

fn gap(one: Square, other: Square) -> u8 {
    2 * one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank())
}

/// Takes out the track that is nearest to `square`, of those that `fit`.
fn take_nearest(
    tracks: &mut Vec<Track>,
    square: Square,
    fits: impl Fn(&Track) -> bool,
) -> Option<Track> {
    let index = (0..tracks.len())
        .filter(|&it| fits(&tracks[it]))
        .min_by_key(|&it| gap(tracks[it].square, square));
    index.map(|index| tracks.remove(index))
}

impl<'a> Belief<'a> {
    /// A game may begin in any position. The enemy is taken to have lost by then what the side itself has.
    fn new(description: &'a Description, enemy: Side, first: Sight) -> Belief<'a> {
        let (start, _) = read_setup(description, &description.start, Reading::Strict)
            .expect("the start position is checked");
        let count = |setup: &Setup, piece| setup.pieces().filter(|it| it.1 == piece).count();
        let age = first.setup.fullmove_number.saturating_sub(1);
        let mut unseen: Vec<Track> = Vec::new();
        for (square, piece) in start.pieces().filter(|it| it.1.side == enemy) {
            let own = Piece { side: !enemy, ..piece };
            let lost = count(&start, own).saturating_sub(count(&first.setup, own));
            if unseen.iter().filter(|it| it.piece == piece).count() + lost < count(&start, piece) {
                unseen.push(Track { piece, square, age });
            }
        }
        let mut belief =
            Belief { description, enemy, sight: first.clone(), seen: Vec::new(), unseen };
        belief.see(first);
        belief
    }

    fn forget(&mut self, captured: Region) {
        self.seen.retain(|track| !captured.contains(track.square));
    }

    fn age(&mut self) {
        self.seen
            .iter_mut()
            .chain(&mut self.unseen)
            .for_each(|it| it.age = it.age.saturating_add(1));
    }

    fn see(&mut self, sight: Sight) {
        self.unseen.append(&mut self.seen);
        let mut sighted: Vec<_> =
            sight.setup.pieces().filter(|it| it.1.side == self.enemy).collect();
        let is_where_expected =
            |square, piece| self.unseen.iter().any(|it| (it.square, it.piece) == (square, piece));
        sighted.sort_by_key(|&(square, piece)| !is_where_expected(square, piece));
        for (square, piece) in sighted {
            let promotes_to_it =
                |it: &Track| self.description.promotions(it.piece).contains(&piece.kind);
            take_nearest(&mut self.unseen, square, |it| it.piece == piece)
                .or_else(|| take_nearest(&mut self.unseen, square, promotes_to_it));
            self.seen.push(Track { piece, square, age: 0 });
        }
        self.sight = sight;
    }

    /// `bare` has only the pieces in sight.
    fn guess(
        &self,
        bare: &AnyPosition,
        (blocked, mut free): (Region, Region),
        random: &mut Rng,
    ) -> Option<AnyPosition> {
        let (mut position, mut setup, mut unplaced) =
            (bare.clone(), self.sight.setup.clone(), self.unseen.clone());
        let mut placed: Vec<(Square, Piece)> = Vec::new();
        for square in blocked {
            let fits = |it: &Track| self.description.allowed_squares(it.piece).contains(square);
            placed.extend(take_nearest(&mut unplaced, square, fits).map(|it| (square, it.piece)));
        }
        random.shuffle(&mut unplaced);
        for track in unplaced {
            let Some(square) = self.whereabouts(&position, track, free, random) else { continue };
            free = free - Region::from_iter([square]);
            placed.push((square, track.piece));
        }
        for &(square, piece) in &placed {
            setup.cells[square.index()] = Some(Cell { piece, origin: None });
        }
        setup.unmoved =
            setup.unmoved | trackable_squares(self.description, &setup) & self.sight.hidden;
        check_material(self.description, &setup).ok()?;
        load_checked(position.erased_mut(), &setup).ok()?;
        position.variant_outcome().is_none().then_some(position)
    }

    /// The squares in the fog that must have a piece, and the others that may. One that a piece could move to if
    /// it were empty is not empty, and one on which it could capture has no enemy.
    fn inferences(&self, bare: &AnyPosition) -> (Region, Region) {
        let (own, hidden) = (bare.by_side(!self.enemy), self.sight.hidden);
        let (mut blocked, mut attacked) = (Region::EMPTY, Region::EMPTY);
        for (from, piece) in self.sight.setup.pieces().filter(|it| it.1.side != self.enemy) {
            let reach = |blocked| bare.reach(piece, from, own, bare.by_side(self.enemy) | blocked);
            while let Some(first) =
                (reach(blocked).0 & (hidden - blocked)).iter().min_by_key(|&to| gap(from, to))
            {
                blocked.insert(first);
            }
            attacked = attacked | reach(blocked).1;
        }
        // Where a move can be illegal for other reasons, that is no proof.
        (blocked - attacked, hidden - blocked - attacked)
    }

    /// One of the `free` squares. The longer a piece has been out of sight, the likelier it is to have moved.
    fn whereabouts(
        &self,
        position: &AnyPosition,
        track: Track,
        free: Region,
        random: &mut Rng,
    ) -> Option<Square> {
        let (free, mut square) =
            (free & self.description.allowed_squares(track.piece), track.square);
        let moves =
            (0..track.age.min(32)).filter(|_| random.usize(..=self.unseen.len()) == 0).count();
        for _ in 0..moves.max(usize::from(!free.contains(square))) {
            let (steps, _) = position.reach(track.piece, square, Region::EMPTY, Region::EMPTY);
            square = random.choice((steps & free).iter().collect::<Vec<_>>()).unwrap_or(square);
        }
        free.iter().min_by_key(|&it| gap(it, square))
    }
}
