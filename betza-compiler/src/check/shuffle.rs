//! Shuffled start positions.

use std::collections::BTreeMap;

use betza_runtime::__private::{self, KindSet, ShuffleStep};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::context::Context;
use super::regions::stated_region;
use super::start::start_squares;
use crate::diagnostic::{Diagnostic, Place};
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

pub(super) fn check_shuffle(cx: &Context<'_>, rules: &mut Rules) {
    let statements = cx.statements.find(Topic::Shuffle, None, "");
    rules.description.shuffle = statements.iter().map(|statement| step(cx, statement)).collect();
    if statements.is_empty() || cx.has_errors() {
        return;
    }
    if let Err(error) = __private::check_shuffle(&rules.description, &rules.start) {
        let statement = statements[error.step().unwrap_or(0).min(statements.len() - 1)];
        let Value::Shuffle(lists) = &statement.value else { return };
        let ids = lists.iter().find(|(list, _)| Some(*list) == error.list()).map(|(_, ids)| ids);
        let list = ids.and_then(|ids| Some(ids.first()?.place.through(&ids.last()?.place)));
        cx.report(Diagnostic::error(list.as_ref().unwrap_or(&statement.place), error.cause()));
    }
    check_confinement(cx, &statements[0].place, rules);
}

fn step(cx: &Context<'_>, statement: &Statement) -> ShuffleStep {
    let mut step = ShuffleStep::default();
    let Value::Shuffle(lists) = &statement.value else { return step };
    for (list, ids) in lists {
        if !step.list(*list).is_empty() {
            let message = format!("this step has `{}` twice", list.keyword());
            cx.error(&ids[0].place, message, "join the two lists");
        }
        step = step.with(*list, ids.iter().filter_map(|id| cx.kind(id)));
    }
    step
}

fn check_confinement(cx: &Context<'_>, place: &Place, rules: &Rules) {
    let stray = cx.pieces().find_map(|piece| {
        let home = stated_region(cx, Topic::Confinement, piece)?;
        Some((piece, (shuffled_start_squares(rules, piece) - home).iter().next()?))
    });
    if let Some((Piece { side, kind }, square)) = stray.filter(|_| !cx.has_errors()) {
        let id = cx.id(kind);
        let message = format!(
            "the shuffle may put {side}'s `{id}` on {square}, outside the region it stays in"
        );
        cx.error(place, message, format!("leave `{id}` out of the shuffle, or widen that region"));
    }
}

/// The squares on which some start position may have `piece`.
pub(super) fn shuffled_start_squares(rules: &Rules, piece: Piece) -> Region {
    let steps = &rules.description.shuffle;
    let moves = |side| steps.iter().any(|step| moved_kinds(step, side).next().is_some());
    if moves(piece.side) {
        return shuffled_squares(rules, piece.side)[piece.kind.index()];
    }
    let start = start_squares(rules, piece);
    if piece.side == Side::White || steps.is_empty() {
        return start;
    }
    // Black follows White, also where it has other kinds.
    let (image, white) = (reflection(rules), shuffled_squares(rules, Side::White));
    let counterparts = shuffled_pieces(rules).filter(|&(square, _)| start.contains(image(square)));
    start | counterparts.flat_map(|(_, kind)| white[kind.index()]).map(&image).collect()
}

fn moved_kinds(step: &ShuffleStep, side: Side) -> impl Iterator<Item = Kind> {
    let lists = [&step.free, &step.shaded, &step.symmetrized];
    lists.into_iter().flat_map(move |lists| lists[side.index()].iter().copied())
}

/// By kind, the squares to which the lists of `side` may bring it.
fn shuffled_squares(rules: &Rules, side: Side) -> Vec<Region> {
    let mut squares = vec![Region::EMPTY; rules.description.pieces.len()];
    for (square, piece) in rules.start.pieces().filter(|(_, piece)| piece.side == side) {
        squares[piece.kind.index()].insert(square);
    }
    let shade = |square: Square| (square.file() + square.rank()) % 2;
    for step in rules.description.shuffle.iter() {
        let all: Region = moved_kinds(step, side).flat_map(|kind| squares[kind.index()]).collect();
        let files = || all.iter().map(Square::file);
        let is_inner = |file| files().any(|it| it < file) && files().any(|it| it > file);
        let centralized = step.centralize.first().filter(|_| {
            step.centralize.iter().all(|&kind| moved_kinds(step, side).any(|it| it == kind))
        });
        for kind in moved_kinds(step, side) {
            let (before, is_shaded) =
                (squares[kind.index()], step.shaded[side.index()].contains(&kind));
            let may_hold = |&square: &Square| {
                (!is_shaded || before.iter().any(|it| shade(it) == shade(square)))
                    && (centralized != Some(&kind) || is_inner(square.file()))
            };
            squares[kind.index()] = before | all.iter().filter(may_hold).collect();
        }
    }
    squares
}

/// White's pieces that some step moves.
fn shuffled_pieces(rules: &Rules) -> impl Iterator<Item = (Square, Kind)> {
    let steps = rules.description.shuffle.iter();
    let moved: KindSet = steps.flat_map(|step| moved_kinds(step, Side::White)).collect();
    let pieces = rules.start.pieces();
    let pieces = pieces.filter(move |(_, it)| it.side == Side::White && moved.contains(it.kind));
    pieces.map(|(square, piece)| (square, piece.kind))
}

/// The mirroring or rotation by which Black follows White. It takes each shuffled kind to one of
/// Black's, and as many pieces as possible to their own kind.
fn reflection(rules: &Rules) -> impl Fn(Square) -> Square {
    let (last_file, last_rank) = (rules.description.files - 1, rules.description.ranks - 1);
    let image = move |square: Square, is_rotated: bool| {
        let file = if is_rotated { last_file - square.file() } else { square.file() };
        Square::new(file, last_rank - square.rank())
    };
    let fit = |is_rotated| {
        let facing = |square| rules.start.piece_at(image(square, is_rotated));
        let black = |square| facing(square).filter(|it| it.side == Side::Black).map(|it| it.kind);
        let mut kinds = BTreeMap::new();
        let fits = shuffled_pieces(rules).all(|(square, kind)| {
            black(square).is_some_and(|black| *kinds.entry(kind).or_insert(black) == black)
        });
        let white = rules.start.pieces().filter(|(_, piece)| piece.side == Side::White);
        (
            fits,
            shuffled_pieces(rules).filter(|&(square, kind)| black(square) == Some(kind)).count(),
            white.filter(|&(square, piece)| black(square) == Some(piece.kind)).count(),
        )
    };
    let is_rotated = fit(true) > fit(false);
    move |square| image(square, is_rotated)
}
