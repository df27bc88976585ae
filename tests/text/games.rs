//! The endings that need a game's history, clock or material.

use betza::{AnyGame, Game, Outcome, Position, Reason, Side, Variant};
use betza_variants::{Chess, Crazyhouse, Janggi, Minishogi, Shogi, Spartan, Torishogi, Xiangqi};

/// The game after `moves`, none of which but the last may end it.
#[track_caller]
fn game<V: Variant>(fen: &str, moves: &str) -> Game<V> {
    let mut game = if fen.is_empty() { Game::start() } else { Game::new(fen.parse().unwrap()) };
    for text in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "before {text}");
        game.play(game.position().parse_san(text).unwrap()).unwrap();
    }
    assert_eq!(AnyGame::from(game.clone()).outcome(), game.outcome());
    game
}

fn ends(winner: Option<Side>, reason: Reason) -> Option<Outcome> {
    Some(Outcome::new(winner, reason))
}

#[test]
fn the_third_occurrence_draws_and_can_be_undone() {
    let mut game = game::<Chess>("", &"Nf3 Nf6 Ng1 Ng8 ".repeat(2));
    assert_eq!((game.occurrences(), game.outcome()), (3, ends(None, Reason::Repetition)));
    let last = game.undo().unwrap();
    assert_eq!(game.position().san(last), "Ng8");
    assert_eq!((game.occurrences(), game.outcome(), game.moves().len()), (2, None, 7));
}

#[test]
fn a_lost_right_makes_another_position() {
    let game = game::<Chess>("4k3/8/8/8/8/8/8/4K2R w K", &"Rh2 Kd8 Rh1 Ke8 ".repeat(2));
    assert_eq!((game.occurrences(), game.outcome()), (2, None));
}

#[test]
fn an_illegal_move_leaves_the_game_alone() {
    let mut game = game::<Chess>("", "e4");
    assert!(game.play(game.moves()[0]).is_err());
    assert_eq!(game.positions().len(), 2);
    assert!(game.undo().is_some() && game.undo().is_none());
}

#[test]
fn repetition_follows_the_variant() {
    let fourfold = game::<Shogi>("", &"h2g2 b8c8 g2h2 c8b8 ".repeat(3));
    assert_eq!(fourfold.outcome(), ends(None, Reason::Repetition));
    let first_player = game::<Minishogi>("", &"e1e2 a5a4 e2e1 a4a5 ".repeat(3));
    assert_eq!(first_player.outcome(), ends(Some(Side::Black), Reason::Repetition));
    let repeater = game::<Torishogi>("k6/7/7/7/7/7/6K[] w", &"g1g2 a7a6 g2g1 a6a7 ".repeat(3));
    assert_eq!(repeater.outcome(), ends(Some(Side::White), Reason::Repetition));
}

#[test]
fn perpetual_check_loses() {
    let fen = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
    let checks = game::<Xiangqi>(fen, &"a9a10 e10e9 a10a9 e9e10 ".repeat(2));
    assert_eq!(checks.outcome(), ends(Some(Side::Black), Reason::PerpetualCheck));
    assert_eq!(checks.position().repetition_outcome([true, false]), checks.outcome());
    let pauses = game::<Xiangqi>(fen, "a9a10 e10e9 a10a9 e9e10 a9a1 e10e9 a1a9 e9e10");
    assert_eq!(pauses.outcome(), ends(None, Reason::Repetition));
}

#[test]
fn checkmate_goes_before_the_move_limit() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    assert_eq!(game::<Chess>(fen, "Ra2").outcome(), ends(None, Reason::MoveLimit));
    assert_eq!(game::<Chess>(fen, "Ra8").outcome(), ends(Some(Side::White), Reason::Checkmate));
}

#[test]
fn points_count_the_second_players_bonus() {
    let winner = |fen| game::<Janggi>(fen, "").outcome().unwrap().winner;
    assert_eq!(winner("5k3/9/9/p8/9/9/P8/9/9/3K5 w - - 100 80"), Some(Side::Black));
    assert_eq!(winner("5k3/9/9/9/9/9/P8/9/9/3K5 w - - 100 80"), Some(Side::White));
}

#[test]
fn dead_material_draws() {
    let ranks = [
        ("8", true),
        ("N7", true),
        ("B1b1B3", true),
        ("Bb6", false),
        ("Nn6", false),
        ("P7", false),
    ];
    for (rank, is_dead) in ranks {
        let position: Position<Chess> = format!("7k/8/8/8/{rank}/8/8/K7 w").parse().unwrap();
        let expected = ends(None, Reason::DeadMaterial).filter(|_| is_dead);
        assert_eq!(position.dead_material_outcome(), expected, "{rank}");
        assert_eq!(Game::new(position).outcome(), expected, "{rank}");
    }
    assert_eq!(game::<Crazyhouse>("7k/8/8/8/8/8/8/K7[Q] w", "").outcome(), None);
}

/// Fairy-Stockfish counts the same way.
#[test]
fn a_position_repeats_whether_or_not_a_pass_led_to_it() {
    let game = game::<Janggi>("", &"Ra2 -- Ra1 -- ".repeat(2));
    assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(Reason::Repetition));
}

#[test]
fn two_kings_are_material_enough() {
    assert_eq!(game::<Spartan>("8/2k5/7k/8/8/1K6/8/8 w - - 0 1", "").outcome(), None);
    assert_eq!(
        game::<Spartan>("8/2k5/8/8/8/1K6/8/8 w - - 0 1", "").outcome(),
        ends(None, Reason::DeadMaterial)
    );
}
