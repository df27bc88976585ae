//! `serde` support for the types that cannot derive it. A position is its FEN, and a square its name.

use alloc::string::String;
use core::fmt::Display;
use core::str::FromStr;

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::any::moves::Manner;
use crate::text::spelling::is_on_board;
use crate::{AnyMove, AnyPosition, Description, Move, Position, Side, Square, Variant};

fn parsed<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        parsed(deserializer)
    }
}

impl Serialize for AnyPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<V: Variant> Serialize for Position<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, V: Variant> Deserialize<'de> for Position<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position<V>, D::Error> {
        parsed(deserializer)
    }
}

impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Only a format that names its fields can do without one.
        let has_wall = self.wall.is_some() || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("AnyMove", 7 + usize::from(has_wall))?;
        fields.serialize_field("from", &self.from)?;
        fields.serialize_field("to", &self.to)?;
        fields.serialize_field("manner", &self.manner)?;
        fields.serialize_field("promotion", &self.promotion)?;
        fields.serialize_field("gated", &self.gated)?;
        fields.serialize_field("victims", &self.victims)?;
        fields.serialize_field("carried", &self.carried)?;
        if has_wall {
            fields.serialize_field("wall", &self.wall)?;
        }
        fields.end()
    }
}

impl<V: Variant> Serialize for Move<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Into::<AnyMove>::into(*self).serialize(serializer)
    }
}

impl<'de, V: Variant> Deserialize<'de> for Move<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move<V>, D::Error> {
        let any = AnyMove::deserialize(deserializer)?;
        let mv = is_in_range(V::DESCRIPTION, &any).then(|| Move::<V>::from_any(V::CONSTANTS, &any));
        mv.filter(|&mv| any == mv.into()).ok_or_else(|| {
            D::Error::custom(format_args!("{} has no such move", V::DESCRIPTION.name()))
        })
    }
}

/// Whether the variant has every square, kind and rule that `mv` names.
fn is_in_range(description: &Description, mv: &AnyMove) -> bool {
    let has_square = |square: Square| is_on_board(description, square);
    let has_manner = match mv.manner {
        Manner::Drop(kind) => {
            let is_dropped =
                |side| description.sided(side, kind).is_some_and(|it| it.rules.drop.is_some());
            Side::BOTH.into_iter().any(is_dropped)
        }
        Manner::Castling { rule, partner, .. } => {
            let has_rule = description.castling.iter().any(|own| usize::from(rule) < own.len());
            has_rule && has_square(partner) && mv.promotion.is_none()
        }
        Manner::Plain | Manner::EnPassant | Manner::Pass | Manner::Removal => true,
    };
    let carried = mv.carried.iter().flat_map(|(from, to)| [from, to]);
    has_manner
        && [mv.from, mv.to]
            .iter()
            .chain(&mv.victims)
            .chain(carried)
            .chain(&mv.wall)
            .all(|&square| has_square(square))
        && mv.promotion.is_none_or(|kind| kind.index() < description.pieces.len())
        && mv.gated.is_none_or(|kind| description.has_gating() && description.can_hold(kind))
}
