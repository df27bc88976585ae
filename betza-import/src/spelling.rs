//! Writes a piece's ways in the chained dialect.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::moves::{Manner, Step, Way, selects, shape, steps};

/// Directions that mean the same in both readings, the widest first.
const OBLIQUE: &str = "fh bh lh rh hr hl vv ss ff bb ll rr fs bs lv rv fl fr bl br lf rf lb rb";
const DIAGONAL: &str = "ff bb ll rr fl fr bl br";
const STRAIGHT: &str = "vv ff bb ss ll rr";

/// Ways that differ only in their direction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    initial: bool,
    /// Reversed, so that moves are written before captures.
    mode: Reverse<&'static str>,
    manner: Manner,
    shape: Step,
}

/// The spec of `ways`. Those in `en_passant` capture en passant too.
pub(crate) fn spell(ways: &BTreeSet<Way>, en_passant: &BTreeSet<Way>) -> String {
    let mut groups: BTreeMap<Group, BTreeSet<Step>> = BTreeMap::new();
    for way in ways {
        let mode = match way.captures {
            _ if ways.contains(&Way { captures: !way.captures, ..*way }) => "",
            true if en_passant.contains(way) => "ce",
            true => "c",
            false => "m",
        };
        let manner = if way.manner == Manner::Ride(1) { Manner::Leap } else { way.manner };
        let group =
            Group { initial: way.initial, manner, shape: shape(way.step), mode: Reverse(mode) };
        groups.entry(group).or_default().insert(way.step);
    }
    let is_whole = |group: Group| groups.get(&group) == Some(&steps(group.shape));
    let mut spec = String::new();
    for (&group, wanted) in &groups {
        let is_compound = group.shape.0 == 1
            && [(1, 0), (1, 1)].into_iter().all(|shape| is_whole(Group { shape, ..group }));
        let terms = match group.shape {
            (_, 0) if is_compound => vec![term(group, "", 'K')],
            _ if is_compound => Vec::new(),
            shape => directions(wanted).iter().map(|it| term(group, it, atom(shape))).collect(),
        };
        for term in terms {
            // Two equal atoms in a row would read as a rider.
            let is_doubled = spec.chars().last() == term.chars().next();
            spec += &if is_doubled { format!("({term})") } else { term };
        }
    }
    spec
}

fn term(group: Group, direction: &str, atom: char) -> String {
    let (start, mode) =
        (format!("{}{direction}", if group.initial { "i" } else { "" }), group.mode.0);
    let rider = match atom {
        'W' => "R",
        'F' => "B",
        'K' => "Q",
        _ => "NN",
    };
    match group.manner {
        Manner::Leap => format!("{start}{mode}{atom}"),
        Manner::Lame => format!("{start}{mode}n{atom}"),
        Manner::Ride(0) => format!("{start}{mode}{rider}"),
        Manner::Ride(range) => format!("{start}{mode}{}{range}", &rider[..1]),
        Manner::Hop(0) => format!("{start}{mode}p{rider}"),
        Manner::Grasshop => format!("{start}{mode}g{rider}"),
        Manner::Hop(range) => (1..range)
            .map(|screen| {
                let before = if screen == 1 { String::new() } else { format!("0{screen}") };
                let after =
                    if range - screen == 1 { String::new() } else { (range - screen).to_string() };
                format!("{start}p{atom}{before}-{mode}{atom}{after}")
            })
            .collect(),
    }
}

/// Prefixes, one for each term, that together select just `wanted`.
fn directions(wanted: &BTreeSet<Step>) -> Vec<String> {
    let shape = wanted.first().map_or((1, 0), |&step| shape(step));
    let (all, mut rest) = (steps(shape), wanted.clone());
    if *wanted == all {
        return vec![String::new()];
    }
    let words = match shape {
        (_, 0) => STRAIGHT,
        (long, short) if long == short => DIAGONAL,
        _ => OBLIQUE,
    };
    let mut prefixes = Vec::new();
    for word in words.split(' ') {
        let letters = [0, 1].map(|index| char::from(word.as_bytes()[index]));
        let selected: BTreeSet<Step> =
            all.iter().copied().filter(|&it| selects(letters, it)).collect();
        if selected.is_subset(&rest) {
            rest = &rest - &selected;
            prefixes.push(word[usize::from(letters[0] == letters[1])..].to_owned());
        }
    }
    // On a straight atom the letters add up.
    if words == STRAIGHT { vec![prefixes.concat()] } else { prefixes }
}

fn atom(shape: Step) -> char {
    let atoms = [['W', 'F', ' ', ' '], ['D', 'N', 'A', ' '], ['H', 'C', 'Z', 'G']];
    atoms[shape.0 as usize - 1][shape.1 as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_respelled() {
        for (theirs, ours) in [
            ("fK", "fWfF"),
            ("fsK", "sWfF"),
            ("pW", "pR"),
            ("gK", "gQ"),
            ("gFF", "gB"),
            ("gB0", "pB"),
            ("pR3", "pW-W2pW02-W"),
            ("mWmF", "mK"),
            ("W0F2", "RB2"),
            ("ffNfsN", "fhN"),
            ("NNN", "NN(N)"),
        ] {
            let ways = crate::moves::read(theirs).unwrap();
            assert_eq!(spell(&ways, &BTreeSet::new()), ours, "{theirs}");
        }
    }
}
