//! The constant description of a variant that drives all shared code. Arrays of two are indexed by side.

use alloc::borrow::Cow;

use crate::ending::Endings;
use crate::piece::KindSet;
use crate::{Kind, Piece, Region, Side, Square};

/// What a variant is made of: its name, board, pieces and the rules that are not about movement.
///
/// ```
/// use betza::Variant;
/// use betza_variants::Chess;
///
/// let chess = Chess::DESCRIPTION;
/// assert_eq!((chess.name(), chess.files(), chess.has_drops()), ("chess", 8, false));
/// assert_eq!(chess.piece_id(Chess::KNIGHT), "N");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// The name that commands and protocols use.
    #[doc(hidden)]
    pub name: Cow<'static, str>,
    /// Other names, as PGN tags have them. The first one, if any, is written in PGN.
    #[doc(hidden)]
    pub aliases: Cow<'static, [Cow<'static, str>]>,
    /// The first sentence of the declaration's doc comment.
    #[doc(hidden)]
    pub summary: Cow<'static, str>,
    #[doc(hidden)]
    pub files: u8,
    #[doc(hidden)]
    pub ranks: u8,
    /// The start position, as this crate writes it.
    #[doc(hidden)]
    pub start: Cow<'static, str>,
    /// Indexed by kind.
    #[doc(hidden)]
    pub pieces: Cow<'static, [PieceInfo]>,
    #[doc(hidden)]
    pub royal: [KindSet; 2],
    #[doc(hidden)]
    pub royalty: Royalty,
    /// Whether play can remove a side's last royal piece, so that a FEN may lack it.
    #[doc(hidden)]
    pub royal_can_be_lost: bool,
    /// By side: whether it starts with its only royal piece and can gain no other, so that a FEN may not have two.
    #[doc(hidden)]
    pub has_one_royal: [bool; 2],
    /// At most 8 a side. All rules of a side share the king's kind and square.
    #[doc(hidden)]
    pub castling: [Cow<'static, [Castling]>; 2],
    /// Whether the declared start gives castling rights to a side that never castles. Any FEN may
    /// then do so, to no effect.
    #[doc(hidden)]
    pub has_idle_rights: bool,
    /// Empty if no piece captures en passant.
    #[doc(hidden)]
    pub en_passant_routes: Cow<'static, [EnPassantRoute]>,
    #[doc(hidden)]
    pub hand_use: HandUse,
    /// The kinds that a hand can hold: none royal, and at most 15 with gating. Empty without hands.
    #[doc(hidden)]
    pub hand_kinds: KindSet,
    /// Whether a captured piece goes to the captor's hand.
    #[doc(hidden)]
    pub captures_to_hand: bool,
    /// When captures go to hand: the kinds that promote to a kind that does not tell where it came
    /// from (any but their own `+` form). FEN marks such a piece with one `~` for the first of these,
    /// two for the second, and so on. A piece that promotes again keeps its first origin.
    #[doc(hidden)]
    pub origins: Cow<'static, [Kind]>,
    /// Squares that a piece from the hand can enter by gating.
    #[doc(hidden)]
    pub gates: [Region; 2],
    /// Whether a side that can capture must.
    #[doc(hidden)]
    pub must_capture: bool,
    /// Whether a side may pass instead of moving.
    #[doc(hidden)]
    pub may_pass: bool,
    /// The most mobile pieces that a side may own, counting its hand; when captures go to hand, the
    /// most that both sides may own together.
    #[doc(hidden)]
    pub max_mobile: u16,
    #[doc(hidden)]
    pub endings: Endings,
    /// The steps of the start position's shuffle. With any, castling pieces may start on any file.
    #[doc(hidden)]
    pub shuffle: Cow<'static, [ShuffleStep]>,
}

/// One kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceInfo {
    /// White's spelling in FEN, such as `N`, `+P` or `L'`.
    pub id: Cow<'static, str>,
    /// What the kind is for each side that has it.
    pub sides: [Option<SidedInfo>; 2],
    /// What it becomes in a hand, unless it has an origin: `L` for `+L`, otherwise itself. `None` if
    /// it leaves the game when captured.
    pub in_hand: Option<Kind>,
    /// Whether moving or dropping it resets the halfmove clock, as captures and promotions do.
    pub resets_clock: bool,
}

/// One kind of piece, for one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SidedInfo {
    /// The declared name.
    pub name: Cow<'static, str>,
    /// Its moves as XBoard reads them, or `None` if XBoard cannot be told.
    pub xbetza: Option<Cow<'static, str>>,
    /// Whether it has any move.
    pub mobile: bool,
    /// The squares on which a position may have it.
    pub allowed: Region,
    /// The squares on which it counts as unmoved. Empty if no rule but castling or gating asks.
    pub initial: Region,
    /// Whether it must also be in the position's set of unmoved pieces, as it could come back there.
    pub tracked: bool,
    /// What it may promote to.
    pub promotions: Cow<'static, [Kind]>,
    /// The promotion zone.
    pub zone: Region,
}

impl SidedInfo {
    /// Whether a position must record if such a piece on `square` is unmoved.
    pub(crate) fn is_tracked_on(&self, square: Square) -> bool {
        self.tracked && self.initial.contains(square)
    }
}

/// When a side with several royal pieces is in check. With one, it is when that one is attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Royalty {
    /// When any of them is attacked.
    Any,
    /// When all of them are attacked.
    All,
    /// Never: only the last one is royal.
    Last,
}

/// How pieces leave a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandUse {
    /// The variant has no hands.
    None,
    /// By a drop, in place of a move.
    Drop,
    /// By entering the square that an unmoved piece leaves.
    Gate,
}

/// One way to castle. The four squares share a rank, and the two kinds differ.
///
/// Every square that either piece crosses or lands on must be empty but for those two. A royal king
/// must not be in check now, nor when moved alone to a square strictly between its origin and its
/// destination (replacing the partner, if that stands there). The move must be legal like any other.
/// In a shuffled variant the origins only tell on which side of the king the partner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    /// The kind whose move it is.
    pub king: Kind,
    /// Where the start position has it.
    pub king_from: Square,
    /// Where it ends.
    pub king_to: Square,
    /// The kind that moves with it.
    pub partner: Kind,
    /// Where the start position has the partner.
    pub partner_from: Square,
    /// Where the partner ends.
    pub partner_to: Square,
}

/// One way to make a first move that can be taken en passant. The ways of one move are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnPassantRoute {
    /// The piece that moves.
    pub piece: Piece,
    /// Where it starts, unmoved.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// The squares that must be empty, on which it can be taken.
    pub crossed: Region,
}

/// One step of a [`Shuffle`](crate::Shuffle): it rearranges the kinds in its lists over the squares that
/// they occupy together.
///
/// ```
/// use betza::{Shuffle, ShuffleList, ShuffleStep, Variant};
/// use betza_variants::Chess;
///
/// let step = ShuffleStep::new().with(ShuffleList::Shuffleset, [Chess::QUEEN, Chess::KNIGHT]);
/// assert_eq!(Shuffle::new(Chess::DESCRIPTION, &[step])?.count(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShuffleStep {
    /// Kinds that go anywhere. Black's list is empty unless Black is shuffled independently.
    #[doc(hidden)]
    pub free: [Cow<'static, [Kind]>; 2],
    /// Kinds that keep their count on each shade.
    #[doc(hidden)]
    pub shaded: [Cow<'static, [Kind]>; 2],
    /// Kinds that end as pairs on mirror squares.
    #[doc(hidden)]
    pub symmetrized: [Cow<'static, [Kind]>; 2],
    /// The first kind ends between the two pieces of the others.
    #[doc(hidden)]
    pub centralize: Cow<'static, [Kind]>,
    /// Two single pieces that end on different shades.
    #[doc(hidden)]
    pub opposite: Cow<'static, [Kind]>,
}

impl Description {
    /// The name that commands and protocols use, such as `capablanca`.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of files.
    #[must_use]
    pub const fn files(&self) -> u8 {
        self.files
    }

    /// The number of ranks.
    #[must_use]
    pub const fn ranks(&self) -> u8 {
        self.ranks
    }

    /// Every square of the board, rank by rank from a1.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let files = self.files;
        (0..self.ranks).flat_map(move |rank| (0..files).map(move |file| Square::new(file, rank)))
    }

    /// Every kind of piece, in declaration order.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.pieces.len() as u8).map(Kind)
    }

    /// Whether `piece` is royal.
    #[must_use]
    pub const fn is_royal(&self, piece: Piece) -> bool {
        self.royal[piece.side.index()].contains(piece.kind)
    }

    /// What `kind` is for `side`, if that side has it.
    #[doc(hidden)]
    #[must_use]
    pub fn sided(&self, side: Side, kind: Kind) -> Option<&SidedInfo> {
        self.pieces.get(kind.index())?.sides[side.index()].as_ref()
    }
}
