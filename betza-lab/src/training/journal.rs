//! A file of self-play games, to which each is added as it ends. docs/training.md has its format.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use betza_engine::__private::Fingerprint;
use betza_runtime::AnyVariant;

use super::Lessons;
use super::self_play::Record;
use crate::Error;

const SIGNATURE: &str = "betza games";
const VERSION: &str = "1";
const TIME: &str = "seconds ";
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How often the time is noted.
const NOTE_INTERVAL: Duration = Duration::from_secs(2);

/// A file that is being added to.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    found: Contents,
    opened: Instant,
    noted: Instant,
}

#[derive(Debug, Default)]
pub(super) struct Contents {
    games: u64,
    time: Duration,
    /// Those of its whole lines.
    bytes: u64,
}

impl Journal {
    /// Opens or makes the file, and adds the games that it has to `lessons`.
    ///
    /// # Errors
    /// If another run has it open, it holds anything but games of these rules, or it cannot be written.
    pub fn open(
        path: &Path,
        variant: &dyn AnyVariant,
        lessons: &mut Lessons,
    ) -> Result<Journal, Error> {
        let refusal = |error: io::Error| Error(format!("cannot write {}: {error}", path.display()));
        let mut file = File::options().append(true).create(true).open(path).map_err(refusal)?;
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error(format!("another run is writing {}", path.display())));
        }
        let mut found = Contents::default();
        if file.metadata().map_err(refusal)?.len() == 0 {
            let name = variant.description().name();
            file.write_all(format!("{} {name}\n", header(lessons.fingerprint())).as_bytes())
                .map_err(refusal)?;
        } else {
            found = read(path, variant, lessons)?;
            // An interruption may have left half a game.
            file.set_len(found.bytes).map_err(refusal)?;
        }
        Ok(Journal {
            path: path.into(),
            file,
            found,
            opened: Instant::now(),
            noted: Instant::now(),
        })
    }

    /// The games that it holds.
    #[must_use]
    pub fn games(&self) -> u64 {
        self.found.games
    }

    /// The time of all runs that have written to it.
    #[must_use]
    pub fn time(&self) -> Duration {
        self.found.time.saturating_add(self.opened.elapsed())
    }

    pub(super) fn add(&mut self, game: &str) -> Result<(), Error> {
        let mut lines = format!("{game}\n");
        if self.noted.elapsed() >= NOTE_INTERVAL {
            lines += &format!("{TIME}{}\n", self.time().as_secs());
            self.noted = Instant::now();
        }
        self.found.games += 1;
        let written = self.file.write_all(lines.as_bytes());
        written.map_err(|error| Error(format!("cannot write {}: {error}", self.path.display())))
    }
}

fn header(Fingerprint { outline, play }: Fingerprint) -> String {
    format!("{SIGNATURE} {VERSION} {outline:016x}{play:016x}")
}

/// Adds the games of a file to `lessons`. A last line without its end is left out.
pub(super) fn read(
    path: &Path,
    variant: &dyn AnyVariant,
    lessons: &mut Lessons,
) -> Result<Contents, Error> {
    let unreadable = |error: io::Error| Error(format!("cannot read {}: {error}", path.display()));
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let (mut contents, mut bytes, teacher) = (Contents::default(), Vec::new(), lessons.teacher());
    for number in 1.. {
        bytes.clear();
        let length =
            file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).map_err(unreadable)?
                as u64;
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        let is_whole = text.ends_with('\n');
        let refusal = |cause: String| Error(format!("{}:{number}: {cause}", path.display()));
        match line.strip_prefix(TIME).and_then(|seconds| seconds.parse().ok()) {
            // Files that are joined have a header each, before which an interrupted one has half a game.
            _ if number == 1 || is_whole && line.contains(SIGNATURE) => {
                let header =
                    line.find(SIGNATURE).filter(|_| number > 1).map_or(line, |at| &line[at..]);
                check_header(header, is_whole, lessons.fingerprint()).map_err(refusal)?
            }
            _ if !is_whole && length < MAX_LINE_BYTES => break,
            Some(seconds) => contents.time = Duration::from_secs(seconds),
            None if line.is_empty() => {}
            None => {
                lessons.add(
                    line,
                    teacher.samples(&Record::from_line(variant, line).map_err(refusal)?),
                );
                contents.games += 1;
            }
        }
        contents.bytes += length;
    }
    Ok(contents)
}

fn check_header(line: &str, is_whole: bool, fingerprint: Fingerprint) -> Result<(), String> {
    let words: Vec<&str> =
        line.strip_prefix(SIGNATURE).unwrap_or_default().split_whitespace().collect();
    match words[..] {
        [VERSION, ..] if is_whole && line.starts_with(&header(fingerprint)) => Ok(()),
        [VERSION, _, name, ..] if is_whole => {
            Err(format!("its games are of other rules: those of `{}`", name.escape_debug()))
        }
        [version, ..] if version != VERSION => Err("its format needs a later release".into()),
        _ => Err("it is no file of games from `betza train`".into()),
    }
}
