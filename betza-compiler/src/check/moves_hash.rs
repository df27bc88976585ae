//! A hash of each piece's moves, so that descriptions, which have no paths, can still be compared.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::context::{Context, describe};
use super::regions::stated_region;
use crate::declaration::Topic;
use crate::rules::Rules;

pub(super) fn derive_moves_hash(cx: &Context<'_>, rules: &mut Rules) {
    for piece in cx.pieces() {
        let moves = (rules.path_set(piece), stated_region(cx, Topic::UnmovedSquares, piece));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(moves);
        describe(rules, piece, |info| info.moves_hash = hash);
    }
}
