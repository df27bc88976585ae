//! A hash of each piece's moves, so that descriptions, which have no paths, can still be compared.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::check::context::{Context, describe};
use crate::check::regions::stated_region;
use crate::rules::Rules;
use crate::syntax::declaration::Topic;

pub(in crate::check) fn derive_moves_hash(cx: &Context<'_>, rules: &mut Rules) {
    for piece in cx.pieces() {
        let moves = (rules.path_set(piece), stated_region(cx, Topic::UnmovedSquares, piece));
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(moves);
        describe(rules, piece, |info| info.moves_hash = hash);
    }
}
