//! Which rules a variant has. A rule that it lacks costs a compiled variant nothing.

use bitflags::bitflags;

use crate::description::{Ending, Facing, HandUse, PieceRules, Royalty, SidedInfo};
use crate::{Description, Side};

bitflags! {
    /// A switch for each part of the runtime that only some variants need.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Switches: u64 {
        /// Some kind is royal.
        const ROYALS = 1;
        /// A side may have several royal pieces.
        const SEVERAL_ROYALS = 1 << 1;
        /// Play can remove a side's last royal piece.
        const LOSES_ROYALS = 1 << 2;
        /// Facing royal pieces must be answered.
        const ANSWERS_FACING = 1 << 3;
        /// No move may give check.
        const CHECK_BAN = 1 << 4;
        /// A side can castle.
        const CASTLING = 1 << 5;
        /// The castling pieces may start on any file.
        const SHUFFLED = 1 << 6;
        /// Some piece can be taken en passant.
        const EN_PASSANT = 1 << 7;
        /// Positions keep a set of unmoved pieces.
        const TRACKS_UNMOVED = 1 << 8;
        /// Some piece promotes.
        const PROMOTION = 1 << 9;
        /// A side may have only so many of some kind.
        const PROMOTION_LIMITS = 1 << 10;
        /// Pieces are dropped from the hand.
        const DROPS = 1 << 11;
        /// Some drop may not mate.
        const DROP_MATE_BAN = 1 << 12;
        /// Pieces enter from the hand by gating.
        const GATING = 1 << 13;
        /// Captured pieces go to the hand.
        const CAPTURES_TO_HAND = 1 << 14;
        /// Promoted pieces remember what they were.
        const ORIGINS = 1 << 15;
        /// Some kind cannot capture or hop another.
        const KIND_BANS = 1 << 16;
        /// A side that can capture must.
        const MUST_CAPTURE = 1 << 17;
        /// Some kind goes on capturing.
        const CONTINUED_CAPTURE = 1 << 18;
        /// Captures explode.
        const BLAST = 1 << 19;
        /// The capturer leaves the board.
        const CAPTURER_DIES = 1 << 20;
        /// Some kinds cannot be traded.
        const TRADE_BAN = 1 << 21;
        /// A side may pass.
        const PASSING = 1 << 22;
        /// Passes can end the game.
        const COUNTS_PASSES = 1 << 23;
        /// Checks can end the game.
        const COUNTS_CHECKS = 1 << 24;
        /// Losing all of some kinds ends the game.
        const EXTINCTION = 1 << 25;
        /// Losing all pieces but one ends the game.
        const BARE_KING = 1 << 26;
        /// Reaching a region ends the game.
        const GOAL = 1 << 27;

        /// A side may have to keep several royal pieces safe.
        const GUARDS_SEVERAL = 1 << 28;

        // The planner sets these.

        /// Some piece has paths that must be walked.
        const WALKS = 1 << 48;
        /// Masks leave some moves in doubt, to be settled by playing them.
        const TESTS_MOVES = 1 << 49;
        /// Masks are of no use in any position.
        const TESTS_ALL_MOVES = 1 << 50;
        /// What a piece promotes to can decide whether its move is legal.
        const DECISIVE_PROMOTIONS = 1 << 51;
        /// The squares that the enemy attacks tell where a castling king may go.
        const CASTLES_BY_DANGER = 1 << 52;

        /// Sides have hands.
        const HANDS = Self::DROPS.bits() | Self::GATING.bits();
        /// A capture can change more squares than its own two.
        const CAPTURES_SPREAD = Self::BLAST.bits();
        /// A piece can end its move where it began.
        const MAY_STAY = Self::PASSING.bits() | Self::WALKS.bits();
        /// A move can change more squares than its own two.
        const MOVES_SPREAD = Self::CAPTURES_SPREAD.bits() | Self::WALKS.bits();
        /// A kind can come to a square other than by its own move there.
        const BRINGS_PIECES = Self::HANDS.bits() | Self::PROMOTION.bits() | Self::CASTLING.bits() | Self::WALKS.bits();
        /// In some positions masks cannot tell which moves are legal.
        const MAY_DEFEAT_MASKS = Self::TESTS_ALL_MOVES.bits()
            | Self::ANSWERS_FACING.bits()
            | Self::BLAST.bits()
            | Self::CHECK_BAN.bits()
            | Self::DECISIVE_PROMOTIONS.bits();
        /// Some ending decides a position by itself.
        const DECISIVE_ENDINGS = Self::COUNTS_PASSES.bits()
            | Self::COUNTS_CHECKS.bits()
            | Self::EXTINCTION.bits()
            | Self::BARE_KING.bits()
            | Self::GOAL.bits();
        /// The rules that neither forbid a piece's plain move nor change what threatens after it.
        const BLIND_TO_THREATS = Self::ROYALS.bits()
            | Self::SEVERAL_ROYALS.bits()
            | Self::GUARDS_SEVERAL.bits()
            | Self::LOSES_ROYALS.bits()
            | Self::CASTLING.bits()
            | Self::SHUFFLED.bits()
            | Self::EN_PASSANT.bits()
            | Self::TRACKS_UNMOVED.bits()
            | Self::PROMOTION.bits()
            | Self::PROMOTION_LIMITS.bits()
            | Self::HANDS.bits()
            | Self::DROP_MATE_BAN.bits()
            | Self::CAPTURES_TO_HAND.bits()
            | Self::ORIGINS.bits()
            | Self::MUST_CAPTURE.bits()
            | Self::CONTINUED_CAPTURE.bits()
            | Self::PASSING.bits()
            | Self::DECISIVE_ENDINGS.bits()
            | Self::WALKS.bits()
            | Self::TESTS_MOVES.bits()
            | Self::DECISIVE_PROMOTIONS.bits()
            | Self::CASTLES_BY_DANGER.bits();
    }
}

/// Whether any variant of the type `V` has the switch on. rustc drops the branch that this rules out.
macro_rules! may_have {
    ($switch:ident) => {
        const { V::SWITCHES.bits() & $crate::backend::switches::Switches::$switch.bits() != 0 }
    };
}

/// Whether the variant of a `Position<V>` has the switch on: a constant if it is compiled.
macro_rules! has {
    ($position:expr, $switch:ident) => {
        $crate::backend::may_have!($switch)
            && (V::IS_COMPILED
                || $position.switches().intersects($crate::backend::switches::Switches::$switch))
    };
}

pub(crate) use {has, may_have};

impl Switches {
    /// The switches that follow from the rules alone.
    #[must_use]
    pub fn of(rules: &Description) -> Switches {
        let any_sided = |test: fn(&SidedInfo) -> bool| {
            rules.pieces.iter().flat_map(|info| info.sides.iter().flatten()).any(test)
        };
        let any_piece = |test: fn(&PieceRules) -> bool| {
            rules.kinds().any(|kind| Side::BOTH.iter().any(|&it| test(rules.piece_rules(it, kind))))
        };
        let has_several = |side: usize| !rules.has_one_royal[side] && !rules.royal[side].is_empty();
        let has_hands = !rules.hand_kinds.is_empty();
        let gates = has_hands && rules.hand_use == HandUse::Gate;
        let switches = [
            (Self::ROYALS, rules.royal.iter().any(|kinds| !kinds.is_empty())),
            (Self::SEVERAL_ROYALS, (0..2).any(has_several)),
            (Self::GUARDS_SEVERAL, (0..2).any(has_several) && rules.royalty != Royalty::Last),
            (Self::LOSES_ROYALS, rules.royal_can_be_lost),
            (Self::ANSWERS_FACING, rules.facing == Facing::MustBeAnswered),
            (Self::CHECK_BAN, rules.checks_forbidden),
            (Self::CASTLING, rules.castling.iter().any(|ways| !ways.is_empty())),
            (Self::SHUFFLED, rules.is_shuffled()),
            (Self::EN_PASSANT, !rules.en_passant_routes.is_empty()),
            (Self::TRACKS_UNMOVED, any_sided(|it| it.tracked)),
            (Self::TRACKS_UNMOVED, rules.gates.iter().any(|squares| !squares.is_empty())),
            (Self::PROMOTION, any_piece(|it| it.promotion.is_some())),
            (Self::PROMOTION_LIMITS, any_piece(|it| it.promotion_limit.is_some())),
            (Self::DROPS, has_hands && !gates),
            (Self::DROP_MATE_BAN, any_piece(|it| it.drop.is_some_and(|drop| !drop.may_mate))),
            (Self::GATING, gates),
            (Self::CAPTURES_TO_HAND, has_hands && rules.captures_to_hand),
            (Self::ORIGINS, has_hands && !rules.origins.is_empty()),
            (Self::KIND_BANS, any_piece(|it| it.cannot_capture.0 | it.cannot_hop.0 != 0)),
            (Self::MUST_CAPTURE, rules.must_capture),
            (Self::CONTINUED_CAPTURE, any_piece(|it| it.continues_capturing)),
            (Self::BLAST, rules.blast.is_some()),
            (Self::CAPTURER_DIES, rules.blast.as_ref().is_some_and(|it| it.capturer_dies)),
            (Self::TRADE_BAN, rules.trade_ban.is_some()),
            (Self::PASSING, rules.may_pass),
        ];
        let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(switch, _)| switch);
        on.chain(rules.endings.decisive.iter().map(Switches::of_ending)).collect()
    }

    fn of_ending(ending: &Ending) -> Switches {
        match ending {
            Ending::Extinction { .. } => Self::EXTINCTION,
            Ending::BareKing { .. } => Self::BARE_KING,
            Ending::Goal { .. } => Self::GOAL,
            Ending::Checks { .. } => Self::COUNTS_CHECKS,
            Ending::Passes { .. } => Self::COUNTS_PASSES,
        }
    }
}
