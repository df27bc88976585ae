//! Moves that no piece ever has.

use betza_runtime::{Piece, Region, Side, Square};

use super::{Case, Idle, beaten, idle_if};
use crate::check::castling::stated_castlings;
use crate::check::geometry::paths;
use crate::check::moves::route_movement;
use crate::check::reach::Reach;
use crate::check::regions::stated_region;
use crate::rules::Movement;
use crate::syntax::declaration::{Statement, Topic, Value};

/// The `i` moves in a piece's own spec.
pub(super) fn first_moves(Case { reach, cx, rules, piece, id, .. }: Case<'_, '_>) -> Option<Idle> {
    let has_extra_moves = !cx.about(Topic::ExtraMoves, piece).is_empty();
    idle_if(
        paths(rules, piece).any(|(_, path)| path.initial)
            && reach.unmoved(piece).is_empty()
            && !has_extra_moves,
        format!("`{id}` has `i` moves, and is never unmoved"),
        format!("put it in the start position, or add a rule like `{id} is unmoved on rank 2;`"),
    )
}

pub(super) fn extra_moves(case: Case<'_, '_>) -> Option<Idle> {
    let Case { reach, cx, statement, piece, id, part, .. } = case;
    let movement = route_movement(cx, statement, piece.side, part)?;
    let home = stated_region(cx, Topic::Confinement, piece).unwrap_or(cx.board);
    let movement = Movement { to: movement.to & home, ..movement };
    let squares = reach.squares(piece);
    // For `i` moves and for the others: whether one can be made, if there are any.
    let [first, lasting] = [true, false].map(|initial| {
        let mut paths = movement.paths.iter().filter(|path| path.initial == initial).peekable();
        paths.peek()?;
        Some(paths.any(|path| !reach.path_ends(piece, (&movement, path), squares).is_empty()))
    });
    if first.is_some() && (reach.unmoved(piece) & movement.from).is_empty() {
        let is_alone = matches!(&statement.value, Value::Moves(_, routes) if routes.len() < 2);
        return idle_if(
            is_alone || lasting != Some(true),
            format!("an `i` move needs an unmoved piece, and `{id}` is never unmoved there"),
            format!("leave out the `i`, or name the squares as in `{id} is unmoved on rank 3;`"),
        );
    }
    idle_if(
        first != Some(true) && lasting != Some(true),
        format!("`{id}` can never make such a move"),
        "it must be able to reach the course's start, and to end inside its confinement",
    )
}

pub(super) fn unmoved_squares(Case { reach, rules, piece, id, .. }: Case<'_, '_>) -> Option<Idle> {
    if reach.unmoved(piece).is_empty() {
        let help = "it does not affect castling or gating; give the piece a move such as `ifmnD`";
        return idle_if(true, format!("`{id}` has no `i` moves"), help);
    }
    idle_if(
        (reach.unmoved(piece) & rules.description.sided(piece.side, piece.kind)?.allowed)
            .is_empty(),
        format!("`{id}` can never stand there"),
        "regions are written for White, and mirrored for Black",
    )
}

pub(super) fn castling(reach: &Reach<'_, '_>, statement: &Statement) -> Option<Idle> {
    let (cx, rules) = (reach.cx, reach.rules);
    let Value::Castle { partner, .. } = &statement.value else { return None };
    let holds =
        |&side: &Side| stated_castlings(cx, side).into_iter().any(|it| std::ptr::eq(it, statement));
    let sides: Vec<Side> = Side::BOTH.into_iter().filter(holds).collect();
    let has_right = |side: &Side| {
        let mut partners =
            rules.description.castling[side.index()].iter().map(|it| it.partner_from);
        partners.any(|at| at.file() == partner.from.0.file() && rules.start.castling.contains(at))
    };
    if sides.is_empty() {
        return beaten();
    }
    idle_if(
        !sides.iter().any(has_right),
        "the start position gives no right to castle so",
        "add the right to its castling field, as in `w KQkq`",
    )
}

pub(super) fn facing(reach: &Reach<'_, '_>) -> Option<Idle> {
    let [white, black] = Side::BOTH.map(|side| -> Region {
        let royal = reach.rules.description.royal[side.index()].iter();
        let squares = royal.flat_map(|kind| reach.squares(Piece { side, kind }));
        squares.map(|square| Square::new(square.file(), 0)).collect()
    });
    idle_if(
        (white & black).is_empty(),
        "the royal pieces can never share a file",
        "widen the regions that they stay in",
    )
}
