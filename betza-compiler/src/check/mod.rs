//! From statements to [`Rules`]: finds every error. Each rule has a file, named as in the runtime.

mod blast;
mod captures;
mod castling;
mod context;
mod dead_material;
mod derive;
mod drops;
mod endings;
mod gating;
mod geometry;
mod hands;
mod idle;
mod moves;
mod naming;
mod passing;
mod precedence;
mod promotion;
mod reach;
mod regions;
mod roster;
mod royalty;
mod shuffle;
mod start;
mod start_text;
mod trade_ban;

use betza_runtime::__private::{Cow, HandUse, KindSet, Royalty, Setup};
use betza_runtime::{Description, Region};

use self::context::Context;
pub(crate) use self::roster::KindConstant;
use crate::diagnostic::Diagnostic;
use crate::rules::{Facing, Rules};
use crate::syntax::Parsed;
use crate::syntax::declaration::Declaration;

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
    regions::check_regions(&cx);
    let specs = moves::check_moves(&cx, &mut rules);
    start::check_start_board(&cx, &mut rules);
    royalty::check_royalty(&cx, &mut rules);
    promotion::check_promotion(&cx, &specs, &mut rules);
    hands::check_hands(&cx, &mut rules);
    trade_ban::check_trade_ban(&cx, &mut rules);
    blast::check_blast(&cx, &mut rules);
    captures::check_captures(&cx, &mut rules);
    castling::check_castling(&cx, &specs, &mut rules);
    passing::check_passing(&cx, &mut rules);
    shuffle::check_shuffle(&cx, &mut rules);
    endings::check_endings(&cx, &mut rules);
    if !cx.has_errors() {
        derive::derive(&cx, &mut rules);
        start::check_start(&cx, &mut rules);
        idle::report_idle_rules(&cx, &rules);
    }
    let constants = roster::kind_constants(&cx);
    let rules = (!cx.has_errors()).then_some(rules);
    Checked { rules, constants, diagnostics: cx.into_diagnostics() }
}

/// The board and the pieces, which do not move yet.
fn blank_rules(cx: &Context<'_>) -> Rules {
    let description = Description {
        name: Cow::default(),
        aliases: Cow::default(),
        summary: Cow::default(),
        files: cx.files,
        ranks: cx.ranks,
        start: Cow::default(),
        pieces: roster::piece_infos(cx).into(),
        royal: [KindSet::EMPTY; 2],
        royalty: Royalty::Any,
        facing: Facing::Allowed,
        checks_forbidden: false,
        royal_can_be_lost: false,
        has_one_royal: [false; 2],
        castling: Default::default(),
        has_idle_rights: false,
        en_passant_routes: Cow::default(),
        hand_use: HandUse::None,
        hand_kinds: KindSet::EMPTY,
        captures_to_hand: false,
        origins: Cow::default(),
        gates: [Region::EMPTY; 2],
        must_capture: false,
        blast: None,
        trade_ban: None,
        may_pass: false,
        max_mobile: u16::MAX,
        endings: endings::defaults(),
        shuffle: Cow::default(),
    };
    let movements = vec![Default::default(); description.pieces.len()];
    Rules { description, start: Setup::EMPTY, movements }
}
