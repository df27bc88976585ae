//! Who may capture whom, who must, and what a capture sets off.

use betza_runtime::{Piece, Side};

use super::context::{Context, describe, movements_mut};
use super::geometry::{captures_on_the_way, may, paths};
use super::moves::report;
use crate::declaration::{SpecText, Statement, Topic, Value};
use crate::diagnostic::Diagnostic;
use crate::notation;
use crate::rules::{Actions, Blast, BlastStep, Leg, Length, Path, Rules, TradeBan};

pub(super) fn check_captures(cx: &Context<'_>, rules: &mut Rules) {
    rules.description.must_capture = cx.book.rule(Topic::CompulsoryCapture).is_some();
    if let Some(Statement { value: Value::TradeBan { kinds, trifles }, .. }) =
        cx.book.rule(Topic::TradeBan)
    {
        let ban = TradeBan { kinds: cx.kind_set(kinds), trifles: cx.kind_set(trifles) };
        rules.description.trade_ban = Some(ban).filter(|ban| !ban.kinds.is_empty());
    }
    check_explosion(cx, rules);
    for piece in cx.pieces() {
        let continues = cx.about(Topic::ContinuedCapture, piece).pop();
        continues.into_iter().for_each(|statement| check_continuing(cx, statement, piece, rules));
        describe(rules, piece, |info| {
            info.rules.cannot_capture = cx.listed(cx.about(Topic::CaptureBan, piece));
            info.rules.cannot_hop = cx.listed(cx.about(Topic::HopBan, piece));
            info.rules.continues_capturing = continues.is_some();
        });
    }
}

fn check_continuing(cx: &Context<'_>, statement: &Statement, piece: Piece, rules: &Rules) {
    let has = |test: fn(&Path) -> bool| paths(rules, piece).any(|(_, path)| test(path));
    let obstacle = if rules.description.blast.is_some() || has(|path| !path.burst.is_empty()) {
        "its captures explode"
    } else if has(|path| path.en_passant) {
        "it captures en passant"
    } else if has(|path| may(path, Actions::UNLOAD | Actions::SWAP)) {
        "it carries pieces"
    } else {
        return;
    };
    let message = format!("`{}` cannot continue capturing, since {obstacle}", cx.id(piece.kind));
    cx.error(&statement.place, message, "only plain captures and jumps can be chained");
}

fn check_explosion(cx: &Context<'_>, rules: &mut Rules) {
    let explosion = cx.book.rule(Topic::Explosion);
    let (death, survivors) = (cx.book.rule(Topic::CapturerDeath), cx.book.rule(Topic::Survivors));
    if let Some(statement) =
        survivors.filter(|it| explosion.is_none() && it.place.inherited.is_none())
    {
        cx.needs(statement, "an explosion", "captures explode xacdK;");
    }
    let Some(cause) = explosion.or(death) else { return };
    let tail = match &cause.value {
        Value::Spec(text) => read_tail(cx, text),
        _ => Some(Vec::new()),
    };
    let Some(tail) = tail else { return };
    if let Some(reach) = tail.iter().map(|way| single_step(way)).collect::<Option<Vec<_>>>() {
        refuse_pieces(cx, cause, rules, |path| {
            captures_on_the_way(path) || may(path, Actions::TAKE_FRIEND | Actions::SWAP)
        });
        let turn =
            |step: &BlastStep| BlastStep { offset: (-step.offset.0, -step.offset.1), ..*step };
        let turned = reach.iter().map(turn).collect();
        let (capturer_dies, spared) = (death.is_some(), cx.listed(survivors));
        rules.description.blast =
            Some(Blast { reach: [reach.into(), turned], capturer_dies, spared });
        return;
    }
    for statement in death.into_iter().chain(survivors) {
        let message = "this needs an explosion of single leaps, such as `xacdK`";
        cx.error(&statement.place, message, "one with rides or several legs takes all it reaches");
    }
    refuse_pieces(cx, cause, rules, |path| captures_on_the_way(path) || may(path, Actions::SWAP));
    append_tail(cx, cause, &tail, rules);
}

fn read_tail(cx: &Context<'_>, text: &SpecText) -> Option<Vec<Vec<Leg>>> {
    if text.dialect == notation::Dialect::XBetza {
        cx.error(&text.place(), "XBetza has no explosions", "use the chained dialect: `xacdK`");
        return None;
    }
    notation::read_tail(&text.text, cx.files, cx.ranks)
        .map_err(|faults| {
            faults.iter().for_each(|fault| report(cx, text, fault, Diagnostic::error))
        })
        .ok()
}

/// The step and what it takes, if `way` is one leap.
fn single_step(way: &[Leg]) -> Option<BlastStep> {
    let [leg] = way else { return None };
    let is_plain = leg.length == Length::ONE
        && !leg.wraps
        && leg.end.intersects(Actions::TAKE)
        && !leg.end.contains(Actions::UNMOVED_FRIEND);
    is_plain.then_some(BlastStep {
        offset: (leg.step.right, leg.step.forward),
        takes_enemy: leg.end.contains(Actions::TAKE_ENEMY),
        takes_friend: leg.end.contains(Actions::TAKE_FRIEND),
    })
}

fn refuse_pieces(cx: &Context<'_>, cause: &Statement, rules: &Rules, is_unfit: fn(&Path) -> bool) {
    let unfit = cx.pieces().find(|&piece| paths(rules, piece).any(|(_, path)| is_unfit(path)));
    if let Some(piece) = unfit {
        let message = format!(
            "this rule needs every piece to capture by landing on an enemy, and `{}` does more",
            cx.id(piece.kind)
        );
        cx.error(&cause.place, message, "put a tail such as `-xacdK` in each piece's own spec");
    }
}

/// Splits each capturing path into its quiet part and a capture that ends with `tail`.
fn append_tail(cx: &Context<'_>, cause: &Statement, tail: &[Vec<Leg>], rules: &mut Rules) {
    for piece in cx.pieces() {
        for movement in movements_mut(rules, piece) {
            if movement.paths.iter().any(|path| path.en_passant) {
                let warning = Diagnostic::warning(&cause.place, "en passant will not set this off");
                cx.report(warning.help("only an explosion of single leaps follows en passant"));
            }
            let split = |path: &Path| split_path(path, tail, piece.side);
            movement.paths = movement.paths.iter().flat_map(split).flatten().collect();
        }
    }
}

fn split_path(path: &Path, tail: &[Vec<Leg>], side: Side) -> [Option<Path>; 2] {
    let last = path.legs.len() - 1;
    let ending_with = |end: Actions| {
        let mut part = path.clone();
        part.legs[last].end = end;
        part
    };
    let end = path.legs[last].end;
    let quiet = ending_with(end & Actions::EMPTY);
    let place = |leg: &Leg| Leg {
        step: if side == Side::White { leg.step } else { leg.step.reversed() },
        length: match leg.length {
            Length::SameAs(index) => Length::SameAs(index + path.legs.len()),
            steps => steps,
        },
        ..*leg
    };
    let burst = tail.iter().map(|way| way.iter().map(place).collect()).collect();
    let capture = Path { burst, en_passant: false, ..ending_with(end - Actions::EMPTY) };
    [
        (end.contains(Actions::EMPTY) || path.en_passant).then_some(quiet),
        end.intersects(Actions::TAKE).then_some(capture),
    ]
}
