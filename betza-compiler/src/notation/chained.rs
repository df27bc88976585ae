//! What the letters of the chained dialect mean on each leg.

use super::atom::Count;
use super::burst;
use super::direction::{self, Turns};
use super::expansion::{Expansion, Walk};
use super::fault::{Fault, Report};
use super::letters::Letters;
use super::modifiers::{self, ENDINGS, MOVE_OR_CAPTURE, misuse};
use super::repeat;
use super::ride::{Course, Ride};
use super::syntax::{Body, Chain, Slide, Stride};
use crate::rules::{Actions, Vector};

const ACTIONS: &str = "mcdIptuo";

/// Where in a move a chain or slide stands, and what the groups around it ask of it.
#[derive(Clone, Default)]
pub(super) struct Place<'a> {
    /// Other legs come before it.
    later: bool,
    role: Role,
    in_burst: bool,
    pub(super) in_repeat: bool,
    /// The prefixes whose directions and effects hold for its first leg.
    leading: Vec<&'a Letters>,
    /// The prefixes whose actions hold for its last leg.
    trailing: Vec<&'a Letters>,
    /// An exponent's letters steer its first leg, whose own directions and effects are spent.
    steered: bool,
}

/// What comes after a leg.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Last,
    BeforeBurst,
    /// Another leg; or the leg is part of an explosion, where no leg is read as a last one.
    Passing,
}

impl Role {
    /// The letters that such a leg cannot have, what is wrong with them, and what to write.
    fn misplaced(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Role::Last => (
                "tu",
                "needs another leg after it",
                "say where the piece goes on: `tR-R`, `cW-buW-W`",
            ),
            Role::BeforeBurst => (
                "ptuo",
                "cannot stand on the leg before an explosion, where the mover stays",
                "end that leg with `m`, `c` or `d`, as in `pR-cR-xacK`",
            ),
            Role::Passing => (
                "gnjzq",
                "can only stand on the last leg of a move",
                "spell the leg out: `gQ` is `pQ-K`, `nN` is `W-F`, `jD` is `pW-W`, `qN` is `Nrf7Nlf7`",
            ),
        }
    }
}

impl<'a> Place<'a> {
    /// The place of a repeat that `dress` turns from the one before.
    pub(super) fn steered_by(&self, dress: &'a Letters) -> Place<'a> {
        Place { later: true, leading: vec![dress], steered: true, ..self.clone() }
    }

    /// The same place, for an explosion.
    pub(super) fn exploding(&self) -> Place<'a> {
        Place { role: Role::Passing, in_burst: true, ..self.clone() }
    }

    fn under(&self, prefix: &'a Letters) -> Place<'a> {
        let mut place = self.clone();
        if !place.steered {
            place.leading.push(prefix);
        }
        place.trailing.push(prefix);
        place
    }
}

fn together(prefixes: &[&Letters]) -> Letters {
    Letters(prefixes.iter().flat_map(|letters| letters.0.iter().copied()).collect())
}

/// Every walk of one move.
pub(super) fn lower(chain: &Chain, expansion: &mut Expansion) -> Vec<Walk> {
    lower_chain(chain, vec![Walk::start()], &Place::default(), expansion)
}

/// Extends `walks` by each of `chains`. Their letters are checked even if there are no walks.
pub(super) fn lower_group(
    chains: &[Chain],
    walks: &[Walk],
    place: &Place,
    expansion: &mut Expansion,
) -> Vec<Walk> {
    let mut all = Vec::new();
    for chain in chains {
        let copies = walks.iter().map_while(|walk| expansion.fork(walk)).collect();
        all.extend(lower_chain(chain, copies, place, expansion));
    }
    all
}

fn lower_chain(
    chain: &Chain,
    mut walks: Vec<Walk>,
    outer: &Place,
    expansion: &mut Expansion,
) -> Vec<Walk> {
    let count = chain.slides.len();
    let may_burst = outer.role == Role::Last && !outer.in_repeat && count > 1;
    let bursts = may_burst && chain.slides[count - 1].letters.has('x');
    for (index, slide) in chain.slides.iter().enumerate() {
        let mut place = outer.clone();
        if index > 0 {
            place = Place { later: true, leading: Vec::new(), steered: false, ..place };
        }
        if index + 1 < count {
            place.role =
                if bursts && index + 2 == count { Role::BeforeBurst } else { Role::Passing };
            place.trailing.clear();
        } else if bursts {
            return burst::attach(slide, walks, &place, expansion);
        }
        if let Some(letter) = slide.letters.find('x') {
            let message = "can only stand on the last leg or group of a chain, outside any repeat";
            let help = "move first and explode last, as in `cN-xacdK` or `mR-xa(cW-tW)`";
            expansion.report.error(misuse(letter, message, help));
        }
        walks = lower_slide(slide, &walks, &place, expansion);
    }
    walks
}

/// Extends `walks` by one atom or group. Its letters are checked even if there are no walks.
pub(super) fn lower_slide(
    slide: &Slide,
    walks: &[Walk],
    outer: &Place,
    expansion: &mut Expansion,
) -> Vec<Walk> {
    let place = outer.under(&slide.letters);
    // Reading the letters again for each walk of a repeat is work too.
    let prefixes = place.leading.iter().chain(&place.trailing).copied().chain([&slide.dress]);
    expansion.spend(prefixes.map(|letters| 2 + letters.0.len()).sum());
    modifiers::check_repeats(&slide.letters, &mut expansion.report);
    let between = read_dress(&slide.dress, &place, &mut expansion.report);
    let Some(turns) = expansion.report.accept(dress_turns(&slide.dress)) else { return Vec::new() };
    match (&slide.body, slide.number) {
        (Body::Group(chains), None) => lower_group(chains, walks, &place, expansion),
        (Body::Group(chains), Some(count)) => {
            if let Some(letter) = together(&place.leading).find('e') {
                let help = "put it on a leg inside the group";
                expansion.report.error(misuse(letter, "cannot stand on a repeated group", help));
            }
            let dress = (turns != Turns::STRAIGHT).then_some(&slide.dress);
            repeat::Repeat { chains, count, between, dress }.lower(walks, place, expansion)
        }
        (&Body::Atom(stride), number) => {
            let mut ride = Ride::new(stride.atom, stride.count(number), Actions::EMPTY);
            (ride.between, ride.course) = (between, Course::Turning(turns));
            lower_leg(slide, stride, ride, walks, &place, expansion)
        }
    }
}

fn dress_turns(dress: &Letters) -> Result<Turns, Fault> {
    let directions = dress.directions();
    if directions.is_empty() { Ok(Turns::STRAIGHT) } else { Turns::named(&directions) }
}

/// The actions between repeats.
fn read_dress(dress: &Letters, place: &Place, report: &mut Report) -> Actions {
    modifiers::check_repeats(dress, report);
    for &letter in &dress.only("oxeinjgzq").0 {
        let help = "letters there say what happens between repeats: directions, and `m c d p t u`";
        report.error(misuse(letter, "cannot stand before a number", help));
    }
    refuse_unload_in_burst(dress, place, report);
    let actions = modifiers::actions(dress) - Actions::OFF_BOARD;
    if actions.is_empty() { Actions::EMPTY } else { actions }
}

fn refuse_unload_in_burst(letters: &Letters, place: &Place, report: &mut Report) {
    if let Some(letter) = letters.find('u').filter(|_| place.in_burst) {
        let message = "cannot be part of an explosion, which captures all that it picks up";
        report.error(misuse(letter, message, "put the piece down on an earlier leg"));
    }
}

fn lower_leg(
    slide: &Slide,
    stride: Stride,
    mut ride: Ride,
    walks: &[Walk],
    place: &Place,
    expansion: &mut Expansion,
) -> Vec<Walk> {
    let report = &mut expansion.report;
    let effects = together(&place.leading);
    let equal = effects.find('e');
    ride.echoes = equal.is_some() && place.later;
    let en_passant = equal.is_some() && !place.later;
    check_effects(slide, &effects, place, report);
    let end = read_actions(slide, &mut ride, en_passant, place, report);
    let steering = Steering::read(stride, place, report);
    if let Some(letter) = equal.filter(|_| en_passant) {
        modifiers::check_en_passant(&ride, letter, report);
    }
    let (Some(end), Some(steering)) = (end, steering) else { return Vec::new() };
    ride.end = end;
    let mut extended = steering.extend(slide, &ride, walks, expansion);
    for walk in &mut extended {
        walk.path.initial |= effects.has('i');
        walk.path.en_passant |= en_passant;
    }
    extended
}

fn check_effects(slide: &Slide, effects: &Letters, place: &Place, report: &mut Report) {
    if let Some(letter) = effects.find('i').filter(|_| place.later) {
        let help = "move it there; `di` picks up an unmoved friend, and `e` repeats a length";
        report.error(misuse(letter, "belongs on the first leg of a chain", help));
    }
    let Some(letter) = effects.find('e') else { return };
    if !place.later && place.role != Role::Last {
        let help = "`e` is en passant on a move of one leg, and an equal length on a later leg";
        report.error(misuse(letter, "has no meaning on the first leg of a chain", help));
    } else if !place.later && place.in_repeat {
        let help = "give that capture a move of its own, as in `fceF`";
        report.error(misuse(letter, "cannot capture en passant in a repeated group", help));
    } else if place.later && slide.number.is_some_and(|count| count != Count::ANY) {
        let message = "takes its length from the leg before, which contradicts the number";
        report.error(misuse(letter, message, "remove one of them"));
    }
}

/// What happens where the leg ends. A last leg's classic modifiers go to `ride`.
fn read_actions(
    slide: &Slide,
    ride: &mut Ride,
    en_passant: bool,
    place: &Place,
    report: &mut Report,
) -> Option<Actions> {
    let letters = together(&place.trailing);
    let (misplaced, message, help) = place.role.misplaced();
    let misplaced = letters.only(misplaced);
    misplaced.0.iter().for_each(|&letter| report.error(misuse(letter, message, help)));
    if !misplaced.is_empty() {
        return None;
    }
    refuse_unload_in_burst(&letters, place, report);
    let names = if place.role == Role::Passing { ACTIONS } else { ENDINGS };
    if place.role != Role::Passing {
        modifiers::apply_classic(ride, &letters, slide.number.is_some(), report);
    }
    let stated = report.accept(common_actions(slide, &place.trailing, names))?;
    Some(stated.unwrap_or_else(|| match place.role {
        Role::Last if en_passant => Actions::empty(),
        Role::Last => MOVE_OR_CAPTURE,
        Role::Passing => Actions::EMPTY,
        Role::BeforeBurst => {
            let message = "this leg is not the last, so it only goes to empty squares";
            let help = "write `m`, `c` or `mc` to say which moves set off the explosion";
            report.warn(Fault::new(slide.range.clone(), message, help));
            Actions::EMPTY
        }
    }))
}

/// The actions that all `prefixes` allow, or `None` if none of them names any.
fn common_actions(
    slide: &Slide,
    prefixes: &[&Letters],
    names: &str,
) -> Result<Option<Actions>, Fault> {
    let qualifiers = Actions::UNLOAD | Actions::UNMOVED_FRIEND;
    let stated = prefixes.iter().map(|letters| modifiers::actions(&letters.only(names)));
    let both = |a: Actions, b: Actions| (a & b) | ((a | b) & qualifiers);
    let Some(mut actions) = stated.filter(|it| !it.is_empty()).reduce(both) else {
        return Ok(None);
    };
    if !actions.contains(Actions::TAKE_FRIEND) {
        actions -= Actions::UNMOVED_FRIEND;
    }
    if !actions.intersects(Actions::EMPTY | Actions::TAKE) {
        actions -= Actions::UNLOAD;
    }
    if actions.is_empty() {
        let message = "no action is left: this leg and its group have none in common";
        return Err(Fault::new(slide.range.clone(), message, "move the leg out of the group"));
    }
    Ok(Some(actions))
}

/// The directions of one leg.
struct Steering {
    /// On a first leg those that its letters select; on a later one all of the atom's.
    steps: Vec<Vector>,
    /// On a later leg, what each prefix allows.
    turns: Vec<Turns>,
}

impl Steering {
    fn read(stride: Stride, place: &Place, report: &mut Report) -> Option<Steering> {
        let mut steering = Steering { steps: stride.atom.steps(), turns: Vec::new() };
        for prefix in &place.leading {
            let letters = prefix.directions();
            if letters.is_empty() {
                continue;
            }
            lint_all_directions(prefix, place, report);
            if place.later {
                steering.turns.push(report.accept(Turns::named(&letters))?);
            } else {
                let selected = report.accept(direction::select(&letters, stride.atom))?;
                direction::lint(&letters, stride.atom, stride.rides, report);
                steering.steps.retain(|step| selected.contains(step));
            }
        }
        if place.later && steering.turns.is_empty() {
            steering.turns.push(Turns::STRAIGHT);
        }
        Some(steering)
    }

    fn extend(
        &self,
        slide: &Slide,
        ride: &Ride,
        walks: &[Walk],
        expansion: &mut Expansion,
    ) -> Vec<Walk> {
        let mut extended = Vec::new();
        for walk in walks {
            if expansion.is_exhausted() {
                break;
            }
            let steps = self.steps(walk.heading);
            expansion.spend(8 * self.turns.len());
            expansion.note_directions(slide.range.start, !steps.is_empty(), || {
                let message = "no direction is left: this leg and its group have none in common";
                Fault::new(slide.range.clone(), message, "move the leg out of the group")
            });
            steps.into_iter().for_each(|step| extended.extend(ride.extend(walk, step, expansion)));
        }
        extended
    }

    fn steps(&self, heading: Option<Vector>) -> Vec<Vector> {
        let mut steps = self.steps.clone();
        for (turns, previous) in self.turns.iter().zip(heading.into_iter().cycle()) {
            let allowed = turns.after(previous, &self.steps);
            steps.retain(|step| allowed.contains(step));
        }
        steps
    }
}

/// An `a` among other letters is valid, but is most often XBetza written by mistake.
fn lint_all_directions(prefix: &Letters, place: &Place, report: &mut Report) {
    let Some(letter) = prefix.find('a') else { return };
    let after_action = !place.later && prefix.any_of(ACTIONS).is_some_and(|it| it.at < letter.at);
    if prefix.directions().0.len() > 1 || after_action {
        let message = "means all directions in the chained dialect, and does not start another leg";
        let help = "join legs with a hyphen, or put `xbetza` before the spec if it is XBetza";
        report.warn(misuse(letter, message, help));
    }
}
