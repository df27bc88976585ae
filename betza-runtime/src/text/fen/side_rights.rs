//! What one side's entries in the castling field mean on a board, and how to spell its rights.

use alloc::vec::Vec;

use super::Right;
use crate::board::setup::Setup;
use crate::description::Castling;
use crate::text::spelling::kind_of;
use crate::{Description, Kind, Piece, Region, Side, Square};

/// The file whose letter is taken by [`Right::KingSide`].
const K_FILE: u8 = b'k' - b'a';

/// One side's share of a setup's `castling` and `unmoved`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Granted {
    pub castling: Region,
    pub unmoved: Region,
}

/// One side's pieces, as the castling field sees them.
pub(super) struct SideRights<'a> {
    description: &'a Description,
    setup: &'a Setup,
    side: Side,
    rules: &'a [Castling],
    /// Whether the castling pieces may stand on any file.
    is_shuffled: bool,
    pieces: Region,
    /// Pieces of tracked kinds on their initial squares.
    tracked: Region,
    /// Those of them that are unmoved unless the field says otherwise.
    presumed: Region,
}

impl<'a> SideRights<'a> {
    pub fn new(description: &'a Description, setup: &'a Setup, side: Side) -> SideRights<'a> {
        let [mut pieces, mut tracked, mut presumed] = [Region::EMPTY; 3];
        for (square, piece) in setup.pieces().filter(|(_, piece)| piece.side == side) {
            pieces.insert(square);
            let sided = description.sided(side, piece.kind);
            if let Some(sided) = sided.filter(|sided| sided.is_tracked_on(square)) {
                tracked.insert(square);
                if sided.presumed_unmoved {
                    presumed.insert(square);
                }
            }
        }
        let rules = &description.castling[side.index()];
        let is_shuffled = description.is_shuffled();
        SideRights { description, setup, side, rules, is_shuffled, pieces, tracked, presumed }
    }

    /// The same pieces, in a position that may be shuffled though its variant is not.
    pub fn shuffled_if(self, is_shuffled: bool) -> SideRights<'a> {
        SideRights { is_shuffled: self.is_shuffled || is_shuffled, ..self }
    }

    /// Whether `K` and `Q` would not tell a reader that the position is shuffled.
    fn needs_places(&self) -> bool {
        self.is_shuffled && !self.description.is_shuffled()
    }

    /// The pieces for which it matters, apart from castling, that they are unmoved.
    pub fn trackable(&self) -> Region {
        let may_gate = self.description.captures_to_hand
            || self.setup.hands[self.side.index()].iter().any(|&count| count > 0);
        if may_gate { self.markable() } else { self.tracked }
    }

    /// The pieces that a FEN may call unmoved.
    fn markable(&self) -> Region {
        self.tracked | (self.pieces & self.description.gates[self.side.index()])
    }

    /// The squares on which a piece that has the part of `kind` and `start` in castling may be.
    fn candidates(&self, kind: Kind, start: Square) -> impl Iterator<Item = Square> {
        let piece = Some(Piece { side: self.side, kind });
        self.pieces.iter().filter(move |&square| {
            self.setup.piece_at(square) == piece
                && (square == start || self.is_shuffled && square.rank() == start.rank())
        })
    }

    fn kings(&self) -> impl Iterator<Item = Square> {
        self.rules.first().into_iter().flat_map(|rule| self.candidates(rule.king, rule.king_from))
    }

    /// The king that castles. Of several, it is the one that `rights` name.
    fn king(&self, rights: &[Right]) -> Option<Square> {
        self.kings().min_by_key(|&square| {
            (
                !rights.contains(&Right::Castles(self.side, square)),
                !rights.contains(&Right::File(self.side, square.file())),
                square != self.rules[0].king_from,
            )
        })
    }

    /// The pieces that stand where `king` could castle with them.
    fn partners(&self, king: Square) -> Region {
        let on_their_side = |rule: &'a Castling| {
            self.candidates(rule.partner, rule.partner_from)
                .filter(move |&square| (square > king) == (rule.partner_from > rule.king_from))
        };
        self.rules.iter().flat_map(on_their_side).collect()
    }

    /// The partner that `K` or `Q` stands for.
    fn outermost(&self, king: Square, king_side: bool) -> Option<Square> {
        let partners = self.partners(king).iter();
        if king_side {
            partners.last().filter(|&square| square > king)
        } else {
            partners.min().filter(|&square| square < king)
        }
    }

    /// What `K` stands for when the side never castles: its royal pieces, or else those spelled `K`.
    fn plain_kings(&self) -> Region {
        let royal = self.description.royal[self.side.index()];
        let spelled_k = kind_of(self.description, b"K").filter(|_| royal.is_empty());
        let is_king = |piece: Piece| royal.contains(piece.kind) || Some(piece.kind) == spelled_k;
        let squares = self.markable().iter();
        squares.filter(|&square| self.setup.piece_at(square).is_some_and(is_king)).collect()
    }

    /// What the side's `rights` give. `refuse` hears of those that the board rules out.
    pub fn grant(&self, rights: &[Right], mut refuse: impl FnMut(Right, &'static str)) -> Granted {
        let Granted { castling, mut unmoved } = self.listed(rights, &mut refuse);
        if !self.presumed.is_empty() && !self.lists_presumed(rights) {
            unmoved = unmoved | self.presumed;
        }
        for &right in rights {
            if let Right::Moved(_, square) = right {
                unmoved.remove(square);
            }
        }
        Granted { castling, unmoved: (unmoved | castling) & self.trackable() }
    }

    /// Whether one of `rights` serves only to call a presumed piece unmoved. The others then are not.
    fn lists_presumed(&self, rights: &[Right]) -> bool {
        let otherwise = |rights: &[Right]| {
            let granted = self.listed(rights, &mut |_, _| {});
            (granted.castling, granted.unmoved - self.presumed)
        };
        let king = self.king(rights);
        rights.iter().any(|&right| {
            let others = || rights.iter().copied().filter(|&it| it != right).collect::<Vec<_>>();
            !(self.meaning(right, rights, king).1 & self.presumed).is_empty()
                && (matches!(right, Right::Unmoved(..))
                    || otherwise(&others()) == otherwise(rights))
        })
    }

    /// What `rights` say in so many words.
    fn listed(&self, rights: &[Right], refuse: &mut dyn FnMut(Right, &'static str)) -> Granted {
        let mut granted = Granted::default();
        let king = self.king(rights);
        for &right in rights {
            let (partner, unmoved) = self.meaning(right, rights, king);
            let names_king = king.is_some_and(|king| self.names(right, king));
            match king.zip(partner) {
                Some((king, partner)) if self.is_surplus(partner, king, granted.castling) => {
                    refuse(right, "already castles on that side of the king");
                    continue;
                }
                Some((king, partner)) => {
                    granted.castling = granted.castling | Region::from_iter([king, partner]);
                }
                None if matches!(right, Right::Moved(_, at) if self.markable().contains(at)) => {}
                None if unmoved.is_empty() && !(names_king && rights.len() > 1) => {
                    refuse(right, self.objection(right, king));
                }
                None => {}
            }
            granted.unmoved = granted.unmoved | unmoved;
        }
        granted
    }

    fn names(&self, right: Right, square: Square) -> bool {
        right == Right::File(self.side, square.file()) || right == Right::Castles(self.side, square)
    }

    /// The partner that `right` lets castle, and the pieces that it marks as unmoved.
    fn meaning(
        &self,
        right: Right,
        all: &[Right],
        king: Option<Square>,
    ) -> (Option<Square>, Region) {
        let partners = king.map_or(Region::EMPTY, |king| self.partners(king));
        let outermost = |king_side| king.and_then(|king| self.outermost(king, king_side));
        match right {
            Right::KingSide(_) if self.rules.is_empty() => (None, self.plain_kings()),
            Right::KingSide(_) => (outermost(true), Region::EMPTY),
            Right::QueenSide(_) => (outermost(false), Region::EMPTY),
            Right::Castles(_, square) => {
                (partners.contains(square).then_some(square), Region::EMPTY)
            }
            Right::Unmoved(_, square) => (None, self.markable() & Region::from_iter([square])),
            Right::Moved(..) => (None, Region::EMPTY),
            Right::File(_, file) => {
                // The letter may only say that the partner is unmoved, so the king must be named too.
                let king_is_named = all.iter().any(|&other| {
                    matches!(other, Right::KingSide(_) | Right::QueenSide(_))
                        || king.is_some_and(|king| self.names(other, king))
                });
                let castles =
                    |square: &Square| king_is_named || !self.trackable().contains(*square);
                let on_file = |square: &Square| square.file() == file;
                let partner = partners.iter().filter(on_file).find(castles);
                (partner, self.markable().iter().filter(on_file).collect())
            }
        }
    }

    /// Whether `partner` would be one more of its kind on its side of `king` than the rules have.
    fn is_surplus(&self, partner: Square, king: Square, castling: Region) -> bool {
        let piece = self.setup.piece_at(partner);
        let is_alike = |rule: &&Castling| {
            piece.is_some_and(|piece| piece.kind == rule.partner)
                && (rule.partner_from > rule.king_from) == (partner > king)
        };
        let places: Region = self.rules.iter().filter(is_alike).map(|r| r.partner_from).collect();
        let rivals = castling.iter().filter(|&other| {
            other != partner
                && self.setup.piece_at(other) == piece
                && (other > king) == (partner > king)
        });
        rivals.count() >= places.len()
    }

    fn objection(&self, right: Right, king: Option<Square>) -> &'static str {
        let may_mean_unmoved = !self.markable().is_empty() && matches!(right, Right::File(..));
        if may_mean_unmoved || matches!(right, Right::Unmoved(..) | Right::Moved(..)) {
            "has no piece there that could be unmoved"
        } else if self.rules.is_empty() {
            "does not castle in this variant"
        } else if king.is_none() {
            "has no king where castling starts"
        } else {
            "has no piece there to castle with"
        }
    }

    /// The side's rights in the most usual spelling that reads back exactly.
    pub fn spell(&self, shredder: bool) -> Vec<Right> {
        let wanted = self.held();
        // Other programs never list pawns. Other pieces are listed, unless the list would be empty.
        // Nor do they list a king that only a reborn partner could castle with.
        let is_pawn = |piece: Piece| {
            self.description.pieces[piece.kind.index()].resets_clock
                || self.description.castles_after_rebirth
                    && self.description.is_castling_king(piece)
        };
        let are_pawns = self.presumed.iter().filter_map(|at| self.setup.piece_at(at)).all(is_pawn);
        let unlisted = [Region::EMPTY, self.presumed].into_iter().skip(are_pawns.into());
        let spellings = [Spelling::Letters, Spelling::SquaresForUnmoved, Spelling::Squares];
        unlisted
            .flat_map(|unlisted| spellings.map(|spelling| (unlisted, spelling)))
            .map(|(unlisted, spelling)| self.spell_as(wanted, unlisted, shredder, spelling))
            .find(|rights| self.grant(rights, |_, _| {}) == wanted)
            .unwrap_or_else(|| self.spell_by_squares())
    }

    /// The same in the spelling that is always exact.
    pub fn spell_by_squares(&self) -> Vec<Right> {
        self.spell_as(self.held(), self.presumed, false, Spelling::Squares)
    }

    fn held(&self) -> Granted {
        Granted {
            castling: self.setup.castling & self.pieces,
            unmoved: self.setup.unmoved & self.trackable(),
        }
    }

    /// Of the `unlisted` pieces, only those that have moved are mentioned.
    fn spell_as(
        &self,
        wanted: Granted,
        unlisted: Region,
        shredder: bool,
        spelling: Spelling,
    ) -> Vec<Right> {
        let mut rights = match self.kings().find(|&king| wanted.castling.contains(king)) {
            Some(king) => self.spell_castling(king, wanted.castling, shredder, spelling),
            None => Vec::new(),
        };
        let mut unmoved = wanted.unmoved - wanted.castling - unlisted;
        let kings = self.plain_kings();
        let uses_k = self.rules.is_empty() && !self.description.names_king_by_file;
        if uses_k && !kings.is_empty() && (kings - unmoved).is_empty() {
            rights.push(Right::KingSide(self.side));
            unmoved = unmoved - kings;
        }
        let moved = self.trackable() - wanted.unmoved;
        for file in 0..self.description.files {
            let on_file = |square: &Square| square.file() == file;
            let squares = unmoved.iter().filter(on_file);
            let letter = Right::File(self.side, file);
            if spelling != Spelling::Letters || file == K_FILE || moved.iter().any(|s| on_file(&s))
            {
                rights.extend(squares.map(|square| Right::Unmoved(self.side, square)));
            } else if squares.count() > 0 && !rights.contains(&letter) {
                rights.push(letter);
            }
        }
        rights.extend((moved & unlisted).iter().map(|square| Right::Moved(self.side, square)));
        rights
    }

    fn spell_castling(
        &self,
        king: Square,
        castling: Region,
        shredder: bool,
        spelling: Spelling,
    ) -> Vec<Right> {
        // Where a letter may also call a piece unmoved, it is no sign of a shuffle.
        let is_plain = |square: Square| !self.needs_places() || !self.markable().contains(square);
        let has_letter = |square: Square| {
            spelling != Spelling::Squares && square.file() != K_FILE && is_plain(square)
        };
        let by_place = |square: Square| match has_letter(square) {
            true => Right::File(self.side, square.file()),
            false => Right::Castles(self.side, square),
        };
        let partners: Vec<Square> = castling.iter().filter(|&square| square != king).collect();
        let spell_partner = |&partner: &Square| {
            let is_outermost =
                self.outermost(king, partner > king) == Some(partner) && !self.needs_places();
            match (is_outermost && !(shredder && has_letter(partner)), partner > king) {
                (true, true) => Right::KingSide(self.side),
                (true, false) => Right::QueenSide(self.side),
                (false, _) => by_place(partner),
            }
        };
        let mut rights: Vec<Right> = partners.iter().rev().map(spell_partner).collect();
        let only_files = rights.iter().all(|right| matches!(right, Right::File(..)));
        let needs_king =
            only_files && partners.iter().any(|&partner| self.trackable().contains(partner));
        if needs_king || self.king(&rights) != Some(king) {
            rights.push(by_place(king));
        }
        rights
    }
}

/// Ways to spell rights, from the usual to the one that is always exact.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Letters,
    SquaresForUnmoved,
    Squares,
}
