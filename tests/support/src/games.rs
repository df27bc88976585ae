//! Seeded random games, and the positions near them that play would seldom reach.

use betza::__private::{AsErased, BackendVisitor, Cell, Setup, write_setup};
use betza::{AnyMove, AnyPosition, AnyVariant, FenStyle, Piece, Region, Shuffle};
use betza::{LoadedVariant, MoveIndex, Position, Side, Square, Variant};
use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;
use fastrand::Rng;

use crate::compare::Comparison;
use crate::load;
use crate::probe::{NewProbe, Probe, has_right_targets};
use crate::services::{assert_numbered, assert_rebuilt};
use crate::twins::assert_twins;

const LONGEST_GAME: usize = 80;
/// A position counts once more for each this many moves, so that big drop games take no longer than others.
const MOVES_PER_POSITION: usize = 64;

/// A variant, with the rules that it was made from.
pub struct Subject<'a> {
    variant: Box<dyn AnyVariant>,
    rules: &'a Rules,
    probe: Box<dyn Probe>,
    /// What only a compiled variant is asked.
    compiled: Option<Compiled>,
    index: MoveIndex,
    rng: Rng,
    allocations: u64,
}

struct Compiled {
    /// The same rules, loaded.
    twin: LoadedVariant,
    has_right_targets: fn(&AnyPosition) -> bool,
}

impl<'a> Subject<'a> {
    /// The compiled variant `V`, whose random choices follow from `seed`. It is also held against the
    /// same rules loaded.
    #[must_use]
    pub fn new<V: Variant>(rules: &'a Rules, seed: u64) -> Subject<'a> {
        let (variant, probe) = (Box::new(V::default()), NewProbe.visit(&Position::<V>::start()));
        let compiled =
            Some(Compiled { twin: load(rules), has_right_targets: has_right_targets::<V> });
        let index = MoveIndex::new(V::DESCRIPTION);
        Subject {
            variant,
            rules,
            probe,
            compiled,
            index,
            rng: Rng::with_seed(seed),
            allocations: 0,
        }
    }

    /// The variant that `rules` give when they are loaded.
    #[must_use]
    pub fn loaded(rules: &'a Rules, seed: u64) -> Subject<'a> {
        let variant = Box::new(load(rules));
        let probe = variant.visit(NewProbe);
        let index = MoveIndex::new(variant.description());
        Subject {
            variant,
            rules,
            probe,
            compiled: None,
            index,
            rng: Rng::with_seed(seed),
            allocations: 0,
        }
    }

    /// The heap allocations that generating and playing moves has made in the positions compared so far.
    #[must_use]
    pub fn allocations(&self) -> u64 {
        self.allocations
    }

    /// Compares all that the two say of `position`.
    ///
    /// # Panics
    /// At the first difference.
    pub fn compare(&mut self, position: &AnyPosition) {
        let (interpreter, setup) = (Interpreter::new(self.rules), position.erased().setup());
        let comparison = Comparison { variant: &*self.variant, interpreter, position, setup };
        let answers = self.probe.ask(position.erased());
        self.allocations += answers.allocations;
        comparison.run(&answers, &mut self.rng);
        assert_numbered(&self.index, position);
        assert_rebuilt(position);
        if let Some(Compiled { twin, has_right_targets }) = &self.compiled {
            assert!(has_right_targets(position), "a visited set has the wrong targets");
            assert_twins(position, twin);
        }
    }

    /// Compares this many positions of random games. After the first game, pieces are now and then
    /// moved, added and removed between moves.
    ///
    /// # Panics
    /// At the first difference.
    pub fn compare_games(&mut self, positions: usize) {
        let start = self.variant.start_position();
        // Loading a position notes whether a check that it has prepares a mate.
        let declared = Setup { has_prepared_mate: [false; 2], ..start.erased().setup() };
        assert!(declared == self.rules.start, "the start position is {start}");
        let (mut position, mut plies, mut is_first_game) = (start.clone(), 0, true);
        let mut spent = 0;
        while spent < positions {
            self.compare(&position);
            spent += 1 + position.legal_moves().len() / MOVES_PER_POSITION;
            plies += 1;
            match self.choose(&position).filter(|_| plies < LONGEST_GAME.min(positions / 3)) {
                Some(mv) => position.play_unchecked(&mv),
                None => (position, plies, is_first_game) = (self.shuffled(&start), 0, false),
            }
            if !is_first_game && (plies == 0 || self.rng.u8(..4) == 0) {
                let edits = self.rng.usize(1..=if plies == 0 { 24 } else { 6 });
                position = (0..edits).fold(position, |position, _| self.disturbed(position));
            }
        }
    }

    /// A random move, but more often a rare sort of move than chance would have it.
    fn choose(&mut self, position: &AnyPosition) -> Option<AnyMove> {
        let mut moves = position.legal_moves();
        self.rng.shuffle(&mut moves);
        let is_notable = |mv: &&AnyMove| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            mv.is_castling()
                || mv.is_en_passant()
                || next.en_passant_victim().is_some()
                || next.is_check()
        };
        let notable = self.rng.bool().then(|| moves.iter().find(is_notable)).flatten();
        notable.or(moves.first()).cloned()
    }

    fn shuffled(&mut self, start: &AnyPosition) -> AnyPosition {
        let fen = Shuffle::declared(start.description()).seeded(self.rng.u64(..));
        // A shuffle may leave Black in check.
        let position = self.variant.parse_fen(&fen).unwrap_or_else(|_| start.clone());
        (0..self.rng.u8(..3)).fold(position, |position, _| self.with_castler_moved(position))
    }

    /// `position` with a piece that may castle on another square of its rank, if that can be played.
    fn with_castler_moved(&mut self, position: AnyPosition) -> AnyPosition {
        let (description, mut setup) = (&self.rules.description, position.erased().setup());
        let Some(from) = self.rng.choice(Vec::from_iter(setup.castling)) else { return position };
        let to = Square::new(self.rng.u8(..description.files()), from.rank());
        if (setup.castling | setup.walls).contains(to) {
            return position;
        }
        setup.cells.swap(from.index(), to.index());
        setup.castling.remove(from);
        setup.castling.insert(to);
        setup.unmoved = setup.unmoved - Region::from_iter([from, to]);
        let fen = write_setup(description, &setup, FenStyle::Standard);
        self.variant.parse_fen(&fen).ok().filter(|it| it.outcome().is_none()).unwrap_or(position)
    }

    /// `position` with one piece moved, added or removed, if that can be played.
    fn disturbed(&mut self, position: AnyPosition) -> AnyPosition {
        let description = &self.rules.description;
        let mut setup =
            Setup { en_passant: None, passers: Region::EMPTY, ..position.erased().setup() };
        let pieces: Vec<_> = setup.pieces().map(|(square, _)| square).collect();
        let Some(&from) = self.rng.choice(&pieces) else { return position };
        let to = self.target(&setup);
        if setup.walls.contains(to) {
            return position;
        }
        let touched = Region::from_iter([from, to]);
        if !(setup.castling & touched).is_empty() {
            if self.rng.u8(..8) > 0 {
                return position;
            }
            setup.castling = Region::EMPTY;
        }
        setup.unmoved = setup.unmoved - touched;
        setup.second_board = setup.second_board - touched;
        if description.has_two_boards() && self.rng.bool() {
            setup.second_board.insert(to);
        }
        let lifted = setup.cells[from.index()].take();
        let kind = self.rng.choice(description.kinds().collect::<Vec<_>>());
        let new = kind.map(|kind| Piece { side: Side::BOTH[self.rng.usize(..2)], kind });
        setup.cells[to.index()] = match self.rng.u8(..8) {
            0 => setup.cells[to.index()],
            1 | 2 => new.map(|piece| Cell { piece, origin: None }),
            _ => lifted,
        };
        let fen = write_setup(description, &setup, FenStyle::Standard);
        match self.variant.parse_fen(&fen) {
            Ok(disturbed) if disturbed.outcome().is_none() => disturbed,
            _ => position,
        }
    }

    /// A random square; half the time one near a royal piece, where checks and pins arise.
    fn target(&mut self, setup: &Setup) -> Square {
        let description = self.variant.description();
        let royals = setup.pieces().filter(|&(_, piece)| description.is_royal(piece));
        let centre = self.rng.choice(royals.collect::<Vec<_>>()).filter(|_| self.rng.bool());
        let is_near = |square: &Square| {
            centre.is_none_or(|(at, _)| {
                at.file().abs_diff(square.file()).max(at.rank().abs_diff(square.rank())) <= 3
            })
        };
        let squares: Vec<_> = description.squares().filter(is_near).collect();
        squares[self.rng.usize(..squares.len())]
    }
}
