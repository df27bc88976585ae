//! What both protocols work with: the engines, the game, the search and the replies.

use std::collections::HashSet;
use std::fmt::{Display, Write as _};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, mem, panic};

use betza_runtime::{AnyMove, AnyPosition, AnyVariant, Description, find_variant};

use super::event::Event;
use super::record::GameRecord;
use crate::analysis::Analysis;
use crate::engine::{AnyEngine, Choice};
use crate::limits::{Limits, Options};
use crate::network::{Network, NetworkError};
use crate::search::STACK_BYTES;

pub(super) const MAX_HASH_MEGABYTES: usize = 1 << 16;
pub(super) const MAX_LINES: usize = 256;
/// The time that a move is taken to lose on its way to the clock.
pub(super) const MOVE_OVERHEAD: Duration = Duration::from_millis(20);

/// How an option says that it has no path.
pub(super) const NO_PATH: &str = "<empty>";

/// A move, and its text in the protocol.
pub(super) type WrittenMove = (AnyMove, String);
pub(super) type BestLine = Option<Analysis<WrittenMove>>;

/// The time to search, if `time` may pass before the GUI has the move.
pub(super) fn less_overhead(time: Duration, overhead: Duration) -> Duration {
    time - overhead.min(time / 10)
}

/// What a file of variants holds.
#[derive(Debug, Default)]
pub struct VariantFile {
    /// An engine for each variant that can be played.
    pub engines: Vec<AnyEngine>,
    /// What is wrong with the file or its other variants, for the GUI to show.
    pub faults: Vec<String>,
}

/// Variants that are offered by name, and loaded only when the GUI chooses one.
pub trait Reserve {
    /// The names to offer.
    fn names(&self) -> Vec<String>;
    /// An engine for the variant with this name or alias, if there is one.
    fn load(&self, name: &str) -> Option<AnyEngine>;
}

/// Reads the file at a path that the GUI gives.
pub(super) type ReadVariants<'a> = &'a dyn Fn(&Path) -> VariantFile;

struct Search {
    /// It has the engine until it ends.
    thread: JoinHandle<(AnyEngine, BestLine)>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

/// Reports the end of a search, even if a user's evaluator has panicked in it.
struct EndNotice(Sender<Event>, u64);

impl Drop for EndNotice {
    fn drop(&mut self) {
        let _ = self.0.send(Event::SearchEnded(self.1));
    }
}

pub(super) struct Session<'a> {
    /// Only the current one holds tables.
    engines: Vec<AnyEngine>,
    current: usize,
    /// How many of the engines were there from the start, or are from the reserve. The others are from files.
    built_in: usize,
    reserve: Option<&'a dyn Reserve>,
    read_variants: Option<ReadVariants<'a>>,
    pub options: Options,
    /// The last game that was accepted.
    game: Arc<GameRecord>,
    /// Whether the GUI's last variant, or its last position, was refused.
    pub lacks_variant: bool,
    pub lacks_position: bool,
    search: Option<Search>,
    /// The number of the last search. Events of earlier ones are stale.
    searches: u64,
    events: Sender<Event>,
    /// What is still to be written.
    replies: String,
    output: &'a mut dyn Write,
    pub has_quit: bool,
}

impl<'a> Session<'a> {
    /// `None` without any engine.
    pub fn new(
        engines: Vec<AnyEngine>,
        reserve: Option<&'a dyn Reserve>,
        read_variants: Option<ReadVariants<'a>>,
        events: Sender<Event>,
        output: &'a mut dyn Write,
    ) -> Option<Session<'a>> {
        let first = engines.first()?;
        Some(Session {
            options: first.options(),
            game: Arc::new(GameRecord::new(first.variant().start_position(), Vec::new())),
            lacks_variant: false,
            lacks_position: false,
            output,
            built_in: engines.len(),
            reserve,
            read_variants,
            engines,
            current: 0,
            search: None,
            searches: 0,
            events,
            replies: String::new(),
            has_quit: false,
        })
    }

    pub fn say(&mut self, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.replies, "{line}");
    }

    /// Writes what has been said.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(mem::take(&mut self.replies).as_bytes())?;
        self.output.flush()
    }

    /// Whether the GUI may name files of variants.
    pub fn reads_files(&self) -> bool {
        self.read_variants.is_some()
    }

    /// Offers the variants of the files at `paths`, in place of those of any earlier ones, and returns
    /// the lines of their faults. The game goes on if its variant is still there, with the same rules.
    pub fn load_files(&mut self, paths: &str) -> Vec<String> {
        self.abandon();
        let earlier = self.engines.split_off(self.built_in);
        let (faults, played) = (self.read_files(paths), self.current.checked_sub(self.built_in));
        let played = played.and_then(|index| earlier.into_iter().nth(index));
        let description = played.as_ref().unwrap_or_else(|| &self.engines[self.current]);
        let description = description.variant().description();
        let found = self.find(description.name());
        match found.filter(|&index| self.engines[index].variant().description() == description) {
            Some(index) => {
                // The game's positions belong to the engine that has been playing it.
                if let Some(played) = played {
                    (self.engines[index], self.current) = (played, index);
                }
            }
            None => {
                self.current = if played.is_some() { 0 } else { self.current };
                self.select(found.unwrap_or(0));
                self.lacks_variant |= found.is_none();
                self.lacks_position = true;
            }
        }
        faults
    }

    fn read_files(&mut self, paths: &str) -> Vec<String> {
        let paths = std::env::split_paths(paths)
            .filter(|path| !matches!(path.to_str(), Some("" | NO_PATH)));
        let mut faults = Vec::new();
        for file in paths.filter_map(|path| Some(self.read_variants?(&path))) {
            self.engines.extend(file.engines);
            let lines = file.faults.iter().flat_map(|it| it.lines()).filter(|it| !it.is_empty());
            faults.extend(lines.map(|line| line.replace(char::is_control, " ")));
        }
        faults
    }

    /// The first is the default.
    pub fn variants(&self) -> Vec<&dyn AnyVariant> {
        self.engines.iter().map(AnyEngine::variant).collect()
    }

    pub fn variant(&self) -> Arc<dyn AnyVariant> {
        self.engines[self.current].shared_variant()
    }

    /// The names of the variants, each once. Those of the reserve are written by `spell`.
    pub fn names(
        &self,
        name: fn(&Description) -> String,
        spell: fn(&str) -> String,
    ) -> Vec<String> {
        let mut names: Vec<_> = self.variants().iter().map(|it| name(it.description())).collect();
        let waiting = self.reserved_names().into_iter().filter(|it| self.find(it).is_none());
        names.extend(waiting.map(|it| spell(&it)));
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    pub fn reserved_names(&self) -> Vec<String> {
        self.reserve.map_or_else(Vec::new, Reserve::names)
    }

    /// Loads the variant called `name` from the reserve, unless there is one already.
    pub fn fetch(&mut self, name: &str) {
        let reserve = self.reserve.filter(|_| self.find(name).is_none());
        let Some(engine) = reserve.and_then(|reserve| reserve.load(name)) else { return };
        self.engines.insert(self.built_in, engine);
        self.current += usize::from(self.current >= self.built_in);
        self.built_in += 1;
    }

    /// The index of the variant that is called `name`. A file's variant goes before an earlier one.
    pub fn find(&self, name: &str) -> Option<usize> {
        let variants = self.variants();
        let name = find_variant(&variants, name)?.description().name();
        variants.iter().rposition(|variant| variant.description().name() == name)
    }

    /// Whether the game is of the variant at `index`, or of one that is just the same.
    pub fn plays(&self, index: usize) -> bool {
        let description = |index: usize| self.engines[index].variant().description();
        description(index) == description(self.current)
    }

    /// Begins a game of the variant at `index`.
    pub fn select(&mut self, index: usize) {
        self.abandon();
        if index != self.current {
            self.engines[self.current].clear();
            self.current = index;
        }
        self.set_game(GameRecord::new(self.variant().start_position(), Vec::new()));
    }

    pub fn game(&self) -> &GameRecord {
        &self.game
    }

    /// Any search is abandoned.
    pub fn set_game(&mut self, game: GameRecord) {
        self.abandon();
        (self.game, self.lacks_position) = (Arc::new(game), false);
    }

    /// Whether the game is the GUI's. A move in any other may be illegal there.
    pub fn shares_game(&self) -> bool {
        !self.lacks_variant && !self.lacks_position
    }

    /// The current engine. Any search is abandoned.
    pub fn engine(&mut self) -> &mut AnyEngine {
        self.abandon();
        let engine = &mut self.engines[self.current];
        *engine.options_mut() = self.options;
        engine
    }

    /// Has the current engine play with `network`, with its own if there is none, or without any. A search
    /// is abandoned.
    pub fn lend_network(
        &mut self,
        network: Option<Network>,
        uses_any: bool,
    ) -> Result<(), NetworkError> {
        let engine = self.engine();
        let choice = match uses_any {
            true => network.map(|network| engine.fit(network)).transpose(),
            false => Ok(Some(Choice::Given(None))),
        };
        engine.lend(choice.clone().unwrap_or_default());
        choice.map(drop)
    }

    /// Gets the engine ready, so that this takes no time from its next search.
    pub fn prepare(&mut self) {
        if !self.is_searching() {
            self.engine().prepare();
        }
    }

    /// The game, to be changed. Any search is abandoned.
    pub fn game_mut(&mut self) -> &mut GameRecord {
        self.abandon();
        Arc::make_mut(&mut self.game)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether a search is running that may never end by itself.
    pub fn is_searching_endlessly(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_endless)
    }

    /// Whether an event with this number is from the running search.
    pub fn is_running(&self, number: u64) -> bool {
        self.is_searching() && number == self.searches
    }

    /// Begins a search, whose moves `write` gives their text.
    pub fn start(
        &mut self,
        mut limits: Limits,
        write: fn(&AnyPosition, &AnyMove) -> WrittenMove,
    ) -> io::Result<()> {
        let understudy = self.engine().clone();
        let mut engine = mem::replace(self.engine(), understudy);
        let (stop, is_endless) =
            (Arc::clone(limits.stop.insert(Arc::default())), limits.is_endless());
        self.searches += 1;
        let (game, notice) = (self.game.clone(), EndNotice(self.events.clone(), self.searches));
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let EndNotice(events, number) = &notice;
            let mut report = |found: &Analysis<WrittenMove>| {
                let texts = found.line.iter().map(|(_, text)| text.clone()).collect();
                drop(events.send(Event::Progress(*number, found.with_line(texts))))
            };
            let found = engine.search_as(game.latest(), &limits, write, &mut report);
            (engine, found)
        })?;
        self.search = Some(Search { thread, stop, is_endless });
        Ok(())
    }

    /// Asks the search to end, which it then reports as usual.
    pub fn hurry(&self) {
        self.search.iter().for_each(|search| search.stop.store(true, Relaxed));
    }

    /// Ends the search at once, and returns what it found.
    pub fn abandon(&mut self) -> BestLine {
        self.hurry();
        let result = self.search.take()?.thread.join();
        let (engine, found) = result.unwrap_or_else(|cause| panic::resume_unwind(cause));
        self.engines[self.current] = engine;
        found
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.hurry();
    }
}
