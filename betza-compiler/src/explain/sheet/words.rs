//! The phrases that a sheet's sentences share.

use betza_runtime::__private::{KindSet, Payoff};
use betza_runtime::{Description, Kind, Piece, Region, Side, Square};

use crate::diagnostic::alternatives;

/// The most squares that are named one by one.
const MAX_NAMED: usize = 10;

/// The words for the parts of one variant.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub &'a Description);

impl Words<'_> {
    /// The name of `kind` for `side`, or else for its opponent, as in `drunk elephant`.
    pub fn name(self, side: Side, kind: Kind) -> String {
        let name =
            [side, !side].into_iter().find_map(|side| self.0.piece_name(Piece { side, kind }));
        let spaced = |(at, letter): (usize, char)| {
            let gap = (at > 0 && letter.is_uppercase()).then_some(' ');
            gap.into_iter().chain(letter.to_lowercase())
        };
        name.unwrap_or_default().char_indices().flat_map(spaced).collect()
    }

    /// `rook or bishop`, or `piece` for all that `side` has.
    pub fn kinds(self, side: Side, kinds: KindSet) -> String {
        let is_left_out = |kind| self.0.has_piece(Piece { side, kind }) && !kinds.contains(kind);
        if !self.0.kinds().any(is_left_out) {
            return "piece".into();
        }
        let mut names: Vec<String> = Vec::new();
        for name in kinds.iter().map(|kind| self.name(side, kind)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        alternatives(&names)
    }

    /// Some squares. Whole ranks are counted from the side of their `owner`, so both sides get the same words.
    pub fn area(self, owner: Side, region: Region) -> String {
        let turned = |square: Square| match owner {
            Side::White => square,
            Side::Black => Square::new(square.file(), self.0.ranks - 1 - square.rank()),
        };
        let own: Region = region.iter().map(turned).collect();
        let (Some(first), Some(last)) = (own.iter().next(), own.iter().last()) else {
            return "no square".into();
        };
        let is_inside = |it: &Square| {
            (first.file()..=last.file()).contains(&it.file())
                && (first.rank()..=last.rank()).contains(&it.rank())
        };
        let is_rectangle = own == self.0.squares().filter(is_inside).collect();
        let is_central = first.rank() + last.rank() + 1 == self.0.ranks;
        let ranks = match (first.rank() + 1, last.rank() + 1) {
            (low, high) if low == high && high == self.0.ranks => "the last rank".into(),
            (low, high) if low == high => format!("its rank {low}"),
            (low, high) => format!("its ranks {low} to {high}"),
        };
        let files = [first, last].map(|it| char::from(b'a' + it.file()));
        match is_rectangle {
            true if own.len() == self.0.squares().count() => "any square".into(),
            true if last.file() - first.file() + 1 == self.0.files => ranks,
            true if own.len() > 1 && !is_central => {
                format!("files {} to {} of {ranks}", files[0], files[1])
            }
            true if own.len() > MAX_NAMED => format!("the squares from {first} to {last}"),
            _ if own.len() > MAX_NAMED => format!("one of {} squares", own.len()),
            _ => alternatives(&Vec::from_iter(region.iter().map(|square| square.to_string()))),
        }
    }

    /// What `sentence` says of each side, given the words for that side; once, if it says the same of both.
    pub fn of_sides(self, sentence: impl Fn(Side, &str) -> Option<String>) -> Vec<String> {
        match Side::BOTH.map(|side| sentence(side, "A side")) {
            [white, black] if white == black => Vec::from_iter(white),
            _ => Side::BOTH.iter().filter_map(|&side| sentence(side, &side.to_string())).collect(),
        }
    }
}

/// What `payoff` means, after the words for the side that it happens to.
pub(super) fn result(payoff: Payoff) -> String {
    match payoff {
        Payoff::Wins => "wins".into(),
        Payoff::Loses => "loses".into(),
        Payoff::Draws => "draws".into(),
        Payoff::WinFor(side) => format!("ends the game in favour of {side}"),
        Payoff::Points => "ends the game in favour of the side with more points".into(),
        Payoff::MorePieces => "ends the game in favour of the side with more pieces".into(),
        Payoff::FewerPieces => "ends the game in favour of the side with fewer pieces".into(),
    }
}

/// `text` with a capital first.
pub(super) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The sentences whose conditions hold.
pub(super) fn holding<const N: usize>(
    sentences: [(bool, &str); N],
) -> impl Iterator<Item = String> {
    sentences.into_iter().filter(|it| it.0).map(|it| it.1.to_owned())
}
