//! Every rule that is not a path, as data. Arrays of two are indexed by side.
//!
//! A type that is generic over `S` holds its squares as a [`Region`] here, and as a bitboard once it
//! is lowered for play.

mod captures;
mod castling;
mod claims;
mod conversion;
mod dead_material;
mod en_passant;
mod endings;
mod hands;
mod paralysis;
mod passing;
mod pieces;
mod promotion;
mod queries;
mod royalty;
mod shuffle;
mod turns;
mod walls;

use alloc::borrow::Cow;

pub use captures::{Blast, BlastStep, IndirectCaptures, TradeBan};
pub use castling::Castling;
pub use claims::{Chase, CountLimit, Counting, Impasse, MoveLimit, Repetition};
pub use conversion::Conversion;
pub use dead_material::{DeadMaterial, Remnant, Shades};
pub use en_passant::EnPassantRoute;
pub use endings::{Directions, Ending, Endings, Extinction, Figure, Goal, Payoff, Proviso};
pub use hands::{DropRule, DropSite, HandUse};
pub use paralysis::Paralysis;
pub use passing::Passing;
pub use pieces::{PieceInfo, PieceRules, SidedInfo};
pub use promotion::{InPlace, Promotion, Trigger};
pub use queries::is_same_name;
pub use royalty::{Facing, RoyalBans, Royalty};
pub use shuffle::ShuffleStep;
pub use turns::Turns;
pub use walls::{WallPlacing, WallSite, Walls};

use crate::board::grid::Grid;
use crate::board::piece::KindSet;
use crate::{Kind, Notation, Piece, Region, Side, Square};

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
    /// The notations that its players use, beside SAN and coordinates.
    #[doc(hidden)]
    pub notations: Cow<'static, [Notation]>,
    /// The side whose own rank has the lowest of the draughts numbers.
    #[doc(hidden)]
    pub numbered_from: Side,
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
    /// What royal pieces that see each other along a file mean.
    #[doc(hidden)]
    pub facing: Facing,
    /// Whether that goes for ranks too.
    #[doc(hidden)]
    pub faces_along_ranks: bool,
    /// No move may leave the opponent in check.
    #[doc(hidden)]
    pub checks_forbidden: bool,
    /// Whether a side that promotes must be out of check without the promotion, too.
    #[doc(hidden)]
    pub promotion_cannot_parry: bool,
    /// Whether play can remove a side's last royal piece, so that a FEN may lack it.
    #[doc(hidden)]
    pub royal_can_be_lost: bool,
    /// By side: whether it starts with its only royal piece and can gain no other, so that a FEN may not have two.
    #[doc(hidden)]
    pub has_one_royal: [bool; 2],
    /// By side: kinds that can never give check or take a royal piece, nor help each other to, as long as
    /// the side has only one royal piece.
    #[doc(hidden)]
    pub harmless: [KindSet; 2],
    /// At most 8 a side. All rules of a side share the king's kind and square.
    #[doc(hidden)]
    pub castling: [Cow<'static, [Castling]>; 2],
    /// Whether a drop that puts a king and its partner on their squares gives them the right to castle.
    #[doc(hidden)]
    pub castles_after_drops: bool,
    /// Whether a partner that is reborn on its square may castle with an unmoved king.
    #[doc(hidden)]
    pub castles_after_rebirth: bool,
    /// Whether castling takes the other side's rights on that side of its king.
    #[doc(hidden)]
    pub castles_on_opposite_wings: bool,
    /// Whether the declared start gives castling rights to a side that never castles. Any FEN may
    /// then do so, to no effect.
    #[doc(hidden)]
    pub has_idle_rights: bool,
    /// Whether the declared start names an unmoved king that never castles by its file, and not as `K`.
    #[doc(hidden)]
    pub names_king_by_file: bool,
    /// Sorted by destination, origin and piece. Empty if no piece captures en passant.
    #[doc(hidden)]
    pub en_passant_routes: Cow<'static, [EnPassantRoute]>,
    #[doc(hidden)]
    pub hand_use: HandUse,
    /// The kinds that a hand has room for: at most 15 with gating. Empty without hands.
    #[doc(hidden)]
    pub hand_kinds: KindSet,
    /// Those of them that are dropped without ever being held.
    #[doc(hidden)]
    pub endless: KindSet,
    /// Whether a captured piece goes to the captor's hand.
    #[doc(hidden)]
    pub captures_to_hand: bool,
    /// Whether hands are filled from another board, so that they may hold any number of pieces.
    #[doc(hidden)]
    pub has_outside_supply: bool,
    /// By side: while one of these squares is empty, drops go there, whatever stands around.
    #[doc(hidden)]
    pub first_drops: [Region; 2],
    /// Whether every drop resets the halfmove clock.
    #[doc(hidden)]
    pub drops_reset_clock: bool,
    /// When captures go to a hand: the kinds that promote to a kind that does not tell where it came
    /// from (any but their own `+` form). Such a piece goes to hand as its origin would, if at all.
    /// FEN marks such a piece with one `~` for the first of these,
    /// two for the second, and so on. A piece that promotes again keeps its first origin.
    #[doc(hidden)]
    pub origins: Cow<'static, [Kind]>,
    /// Squares that a piece from the hand can enter by gating.
    #[doc(hidden)]
    pub gates: [Region; 2],
    /// By side: the kinds that can.
    #[doc(hidden)]
    pub gated: [KindSet; 2],
    /// By side: the kinds that may wait behind a piece on its first rank. When a move of that piece leaves the
    /// square empty, the waiting one enters there, before anything explodes or changes sides. The move must be
    /// safe without it too. It is lost once a move ends with no friend in front of it.
    #[doc(hidden)]
    pub waiting: [KindSet; 2],
    /// By side: the enemy kinds that can come over to it. It has them too, and none is royal.
    #[doc(hidden)]
    pub convertible: [KindSet; 2],
    /// The squares of nobody, if a position can have any.
    #[doc(hidden)]
    pub walls: Option<Walls>,
    /// Whether a side that can capture must.
    #[doc(hidden)]
    pub must_capture: bool,
    /// Whether it must then take as many pieces as any legal move does.
    #[doc(hidden)]
    pub must_capture_most: bool,
    /// Whether the victims of a piece that goes on capturing stand as walls until its move ends.
    #[doc(hidden)]
    pub victims_stay: bool,
    /// Whether such a piece goes on even where it could promote.
    #[doc(hidden)]
    pub promotes_after_chain: bool,
    /// What every capture sets off.
    #[doc(hidden)]
    pub blast: Option<Blast>,
    /// Limits on exchanging some kinds.
    #[doc(hidden)]
    pub trade_ban: Option<TradeBan>,
    /// When each side may pass instead of moving.
    #[doc(hidden)]
    pub passing: [Passing; 2],
    /// The moves in a turn, unless that is always one.
    #[doc(hidden)]
    pub turns: Option<Turns>,
    /// Whether there are two boards, of which at most one has a piece on any square. Pieces move, block and
    /// attack on their own. A move must end on squares that are empty on the other, and leave no royal piece of
    /// the mover's side and board attacked. Then its pieces cross over. A capture en passant is made on the
    /// victim's board, and needs the crossed squares empty on both. Rebirth is on the first board.
    #[doc(hidden)]
    pub has_two_boards: bool,
    /// Whether a side sees only its pieces and the squares that their moves touch.
    #[doc(hidden)]
    pub has_fog: bool,
    /// The most mobile pieces that a side may own, counting its hand; when captures go to hand, the
    /// most that both sides may own together. Checking gives what play needs, and planning raises that.
    #[doc(hidden)]
    pub max_mobile: u16,
    /// Whether a path may capture or carry pieces on its way. Planning fills it in.
    #[doc(hidden)]
    pub has_side_effects: bool,
    #[doc(hidden)]
    pub endings: Endings,
    /// The steps of the start position's shuffle. With any, castling pieces may start on any file.
    #[doc(hidden)]
    pub shuffle: Cow<'static, [ShuffleStep]>,
}

impl Description {
    /// A board without pieces, and with the rules that hold when a declaration says nothing.
    #[doc(hidden)]
    #[must_use]
    pub fn blank(files: u8, ranks: u8) -> Description {
        Description {
            name: Cow::default(),
            aliases: Cow::default(),
            notations: Cow::default(),
            numbered_from: Side::Black,
            summary: Cow::default(),
            files,
            ranks,
            start: Cow::default(),
            pieces: Cow::default(),
            royal: [KindSet::EMPTY; 2],
            royalty: Royalty::Any,
            facing: Facing::Allowed,
            faces_along_ranks: false,
            checks_forbidden: false,
            promotion_cannot_parry: false,
            royal_can_be_lost: false,
            has_one_royal: [false; 2],
            harmless: [KindSet::EMPTY; 2],
            castling: Default::default(),
            castles_after_drops: false,
            castles_after_rebirth: false,
            castles_on_opposite_wings: false,
            has_idle_rights: false,
            names_king_by_file: false,
            en_passant_routes: Cow::default(),
            hand_use: HandUse::None,
            hand_kinds: KindSet::EMPTY,
            endless: KindSet::EMPTY,
            captures_to_hand: false,
            has_outside_supply: false,
            first_drops: [Region::EMPTY; 2],
            drops_reset_clock: false,
            origins: Cow::default(),
            gates: [Region::EMPTY; 2],
            gated: [KindSet::EMPTY; 2],
            waiting: [KindSet::EMPTY; 2],
            convertible: [KindSet::EMPTY; 2],
            walls: None,
            must_capture: false,
            must_capture_most: false,
            victims_stay: false,
            promotes_after_chain: false,
            blast: None,
            trade_ban: None,
            passing: [Passing::Never; 2],
            turns: None,
            has_two_boards: false,
            has_fog: false,
            has_side_effects: false,
            max_mobile: u16::MAX,
            endings: Endings::DEFAULT,
            shuffle: Cow::default(),
        }
    }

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
        self.grid().squares()
    }

    /// Every kind of piece, in declaration order.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.pieces.len() as u8).map(Kind)
    }

    /// Every piece that a side has: White's, and then Black's.
    pub fn all_pieces(&self) -> impl Iterator<Item = Piece> {
        let of_side = |side| self.kinds().map(move |kind| Piece { side, kind });
        Side::BOTH.into_iter().flat_map(of_side).filter(|&piece| self.has_piece(piece))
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

    /// The board's size.
    #[doc(hidden)]
    #[must_use]
    pub const fn grid(&self) -> Grid {
        Grid { files: self.files, ranks: self.ranks }
    }

    /// The rules of `kind` for `side`; none if that side does not have it.
    #[doc(hidden)]
    #[must_use]
    pub fn piece_rules(&self, side: Side, kind: Kind) -> &PieceRules {
        static NONE: PieceRules = PieceRules::NONE;
        self.sided(side, kind).map_or(&NONE, |info| &info.rules)
    }
}
