//! Many games that are stepped together. `betza.batch` puts numpy's arrays around it.

use betza::{AnyGame, AnyMove, AnyPosition, Shuffle, Side};
use betza_kit::Planes;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::board::Board;
use crate::errors::{MoveError, refusal};
use crate::variant::chosen;

/// The most bytes that the observations and masks of one step may have.
const MAX_BYTES: usize = 1 << 31;

type Bytes<'py> = Bound<'py, PyByteArray>;

#[pyclass(module = "betza._native")]
pub(crate) struct Batch {
    starts: Starts,
    planes: Planes,
    max_plies: usize,
    games: Vec<Running>,
}

struct Starts {
    variant: betza_kit::Variant,
    shuffle: Option<Shuffle>,
    /// That of the next shuffle.
    seed: u64,
}

struct Running {
    game: AnyGame,
    /// With their numbers.
    moves: Vec<(usize, AnyMove)>,
}

/// What a move has led to.
#[derive(Clone, Copy, Default)]
struct Step {
    /// For the side that moved.
    reward: i8,
    is_over: bool,
    is_cut_short: bool,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        variant: &Bound<'_, PyAny>,
        count: usize,
        max_plies: usize,
        seed: u64,
    ) -> PyResult<Batch> {
        let variant = chosen(variant)?;
        let (description, moves) = (variant.description(), variant.move_index().count());
        let planes = Planes::new(description);
        let most = MAX_BYTES / (planes.shape().iter().product::<usize>() + moves);
        if !(1..=most).contains(&count) {
            return Err(refusal(format!("a batch of this variant has from 1 to {most} games")));
        }
        let shuffle = description.is_shuffled().then(|| Shuffle::declared(description));
        // Seeds that are near each other would else share nearly all their starts.
        let mut starts =
            Starts { variant, shuffle, seed: seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) };
        let games = (0..count).map(|_| starts.next()).collect();
        Ok(Batch { starts, planes, max_plies, games })
    }

    /// Begins every game anew, from the next starts.
    fn restart(&mut self) {
        self.games.fill_with(|| self.starts.next());
    }

    /// The planes, the masks of the legal moves, and whether Black is to move, for each game.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>, Bytes<'py>)> {
        let each = |size: usize, write: &(dyn Fn(&Running, &mut [u8]) + Sync)| {
            PyByteArray::new_with(py, size * self.games.len(), |out| {
                py.detach(|| {
                    self.games
                        .iter()
                        .zip(out.chunks_mut(size.max(1)))
                        .for_each(|(it, out)| write(it, out))
                });
                Ok(())
            })
        };
        Ok((
            each(self.planes.shape().iter().product(), &|it, out| {
                self.planes.write(it.game.position(), None, out)
            })?,
            each(self.starts.variant.move_index().count(), &|it, out| {
                it.moves.iter().for_each(|mv| out[mv.0] = 1)
            })?,
            each(1, &|it, out| out[0] = (it.game.position().side_to_move() == Side::Black).into())?,
        ))
    }

    /// Plays a move in each game, and begins those anew that end. Gives three bytes for each: the reward,
    /// whether it has ended, and whether it was cut short. If a move is illegal, none is played.
    fn step<'py>(&mut self, py: Python<'py>, actions: Vec<i64>) -> PyResult<Bytes<'py>> {
        if actions.len() != self.games.len() {
            return Err(refusal(format!(
                "expected {} actions, found {}",
                self.games.len(),
                actions.len()
            )));
        }
        let find = |(index, (running, action)): (usize, (&Running, i64))| {
            let found = running.moves.iter().find(|mv| i64::try_from(mv.0) == Ok(action));
            found.map(|it| it.1.clone()).ok_or_else(|| {
                MoveError::new_err(format!("{action} is no legal action in game {index}"))
            })
        };
        let moves =
            self.games.iter().zip(actions).enumerate().map(find).collect::<PyResult<Vec<_>>>()?;
        let steps: Vec<Step> = py
            .detach(|| moves.iter().enumerate().map(|(index, mv)| self.play(index, mv)).collect());
        let bytes = steps
            .iter()
            .flat_map(|it| [it.reward.cast_unsigned(), it.is_over.into(), it.is_cut_short.into()]);
        Ok(PyByteArray::new(py, &Vec::from_iter(bytes)))
    }

    /// A copy of one game.
    fn board(&self, index: usize) -> PyResult<Board> {
        let running =
            self.games.get(index).ok_or_else(|| refusal(format!("there is no game {index}")))?;
        Ok(betza_kit::Board {
            variant: self.starts.variant.clone(),
            game: running.game.clone(),
            tags: Vec::new(),
        }
        .into())
    }
}

impl Batch {
    fn play(&mut self, index: usize, mv: &AnyMove) -> Step {
        let running = &mut self.games[index];
        let mover = running.game.position().side_to_move();
        running.game.play_unchecked(mv);
        running.moves = numbered(&self.starts.variant, &running.game);
        let step = match running.game.outcome() {
            Some(outcome) => {
                let reward =
                    outcome.winner.map_or(0, |winner| if winner == mover { 1 } else { -1 });
                Step { reward, is_over: true, is_cut_short: false }
            }
            None => {
                let is_cut_short =
                    running.game.moves().len() >= self.max_plies || running.moves.is_empty();
                Step { is_cut_short, ..Step::default() }
            }
        };
        if step.is_over || step.is_cut_short {
            *running = self.starts.next();
        }
        step
    }
}

impl Starts {
    fn next(&mut self) -> Running {
        let game =
            AnyGame::new(self.shuffled().unwrap_or_else(|| self.variant.any().start_position()));
        Running { moves: numbered(&self.variant, &game), game }
    }

    fn shuffled(&mut self) -> Option<AnyPosition> {
        let variant = self.variant.any();
        let fen =
            self.shuffle.as_ref()?.seeded_where(self.seed, |fen| variant.parse_fen(fen).is_ok());
        self.seed = self.seed.wrapping_add(1);
        variant.parse_fen(&fen?).ok()
    }
}

fn numbered(variant: &betza_kit::Variant, game: &AnyGame) -> Vec<(usize, AnyMove)> {
    let mut moves = variant.move_index().legal_moves(game.position());
    if variant.description().endings.repetition.is_some_and(|rule| rule.is_forbidden) {
        moves.retain(|(_, mv)| game.allows(mv));
    }
    moves
}
