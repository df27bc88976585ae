//! The variant's description as a constant expression.

use std::borrow::Cow;

use betza_runtime::__private::{
    Blast, BlastStep, Castling, DeadMaterial, DropRule, EnPassantRoute, Ending, Endings, Facing,
    HandUse, KindSet, Payoff, PieceInfo, PieceRules, Promotion, Repetition, Royalty, SidedInfo,
    TradeBan, Trigger,
};
use betza_runtime::{Description, Kind, Piece, Region, ShuffleStep, Side, Square};
use proc_macro2::TokenStream;

use super::items::parsed;

pub fn emit(description: &Description) -> TokenStream {
    description.tokens()
}

/// A value that can be written as a constant expression.
pub trait Constant {
    fn text(&self) -> String;

    fn tokens(&self) -> TokenStream {
        parsed(&self.text())
    }
}

/// For types whose `Debug` output, after `prefix`, is such an expression.
macro_rules! as_debug {
    ($($Type:ty: $prefix:literal),*) => {$(
        impl Constant for $Type {
            fn text(&self) -> String {
                format!("{}{self:?}", $prefix)
            }
        }
    )*};
}

as_debug!(bool: "", u8: "", i8: "", u16: "", u64: "", Facing: "Facing::", i32: "", Kind: "", KindSet: "", Side: "Side::", Royalty: "Royalty::", HandUse: "HandUse::");

/// The text of a struct or variant with these fields, which are variables.
macro_rules! fields {
    ($path:path, $($field:ident),*) => {{
        let fields = [$(format!("{}:{}", stringify!($field), $field.text())),*];
        format!("{}{{{}}}", stringify!($path), fields.join(","))
    }};
}

macro_rules! structs {
    ($($Type:ident { $($field:ident),* })*) => {$(
        impl Constant for $Type {
            fn text(&self) -> String {
                let $Type { $($field),* } = self;
                format!("described::{}", fields!($Type, $($field),*))
            }
        }
    )*};
}

structs! {
    Description {
        name, aliases, summary, files, ranks, start, pieces, royal, royalty, royal_can_be_lost, has_one_royal,
        castling,
        has_idle_rights, en_passant_routes, hand_use, hand_kinds, captures_to_hand, origins, gates, must_capture,
        facing, checks_forbidden, blast, trade_ban, may_pass, max_mobile, endings, shuffle
    }
    PieceInfo { id, sides, in_hand, resets_clock }
    SidedInfo { name, xbetza, mobile, allowed, initial, tracked, moves_hash, zone, rules }
    PieceRules { cannot_capture, cannot_hop, continues_capturing, promotion, promotion_limit, drop }
    Promotion { choices, triggers, compulsory }
    Trigger { from, to, captures_only }
    DropRule { region, per_file, may_mate }
    Blast { reach, capturer_dies, spared }
    BlastStep { offset, takes_enemy, takes_friend }
    TradeBan { kinds, trifles }
    Piece { side, kind }
    Castling { king, king_from, king_to, partner, partner_from, partner_to }
    EnPassantRoute { piece, from, to, crossed }
    ShuffleStep { free, shaded, symmetrized, centralize, opposite }
    Endings { decisive, checkmate, stalemate, repetition, move_limit, dead_material, half_points, black_bonus }
    Repetition { count, payoff, perpetual_check }
    DeadMaterial { alone, on_one_shade }
}

impl Constant for Ending {
    fn text(&self) -> String {
        match self {
            Ending::Extinction { kinds, payoff } => fields!(Ending::Extinction, kinds, payoff),
            Ending::BareKing { payoff } => fields!(Ending::BareKing, payoff),
            Ending::Goal { kinds, region, reply, payoff } => {
                fields!(Ending::Goal, kinds, region, reply, payoff)
            }
            Ending::Checks { count, payoff } => fields!(Ending::Checks, count, payoff),
            Ending::Passes { payoff } => fields!(Ending::Passes, payoff),
        }
    }
}

impl Constant for Payoff {
    fn text(&self) -> String {
        match self {
            Payoff::WinFor(side) => format!("Payoff::WinFor({})", side.text()),
            _ => format!("Payoff::{self:?}"),
        }
    }
}

impl Constant for Square {
    fn text(&self) -> String {
        format!("Square::new({},{})", self.file(), self.rank())
    }
}

impl Constant for Region {
    fn text(&self) -> String {
        let [a, b, c, d] = self.0;
        if self.is_empty() {
            "Region::EMPTY".into()
        } else {
            format!("Region([{a:#x},{b:#x},{c:#x},{d:#x}])")
        }
    }
}

impl Constant for Cow<'_, str> {
    fn text(&self) -> String {
        format!("Cow::Borrowed({self:?})")
    }
}

fn list<T: Constant>(items: &[T]) -> String {
    format!("[{}]", items.iter().map(T::text).collect::<Vec<_>>().join(","))
}

impl<T: Constant + Clone> Constant for Cow<'_, [T]> {
    fn text(&self) -> String {
        format!("Cow::Borrowed(&{})", list(self))
    }
}

impl<T: Constant> Constant for [T; 2] {
    fn text(&self) -> String {
        list(self)
    }
}

impl<T: Constant> Constant for Option<T> {
    fn text(&self) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.text()))
    }
}

impl<A: Constant, B: Constant> Constant for (A, B) {
    fn text(&self) -> String {
        format!("({},{})", self.0.text(), self.1.text())
    }
}
