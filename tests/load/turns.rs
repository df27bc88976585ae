//! Turns of several moves, with positions worked out from the rules.

use betza::pgn::{Reader, Replayer, Writer};
use betza::{AnyGame, AnyVariant, FenStyle, Reason, Side};
use betza_variants::{Marseillais, Progressive};

use crate::{after, moves_from};

#[test]
fn a_fen_tells_how_far_a_turn_has_got() {
    for (variant, moves, end) in [
        ("Marseillais {}", "e4", "b KQkq - 0 1"),
        ("Marseillais {}", "e4 Nf6", "b2 KQkq - 1 1"),
        ("Marseillais {}", "e4 d5", "b2 KQkq d5 0 1"),
        ("Marseillais {}", "e4 Nf6 Nc6", "w KQkq - 2 2"),
        ("Progressive {}", "e4 Nf6 Nc6 Nf3 Nc3", "w3 KQkq - 4 2"),
        // A check ends the turn, and the next is as long as ever.
        ("Progressive {}", "e4 f6 a6 Qh5+ g6 a5 a4", "b4 KQkq - 0 2"),
        ("Chess { black turns have 3 moves; }", "Nf3 Nf6 Nc6", "b3 KQkq - 3 1"),
    ] {
        let fen = after(variant, "", moves).to_string();
        assert_eq!(fen.split_once(' ').unwrap().1, end, "{variant} {moves}");
    }
}

#[test]
fn a_turn_that_is_too_long_is_refused() {
    let error = Marseillais.parse_fen("4k3/8/8/8/8/8/8/4K2R w3 - - 0 5").unwrap_err();
    assert!(error.to_string().contains("this turn has no move 3"), "{error}");
    assert!(betza_variants::Chess.parse_fen("4k3/8/8/8/8/8/8/4K2R w2 - - 0 5").is_err());
}

#[test]
fn only_a_turns_first_move_takes_en_passant_and_either_pawn() {
    let fen = "4k3/3p1p2/8/4P3/8/8/8/4K3 b - - 0 5";
    assert_eq!(moves_from(&after("Marseillais {}", fen, "d5 f5"), "e5"), "e5d6 e5e6 e5f6");
    assert_eq!(moves_from(&after("Marseillais {}", fen, "d5 f5 Kd1"), "e5"), "e5e6");
    assert_eq!(moves_from(&after("Marseillais {}", fen, "d5 d4"), "e5"), "e5e6");
    let taken = after("Marseillais {}", fen, "d5 f5 exf6");
    assert_eq!(taken.to_string(), "4k3/8/5P2/3p4/8/8/8/4K3 w2 - - 0 6");
}

#[test]
fn a_key_keeps_the_move_number_that_the_turns_depend_on() {
    let key = |variant: &dyn AnyVariant| {
        variant.parse_fen("4k3/8/8/8/8/8/8/4K2R w - - 9 7").unwrap().fen(FenStyle::Key)
    };
    assert!(key(&Progressive).ends_with(" 0 7") && key(&Marseillais).ends_with(" 0 2"));
}

#[test]
fn a_game_is_written_by_turns_and_read_as_people_write_it() {
    let variants = [&Progressive as &dyn AnyVariant];
    let read = |text: &str| -> AnyGame {
        let mut reader = Reader::new(text.as_bytes());
        let game =
            Replayer::new(&variants, &Progressive).game(&reader.next_game().unwrap().unwrap());
        game.unwrap_or_else(|error| panic!("{text}: {error}"))
    };
    let game = read("1. e4 a6 a5 2. Bc4 Qh5 Qxf7# 1-0");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::White), Reason::Checkmate));
    let mut text = Vec::new();
    Writer::new(&mut text).game(&game, &[]).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("1. e4 a6 a5 2. Bc4 Qh5 Qxf7# 1-0"), "{text}");
    for other in [
        &text,
        "1.e4 2.a6 a5 3.Bc4 Qh5 Qxf7#",
        "1. e4 2. a6, a5 3. Bc4, Qh5, Qxf7#",
        "1. e4 a6,a5 2. Bc4,Qh5,Qxf7#",
        "1. e4 a6/a5 2. Bc4/Qh5/Qxf7#",
    ] {
        assert_eq!(read(other), game);
    }
}

#[test]
fn a_capturer_changes_sides_in_the_middle_of_a_turn() {
    let both = "Marseillais { pieces change sides when capturing; }";
    let position = after(both, "4k3/8/8/8/p7/8/8/R3K3 w - - 0 5", "Rxa4");
    assert_eq!(position.to_string(), "4k3/8/8/8/r7/8/8/4K3 w2 - - 0 5");
}

#[test]
fn a_move_that_blows_up_the_king_ends_the_turn() {
    let position =
        after("Atomic { turns have 2 moves; }", "3qk3/8/8/8/8/8/8/3RK2r w - - 0 5", "Rxd8");
    assert_eq!((position.side_to_move(), position.is_check()), (Side::Black, false));
}
