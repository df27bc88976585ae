//! Opens a PGN file or standard input, whatever its compression.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use betza_kit::files;
use encoding_rs::Encoding;
use flate2::bufread::MultiGzDecoder;

use super::zstd::Zstd;
use crate::input::{self, is_standard_input};
use crate::progress::Progress;

/// What messages call the file.
pub(super) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// The file's length, if that can be known before it is read.
pub(super) fn size(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok().filter(|_| !is_standard_input(path))?;
    metadata.is_file().then_some(metadata.len())
}

/// The file's text. Its first bytes, not its name, tell how it is compressed.
pub(super) fn open(
    path: &Path,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> io::Result<impl Read> {
    let (start, file) = files::peek(Counted { file: input::open(path)?, progress });
    let unpacked: Box<dyn Read> = match start[..] {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(BufReader::new(file))),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Zstd::new(BufReader::new(file)))
        }
        _ => Box::new(file),
    };
    files::records(unpacked, encoding)
}

/// Advances the progress bar by what is read.
struct Counted<'a> {
    file: Box<dyn Read>,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&length| self.progress.advance(length as u64))
    }
}
