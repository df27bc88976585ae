//! What direction letters select: steps on a first leg, turns on a later one.

use super::atom::Atom;
use super::fault::{Fault, Report};
use super::letters::{Letter, Letters};
use crate::rules::Vector;

/// The steps of `atom` that `letters` select on a first leg.
pub(super) fn select(letters: &Letters, atom: Atom) -> Result<Vec<Vector>, Fault> {
    let words = words(letters, atom)?;
    let mut steps = atom.steps();
    steps.retain(|&step| words.is_empty() || words.iter().any(|word| word.holds(step, atom)));
    Ok(steps)
}

/// Warns of first-leg letters that other programs read in another way.
pub(super) fn lint(letters: &Letters, atom: Atom, rides: bool, report: &mut Report) {
    match atom {
        Atom::Compass(_) => lint_compass(letters, rides, report),
        Atom::Diagonal(_) => {
            for Word(first, second) in words(letters, atom).unwrap_or_default() {
                let Some(second) = second.filter(|it| perpendicular(first.name, it.name)) else {
                    continue;
                };
                if let Some(wide) = [first, second].iter().find(|it| "sv".contains(it.name)) {
                    report.warn(Fault::new(
                        first.range_with(second),
                        format!("`{wide}` adds nothing to `{first}{second}` on a diagonal atom"),
                        "remove it; `fF` is both forward diagonals, and `flF` the left one",
                    ));
                }
            }
        }
        _ => {}
    }
}

fn lint_compass(letters: &Letters, rides: bool, report: &mut Report) {
    let read = |atom| select(letters, atom);
    let (Ok(compass), Ok(mut apart), Ok(diagonal)) =
        (read(Atom::Compass(1)), read(Atom::Orthogonal(1)), read(Atom::Diagonal(1)))
    else {
        return;
    };
    apart.extend(diagonal);
    if compass.len() == apart.len() {
        return;
    }
    let (both, names) = if rides { ('Q', ['R', 'B']) } else { ('K', ['W', 'F']) };
    let spelled = |steps: &[Vector]| {
        let parts = [Atom::Orthogonal(1), Atom::Diagonal(1)].into_iter().zip(names);
        let terms = parts.flat_map(|(atom, name)| {
            spell(steps, atom).into_iter().map(move |letters| format!("{letters}{name}"))
        });
        terms.collect::<String>()
    };
    let (ours, theirs) = (spelled(&compass), spelled(&apart));
    report.warn(Fault::new(
        letters.range(),
        format!("`{letters}{both}` is `{ours}` here, but many authors mean `{theirs}` by it"),
        format!("write `{ours}` or `{theirs}`"),
    ));
}

/// Direction prefixes which together select those of `steps` that belong to `atom`.
pub(super) fn spell(steps: &[Vector], atom: Atom) -> Vec<String> {
    let candidates: &[&str] = match atom {
        Atom::Orthogonal(_) => &["", "v", "f", "b", "s", "l", "r"],
        Atom::Diagonal(_) => &["", "f", "b", "l", "r", "fl", "fr", "bl", "br"],
        Atom::Compass(_) => &["", "fs", "bs", "v", "s", "f", "b", "l", "r", "fl", "fr", "bl", "br"],
        Atom::Oblique(..) => &[
            "", "fh", "bh", "lh", "rh", "v", "s", "hl", "hr", "ff", "bb", "fs", "bs", "ll", "rr",
            "lf", "rf", "fl", "fr", "bl", "br", "lb", "rb",
        ],
    };
    let mut missing: Vec<Vector> = atom.steps();
    missing.retain(|step| steps.contains(step));
    let mut prefixes = Vec::new();
    for &candidate in candidates {
        if missing.is_empty() {
            break;
        }
        let selected = select(&Letters::new(candidate, 0), atom).unwrap_or_default();
        if selected.iter().all(|step| missing.contains(step)) {
            missing.retain(|step| !selected.contains(step));
            prefixes.push(candidate.to_owned());
        }
    }
    match atom {
        Atom::Orthogonal(_) if !prefixes.is_empty() => vec![prefixes.concat()],
        _ => prefixes,
    }
}

/// A set of turns: bit `n` is `n` times 45 degrees to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turns(pub(crate) u8);

impl Turns {
    pub(crate) const STRAIGHT: Turns = Turns(1);
    pub(super) const STRAIGHT_OR_SQUARE: Turns = Turns(0b0100_0101);
    pub(crate) const NOT_BACK: Turns = Turns(0b1110_1111);
    pub(crate) const ALL: Turns = Turns(0xFF);

    /// The turn from one step to the next, by their places among their own eight directions.
    pub(crate) fn between(previous: Vector, next: Vector) -> Turns {
        let place =
            |step| Atom::ring_of(step).steps().iter().position(|&it| it == step).unwrap_or(0);
        Turns(1 << ((8 + place(next) - place(previous)) % 8))
    }

    /// Whether it holds the turn of `eighths` of a circle to the right.
    pub(crate) fn has(self, eighths: usize) -> bool {
        self.0 & (1 << eighths) != 0
    }

    /// The turns that `letters` name, which are read as on K.
    pub(super) fn named(letters: &Letters) -> Result<Turns, Fault> {
        let selected = select(letters, Atom::Compass(1))?;
        let compass = Atom::Compass(1).steps();
        Ok(Turns((0..8).filter(|&n| selected.contains(&compass[n])).map(|n| 1 << n).sum()))
    }

    /// Those of `steps` that are nearest to `previous` after one of the turns; both on a tie.
    pub(super) fn after(self, previous: Vector, steps: &[Vector]) -> Vec<Vector> {
        if self == Turns::ALL {
            return steps.to_vec();
        }
        let mut chosen = Vec::new();
        let (mut x, mut y) = (i64::from(previous.right), i64::from(previous.forward));
        for turn in 0..8 {
            if self.has(turn) {
                chosen.extend(nearest((x, y), steps));
            }
            (x, y) = (x + y, y - x);
        }
        chosen.sort_unstable();
        chosen.dedup();
        chosen
    }
}

fn nearest((x, y): (i64, i64), steps: &[Vector]) -> Vec<Vector> {
    // The signed square of the cosine, up to a common factor, as a fraction: ties are exact.
    let (mut best, mut chosen) = ((-1, 0), Vec::new());
    for &step in steps {
        let (right, forward) = (i64::from(step.right), i64::from(step.forward));
        let dot = right * x + forward * y;
        let closeness = (dot * dot.abs(), right * right + forward * forward);
        let lead = closeness.0 * best.1 - best.0 * closeness.1;
        if lead > 0 {
            best = closeness;
            chosen.clear();
        }
        if lead >= 0 {
            chosen.push(step);
        }
    }
    chosen
}

/// 1 if `next` turns left from `previous`, -1 if right, and 0 if it is on the same line.
pub(super) fn sense(previous: Vector, next: Vector) -> i32 {
    let product = |a: i8, b: i8| i32::from(a) * i32::from(b);
    (product(previous.right, next.forward) - product(previous.forward, next.right)).signum()
}

/// A letter, or two that are joined.
struct Word(Letter, Option<Letter>);

fn perpendicular(a: char, b: char) -> bool {
    let crosses = |a, b| "fbv".contains(a) && "lrs".contains(b);
    crosses(a, b) || crosses(b, a)
}

fn words(letters: &Letters, atom: Atom) -> Result<Vec<Word>, Fault> {
    let mut rest = letters.0.iter().copied().peekable();
    let mut words = Vec::new();
    while let Some(first) = rest.next() {
        let second = rest.next_if(|second| match (first.name, second.name) {
            ('f' | 'b' | 'l' | 'r', 'h') | ('h', 'l' | 'r') => true,
            (a, b) => a == b || perpendicular(a, b) && !matches!(atom, Atom::Orthogonal(_)),
        });
        let word = Word(first, second);
        word.check(atom)?;
        words.push(word);
    }
    Ok(words)
}

impl Word {
    fn check(&self, atom: Atom) -> Result<(), Fault> {
        let Word(first, second) = *self;
        let range = first.range_with(second.unwrap_or(first));
        let (message, help) = match (first.name, second.map(|it| it.name)) {
            ('h', Some('l' | 'r')) if matches!(atom, Atom::Oblique(..)) => return Ok(()),
            ('h', Some(side @ ('l' | 'r'))) => (
                format!(
                    "`h{side}` only has a meaning on the first leg of an oblique atom such as N"
                ),
                format!("write `{side}h` for the half on that side"),
            ),
            ('h', _) => (
                "`h` needs a direction beside it".to_owned(),
                "`fh`, `bh`, `lh` and `rh` are halves; `hl` and `hr` are the chiral sets"
                    .to_owned(),
            ),
            (wide @ ('s' | 'v'), Some(other)) if wide != other && atom.is_eightfold() => (
                format!("`{wide}{other}` has no agreed meaning here"),
                format!(
                    "write `{other}{other}{wide}` for both `{other}` and `{wide}`{}",
                    if "sv".contains(other) {
                        String::new()
                    } else {
                        format!(", or `{other}{wide}` for the two steps between them")
                    }
                ),
            ),
            _ => return Ok(()),
        };
        Err(Fault::new(range, message, help))
    }

    fn holds(&self, step: Vector, atom: Atom) -> bool {
        let first = self.0.name;
        let oblique = matches!(atom, Atom::Oblique(..));
        match self.1.map(|it| it.name).filter(|&second| second != first) {
            _ if first == 'a' => true,
            Some('h') => on_side(first, step),
            Some(side) if first == 'h' => {
                let steep = step.forward.abs() > step.right.abs();
                (steep == (step.right.signum() == step.forward.signum())) == (side == 'r')
            }
            Some(second) if oblique => on_side(first, step) && furthest(second, step),
            Some(second) => on_side(first, step) && on_side(second, step),
            None if matches!(atom, Atom::Diagonal(_)) => on_side(first, step),
            None => furthest(first, step),
        }
    }
}

fn on_side(side: char, step: Vector) -> bool {
    match side {
        'f' => step.forward > 0,
        'b' => step.forward < 0,
        'v' => step.forward != 0,
        'r' => step.right > 0,
        'l' => step.right < 0,
        _ => step.right != 0,
    }
}

/// Whether the step goes further that way than across it.
fn furthest(side: char, step: Vector) -> bool {
    let (along, across) =
        if "fbv".contains(side) { (step.forward, step.right) } else { (step.right, step.forward) };
    on_side(side, step) && along.abs() > across.abs()
}
