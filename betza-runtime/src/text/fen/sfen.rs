//! Shogi's SFEN: the board, the side with its colours exchanged, the hands, and the number of the ply.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::placement::{self, Lookup};
use super::{FenField, MalformedFen};
use crate::board::setup::Setup;
use crate::text::spelling::{Quoted, push_display, push_id};
use crate::{Description, Side};

/// The position, if `text` is an SFEN: by the word `sfen` before it, or by its shape in a variant whose
/// players use that.
pub(super) fn read(
    description: &Description,
    text: &str,
    lookup: Lookup,
) -> Result<Option<Setup>, MalformedFen> {
    let announced = text.trim_start().strip_prefix("sfen").filter(|it| it.starts_with([' ', '\t']));
    let is_customary = description.notations().iter().any(|it| it.is_for_shogi());
    if announced.is_none() && !is_customary {
        return Ok(None);
    }
    let words: Vec<&str> = announced.unwrap_or(text).split_whitespace().take(5).collect();
    let (board, side, hands, ply) = match words[..] {
        [board, side, hands] => (board, side, hands, None),
        [board, side, hands, ply] => (board, side, hands, Some(ply)),
        _ if announced.is_none() => return Ok(None),
        _ => {
            let cause = "an SFEN has a board, a side, the hands or `-`, and a move number";
            return Err(MalformedFen::new(FenField::Hands, cause));
        }
    };
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let has_other_hands = board.split('/').count() > description.ranks.into() || text.contains('[');
    if announced.is_none() && (has_other_hands || is_number(hands) || !ply.is_none_or(is_number)) {
        return Ok(None);
    }
    if announced.is_none() && (hands, ply) == ("-", None) {
        if !description.has_hands() {
            return Ok(None);
        }
        let [as_fen, as_sfen] = if side == "b" { ["lower", "upper"] } else { ["upper", "lower"] };
        let cause = format!(
            "as a FEN it gives the turn to the pieces in {as_fen} case, and as an SFEN to those in \
             {as_sfen} case; add an SFEN's move number, or a FEN's hands in brackets"
        );
        return Err(MalformedFen::new(FenField::SideToMove, cause));
    }
    let mut setup = Setup::EMPTY;
    placement::read(description, board, lookup, &mut setup)?;
    placement::read_hands(description, hands, &mut setup)?;
    setup.side_to_move = !super::fields::read_side(description, side)?;
    let ply: u32 = ply.unwrap_or("1").parse().map_err(|_| {
        let cause = format!("{} is no number of a move", Quoted(ply.unwrap_or_default()));
        MalformedFen::new(FenField::FullmoveNumber, cause)
    })?;
    let is_white = setup.side_to_move == Side::White;
    setup.fullmove_number = if is_white { ply / 2 + 1 } else { ply.div_ceil(2).max(1) };
    Ok(Some(setup))
}

pub(super) fn write(description: &Description, setup: &Setup) -> String {
    let mut out = String::new();
    placement::write_board(&mut out, description, setup, crate::Region::EMPTY);
    out.push_str([" b ", " w "][setup.side_to_move.index()]);
    for side in Side::BOTH {
        for kind in description.kinds() {
            let count = setup.hands[side.index()][kind.index()];
            if count > 1 {
                push_display(&mut out, count);
            }
            if count > 0 {
                push_id(&mut out, description, side, kind);
            }
        }
    }
    if out.ends_with(' ') {
        out.push('-');
    }
    let ply = 2 * u64::from(setup.fullmove_number) - 1 + setup.side_to_move.index() as u64;
    format!("{out} {}", ply.min(u32::MAX.into()))
}
