//! Attacks: what bears on a royal piece, where it may not go, and who attacks a square.

use super::program::{Loaded, program};
use super::targets;
use crate::backend::plan::{Form, Threat, Victims};
use crate::bits::{Bits, Cpu};
use crate::generate::{Turn, View, walked_attacks};
use crate::rules::check_ban::Checks;
use crate::{Piece, Side};

/// The friends that make `threat`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn threatening<V: Loaded>(view: View<'_, V, impl Cpu>, threat: &Threat) -> V::Bits {
    let mut pieces = view.position.kinds_bits(threat.kinds).when(threat.unmoved.is_empty());
    for (kind, squares) in &threat.unmoved {
        pieces |= view.kind(*kind) & targets::unmoved(view, squares);
    }
    pieces & view.friends
}

/// The squares that `threat` attacks from `from`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn attacks<V: Loaded>(view: View<'_, V, impl Cpu>, threat: &Threat, from: u8) -> V::Bits {
    match &threat.term {
        Some(term) => targets::squares(view, term, threat.solid, from),
        None => walked_attacks(view.on_baseline(), from),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn report<V: Loaded>(turn: &mut Turn<'_, V, impl Cpu>, side: Side) {
    let (view, king) = (turn.view.reversed(), turn.king());
    let program = program(view.position);
    for threat in &program.sides[(!side).index()].threats {
        let Some(near) = threat.near else { continue };
        let pieces = threatening(view, threat);
        let sources = pieces & program.at(threat.sources, king);
        if matches!(threat.form, Form::Walk { .. }) {
            turn.lurking(pieces & program.at(near, king));
        }
        if sources.any() {
            report_sources(turn, threat, sources);
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn report_sources<V: Loaded>(turn: &mut Turn<'_, V, impl Cpu>, threat: &Threat, sources: V::Bits) {
    let (view, king) = (turn.view.reversed(), turn.king());
    let program = program(view.position);
    let (outward, inward, blockable) = match threat.form {
        Form::Leap { .. } => return turn.leapers(sources),
        Form::Ride { .. } => return turn.riders(sources),
        Form::Cannon => return turn.cannons(sources),
        Form::Grasshopper => return turn.grasshoppers(sources),
        Form::Indirect { outward, inward, blockable } => {
            (outward, program.at(inward, king), blockable)
        }
        Form::Walk { visited } => (visited, V::Bits::FULL, false),
    };
    for from in sources.squares() {
        let depends = program.at(outward, from) & inward;
        if blockable {
            turn.blockable(from, depends, |view| attacks(view, threat, from));
        } else {
            turn.conditional(from, depends, attacks(view, threat, from).has(king));
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn danger<V: Loaded>(view: View<'_, V, impl Cpu>, by: Side, king: u8) -> V::Bits {
    let (program, mut danger) = (program(view.position), V::Bits::EMPTY);
    for threat in &program.sides[by.index()].threats {
        if let (Some(near), Some(term)) = (threat.near, &threat.term) {
            for from in (threatening(view, threat) & program.at(near, king)).squares() {
                danger |= targets::squares(view, term, threat.solid, from);
            }
        }
    }
    danger
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn attackers<V: Loaded>(view: View<'_, V, impl Cpu>, by: Side, square: u8) -> V::Bits {
    let (program, mut attackers) = (program(view.position), V::Bits::EMPTY);
    for threat in &program.sides[by.index()].threats {
        let sources = threatening(view, threat) & program.at(threat.sources, square);
        if sources.none() || !applies(view, threat, !by, square) {
            continue;
        }
        match &threat.form {
            Form::Leap { .. } => attackers |= sources,
            Form::Ride { back, .. } => {
                attackers |=
                    sources & targets::rides(view.cpu, program, back, square, view.occupied);
            }
            _ => {
                for from in sources.squares() {
                    attackers |= V::Bits::bit(from).when(attacks(view, threat, from).has(square));
                }
            }
        }
    }
    attackers
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn checks_by<V: Loaded>(
    view: View<'_, V, impl Cpu>,
    piece: Piece,
    king: u8,
) -> Checks<V::Bits> {
    let (program, mut checks) = (program(view.position), Checks::NONE);
    for threat in &program.sides[piece.side.index()].threats {
        if threat.near.is_none() || !threat.kinds.contains(piece.kind) {
            continue;
        }
        let sources = program.at(threat.sources, king);
        match &threat.form {
            _ if !threat.unmoved.is_empty() => checks.possible |= sources,
            Form::Leap { .. } => checks.certain |= sources,
            Form::Ride { back, .. } => {
                checks.certain |=
                    sources & targets::rides(view.cpu, program, back, king, view.occupied);
            }
            _ => checks.possible |= sources,
        }
    }
    checks
}

/// Whether `threat` can take what the side `victim` has on `square`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn applies<V: Loaded>(
    view: View<'_, V, impl Cpu>,
    threat: &Threat,
    victim: Side,
    square: u8,
) -> bool {
    let is_spared = (view.position.kinds_bits(threat.spared) & view.side(victim)).has(square);
    !is_spared
        && match threat.victims {
            Victims::All => true,
            Victims::Royal => view.royals(victim).has(square),
            Victims::NotRoyal => !view.royals(victim).has(square),
        }
}
