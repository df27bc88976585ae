//! Rules sheets, whose sentences are worked out from the rules.

use betza_compiler::explain::Sheet;
use betza_kit::Library;

fn sheet(base: &str, statements: &str) -> Sheet {
    let text = format!("variant! {{ Own: {base} {{ {statements} }} }}");
    Sheet::new(Library::shared().from_text("", &text, None).unwrap().rules().unwrap())
}

fn notes(sheet: &Sheet, title: &str) -> String {
    sheet.pieces.iter().find(|piece| piece.title == title).unwrap().notes.join(" ")
}

#[test]
fn a_sheet_tells_how_the_game_ends() {
    let endings = sheet("Chess", "K reaching d4..e5 wins; stalemate loses;").endings.join(" ");
    assert!(endings.contains("A side wins by bringing a king to d4, e4, d5 or e5."), "{endings}");
    assert!(endings.contains("A side that is not in check and has no move loses."), "{endings}");
}

#[test]
fn a_piece_that_is_alike_for_both_sides_stands_once() {
    let xiangqi = sheet("Xiangqi", "");
    assert_eq!(xiangqi.pieces.len(), 7);
    assert!(notes(&xiangqi, "Advisor").contains("It keeps to"));
    assert!(
        notes(&xiangqi, "Soldier").starts_with("From its ranks 6 to 10: steps one square sideways")
    );
    assert!(notes(&sheet("Shogi", ""), "Pawn").contains("Its drop may not mate."));
}

#[test]
fn a_piece_of_one_side_names_it() {
    let spartan = sheet("Spartan", "");
    assert!(notes(&spartan, "Hoplite (Black)").contains("on a move to the last rank"));
}
