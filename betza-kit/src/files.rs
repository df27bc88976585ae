//! Turns the files that users name into text.

use std::io::{self, Cursor, Read};
use std::path::Path;

use betza::load::{Definitions, LoadError};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a file tells its encoding.
const TELLING_BYTES: u64 = 1 << 16;

/// How much of a file tells what sort it is.
const START_BYTES: u64 = 512;

/// How the files begin that are taken for text most often, and what they are.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"\x1f\x8b", "compressed by gzip"),
    (b"\x28\xb5\x2f\xfd", "compressed by zstd"),
    (b"BZh", "compressed by bzip2"),
    (b"\xfd7zXZ", "compressed by xz"),
    (b"\x04\x22\x4d\x18", "compressed by lz4"),
    (b"PK\x03\x04", "a zip archive"),
    (b"7z\xbc\xaf", "a 7z archive"),
    (b"Rar!", "a RAR archive"),
];

/// A file of variants, and perhaps the name of one of them: `FILE.rs`, `FILE.rs:NAME` or `FILE.ini:NAME`.
#[derive(Clone, Copy, Debug)]
pub struct FileArgument<'a> {
    /// The file.
    pub path: &'a Path,
    /// The variant.
    pub name: Option<&'a str>,
}

impl<'a> FileArgument<'a> {
    /// `None` if `argument` is only a name.
    pub fn parse(argument: &'a str) -> Option<FileArgument<'a>> {
        let file = |(path, name): (&'a str, _)| {
            let path = Path::new(path);
            (has_extension(path, "rs") || has_extension(path, "ini"))
                .then_some(FileArgument { path, name })
        };
        file((argument, None))
            .or_else(|| argument.rsplit_once(':').and_then(|(path, name)| file((path, Some(name)))))
    }

    /// The same for a subcommand that takes a file of any name.
    pub fn of_path(argument: &'a Path) -> FileArgument<'a> {
        let parsed = argument.to_str().and_then(FileArgument::parse);
        parsed.unwrap_or(FileArgument { path: argument, name: None })
    }

    /// Whether it is called like a `variants.ini`.
    pub fn is_ini(&self) -> bool {
        has_extension(self.path, "ini")
    }

    /// The variants of the file's `text`. Any file but a Rust one is a `variants.ini`, since a GUI may give
    /// that any name.
    pub fn definitions(&self, text: &str) -> Result<Definitions, LoadError> {
        let name = self.path.display().to_string();
        if has_extension(self.path, "rs") {
            Definitions::from_declarations(&name, text, betza_variants::SOURCES)
        } else {
            Definitions::from_ini(&name, text)
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// `source` without its byte order mark, and as UTF-8 if that says UTF-16 or else `encoding` is given.
pub fn decoded<R: Read>(source: R, encoding: Option<&'static Encoding>) -> impl Read + use<R> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true).build(source)
}

/// The first bytes of `source`, and all of it. A failure is told after the bytes before it.
pub fn peek<R: Read>(source: R) -> (Vec<u8>, impl Read + use<R>) {
    peek_at(source, START_BYTES)
}

/// The same with up to `length` bytes.
fn peek_at<R: Read>(mut source: R, length: u64) -> (Vec<u8>, impl Read + use<R>) {
    let mut start = Vec::new();
    let failure = source.by_ref().take(length).read_to_end(&mut start).err();
    (start.clone(), Cursor::new(start).chain(Deferred(failure)).chain(source))
}

/// An empty source, or one that fails once.
struct Deferred(Option<io::Error>);

impl Read for Deferred {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// Refuses a file whose first bytes are those of an archive.
fn expect_unpacked(start: &[u8]) -> io::Result<()> {
    match SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        Some((_, sort)) => Err(io::Error::other(format!("it is {sort}; unpack it first"))),
        None => Ok(()),
    }
}

/// All of `source`, unless its first bytes show that it is no text.
pub fn expect_text<R: Read>(source: R) -> io::Result<impl Read + use<R>> {
    let (start, source) = peek(source);
    expect_unpacked(&start)?;
    // Old programs pad a text with zeros, but none has them before its end.
    if start.iter().skip_while(|&&byte| byte != 0).any(|&byte| byte != 0) {
        return Err(io::Error::other("it is not plain text"));
    }
    Ok(source)
}

/// A file of games as its reader takes it, in `encoding` if that is given.
pub fn records<R: Read>(
    source: R,
    encoding: Option<&'static Encoding>,
) -> io::Result<impl Read + use<R>> {
    let (start, source) = peek_at(source, TELLING_BYTES);
    expect_unpacked(&start)?;
    expect_text(decoded(source, encoding.or_else(|| east_asian_encoding(&start))))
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

/// The text of a file of at most `max_bytes`, with every line ending as `\n`. Bytes that are no UTF-8
/// become `?`.
pub fn read_text(source: impl Read, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    expect_text(decoded(source, None))?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        let cause = format!("it is larger than the limit of {} MiB", max_bytes >> 20);
        return Err(io::Error::other(cause));
    }
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let is_second = (std::mem::replace(&mut previous, *byte), *byte) == (b'\r', b'\n');
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !is_second
    });
    // The replacement character is longer than a byte, and could take the text past its limit.
    let mark = |chunk: &std::str::Utf8Chunk<'_>| if chunk.invalid().is_empty() { "" } else { "?" };
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| {
        error.as_bytes().utf8_chunks().flat_map(|chunk| [chunk.valid(), mark(&chunk)]).collect()
    }))
}
