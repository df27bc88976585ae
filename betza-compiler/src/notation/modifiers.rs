//! The modifiers other than directions that both dialects share.

use super::atom::Count;
use super::direction::Turns;
use super::fault::{Fault, Report};
use super::letters::{Letter, Letters, UNMOVED_FRIEND};
use super::ride::{Course, Gait, Hurdle, Ride};
use crate::rules::Actions;

/// What a last leg may end on when it does not say.
pub(super) const MOVE_OR_CAPTURE: Actions = Actions::EMPTY.union(Actions::TAKE_ENEMY);

/// The letters that say what a last leg may end on.
pub(super) const ENDINGS: &str = "mcdI";

/// The actions that `letters` name, as the chained dialect reads them before a hyphen.
pub(super) fn actions(letters: &Letters) -> Actions {
    let mut actions = Actions::empty();
    for letter in &letters.0 {
        actions |= match letter.name {
            'm' => Actions::EMPTY,
            'c' => Actions::TAKE_ENEMY,
            'd' => Actions::TAKE_FRIEND,
            UNMOVED_FRIEND if letters.has('d') => Actions::TAKE_FRIEND,
            UNMOVED_FRIEND => Actions::TAKE_FRIEND | Actions::UNMOVED_FRIEND,
            'p' => Actions::OVER,
            't' => Actions::OVER_FRIEND,
            'o' => Actions::OFF_BOARD,
            'u' if letters.any_of(ENDINGS).is_some() => Actions::UNLOAD,
            'u' => Actions::UNLOAD | Actions::EMPTY | Actions::TAKE,
            _ => Actions::empty(),
        };
    }
    actions
}

/// An error at `letter`, whose message goes on after the letter's name.
pub(super) fn misuse(letter: Letter, message: &str, help: &str) -> Fault {
    Fault::new(letter.range(), format!("`{letter}` {message}"), help)
}

/// Reports letters that are written twice, where that is not a way to spell a direction.
pub(super) fn check_repeats(letters: &Letters, report: &mut Report) {
    let letters = letters.only("mcdIptuoxeinjgzqy").0;
    for (index, &letter) in letters.iter().enumerate() {
        if letters[..index].iter().all(|earlier| earlier.name != letter.name) {
            continue;
        }
        if "ijn".contains(letter.name) {
            // These doubles have meanings of their own in XBoard or the Interactive Diagram.
            report.error(misuse(letter, "is doubled, which is not supported", "write it once"));
        } else {
            report.warn(misuse(letter, "is written twice for one leg", "write it once"));
        }
    }
}

/// Gives `ride`, a last leg, the classic modifiers `o z q n j p g` among `letters`. Unless it is
/// `counted`, by a number or by the leg before, a crooked or circular ride has no limit.
pub(super) fn apply_classic(
    ride: &mut Ride,
    letters: &Letters,
    counted: bool,
    report: &mut Report,
) {
    for pair in ["zq", "nj", "pg"] {
        let both = letters.only(pair).0;
        if let Some(&second) = both.iter().find(|letter| letter.name != both[0].name) {
            let message = format!("contradicts `{}`", both[0]);
            report.error(misuse(second, &message, "keep one, or write a move for each"));
        }
    }
    ride.wraps = letters.has('o');
    if let Some(letter) = letters.any_of("zq") {
        if ride.course != Course::Turning(Turns::STRAIGHT) {
            let message = "contradicts the directions before the number";
            report.error(misuse(letter, message, "say how the ride turns in one place only"));
        }
        ride.course = if letter.name == 'z' { Course::Crooked } else { Course::Circular };
        if !counted {
            ride.count = Count::ANY;
        }
    }
    if let Some(letter) = letters.any_of("nj") {
        apply_gait(ride, letter, report);
    }
    if let Some(letter) = letters.any_of("pg") {
        if ride.hurdle != Hurdle::None {
            let help = "chain the legs instead, as in `mpW-pR-R`";
            report.error(misuse(letter, "cannot be combined with `j` on a slide", help));
        } else if ride.count.max == 1 && !ride.echoes {
            let message = "on a last leg needs a ride: a single step has no piece to pass";
            let help = "ride, as in `pR` or `gN0`, or write `jD` for a leap that must jump a piece";
            report.error(misuse(letter, message, help));
        }
        ride.hurdle = if letter.name == 'p' { Hurdle::Screen } else { Hurdle::LastScreen };
    }
}

fn apply_gait(ride: &mut Ride, letter: Letter, report: &mut Report) {
    match (letter.name, ride.atom.size()) {
        ('n', 1) => {
            let message = "changes nothing: a step to a neighbouring square flies over no other";
            report.warn(misuse(letter, message, "remove it; a slide can always be blocked"));
        }
        ('n', _) => ride.gait = Gait::Lame,
        (_, 1) if ride.count.max == 1 && !ride.echoes => {
            let message = "has nothing to jump on a step to a neighbouring square";
            report.error(misuse(letter, message, "use it on a leap or a slide: `jD`, `jR`"));
        }
        (_, 1) => ride.hurdle = Hurdle::FirstSquare,
        _ => ride.gait = Gait::Jumping,
    }
}

/// Checks that `ride` is simple enough for `letter`, an `e`, to let it capture en passant.
pub(super) fn check_en_passant(ride: &Ride, letter: Letter, report: &mut Report) {
    if !ride.is_plain() || ride.between != Actions::EMPTY {
        let message = "captures en passant only on a plain leap or ride";
        report.error(misuse(letter, message, "give that capture a move of its own, as in `fceF`"));
    }
}
