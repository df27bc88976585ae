//! Decides when the game is written, and where, so that no way of ending loses it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use betza_runtime::AnyMove;

use crate::failure::{Status, inform, report, warn};
use crate::game_file::{self, Slot};

/// Where a game goes that is interrupted and in no other file.
const RESCUE_FILE: &str = "betza-interrupted.pgn";

/// The game at one moment.
#[derive(Clone, Default)]
pub(super) struct Record {
    pub pgn: Vec<u8>,
    pub moves: Vec<AnyMove>,
}

/// A file that has the game.
struct Filed {
    path: PathBuf,
    slot: Slot,
    /// The moves that `save` was last asked to put there, which nothing may replace.
    saved_moves: Vec<AnyMove>,
}

#[derive(Default)]
struct State {
    record: Record,
    /// Whether some file has `record`.
    is_kept: bool,
    /// The file of `--pgn`.
    followed: Option<PathBuf>,
    /// Whether the last write to that file failed.
    is_behind: bool,
    copies: Vec<Filed>,
}

/// Its clones share the game, so that another thread can save it.
#[derive(Clone)]
pub(super) struct Keeper(Arc<Mutex<State>>);

impl Keeper {
    /// A keeper that writes every change to the file `followed`.
    pub fn new(followed: Option<PathBuf>) -> Keeper {
        Keeper(Arc::new(Mutex::new(State { followed, ..State::default() })))
    }

    pub fn followed(&self) -> Option<PathBuf> {
        self.state().followed.clone()
    }

    /// Takes the game before its first move.
    pub fn begin(&self, record: Record) -> Result<(), String> {
        self.state().follow(record)
    }

    /// Takes the game after a change. If its file fails, play goes on and the next change tries again.
    pub fn update(&self, record: Record) {
        let mut state = self.state();
        let written = state.follow(record);
        let was_behind = std::mem::replace(&mut state.is_behind, written.is_err());
        if let Some(cause) = written.err().filter(|_| !was_behind) {
            warn(format_args!("{cause}; `save` the game to another file"));
        }
    }

    /// Writes the game to `path`, and returns the words that say how.
    pub fn save(&self, path: &Path) -> io::Result<&'static str> {
        let mut state = self.state();
        let words = state.write(path)?;
        let moves = state.record.moves.clone();
        if let Some(copy) = state.copies.last_mut().filter(|copy| copy.path == path) {
            copy.saved_moves = moves;
        }
        Ok(words)
    }

    /// Writes the game as the player leaves it.
    pub fn finish(&self) -> Status {
        let mut state = self.state();
        let Some(path) = state.followed.take() else { return Status::Success };
        let Err(error) = state.write(&path) else { return Status::Success };
        report(unwritable(&path, &error));
        state.rescue();
        Status::BadInput
    }

    /// Writes a game that is cut short.
    pub fn rescue(&self) {
        self.state().rescue();
    }

    /// The same, and runs `end` before any other write can begin.
    #[cfg(unix)]
    pub fn rescue_and(&self, end: impl FnOnce()) {
        let mut state = self.state();
        state.rescue();
        end();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn follow(&mut self, record: Record) -> Result<(), String> {
        (self.record, self.is_kept) = (record, false);
        // A stream cannot take back what it has, so it gets the game only at the end.
        match self.followed.clone().filter(|path| !game_file::is_stream(path)) {
            Some(path) => self.write(&path).map(drop).map_err(|error| unwritable(&path, &error)),
            None => Ok(()),
        }
    }

    /// Writes the game over its earlier copy in the file, or else after the other games.
    fn write(&mut self, path: &Path) -> io::Result<&'static str> {
        let Record { pgn, moves } = &self.record;
        if game_file::is_stream(path) {
            game_file::send(path, pgn)?;
            self.is_kept = true;
            return Ok("Sent the game to");
        }
        let is_earlier = |copy: &Filed| {
            moves.starts_with(&copy.saved_moves)
                && same_file::is_same_file(&copy.path, path).unwrap_or(false)
        };
        let earlier = self.copies.iter().rposition(is_earlier);
        let slot = game_file::write(path, pgn, earlier.map(|index| &self.copies[index].slot))?;
        let saved_moves = earlier.map(|index| self.copies.remove(index).saved_moves);
        let words = if saved_moves.is_some() { "Updated the game in" } else { "Added the game to" };
        let saved_moves = saved_moves.unwrap_or_default();
        self.copies.push(Filed { path: path.to_owned(), slot, saved_moves });
        self.is_kept = true;
        Ok(words)
    }

    fn rescue(&mut self) {
        if self.is_kept || self.record.moves.is_empty() {
            return;
        }
        let folders = [PathBuf::new()].into_iter().chain(std::env::home_dir());
        for path in self.followed.take().into_iter().chain(folders.map(|it| it.join(RESCUE_FILE))) {
            if let Ok(words) = self.write(&path) {
                return inform(format_args!("{words} {}", path.display()));
            }
        }
        inform(String::from_utf8_lossy(&self.record.pgn));
    }
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
