//! A square, on a board of any size.

use alloc::format;
use core::fmt;
use core::str::FromStr;

/// A square: a file and a rank, both counted from 0 at White's left corner.
///
/// ```
/// let square: betza::Square = "b10".parse()?;
/// assert_eq!((square.file(), square.rank()), (1, 9));
/// # Ok::<(), betza::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` and `rank`.
    ///
    /// # Panics
    /// If either is above 15.
    #[must_use]
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Square {
        assert!(file < 16 && rank < 16, "files and ranks run from 0 to 15");
        Square(rank << 4 | file)
    }

    /// The square whose [`index`](Square::index) is `index`.
    #[must_use]
    #[inline]
    pub const fn from_index(index: u8) -> Square {
        Square(index)
    }

    /// The file: 0 is the a-file.
    #[must_use]
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 15
    }

    /// The rank: 0 is White's first rank.
    #[must_use]
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 >> 4
    }

    /// `16 * rank + file` on every board, so always below 256.
    #[must_use]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, rank) = (char::from(b'a' + self.file()), self.rank() + 1);
        match f.width() {
            Some(_) => f.pad(&format!("{file}{rank}")),
            None => write!(f, "{file}{rank}"),
        }
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a square from `a1` to `p16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a file from a to p and a rank from 1 to 16, such as e4")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'p', rank @ b'1'..=b'9'] => Ok(Square::new(file - b'a', rank - b'1')),
            [file @ b'a'..=b'p', b'1', rank @ b'0'..=b'6'] => {
                Ok(Square::new(file - b'a', rank - b'0' + 9))
            }
            _ => Err(ParseSquareError),
        }
    }
}
