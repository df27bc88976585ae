//! The statements on hands, drops and gating.

use betza_runtime::{Region, Side};

use super::castling;
use super::movement::Mover;
use super::royalty;
use crate::game::Game;
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::script::{Script, View, grouped};
use crate::settings::sided;
use crate::start::Kind;

/// Whether a hand can ever hold a piece.
pub(super) fn are_used(game: &Game<'_>) -> bool {
    game.settings.has("capturesToHand") || !game.start.hands.is_empty()
}

/// The kinds that a hand can hold.
pub(super) fn held_kinds(game: &Game<'_>) -> Vec<Kind> {
    let royal = royalty::royal_kinds(game);
    let is_held = |kind: &Kind| match game.settings.has("capturesToHand") {
        true => !kind.is_promoted && !royal.contains(kind),
        false => game.start.hands.iter().any(|man| man.kind == *kind),
    };
    game.kinds.iter().copied().filter(is_held).collect()
}

pub(super) fn state(game: &Game<'_>, script: &mut Script) -> Result<(), Fault> {
    let settings = game.settings;
    if !are_used(game) {
        return Ok(());
    }
    let royal = royalty::royal_kinds(game);
    if game.start.hands.iter().any(|man| royal.contains(&man.kind)) {
        return settings.refuse("startFen", "a hand cannot hold a royal piece");
    }
    let held = held_kinds(game);
    if settings.has("capturesToHand") {
        check_captures(game)?;
        script.state("capturesToHand", "captures go to hand");
    }
    match (settings.has("pieceDrops"), settings.has("gating") && settings.has("seirawanGating")) {
        (true, false) => script.each_side("pieceDrops", |view| drops(game, &held, view)),
        (false, true) => script.each_side("seirawanGating", |view| gating(game, &held, view)),
        (true, true) => {
            settings.refuse("seirawanGating", "a variant cannot have both drops and gating")
        }
        (false, false) => {
            settings.refuse("pieceDrops", "pieces come to hand and can never leave it")
        }
    }
}

/// Refuses promotions after which Fairy-Stockfish gives a captor another kind than the original one.
fn check_captures(game: &Game<'_>) -> Result<(), Fault> {
    let settings = game.settings;
    if settings.has("blastOnCapture") {
        return settings
            .refuse("capturesToHand", "the victims of an explosion cannot go to a hand");
    }
    for (side, &kind) in
        Side::BOTH.into_iter().flat_map(|side| game.kinds.iter().map(move |it| (side, it)))
    {
        let (option, choices) = (sided("promotionPawnTypes", side), game.pawn_choices(side, kind));
        let is_main = !kind.is_promoted && settings.one_type(&option) == Some(kind.base);
        if !choices.is_empty() && !is_main {
            let cause = format!("a promoted `{}` would go to hand as another piece", game.id(kind));
            return settings.refuse(&option, cause);
        }
        let mut results = choices.into_iter().chain(game.promoted_form(side, kind));
        if let Some(result) = results.find(|&it| game.promoted_form(side, it).is_some()) {
            let cause = format!(
                "`{}` would promote again, and go to hand as another piece",
                game.id(result)
            );
            return settings.refuse("promotedPieceType", cause);
        }
    }
    Ok(())
}

fn drops(game: &Game<'_>, held: &[Kind], view: View) -> Result<Vec<String>, Fault> {
    let (settings, side) = (game.settings, view.side);
    if !settings.has("dropChecks") && game.has_king(!side) {
        return settings.refuse("dropChecks", "no statement forbids a drop to give check");
    }
    // Where one check wins, it does so before the drop is judged as a mate.
    let wins_by_check = settings.has("checkCounting") && game.start.checks[side.index()] == 1;
    let bans_mate =
        settings.has("shogiPawnDropMateIllegal") && game.has_king(!side) && !wins_by_check;
    let mut claims = Vec::new();
    for &kind in held {
        let mut predicates = drop_zone(Mover { game, side, kind }, view)?;
        let per_file = settings.number("dropNoDoubledCount");
        if settings.one_type("dropNoDoubled") == Some(kind.base) && per_file > 0 {
            if game.kinds_of(kind.base).count() > 1 {
                return settings
                    .refuse("dropNoDoubled", "promoted pieces of that type would count too");
            }
            predicates.push(format!("drops {} per file", per_file.min(game.ranks.into())));
        }
        if bans_mate && kind.base.is("shogiPawn") {
            predicates.push("cannot mate by drop".to_owned());
        }
        claims.extend(predicates.into_iter().map(|predicate| (game.id(kind), predicate)));
    }
    Ok(grouped(claims))
}

/// The predicates that give a kind its drop squares. The compiler takes dead squares out by itself.
fn drop_zone(mover: Mover<'_>, view: View) -> Result<Vec<String>, Fault> {
    let Mover { game, side, kind } = mover;
    let wanted = drop_region(game, side, kind) - game.forbidden_squares(side, kind);
    let dead = Some(mover.dead_squares()?).filter(|&dead| dead != game.board).unwrap_or_default();
    let stated = if wanted.is_empty() { dead } else { wanted };
    if stated.is_empty() {
        let cause = format!("{side} could hold `{}` and never drop it", game.id(kind));
        return game.settings.refuse(&sided("dropRegion", side), cause);
    }
    let on_dead = !(wanted & dead).is_empty();
    let unstated = if on_dead { game.board } else { game.board - dead };
    let zone = match wanted == unstated {
        true if game.settings.has("capturesToHand") => None,
        true => Some("drops anywhere".to_owned()),
        false if wanted.is_empty() => {
            Some(format!("drops {} /* so never, as it has no move there */", view.on(stated)))
        }
        false => Some(format!("drops {}", view.on(stated))),
    };
    Ok(zone.into_iter().chain(on_dead.then(|| "may drop on dead squares".to_owned())).collect())
}

fn drop_region(game: &Game<'_>, side: Side, kind: Kind) -> Region {
    let (settings, piece) = (game.settings, kind.base);
    let first_rank = game.own_ranks(side, 1, 1);
    let is_doubled = settings.one_type("dropNoDoubled") == Some(piece);
    let bans = [
        (
            piece.is("pawn") && !settings.has("promotionZonePawnDrops"),
            game.region("promotionRegion", side),
        ),
        (piece.is("pawn") && !settings.has("firstRankPawnDrops"), first_rank),
        (piece.is("rook") && settings.has("sittuyinRookDrop"), game.board - first_rank),
        (is_doubled && !settings.has("dropNoDoubledCount"), game.board),
    ];
    let allowed = game.region("dropRegion", side) & game.mobility(side, kind);
    bans.into_iter().filter(|ban| ban.0).fold(allowed, |allowed, (_, banned)| allowed - banned)
}

fn gating(game: &Game<'_>, held: &[Kind], view: View) -> Result<Vec<String>, Fault> {
    let (settings, side) = (game.settings, view.side);
    let gates = castling::gates(game, side);
    let is_limited = |&kind: &Kind| {
        !(gates - drop_region(game, side, kind)).is_empty()
            || settings.one_type("dropNoDoubled") == Some(kind.base)
    };
    let has_forms = game.kinds_of(PieceType::ANY).any(|kind| kind.is_promoted);
    if has_forms || held.iter().any(is_limited) {
        let cause =
            "no statement expresses gating with limits on drops, or with `promotedPieceType`";
        return settings.refuse("seirawanGating", cause);
    }
    let statement =
        || format!("gate {} {}", game.ids(held.iter().copied()).join(" "), view.on(gates));
    Ok((!gates.is_empty()).then(statement).into_iter().collect())
}
