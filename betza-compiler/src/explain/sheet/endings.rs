//! How a game ends.

use betza_runtime::__private::{Ending, Endings, Figure, Goal, KindSet, Proviso};
use betza_runtime::Side;

use super::words::{Words, result};

pub(super) fn describe(words: Words<'_>) -> Vec<String> {
    let (description, endings) = (words.0, &words.0.endings);
    let mut sentences = words.of_sides(|side, who| {
        let has_royal = !description.royal[side.index()].is_empty();
        has_royal.then(|| format!("{who} {} when it is checkmated.", result(endings.checkmate)))
    });
    if description.royal_can_be_lost {
        sentences.push("A side that has no royal piece left loses.".into());
    }
    for ending in endings.decisive.iter() {
        sentences.extend(words.of_sides(|side, who| {
            decisive(words, side, ending).map(|(event, payoff)| format!("{who} {payoff} {event}."))
        }));
    }
    sentences.push(format!(
        "A side that is not in check and has no move {}.",
        result(endings.stalemate)
    ));
    sentences.extend(mates(words, endings).chain(repetitions(endings)).chain(claims(endings)));
    sentences
}

/// What happens to `side`, and what that means for it.
fn decisive(words: Words<'_>, side: Side, ending: &Ending) -> Option<(String, String)> {
    let own = |kinds: [_; 2]| {
        Some(kinds[side.index()])
            .filter(|it: &KindSet| !it.is_empty())
            .map(|it| words.kinds(side, it))
    };
    let (event, payoff) = match *ending {
        Ending::Extinction(rule) if rule.most == 0 => {
            (format!("when it has no {} left", own(rule.kinds)?), rule.payoff)
        }
        Ending::Extinction(rule) => {
            (format!("when it is down to {} of any {}", rule.most, own(rule.kinds)?), rule.payoff)
        }
        Ending::BareKing { payoff, .. } => ("when it has only one piece left".into(), payoff),
        Ending::Goal(goal) => (arrival(words, side, &goal, &own(goal.kinds)?), goal.payoff),
        Ending::Formation { kinds, figure, payoff, .. } => {
            own(kinds)?;
            (formation(words, side, figure), payoff)
        }
        Ending::FullBoard { payoff } => ("by filling the board".into(), payoff),
        Ending::Castled { ways, payoff } => {
            (ways[side.index()] != 0).then_some(())?;
            (
                "by castling, and gets the opposite result by losing that right".into(),
                payoff[side.index()],
            )
        }
        Ending::Checks { count, payoff } => (format!("by giving check {count} times"), payoff),
        Ending::Passes { payoff } => ("by passing right after its opponent".into(), payoff),
    };
    Some((event, result(payoff)))
}

fn arrival(words: Words<'_>, side: Side, goal: &Goal, kinds: &str) -> String {
    let proviso = match goal.proviso {
        Proviso::None => "",
        Proviso::BlackMayFollow => "; if Black arrives right after White, the game is drawn",
        Proviso::Safe | Proviso::SafeOrLasts => ", where it is not attacked",
        Proviso::Lasts => ", and keeping it there for a turn",
    };
    let pieces = if goal.count == 1 {
        format!("a {kinds}")
    } else {
        format!("{} of any {kinds}", goal.count)
    };
    format!("by bringing {pieces} to {}{proviso}", words.area(side, goal.region[side.index()]))
}

fn formation(words: Words<'_>, side: Side, figure: Figure) -> String {
    match figure {
        Figure::Row(count) => format!("by having {count} pieces in a row"),
        Figure::Line(count) => format!("by having {count} pieces on one line"),
        Figure::Square(length) => format!("by filling a square of {length} by {length}"),
        Figure::Chain(ends) => {
            let [from, to] = ends[side.index()].map(|region| words.area(side, region));
            format!("by joining {from} and {to} with a chain of pieces")
        }
    }
}

fn mates(words: Words<'_>, endings: &Endings) -> impl Iterator<Item = String> {
    let lone = endings.lone_mate.map(|(kinds, payoff)| {
        format!(
            "A side that mates with only a {} {}.",
            words.kinds(Side::White, kinds),
            result(payoff)
        )
    });
    let unprepared = endings.unprepared_mate.map(|(kinds, payoff)| {
        let kinds = words.kinds(Side::White, kinds);
        format!(
            "A side that mates by a series of checks that has none by a {kinds} {}.",
            result(payoff)
        )
    });
    lone.into_iter().chain(unprepared)
}

fn repetitions(endings: &Endings) -> impl Iterator<Item = String> {
    let repetition = endings.repetition.map(|rule| match rule.is_forbidden {
        true => format!("No move may make a position occur {} times.", rule.count),
        false => format!(
            "A side that makes a position occur {} times {}.",
            rule.count,
            result(rule.payoff)
        ),
    });
    let checks = endings.repetition.and_then(|rule| rule.perpetual_check);
    let checks =
        checks.map(|payoff| format!("A side that repeats by perpetual check {}.", result(payoff)));
    let chase = endings.chase.as_ref();
    let chase = chase
        .map(|rule| format!("A side that repeats by chasing one piece {}.", result(rule.payoff)));
    let to_and_fro = endings.to_and_fro.map(|(_, payoff)| {
        format!("A side that moves one piece to and fro three times {}.", result(payoff))
    });
    [repetition, checks, chase, to_and_fro].into_iter().flatten()
}

fn claims(endings: &Endings) -> impl Iterator<Item = String> {
    let limit = endings.move_limit.map(|rule| {
        format!(
            "After {} moves each without a capture or other progress, the side to move {}.",
            rule.moves,
            result(rule.payoff)
        )
    });
    let counting = endings.counting.as_ref().map(|_| {
        "A long endgame is drawn once its count passes the limit for the material.".into()
    });
    let impasse = endings.impasse.map(|rule| {
        let (pieces, points, result) = (rule.pieces, f64::from(rule.half_points) / 2.0, result(rule.payoff));
        format!("A side {result} by having its royal piece and {pieces} others in the far camp, with {points} points there and in hand.")
    });
    let dead = endings
        .dead_material
        .as_ref()
        .map(|_| "The game is drawn when neither side has the material to win.".into());
    [limit, counting, impasse, dead].into_iter().flatten()
}
