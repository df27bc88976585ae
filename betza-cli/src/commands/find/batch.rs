//! A run of games, which is one thread's unit of work.

use std::mem;

use betza_runtime::pgn::RawGame;

/// Enough work to outweigh handing it to a thread.
const BATCH_BYTES: usize = 1 << 16;

/// Consecutive games of one file.
pub(super) struct Batch {
    file: String,
    /// The first game's number in the file, from 1.
    first_number: u64,
    bytes: Vec<u8>,
    /// The length and the line of each game.
    games: Vec<(usize, u64)>,
}

impl Batch {
    pub fn first(file: String) -> Batch {
        Batch { file, first_number: 1, bytes: Vec::new(), games: Vec::new() }
    }

    pub fn push(&mut self, game: &RawGame<'_>) {
        self.bytes.extend_from_slice(game.bytes());
        self.games.push((game.bytes().len(), game.line()));
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// Each game, and its number in the file.
    pub fn games(&self) -> impl Iterator<Item = (RawGame<'_>, u64)> {
        let mut rest = &self.bytes[..];
        let games = self.games.iter().map(move |&(length, line)| {
            let bytes;
            (bytes, rest) = rest.split_at(length);
            RawGame::new(bytes, line)
        });
        games.zip(self.first_number..)
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= BATCH_BYTES
    }

    /// Takes the games out, and leaves the batch that follows them.
    pub fn take(&mut self) -> Batch {
        let next = Batch {
            file: self.file.clone(),
            first_number: self.first_number + self.games.len() as u64,
            bytes: Vec::with_capacity(BATCH_BYTES + BATCH_BYTES / 8),
            games: Vec::new(),
        };
        mem::replace(self, next)
    }
}
