//! Plain data as constant expressions.

use std::borrow::Cow;

use betza_runtime::__private::{
    Actions, Blast, BlastStep, BlastTables, Castling, Chase, Constants, Conversion, CountLimit,
    Counting, DeadMaterial, Directions, DropRule, DropSite, EnPassantRoute, Ending, Endings,
    Extinction, Facing, Figure, Goal, Grid, HandUse, Impasse, InPlace, IndirectCaptures, KindSet,
    Lanes, Layout, Mask, MoveLimit, Paralysis, Passing, Payoff, PieceInfo, PieceRules, Promotion,
    Proviso, Remnant, Repetition, RoyalBans, Royalty, Shades, SidedInfo, SidedTable, Stride,
    Switches, TradeBan, Trigger, Turns, WallPlacing, WallSite, Walls,
};
use betza_runtime::{Description, Kind, Notation, Piece, Region, ShuffleStep, Side, Square};

/// A value that can be written as a constant expression.
pub trait Constant {
    /// The expression, for a board whose bitboards have so many `words`.
    fn text(&self, words: usize) -> String;
}

/// For types whose `Debug` output, after `prefix`, is such an expression.
macro_rules! as_debug {
    ($($Type:ty: $prefix:literal),*) => {$(
        impl Constant for $Type {
            fn text(&self, _: usize) -> String {
                format!("{}{self:?}", $prefix)
            }
        }
    )*};
}

as_debug!(char: "", Notation: "Notation::");
as_debug!(bool: "", u8: "", i8: "", u16: "", i16: "", i32: "", u32: "", u64: "", usize: "");
as_debug!(Kind: "", KindSet: "", Directions: "", RoyalBans: "", Side: "Side::", Shades: "Shades::");
as_debug!(Facing: "Facing::", Royalty: "Royalty::", HandUse: "HandUse::", Passing: "Passing::");
as_debug!(Conversion: "Conversion::", DropSite: "DropSite::", WallSite: "WallSite::", Proviso: "Proviso::");

/// The text of a struct or variant with these fields, which are variables.
macro_rules! fields {
    ($words:ident, $path:path, $($field:ident),*) => {{
        let fields = [$(format!("{}:{}", stringify!($field), $field.text($words))),*];
        format!("{}{{{}}}", stringify!($path), fields.join(","))
    }};
}

macro_rules! structs {
    ($($Type:ident $(<$Part:ident>)? { $($field:ident),* })*) => {$(
        impl$(<$Part: Constant + Clone>)? Constant for $Type$(<$Part>)? {
            fn text(&self, words: usize) -> String {
                let $Type { $($field),* } = self;
                fields!(words, $Type, $($field),*)
            }
        }
    )*};
}

structs! {
    Description {
        name, aliases, notations, numbered_from, summary, files, ranks, start, pieces, royal, royalty, facing, faces_along_ranks,
        checks_forbidden, promotion_cannot_parry, royal_can_be_lost, has_one_royal, harmless, castling,
        castles_after_drops, castles_after_rebirth, castles_on_opposite_wings, has_idle_rights, names_king_by_file, en_passant_routes,
        hand_use, hand_kinds, endless, captures_to_hand, has_outside_supply, first_drops, drops_reset_clock, origins,
        gates, gated, waiting, convertible, walls, must_capture, must_capture_most, victims_stay, promotes_after_chain, blast,
        trade_ban, passing, turns, has_two_boards, has_fog, max_mobile, has_side_effects,
        endings, shuffle
    }
    PieceInfo { id, letter, sides, in_hand, resets_clock, other_face }
    SidedInfo {
        name, xbetza, mobile, allowed, initial, tracked, presumed_unmoved, moves_hash, zone, idle_steps,
        displacements, rules
    }
    Promotion<S> { choices, triggers, compulsory, en_passant, in_place }
    InPlace<S> { region, when_last, steps, may_attack }
    Trigger<S> { from, to, captures_only }
    DropRule<S> { held, region, site, per_file, per_wing, on_both_shades, may_check, may_mate, is_compulsory }
    Walls<S> { holes, may_vary, placing, cannot_parry }
    WallPlacing<S> { site, region, shifts, is_turn }
    Blast { reach, fatal, petrified, leaves_walls, to_hand, spared }
    BlastStep { offset, takes_enemy, takes_friend }
    TradeBan { kinds, trifles }
    Turns { moves, first, growth }
    Paralysis { adjacent, attacked }
    IndirectCaptures { pinches, coordinates, imitates }
    Piece { side, kind }
    Castling<S> { king, king_from, king_to, partner, partner_from, partner_to }
    EnPassantRoute { piece, from, to, crossed, hopped }
    ShuffleStep { free, shaded, symmetrized, centralize, opposite }
    Endings {
        decisive, checkmate, lone_mate, unprepared_mate, mutual_extinction, stalemate, repetition, chase, to_and_fro,
        move_limit, counting, impasse, dead_material, half_points, black_bonus
    }
    Extinction { kinds, most, against, reply, payoff }
    Goal<S> { kinds, region, count, may_fill, proviso, payoff }
    Repetition { count, payoff, perpetual_check, is_forbidden, unclaimed }
    MoveLimit { moves, payoff, unclaimed, counted_checks }
    Chase { payoff, harmless, fair_game, prey }
    Counting { limits, bare_limits, from_pieces, obstacles, barriers }
    CountLimit { moves, without, most_pieces, against }
    Impasse { region, pieces, half_points, payoff }
    DeadMaterial { kinds, remnants }
    Remnant { kinds, most, of_one_side, shades }

    Constants<S> {
        switches, layout, grid, board, first_file, dark, pieces, first_movers, resets_clock, royal, royalty, castling,
        en_passant_victims, en_passant_capturers, en_passant_watch, decisive_promoters, in_place_promoters, due_drops,
        hand, captured_slot, origins, check_sources, first_drops, gates, walls, memoryless_chains, walkers,
        paralysers, indirect_capturers, waiting, blast, trade_ban, decisive
    }
    Layout {
        castling, en_passant, unmoved, origins, walls, passers, second_board, waiting, sets, hands, checks, passes, trade,
        turn, count, prepared, one_board, bytes
    }
    Grid { files, ranks }
    BlastTables<S> { enemies, friends, centres, spared }
    Lanes<S> { deltas, ends, longest }
    Stride { step, steps, between, wraps }
}

/// Most pieces only move, and their rules are written by name.
macro_rules! piece_rules {
    ($($field:ident),*) => {
        impl<S: Constant + Clone> Constant for PieceRules<S> {
            fn text(&self, words: usize) -> String {
                let text = |PieceRules { $($field),* }: &PieceRules<S>| fields!(words, PieceRules, $($field),*);
                Some(text(self)).filter(|it| *it != text(&PieceRules::NONE)).unwrap_or("PieceRules::NONE".into())
            }
        }
    };
}

piece_rules! {
    cannot_capture, cannot_hop, continues_capturing, promotion, promotion_limit, drop, conversion, royal_bans, disturbs,
    homes, defects, paralysis, may_remove_itself, indirect
}

impl<S: Constant + Clone> Constant for SidedTable<S> {
    fn text(&self, words: usize) -> String {
        format!("SidedTable({})", self.0.text(words))
    }
}

impl Constant for Switches {
    fn text(&self, _: usize) -> String {
        let own = self.iter_names().map(|(name, _)| format!(".union(Switches::{name})"));
        format!("Switches::empty(){}", own.collect::<String>())
    }
}

impl Constant for Actions {
    fn text(&self, _: usize) -> String {
        let names: Vec<_> = self.iter_names().map(|(name, _)| format!("Actions::{name}")).collect();
        if names.is_empty() { "Actions::empty()".into() } else { names.join("|") }
    }
}

impl Constant for Mask {
    fn text(&self, words: usize) -> String {
        let [a, b, c, d] = self.0;
        let [low, high] =
            [(a, b), (c, d)].map(|(low, high)| u128::from(high) << 64 | u128::from(low));
        match *self {
            Mask::FULL => "B::FULL".into(),
            _ if words < 4 => format!("{low:#x}"),
            Mask::EMPTY => "B::EMPTY".into(),
            _ => format!("Wide::new({low:#x},{high:#x})"),
        }
    }
}

impl<S: Constant> Constant for Figure<S> {
    fn text(&self, words: usize) -> String {
        match self {
            Figure::Row(count) => format!("Figure::Row({count})"),
            Figure::Line(count) => format!("Figure::Line({count})"),
            Figure::Square(side) => format!("Figure::Square({side})"),
            Figure::Chain(ends) => format!("Figure::Chain({})", ends.text(words)),
        }
    }
}

impl<S: Constant + Clone> Constant for Ending<S> {
    fn text(&self, words: usize) -> String {
        match self {
            Ending::Extinction(rule) => format!("Ending::Extinction({})", rule.text(words)),
            Ending::BareKing { payoff, trifles, stranded } => {
                fields!(words, Ending::BareKing, payoff, trifles, stranded)
            }
            Ending::Goal(rule) => format!("Ending::Goal({})", rule.text(words)),
            Ending::Formation { kinds, figure, lines, payoff } => {
                fields!(words, Ending::Formation, kinds, figure, lines, payoff)
            }
            Ending::FullBoard { payoff } => fields!(words, Ending::FullBoard, payoff),
            Ending::Castled { ways, payoff } => fields!(words, Ending::Castled, ways, payoff),
            Ending::Checks { count, payoff } => fields!(words, Ending::Checks, count, payoff),
            Ending::Passes { payoff } => fields!(words, Ending::Passes, payoff),
        }
    }
}

impl Constant for Payoff {
    fn text(&self, words: usize) -> String {
        match self {
            Payoff::WinFor(side) => format!("Payoff::WinFor({})", side.text(words)),
            _ => format!("Payoff::{self:?}"),
        }
    }
}

impl Constant for Square {
    fn text(&self, _: usize) -> String {
        format!("Square::new({},{})", self.file(), self.rank())
    }
}

impl Constant for Region {
    fn text(&self, _: usize) -> String {
        let [a, b, c, d] = self.0;
        if self.is_empty() {
            "Region::EMPTY".into()
        } else {
            format!("Region([{a:#x},{b:#x},{c:#x},{d:#x}])")
        }
    }
}

impl Constant for Cow<'_, str> {
    fn text(&self, _: usize) -> String {
        format!("Cow::Borrowed({self:?})")
    }
}

pub fn list<T: Constant>(items: &[T], words: usize) -> String {
    format!("[{}]", items.iter().map(|item| item.text(words)).collect::<Vec<_>>().join(","))
}

impl<T: Constant + Clone> Constant for Cow<'_, [T]> {
    fn text(&self, words: usize) -> String {
        format!("Cow::Borrowed(&{})", list(self, words))
    }
}

impl<T: Constant, const N: usize> Constant for [T; N] {
    fn text(&self, words: usize) -> String {
        list(self, words)
    }
}

impl<T: Constant> Constant for Option<T> {
    fn text(&self, words: usize) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.text(words)))
    }
}

impl<A: Constant, B: Constant> Constant for (A, B) {
    fn text(&self, words: usize) -> String {
        format!("({},{})", self.0.text(words), self.1.text(words))
    }
}

impl<A: Constant, B: Constant, C: Constant> Constant for (A, B, C) {
    fn text(&self, words: usize) -> String {
        format!("({},{},{})", self.0.text(words), self.1.text(words), self.2.text(words))
    }
}
