//! The pictures of pieces and boards.

use std::collections::BTreeSet;

use betza_kit::picture::Svg;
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
