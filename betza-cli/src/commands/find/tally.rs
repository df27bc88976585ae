//! Counts what a search has come across.

use std::ops::AddAssign;

use crate::failure::{Status, inform};

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Of games, or of positions.
    pub matches: u64,
    pub searched: u64,
    /// Games of a variant that the pattern does not fit.
    pub of_other_variants: u64,
    pub skipped: u64,
    /// Files that could not be read to their end.
    pub unread_files: u64,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.searched + self.of_other_variants + self.skipped
    }

    pub fn status(&self) -> Status {
        match (self.unread_files, self.matches) {
            (0, 0) => Status::Negative,
            (0, _) => Status::Success,
            _ => Status::BadInput,
        }
    }

    /// Tells of the games that were not searched.
    pub fn summarize(&self) {
        let games = |count: u64| format!("{count} game{}", if count == 1 { "" } else { "s" });
        if self.games() == 0 {
            inform("no games were read");
        }
        if self.of_other_variants > 0 {
            let games = games(self.of_other_variants);
            inform(format_args!("the pattern does not fit the variant of {games}"));
        }
        if self.skipped > 0 {
            inform(format_args!("{} skipped", games(self.skipped)));
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.matches += other.matches;
        self.searched += other.searched;
        self.of_other_variants += other.of_other_variants;
        self.skipped += other.skipped;
        self.unread_files += other.unread_files;
    }
}
