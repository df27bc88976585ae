//! Gives each kind one of XBoard's piece slots. A slot has a picture, and some have rules attached.

use betza_runtime::{Description, Kind, Piece, Side};

use crate::evaluation::{Profile, Role};

/// The slots before the king's.
const SLOTS: usize = 65;
const PAWN: usize = 0;
/// The only other slot whose piece promotes by letter.
const LANCE: usize = 18;
/// Only pieces in the first this many slots promote to a `+` form.
const PROMOTING: usize = 9;
/// XBoard looks for the promoted form of a piece this many slots on.
const PROMOTED: usize = 11;
/// Slots whose pieces XBoard moves in two legs, or bans from trades.
const PECULIAR: [usize; 2] = [21, 26];
/// The slots that have a picture for these moves. The grasshopper's is too like the queen's to use.
const PICTURES: [(&str, usize); 22] = [
    ("N", 1),
    ("B", 2),
    ("R", 3),
    ("Q", 4),
    ("F", 5),
    ("A", 6),
    ("BN", 7),
    ("RN", 8),
    ("W", 9),
    ("K", 10),
    ("mRcpR", 11),
    ("N0", 12),
    ("WB", 13),
    ("FR", 14),
    ("Z", 23),
    ("C", 24),
    ("QN", 29),
    ("CN", 31),
    ("WfF", 9),
    ("FfW", 5),
    ("nN", 20),
    ("afsW", 20),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupant {
    Piece(Kind),
    /// What a piece promoted to, where it goes back to a hand as what it was.
    Promoted(Kind),
}

pub(super) struct Slots<'a> {
    description: &'a Description,
    slots: [Option<Occupant>; SLOTS],
    /// By side: the kind in the king's slot.
    kings: [Option<Kind>; 2],
}

impl<'a> Slots<'a> {
    pub fn assign(profile: &'a Profile) -> Slots<'a> {
        let description = &profile.description;
        let king = |side: Side| {
            profile.armies[side.index()].iter().find(|&&piece| description.is_royal(piece))
        };
        let kings = Side::BOTH.map(|side| king(side).map(|piece| piece.kind));
        let mut slots = Slots { description, slots: [None; SLOTS], kings };
        // The soldiers come first in each army, and so get the pawn's slot.
        let pieces = || profile.armies.iter().flatten().copied();
        for piece in pieces().filter(|&piece| promotes_by_letter(description, piece)) {
            slots.seat(piece, [PAWN, LANCE]);
        }
        // XBoard promotes whatever is in the pawn's slot.
        let promotes = |piece: &Piece| !description.promotions(*piece).is_empty();
        for piece in pieces().filter(promotes).filter(|&it| profile.piece(it).role == Role::Soldier)
        {
            slots.seat(piece, [PAWN]);
        }
        let is_plain = |piece: &Piece| !description.piece_id(piece.kind).starts_with('+');
        // XBoard's hands hold the first pieces of the table, and their promoted forms need room behind.
        let room = |piece: Piece| match description.can_hold(piece.kind) {
            _ if promotes(&piece) => PROMOTING,
            true => PROMOTED,
            false => SLOTS,
        };
        for limit in [PROMOTING, PROMOTED, SLOTS] {
            let group = || pieces().filter(is_plain).filter(|&piece| room(piece) == limit);
            for piece in group() {
                slots.seat(piece, picture(description, piece).filter(|&slot| slot < limit));
            }
            for piece in group() {
                let early = (1..limit).rev().filter(|_| limit < SLOTS);
                slots.seat(piece, early.chain(spare_slots()));
            }
        }
        slots.seat_promoted(profile);
        slots
    }

    fn seat_promoted(&mut self, profile: &Profile) {
        let description = self.description;
        for &piece in profile.armies.iter().flatten() {
            for &kind in description.promotions(piece) {
                if description.piece_id(kind).starts_with('+') {
                    self.seat(
                        Piece { kind, ..piece },
                        self.slot_of(piece.kind).map(|slot| slot + PROMOTED),
                    );
                } else if let Some(slot) = self
                    .slot_of(kind)
                    .filter(|&slot| slot < PROMOTED && description.captures_to_hand())
                {
                    self.slots[slot + PROMOTED].get_or_insert(Occupant::Promoted(kind));
                }
            }
        }
        profile.armies.iter().flatten().for_each(|&piece| self.seat(piece, spare_slots()));
    }

    /// Puts `piece` in the first of `choices` that is free, unless it has a slot.
    fn seat(&mut self, piece: Piece, choices: impl IntoIterator<Item = usize>) {
        let free = choices.into_iter().find(|&slot| self.slots.get(slot) == Some(&None));
        if let Some(slot) = free.filter(|_| !self.is_seated(piece)) {
            self.slots[slot] = Some(Occupant::Piece(piece.kind));
        }
    }

    fn slot_of(&self, kind: Kind) -> Option<usize> {
        self.slots.iter().position(|&slot| slot == Some(Occupant::Piece(kind)))
    }

    pub fn is_seated(&self, piece: Piece) -> bool {
        self.kings[piece.side.index()] == Some(piece.kind) || self.slot_of(piece.kind).is_some()
    }

    pub fn may_promote_by_letter(&self, kind: Kind) -> bool {
        matches!(self.slot_of(kind), Some(PAWN | LANCE))
    }

    pub fn may_gain_plus(&self, kind: Kind) -> bool {
        self.slot_of(kind).is_some_and(|slot| slot < PROMOTING)
    }

    /// The table of letters for `setup`: White's half and then Black's, each with its king last.
    pub fn table(&self) -> String {
        let length = self.slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1).max(5);
        let half = |side: Side| {
            let king = self.kings[side.index()];
            let letter = |slot: &Option<Occupant>| match *slot {
                Some(Occupant::Piece(kind)) if Some(kind) != king => {
                    self.letter(Piece { side, kind })
                }
                Some(Occupant::Promoted(_)) => "~".into(),
                _ => ".".into(),
            };
            let king = king.map_or(".".into(), |kind| self.letter(Piece { side, kind }));
            self.slots[..length].iter().map(letter).collect::<String>() + &king
        };
        Side::BOTH.map(half).concat()
    }

    /// In the table a promoted form is `^` and its piece's letter.
    fn letter(&self, piece: Piece) -> String {
        let is_known = self.description.has_piece(piece) || self.description.can_hold(piece.kind);
        if is_known { id(self.description, piece).replace('+', "^") } else { ".".into() }
    }
}

/// The ID of `piece` as FEN has it.
pub(super) fn id(description: &Description, piece: Piece) -> String {
    let id = description.piece_id(piece.kind);
    if piece.side == Side::White { id.into() } else { id.to_ascii_lowercase() }
}

pub(super) fn promotes_by_letter(description: &Description, piece: Piece) -> bool {
    description.promotions(piece).iter().any(|&kind| !description.piece_id(kind).starts_with('+'))
}

fn picture(description: &Description, piece: Piece) -> Option<usize> {
    let letters = |moves: &str| {
        let mut letters: Vec<char> = moves.chars().collect();
        letters.sort_unstable();
        letters
    };
    let moves = letters(description.xbetza(piece)?);
    PICTURES.iter().find(|(pictured, _)| letters(pictured) == moves).map(|entry| entry.1)
}

/// Slots that mean nothing to XBoard's judgement of material come first.
fn spare_slots() -> impl Iterator<Item = usize> {
    let late = (19..SLOTS).chain(PROMOTED..LANCE).filter(|slot| !PECULIAR.contains(slot));
    late.chain((1..PROMOTED).rev())
}
