//! Which material is still insufficient in an heir, and whether the catalogue's really is.

use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;
use renamed::__private::{Cell, Setup};
use renamed::{Piece, Side, Square};

use crate::{chess, ids, piece, rules};

/// The kinds that may be left, unless the rule has lapsed.
fn weak(base: &str, statements: &str) -> Option<String> {
    let heir = rules(&format!("T: {base} {{ {statements} }}"));
    heir.description.endings.dead_material.as_ref().map(|rule| ids(&heir, rule.kinds.iter()))
}

#[test]
fn it_lapses_for_a_piece_that_may_do_more() {
    for statements in [
        "piece N Amazon QN;",
        "N promotes to Q;",
        "black N also promotes to R;",
        "N also moves W;",
        "N continues capturing;",
    ] {
        assert_eq!(weak("Chess", statements).as_deref(), Some("B"), "{statements}");
    }
    assert_eq!(weak("Makruk", "piece M Met Q;").as_deref(), Some("N"));
    assert_eq!(weak("Makruk", "P promotes to R;").as_deref(), Some("MN"));
    assert_eq!(weak("Xiangqi", "no confinement for A;").as_deref(), Some("BC"));
    let castling = "start \"4kb2/8/8/8/8/8/8/4KB2\"; castle K e1 to f1 with B f1 to e1;";
    assert_eq!(weak("Chess", castling).as_deref(), Some("N"));
}

#[test]
fn it_lapses_altogether_with_other_royal_pieces_or_a_new_way_to_win() {
    for statements in [
        "piece K King N;",
        "K promotes to Q;",
        "white royal Q;",
        "no royal;",
        "black K cannot capture K;",
        "K continues capturing;",
        "K reaching rank 8 wins;",
        "3-fold repetition loses;",
        "50 moves win for black;",
        "perpetual check loses;",
        "passing is allowed; passing twice loses;",
        "board 2x8; start \"k1/2/2/2/2/2/2/K1\";",
    ] {
        assert_eq!(weak("Chess", statements), None, "{statements}");
    }
    assert_eq!(weak("Xiangqi", "region palace d1..f1;"), None);
}

#[test]
fn it_holds_under_rules_that_do_not_touch_it() {
    for statements in [
        "P also moves sW;",
        "Q stays on ranks 1..4;",
        "pieces must promote;",
        "pieces cannot capture Q;",
        "royal K; 5-fold repetition draws; no move limit; checkmate wins;",
    ] {
        assert_eq!(weak("Chess", statements).as_deref(), Some("BN"), "{statements}");
    }
    assert_eq!(weak("KingOfTheHill", "no goal;").as_deref(), Some("BN"));
    assert_eq!(weak("Manchu", "").as_deref(), Some("ABC"));
}

/// Whether `piece` and its king can win against a lone king on its first or last square, where it has
/// the fewest flights.
fn wins_in_a_corner(rules: &Rules, piece: Piece) -> bool {
    let (description, interpreter) = (&rules.description, Interpreter::new(rules));
    let allowed = |it: Piece| description.sided(it.side, it.kind).unwrap().allowed.iter();
    let king =
        |side: Side| Piece { side, kind: description.royal[side.index()].iter().next().unwrap() };
    let (helper, victim) = (king(piece.side), king(!piece.side));
    let wins = |squares: [Square; 3]| {
        let mut setup = Setup { side_to_move: victim.side, ..Setup::EMPTY };
        for (square, piece) in squares.into_iter().zip([victim, helper, piece]) {
            setup.cells[square.index()] = Some(Cell { piece, origin: None });
        }
        setup.pieces().count() == 3
            && interpreter.is_in_check(&setup, victim.side)
            && !interpreter.is_in_check(&setup, piece.side)
            && interpreter.outcome(&setup).is_some_and(|outcome| outcome.winner.is_some())
    };
    allowed(victim).take(1).chain(allowed(victim).last()).any(|corner| {
        let is_near = |it: &Square| {
            it.file().abs_diff(corner.file()).max(it.rank().abs_diff(corner.rank())) <= 2
        };
        allowed(helper)
            .filter(is_near)
            .any(|near| allowed(piece).any(|at| wins([corner, near, at])))
    })
}

#[test]
fn no_piece_that_the_catalogue_calls_insufficient_mates_in_a_corner() {
    let (side, kind) = piece(&chess(""), "R");
    assert!(wins_in_a_corner(&chess(""), Piece { side, kind }));
    let source = betza_compiler::Source::check("catalogue", &betza_variants::SOURCES.concat(), &[]);
    for (name, rules) in source.rules() {
        let description = &rules.description;
        let Some(rule) = &description.endings.dead_material else { continue };
        for kind in rule.kinds.iter().filter(|_| !description.royal[0].is_empty()) {
            let side = Side::BOTH.into_iter().find(|&it| description.sided(it, kind).is_some());
            let piece = Piece { side: side.unwrap(), kind };
            assert!(!wins_in_a_corner(rules, piece), "{name}: {}", description.piece_id(kind));
        }
    }
}
