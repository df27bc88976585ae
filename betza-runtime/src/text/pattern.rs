//! FEN patterns: boards with wildcards, matched as given or transformed.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::repeat_n;

use crate::any::erased::{AsErased, Erased, PieceSet, SetMask};
use crate::text::fen::{take_count, take_piece};
use crate::text::spelling::without_mark;
use crate::text::spelling::{kind_of, side_of, split_id};
use crate::{AnyPosition, Description, Piece, Position, Side, Variant};

/// A FEN's first field in which `A` is any white piece, `a` any black piece, `.` anything and `_` an
/// empty square.
///
/// In a variant that has a piece `A` the letter means that piece; `?A` and `?a` are the wildcards in
/// every variant. Hands, waiting pieces, the marks `~` and `|`, and later fields are ignored.
///
/// ```
/// use betza::{Pattern, Position, Variant};
/// use betza_variants::Chess;
///
/// let text = "......../......../......../......../____A___/......../......../........";
/// let pattern = Pattern::parse(Chess::DESCRIPTION, text)?;
/// let mut position = Position::<Chess>::start();
/// assert!(!pattern.matches(&position));
///
/// position.play(position.parse_san("e4")?)?;
/// assert!(pattern.matches(&position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    shape: Shape,
    /// The boards that match, without repeats. Each has its squares rank by rank from a1.
    boards: Vec<Vec<Wanted>>,
    /// The masks of each board.
    masks: Vec<Vec<SetMask>>,
}

/// A way to widen or change what a [`Pattern`] matches. Transforms combine, and none shifts a
/// pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Transform {
    /// As given, or with a1 and a8 exchanged.
    FlipHorizontal,
    /// As given, or with a1 and h1 exchanged.
    FlipVertical,
    /// As given, or in any quarter turn. The board must be square.
    Rotate90,
    /// In any of the 8 rotations and reflections; the 4 that exist on an oblong board.
    Flip,
    /// Only with the colours swapped and the ranks reflected.
    ReverseColor,
    /// As given, or as [`ReverseColor`](Transform::ReverseColor) has it.
    FlipColor,
}

/// The text is not a pattern of the variant, or a transform does not fit its board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PatternError(String);

/// What the masks assume of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    files: usize,
    ranks: usize,
    kinds: usize,
}

/// What one square must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Wanted {
    Anything,
    Empty,
    Wall,
    AnyOf(Side),
    Exactly(Piece),
}

/// One change of a board.
#[derive(Clone, Copy)]
enum Change {
    ReflectRanks,
    ReflectFiles,
    QuarterTurn,
    HalfTurn,
    ReverseColors,
}

impl Pattern {
    /// Reads `text` with the board size and the piece IDs of a variant.
    ///
    /// # Errors
    /// If it has the wrong size, or a piece that the variant lacks.
    pub fn parse(description: &Description, text: &str) -> Result<Pattern, PatternError> {
        let shape = Shape::of(description);
        let field = without_mark(text).split_whitespace().next();
        let field = field.ok_or_else(|| PatternError("the pattern is empty".into()))?;
        let board = field.split_once('[').map_or(field, |(board, _)| board);
        let has_hands = !description.hand_kinds.is_empty();
        let found = board.split('/').count();
        let outer = usize::from(description.has_waiting_pieces() && found == shape.ranks + 2);
        if found != shape.ranks + 2 * outer && !(has_hands && found == shape.ranks + 1) {
            return Err(PatternError(format!("expected {} ranks, found {found}", shape.ranks)));
        }
        let rows = board.split('/').skip(outer).zip((1..=shape.ranks).rev()).map(|(row, rank)| {
            read_rank(description, row.as_bytes())
                .map_err(|cause| PatternError(format!("rank {rank}: {cause}")))
        });
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        Ok(Pattern::new(shape, vec![rows.into_iter().rev().flatten().collect()]))
    }

    /// The pattern that matches this one under `transform`.
    ///
    /// # Errors
    /// For [`Transform::Rotate90`] on an oblong board.
    pub fn transformed(&self, transform: Transform) -> Result<Pattern, PatternError> {
        use Change::{HalfTurn, QuarterTurn, ReflectFiles, ReflectRanks, ReverseColors};
        let Shape { files, ranks, .. } = self.shape;
        let options: &[Change] = match transform {
            Transform::FlipHorizontal => &[ReflectRanks],
            Transform::FlipVertical => &[ReflectFiles],
            Transform::Rotate90 if files == ranks => &[QuarterTurn, HalfTurn],
            Transform::Rotate90 => {
                return Err(PatternError(format!("a {files}x{ranks} board has no quarter turn")));
            }
            Transform::Flip if files == ranks => &[QuarterTurn, HalfTurn, ReflectFiles],
            Transform::Flip => &[ReflectRanks, ReflectFiles],
            Transform::FlipColor => &[ReverseColors],
            Transform::ReverseColor => {
                let reversed =
                    self.boards.iter().map(|board| self.shape.change(board, ReverseColors));
                return Ok(Pattern::new(self.shape, reversed.collect()));
            }
        };
        let mut boards = self.boards.clone();
        for &option in options {
            let changed: Vec<_> =
                boards.iter().map(|board| self.shape.change(board, option)).collect();
            boards.extend(changed);
        }
        Ok(Pattern::new(self.shape, boards))
    }

    /// Whether the pattern matches the board of `position`, which is of the variant it was read for.
    #[must_use]
    pub fn matches<V: Variant>(&self, position: &Position<V>) -> bool {
        Shape::of(V::DESCRIPTION) == self.shape
            && self.masks.iter().any(|masks| Erased::contains(position, masks))
    }

    /// As [`matches`](Pattern::matches), for a variant that is chosen at run time.
    #[must_use]
    pub fn matches_any(&self, position: &AnyPosition) -> bool {
        let position = position.erased();
        self.masks.iter().any(|masks| position.contains(masks))
            && Shape::of(position.description()) == self.shape
    }

    fn new(shape: Shape, mut boards: Vec<Vec<Wanted>>) -> Pattern {
        boards.sort_unstable();
        boards.dedup();
        Pattern { shape, masks: boards.iter().map(|board| masks(board)).collect(), boards }
    }
}

impl Shape {
    fn of(description: &Description) -> Shape {
        let (files, ranks) = (description.files.into(), description.ranks.into());
        Shape { files, ranks, kinds: description.pieces.len() }
    }

    fn change(self, board: &[Wanted], change: Change) -> Vec<Wanted> {
        let (last_file, last_rank) = (self.files - 1, self.ranks - 1);
        let at = |file: usize, rank: usize| board[rank * self.files + file];
        let squares = (0..board.len()).map(|index| (index % self.files, index / self.files));
        let wanted = squares.map(|(file, rank)| match change {
            Change::ReflectRanks => at(file, last_rank - rank),
            Change::ReflectFiles => at(last_file - file, rank),
            Change::QuarterTurn => at(rank, last_file - file),
            Change::HalfTurn => at(last_file - file, last_rank - rank),
            Change::ReverseColors => match at(file, last_rank - rank) {
                Wanted::AnyOf(side) => Wanted::AnyOf(!side),
                Wanted::Exactly(piece) => Wanted::Exactly(Piece { side: !piece.side, ..piece }),
                colourless => colourless,
            },
        });
        wanted.collect()
    }
}

fn read_rank(description: &Description, mut text: &[u8]) -> Result<Vec<Wanted>, String> {
    let files = usize::from(description.files);
    let (mut row, mut found) = (Vec::new(), 0_usize);
    while !text.is_empty() {
        let (wanted, count) = match take_count(&mut text)? {
            Some(run) => (Wanted::Empty, run),
            None => (take_square(description, &mut text)?, 1),
        };
        row.extend(repeat_n(wanted, count.min(files - row.len())));
        found = found.saturating_add(count);
    }
    if found == files { Ok(row) } else { Err(format!("expected {files} squares, found {found}")) }
}

fn take_square(description: &Description, text: &mut &[u8]) -> Result<Wanted, String> {
    let is_wildcard = |id: &[u8]| matches!(id, b"A" | b"a") && kind_of(description, id).is_none();
    let (wanted, rest) = match (*text, split_id(text)) {
        ([b'.', rest @ ..], _) => (Wanted::Anything, rest),
        ([b'_', rest @ ..], _) => (Wanted::Empty, rest),
        ([b'*', rest @ ..], _) if description.has_walls() => (Wanted::Wall, rest),
        ([b'?', id @ (b'A' | b'a'), rest @ ..], _) => (Wanted::AnyOf(side_of(&[*id])), rest),
        ([b'?', ..], _) => return Err("`?` must stand before `A` or `a`".into()),
        (_, Some((id, rest))) if is_wildcard(id) => (Wanted::AnyOf(side_of(id)), rest),
        _ => {
            *text = text.strip_prefix(b"|").filter(|_| description.has_two_boards).unwrap_or(text);
            let piece = take_piece(description, text, kind_of)?;
            let marks = text.iter().take_while(|&&byte| byte == b'~').count();
            (Wanted::Exactly(piece), &text[marks..])
        }
    };
    *text = rest;
    Ok(wanted)
}

/// One mask for each set that `board` asks about. The fullest comes first, as it fails soonest.
fn masks(board: &[Wanted]) -> Vec<SetMask> {
    let mut masks: Vec<SetMask> = Vec::new();
    for (bit, wanted) in board.iter().enumerate() {
        let sets = match *wanted {
            Wanted::Anything => [None, None],
            Wanted::Empty => [Some(PieceSet::Empty), None],
            Wanted::Wall => [Some(PieceSet::Walls), None],
            Wanted::AnyOf(side) => [Some(PieceSet::Side(side)), None],
            Wanted::Exactly(Piece { side, kind }) => {
                [Some(PieceSet::Side(side)), Some(PieceSet::Kind(kind))]
            }
        };
        for set in sets.into_iter().flatten() {
            let place = masks.iter().position(|mask| mask.set == set).unwrap_or_else(|| {
                masks.push(SetMask { set, squares: [0; 4] });
                masks.len() - 1
            });
            masks[place].squares[bit / 64] |= 1 << (bit % 64);
        }
    }
    masks.sort_by_key(|mask| mask.squares.iter().map(|word| word.count_zeros()).sum::<u32>());
    masks
}
