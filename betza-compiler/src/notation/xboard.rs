//! Writes paths in the part of XBetza that XBoard 4.9.1 reads correctly.
//!
//! XBoard wants modifiers in one order, swaps L and J, ignores a doubled atom, goes wrong on second
//! legs of oblique atoms, and cannot be sent a move that captures twice on its way.

use std::collections::BTreeSet;

use super::atom::{Atom, Count, LEAPERS};
use super::direction::{self, Turns};
use super::family::{self, Family};
use super::modifiers::MOVE_OR_CAPTURE;
use super::ride::{self, ANYTHING};
use super::{Dialect, finish};
use crate::rules::{Actions, Leg, Length, Path, Vector};
use crate::work::Work;

/// XBoard reads a line into 512 bytes.
const MAX_TEXT: usize = 480;
/// It copies the legs of one move into 80.
const MAX_TERM: usize = 72;
/// More paths than this do not fit the line, or are no use to a person clicking on squares.
const MAX_PATHS: usize = 512;

/// One XBetza move without its directions. The order is that in which moves are written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    initial: bool,
    /// It is more than one plain leg.
    compound: bool,
    ring: Atom,
    /// The most steps of its first leg.
    range: u8,
    /// For each leg, the letters before its directions and those after.
    legs: Vec<(&'static str, String)>,
}

type Spelling = (Shape, Vector, Vec<Turns>);

/// The XBetza that tells XBoard of `paths`, which are as White sees them.
///
/// `None` if there are none, or XBoard cannot be told. What is returned has been read back to the
/// same paths.
#[must_use]
pub fn to_xboard(paths: &[Path]) -> Option<String> {
    // Folding the spellings into families compares whole paths once for each leg.
    let work = |path: &Path| path.legs.len() * (4000 + 125 * path.legs.len());
    if paths.len() > MAX_PATHS || !Work::spend(paths.iter().map(work).sum()) {
        return None;
    }
    let (mut meant, mut spellings) = (BTreeSet::new(), Vec::new());
    for path in finish::unite(paths.iter().cloned().collect()) {
        let (mut path, spelling) = match spell(&path) {
            Some(spelling) => (path, spelling),
            None => {
                in_king_steps(&path).and_then(|it| spell(&it).map(|spelling| (it, spelling)))?
            }
        };
        finish::straighten(&mut path);
        meant.insert(path);
        spellings.push(spelling);
    }
    let mut terms = Vec::new();
    for family in family::fold(spellings) {
        terms.extend(write_terms(&family)?);
    }
    terms.sort();
    let text: String = terms.into_iter().map(|(_, term)| term).collect();
    if text.len() > MAX_TEXT {
        return None;
    }
    let read = super::read_as(&text, Dialect::XBetza, 16, 16).ok()?;
    (read.paths == finish::unite(meant)).then_some(text)
}

/// The same path with each single leap made as king's steps over whatever is there, which reaches
/// leaps that have no letter, and lets a leap be followed by another atom.
fn in_king_steps(path: &Path) -> Option<Path> {
    let mut legs = Vec::new();
    for leg in &path.legs {
        match (leg.length, &ride::unit_steps(leg.step)[..]) {
            (Length::SameAs(_), _) => return None,
            (Length::ONE, &[ref before @ .., last]) => {
                legs.extend(before.iter().map(|&step| Leg { step, end: ANYTHING, ..*leg }));
                legs.push(Leg { step: last, ..*leg });
            }
            _ => legs.push(*leg),
        }
    }
    Some(Path { legs, ..path.clone() })
}

fn spell(path: &Path) -> Option<Spelling> {
    let known = ANYTHING | Actions::TAKE;
    let is_plain = |leg: &Leg| leg.between == Actions::EMPTY && known.contains(leg.end);
    if path.spares_royal || !path.burst.is_empty() || !path.legs.iter().all(is_plain) {
        return None;
    }
    let spelling = spell_classic(path).or_else(|| spell_legs(path))?;
    (spelling.0.ring.size() <= 3).then_some(spelling)
}

/// The path as one leg, with a classic modifier if need be.
fn spell_classic(path: &Path) -> Option<Spelling> {
    const ANY: Length = Count::ANY.length();
    let (first, last) = (path.legs[0], path.legs[path.legs.len() - 1]);
    let mut step = first.step;
    let is_unit = Atom::ring_of(step).size() == 1;
    let (modifier, range) = match (path.legs.len(), first.length, first.end, last.length) {
        (1, Length::Steps { min: 1, max }, ..) => (if first.wraps { "o" } else { "" }, max),
        _ if first.wraps || last.wraps || first.step != last.step => return None,
        (1, Length::Steps { min: 2, max: 2 }, ..) if is_unit => {
            step = Vector { right: 2 * step.right, forward: 2 * step.forward };
            ("n", 1)
        }
        (2, ANY, Actions::OVER, ANY) => ("p", Length::UNLIMITED),
        (2, ANY, Actions::OVER, Length::ONE) => ("g", Length::UNLIMITED),
        (2, Length::ONE, ANYTHING, ANY) if is_unit => ("j", Length::UNLIMITED),
        _ => return None,
    };
    let shape = Shape {
        initial: path.initial,
        compound: !modifier.is_empty(),
        ring: Atom::ring_of(step),
        range,
        legs: vec![("", ending(last.end, path.en_passant) + modifier)],
    };
    Some((shape, step, Vec::new()))
}

/// The path with an `a` between its legs.
fn spell_legs(path: &Path) -> Option<Spelling> {
    let legs = without_least_lengths(&path.legs)?;
    let ring = Atom::ring_of(legs[0].step);
    let captures = legs[..legs.len() - 1].iter().filter(|leg| leg.end.intersects(Actions::TAKE));
    let strays = legs.iter().any(|leg| leg.wraps || Atom::ring_of(leg.step) != ring);
    if strays || matches!(ring, Atom::Oblique(..)) || captures.count() > 1 {
        return None;
    }
    let range = |leg: &Leg| match super::expansion::count_of(leg.length, &legs) {
        Count { min: 1, max } => max,
        Count { min, .. } => min,
    };
    let mut letters = Vec::new();
    for (index, leg) in legs.iter().enumerate() {
        let modes = match legs.get(index + 1).map(|next| (range(leg), range(next))) {
            None => ending(leg.end, false),
            Some((now, next)) if now == next => passing(leg.end, false)?,
            Some((1, Length::UNLIMITED) | (Length::UNLIMITED, 1)) => passing(leg.end, true)?,
            Some(_) => return None,
        };
        letters.push((if matches!(leg.length, Length::SameAs(_)) { "i" } else { "" }, modes));
    }
    let turns = legs.windows(2).map(|pair| Turns::between(pair[0].step, pair[1].step)).collect();
    let range = range(&legs[0]);
    Some((
        Shape { initial: path.initial, compound: true, ring, range, legs: letters },
        legs[0].step,
        turns,
    ))
}

/// XBetza has no least length, so the steps that a leg must make become legs of their own.
fn without_least_lengths(legs: &[Leg]) -> Option<Vec<Leg>> {
    let mut split = Vec::new();
    for leg in legs {
        let length = match leg.length {
            Length::Steps { min, max } if min > 1 => {
                let step = Leg { length: Length::ONE, end: Actions::EMPTY, ..*leg };
                split.extend((1..min).map(|_| step));
                if max == min {
                    Length::ONE
                } else {
                    (max == Length::UNLIMITED).then_some(Count::ANY.length())?
                }
            }
            Length::SameAs(_) if split.len() + 1 != legs.len() => return None,
            length => length,
        };
        split.push(Leg { length, ..*leg });
    }
    Some(split)
}

fn mode_letters(actions: Actions) -> String {
    let letters = [(Actions::EMPTY, 'm'), (Actions::TAKE_ENEMY, 'c'), (Actions::TAKE_FRIEND, 'd')];
    letters.iter().filter(|it| actions.contains(it.0)).map(|it| it.1).collect()
}

fn ending(end: Actions, en_passant: bool) -> String {
    match end {
        _ if en_passant => mode_letters(end) + "e",
        MOVE_OR_CAPTURE => String::new(),
        _ => mode_letters(end),
    }
}

/// The letters before an `a`. If it `switches`, the next leg rides where this one leaps, or the reverse.
fn passing(end: Actions, switches: bool) -> Option<String> {
    let hop = if switches { "g" } else { "p" };
    match end & Actions::OVER {
        Actions::OVER => Some(mode_letters(end) + hop),
        Actions::OVER_FRIEND => Some(mode_letters(end) + "t" + hop),
        Actions::OVER_ENEMY => None,
        _ if switches => {
            end.contains(Actions::EMPTY).then(|| mode_letters(end - Actions::EMPTY) + "y")
        }
        _ if end == Actions::EMPTY => Some(String::new()),
        _ => Some(mode_letters(end)),
    }
}

/// Where a term goes in the text. Those without modifiers come first, and of them those with a number,
/// so that no atom ever follows itself and reads as doubled.
type Rank = (bool, bool, bool, i8, Atom, bool);

fn write_terms(family: &Family<Shape>) -> Option<Vec<(Rank, String)>> {
    let shape = &family.shape;
    let atoms = match shape.ring {
        Atom::Compass(1) if family.starts.len() == 8 => vec![shape.ring],
        Atom::Compass(size) => vec![Atom::Orthogonal(size), Atom::Diagonal(size)],
        oblique => vec![oblique],
    };
    let mut terms = Vec::new();
    for atom in atoms {
        let mut prefixes = vec![String::from(if shape.initial { "i" } else { "" })];
        for (index, (before, after)) in shape.legs.iter().enumerate() {
            let (joint, directions) = match index.checked_sub(1) {
                None => ("", direction::spell(&family.starts, atom)),
                Some(turn) => ("a", spell_turns(family.turns[turn], atom)),
            };
            let longer = prefixes.iter().flat_map(|prefix| {
                directions.iter().map(move |it| format!("{prefix}{joint}{before}{it}{after}"))
            });
            prefixes = longer.collect();
            if prefixes.iter().any(|prefix| prefix.len() > MAX_TERM) {
                return None;
            }
        }
        let name = atom_name(atom, shape.range)?;
        for prefix in prefixes {
            let (dressed, unnumbered) = (!prefix.is_empty(), name.len() == 1);
            let rank = (shape.initial, shape.compound, dressed, atom.size(), atom, unnumbered);
            terms.push((rank, prefix + &name));
        }
    }
    Some(terms)
}

fn spell_turns(turns: Turns, atom: Atom) -> Vec<String> {
    match turns {
        Turns::NOT_BACK if atom.is_eightfold() => vec![String::new()],
        Turns::ALL if atom.is_eightfold() => vec![String::new(), "b".to_owned()],
        // No letters would not mean every turn here.
        Turns::ALL => ["fs", "bs", "v", "s"].map(String::from).to_vec(),
        _ => {
            let compass = Atom::Compass(1);
            let steps = (0..).zip(compass.steps()).filter(|&(eighths, _)| turns.has(eighths));
            direction::spell(&steps.map(|(_, step)| step).collect::<Vec<_>>(), compass)
        }
    }
}

fn atom_name(atom: Atom, range: u8) -> Option<String> {
    let rides = range == Length::UNLIMITED;
    let letter = match atom {
        Atom::Compass(_) if rides => return Some("Q".to_owned()),
        Atom::Orthogonal(1) if rides => return Some("R".to_owned()),
        Atom::Diagonal(1) if rides => return Some("B".to_owned()),
        Atom::Compass(_) => 'K',
        _ => LEAPERS.iter().find(|it| Atom::of_leap(it.1, it.2) == atom)?.0,
    };
    Some(match range {
        1 => letter.to_string(),
        _ if rides => format!("{letter}0"),
        _ => format!("{letter}{range}"),
    })
}
