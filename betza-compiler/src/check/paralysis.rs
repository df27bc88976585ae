//! Pieces that paralyse others.

use betza_runtime::__private::{KindSet, Paralysis};

use super::context::{Context, describe};
use crate::rules::Rules;
use crate::syntax::declaration::{Topic, Value};

pub(super) fn check_paralysis(cx: &Context<'_>, rules: &mut Rules) {
    if cx.latest_about(Topic::Paralysis).is_none() {
        return cx.own_need(
            Topic::SelfRemoval,
            "pieces that paralyse others",
            "I paralyses enemies next to it;",
        );
    }
    for piece in cx.pieces() {
        let mut paralysis = Paralysis::NONE;
        for statement in cx.about(Topic::Paralysis, piece) {
            if let Value::Paralysis { victims, by_attack } = &statement.value {
                let victims =
                    victims.as_ref().map_or(KindSet::from_iter([piece.kind]), |it| cx.kind_set(it));
                (if *by_attack { &mut paralysis.attacked } else { &mut paralysis.adjacent }).0 |=
                    victims.0;
            }
        }
        let may_leave = cx.about_unless_royal(Topic::SelfRemoval, piece, rules, "remove itself");
        describe(rules, piece, |info| {
            (info.rules.paralysis, info.rules.may_remove_itself) = (paralysis, may_leave)
        });
    }
}
