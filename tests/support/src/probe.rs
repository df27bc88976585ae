//! Asks the typed API everything. This is compiled for each variant, so it only gathers answers.

use std::any::Any;
use std::ops::ControlFlow;

use betza::__private::{Backend, BackendVisitor, Erased};
use betza::{AnyMove, AnyPosition, Move, Position, Variant};

/// What the typed API says of one position.
#[derive(Default)]
pub struct Answers {
    pub moves: Vec<MoveAnswers>,
    pub captures: Vec<AnyMove>,
    pub quiets: Vec<AnyMove>,
    pub visited: Vec<AnyMove>,
    /// Whether every visited set had moves.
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
pub struct TypedProbe<V: Backend>(Vec<(Move<V>, Option<u32>)>);

/// Makes the probe for a variant's type.
pub struct NewProbe;

impl BackendVisitor for NewProbe {
    type Output = Box<dyn Probe>;

    fn visit<V: Backend>(self, _: &Position<V>) -> Box<dyn Probe> {
        Box::new(TypedProbe::<V>(Vec::new()))
    }
}

/// Whether each visited set has a target for each of its moves, and no other.
pub fn has_right_targets<V: Variant>(position: &AnyPosition) -> bool {
    let position = position.downcast_ref::<V>().expect("one variant");
    let wrong = position.visit_moves(|mut set| {
        let targets = set.targets();
        let is_right = set.len() == targets.len() && set.all(|mv| targets.contains(mv.to()));
        if is_right { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    wrong.is_continue()
}

const MOST_STRANGERS: usize = 48;
/// A question about one move may list all its piece's moves, of which some have thousands.
const MOST_ASKED: usize = 200;

/// Of a list with an item for each move, those whose moves are asked about one by one.
pub fn sample<T>(items: &[T]) -> impl ExactSizeIterator<Item = &T> {
    items.iter().step_by(items.len() / MOST_ASKED + 1)
}

impl<V: Backend> Probe for TypedProbe<V> {
    fn ask(&mut self, position: &dyn Erased) -> Answers {
        let position: &Position<V> = (position as &dyn Any).downcast_ref().expect("one variant");
        let mut answers = Answers { sets_are_sound: true, ..Answers::default() };
        for &(mv, packed) in &self.0 {
            answers.strangers.push((position.any_move(mv), position.is_legal(mv)));
            if let Some(mv) = position.unpack(packed.unwrap_or(0)) {
                answers.unpacked_strangers.push(position.any_move(mv));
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
        (answers.captures, answers.quiets) =
            (erased(position, &captures), erased(position, &quiets));
        self.ask_about(position, &moves, &mut answers);
        visit(position, &mut answers);
        answers
    }
}

impl<V: Backend> TypedProbe<V> {
    fn ask_about(&mut self, position: &Position<V>, moves: &[Move<V>], answers: &mut Answers) {
        let asked = sample(moves).len();
        for (index, &mv) in sample(moves).enumerate() {
            let packed = position.pack(mv);
            answers.moves.push(MoveAnswers {
                mv: position.any_move(mv),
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

fn visit<V: Backend>(position: &Position<V>, answers: &mut Answers) {
    let _ = position.visit_moves(|set| {
        answers.sets_are_sound &= set.len() > 0;
        answers.visited.extend(set.map(|mv| position.any_move(mv)));
        ControlFlow::<()>::Continue(())
    });
}

fn erased<V: Backend>(position: &Position<V>, moves: &[Move<V>]) -> Vec<AnyMove> {
    let mut erased = Vec::new();
    for &mv in moves {
        erased.push(position.any_move(mv));
    }
    erased
}
