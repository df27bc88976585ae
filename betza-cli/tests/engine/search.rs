//! Wins that the search must find, each worked out by hand.

use crate::Process;

/// The last score and the best move of a search within `limit`.
fn search(variant: &str, position: &str, limit: &str) -> (String, String) {
    let mut engine = Process::start(&["engine", variant]);
    let replies = engine.ask(format!("position fen {position}\ngo {limit}"), "bestmove");
    assert!(!replies.concat().contains("error"), "{replies:?}");
    let [.., info, best] = &replies[..] else { panic!("{replies:?}") };
    let score = info.split(" score ").nth(1).unwrap().split(" nodes").next().unwrap();
    (score.into(), best.split(' ').nth(1).unwrap().into())
}

#[test]
fn every_way_to_win_is_found() {
    for (variant, fen, moves, best) in [
        // Philidor's smothered mate.
        ("chess", "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", 2, "b3g8"),
        ("chess", "6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", 1, "f7f8n"),
        ("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1", 1, "N@f7"),
        ("shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w - - 0 1", 1, "G@e8"),
        // The second cannon is the screen of the first.
        ("xiangqi", "3aka3/9/9/9/9/7C1/9/4C4/9/3K5 w - - 0 1", 1, "h5e5"),
        ("atomic", "rnbqkbnr/pppppppp/8/6N1/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 1", 1, "g5f7"),
        ("3check", "4k3/pppp1ppp/8/8/8/8/8/R5K1 w - - 1+3 0 1", 1, "a1e1"),
        ("kingofthehill", "k7/7p/8/8/8/8/1K6/8 w - - 0 1", 2, "b2c3"),
        ("extinction", "rnbqkbnr/pppp1ppp/8/4p1B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - 0 1", 1, "g5d8"),
        ("antichess", "8/8/8/8/8/p7/8/1R6 w - - 0 1", 1, "b1b2"),
        ("horde", "4k3/8/8/8/8/8/P6r/8 b - - 0 1", 1, "h2a2"),
        ("shatranj", "k7/8/8/8/8/1R5n/P7/K7 w - - 0 1", 1, "b3h3"),
        ("breakthrough", "7p/8/P7/8/8/8/8/8 w - - 0 1", 2, ""),
        ("clobber", "5/5/5/5/5/PpP2 w - - 0 1", 1, ""),
        ("draughts", "8/8/8/4m3/8/2m5/1M6/8 w - - 0 1", 1, "b2f6"),
    ] {
        let (score, found) = search(variant, fen, "depth 5");
        assert_eq!(score, format!("mate {moves}"), "{variant}: {fen}");
        assert!(found.starts_with(best), "{variant}: {found} in {fen}");
    }
}

#[test]
fn a_search_for_mate_prunes_nothing() {
    // Morphy's problem: a quiet rook sacrifice, and zugzwang.
    let fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    assert_eq!(search("chess", fen, "mate 2"), ("mate 2".into(), "a1a6".into()));
    assert!(search("chess", fen, "mate 1").0.starts_with("cp "));
}

#[test]
fn a_loss_is_counted_in_moves_too() {
    assert_eq!(search("chess", "k7/8/1K6/8/8/8/8/7R b - - 0 1", "depth 4").0, "mate -1");
}

#[test]
fn the_weaker_side_finds_perpetual_check() {
    let (score, best) = search("chess", "6k1/6p1/8/7Q/8/8/qrr5/6K1 w - - 0 1", "depth 7");
    assert_eq!((&*score, &*best), ("cp 0", "h5e8"));
}

#[test]
fn perpetual_check_loses_where_the_rules_say_so() {
    let start = "4k4/R8/9/9/9/9/9/2rr5/9/5K3 w - - 0 1";
    let checks = "a9a10 e10e9 a10a9 e9e10 a9a10 e10e9 a10a9";
    let mut engine = Process::start(&["engine", "xiangqi"]);
    let last = format!("position fen {start} moves {checks}\ngo depth 2");
    let replies = engine.ask(last, "bestmove");
    assert!(replies[replies.len() - 2].contains("score mate 1 "), "{replies:?}");
    assert_eq!(replies[replies.len() - 1], "bestmove e9e10");
}

#[test]
fn the_move_limit_draws_unless_the_last_move_mates() {
    assert_eq!(search("chess", "k7/8/2K5/8/8/8/8/7R w - - 99 80", "depth 4").0, "cp 0");
    assert_eq!(search("chess", "k7/8/1K6/8/8/8/8/7R w - - 99 80", "depth 4").0, "mate 1");
}

#[test]
fn a_dead_position_scores_0_whatever_its_clock() {
    for fen in ["4k3/8/8/8/8/8/8/2B1K3 w - - 5 1", "4k3/8/8/8/8/8/8/1N2K3 b - - 0 1"] {
        for limit in ["depth 1", "depth 4", "nodes 1"] {
            assert_eq!(search("chess", fen, limit).0, "cp 0", "{fen}: {limit}");
        }
    }
}

#[test]
fn an_attacked_queen_is_seen_to_escape() {
    let mut engine = Process::start(&["engine", "--no-net"]);
    let position = "position startpos moves e2e3 e7e5 b1c3 b8c6 a2a3 d7d5 c3d5";
    // The knight is free, although c4 then attacks the queen.
    for depth in 1..=7 {
        assert_eq!(
            engine.answer(format!("ucinewgame\n{position}\ngo depth {depth}"), "bestmove "),
            "d8d5"
        );
    }
}
