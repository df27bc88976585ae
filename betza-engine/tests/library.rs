//! The engine as a library, on declarations of a user's own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use betza::{Game, Piece, Position, Side};
use betza_engine::{DerivedEvaluator, Engine, Evaluator, Limits, serve};
use betza_variants::Chess;

betza::variant! {
    /// XBoard would take its name for one of its own.
    pub Subatomic {
        board 6x6;
        start "hcgk1r/pppppp/6/6/PPPPPP/HCGK1R w - - 0 1";
        piece K King        K;
        piece R Rook        R;
        piece H Horse       W-F;
        piece C Cannon      mRpR-cR;
        piece G Grasshopper pQ-K;
        piece P Pawn        fmWfcF=R;
        royal K;
    }
}

fn best_move(mut engine: Engine<Chess>, fen: &str) -> String {
    let game = Game::new(fen.parse().unwrap());
    game.position().san(*engine.search(&game, &Limits::depth(2), |_| {}).unwrap().best_move())
}

#[test]
fn the_derived_values_of_chess_are_near_the_usual_ones() {
    let derived = DerivedEvaluator::<Chess>::new();
    let usual = [
        (Chess::PAWN, 100),
        (Chess::KNIGHT, 325),
        (Chess::BISHOP, 325),
        (Chess::ROOK, 500),
        (Chess::QUEEN, 975),
    ];
    for (kind, usual) in usual {
        let [white, black] = Side::BOTH.map(|side| derived.value(Piece { side, kind }));
        assert!(
            (white - usual).abs() <= usual * 15 / 100 && white == black,
            "{white} and {black} for {usual}"
        );
    }
}

#[test]
fn a_mirrored_position_scores_alike() {
    let derived = DerivedEvaluator::<Chess>::new();
    let [white, black] = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w - - 0 1",
        "r2k3r/pppbbppp/P1q2n2/3p2P1/3np3/1PNP2NB/1BPQPP1P/R2K3R b - - 0 1",
    ]
    .map(|fen| derived.evaluate(&fen.parse().unwrap()));
    assert!((white - black).abs() <= 2, "{white} and {black}");
}

#[test]
fn a_given_value_replaces_the_derived_one() {
    let fork = "7k/6pp/8/2r1n3/3P4/8/PK6/8 w - - 0 1";
    assert_eq!(best_move(Engine::new(), fork), "dxc5");
    assert_eq!(best_move(Engine::new().with_value(Chess::KNIGHT, 1500), fork), "dxe5");
}

#[test]
fn an_evaluator_decides_the_move_and_may_return_anything() {
    let likes_h3 = |position: &Position<Chess>| {
        let is_there =
            position.piece_at("h3".parse().unwrap()).is_some_and(|it| it.kind == Chess::KNIGHT);
        if is_there == (position.side_to_move() == Side::White) { i32::MAX } else { i32::MIN }
    };
    assert_eq!(
        best_move(Engine::with_evaluator(likes_h3), &Position::<Chess>::start().to_string()),
        "Nh3"
    );
}

#[test]
fn a_search_by_nodes_is_repeatable_and_its_line_is_legal() {
    let mut game = Game::<Subatomic>::start();
    let search = || Engine::new().search(&game, &Limits::nodes(2000), |_| {}).unwrap();
    let (first, second) = (search(), search());
    assert_eq!((&first.line, first.score, first.nodes), (&second.line, second.score, second.nodes));
    assert!(first.line.len() > 2 && first.nodes < 2200);
    first.line.into_iter().for_each(|mv| game.play(mv).unwrap());
}

#[test]
fn a_search_that_is_stopped_from_the_start_still_gives_a_move() {
    let (mut engine, mut limits) = (Engine::<Chess>::new(), Limits::default());
    engine.options_mut().threads = 4;
    limits.stop = Some(Arc::new(AtomicBool::new(true)));
    let analysis = engine.search(&Game::start(), &limits, |_| {}).unwrap();
    assert!(Position::start().is_legal(*analysis.best_move()));
}

#[test]
fn xboard_is_told_of_chained_pieces_in_its_own_dialect() {
    let (commands, mut replies) = ("xboard\nprotover 2\nnew\nvariant suba-tomic\n", Vec::new());
    serve(vec![Engine::<Subatomic>::new().into()], commands.as_bytes(), &mut replies).unwrap();
    let replies = String::from_utf8(replies).unwrap();
    for line in [
        "variants=\"suba-tomic\"",
        "6x6+0_fairy hcgk1r/",
        "piece C& mRcpR\n",
        "piece H& afsW\n",
        "piece G& gQ\n",
    ] {
        assert!(replies.contains(line), "{line} in {replies}");
    }
}
