//! The pictures of pieces and boards.

use std::collections::BTreeSet;

use betza_kit::picture::{Svg, TextBoard};
use betza_kit::{Library, Variant};

use crate::{board, variant};

fn picture(variant: &Variant, id: &str) -> String {
    variant.pictures().piece(variant.piece(id).unwrap(), false)
}

#[test]
fn no_two_pieces_of_a_variant_look_alike() {
    for name in [
        "chess",
        "courier",
        "chushogi",
        "torishogi",
        "janggi",
        "draughts",
        "orda",
        "spartan",
        "shogun",
    ] {
        let variant = variant(name);
        let pieces: Vec<_> = variant.description().all_pieces().collect();
        let pictures: BTreeSet<_> =
            pieces.iter().map(|&it| variant.pictures().piece(it, false)).collect();
        assert_eq!(pictures.len(), pieces.len(), "{name}");
    }
}

#[test]
fn a_piece_without_a_usual_picture_shows_its_moves() {
    let text = "variant! { Odd: Chess { piece N Newt fRmN; piece B Bat cF; piece Q Queen K; } }";
    let odd = Library::shared().from_text("", text, None).unwrap();
    let marks = |id| {
        (picture(&odd, id).matches("<path").count(), picture(&odd, id).matches("r=\"3.2\"").count())
    };
    assert_eq!([marks("N"), marks("b")], [(1, 8), (0, 4)]);
    assert_eq!(picture(&odd, "Q"), picture(&variant("chess"), "Q"));
}

#[test]
fn the_far_sides_shogi_pieces_are_upside_down() {
    let game = board("shogi", Some("4k4/9/9/9/9/9/9/9/3GK4[] w - - 0 1")).game;
    let turned = |is_flipped| {
        Svg::of_game(&game, None).flipped(is_flipped).to_string().matches("rotate(180").count()
    };
    assert_eq!([turned(false), turned(true)], [1, 2]);
}

#[test]
fn a_picture_in_fog_is_the_same_whatever_is_hidden() {
    let pictures = |moves: [&str; 2]| {
        let (mut board, _) = betza_kit::Board::new(variant("fogofwar"), None).unwrap();
        moves.iter().for_each(|text| board.play_recorded(text).unwrap());
        let viewer = Some(betza_runtime::Side::White);
        let text = TextBoard::new(board.position(), None).seen_by(viewer).to_string();
        let whole = Svg::of_game(&board.game, None).to_string();
        // A draw that can be claimed need not end the game.
        let claim = board.position().repetition_outcome([false; 2]);
        (text + &Svg::of_game(&board.game, claim).seen_by(viewer).to_string(), whole)
    };
    let (one, other) = (pictures(["a2a3", "g8f6"]), pictures(["a2a3", "h7h6"]));
    assert!(one.0 == other.0 && one.1 != other.1);
}

#[test]
fn a_second_board_stands_beside_the_first() {
    let (mut board, _) = betza_kit::Board::new(variant("alice"), None).unwrap();
    board.play_recorded("e2e4").unwrap();
    let text = TextBoard::new(board.position(), None).to_string();
    assert!(text.contains("\n4  . . . . . . . .  | . . . . P . . .\n"), "{text}");
}
