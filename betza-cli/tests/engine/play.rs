use crate::Process;

fn play(arguments: &[&str], lines: &str) -> String {
    let mut game = Process::start(&[&["play"], arguments, &["--depth", "2"]].concat());
    game.send(lines);
    game.finish()
}

#[test]
fn moves_are_san_or_coordinates_and_can_be_taken_back() {
    let screen = play(&["chess"], "e4\nundo\nundo\nKe2\nxyzzy\ng1f3\nundo\nfen\nquit\nfen");
    assert_eq!(screen.matches("\n1... ").count(), 2, "{screen}");
    for expected in
        ["You have no move to take back.", "illegal move `Ke2`", "malformed move `xyzzy`"]
    {
        assert!(screen.contains(expected), "{screen}");
    }
    assert!(
        screen.ends_with("to move\nrnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n")
    );
}

#[test]
fn the_pieces_are_named_and_case_does_not_matter() {
    let screen = play(&["capablanca", "--side", "both"], "1. E4\nnc6\nAD3\nb6\nFEN");
    assert!(screen.starts_with("K King, ") && screen.contains("A Archbishop"), "{screen}");
    assert!(screen.contains("/p1pppppppp/1pn7/10/4P5/3A6/PPPP1PPPPP/"), "{screen}");
}

#[test]
fn a_hint_mates_and_the_game_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = format!("{}/played game.pgn", folder.path().display());
    let lines = format!("f3\ne5\ng4\nhint\nQh4\na3\nsave {path}\nsave {path}/below");
    let screen = play(&["chess", "--side", "both"], &lines);
    for expected in
        ["Hint: Qh4#  (#1", "Black wins by checkmate\n0-1", "game is over", "Cannot write"]
    {
        assert!(screen.contains(expected), "{screen}");
    }
    assert!(std::fs::read_to_string(path).unwrap().contains("1. f3 e5 2. g4 Qh4# 0-1"));
}

#[test]
fn the_engine_moves_first_for_a_player_of_black_who_may_resign() {
    let folder = tempfile::tempdir().unwrap();
    let path = format!("{}/resigned.pgn", folder.path().display());
    let screen = play(&["gardner", "--side", "black", "--pgn", &path], "resign");
    assert!(screen.contains("\n1. ") && screen.ends_with("Black resigns. 1-0\n"), "{screen}");
    let pgn = std::fs::read_to_string(path).unwrap();
    assert!(pgn.contains("[White \"Betza\"]") && pgn.contains("[Result \"1-0\"]"), "{pgn}");
}
