//! Shuffled start positions.

use betza_runtime::__private::{self, KindSet, ShuffleStep};
use betza_runtime::{Piece, Region};

use super::context::Context;
use super::start::start_squares;
use crate::declaration::{Statement, Topic, Value};
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;

pub(super) fn check_shuffle(cx: &Context<'_>, rules: &mut Rules) {
    let statements = cx.book.find(Topic::Shuffle, None, "");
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

/// The squares on which some start position may have `piece`.
pub(super) fn shuffled_start_squares(rules: &Rules, piece: Piece) -> Region {
    let steps = rules.description.shuffle.iter();
    let lists = steps.flat_map(|step| [&step.free, &step.shaded, &step.symmetrized]).flatten();
    let shuffled: KindSet = lists.flat_map(|list| list.iter().copied()).collect();
    if !shuffled.contains(piece.kind) {
        return start_squares(rules, piece);
    }
    let squares = shuffled.iter().map(|kind| start_squares(rules, Piece { kind, ..piece }));
    squares.fold(Region::EMPTY, |all, squares| all | squares)
}
