//! A FEN's fields, read for their syntax alone.

use alloc::format;
use alloc::vec::Vec;
use core::iter::from_fn;
use core::str::FromStr;

use super::placement::Lookup;
use super::{FenField, MalformedFen, Right, en_passant, pdn, placement, rights, sfen};
use crate::board::setup::Setup;
use crate::description::Ending;
use crate::text::pasted;
use crate::text::spelling::{Quoted, kind_meant};
use crate::{Description, Kind, Piece, Region, Side, Square};

/// The EPD opcodes that are recognised even when no `;` closes their operation.
const OPCODES: [&str; 12] =
    ["acd", "acn", "acs", "am", "bm", "c0", "ce", "dm", "fmvn", "hmvc", "id", "pv"];

/// The fields of a FEN, typed. Its position need not be playable.
///
/// ```
/// use betza::{Fen, Variant};
/// use betza_variants::Chess;
///
/// let kingless = Fen::parse(Chess::DESCRIPTION, "8/8/8/8/8/8/8/Q7 b - - 0 7")?;
/// assert_eq!((kingless.pieces().count(), kingless.fullmove_number()), (1, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fen {
    /// The board, the hands, the side to move and the clocks.
    pub(crate) setup: Setup,
    pub(super) rights: Vec<Right>,
    /// Every square of the en passant field, which may include the victim's.
    pub(super) en_passant: Region,
    victim: Option<Square>,
    pub(super) checks: Option<Checks>,
}

/// The two ways to count checks, by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checks {
    Left([u8; 2]),
    Given([u8; 2]),
}

impl Fen {
    /// Reads `text` with the board size and the piece IDs of a variant.
    ///
    /// # Errors
    /// If the text is not a FEN of that variant.
    pub fn parse(description: &Description, text: &str) -> Result<Fen, MalformedFen> {
        Fen::read(description, text, kind_meant)
    }

    /// `lookup` gives the kinds on the board.
    pub(super) fn read(
        description: &Description,
        text: &str,
        lookup: Lookup,
    ) -> Result<Fen, MalformedFen> {
        let text = &*pasted::fen(text);
        let foreign = match pdn::read(description, text)? {
            None => sfen::read(description, text, lookup)?,
            setup => setup,
        };
        let (mut words, is_foreign) = (Words(text), foreign.is_some());
        let mut fen = Fen {
            setup: foreign.unwrap_or(Setup::EMPTY),
            rights: Vec::new(),
            en_passant: Region::EMPTY,
            victim: None,
            checks: None,
        };
        if is_foreign {
            return Ok(fen);
        }
        let board = words.take_if(|_| true);
        let board = board.ok_or_else(|| MalformedFen::new(FenField::Board, "it is missing"))?;
        placement::read(description, board, lookup, &mut fen.setup)?;
        if let Some(hands) = words.take_if(|word| word.starts_with('[')) {
            placement::read_hands(description, hands, &mut fen.setup)?;
        }
        if let Some(word) = words.take_if(|_| true) {
            (fen.setup.side_to_move, fen.setup.moves_made) = read_turn(description, word)?;
        }
        // XBoard's short forms go straight on to the clocks.
        let is_no_count = |word: &str| !word.starts_with(|c: char| c.is_ascii_digit() || c == '+');
        if let Some(word) = words.take_if(is_no_count) {
            fen.rights = rights::parse(description, word)?;
        }
        match words.take_if(is_no_count) {
            Some(word) => fen.en_passant = en_passant::parse(description, word)?,
            // Cute Chess ends the FEN of a shogi game with only `-` and the move number.
            None if description.has_drops() && words.numbers() == 1 => {
                if !text.contains('[') {
                    let cause = "it is missing, as in an SFEN; put `sfen` before one of those";
                    return Err(MalformedFen::new(FenField::EnPassant, cause));
                }
                if let Some(word) = words.take_if(|word| !word.contains('+')) {
                    fen.read_clock(FenField::FullmoveNumber, word)?;
                }
            }
            None => fen.setup.count.0 = read_without_en_passant(description, &mut words)?,
        }
        let capture = en_passant::resolve(description, &fen.setup, fen.en_passant);
        fen.victim = capture.ok().flatten().map(|capture| capture.victim);
        fen.read_counts(description, &mut words)?;
        fen.read_operations(words.0)?;
        if fen.setup.count.0 != 0 {
            let count = core::mem::take(&mut fen.setup.halfmove_clock);
            fen.setup.count.1 = count.try_into().unwrap_or(u8::MAX);
        }
        Ok(fen)
    }

    fn read_counts(
        &mut self,
        description: &Description,
        words: &mut Words<'_>,
    ) -> Result<(), MalformedFen> {
        let mut clocks = [FenField::HalfmoveClock, FenField::FullmoveNumber].into_iter();
        while !words.at_operations() {
            let Some(word) = words.take_if(|_| true) else { break };
            if word.contains('+') && self.checks.is_none() {
                self.checks = Some(read_checks(description, word)?);
            } else if let Some(field) = clocks.next() {
                self.read_clock(field, word)?;
            } else {
                let cause = format!("unexpected {} after it", Quoted(word));
                return Err(MalformedFen::new(FenField::FullmoveNumber, cause));
            }
        }
        Ok(())
    }

    /// EPD keeps the clocks in two of its operations. The others say nothing of the position.
    fn read_operations(&mut self, text: &str) -> Result<(), MalformedFen> {
        let unquoted = text.split('"').step_by(2);
        for operation in unquoted.flat_map(|part| part.split(';')) {
            let mut words = operation.split_whitespace();
            match (words.next(), words.next()) {
                (Some("hmvc"), Some(word)) => self.read_clock(FenField::HalfmoveClock, word)?,
                (Some("fmvn"), Some(word)) => self.read_clock(FenField::FullmoveNumber, word)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_clock(&mut self, field: FenField, word: &str) -> Result<(), MalformedFen> {
        let error = |most: u32| {
            MalformedFen::new(field, format!("{} is not a number from 0 to {most}", Quoted(word)))
        };
        if field == FenField::HalfmoveClock {
            self.setup.halfmove_clock = number(word).ok_or_else(|| error(u16::MAX.into()))?;
        } else {
            self.setup.fullmove_number = number::<u32>(word).ok_or_else(|| error(u32::MAX))?.max(1);
        }
        Ok(())
    }

    /// The piece on `square`.
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.setup.piece_at(square)
    }

    /// Every piece on the board, rank by rank from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.setup.pieces()
    }

    /// How many pieces of `kind` the hand of `side` holds.
    #[must_use]
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        self.setup.hands[side.index()].get(kind.index()).copied().unwrap_or(0)
    }

    /// Whose turn it is.
    #[must_use]
    pub fn side_to_move(&self) -> Side {
        self.setup.side_to_move
    }

    /// The entries of the castling field, as written.
    #[must_use]
    pub fn rights(&self) -> &[Right] {
        &self.rights
    }

    /// The squares on which a piece that captures en passant would land.
    #[must_use]
    pub fn en_passant_targets(&self) -> Region {
        self.en_passant - self.victim.into_iter().collect()
    }

    /// The square of the piece that would be taken en passant, if the board shows one.
    #[must_use]
    pub fn en_passant_victim(&self) -> Option<Square> {
        self.victim
    }

    /// The plies since the last progress: 0 if the field is missing.
    #[must_use]
    pub fn halfmove_clock(&self) -> u16 {
        self.setup.halfmove_clock
    }

    /// The move number: 1 if the field is missing or 0.
    #[must_use]
    pub fn fullmove_number(&self) -> u32 {
        self.setup.fullmove_number
    }
}

/// The text that is still to be read.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The next word before any `;`, and the text after it.
    fn peek(&self) -> Option<(&'a str, &'a str)> {
        let text = self.0.trim_start();
        let end = text.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(text.len());
        (end > 0).then(|| text.split_at(end))
    }

    fn take_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let (word, rest) = self.peek().filter(|(word, _)| wanted(word))?;
        self.0 = rest;
        Some(word)
    }

    /// How many numbers come next, with check counts among them.
    fn numbers(&self) -> usize {
        let mut ahead = Words(self.0);
        let fields = from_fn(|| ahead.take_if(|word| is_number(word) || word.contains('+')));
        fields.filter(|word| is_number(word)).count()
    }

    fn at_operations(&self) -> bool {
        self.peek().is_some_and(|(word, rest)| {
            OPCODES.contains(&word)
                || word.starts_with(|c: char| c.is_ascii_alphabetic()) && rest.contains(';')
        })
    }
}

/// Deals with a number where the en passant field should be, if it is not the first of XBoard's two
/// clocks. Gives the limit of a running count, or 0.
fn read_without_en_passant(
    description: &Description,
    words: &mut Words<'_>,
) -> Result<u8, MalformedFen> {
    let has_limit = words.numbers() == 3 && words.peek().is_some_and(|(word, _)| is_number(word));
    let counts = description.endings.counting.is_some();
    let word = words.take_if(|_| has_limit && (counts || description.en_passant_routes.is_empty()));
    let Some(word) = word.filter(|_| counts) else { return Ok(0) };
    number(word).filter(|&limit| limit < u8::MAX).ok_or_else(|| {
        let cause = format!("the limit of a count is at most 254 plies, and not {}", Quoted(word));
        MalformedFen::new(FenField::EnPassant, cause)
    })
}

fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn is_number(word: &str) -> bool {
    number::<u32>(word).is_some()
}

/// The side to move, and the moves that it has made: `b2` is Black at the second of its turn.
fn read_turn(description: &Description, word: &str) -> Result<(Side, u8), MalformedFen> {
    let (side, count) =
        word.split_at_checked(1).filter(|_| description.has_long_turns()).unwrap_or((word, ""));
    let made = if count.is_empty() {
        Some(0)
    } else {
        number::<u8>(count).and_then(|it| it.checked_sub(1))
    };
    let cause = || {
        format!(
            "expected `w` or `b`, or a form like `w2` in the middle of a turn, found {}",
            Quoted(word)
        )
    };
    let made = made.ok_or_else(|| MalformedFen::new(FenField::SideToMove, cause()))?;
    Ok((read_side(description, side)?, made))
}

pub(super) fn read_side(description: &Description, word: &str) -> Result<Side, MalformedFen> {
    match word {
        "w" => Ok(Side::White),
        "b" => Ok(Side::Black),
        "r" if description.notations().iter().any(|it| it.is_for_xiangqi()) => Ok(Side::White),
        _ => {
            let cause = format!("expected `w` or `b`, found {}", Quoted(word));
            Err(MalformedFen::new(FenField::SideToMove, cause))
        }
    }
}

fn read_checks(description: &Description, word: &str) -> Result<Checks, MalformedFen> {
    let error = |cause| MalformedFen::new(FenField::Checks, cause);
    if checks_to_give(description).is_none() {
        return Err(error(format!("{} does not count checks", description.name)));
    }
    let pair = |text: &str| {
        let (white, black) = text.split_once('+')?;
        Some([number(white)?, number(black)?])
    };
    match word.strip_prefix('+') {
        Some(given) => pair(given).map(Checks::Given),
        None => pair(word).map(Checks::Left),
    }
    .ok_or_else(|| error(format!("expected a form like `3+3` or `+0+0`, found {}", Quoted(word))))
}

/// The checks that each side has to give from the start, if the variant counts them.
pub(crate) fn checks_to_give(description: &Description) -> Option<u8> {
    description.endings.decisive.iter().find_map(|ending| match ending {
        Ending::Checks { count, .. } => Some(*count),
        _ => None,
    })
}
