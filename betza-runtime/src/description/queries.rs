//! What a [`Description`] tells engines, servers and user interfaces about its variant.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::board::piece::KindSet;
use crate::description::{
    Ending, Extinction, Goal, HandUse, Passing, Payoff, PieceRules, WallPlacing,
};
use crate::text::spelling::{kind_of, side_of};
use crate::{Description, Kind, Notation, Piece, Region, Side, Square};

/// Whether two names are equal but for case and all that is no letter or digit.
#[must_use]
pub fn is_same_name(left: &str, right: &str) -> bool {
    fn essence(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    essence(left).eq(essence(right))
}

impl Description {
    /// The place of `square` among the board's [`squares`](Self::squares): `rank * files + file`. `None` off the board.
    #[must_use]
    #[inline]
    pub fn square_index(&self, square: Square) -> Option<usize> {
        self.grid().checked_bit(square).map(usize::from)
    }

    /// The squares on which either side gates.
    pub(crate) fn all_gates(&self) -> Region {
        self.gates[0] | self.gates[1]
    }

    /// Where one path of such a piece might end from `from`.
    pub(crate) fn displaced(&self, info: &super::SidedInfo, from: Square) -> Region {
        self.squares().filter(|&to| info.may_go(from, to)).collect()
    }

    /// The square with this [index](Self::square_index).
    #[must_use]
    #[inline]
    pub fn square_at(&self, index: usize) -> Option<Square> {
        (index < self.grid().size()).then(|| self.grid().square(index as u8))
    }

    /// The variant's other names, as PGN tags have them.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(|alias| &**alias)
    }

    /// Whether `name` is the variant's name or an alias. Only letters and digits count, in any case.
    #[must_use]
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name) || self.aliases().any(|alias| is_same_name(alias, name))
    }

    /// The notations that the variant's players use beside SAN and coordinates, the usual one first.
    #[must_use]
    pub fn notations(&self) -> &[Notation] {
        &self.notations
    }

    /// The first sentence of the declaration's doc comment.
    #[must_use]
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The FEN of the declared start position.
    #[must_use]
    pub fn start_fen(&self) -> &str {
        &self.start
    }

    /// Whether games start from a shuffle of that position.
    #[must_use]
    pub fn is_shuffled(&self) -> bool {
        !self.shuffle.is_empty()
    }

    /// Whether this variant is `plain` with a shuffled start, and differs in no other rule.
    #[must_use]
    pub fn is_shuffle_of(&self, plain: &Description) -> bool {
        self.is_shuffled() && !plain.is_shuffled() && self.unshuffled() == plain.unshuffled()
    }

    /// Whether this variant differs from `other` only in its start position or shuffle, and so in how it castles.
    #[must_use]
    pub fn is_setup_of(&self, other: &Description) -> bool {
        let [own, others] = [self, other].map(|it| Description {
            start: Cow::default(),
            castling: Default::default(),
            ..it.unshuffled()
        });
        own == others
    }

    /// The rules without names, the shuffle, and what follows from the shuffle. Every other field stays,
    /// so that no new rule can be overlooked.
    fn unshuffled(&self) -> Description {
        let mut rules = Description {
            name: Cow::default(),
            aliases: Cow::default(),
            summary: Cow::default(),
            shuffle: Cow::default(),
            ..self.clone()
        };
        for info in rules.pieces.to_mut().iter_mut().flat_map(|it| it.sides.iter_mut().flatten()) {
            (info.name, info.xbetza) = (Cow::default(), None);
            (info.allowed, info.initial, info.tracked) = (Region::EMPTY, Region::EMPTY, false);
        }
        rules
    }

    /// The ID of `kind` as White's pieces have it in FEN, such as `N` or `+P`.
    ///
    /// # Panics
    /// If the variant has no such kind.
    #[must_use]
    pub fn piece_id(&self, kind: Kind) -> &str {
        &self.pieces[kind.index()].id
    }

    /// The piece that `id` spells in FEN: White's in upper case, Black's in lower case.
    #[must_use]
    pub fn piece_by_id(&self, id: &str) -> Option<Piece> {
        let piece = Piece { side: side_of(id.as_bytes()), kind: kind_of(self, id.as_bytes())? };
        self.has_piece(piece).then_some(piece)
    }

    /// Whether the side of `piece` has its kind.
    #[must_use]
    pub fn has_piece(&self, piece: Piece) -> bool {
        self.sided(piece.side, piece.kind).is_some()
    }

    /// The declared name of `piece`, if its side has it.
    #[must_use]
    pub fn piece_name(&self, piece: Piece) -> Option<&str> {
        Some(&self.sided(piece.side, piece.kind)?.name)
    }

    /// The moves of `piece` as XBoard reads them, if XBoard can be told.
    #[must_use]
    pub fn xbetza(&self, piece: Piece) -> Option<&str> {
        self.sided(piece.side, piece.kind)?.xbetza.as_deref()
    }

    /// The squares on which a position may have `piece`.
    #[must_use]
    pub fn allowed_squares(&self, piece: Piece) -> Region {
        self.sided(piece.side, piece.kind).map_or(Region::EMPTY, |sided| sided.allowed)
    }

    /// The kinds that `piece` may promote to.
    #[must_use]
    pub fn promotions(&self, piece: Piece) -> &[Kind] {
        let promotion = self.piece_rules(piece.side, piece.kind).promotion.as_ref();
        promotion.map_or(&[], |promotion| &promotion.choices)
    }

    /// The promotion zone of `piece`.
    #[must_use]
    pub fn promotion_zone(&self, piece: Piece) -> Region {
        self.sided(piece.side, piece.kind).map_or(Region::EMPTY, |sided| sided.zone)
    }

    /// Whether a hand can hold `kind`.
    #[must_use]
    pub const fn can_hold(&self, kind: Kind) -> bool {
        self.hand_kinds.contains(kind) && !self.endless.contains(kind)
    }

    /// Whether a hand can hold anything, so that FEN and pictures show the hands.
    #[must_use]
    pub const fn has_hands(&self) -> bool {
        let has_only_endless = !self.endless.is_empty() && self.endless.0 == self.hand_kinds.0;
        !matches!(self.hand_use, HandUse::None) && !has_only_endless
    }

    /// Whether a position can have walls or holes.
    #[must_use]
    pub const fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// Whether the moves of `side` can place a wall.
    #[must_use]
    pub fn places_walls(&self, side: Side) -> bool {
        self.wall_placing(side).is_some()
    }

    /// How `side` places walls, if it does.
    #[doc(hidden)]
    #[must_use]
    pub fn wall_placing(&self, side: Side) -> Option<WallPlacing> {
        self.walls?.placing[side.index()]
    }

    /// Whether a piece may be dropped from the hand in place of a move.
    #[must_use]
    pub const fn has_drops(&self) -> bool {
        matches!(self.hand_use, HandUse::Drop | HandUse::DropOrGate)
    }

    /// Whether a piece may enter from the hand on the square that an unmoved piece leaves.
    #[must_use]
    pub const fn has_gating(&self) -> bool {
        matches!(self.hand_use, HandUse::Gate | HandUse::DropOrGate)
    }

    /// Whether a captured piece goes to the captor's hand.
    #[must_use]
    pub const fn captures_to_hand(&self) -> bool {
        self.captures_to_hand
    }

    /// Whether a side that can capture must.
    #[must_use]
    pub const fn must_capture(&self) -> bool {
        self.must_capture
    }

    /// Whether a turn can have several moves, so that the side to move does not change with each.
    #[must_use]
    pub const fn has_long_turns(&self) -> bool {
        self.turns.is_some()
    }

    /// The moves in the turn of `side` at this move number, unless a check or a pass ends it early.
    #[must_use]
    pub fn turn_length(&self, side: Side, fullmove_number: u32) -> u8 {
        self.turns.map_or(1, |turns| turns.length(side, fullmove_number))
    }

    /// Whether pieces stand on two boards, and cross over with each move.
    #[must_use]
    pub const fn has_two_boards(&self) -> bool {
        self.has_two_boards
    }

    /// Whether a side sees only a part of the board.
    #[must_use]
    pub const fn has_fog(&self) -> bool {
        self.has_fog
    }

    /// Whether pieces can wait behind the first ranks.
    #[must_use]
    pub const fn has_waiting_pieces(&self) -> bool {
        !self.waiting[0].is_empty() || !self.waiting[1].is_empty()
    }

    /// The kinds that wait for either side.
    pub(crate) fn waiting_kinds(&self) -> KindSet {
        KindSet(self.waiting[0].0 | self.waiting[1].0)
    }

    /// The square of `side` on its first rank and this file.
    #[doc(hidden)]
    #[must_use]
    pub fn first_square(&self, side: Side, file: u8) -> Square {
        Square::new(file, if side == Side::White { 0 } else { self.ranks - 1 })
    }

    /// Whether the rules of some piece pass `test`.
    #[doc(hidden)]
    #[must_use]
    pub fn any_piece(&self, test: impl Fn(&PieceRules) -> bool) -> bool {
        self.all_pieces().any(|piece| test(self.piece_rules(piece.side, piece.kind)))
    }

    /// Whether a side may pass instead of moving.
    #[must_use]
    pub const fn may_pass(&self) -> bool {
        !matches!(self.passing, [Passing::Never, Passing::Never])
    }

    /// The occurrence of a position that ends the game, if one does: 3 for threefold repetition.
    #[must_use]
    pub fn repetition_limit(&self) -> Option<u8> {
        self.endings.repetition.map(|rule| rule.count)
    }

    /// The moves by each side without progress that end the game, if any do.
    #[must_use]
    pub fn move_limit(&self) -> Option<u16> {
        self.endings.move_limit.map(|rule| rule.moves)
    }

    /// What a captured piece of `kind` is in a hand, unless it remembers what it promoted from.
    #[must_use]
    pub fn held_as(&self, kind: Kind) -> Option<Kind> {
        self.pieces.get(kind.index())?.in_hand.filter(|&held| self.can_hold(held))
    }

    /// For each way in which `king` castles from the declared start position: its origin and destination.
    pub fn castling_moves(&self, king: Piece) -> impl Iterator<Item = (Square, Square)> {
        let rules =
            self.castling[king.side.index()].iter().filter(move |rule| rule.king == king.kind);
        rules.map(|rule| (rule.king_from, rule.king_to))
    }

    /// The squares on which `piece` wins the game by arriving.
    #[must_use]
    pub fn goal(&self, piece: Piece) -> Region {
        let side = piece.side;
        self.endings.decisive.iter().fold(Region::EMPTY, |goal, ending| match *ending {
            Ending::Goal(Goal { kinds, region, payoff, .. })
                if kinds[side.index()].contains(piece.kind)
                    && fixed_winner(payoff, side) == Some(side) =>
            {
                goal | region[side.index()]
            }
            _ => goal,
        })
    }

    /// The groups of kinds of which `side` must keep a piece, or lose by extinction.
    pub fn vital_kinds(&self, side: Side) -> impl Iterator<Item = Vec<Kind>> {
        self.endings.decisive.iter().filter_map(move |ending| match *ending {
            Ending::Extinction(Extinction { kinds, payoff, .. })
                if fixed_winner(payoff, side) == Some(!side) =>
            {
                let kinds = kinds[side.index()];
                (!kinds.is_empty()).then(|| kinds.iter().collect())
            }
            _ => None,
        })
    }

    /// Whether `side` wins by losing its pieces: all of some kinds, or all but one.
    #[must_use]
    pub fn wins_by_losing_pieces(&self, side: Side) -> bool {
        self.endings.decisive.iter().any(|ending| match *ending {
            Ending::Extinction(Extinction { kinds, payoff, .. }) => {
                !kinds[side.index()].is_empty() && fixed_winner(payoff, side) == Some(side)
            }
            Ending::BareKing { payoff, .. } => fixed_winner(payoff, side) == Some(side),
            _ => false,
        })
    }

    /// Who wins when `side` is checkmated; `None` if that draws or goes by a count.
    #[must_use]
    pub fn checkmate_winner(&self, side: Side) -> Option<Side> {
        fixed_winner(self.endings.checkmate, side)
    }

    /// Who wins when `side` is stalemated; `None` if that draws or goes by a count.
    #[must_use]
    pub fn stalemate_winner(&self, side: Side) -> Option<Side> {
        fixed_winner(self.endings.stalemate, side)
    }
}

/// Who wins when `payoff` happens to `side`, if that does not depend on the position.
fn fixed_winner(payoff: Payoff, side: Side) -> Option<Side> {
    payoff.winner(side, || None)
}
