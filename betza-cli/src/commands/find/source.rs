//! Opens a PGN file or standard input, whatever its compression.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use flate2::bufread::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::progress::Progress;

type Source<'a> = Box<dyn Read + 'a>;

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub(super) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// The file's length, if that can be known before it is read.
pub(super) fn size(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok().filter(|_| !is_standard_input(path))?;
    metadata.is_file().then_some(metadata.len())
}

/// The file's text. Its first bytes, not its name, tell how it is compressed and encoded.
pub(super) fn open<'a>(path: &Path, progress: &'a Progress) -> io::Result<Source<'a>> {
    let file: Source<'_> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (start, file) = peek(Box::new(Counted { file, progress }))?;
    let unsupported = |format| io::Error::other(format!("it is {format}; unpack it first"));
    let (start, text) = match start[..] {
        [0x1f, 0x8b, ..] => peek(Box::new(MultiGzDecoder::new(BufReader::new(file))))?,
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            peek(Box::new(Zstd::new(BufReader::new(file))))?
        }
        [b'B', b'Z', b'h', b'1'..=b'9'] => return Err(unsupported("compressed by bzip2")),
        [0xfd, b'7', b'z', b'X'] => return Err(unsupported("compressed by xz")),
        [b'P', b'K', 3, 4] => return Err(unsupported("a zip archive")),
        _ => (start, file),
    };
    let is_utf16 = matches!(start[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    Ok(if is_utf16 { Box::new(DecodeReaderBytes::new(text)) } else { text })
}

/// The first four bytes of `source`, and all of it.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

/// Advances the progress bar by what is read.
struct Counted<'a> {
    file: Source<'a>,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&length| self.progress.advance(length as u64))
    }
}

/// Reads every frame of a zstd file. The crate's own stream stops after one, and large databases
/// have thousands.
struct Zstd<R> {
    file: R,
    frame: FrameDecoder,
    is_damaged: bool,
}

impl<R: BufRead> Zstd<R> {
    fn new(file: R) -> Zstd<R> {
        Zstd { file, frame: FrameDecoder::new(), is_damaged: false }
    }

    fn next_block(&mut self) {
        const EMPTY_LAST_BLOCK_AND_CHECKSUM: &[u8] = &[1, 0, 0, 0, 0, 0, 0];
        let one_block = || BlockDecodingStrategy::UptoBlocks(1);
        self.is_damaged = self.frame.decode_blocks(&mut self.file, one_block()).is_err();
        if self.is_damaged {
            // The decoder holds megabytes of good text back until its frame ends.
            let _ = self.frame.decode_blocks(EMPTY_LAST_BLOCK_AND_CHECKSUM, one_block());
        }
    }

    /// Starts the next frame that has content, and tells whether there is one.
    fn next_frame(&mut self) -> io::Result<bool> {
        if let Some(stated) = self.frame.get_checksum_from_data()
            && Some(stated) != self.frame.get_calculated_checksum()
        {
            return Err(io::Error::other("the zstd checksum is wrong"));
        }
        while !self.file.fill_buf()?.is_empty() {
            match self.frame.reset(&mut self.file) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => io::copy(&mut self.file.by_ref().take(length.into()), &mut io::sink())?,
                started => return started.map(|()| true).map_err(bad_header),
            };
        }
        Ok(false)
    }
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if self.is_damaged {
                return Err(io::Error::other("the zstd data is cut short or damaged"));
            } else if !self.frame.is_finished() {
                self.next_block();
            } else if !self.next_frame()? {
                return Ok(0);
            }
        }
        self.frame.read(buffer)
    }
}

fn bad_header(error: FrameDecoderError) -> io::Error {
    io::Error::other(match error {
        FrameDecoderError::WindowSizeTooBig { .. } => {
            "its zstd window is over 128 MiB; pipe it through `zstd -d --long=31`".into()
        }
        error => format!("bad zstd frame: {error}"),
    })
}
