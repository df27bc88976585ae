//! Everything that must hold in one position.

use betza::__private::{AsErased, Setup, write_setup};
use betza::{AnyMove, AnyPosition, AnyVariant, FenStyle, Side};
use betza_compiler::reference::{Interpreter, Origin, Transition};
use fastrand::Rng;

use crate::probe::{Answers, sample};

/// Reading a move's text costs a move generation, so only this many moves of a position are read.
const MOVES_SPELLED: usize = 8;
const SQUARES_ATTACKED: usize = 4;

/// One position, in generated code and for the interpreter.
pub struct Comparison<'a> {
    pub variant: &'a dyn AnyVariant,
    pub interpreter: Interpreter<'a>,
    pub position: &'a AnyPosition,
    pub setup: Setup,
}

impl Drop for Comparison<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {:?} at {}", self.variant, self.spell(&self.setup));
        }
    }
}

impl Comparison<'_> {
    /// Panics at the first difference.
    pub fn run(&self, answers: &Answers, rng: &mut Rng) {
        let moves = self.position.legal_moves();
        self.attacks(rng);
        let results = self.moves(&moves);
        assert_eq!(self.position.outcome(), self.interpreter.outcome(&self.setup), "outcome");
        self.lists(&moves, answers);
        self.single_moves(&moves, &results, answers, rng);
        self.fen();
    }

    fn spell(&self, setup: &Setup) -> String {
        let Setup { passes, last_trade, castling, unmoved, .. } = setup;
        let fen = write_setup(self.variant.description(), setup, FenStyle::Standard);
        format!(
            "{fen} (castling {castling:?}, unmoved {unmoved:?}, {passes} passes, trade {last_trade:?})"
        )
    }

    fn attacks(&self, rng: &mut Rng) {
        let (erased, description) = (self.position.erased(), self.variant.description());
        let mut squares: Vec<_> = description.squares().collect();
        rng.shuffle(&mut squares);
        squares.truncate(SQUARES_ATTACKED);
        let royals = self.setup.pieces().filter(|&(_, piece)| description.is_royal(piece));
        squares.extend(royals.map(|(square, _)| square));
        for side in Side::BOTH {
            let in_check = self.interpreter.is_in_check(&self.setup, side);
            assert_eq!(erased.is_in_check(side), in_check, "whether {side} is in check");
            let paralysed = self
                .position
                .by_side(side)
                .iter()
                .filter(|&it| self.interpreter.is_paralysed(&self.setup, it));
            assert_eq!(
                self.position.paralysed(side),
                paralysed.collect(),
                "who of {side} is paralysed"
            );
            for &square in &squares {
                let attackers = self.interpreter.attackers(&self.setup, square, side);
                assert_eq!(
                    self.position.attackers(square, side),
                    attackers,
                    "{side} attacks {square}"
                );
            }
        }
    }

    /// Compares the moves by what they do, and returns the position after each.
    fn moves(&self, moves: &[AnyMove]) -> Vec<Setup> {
        let mut expected = self.interpreter.legal_moves(&self.setup);
        expected.sort_by(by_effect);
        let mut is_found = vec![false; expected.len()];
        let (mut results, mut extra) = (Vec::new(), Vec::new());
        let (mut next, mut fresh) = (self.position.clone(), self.position.clone());
        for mv in moves {
            next.clone_from(self.position);
            next.play_unchecked(mv);
            let found = Transition {
                source: mv
                    .dropped()
                    .map_or_else(|| Origin::Board(mv.from().unwrap()), Origin::Hand),
                to: mv.to(),
                victims: self.position.captured(mv).len(),
                result: next.erased().setup(),
            };
            fresh.erased_mut().load(&found.result);
            assert_eq!(next.zobrist(), fresh.zobrist(), "the running hash after {mv:?}");
            results.push(found.result.clone());
            let first = expected.partition_point(|it| by_effect(it, &found).is_lt());
            let mut same =
                (first..expected.len()).take_while(|&at| by_effect(&expected[at], &found).is_eq());
            match same.find(|&at| !is_found[at]) {
                Some(at) => is_found[at] = true,
                None => extra.push(found),
            }
        }
        let missing =
            Vec::from_iter(expected.into_iter().zip(is_found).filter(|it| !it.1).map(|it| it.0));
        let list = |moves: &[Transition]| -> String {
            let line = |mv: &Transition| {
                format!("\n    {:?} to {}: {}", mv.source, mv.to, self.spell(&mv.result))
            };
            let mut lines: Vec<String> = moves.iter().map(line).collect();
            lines.sort();
            lines.into_iter().take(4).collect()
        };
        let agree = missing.is_empty() && extra.is_empty();
        assert!(agree, "moves differ\n  missing:{}\n  extra:{}", list(&missing), list(&extra));
        results
    }

    fn lists(&self, moves: &[AnyMove], answers: &Answers) {
        let (captures, quiets): (Vec<_>, Vec<_>) =
            moves.iter().cloned().partition(|mv| self.position.is_capture(mv));
        assert_same(&answers.captures, &captures, "captures");
        assert_same(&answers.quiets, &quiets, "quiet moves");
        assert_same(&answers.visited, moves, "visited moves");
        assert!(answers.sets_are_sound, "a visited set is empty");
        assert_eq!(answers.count, moves.len(), "the count of moves");
        assert_eq!(answers.has_moves, !moves.is_empty(), "whether there is a move");
        for (mv, is_legal) in &answers.strangers {
            assert_eq!(*is_legal, moves.contains(mv), "is_legal of the stranger {mv:?}");
        }
        for mv in &answers.unpacked_strangers {
            assert!(moves.contains(mv), "a number unpacks to the illegal {mv:?}");
        }
    }

    fn single_moves(&self, moves: &[AnyMove], results: &[Setup], answers: &Answers, rng: &mut Rng) {
        assert!(answers.moves.iter().map(|it| &it.mv).eq(sample(moves)), "the typed list of moves");
        for (answer, result) in answers.moves.iter().zip(sample(results)) {
            let mv = &answer.mv;
            assert!(answer.is_legal, "is_legal refuses {mv:?}");
            let checks = self.interpreter.is_in_check(result, !self.setup.side_to_move);
            assert_eq!(answer.gives_check, checks, "gives_check of {mv:?}");
            let siblings = moves.iter().filter(|it| (it.from(), it.to()) == (mv.from(), mv.to()));
            let siblings = siblings.count();
            assert!(answer.unpacks.unwrap_or(siblings > 12), "{mv:?} does not survive packing");
            let is_odd = siblings > 1 && rng.usize(..siblings) < 2 || mv.is_castling();
            if is_odd || mv.is_en_passant() || rng.usize(..answers.moves.len()) < MOVES_SPELLED {
                self.text(mv);
            }
        }
    }

    fn text(&self, mv: &AnyMove) {
        let (text, san) = (self.position.move_text(mv), self.position.san(mv));
        assert_eq!(self.position.parse_move(&text).as_ref(), Ok(mv), "reading {text}");
        assert_eq!(self.position.parse_san(&san).as_ref(), Ok(mv), "reading {san}");
    }

    fn fen(&self) {
        // FEN has no field for the memory of the last move.
        // Without it, a pass that was made in check gives a position that cannot be played.
        if self.setup.passes > 0 && self.position.erased().is_in_check(!self.setup.side_to_move) {
            return;
        }
        let expected = Setup { passes: 0, last_trade: None, ..self.setup.clone() };
        for style in [FenStyle::Standard, FenStyle::Shredder] {
            let fen = self.position.fen(style);
            let read =
                self.variant.parse_fen(&fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
            let found = read.erased().setup();
            // Nor has it one for the checks before a mate, and a running count takes that of the clock.
            let has_count = self.position.running_count().is_some();
            let halfmove_clock =
                if has_count { found.halfmove_clock } else { expected.halfmove_clock };
            let expected = Setup {
                halfmove_clock,
                has_prepared_mate: found.has_prepared_mate,
                ..expected.clone()
            };
            assert!(found == expected, "{fen} is read as {}", self.spell(&found));
            if expected == self.setup {
                assert_eq!(read.zobrist(), self.position.zobrist(), "the hash of {fen}");
            }
        }
    }
}

/// Paths that give one position may end on different squares, so the destination does not count.
fn by_effect(one: &Transition, other: &Transition) -> std::cmp::Ordering {
    (one.source, one.victims, &one.result).cmp(&(other.source, other.victims, &other.result))
}

fn assert_same(found: &[AnyMove], expected: &[AnyMove], what: &str) {
    let (mut found, mut expected) = (found.to_vec(), expected.to_vec());
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{what}");
}
