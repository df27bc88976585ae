//! Rules that cannot stand in one variant, each pair with the reason.

use betza_runtime::__private::{Facing, HandUse, Passing, Royalty};

use super::context::Context;
use super::geometry::moves_others;
use super::{indirect, long_turns};
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic};

const BLAST: &[Topic] = &[Topic::Explosion, Topic::CapturerDeath, Topic::Petrification];
const BOARDS: &[Topic] = &[Topic::SecondBoard];

/// No topic of the first list goes with any of the second.
const CONFLICTS: &[(&[Topic], &[Topic], &str)] = &[
    (
        &long_turns::TOPICS,
        &[
            Topic::Chase,
            Topic::ToAndFro,
            Topic::Counting,
            Topic::BareCounting,
            Topic::UnpreparedMate,
            Topic::TradeBan,
            Topic::BareKing,
        ],
        "that rule counts on the sides' making one move each in turn",
    ),
    (
        &[Topic::Rebirth],
        &[Topic::CapturesToHand],
        "a captured piece cannot both come home and go to a hand",
    ),
    (
        &[Topic::Rebirth, Topic::Waiting],
        &[Topic::Gating, Topic::WallPlacing],
        "both could fill the same square in one move",
    ),
    (
        &[
            Topic::Defection,
            Topic::SelfRemoval,
            Topic::Pinching,
            Topic::Coordinating,
            Topic::Imitating,
        ],
        &[Topic::WallPlacing],
        "it would be unclear where the wall of such a move may go",
    ),
    (&[Topic::SelfRemoval], &[Topic::Passing], "both are written as a move that goes nowhere"),
    (&indirect::TOPICS, BLAST, "explosions need every capture to be made by landing on the victim"),
    (&indirect::TOPICS, &[Topic::InPlace], "it would be unclear whether such a promotion captures"),
    (BOARDS, BLAST, "it would be unclear on which board a capture explodes"),
    (
        BOARDS,
        &[
            Topic::Conversion,
            Topic::Paralysis,
            Topic::Pinching,
            Topic::Coordinating,
            Topic::Imitating,
            Topic::TradeBan,
        ],
        "it would be unclear whether that rule looks at one board or both",
    ),
    (
        BOARDS,
        &[
            Topic::PromotionLimit,
            Topic::InPlace,
            Topic::FlightBan,
            Topic::LeapBan,
            Topic::CrossingBan,
        ],
        "it would be unclear on which board such a move is judged",
    ),
    (
        BOARDS,
        &[Topic::Waiting, Topic::WallPlacing],
        "it would be unclear on which board the new piece or wall belongs",
    ),
    (
        &[Topic::Fog],
        &[Topic::Royal],
        "check would tell a side of pieces that it cannot see; let `extinction of K` lose",
    ),
];

pub(super) fn check_conflicts(cx: &Context<'_>, rules: &Rules) {
    for &(ones, others, reason) in CONFLICTS {
        let is_idle = ones == long_turns::TOPICS && !rules.description.has_long_turns();
        if let Some(one) = cx.latest_of(ones).filter(|_| !is_idle)
            && let Some(other) = cx.latest_of(others)
        {
            let (earlier, later) =
                if other.layer > one.layer { (one, other) } else { (other, one) };
            let message =
                format!("this does not go with the rule on {}: {reason}", earlier.topic.noun());
            cx.error(
                &later.place,
                message,
                format!(
                    "keep one of the two; `no {};` removes an inherited one",
                    earlier.topic.noun()
                ),
            );
        }
    }
    if let Some(statement) = cx.latest_of(&[Topic::Rebirth, Topic::Defection, Topic::SecondBoard])
        && let Some(piece) = cx.pieces().find(|&it| moves_others(rules, it))
    {
        let message = format!(
            "this rule needs every move to be of one piece, and `{}` carries others or takes friends",
            cx.id(piece.kind)
        );
        cx.error(
            &statement.place,
            message,
            "one board could then come of two moves that it treats differently",
        );
    }
    cx.statements.rule(Topic::SecondBoard).into_iter().for_each(|it| check_boards(cx, it, rules));
}

/// What two boards rule out only in some forms.
fn check_boards(cx: &Context<'_>, statement: &Statement, rules: &Rules) {
    let description = &rules.description;
    let obstacle = if description.hand_use != HandUse::None {
        "hands: it would be unclear on which board a piece enters"
    } else if description.passing.contains(&Passing::Always) {
        "passing at will: a pass belongs to neither board"
    } else if description.facing == Facing::MustBeAnswered || description.royalty != Royalty::Any {
        "that rule on royal pieces: each board must be safe by itself"
    } else {
        return;
    };
    cx.error(
        &statement.place,
        format!("a second board does not go with {obstacle}"),
        "keep one of the two rules",
    );
}
