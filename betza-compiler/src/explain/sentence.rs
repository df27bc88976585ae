//! A plain sentence for each family of paths.

use std::collections::BTreeMap;

use crate::diagnostic::alternatives;
use crate::notation::atom::Atom;
use crate::notation::direction::Turns;
use crate::notation::family::{self, Family};
use crate::rules::{Actions, Leg, Length, Path, Vector};

const COMPASS: [&str; 8] = [
    "forward",
    "forward-right",
    "right",
    "backward-right",
    "backward",
    "backward-left",
    "left",
    "forward-left",
];

/// Sets of compass directions that have a name, as bits of `COMPASS`.
const COMPASS_SETS: &[(u8, &str)] = &[
    (0b1111_1111, "in any direction"),
    (0b0101_0101, "orthogonally"),
    (0b1010_1010, "diagonally"),
    (0b1000_0010, "diagonally forward"),
    (0b0010_1000, "diagonally backward"),
    (0b0100_0100, "sideways"),
];

/// The same for an oblique atom, whose steps also count clockwise from straight ahead.
const OBLIQUE_SETS: &[(u8, &str)] = &[
    (0b1111_1111, "in any direction"),
    (0b1100_0011, "in any forward direction"),
    (0b0011_1100, "in any backward direction"),
    (0b1000_0001, "steeply forward"),
    (0b0001_1000, "steeply backward"),
    (0b0110_0110, "mostly sideways"),
];

pub(super) struct Sentence {
    pub text: String,
    /// The indices of the paths that it covers.
    pub paths: Vec<usize>,
}

/// The words for a path, all but its directions.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    opening: &'static str,
    leg_count: usize,
    ring: Atom,
    legs: Vec<Clause>,
    closing: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Clause {
    gait: String,
    /// In degrees, where the leg has no ring of eight directions in common with the one before.
    odd_turn: Option<u8>,
    target: String,
}

pub(super) fn describe(paths: &[Path]) -> Vec<Sentence> {
    let shapes = paths.iter().map(|path| {
        let (mut shape, start, turns) = outline(&path.legs, Some(path));
        shape.opening = if path.initial { "on its first move, " } else { "" };
        shape.closing = closing(path);
        (shape, start, turns)
    });
    let mut sentences = phrases(family::fold(shapes.collect()));
    for sentence in &mut sentences {
        sentence.text[..1].make_ascii_uppercase();
        sentence.text.push('.');
    }
    sentences
}

fn closing(path: &Path) -> String {
    let mut closing =
        String::from(if path.spares_royal { ", but never takes a royal piece" } else { "" });
    if !path.burst.is_empty() {
        let ways = family::fold(path.burst.iter().map(|way| outline(way, None)).collect());
        let ways: Vec<String> = phrases(ways).into_iter().map(|way| way.text).collect();
        closing += "; there it stays while an explosion, in all possible ways at once, ";
        closing += &ways.join("; and ");
    }
    closing
}

/// Puts each family into words. Two that mirror each other share them.
fn phrases(mut families: Vec<Family<Shape>>) -> Vec<Sentence> {
    let mut phrases = Vec::new();
    families.reverse();
    while let Some(mut family) = families.pop() {
        let mirrored: Vec<Turns> =
            family.turns.iter().map(|it| Turns(it.0.reverse_bits().rotate_left(1))).collect();
        let mut alike = families.iter().rev().take_while(|other| other.shape == family.shape);
        let twin = alike.position(|other| other.turns == mirrored && other.starts == family.starts);
        let mut text = phrase(&family);
        if let Some(twin) = twin {
            family.members.extend(families.remove(families.len() - 1 - twin).members);
            text += ", or does the same with left and right turns swapped";
        }
        phrases.push(Sentence { text: text + &family.shape.closing, paths: family.members });
    }
    phrases
}

/// `path` is the one that these legs complete; an explosion has none.
fn outline(legs: &[Leg], path: Option<&Path>) -> (Shape, Vector, Vec<Turns>) {
    let carries = legs.iter().any(|leg| (leg.between | leg.end).contains(Actions::UNLOAD));
    let (mut clauses, mut turns) = (Vec::new(), Vec::new());
    for (index, leg) in legs.iter().enumerate() {
        let mut odd_turn = None;
        if let Some(previous) = index.checked_sub(1).map(|it| legs[it].step) {
            let rings = [Atom::ring_of(previous), Atom::ring_of(leg.step)];
            let is_odd =
                rings[0] != rings[1] && rings.iter().any(|it| matches!(it, Atom::Oblique(..)));
            odd_turn = is_odd.then(|| degrees(previous, leg.step));
            turns.push(if is_odd { Turns::STRAIGHT } else { Turns::between(previous, leg.step) });
        }
        let mut target = match path {
            Some(_) if index + 1 == legs.len() && comes_home(legs) => {
                "to its own square".to_owned()
            }
            Some(path) if index + 1 == legs.len() => landing(leg.end, path.en_passant),
            _ => format!("to {}", contents(leg.end, carries)),
        };
        if leg.between != Actions::EMPTY {
            target +=
                &format!(", each square before that being {}", contents(leg.between, carries));
        }
        if leg.wraps {
            target += ", across the side edges too";
        }
        clauses.push(Clause { gait: gait(leg), odd_turn, target });
    }
    let ring = Atom::ring_of(legs[0].step);
    let shape =
        Shape { opening: "", leg_count: legs.len(), ring, legs: clauses, closing: String::new() };
    (shape, legs[0].step, turns)
}

/// Whether `legs` end where they began, however long their rides are.
fn comes_home(legs: &[Leg]) -> bool {
    // By the ride whose length they share; legs of a fixed length count under `None`.
    let mut offsets: BTreeMap<Option<usize>, (i32, i32)> = BTreeMap::new();
    for (index, leg) in legs.iter().enumerate() {
        let (ride, times) = match leg.length {
            Length::Steps { min, max } if min == max => (None, i32::from(min)),
            Length::Steps { .. } => (Some(index), 1),
            Length::SameAs(ride) => (Some(ride), 1),
        };
        let (right, forward) = offsets.entry(ride).or_default();
        *right += times * i32::from(leg.step.right);
        *forward += times * i32::from(leg.step.forward);
    }
    offsets.values().all(|&offset| offset == (0, 0))
}

fn degrees(previous: Vector, next: Vector) -> u8 {
    let bearing = |step: Vector| f64::from(step.right).atan2(f64::from(step.forward)).to_degrees();
    let angle = (bearing(next) - bearing(previous)).abs();
    angle.min(360.0 - angle).round() as u8
}

fn phrase(family: &Family<Shape>) -> String {
    let Shape { opening, ring, legs, .. } = &family.shape;
    let later: Vec<String> = (legs[1..].iter().zip(&family.turns))
        .map(|(leg, &turns)| {
            let turn =
                leg.odd_turn.map_or_else(|| turning(turns), |it| format!("turns {it}° and "));
            let straight = if turn.is_empty() { " straight on" } else { "" };
            format!("{turn}{}{straight} {}", leg.gait, leg.target)
        })
        .collect();
    let mut text =
        format!("{opening}{} {} {}", legs[0].gait, heading(&family.starts, *ring), legs[0].target);
    let mut rest = &later[..];
    while !rest.is_empty() {
        let (period, times) = repetition(rest);
        let clauses = rest[..period].join(" and then ");
        text += &match times {
            1 => format!(", then {clauses}"),
            _ => format!(", then, {times} times, {clauses}"),
        };
        rest = &rest[period * times..];
    }
    text
}

/// The shortest run that `clauses` begin by repeating, and how often it comes.
fn repetition(clauses: &[String]) -> (usize, usize) {
    let times =
        |period| clauses.chunks(period).take_while(|run| *run == &clauses[..period]).count();
    (1..=clauses.len() / 2)
        .map(|period| (period, times(period)))
        .find(|it| it.1 > 1)
        .unwrap_or((1, 1))
}

pub(super) fn squares(count: u8) -> String {
    if count == 1 { "one square".to_owned() } else { format!("{count} squares") }
}

fn gait(leg: &Leg) -> String {
    let leap = match Atom::ring_of(leg.step) {
        Atom::Oblique(long, short) => format!("({long},{short})"),
        ring => squares(ring.size().unsigned_abs()),
    };
    let is_unit = Atom::ring_of(leg.step).size() == 1;
    let count = match leg.length {
        Length::ONE => return format!("{} {leap}", if is_unit { "steps" } else { "leaps" }),
        Length::SameAs(leg) if is_unit => return format!("slides as far as in leg {}", leg + 1),
        Length::SameAs(leg) => return format!("leaps {leap} as often as in leg {}", leg + 1),
        Length::Steps { min: 1, max: Length::UNLIMITED } => "any number of".to_owned(),
        Length::Steps { min, max: Length::UNLIMITED } => format!("at least {min}"),
        Length::Steps { min, max } if min == max => format!("exactly {min}"),
        Length::Steps { min, max } => format!("{min} to {max}"),
    };
    if is_unit {
        format!("slides {count} squares")
    } else {
        format!("makes {count} leaps of {leap}")
    }
}

fn heading(starts: &[Vector], ring: Atom) -> String {
    let steps = ring.steps();
    let is_oblique = matches!(ring, Atom::Oblique(..));
    let mut left: u8 = (0..8).filter(|&it| starts.contains(&steps[it])).map(|it| 1 << it).sum();
    let mut sets = Vec::new();
    for &(set, name) in if is_oblique { OBLIQUE_SETS } else { COMPASS_SETS } {
        if left & set == set {
            left -= set;
            sets.push(name.to_owned());
        }
    }
    let single = |index: usize| match steps[index] {
        Vector { right, forward } if is_oblique => format!("as ({right},{forward})"),
        _ => COMPASS[index].to_owned(),
    };
    let singles = (0..8).filter(|it| left & (1 << it) != 0).map(single);
    alternatives(&singles.chain(sets).collect::<Vec<_>>())
}

/// The words before a later leg's verb: none if it goes straight on.
fn turning(turns: Turns) -> String {
    match turns {
        Turns::STRAIGHT => return String::new(),
        Turns::ALL => return "takes any direction and ".to_owned(),
        Turns::NOT_BACK => return "takes any direction but back and ".to_owned(),
        _ => {}
    }
    let mut choices = Vec::from_iter(turns.has(0).then(|| "goes straight on".to_owned()));
    for eighths in 1..4 {
        let side = match (turns.has(8 - eighths), turns.has(eighths)) {
            (true, true) => "either way",
            (true, false) => "left",
            (false, true) => "right",
            (false, false) => continue,
        };
        choices.push(format!("turns {}° {side}", 45 * eighths));
    }
    choices.extend(turns.has(4).then(|| "turns back".to_owned()));
    format!("{} and ", alternatives(&choices))
}

/// Who is on the square, given the actions for an enemy and for a friend.
fn whose(actions: Actions, enemy: Actions, friend: Actions) -> Option<&'static str> {
    let unmoved = friend == Actions::TAKE_FRIEND && actions.contains(Actions::UNMOVED_FRIEND);
    match (actions.contains(enemy), actions.contains(friend)) {
        (true, true) if unmoved => Some("an enemy or an unmoved friend"),
        (true, true) => Some("a piece of either side"),
        (true, false) => Some("an enemy"),
        (false, true) if unmoved => Some("an unmoved friend"),
        (false, true) => Some("a friend"),
        (false, false) => None,
    }
}

const SWAPS: &str = ", putting its victim where that leg began";

fn landing(end: Actions, en_passant: bool) -> String {
    let mut purposes = Vec::from_iter(end.contains(Actions::EMPTY).then(|| "move".to_owned()));
    purposes.extend(whose(end, Actions::TAKE_ENEMY, Actions::TAKE_FRIEND).map(
        |victim| match victim {
            "an enemy" => "capture".to_owned(),
            _ => format!("capture {victim}"),
        },
    ));
    match purposes.last_mut() {
        Some(last) if en_passant && last == "capture" => *last += ", en passant too",
        _ => purposes.extend(en_passant.then(|| "capture en passant".to_owned())),
    }
    format!(
        "to {}{}",
        alternatives(&purposes),
        if end.contains(Actions::SWAP) { SWAPS } else { "" }
    )
}

fn contents(actions: Actions, carries: bool) -> String {
    let mut choices = Vec::new();
    if actions.contains(Actions::EMPTY | Actions::OVER) {
        choices.push("any square".to_owned());
    } else {
        choices.extend(actions.contains(Actions::EMPTY).then(|| "an empty square".to_owned()));
        let screen = whose(actions, Actions::OVER_ENEMY, Actions::OVER_FRIEND);
        choices.extend(screen.map(|screen| format!("{screen} that it passes over")));
    }
    let verb = if carries { "picks up" } else { "captures" };
    let victim = whose(actions, Actions::TAKE_ENEMY, Actions::TAKE_FRIEND);
    choices.extend(victim.map(|victim| format!("{victim} that it {verb}")));
    choices
        .extend(actions.contains(Actions::OFF_BOARD).then(|| "a place off the board".to_owned()));
    let unloads =
        if actions.contains(Actions::UNLOAD) { ", putting down what it carried" } else { "" };
    format!(
        "{}{unloads}{}",
        alternatives(&choices),
        if actions.contains(Actions::SWAP) { SWAPS } else { "" }
    )
}
