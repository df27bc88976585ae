//! Plays the moves of a game.

use alloc::vec;
use alloc::vec::Vec;

use super::header::Header;
use super::lexer::{Lexer, Part};
use super::player::Player;
use super::readings::{self, Moves, Trial};
use super::start::{Doubts, Starts};
use super::{Error, ErrorKind, RawGame};
use crate::any::erased::AsErased;
use crate::{AnyGame, AnyMove, AnyPosition, AnyVariant, Notation, Reason, UnplayableFen};

/// A position that a game reaches.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The position.
    pub position: &'a AnyPosition,
    /// The move that led to it: `None` for the game's first position, and after a null move.
    pub last_move: Option<&'a AnyMove>,
    /// How many variations deep it is: 0 in the main line.
    pub depth: usize,
}

/// Plays games of any of a list of variants. It keeps its memory from one game to the next.
#[derive(Debug)]
pub struct Replayer<'v> {
    starts: Starts<'v>,
    follows_variations: bool,
    preferred: Option<Notation>,
    /// The main line, then each variation that is open. Those beyond wait to be used again.
    lines: Vec<Line>,
    /// A position of the last game's variant, for which `player` and `alternatives` are.
    sample: AnyPosition,
    player: Player,
    alternatives: Vec<Notation>,
    /// That of the last game.
    notation: Notation,
    dropped: Vec<UnplayableFen>,
}

#[derive(Clone, Debug)]
struct Line {
    position: AnyPosition,
    /// The position before the last move, kept only while variations are followed.
    previous: AnyPosition,
    has_moved: bool,
}

impl Line {
    /// Keeps the position for a variation to start from, as a move is about to be played.
    #[inline]
    fn remember_if(&mut self, follows_variations: bool) {
        if follows_variations {
            self.previous.clone_from(&self.position);
            self.has_moved = true;
        }
    }
}

/// What is left of the [`Trial`] that was chosen.
struct Decided {
    moves: Vec<Option<AnyMove>>,
    fault: Option<Error>,
    is_forgiven: bool,
}

impl<'v> Replayer<'v> {
    /// A replayer that looks a game's `Variant` tag up in `variants`, and takes a game without one
    /// to be of `fallback`. It follows main lines only.
    #[must_use]
    pub fn new(variants: &'v [&'v dyn AnyVariant], fallback: &'v dyn AnyVariant) -> Replayer<'v> {
        let start = fallback.start_position();
        let line = Line { position: start.clone(), previous: start.clone(), has_moved: false };
        Replayer {
            starts: Starts::new(variants, fallback),
            follows_variations: false,
            preferred: None,
            lines: vec![line],
            sample: start,
            player: Player::new(fallback.description()),
            alternatives: readings::alternatives(fallback.description()),
            notation: Notation::San,
            dropped: Vec::new(),
        }
    }

    /// Sets the first position of games that have no `FEN` tag. It is one of the fallback variant.
    #[must_use]
    pub fn starting_from(mut self, position: AnyPosition) -> Replayer<'v> {
        self.starts.given = Some(position);
        self
    }

    /// Sets the notation that is tried first in games without a `Format` tag.
    #[must_use]
    pub fn preferring(mut self, notation: Option<Notation>) -> Replayer<'v> {
        self.preferred = notation;
        self
    }

    /// Sets whether variations are played too. If not, their moves are not checked.
    #[must_use]
    pub fn variations(mut self, follow: bool) -> Replayer<'v> {
        self.follows_variations = follow;
        self
    }

    /// Shows `visit` each position of `game` in the order of the text, the first included.
    ///
    /// # Errors
    /// If the game cannot be read. `visit` has then seen the positions before the fault.
    pub fn replay(
        &mut self,
        game: &RawGame<'_>,
        mut visit: impl FnMut(Step<'_>),
    ) -> Result<(), Error> {
        self.run(game, &mut visit)
    }

    /// The main line of `game`.
    ///
    /// # Errors
    /// If the game cannot be read, or its main line has a null move.
    pub fn game(&mut self, game: &RawGame<'_>) -> Result<AnyGame, Error> {
        let (mut played, mut has_null_move, mut repeats) = (None::<AnyGame>, false, false);
        let mut goes_on_chasing = false;
        self.replay(game, |step| match (&mut played, step.last_move) {
            _ if step.depth > 0 || has_null_move => {}
            (None, _) => played = Some(AnyGame::new(step.position.clone())),
            (Some(played), Some(mv)) => {
                repeats |= played.forbids(mv);
                goes_on_chasing |= ends_by_chase(played);
                played.play_unchecked(mv);
            }
            (Some(_), None) => has_null_move = true,
        })?;
        let is_called_drawn = game.tag("Result").is_some_and(|result| result == "1/2-1/2");
        let ignores_chase =
            goes_on_chasing || is_called_drawn && played.as_ref().is_some_and(ends_by_chase);
        let causes = [
            (repeats, "it repeats a position more often than the rules allow"),
            (ignores_chase, "it has a perpetual chase, which loses"),
        ];
        let cause = causes.into_iter().find(|(holds, _)| *holds);
        self.player.breach =
            self.player.breach.take().or_else(|| Some(game.error(ErrorKind::Move, 0, &cause?.1)));
        let cause = "the main line has a null move, which is no legal move";
        played.filter(|_| !has_null_move).ok_or_else(|| game.error(ErrorKind::Move, 0, &cause))
    }

    /// The rights in the last game's `FEN` tag that its board ruled out, and that were dropped.
    #[must_use]
    pub fn dropped_rights(&self) -> &[UnplayableFen] {
        &self.dropped
    }

    /// What is wrong with the last game's first move that was played though a rule forbids it, as
    /// [`AnyGame::play_recorded`] plays such moves. Only [`game`](Self::game) looks for repetitions, and
    /// for a perpetual chase that the record does not end by.
    #[must_use]
    pub fn breach(&self) -> Option<&Error> {
        self.player.breach.as_ref()
    }

    /// The notation in which the last game was read.
    #[must_use]
    pub fn notation(&self) -> Notation {
        self.notation
    }

    fn run(&mut self, game: &RawGame<'_>, visit: &mut dyn FnMut(Step<'_>)) -> Result<(), Error> {
        self.dropped.clear();
        self.player.breach = None;
        let mut lexer = game.lexer();
        let (header, mut part) = Header::read(&mut lexer)?;
        let mut decided = self.set_up(&header, &Moves { game, lexer: &lexer, first: part })?;
        visit(Step { position: &self.lines[0].position, last_move: None, depth: 0 });
        let (mut plies, is_placed) = (0, header.has_tags || self.starts.given.is_some());
        loop {
            let is_followed = lexer.depth() == 0 || self.follows_variations;
            match part {
                Part::Move if lexer.depth() == 0 => {
                    check_number(&lexer, plies, is_placed)?;
                    match &mut decided {
                        None => self.play(&lexer, visit)?,
                        Some(decided) => self.play_decided(decided, plies, visit)?,
                    }
                    plies += 1;
                }
                Part::Move if is_followed => self.play(&lexer, visit)?,
                Part::BeginVariation if is_followed => self.branch(lexer.depth()),
                Part::Tag => {
                    return Err(lexer.error(ErrorKind::Syntax, &"a tag stands among the moves"));
                }
                Part::Fault(fault) => return Err(lexer.explain(fault)),
                Part::End => return Ok(()),
                _ => {}
            }
            part = lexer.advance();
        }
    }

    /// Sets up the first position and the notation. If there was a choice, the main line has been read for it.
    fn set_up(&mut self, header: &Header<'_>, moves: &Moves<'_>) -> Result<Option<Decided>, Error> {
        let line = &mut self.lines[0];
        let Doubts { dropped, shuffled } =
            self.starts.set_up(moves.game, header, &mut line.position)?;
        (line.has_moved, self.dropped, self.notation) = (false, dropped, Notation::San);
        if !line.position.erased().is_same_variant(self.sample.erased()) {
            self.sample = line.position.clone();
            self.player = Player::new(self.sample.description());
            self.alternatives = readings::alternatives(self.sample.description());
        }
        let named = header.format.or(self.preferred);
        if named.is_none() && shuffled.is_none() && self.alternatives.is_empty() {
            return Ok(None);
        }
        let preferred: Vec<Notation> = named.into_iter().chain([Notation::San]).collect();
        let starts: Vec<&AnyPosition> = [&line.position].into_iter().chain(&shuffled).collect();
        let Trial { notation, start, moves, fault, is_forgiven, breach, .. } =
            moves.decide(&mut self.player, &starts, &preferred, &self.alternatives);
        if let Some(shuffled) = shuffled.as_ref().filter(|&it| core::ptr::eq(it, start)) {
            line.position.clone_from(shuffled);
            self.dropped.clear();
        }
        (self.notation, self.player.breach) = (notation, breach);
        Ok(Some(Decided { moves, fault, is_forgiven }))
    }

    /// Opens the line at `depth`, in place of the last move of the one above. Before that line's
    /// first move, it starts from the same position.
    fn branch(&mut self, depth: usize) {
        if depth == self.lines.len() {
            self.lines.push(self.lines[0].clone());
        }
        if let [.., parent, line] = &mut self.lines[..=depth] {
            let start = if parent.has_moved { &parent.previous } else { &parent.position };
            line.position.clone_from(start);
            line.has_moved = false;
        }
    }

    #[inline(always)]
    fn play(&mut self, lexer: &Lexer<'_>, visit: &mut dyn FnMut(Step<'_>)) -> Result<(), Error> {
        let depth = lexer.depth();
        let line = &mut self.lines[depth];
        line.remember_if(self.follows_variations);
        match self.player.play(line.position.erased_mut(), lexer, self.notation) {
            Ok(last_move) => visit(Step { position: &line.position, last_move, depth }),
            Err(error) => return self.play_joined(lexer, error, visit),
        }
        Ok(())
    }

    /// Plays the moves of one turn that are written as `e5,Nc6` or `e5/Nc6`. `error` is that of the whole word.
    #[cold]
    fn play_joined(
        &mut self,
        lexer: &Lexer<'_>,
        error: Error,
        visit: &mut dyn FnMut(Step<'_>),
    ) -> Result<(), Error> {
        let (depth, is_joint) = (lexer.depth(), |byte: &u8| b",/".contains(byte));
        let line = &mut self.lines[depth];
        if !line.position.description().has_long_turns() || !lexer.text().iter().any(is_joint) {
            return Err(error);
        }
        for (index, text) in lexer.text().split(is_joint).filter(|it| !it.is_empty()).enumerate() {
            if index > 0 && line.position.moves_made() == 0 {
                return Err(lexer.error(ErrorKind::Move, &"it joins more moves than the turn has"));
            }
            let last_move =
                self.player.play_in_full(line.position.erased_mut(), lexer, text, self.notation)?;
            visit(Step { position: &line.position, last_move, depth });
        }
        Ok(())
    }

    fn play_decided(
        &mut self,
        decided: &mut Decided,
        ply: usize,
        visit: &mut dyn FnMut(Step<'_>),
    ) -> Result<(), Error> {
        let line = &mut self.lines[0];
        line.remember_if(self.follows_variations);
        match (decided.moves.get(ply), decided.is_forgiven) {
            (Some(mv), _) => {
                readings::play(&mut line.position, mv.as_ref());
                visit(Step { position: &line.position, last_move: mv.as_ref(), depth: 0 });
            }
            (None, true) => self.player.breach = self.player.breach.take().or(decided.fault.take()),
            (None, false) => return decided.fault.take().map_or(Ok(()), Err),
        }
        Ok(())
    }
}

fn ends_by_chase(game: &AnyGame) -> bool {
    game.position().description().endings.chase.is_some()
        && game.occurrences() > 1
        && game.outcome().is_some_and(|outcome| outcome.reason == Reason::PerpetualChase)
}

/// Refuses a move of the main line whose number shows that it belongs to another game than the text
/// has put it in. Other numbers are often mistyped, and are not checked.
#[inline]
fn check_number(lexer: &Lexer<'_>, plies: usize, is_placed: bool) -> Result<(), Error> {
    if plies > 0 && !lexer.may_be_first_move() {
        return Ok(());
    }
    let cause = match (plies, lexer.move_number()) {
        (0, [b'2'..=b'9'] | [b'1'..=b'9', _, ..]) if !is_placed => {
            "the game lacks its first moves, or these stand after its result"
        }
        (2.., [b'1']) => "move 1 comes again; end each game with its result",
        _ => return Ok(()),
    };
    Err(lexer.error(ErrorKind::Syntax, &cause))
}
