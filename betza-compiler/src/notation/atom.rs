//! The capital letters: which steps each stands for.

use crate::rules::{Length, Vector};

/// The leapers' letters and their longer and shorter sides. Of two names, XBoard's comes first.
pub(super) const LEAPERS: [(char, i8, i8); 11] = [
    ('W', 1, 0),
    ('F', 1, 1),
    ('D', 2, 0),
    ('N', 2, 1),
    ('A', 2, 2),
    ('H', 3, 0),
    ('C', 3, 1),
    ('L', 3, 1),
    ('Z', 3, 2),
    ('J', 3, 2),
    ('G', 3, 3),
];

/// A set of steps that all rotations and reflections map to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Atom {
    /// Four steps along files and ranks.
    Orthogonal(i8),
    /// Four steps along diagonals.
    Diagonal(i8),
    /// Eight steps, by their longer and shorter sides.
    Oblique(i8, i8),
    /// Both the orthogonal and the diagonal steps of one size.
    Compass(i8),
}

/// How often a step or a group is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Count {
    pub(super) min: u8,
    pub(super) max: u8,
}

impl Count {
    pub(super) const ONE: Count = Count::exactly(1);
    pub(super) const ANY: Count = Count { min: 1, max: Length::UNLIMITED };

    pub(super) const fn exactly(count: u8) -> Count {
        Count { min: count, max: count }
    }

    pub(super) const fn length(self) -> Length {
        Length::Steps { min: self.min, max: self.max }
    }
}

impl Atom {
    /// The atom that holds the leap of `x` by `y`, which are not both zero.
    pub(crate) fn of_leap(x: i8, y: i8) -> Atom {
        match (x.abs().max(y.abs()), x.abs().min(y.abs())) {
            (long, 0) => Atom::Orthogonal(long),
            (long, short) if long == short => Atom::Diagonal(long),
            (long, short) => Atom::Oblique(long, short),
        }
    }

    /// The eight steps among which a leg turns after `step`: its own atom's if that is oblique, and
    /// otherwise the compass of its size.
    pub(crate) fn ring_of(step: Vector) -> Atom {
        match Atom::of_leap(step.right, step.forward) {
            oblique @ Atom::Oblique(..) => oblique,
            other => Atom::Compass(other.size()),
        }
    }

    /// The atom of a capital letter, and whether the letter rides.
    pub(super) fn of_letter(letter: char) -> Option<(Atom, bool)> {
        match letter {
            'K' => Some((Atom::Compass(1), false)),
            'Q' => Some((Atom::Compass(1), true)),
            'R' => Some((Atom::Orthogonal(1), true)),
            'B' => Some((Atom::Diagonal(1), true)),
            _ => LEAPERS
                .iter()
                .find(|leaper| leaper.0 == letter)
                .map(|&(_, long, short)| (Atom::of_leap(long, short), false)),
        }
    }

    /// Its steps, clockwise from straight ahead.
    pub(crate) fn steps(self) -> Vec<Vector> {
        let quadrant: &[(i8, i8)] = match self {
            Atom::Orthogonal(size) => &[(0, size)],
            Atom::Diagonal(size) => &[(size, size)],
            Atom::Oblique(long, short) => &[(short, long), (long, short)],
            Atom::Compass(size) => &[(0, size), (size, size)],
        };
        let mut steps: Vec<Vector> =
            quadrant.iter().map(|&(right, forward)| Vector { right, forward }).collect();
        for index in 0..3 * quadrant.len() {
            steps.push(Vector { right: steps[index].forward, forward: -steps[index].right });
        }
        steps
    }

    /// The longer side of its steps.
    pub(crate) fn size(self) -> i8 {
        let (Atom::Orthogonal(size)
        | Atom::Diagonal(size)
        | Atom::Oblique(size, _)
        | Atom::Compass(size)) = self;
        size
    }

    /// Whether it has eight directions rather than four.
    pub(super) fn is_eightfold(self) -> bool {
        matches!(self, Atom::Oblique(..) | Atom::Compass(_))
    }
}
