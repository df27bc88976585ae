//! The kinds of piece, and the rules that belong to one kind.

use alloc::borrow::Cow;

use super::{Conversion, DropRule, IndirectCaptures, Paralysis, Promotion, RoyalBans};
use crate::board::piece::KindSet;
use crate::{Kind, Region, Square};

/// One kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceInfo {
    /// White's spelling in FEN, such as `N`, `+P` or `L'`.
    pub id: Cow<'static, str>,
    /// The letter that other programs' notations give it, if one is declared.
    pub letter: Option<char>,
    /// What the kind is for each side that has it.
    pub sides: [Option<SidedInfo>; 2],
    /// What it becomes in a hand, unless it has an origin: `L` for `+L`, otherwise itself. `None` if
    /// it leaves the game when captured.
    pub in_hand: Option<Kind>,
    /// Whether moving or dropping it resets the halfmove clock, as captures and promotions do.
    pub resets_clock: bool,
    /// For a kind that demotes and for its `+` form: the other of the two. A change between them is no
    /// progress, and leaves no origin.
    pub other_face: Option<Kind>,
}

/// One kind of piece, for one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SidedInfo {
    /// The declared name.
    pub name: Cow<'static, str>,
    /// Its moves as XBoard reads them, or `None` if XBoard cannot be told.
    pub xbetza: Option<Cow<'static, str>>,
    /// A hash of its declared moves, by which variants of one program are compared. It is never stored.
    pub moves_hash: u64,
    /// Whether it has any move.
    pub mobile: bool,
    /// The squares on which a position may have it.
    pub allowed: Region,
    /// The squares on which it counts as unmoved. Empty if no rule but castling or gating asks.
    pub initial: Region,
    /// Whether it must also be in the position's set of unmoved pieces, as it could come back there.
    pub tracked: bool,
    /// Whether a FEN that lists none of these tracked pieces as unmoved means that all of them are.
    pub presumed_unmoved: bool,
    /// The promotion zone.
    pub zone: Region,
    /// The moves, in files and ranks, that do not reset the clock as its others do.
    pub idle_steps: Cow<'static, [(i8, i8)]>,
    /// For each number of ranks from -15 to 15, the numbers of files, as bits from -15 on, by which one
    /// of its paths may take it. Planning fills it in.
    pub displacements: [u32; 31],
    /// Its rules beside its paths.
    pub rules: PieceRules,
}

impl SidedInfo {
    /// Whether one of its paths might lead from one square to the other.
    #[inline]
    pub(crate) fn may_go(&self, from: Square, to: Square) -> bool {
        let row = self.displacements[usize::from(15 + to.rank() - from.rank())];
        row >> (15 + to.file() - from.file()) & 1 != 0
    }

    /// Whether a position must record if such a piece on `square` is unmoved.
    pub(crate) fn is_tracked_on(&self, square: Square) -> bool {
        self.tracked && self.initial.contains(square)
    }
}

/// The rules of one kind for one side, its paths aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceRules<S: Clone + 'static = Region> {
    /// Kinds of either side that it cannot pick up.
    pub cannot_capture: KindSet,
    /// Kinds of either side that it cannot pass over.
    pub cannot_hop: KindSet,
    /// After a move in which it captures and has no choice of promoting, it must capture again if one of
    /// its paths can, the victims so far being gone and the piece no longer unmoved. All of that is one
    /// move, whose promotion is judged on its last part. Such a piece carries nothing, has no burst or
    /// en passant path, and its variant has no blast.
    pub continues_capturing: bool,
    /// How it promotes.
    pub promotion: Option<Promotion<S>>,
    /// A promotion to it is only possible while its side has fewer than this on the board,
    /// counted before the move.
    pub promotion_limit: Option<u8>,
    /// How it is dropped, if it is.
    pub drop: Option<DropRule<S>>,
    /// Whom it brings over to its side.
    pub conversion: Option<Conversion>,
    /// What it may not do, being royal.
    pub royal_bans: RoyalBans,
    /// The enemy kinds that count as moved once it arrives on their rank or file.
    pub disturbs: KindSet,
    /// By the bit of the square on which a path captures it: that on which it is reborn, if that is empty after
    /// all else that the move does. Victims are reborn unmoved, in the order of their squares. Empty if it never is.
    pub homes: Cow<'static, [Option<u8>]>,
    /// Whether it changes sides after a capture and any promotion, if it then is `convertible`.
    pub defects: bool,
    /// Whom it paralyses.
    pub paralysis: Paralysis,
    /// Whether it may leave the board while it is paralysed. That is a move, and progress, but no capture.
    pub may_remove_itself: bool,
    /// How it captures beside its paths.
    pub indirect: IndirectCaptures,
}

impl<S: Clone> PieceRules<S> {
    /// The rules of a piece that only moves.
    pub const NONE: PieceRules<S> = PieceRules {
        cannot_capture: KindSet::EMPTY,
        cannot_hop: KindSet::EMPTY,
        continues_capturing: false,
        promotion: None,
        promotion_limit: None,
        drop: None,
        conversion: None,
        royal_bans: RoyalBans::NONE,
        disturbs: KindSet::EMPTY,
        homes: Cow::Borrowed(&[]),
        defects: false,
        paralysis: Paralysis::NONE,
        may_remove_itself: false,
        indirect: IndirectCaptures::NONE,
    };
}

impl PieceRules {
    /// The same rules with their regions as `lower` makes them.
    pub(crate) fn map<S: Clone>(&self, lower: impl Fn(Region) -> S) -> PieceRules<S> {
        PieceRules {
            cannot_capture: self.cannot_capture,
            cannot_hop: self.cannot_hop,
            continues_capturing: self.continues_capturing,
            promotion: self.promotion.as_ref().map(|promotion| promotion.map(&lower)),
            promotion_limit: self.promotion_limit,
            drop: self.drop.map(|drop| drop.map(&lower)),
            conversion: self.conversion,
            royal_bans: self.royal_bans,
            disturbs: self.disturbs,
            homes: self.homes.clone(),
            defects: self.defects,
            paralysis: self.paralysis,
            may_remove_itself: self.may_remove_itself,
            indirect: self.indirect,
        }
    }
}
