//! Looks for the pattern in the games of a batch.

use std::io::Write;
use std::sync::LazyLock;

use betza_runtime::pgn::{ErrorKind, RawGame, Replayer, Step};
use betza_runtime::{AnyVariant, Description, Notation, Pattern, Side};

use super::batch::Batch;
use super::tally::Tally;

/// What to look for, and what to print of it.
pub(super) struct Search<'a> {
    pub variants: &'a [&'a dyn AnyVariant],
    pub fallback: &'a dyn AnyVariant,
    /// The same search among more variants.
    pub wider: Option<&'a dyn LazySearch>,
    /// By the name of each variant that the pattern fits.
    pub patterns: Vec<(&'a str, Pattern)>,
    pub side_to_move: Option<Side>,
    pub variations: bool,
    pub notation: Option<Notation>,
    /// Whether positions are found, and not games.
    pub positions: bool,
    pub is_silent: bool,
    pub names_files: bool,
}

/// A search that is made when it is first needed.
pub(super) trait LazySearch: Sync {
    fn get(&self) -> &Search<'_>;
}

impl<'a, F: FnOnce() -> Search<'a> + Send> LazySearch for LazyLock<Search<'a>, F> {
    fn get(&self) -> &Search<'_> {
        self
    }
}

/// What came of a batch.
#[derive(Default)]
pub(super) struct Findings {
    pub output: Vec<u8>,
    pub warnings: Vec<String>,
    pub tally: Tally,
}

/// One thread's state.
pub(super) struct Searcher<'a> {
    search: &'a Search<'a>,
    replayer: Replayer<'a>,
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a Search<'a>) -> Searcher<'a> {
        let replayer = Replayer::new(search.variants, search.fallback)
            .variations(search.variations)
            .preferring(search.notation);
        Searcher { search, replayer }
    }

    pub fn batch(&mut self, batch: &Batch) -> Findings {
        let mut findings = Findings::default();
        for (game, number) in batch.games() {
            self.game(&game, batch.file(), number, &mut findings);
        }
        findings
    }

    fn game(&mut self, game: &RawGame<'_>, file: &str, number: u64, findings: &mut Findings) {
        let (search, Findings { output, warnings, tally }) = (self.search, &mut *findings);
        let (mut sought, mut matches, earlier_output) = (None, 0, output.len());
        let mut hashes = Vec::new();
        let replayed = self.replayer.replay(game, |Step { position, .. }| {
            let Sought { pattern, repeats_matter } =
                *sought.get_or_insert_with(|| search.sought(position.description()));
            if repeats_matter {
                hashes.push(position.zobrist());
            }
            let is_wanted = (search.positions || matches == 0)
                && search.side_to_move.is_none_or(|side| side == position.side_to_move());
            if is_wanted && pattern.is_some_and(|pattern| pattern.matches_any(position)) {
                matches += 1;
                if search.positions && !search.is_silent {
                    let (file, tab) = if search.names_files { (file, "\t") } else { ("", "") };
                    let move_number = position.fullmove_number();
                    // Writing to a vector cannot fail.
                    let _ = writeln!(output, "{file}{tab}{number}\t{move_number}\t{position}");
                }
            }
        });
        if let (Err(error), Some(wider)) = (&replayed, search.wider)
            && error.kind() == ErrorKind::Variant
        {
            *self = Searcher::new(wider.get());
            return self.game(game, file, number, findings);
        }
        for right in self.replayer.dropped_rights() {
            warnings.push(format!("{file}:{}: dropped from the FEN's {right}", game.line()));
        }
        // Judging a whole game is slow, and only one in which a position comes again needs it.
        hashes.sort_unstable();
        if replayed.is_ok() && hashes.windows(2).any(|pair| pair[0] == pair[1]) {
            drop(self.replayer.game(game));
        }
        if let Some(breach) = self.replayer.breach() {
            warnings.push(format!("{file}:{}: game {number}: {}", breach.line(), breach.cause()));
        }
        match (replayed, sought.and_then(|it| it.pattern)) {
            (Err(error), _) => {
                warnings.push(format!(
                    "{file}:{}: game {number} skipped: {}",
                    error.line(),
                    error.cause()
                ));
                output.truncate(earlier_output);
                tally.skipped += 1;
            }
            (Ok(()), None) => tally.of_other_variants += 1,
            (Ok(()), Some(_)) => {
                *tally += Tally { matches, searched: 1, ..Tally::default() };
                if matches > 0 && !search.positions && !search.is_silent {
                    write_game(output, game.bytes());
                }
            }
        }
    }
}

/// What to look for in the games of one variant.
#[derive(Clone, Copy)]
struct Sought<'a> {
    pattern: Option<&'a Pattern>,
    /// Whether a position that comes again can break a rule.
    repeats_matter: bool,
}

impl Search<'_> {
    fn sought(&self, variant: &Description) -> Sought<'_> {
        let pattern = self.patterns.iter().find(|(name, _)| *name == variant.name());
        let endings = &variant.endings;
        Sought {
            pattern: pattern.map(|(_, pattern)| pattern),
            repeats_matter: endings.chase.is_some()
                || endings.repetition.is_some_and(|rule| rule.is_forbidden),
        }
    }
}

/// Writes the game and a blank line, with the line ends that the game has.
fn write_game(output: &mut Vec<u8>, game: &[u8]) {
    let first_line = game.split(|&byte| byte == b'\n').next();
    let has_crlf = first_line.is_some_and(|line| line.ends_with(b"\r"));
    output.extend_from_slice(game);
    output.extend_from_slice(if has_crlf { b"\r\n\r\n" } else { b"\n\n" });
}
