//! FEN both ways: text, then [`Fen`] fields, then a checked [`Setup`], then a position.

mod en_passant;
mod error;
mod fields;
mod long_turn;
mod material;
mod pdn;
mod placement;
mod rights;
mod sfen;
mod shuffled;
mod side_rights;
mod waiting;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use error::{FenError, FenField, Flaw, MalformedFen, UnplayableFen};
pub use fields::Fen;
pub(crate) use fields::checks_to_give;
pub use material::check_material;
pub(crate) use placement::{take_count, take_piece};
pub use rights::{Right, trackable_squares};

use crate::any::erased::Erased;
use crate::board::setup::Setup;
use crate::text::spelling::{kind_meant, kind_of, push_display};
use crate::{Description, Region};
use fields::Checks;

/// How a FEN is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenStyle {
    /// Castling rights are `KQkq` wherever that is unambiguous.
    #[default]
    Standard,
    /// Castling rights are the partners' files, as in `HAha`.
    Shredder,
    /// As `Standard`, with the clocks as `0 1`, so that equal positions have equal text. Where the length
    /// of a turn depends on the move number, that is the lowest with the same turns to come.
    Key,
    /// Shogi's SFEN, in which `b` is White and the hands are the third field. It has no castling
    /// rights, en passant square or halfmove clock.
    Sfen,
    /// The FEN of Portable Draughts Notation, such as `B:W21,K22:B1,2`. It has only the pieces and the turn,
    /// and calls every piece that does not promote a king.
    Pdn,
}

/// How a FEN is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A right that the board rules out is an error.
    Strict,
    /// Such a right is dropped and reported.
    Lenient,
    /// As `Lenient`, and the position is known to be shuffled, even if its variant is not.
    Shuffled,
    /// As `Strict`, but only IDs name pieces, and every piece is unmoved, whatever the castling field lists.
    Start,
}

impl Reading {
    fn is_lenient(self) -> bool {
        matches!(self, Reading::Lenient | Reading::Shuffled)
    }
}

/// Reads a FEN and checks all but who is in check. Also returns what a lenient reading dropped.
///
/// # Errors
/// If the text is no FEN, or a position cannot hold it.
pub fn read_setup(
    description: &Description,
    text: &str,
    reading: Reading,
) -> Result<(Setup, Vec<UnplayableFen>), FenError> {
    let lookup = if reading == Reading::Start { kind_of } else { kind_meant };
    let Fen { mut setup, rights, en_passant, checks, .. } = Fen::read(description, text, lookup)?;
    check_material(description, &setup)?;
    long_turn::check_progress(description, &setup)?;
    setup.checks_left = checks_left(description, checks)?;
    let mut dropped = rights::resolve(description, &rights, &mut setup, reading);
    dropped.extend(en_passant::apply(description, &mut setup, en_passant).err());
    if reading == Reading::Start {
        setup.unmoved = trackable_squares(description, &setup);
    }
    if !reading.is_lenient() && !dropped.is_empty() {
        return Err(dropped.swap_remove(0).into());
    }
    Ok((setup, dropped))
}

fn checks_left(description: &Description, field: Option<Checks>) -> Result<[u8; 2], UnplayableFen> {
    let total = checks_to_give(description).unwrap_or(0);
    match field.unwrap_or(Checks::Given([0; 2])) {
        Checks::Left(counts) | Checks::Given(counts) if counts[0].max(counts[1]) > total => {
            let cause = format!("a side gives at most {total} checks");
            Err(UnplayableFen::new(FenField::Checks, Flaw::ImpossibleCheckCount, cause))
        }
        Checks::Left(left) => Ok(left),
        Checks::Given(given) => Ok(given.map(|count| total - count)),
    }
}

/// Makes `position` that of a FEN, and returns what a lenient reading dropped.
///
/// # Errors
/// If the text is no FEN, or cannot be played. `position` must then be loaded again before any use.
pub fn load_fen(
    position: &mut dyn Erased,
    text: &str,
    reading: Reading,
) -> Result<Vec<UnplayableFen>, FenError> {
    let (setup, mut dropped) = read_setup(position.description(), text, reading)?;
    load_checked(position, &setup)?;
    if let Err(error) = check_en_passant(position, &setup) {
        if !reading.is_lenient() {
            return Err(error.into());
        }
        dropped.push(error);
    }
    Ok(dropped)
}

/// Makes `position` that of an editor, as strictly as if it came from a FEN.
pub(crate) fn load_edited(
    position: &mut dyn Erased,
    mut setup: Setup,
    rights: &[Right],
    en_passant: Region,
) -> Result<(), UnplayableFen> {
    let (description, unmoved) = (position.description(), setup.unmoved);
    check_material(description, &setup)?;
    long_turn::check_progress(description, &setup)?;
    checks_left(description, Some(Checks::Left(setup.checks_left)))?;
    let refused = rights::resolve(description, rights, &mut setup, Reading::Shuffled);
    refused.into_iter().next().map_or(Ok(()), Err)?;
    setup.unmoved = (unmoved | setup.castling) & trackable_squares(description, &setup);
    en_passant::apply(description, &mut setup, en_passant)?;
    load_checked(position, &setup)?;
    check_en_passant(position, &setup)
}

/// Makes `position` the variant's start position.
pub(crate) fn load_start(position: &mut dyn Erased) {
    let description = position.description();
    let (setup, _) = read_setup(description, &description.start, Reading::Strict)
        .expect("the compiler wrote the start position from a checked setup");
    position.load(&setup);
}

/// Makes `position` that of `setup`, whose material and rights are checked.
///
/// # Errors
/// If the side that is not to move is in check.
pub fn load_checked(position: &mut dyn Erased, setup: &Setup) -> Result<(), UnplayableFen> {
    position.load(setup);
    let (description, mover) = (position.description(), setup.side_to_move);
    // The move that takes the last royal piece need not answer a check.
    let has_lost = || {
        description.royal_can_be_lost
            && !description.royal[mover.index()].is_empty()
            && material::count_royals(description, setup, mover) == 0
    };
    if position.is_in_check(!mover) && !has_lost() {
        let cause = format!("{mover} is to move, but {} is in check", !mover);
        return Err(UnplayableFen::new(FenField::SideToMove, Flaw::OpponentInCheck, cause));
    }
    Ok(())
}

/// Refuses an en passant square beside a check that was there before the double step. The capture
/// is kept if it answers that check, since published perft suites count it.
fn check_en_passant(position: &dyn Erased, setup: &Setup) -> Result<(), UnplayableFen> {
    let mover = setup.side_to_move;
    let Some(capture) = setup.en_passant else { return Ok(()) };
    // With these rules, taking the step back does not give the position before it.
    let description = position.description();
    let is_untraceable = description.has_long_turns()
        || description.has_two_boards
        || description.has_waiting_pieces();
    if is_untraceable || !position.is_in_check(mover) || position.setup().en_passant.is_some() {
        return Ok(());
    }
    let mut earlier = position.boxed();
    for before in en_passant::boards_before(position.description(), setup, capture) {
        earlier.load(&before);
        if !earlier.is_in_check(mover) {
            return Ok(());
        }
    }
    let cause =
        format!("{mover} is in a check that the move to {} cannot have given", capture.victim);
    Err(en_passant::impossible(cause))
}

/// The FEN of `setup`.
#[must_use]
pub fn write_setup(description: &Description, setup: &Setup, style: FenStyle) -> String {
    match style {
        // Neither can tell how far a turn has got.
        FenStyle::Sfen if setup.moves_made == 0 => sfen::write(description, setup),
        FenStyle::Pdn if setup.moves_made == 0 => pdn::write(description, setup),
        _ => write_fields(description, setup, style, Region::EMPTY),
    }
}

/// The same in the standard style, with `?` for each of the `hidden` squares.
pub(crate) fn write_fogged(description: &Description, setup: &Setup, hidden: Region) -> String {
    write_fields(description, setup, FenStyle::Standard, hidden)
}

fn write_fields(
    description: &Description,
    setup: &Setup,
    style: FenStyle,
    hidden: Region,
) -> String {
    let mut out = String::with_capacity(96);
    placement::write(&mut out, description, setup, hidden);
    out.push_str([" w", " b"][setup.side_to_move.index()]);
    if setup.moves_made > 0 {
        push_display(&mut out, u16::from(setup.moves_made) + 1);
    }
    out.push(' ');
    rights::write(&mut out, description, setup, style == FenStyle::Shredder);
    out.push(' ');
    // A running count takes the fields of en passant and the clock.
    let count = Some(setup.count).filter(|&(limit, _)| limit != 0 && style != FenStyle::Key);
    match count {
        Some((limit, _)) => push_display(&mut out, limit),
        None => en_passant::write(&mut out, description, setup),
    }
    if checks_to_give(description).is_some() {
        let [white, black] = setup.checks_left;
        push_display(&mut out, format_args!(" {white}+{black}"));
    }
    let (clock, number) = match style {
        FenStyle::Key => (
            0,
            description
                .turns
                .map_or(1, |it| it.earliest_like(setup.side_to_move, setup.fullmove_number)),
        ),
        _ => (count.map_or(setup.halfmove_clock, |it| it.1.into()), setup.fullmove_number),
    };
    push_display(&mut out, format_args!(" {clock} {number}"));
    out
}
