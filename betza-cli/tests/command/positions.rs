//! `moves` and `fen`.

use serde_json::json;

use super::*;

const PROMOTING: &str = "k7/6P1/8/8/8/8/r7/7K w - - 0 1";

#[test]
fn moves_come_one_a_line_in_order() {
    let coordinates = "g7g8b\ng7g8n\ng7g8q\ng7g8r\nh1g1\n";
    assert_eq!(printed(&["moves", "chess", "--fen", PROMOTING]), coordinates);
    let san = "Kg1\ng8=B\ng8=N\ng8=Q+\ng8=R+\n";
    assert_eq!(printed(&["moves", "chess", "--fen", PROMOTING, "--san"]), san);
    let expected = serde_json::json!({
        "move": "g7g8q", "san": "g8=Q+", "from": "g7", "to": "g8",
        "capture": false, "promotion": "Q", "drop": null,
    });
    assert_eq!(json(&["moves", "chess", "--fen", PROMOTING, "--json"])[2], expected);
}

#[test]
fn a_finished_game_has_no_moves() {
    let run = run(&["moves", "chess", "--after", "1. f3 e5 2.g4 Qh4#"]);
    assert_eq!((run.status, &*run.out, &*run.err), (0, "", "Black wins by checkmate\n"));
}

#[test]
fn a_fen_is_written_in_each_style() {
    let board = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b";
    let fen = |style: &[&str]| printed(&[&["fen", "chess", "--after", "g1f3"], style].concat());
    assert_eq!(fen(&[]), format!("{board} KQkq - 1 1\n"));
    assert_eq!(fen(&["--shredder"]), format!("{board} HAha - 1 1\n"));
    assert_eq!(fen(&["--key"]), format!("{board} KQkq - 0 1\n"));
}

#[test]
fn impossible_rights_are_dropped_with_a_warning() {
    let run = run(&["fen", "chess", "--fen", "4k3/8/8/8/8/8/8/4K2R w KQ"]);
    assert_eq!((run.status, &*run.out), (0, "4k3/8/8/8/8/8/8/4K2R w K - 0 1\n"));
    assert!(run.err.starts_with("warning: --fen: ") && run.err.contains("`Q`"), "{run:?}");
}

#[test]
fn a_bad_fen_or_move_is_named() {
    assert_refused(&["moves", "chess", "--fen", "8/8 w"], "expected 8 ranks, found 2");
    assert_refused(&["moves", "chess", "--fen", "k6R/8/8/8/8/8/8/K7 w"], "Black is in check");
    assert_refused(&["fen", "chess", "--after", "e2e4 e7e4"], "--after: move 2, in ");
}

#[test]
fn a_position_is_drawn_with_its_hands() {
    let options = ["fen", "crazyhouse", "--fen", "k7/8/8/8/8/8/8/r6K[PPN] w"];
    let board = "\
8  k . . . . . . .
7  . . . . . . . .
6  . . . . . . . .
5  . . . . . . . .
4  . . . . . . . .
3  . . . . . . . .
2  . . . . . . . .
1  r . . . . . . K
   a b c d e f g h
White holds N 2P
Black holds nothing
White to move, in check
";
    assert_eq!(printed(&[&options[..], &["--board"]].concat()), board);
    let svg = printed(&[&options[..], &["--svg"]].concat());
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && svg.contains("Black Rook"));
    assert_eq!(
        (svg.matches("<rect x").count(), svg.matches("<g transform=\"translate").count()),
        (64, 3)
    );
}

#[test]
fn the_whole_game_is_judged() {
    let round = "Nf3 Nf6 Ng1 Ng8 ";
    let judged = |moves: &str| json(&["fen", "chess", "--after", moves, "--json"]);
    assert_eq!(judged(round)["outcome"], json!(null));
    assert_eq!(judged(round)["can_win"], json!({ "white": true, "black": true }));
    let claim = &judged(&round.repeat(2))["outcome"];
    assert_eq!(
        [&claim["winner"], &claim["reason"], &claim["needs_claim"]],
        [&json!(null), &json!("repetition"), &json!(true)]
    );
    let mate = &judged("f3 e5 g4 Qh4")["outcome"];
    assert_eq!(
        [&mate["winner"], &mate["reason"], &mate["needs_claim"]],
        [&json!("black"), &json!("checkmate"), &json!(false)]
    );
    assert_eq!(run(&["moves", "chess", "--after", &round.repeat(2)]).err, "Draw by repetition\n");
}

#[test]
fn an_end_that_needs_no_claim_stands_whatever_is_played_after_it() {
    let fen = "4k3/8/8/8/8/8/r6r/4K3 b - - 149 100";
    let run = run(&["fen", "chess", "--fen", fen, "--after", "Rab2 Kd1 Rh1", "--json"]);
    let judged: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        [&judged["outcome"]["reason"], &judged["legal"]],
        [&json!("move_limit"), &json!(false)]
    );
    assert!(run.err.contains("move 2: the game is over"), "{run:?}");
    assert_refused(
        &["fen", "makpong", "--fen", "4k3/8/8/8/8/8/8/r3K3", "--after", "e1e2"],
        "is over",
    );
    assert!(printed(&["fen", "janggi", "--after", "-- a7a6"]).contains(" w "));
}

#[test]
fn a_stored_game_that_breaks_a_rule_on_repeating_is_searched_with_a_warning() {
    let chase =
        "[FEN \"3k5/9/9/c8/9/9/9/9/1R7/4K4 w\"] ".to_owned() + &"b2a2 a7b7 a2b2 b7a7 ".repeat(3);
    for (variant, files, ranks, moves, warning) in [
        ("xiangqi", 9, 10, chase, "perpetual chase"),
        ("chushogi", 12, 12, "d5d6 d8d7 d6d5 d7d8 ".repeat(3), "repeats a position"),
    ] {
        let anything = vec![".".repeat(files); ranks].join("/");
        let arguments = ["find", "--count", "--variant", variant, "--fen", &anything];
        let run = run_with_input(&arguments, (moves + "*").as_bytes());
        assert!(run.out == "1\n" && run.err.contains(warning), "{run:?}");
    }
}

#[test]
fn walls_are_shown() {
    let after = ["duck", "--after", "e2e4,e4d5"];
    assert!(printed(&[&["fen"], &after[..]].concat()).starts_with("rnbqkbnr/pppppppp/8/3*4/4P3/"));
    assert!(printed(&[&["fen", "--board"], &after[..]].concat()).contains("5  . . . * . . . ."));
    assert_eq!(
        printed(&[&["fen", "--svg"], &after[..]].concat()).matches("<title>Wall").count(),
        1
    );
    let first = &json(&["moves", "duck", "--json"])[0];
    assert_eq!([&first["move"], &first["san"], &first["wall"]], ["a2a3,a3a2", "a3,a2", "a2"]);
}
