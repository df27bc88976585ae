//! What each kind is worth in play: a logistic regression of results on who has more of it. It sees no score of
//! the engine.

use betza_runtime::__private::AsErased;
use betza_runtime::{AnyGame, AnyPosition, Side};

use crate::points;

/// The plies on either side of a position in which nothing may be captured, so that no exchange is half done.
const CALM: usize = 2;
/// Positions are taken this many plies apart, from so many of a game's first.
const STRIDE: usize = 5;
const EARLY_PLIES: usize = 120;
/// Keeps the values finite where one side always wins.
const RIDGE: f64 = 2.0;
/// The rounds are dealt into so many groups, each of which is left out once to find the margins.
const GROUPS: usize = 10;
/// A kind gets a value if who has more of it differs from the start in so many rounds.
const MIN_ROUNDS: usize = 10;

/// The material of one position, and how its game ended.
pub(super) struct Balance {
    /// By kind, what White has more than Black, on the board and in hand.
    lead: Vec<i16>,
    is_whites_turn: bool,
    /// White's.
    points: f64,
}

/// By kind: White's pieces and Black's.
pub(super) fn material(position: &AnyPosition) -> Vec<[i16; 2]> {
    let hands = position.erased().setup().hands;
    let count = |kind, side: Side| (position.by_kind(kind) & position.by_side(side)).len() as i16;
    let kinds = position.description().kinds();
    kinds
        .map(|kind| {
            Side::BOTH.map(|side| count(kind, side) + i16::from(hands[side.index()][kind.index()]))
        })
        .collect()
}

pub(super) fn balances(game: &AnyGame) -> Vec<Balance> {
    let points = points(game.outcome().and_then(|outcome| outcome.winner), Side::White);
    let leads: Vec<Vec<i16>> = (game.positions().iter().take(EARLY_PLIES))
        .map(|position| material(position).iter().map(|[white, black]| white - black).collect())
        .collect();
    let calm = leads
        .windows(2 * CALM + 1)
        .zip(&game.positions()[CALM.min(game.moves().len())..])
        .step_by(STRIDE);
    let calm = calm.filter(|(leads, _)| leads.iter().all(|lead| *lead == leads[0]));
    let balance = |(leads, position): (&[Vec<i16>], &AnyPosition)| Balance {
        lead: leads[0].clone(),
        is_whites_turn: position.side_to_move() == Side::White,
        points,
    };
    calm.map(balance).collect()
}

/// By kind: its value and margin, where the games tell. `derived` has the engine's values, and only sets the
/// unit: the pieces of `start` are together worth as much by both.
pub(super) fn estimate(
    rounds: &[Vec<Balance>],
    start: &AnyPosition,
    derived: &[i32],
) -> Vec<Option<(f64, f64)>> {
    let army = material(start);
    let varies = |kind: usize| {
        let differs = |it: &Balance| it.lead[kind] != army[kind][0] - army[kind][1];
        rounds.iter().filter(|round| round.iter().any(differs)).count() >= MIN_ROUNDS
    };
    let known: Vec<usize> =
        (0..army.len()).filter(|&kind| derived[kind] != 0 && varies(kind)).collect();
    let total = |value: &dyn Fn(usize) -> f64| {
        let worth = |(at, &kind): (usize, &usize)| {
            f64::from((army[kind][0] + army[kind][1]).max(1)) * value(at).abs()
        };
        known.iter().enumerate().map(worth).sum::<f64>()
    };
    let fitted = |left_out: Option<usize>| {
        let kept =
            rounds.iter().enumerate().filter(|(number, _)| Some(number % GROUPS) != left_out);
        let odds = regression(&Vec::from_iter(kept.flat_map(|it| it.1)), &known);
        let unit = total(&|at| derived[known[at]].into()) / total(&|at| odds[at]).max(1e-9);
        Vec::from_iter(odds.iter().map(|it| it * unit))
    };
    let (whole, parts) =
        (fitted(None), Vec::from_iter((0..GROUPS).map(|group| fitted(Some(group)))));
    let has_effect = whole.iter().any(|value| value.abs() >= 0.5);
    let margin = |at: usize| {
        let squares: f64 = parts.iter().map(|part| (part[at] - whole[at]).powi(2)).sum();
        1.96 * (squares * (GROUPS - 1) as f64 / GROUPS as f64).sqrt()
    };
    (0..army.len())
        .map(|kind| {
            known.iter().position(|&it| it == kind && has_effect).map(|at| (whole[at], margin(at)))
        })
        .collect()
}

/// The log odds of one more of each of `kinds`, by Newton's method. Being White and having the move come last.
fn regression(balances: &[&Balance], kinds: &[usize]) -> Vec<f64> {
    let size = kinds.len() + 2;
    let mut odds = vec![0.0; size];
    for _ in 0..8 {
        // Each row has the curvatures, and then the slope.
        let mut system = vec![vec![0.0; size + 1]; size];
        for (at, row) in system.iter_mut().enumerate() {
            (row[at], row[size]) = (RIDGE, -RIDGE * odds[at]);
        }
        for balance in balances {
            let others = [1.0, if balance.is_whites_turn { 1.0 } else { -1.0 }];
            let amounts: Vec<f64> =
                kinds.iter().map(|&kind| balance.lead[kind].into()).chain(others).collect();
            let expected =
                1.0 / (1.0 + (-amounts.iter().zip(&odds).map(|(a, b)| a * b).sum::<f64>()).exp());
            for (row, amount) in system.iter_mut().zip(&amounts).filter(|it| *it.1 != 0.0) {
                let curvature = amount * expected * (1.0 - expected);
                row.iter_mut().zip(&amounts).for_each(|(sum, other)| *sum += curvature * other);
                row[size] += amount * (balance.points - expected);
            }
        }
        odds.iter_mut().zip(solved(system)).for_each(|(it, step)| *it += step.clamp(-1.0, 1.0));
    }
    odds
}

/// Gauss and Jordan's elimination. The matrix is positive definite, so no pivot is zero.
fn solved(mut system: Vec<Vec<f64>>) -> impl Iterator<Item = f64> {
    for at in 0..system.len() {
        let pivot: Vec<f64> = system[at].iter().map(|it| it / system[at][at]).collect();
        for row in &mut system {
            let factor = row[at];
            row.iter_mut().zip(&pivot).for_each(|(it, part)| *it -= factor * part);
        }
        system[at] = pivot;
    }
    system.into_iter().map(|row| row[row.len() - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_finds_the_odds_that_gave_the_results() {
        let leads = (-2..=2).flat_map(|first| (-1..=1).map(move |second| vec![first, second]));
        let balance = |lead: Vec<i16>| {
            let odds = 0.5 * f64::from(lead[0]) + 1.5 * f64::from(lead[1]) + 0.2;
            Balance { lead, is_whites_turn: true, points: 1.0 / (1.0 + (-odds).exp()) }
        };
        let balances: Vec<Balance> = leads.map(balance).collect();
        let odds = regression(&Vec::from_iter(balances.iter().cycle().take(15_000)), &[0, 1]);
        assert!((odds[0] - 0.5).abs() < 0.01 && (odds[1] - 1.5).abs() < 0.01, "{odds:?}");
    }
}
