//! Asks the typed API everything. This is compiled for each variant, so it only gathers answers.

use std::any::Any;
use std::ops::ControlFlow;

use betza::__private::Erased;
use betza::{AnyMove, Move, Position, Variant};

/// What the typed API says of one position.
#[derive(Default)]
pub struct Answers {
    pub moves: Vec<MoveAnswers>,
    pub captures: Vec<AnyMove>,
    pub quiets: Vec<AnyMove>,
    pub visited: Vec<AnyMove>,
    /// Whether every visited set had moves, and a target for each.
    pub sets_are_sound: bool,
    pub count: usize,
    pub has_moves: bool,
    /// Moves of earlier positions, and whether `is_legal` takes them here.
    pub strangers: Vec<(AnyMove, bool)>,
    /// What the packed moves of earlier positions unpack to here.
    pub unpacked_strangers: Vec<AnyMove>,
    /// Heap allocations while generating and playing moves.
    pub allocations: u64,
}

/// What the typed API says of one legal move.
pub struct MoveAnswers {
    pub mv: AnyMove,
    pub is_legal: bool,
    pub gives_check: bool,
    /// `None` if it cannot be packed.
    pub unpacks: Option<bool>,
}

pub trait Probe {
    fn ask(&mut self, position: &dyn Erased) -> Answers;
}

/// Remembers the latest moves it has seen, with their packed forms.
#[derive(Default)]
pub struct TypedProbe<V: Variant>(Vec<(Move<V>, Option<u32>)>);

const MOST_STRANGERS: usize = 48;
/// A question about one move may list all its piece's moves, of which some have thousands.
const MOST_ASKED: usize = 200;

/// Of a list with an item for each move, those whose moves are asked about one by one.
pub fn sample<T>(items: &[T]) -> impl ExactSizeIterator<Item = &T> {
    items.iter().step_by(items.len() / MOST_ASKED + 1)
}

impl<V: Variant> Probe for TypedProbe<V> {
    fn ask(&mut self, position: &dyn Erased) -> Answers {
        let position: &Position<V> = (position as &dyn Any).downcast_ref().expect("one variant");
        let mut answers = Answers { sets_are_sound: true, ..Answers::default() };
        for &(mv, packed) in &self.0 {
            answers.strangers.push((mv.into(), position.is_legal(mv)));
            if let Some(mv) = position.unpack(packed.unwrap_or(0)) {
                answers.unpacked_strangers.push(mv.into());
            }
        }
        let mut lists = None;
        let measured = allocation_counter::measure(|| {
            (answers.count, answers.has_moves) =
                (position.count_legal_moves(), position.has_legal_moves());
            let moves = position.legal_moves();
            for &mv in &moves {
                position.clone().play_unchecked(mv);
            }
            lists = Some((moves, position.captures(), position.quiet_moves()));
        });
        answers.allocations = measured.count_total;
        let (moves, captures, quiets) = lists.expect("the closure ran");
        (answers.captures, answers.quiets) = (erased(&captures), erased(&quiets));
        self.ask_about(position, &moves, &mut answers);
        visit(position, &mut answers);
        answers
    }
}

impl<V: Variant> TypedProbe<V> {
    fn ask_about(&mut self, position: &Position<V>, moves: &[Move<V>], answers: &mut Answers) {
        let asked = sample(moves).len();
        for (index, &mv) in sample(moves).enumerate() {
            let packed = position.pack(mv);
            answers.moves.push(MoveAnswers {
                mv: mv.into(),
                is_legal: position.is_legal(mv),
                gives_check: position.gives_check(mv),
                unpacks: packed.map(|packed| position.unpack(packed) == Some(mv)),
            });
            if (index + position.fullmove_number() as usize).is_multiple_of(asked / 8 + 1) {
                self.0.push((mv, packed));
            }
        }
        while self.0.len() > MOST_STRANGERS {
            self.0.remove(0);
        }
    }
}

fn visit<V: Variant>(position: &Position<V>, answers: &mut Answers) {
    let _ = position.visit_moves(|set| {
        let targets = set.targets();
        answers.sets_are_sound &= set.len() > 0 && set.len() == targets.len();
        for mv in set {
            answers.sets_are_sound &= targets.contains(mv.to());
            answers.visited.push(mv.into());
        }
        ControlFlow::<()>::Continue(())
    });
}

fn erased<V: Variant>(moves: &[Move<V>]) -> Vec<AnyMove> {
    let mut erased = Vec::new();
    for &mv in moves {
        erased.push(mv.into());
    }
    erased
}
