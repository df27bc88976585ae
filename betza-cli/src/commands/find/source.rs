//! Opens a PGN file or standard input, whatever its compression.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::bufread::MultiGzDecoder;

use super::zstd::Zstd;
use crate::input::{self, is_standard_input};
use crate::progress::Progress;

/// How much of a file tells its encoding.
const TELLING_BYTES: u64 = 1 << 16;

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
    let (start, file) = input::peek(Counted { file: input::open(path)?, progress });
    let unpacked: Box<dyn Read> = match start[..] {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(BufReader::new(file))),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Zstd::new(BufReader::new(file)))
        }
        _ => Box::new(file),
    };
    let (start, unpacked) = input::peek_at(unpacked, TELLING_BYTES);
    input::expect_unpacked(&start)?;
    input::expect_text(input::decoded(unpacked, encoding.or_else(|| east_asian_encoding(&start))))
}

/// Shogi's records are usually in Shift JIS and xiangqi's in GBK, whose moves cannot be read undecoded. Other
/// text stays as it is, so that games are written byte for byte.
fn east_asian_encoding(start: &[u8]) -> Option<&'static Encoding> {
    // The detector would say the same of UTF-8, after milliseconds.
    str::from_utf8(start).err()?.error_len()?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(start, false);
    Some(detector.guess(None, Utf8Detection::Allow))
        .filter(|&it| !it.is_single_byte() && it != UTF_8)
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
