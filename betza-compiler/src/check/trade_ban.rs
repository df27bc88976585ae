//! The lion rules of chu shogi.

use super::context::Context;
use crate::rules::{Rules, TradeBan};
use crate::syntax::declaration::{Statement, Topic, Value};

pub(super) fn check_trade_ban(cx: &Context<'_>, rules: &mut Rules) {
    if let Some(Statement { value: Value::TradeBan { kinds, trifles }, .. }) =
        cx.statements.rule(Topic::TradeBan)
    {
        let ban = TradeBan { kinds: cx.kind_set(kinds), trifles: cx.kind_set(trifles) };
        rules.description.trade_ban = Some(ban).filter(|ban| !ban.kinds.is_empty());
    }
}
