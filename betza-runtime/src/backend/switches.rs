//! Which rules a variant has. A rule that it lacks costs a compiled variant nothing.

use bitflags::bitflags;

use crate::description::{
    DropRule, DropSite, Ending, Facing, IndirectCaptures, Paralysis, Passing, PieceRules,
    RoyalBans, Royalty, SidedInfo,
};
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
        /// Every capturer leaves the board, and no wall comes of it.
        const CAPTURER_DIES = 1 << 20;
        /// Some kinds cannot be traded.
        const TRADE_BAN = 1 << 21;
        /// A side may pass at any time.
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
        /// Positions have squares of nobody.
        const WALLS = 1 << 29;
        /// Some moves place a wall.
        const PLACES_WALLS = 1 << 30;
        /// Some kind brings enemies over to its side.
        const CONVERSION = 1 << 31;
        /// Some kind must be dropped.
        const MUST_DROP = 1 << 32;
        /// Where a kind may be dropped depends on more than its files.
        const DROP_SITES = 1 << 33;
        /// Some drop may not give check.
        const DROP_CHECK_BAN = 1 << 34;
        /// A hand can hold a royal piece.
        const HOLDS_ROYALS = 1 << 35;
        /// A drop can give the right to castle.
        const CASTLES_AFTER_DROPS = 1 << 36;
        /// Some promotion is a move of its own.
        const PROMOTES_IN_PLACE = 1 << 37;
        /// Some kind demotes.
        const FLIPS = 1 << 38;
        /// A move must be legal without its promotion.
        const PROMOTION_CANNOT_PARRY = 1 << 39;
        /// Some royal kind may not flee, leap out of check or cross it.
        const ROYAL_BANS = 1 << 40;
        /// Some kind makes others count as moved.
        const DISTURBS = 1 << 41;
        /// A side may pass when it has no move.
        const STUCK_PASS = 1 << 42;
        /// Only some moves of a kind reset the clock.
        const IDLE_STEPS = 1 << 43;
        /// A count draws long endgames.
        const COUNTING = 1 << 44;
        /// Earlier checks decide what a mate is worth.
        const PREPARES_MATE = 1 << 45;
        /// Pieces in a figure end the game.
        const FORMATION = 1 << 46;
        /// A full board ends the game.
        const FULL_BOARD = 1 << 47;
        /// Castling ends the game.
        const CASTLING_ENDS = 1 << 48;
        /// A turn can have several moves.
        const LONG_TURNS = 1 << 49;
        /// Some kind is reborn when it is captured.
        const REBIRTH = 1 << 50;
        /// Some kind changes sides when it captures.
        const DEFECTION = 1 << 51;
        /// Some kind paralyses others.
        const PARALYSIS = 1 << 52;
        /// Some kind captures by a relation to its friends, or by imitation.
        const INDIRECT_CAPTURES = 1 << 53;
        /// A side must capture as many pieces as it can.
        const MAJORITY = 1 << 54;
        /// The victims of a continued capture stay until it ends.
        const VICTIMS_STAY = 1 << 55;
        /// Pieces wait behind the first ranks.
        const WAITING = 1 << 56;
        /// Pieces cross between two boards.
        const TWO_BOARDS = 1 << 57;

        // The planner sets these.

        /// Some piece has paths that must be walked.
        const WALKS = 1 << 59;
        /// Masks leave some moves in doubt, to be settled by playing them.
        const TESTS_MOVES = 1 << 60;
        /// Masks are of no use in any position.
        const TESTS_ALL_MOVES = 1 << 61;
        /// What a piece promotes to can decide whether its move is legal.
        const DECISIVE_PROMOTIONS = 1 << 62;
        /// The squares that the enemy attacks tell where a castling king may go.
        const CASTLES_BY_DANGER = 1 << 63;

        /// Sides have hands.
        const HANDS = Self::DROPS.bits() | Self::GATING.bits();
        /// A capture can change more squares than its own two.
        const CAPTURES_SPREAD = Self::BLAST.bits() | Self::CAPTURES_GIVE.bits();
        /// A capture can give the enemy a piece.
        const CAPTURES_GIVE = Self::REBIRTH.bits() | Self::DEFECTION.bits();
        /// Even a plain move does more than to move and capture.
        const NO_MOVE_IS_PLAIN = Self::CAPTURES_GIVE.bits() | Self::WAITING.bits() | Self::TWO_BOARDS.bits() | Self::LONG_TURNS.bits();
        /// Who attacks a square depends on more than the paths.
        const ODD_ATTACKS = Self::PARALYSIS.bits() | Self::INDIRECT_CAPTURES.bits() | Self::TWO_BOARDS.bits();
        /// Some rule has a say in every position about which moves are tested.
        const REVIEWS = Self::ODD_ATTACKS.bits() | Self::WAITING.bits() | Self::CAPTURES_GIVE.bits();
        /// A piece can end its move where it began.
        const MAY_STAY = Self::PASSING.bits() | Self::STUCK_PASS.bits() | Self::PLACES_WALLS.bits() | Self::WALKS.bits();
        /// Some moves go before all others.
        const COMPULSIONS = Self::MUST_CAPTURE.bits() | Self::MUST_DROP.bits();
        /// The generator's moves are not yet the legal ones, even with compulsory capture in the request.
        const REWORKS_MOVES = Self::MUST_DROP.bits() | Self::STUCK_PASS.bits() | Self::PLACES_WALLS.bits() | Self::MAJORITY.bits();
        /// A piece does something to others by arriving.
        const ARRIVALS_ACT = Self::CONVERSION.bits() | Self::DISTURBS.bits();
        /// A move can change more squares than its own two.
        const MOVES_SPREAD = Self::CAPTURES_SPREAD.bits() | Self::WALKS.bits();
        /// A kind can come to a square other than by its own move there.
        const BRINGS_PIECES = Self::HANDS.bits() | Self::CONVERSION.bits() | Self::PROMOTION.bits() | Self::CASTLING.bits() | Self::WALKS.bits() | Self::WAITING.bits() | Self::CAPTURES_GIVE.bits();
        /// In some positions masks cannot tell which moves are legal.
        const MAY_DEFEAT_MASKS = Self::TESTS_ALL_MOVES.bits()
            | Self::ANSWERS_FACING.bits()
            | Self::BLAST.bits()
            | Self::CHECK_BAN.bits()
            | Self::HOLDS_ROYALS.bits()
            | Self::ROYAL_BANS.bits()
            | Self::REVIEWS.bits()
            | Self::DECISIVE_PROMOTIONS.bits();
        /// Some ending decides a position by itself.
        const DECISIVE_ENDINGS = Self::COUNTS_PASSES.bits()
            | Self::COUNTS_CHECKS.bits()
            | Self::EXTINCTION.bits()
            | Self::BARE_KING.bits()
            | Self::GOAL.bits()
            | Self::FORMATION.bits()
            | Self::FULL_BOARD.bits()
            | Self::CASTLING_ENDS.bits();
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
            | Self::WALLS.bits()
            | Self::MUST_DROP.bits()
            | Self::DROP_SITES.bits()
            | Self::DROP_CHECK_BAN.bits()
            | Self::HOLDS_ROYALS.bits()
            | Self::CASTLES_AFTER_DROPS.bits()
            | Self::PROMOTES_IN_PLACE.bits()
            | Self::FLIPS.bits()
            | Self::PROMOTION_CANNOT_PARRY.bits()
            | Self::ROYAL_BANS.bits()
            | Self::DISTURBS.bits()
            | Self::STUCK_PASS.bits()
            | Self::IDLE_STEPS.bits()
            | Self::COUNTING.bits()
            | Self::PREPARES_MATE.bits()
            | Self::LONG_TURNS.bits()
            | Self::MAJORITY.bits()
            | Self::VICTIMS_STAY.bits()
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
        let any_piece = |test: fn(&PieceRules) -> bool| rules.any_piece(test);
        let has_several = |side: usize| !rules.has_one_royal[side] && !rules.royal[side].is_empty();
        let has_hands = !rules.hand_kinds.is_empty();
        let any_drop = |test: fn(DropRule) -> bool| {
            let pieces = rules.pieces.iter().flat_map(|info| info.sides.iter().flatten());
            pieces.filter_map(|info| info.rules.drop).any(test)
        };
        let all_die = rules.blast.as_ref().is_some_and(|blast| {
            rules.kinds().all(|kind| blast.fatal.contains(kind))
                && blast.petrified.is_empty()
                && !blast.leaves_walls
        });
        let held_royals = rules.hand_kinds.0 & (rules.royal[0].0 | rules.royal[1].0);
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
            (Self::DROPS, has_hands && rules.has_drops()),
            (Self::DROP_MATE_BAN, any_drop(|it| !it.may_mate)),
            (Self::DROP_CHECK_BAN, any_drop(|it| !it.may_check)),
            (Self::MUST_DROP, any_drop(|it| it.is_compulsory)),
            (Self::DROP_SITES, any_drop(|it| it.site != DropSite::Any || it.on_both_shades)),
            (Self::DROP_SITES, any_drop(|it| it.per_wing.is_some())),
            (Self::DROP_SITES, rules.first_drops.iter().any(|squares| !squares.is_empty())),
            (Self::HOLDS_ROYALS, held_royals != 0),
            (Self::CASTLES_AFTER_DROPS, rules.castles_after_drops),
            (Self::GATING, has_hands && rules.has_gating()),
            (Self::CAPTURES_TO_HAND, has_hands && rules.captures_to_hand),
            (Self::ORIGINS, has_hands && !rules.origins.is_empty()),
            (Self::KIND_BANS, any_piece(|it| it.cannot_capture.0 | it.cannot_hop.0 != 0)),
            (Self::MUST_CAPTURE, rules.must_capture),
            (Self::CONTINUED_CAPTURE, any_piece(|it| it.continues_capturing)),
            (Self::BLAST, rules.blast.is_some()),
            (Self::CAPTURER_DIES, all_die),
            (Self::TRADE_BAN, rules.trade_ban.is_some()),
            (Self::PASSING, rules.passing.contains(&Passing::Always)),
            (Self::STUCK_PASS, rules.passing.contains(&Passing::WhenStuck)),
            (Self::WALLS, rules.has_walls()),
            (Self::PLACES_WALLS, Side::BOTH.iter().any(|&side| rules.places_walls(side))),
            (Self::CONVERSION, any_piece(|it| it.conversion.is_some())),
            (
                Self::PROMOTES_IN_PLACE,
                any_piece(|it| it.promotion.iter().any(|it| it.in_place.is_some())),
            ),
            (Self::FLIPS, rules.pieces.iter().any(|info| info.other_face.is_some())),
            (Self::PROMOTION_CANNOT_PARRY, rules.promotion_cannot_parry),
            (Self::ROYAL_BANS, any_piece(|it| it.royal_bans != RoyalBans::NONE)),
            (Self::DISTURBS, any_piece(|it| !it.disturbs.is_empty())),
            (Self::IDLE_STEPS, any_sided(|it| !it.idle_steps.is_empty())),
            (Self::COUNTING, rules.endings.counting.is_some()),
            (Self::LONG_TURNS, rules.has_long_turns()),
            (Self::REBIRTH, any_piece(|it| !it.homes.is_empty())),
            (Self::DEFECTION, any_piece(|it| it.defects)),
            (Self::PARALYSIS, any_piece(|it| it.paralysis != Paralysis::NONE)),
            (Self::INDIRECT_CAPTURES, any_piece(|it| it.indirect != IndirectCaptures::NONE)),
            (Self::MAJORITY, rules.must_capture_most),
            (Self::VICTIMS_STAY, rules.victims_stay),
            (Self::WAITING, rules.has_waiting_pieces()),
            (Self::TWO_BOARDS, rules.has_two_boards),
            (Self::PREPARES_MATE, rules.endings.unprepared_mate.is_some()),
        ];
        let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(switch, _)| switch);
        on.chain(rules.endings.decisive.iter().map(Switches::of_ending)).collect()
    }

    fn of_ending(ending: &Ending) -> Switches {
        match ending {
            Ending::Extinction(_) => Self::EXTINCTION,
            Ending::BareKing { .. } => Self::BARE_KING,
            Ending::Goal(_) => Self::GOAL,
            Ending::Formation { .. } => Self::FORMATION,
            Ending::FullBoard { .. } => Self::FULL_BOARD,
            Ending::Castled { .. } => Self::CASTLING_ENDS,
            Ending::Checks { .. } => Self::COUNTS_CHECKS,
            Ending::Passes { .. } => Self::COUNTS_PASSES,
        }
    }
}
