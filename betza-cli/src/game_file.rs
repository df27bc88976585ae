//! Adds a game to a PGN file, and brings it up to date there.
//!
//! The file is never replaced, so its links, owner and permissions stay, and only bytes that this
//! process has added are ever overwritten. Room is first claimed by appending blank lines. That is
//! the step that a full disk stops, and the system orders it with the appends of other programs.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use same_file::Handle;

use crate::input::is_output;
use betza_kit::files::expect_text;

/// Where a file has the game.
pub(crate) struct Slot {
    start: u64,
    /// The game, and any blanks after it that an earlier state of it has left.
    bytes: Vec<u8>,
}

/// Whether `path` is a pipe, a device or our own output, none of which can be written over.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| match metadata.is_file() {
        true => Handle::from_path(path).is_ok_and(|file| is_output(&file)),
        false => !metadata.is_dir(),
    })
}

pub(crate) fn send(stream: &Path, game: &[u8]) -> io::Result<()> {
    let is_own = stream.is_file();
    if is_own {
        io::stdout().write_all(game)
    } else {
        File::options().append(true).open(stream)?.write_all(game)
    }
}

/// Writes `game` in place of `earlier` if the file still has that, and otherwise at the end.
pub(crate) fn write(path: &Path, game: &[u8], earlier: Option<&Slot>) -> io::Result<Slot> {
    let mut file = GameFile::open(path)?;
    let earlier = earlier.and_then(|slot| file.find(slot));
    let grown = earlier.clone().map(|room| file.grow(room, game.len() as u64)).transpose()?;
    let room = match grown.flatten() {
        Some(room) => room,
        None => file.claim_after_blank_line(game.len() as u64)?,
    };
    let slot = file.fill(room, game)?;
    if let Some(left) = earlier.filter(|earlier| earlier.start != slot.start) {
        file.fill(left, b"")?;
    }
    Ok(slot)
}

/// One file, open twice, since a handle that appends cannot write anywhere else.
struct GameFile {
    appender: File,
    editor: File,
}

impl GameFile {
    fn open(path: &Path) -> io::Result<GameFile> {
        let appender = File::options().append(true).create(true).open(path)?;
        let editor = File::options().read(true).write(true).open(path)?;
        // Plain text at its end would spoil a file that is compressed, or in UTF-16.
        expect_text(&editor)?;
        Ok(GameFile { appender, editor })
    }

    fn length(&self) -> io::Result<u64> {
        Ok(self.editor.metadata()?.len())
    }

    fn read(&mut self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.editor.seek(SeekFrom::Start(range.start))?;
        (&self.editor).take(range.end - range.start).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The place of `slot`, unless another program has changed what stands there.
    fn find(&mut self, slot: &Slot) -> Option<Range<u64>> {
        let range = slot.start..slot.start + slot.bytes.len() as u64;
        self.read(range.clone()).is_ok_and(|bytes| bytes == slot.bytes).then_some(range)
    }

    /// `room` with at least `length` bytes, unless another game is in the way.
    fn grow(&mut self, room: Range<u64>, length: u64) -> io::Result<Option<Range<u64>>> {
        match length.saturating_sub(room.end - room.start) {
            0 => Ok(Some(room)),
            _ if self.length()? != room.end => Ok(None),
            missing => {
                let more = self.claim(missing)?;
                Ok((more.start == room.end).then_some(room.start..more.end))
            }
        }
    }

    fn claim_after_blank_line(&mut self, length: u64) -> io::Result<Range<u64>> {
        let end = self.length()?;
        let gap = match self.read(end.saturating_sub(3)..end)?[..] {
            [] | [.., b'\n', b'\n'] | [b'\n', b'\r', b'\n'] => 0,
            [.., b'\n'] => 1,
            _ => 2,
        };
        self.claim(gap + length).map(|room| room.start + gap..room.end)
    }

    /// Appends `length` blank lines, or nothing.
    fn claim(&mut self, length: u64) -> io::Result<Range<u64>> {
        // A second write could land behind that of another program.
        let written = self.appender.write(&vec![b'\n'; length as usize])? as u64;
        let end = self.appender.stream_position()?;
        if written == length {
            return Ok(end - length..end);
        }
        if self.length()? == end {
            self.editor.set_len(end - written)?;
        }
        Err(io::ErrorKind::StorageFull.into())
    }

    /// Writes `text` into `room`, and a blank line over the rest of that.
    fn fill(&mut self, room: Range<u64>, text: &[u8]) -> io::Result<Slot> {
        let mut bytes = text.to_vec();
        bytes.resize((room.end - room.start) as usize - 1, b' ');
        bytes.push(b'\n');
        self.editor.seek(SeekFrom::Start(room.start))?;
        self.editor.write_all(&bytes)?;
        Ok(Slot { start: room.start, bytes })
    }
}
