//! Turns of several moves.

use betza_runtime::__private::{EnPassantRoute, Ending, Facing, Proviso, Turns};
use betza_runtime::Side;

use super::context::Context;
use super::start_text::fen;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};
use crate::work::Work;

pub(super) const TOPICS: [Topic; 3] = [Topic::TurnLength, Topic::FirstTurn, Topic::TurnGrowth];

pub(super) fn check_turns(cx: &Context<'_>, rules: &mut Rules) {
    let number = |statement: Option<&Statement>| match statement?.value {
        Value::Number(number) => u8::try_from(number).ok(),
        _ => None,
    };
    let side_field = fen(cx).and_then(|fen| fen.text.split_whitespace().nth(1));
    let starter =
        if side_field.is_some_and(|it| it.starts_with('b')) { Side::Black } else { Side::White };
    let turns = Turns {
        moves: Side::BOTH.map(|side| number(cx.for_side(Topic::TurnLength, side)).unwrap_or(1)),
        first: number(cx.statements.rule(Topic::FirstTurn)).map(|moves| (starter, moves)),
        growth: number(cx.statements.rule(Topic::TurnGrowth)).unwrap_or(0),
    };
    let is_long =
        turns.moves != [1; 2] || turns.growth > 0 || turns.first.is_some_and(|it| it.1 > 1);
    rules.description.turns = is_long.then_some(turns);
}

/// Refuses the endings that wait for a reply, and first moves that a position could not tell apart.
pub(super) fn check_fit(cx: &Context<'_>, rules: &Rules) {
    let description = &rules.description;
    let Some(statement) = cx.latest_of(&TOPICS).filter(|_| description.has_long_turns()) else {
        return;
    };
    let awaits_reply = |ending: &Ending| match ending {
        Ending::Extinction(rule) => rule.reply,
        Ending::Goal(goal) => {
            goal.may_fill || !matches!(goal.proviso, Proviso::None | Proviso::Safe)
        }
        _ => false,
    };
    if description.facing == Facing::MustBeAnswered
        || description.endings.decisive.iter().any(awaits_reply)
    {
        let message =
            "turns of several moves do not go with a rule that waits for the other side's reply";
        cx.error(
            &statement.place,
            message,
            "leave out `must be answered`, `after a reply`, or what follows a goal's result",
        );
    }
    let routes = &description.en_passant_routes;
    let rival = |route: &EnPassantRoute| {
        Work::spend(routes.len()) && routes.iter().any(|it| are_confusable(route, it))
    };
    if let Some(route) = routes.iter().find(|route| rival(route)) {
        let message = format!(
            "after a turn of several moves, a position could not tell how `{}` may be taken en passant on its way to {}",
            cx.id(route.piece.kind),
            route.to
        );
        cx.error(
            &statement.place,
            message,
            "let no two first moves share a square unless they go the same way, or do without `e`",
        );
    }
}

fn are_confusable(one: &EnPassantRoute, other: &EnPassantRoute) -> bool {
    let is_in_the_way = one.crossed.contains(other.to) || other.crossed.contains(one.to);
    one.piece.side == other.piece.side
        && match one.to == other.to {
            true => one.piece == other.piece && one.from != other.from,
            false => !(one.crossed & other.crossed).is_empty() && !is_in_the_way,
        }
}
