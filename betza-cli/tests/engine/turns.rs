//! The engine in turns of several moves.

use betza_runtime::{AnyVariant, Reason, Side};
use betza_variants::{Marseillais, Progressive};

use crate::Process;

#[test]
fn a_mate_within_the_turn_is_found() {
    let scholars = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 3";
    for (variant, fen, limit) in [
        (&Progressive as &dyn AnyVariant, scholars, "depth 4"),
        (&Progressive, scholars, "mate 1"),
        // The pawn needs all five moves.
        (&Progressive, "7k/6pp/8/8/8/8/P7/4K3 w - - 0 3", "nodes 20000"),
        (&Marseillais, "6k1/5ppp/8/8/8/8/P7/R3K3 w - - 0 9", "depth 2"),
    ] {
        let mut engine = Process::start(&["engine", variant.description().name()]);
        let replies = engine.ask(format!("position fen {fen}\ngo {limit}"), "bestmove");
        let last = &replies[replies.len() - 2];
        assert!(last.contains("score mate 1 "), "{last}");
        let mut position = variant.parse_fen(fen).unwrap();
        for text in last.split_once(" pv ").unwrap().1.split(' ') {
            assert_eq!(position.side_to_move(), Side::White);
            position.play(&position.parse_move(text).unwrap()).unwrap();
        }
        assert_eq!(position.outcome().map(|it| it.reason), Some(Reason::Checkmate), "{last}");
    }
}

#[test]
fn a_loss_is_counted_in_turns() {
    // Black's king is stuck, and after its pawn's two moves the rooks mate.
    let mut engine = Process::start(&["engine", "marseillais"]);
    let replies =
        engine.ask("position fen k7/7R/7p/8/8/8/8/1R2K3 b - - 0 9\ngo depth 5", "bestmove");
    assert!(replies[replies.len() - 2].contains("score mate -1 "), "{replies:?}");
}

#[test]
fn under_xboard_the_engine_makes_all_the_moves_of_its_turn() {
    let mut engine = Process::start(&["engine"]);
    engine.ask("xboard\nprotover 2\nnew\nvariant marseillais\nsd 1\nusermove e2e4", "move ");
    engine.ask("", "move ");
    assert_eq!(engine.ask("ping 1", "pong 1"), ["pong 1"]);
    assert_eq!(engine.ask("remove\nforce\nusermove d2d4\nping 2", "pong 2"), ["pong 2"]);
}

#[test]
fn under_xboard_a_removal_is_no_pass() {
    let mut engine = Process::start(&["engine"]);
    let lines =
        "xboard\nprotover 2\nnew\nvariant ultima\nsd 1\nsetboard k7/8/8/8/8/8/Pi6/K7 w - - 0 1\ngo";
    assert_eq!(engine.answer(lines, "move "), "a2a2");
}
