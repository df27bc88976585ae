//! The engine and the terminal in fog.

use crate::Process;

#[test]
fn what_is_in_the_fog_changes_nothing() {
    let search = |position: &str| {
        let mut engine = Process::start(&["engine", "fogofwar"]);
        let replies = engine.ask(format!("position {position}\ngo depth 2"), "bestmove");
        let words = replies[replies.len() - 2].split(' ').skip_while(|&word| word != "score");
        (words.take(3).collect::<String>(), replies[replies.len() - 1].clone())
    };
    // The rook on h8 could take White's king next, or is not there at all.
    let [one, other, third] = ["k6r", "1k6", "qqqqk3"]
        .map(|rank| search(&format!("fen {rank}/8/8/8/8/8/PP6/N6K w - - 0 30")));
    assert!(one == other && one == third, "{one:?} {other:?} {third:?}");
    assert_eq!(
        search("startpos moves a2a3 e7e6 a3a4 d8f6"),
        search("startpos moves a2a3 g8f6 a3a4 h7h6")
    );
}

#[test]
fn a_king_in_sight_is_taken() {
    let mut engine = Process::start(&["engine", "fogofwar"]);
    assert_eq!(
        engine.answer("position fen k7/8/8/8/8/8/8/R3K3 w\ngo nodes 500", "bestmove "),
        "a1a8"
    );
}

#[test]
fn a_player_is_shown_nothing_of_the_fog() {
    let mut game = Process::start(&["play", "fogofwar", "--depth", "1"]);
    game.send("a3\nfen\npgn");
    let screen = game.finish();
    assert!(screen.contains("1... ?\n") && screen.contains("8  ? ? ? ? ? ? ? ?"), "{screen}");
    assert!(screen.contains("\n????????/????????/") && !screen.contains("1. a3"), "{screen}");
}
