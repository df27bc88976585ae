//! Decompresses zstd.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// Reads every frame of a zstd file. The crate's own stream stops after one, and large databases
/// have thousands.
pub(super) struct Zstd<R> {
    file: R,
    frame: FrameDecoder,
    is_damaged: bool,
}

impl<R: BufRead> Zstd<R> {
    pub fn new(file: R) -> Zstd<R> {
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
