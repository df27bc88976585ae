//! From statements to [`Rules`]: finds every error. Each rule has a file, named as in the runtime.

mod blast;
mod captures;
mod castling;
mod claims;
mod clock;
mod conflicts;
mod context;
mod conversion;
mod dead_material;
mod derive;
mod drops;
mod endings;
mod extinction;
mod gating;
mod geometry;
mod goal;
mod hands;
mod idle;
mod indirect;
mod long_turns;
mod moves;
mod naming;
mod paralysis;
mod passing;
mod precedence;
mod promotion;
mod reach;
mod rebirth;
mod regions;
mod roster;
mod royalty;
mod shuffle;
mod start;
mod start_text;
mod trade_ban;
mod waiting;
mod walls;

use betza_runtime::__private::Setup;
use betza_runtime::Description;

use self::context::Context;
pub(crate) use self::roster::KindConstant;
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::syntax::Parsed;
use crate::syntax::declaration::{Declaration, Topic};

/// What checking a declaration gives.
pub(crate) struct Checked {
    /// `None` if there are errors.
    pub rules: Option<Rules>,
    pub constants: Vec<KindConstant>,
    pub diagnostics: Vec<Diagnostic>,
}

pub(crate) fn check(declaration: &Declaration, mut parsed: Parsed) -> Checked {
    precedence::strike_removed_pieces(&mut parsed.statements);
    let cx = Context::new(declaration, &parsed.statements, parsed.errors, parsed.unread);
    let mut rules = blank_rules(&cx);
    naming::check_names(&cx, declaration, &mut rules.description);
    naming::check_notations(&cx, &mut rules.description);
    regions::check_regions(&cx);
    let specs = moves::check_moves(&cx, &mut rules);
    waiting::declare_waiting(&cx, &mut rules);
    start::check_start_board(&cx, &mut rules);
    royalty::check_royalty(&cx, &mut rules);
    promotion::check_promotion(&cx, &specs, &mut rules);
    hands::check_hands(&cx, &specs, &mut rules);
    trade_ban::check_trade_ban(&cx, &mut rules);
    blast::check_blast(&cx, &mut rules);
    captures::check_captures(&cx, &mut rules);
    conversion::check_conversion(&cx, &mut rules);
    indirect::check_indirect(&cx, &mut rules);
    paralysis::check_paralysis(&cx, &mut rules);
    rebirth::check_rebirth(&cx, &mut rules);
    waiting::check_waiting(&cx, &rules);
    long_turns::check_turns(&cx, &mut rules);
    walls::check_walls(&cx, &mut rules);
    castling::check_castling(&cx, &specs, &mut rules);
    passing::check_passing(&cx, &mut rules);
    shuffle::check_shuffle(&cx, &mut rules);
    moves::check_advanced_moves(&cx, &specs, &mut rules);
    endings::check_endings(&cx, &mut rules);
    clock::check_clock(&cx, &mut rules);
    conflicts::check_conflicts(&cx, &rules);
    if !cx.has_errors() {
        derive::derive(&cx, &mut rules);
        castling::check_dropped_castling(&cx, &rules);
        long_turns::check_fit(&cx, &rules);
        claims::check_room_for_count(&cx, &rules);
        start::check_start(&cx, &mut rules);
        goal::check_no_figure(&cx, &rules);
        idle::report_idle_rules(&cx, &rules);
    }
    let constants = roster::kind_constants(&cx);
    let rules = (!cx.has_errors()).then_some(rules);
    Checked { rules, constants, diagnostics: cx.into_diagnostics() }
}

/// The board and the pieces, which do not move yet.
fn blank_rules(cx: &Context<'_>) -> Rules {
    let pieces = roster::piece_infos(cx).into();
    let (has_two_boards, has_fog) = (cx.states(Topic::SecondBoard), cx.states(Topic::Fog));
    let description =
        Description { pieces, has_two_boards, has_fog, ..Description::blank(cx.files, cx.ranks) };
    let movements = vec![Default::default(); description.pieces.len()];
    Rules { description, start: Setup::EMPTY, movements }
}
