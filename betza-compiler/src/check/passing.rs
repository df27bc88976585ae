//! A side's pass.

use super::context::Context;
use crate::rules::Rules;
use crate::syntax::declaration::Topic;

pub(super) fn check_passing(cx: &Context<'_>, rules: &mut Rules) {
    rules.description.may_pass = cx.statements.rule(Topic::Passing).is_some();
    if let Some(ending) = cx.statements.rule(Topic::DoublePass)
        && !rules.description.may_pass
    {
        cx.needs(ending, "passing", "passing is allowed;");
    }
}
