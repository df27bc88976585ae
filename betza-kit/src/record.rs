//! Plays the main line of a record, and tells of all that is doubtful in it.

use betza_compiler::phrases::quoted;
use betza_runtime::pgn::{ErrorKind, RawGame, Replayer, Step, Token};
use betza_runtime::{AnyGame, AnyMove, AnyPosition, Notation, Outcome};

/// The game of a record.
#[derive(Debug)]
pub struct Played {
    /// Its moves, up to any fault.
    pub game: AnyGame,
    /// The result that needed no claim, if the moves went on after one.
    pub earlier_end: Option<Outcome>,
    /// Whether no rule forbade any of the moves, and none came after the end.
    pub is_legal: bool,
    /// Those of the record, with its result as one of them.
    pub tags: Vec<(String, String)>,
    /// What was passed over or played all the same.
    pub warnings: Vec<String>,
    /// Why the record cannot be read to its end.
    pub fault: Option<(ErrorKind, String)>,
    /// The notation in which it was read.
    pub notation: Notation,
}

impl Played {
    /// A game without moves.
    pub fn new(start: AnyPosition) -> Played {
        let (game, (tags, warnings)) = (AnyGame::new(start), Default::default());
        let notation = Notation::San;
        Played { game, earlier_end: None, is_legal: true, tags, warnings, fault: None, notation }
    }

    /// What `replayer` makes of `record`. If that has no first position, it is `start`.
    pub fn read(replayer: &mut Replayer<'_>, record: &RawGame<'_>, start: AnyPosition) -> Played {
        let mut played = Played { tags: tags_of(record), ..Played::new(start) };
        let (mut has_begun, mut null_move) = (false, None);
        let replayed =
            replayer.replay(record, |Step { position, last_move, .. }| match last_move {
                _ if null_move.is_some() => {}
                Some(mv) => played.play(mv),
                None if has_begun => {
                    null_move = Some(format!("{} cannot pass", !position.side_to_move()))
                }
                None => (played.game, has_begun) = (AnyGame::new(position.clone()), true),
            });
        let at_move = |cause: String| {
            let (number, position) = (played.game.moves().len() + 1, played.game.position());
            (ErrorKind::Move, format!("move {number}, in {position}: {cause}"))
        };
        played.fault = match replayed {
            Err(error) if error.kind() != ErrorKind::Move => {
                Some((error.kind(), error.cause().into()))
            }
            replayed => null_move.or(replayed.err().map(|error| error.cause().into())).map(at_move),
        };
        let dropped = replayer.dropped_rights().iter();
        played.warnings.extend(dropped.map(|right| format!("{right}; it is dropped")));
        if let Some(breach) = replayer.breach().filter(|_| played.is_legal) {
            played.warnings.push(breach.cause().into());
            played.is_legal = false;
        }
        Played { notation: replayer.notation(), ..played }
    }

    /// How the game has ended, if a player claims what can be claimed.
    pub fn outcome(&self) -> Option<Outcome> {
        self.earlier_end.or_else(|| self.game.outcome())
    }

    /// Plays a move of the record, with a warning if it comes after the end or a rule forbids it.
    fn play(&mut self, mv: &AnyMove) {
        let end = self.earlier_end.is_none().then(|| self.game.unclaimed_outcome()).flatten();
        let fault = match end {
            Some(outcome) => Some(format!("the game is over ({outcome})")),
            None if self.game.allows(mv) => None,
            None => Some(format!("a rule forbids {}", quoted(&self.game.position().move_text(mv)))),
        };
        if let Some(fault) = &fault {
            let number = self.game.moves().len() + 1;
            self.warnings.push(format!("move {number}: {fault}; it is played all the same"));
        }
        (self.earlier_end, self.is_legal) =
            (self.earlier_end.or(end), self.is_legal && fault.is_none());
        self.game.play_unchecked(mv);
    }
}

fn tags_of(game: &RawGame<'_>) -> Vec<(String, String)> {
    let tag = |token| match token {
        Token::Tag { name, value } => {
            Some((name.decode().into_owned(), value.decode().into_owned()))
        }
        Token::Result(result) => Some(("Result".into(), result.into())),
        _ => None,
    };
    game.tokens().map_while(Result::ok).filter_map(tag).collect()
}
