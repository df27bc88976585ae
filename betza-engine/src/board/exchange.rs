//! Static exchange evaluation.

use betza_runtime::__private::Backend;
use betza_runtime::{Position, Square, SquareSet};

use super::candidate::{Candidate, net_worth};
use crate::evaluation::{Profile, ROYAL_VALUE};

/// Whether `mv` wins at least `threshold`. The attackers are found afresh after each capture, which is
/// right for hoppers and bent riders as it is for sliders.
pub(super) fn wins_exchange<V: Backend>(
    position: &Position<V>,
    mv: &Candidate,
    threshold: i32,
    profile: &Profile,
) -> bool {
    let (mover, to) = (position.side_to_move(), Square::from_index(mv.to));
    // What the side that captured last has to spare.
    let mut balance = mv.gain - threshold;
    if balance < 0 || !profile.has_exchanges || profile.has_blasts && mv.is_tactical {
        return balance >= 0;
    }
    let mut at_stake = profile.pieces[usize::from(mv.piece)].worth + i32::from(mv.promotion_gain);
    let grid = position.grid();
    let mut remaining = position.occupied() - SquareSet::on(grid, Square::from_index(mv.from));
    let mut side = !mover;
    while balance < at_stake {
        let mut cheapest = (2 * ROYAL_VALUE, None);
        for square in position.attackers_among(to, side, remaining).iter_on(grid) {
            let worth = position.piece_at(square).map_or(0, |piece| profile.piece(piece).worth);
            if worth < cheapest.0 {
                cheapest = (worth, Some(square));
            }
        }
        let (worth, Some(square)) = cheapest else { break };
        remaining ^= SquareSet::on(grid, square);
        if profile.has_blasts {
            // An explosion leaves nothing to take back.
            let blast = position.blast(to, side);
            let paid = if blast.contains_on(grid, to) { worth } else { 0 };
            let others = (blast & remaining) - SquareSet::on(grid, to);
            return balance >= at_stake - paid + net_worth(position, others, side, profile);
        }
        (balance, at_stake, side) = (at_stake - balance - 1, worth, !side);
    }
    side != mover
}

#[cfg(all(test, feature = "load"))]
mod tests {
    use crate::testing::engine;

    #[test]
    fn a_capturer_that_explodes_pays_for_its_victims() {
        let engine = engine("Atomic", "");
        let mut stack = (engine.requirements().new_stack)();
        // To take the knight on d5 costs a queen, a pawn, still only a pawn, and a pawn with the rook beside it.
        for (board, is_safe) in [
            ("3q3k/8/8/8/8/2N5/8/K7", true),
            ("7k/8/4p3/8/8/2N5/8/K7", false),
            ("7k/3r4/4p3/8/8/2N5/8/K7", false),
            ("7k/8/2r1p3/8/8/2N5/8/K7", true),
        ] {
            let position = engine.variant().parse_fen(&format!("{board} w - - 0 1")).unwrap();
            let mut moves = Vec::new();
            stack.set_root(&position);
            stack.generate(0, false, &mut moves);
            let mv = moves.iter().find(|mv| position.san(&stack.any_move(0, mv)) == "Nd5").unwrap();
            assert_eq!(stack.wins_exchange(0, mv, 0), is_safe, "{board}");
        }
    }
}
