//! Where a position keeps what. A variant has room only for the state that its rules need.

use super::switches::Switches;
use crate::Description;

/// The index of each part of a position's bitboards and bytes. The bitboards begin with each side's
/// pieces and then each kind's, and the bytes with a code for each square.
///
/// Stored hashes depend on these indices, so new state takes no room in a variant without its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The bitboard of castling rights, which is the first after the kinds.
    pub castling: usize,
    /// The bitboard of en passant targets.
    pub en_passant: usize,
    /// The bitboard of unmoved pieces.
    pub unmoved: usize,
    /// A bitboard for the promoted pieces of each origin.
    pub origins: usize,
    /// The bitboard of walls.
    pub walls: usize,
    /// The bitboard of the pieces that can be taken en passant once the turn is over.
    pub passers: usize,
    /// The bitboard of the pieces on the second board.
    pub second_board: usize,
    /// A bitboard for each kind that waits: the squares in front of those pieces.
    pub waiting: usize,
    /// The number of bitboards.
    pub sets: usize,
    /// A byte for each slot of White's hand, then of Black's. They are the first after the squares.
    pub hands: usize,
    /// A byte for the checks that each side has still to give.
    pub checks: usize,
    /// The byte of the passes running.
    pub passes: usize,
    /// Two bytes for the last trade: a flag, then the square.
    pub trade: usize,
    /// Two bytes for a turn of several moves: those made, then its length.
    pub turn: usize,
    /// Two bytes for a running count: its limit, then the count. From here on nothing is hashed.
    pub count: usize,
    /// A byte for each side that tells whether its checks have prepared a mate.
    pub prepared: usize,
    /// A byte that marks a copy with only one of the two boards.
    pub one_board: usize,
    /// The number of bytes.
    pub bytes: usize,
}

impl Layout {
    /// The index of the first kind's bitboard.
    pub(crate) const KINDS: usize = 2;

    pub(crate) fn new(rules: &Description, switches: Switches) -> Layout {
        let room = |switch, size: usize| if switches.intersects(switch) { size } else { 0 };
        let castling = Layout::KINDS + rules.pieces.len();
        let en_passant = castling + room(Switches::CASTLING, 1);
        let unmoved = en_passant + room(Switches::EN_PASSANT, 1);
        let origins = unmoved + room(Switches::TRACKS_UNMOVED, 1);
        let walls = origins + room(Switches::ORIGINS, rules.origins.len());
        let passers = walls + room(Switches::WALLS, 1);
        let second_board = passers + room(Switches::LONG_TURNS, 1);
        let waiting = second_board + room(Switches::TWO_BOARDS, 1);
        let sets = waiting + rules.waiting_kinds().iter().count();

        let hands = rules.grid().size();
        let checks = hands + 2 * rules.hand_kinds.iter().count();
        let passes = checks + room(Switches::COUNTS_CHECKS, 2);
        let trade = passes + room(Switches::COUNTS_PASSES, 1);
        let turn = trade + room(Switches::TRADE_BAN, 2);
        let count = turn + room(Switches::LONG_TURNS, 2);
        let prepared = count + room(Switches::COUNTING, 2);
        let one_board = prepared + room(Switches::PREPARES_MATE, 2);
        let bytes = one_board + room(Switches::TWO_BOARDS, 1);
        Layout {
            castling,
            en_passant,
            unmoved,
            origins,
            walls,
            passers,
            second_board,
            waiting,
            sets,
            hands,
            checks,
            passes,
            trade,
            turn,
            count,
            prepared,
            one_board,
            bytes,
        }
    }
}
