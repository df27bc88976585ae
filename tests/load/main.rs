//! Variants that are loaded from text: the API, its refusals and its memory.

mod aftermath;
mod bases;
mod boards;
mod meetings;
mod memory;
mod refusals;
mod sizes;
mod statements;
mod turns;

use betza::load::Definitions;
use betza::pgn::{Reader, Replayer, Writer};
use betza::{
    AnyGame, AnyPosition, AnyVariant, Leaves, LoadedVariant, Pattern, Reason, Shuffle, Side,
};
use betza_variants::SOURCES;

fn definitions(declarations: &str) -> Definitions {
    let text = format!("betza::variant! {{ {declarations} }}");
    Definitions::from_declarations("test.rs", &text, SOURCES).unwrap_or_else(|it| panic!("{it}"))
}

fn load(declaration: &str) -> LoadedVariant {
    definitions(declaration).load_only().unwrap().variant
}

#[test]
fn a_variant_is_found_by_its_name_alias_or_type() {
    let all =
        definitions(r#"First: Chess {} Second: Gardner { name "tiny"; alias "Very small"; }"#);
    assert_eq!(all.names().collect::<Vec<_>>(), ["first", "tiny"]);
    for name in ["tiny", "TINY", "very-small", "Second"] {
        assert_eq!(all.load(name).unwrap().variant.description().files(), 5, "{name}");
    }
}

#[test]
fn warnings_come_with_the_variant() {
    let loaded =
        definitions("Idle: Chess { no castling; start \"k7/8/8/8/8/8/8/K7 w KQkq\"; }").load_only();
    assert!(loaded.unwrap().warnings.contains("--> test.rs:1:"));
    assert_eq!(definitions("Plain: Chess {}").load_only().unwrap().warnings, "");
}

#[test]
fn a_section_of_an_ini_file_is_played() {
    let all =
        Definitions::from_ini("v.ini", "[wide:capablanca]\n[broken:chess]\nmaxRank = 99").unwrap();
    let position = all.load("wide").unwrap().variant.start_position();
    assert_eq!(position.perft(3, Leaves::Count), 25_228);
    assert!(all.load("broken").unwrap_err().to_string().starts_with("v.ini:3: "));
    assert_eq!(all.load_all().map(|it| it.is_ok()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn each_section_has_a_name_of_its_own() {
    let text = "[a.b:gardner]\n[a-b:chess]\n[шахи:minishogi]\n[a-b:shogi]";
    let all = Definitions::from_ini("v.ini", text).unwrap();
    assert_eq!(all.names().collect::<Vec<_>>(), ["a-b3", "a-b", "variant", "a-b2"]);
    let files = |name| all.load(name).map(|it| it.variant.description().files());
    assert_eq!(["a-b", "a.b", "a-b3", "шахи", "variant"].map(files), [8, 5, 5, 5, 5].map(Ok));
    assert!(files("a-b2").unwrap_err().to_string().contains("an earlier section has this name"));
}

#[test]
fn games_pgn_shuffles_and_patterns_work() {
    let variant = load("Own: Chess960 { K reaching d4..e5 wins; }");
    assert_eq!(Shuffle::declared(variant.description()).count(), Some(960));
    let mut game = AnyGame::new(variant.start_position());
    for text in "e3 a6 Ke2 a5 Kd3 a4 Kd4".split(' ') {
        game.play(&game.position().parse_san(text).unwrap()).unwrap();
    }
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::White), Reason::Goal));
    let hill = "......../......../......../......../...K..../......../......../........";
    assert!(Pattern::parse(variant.description(), hill).unwrap().matches_any(game.position()));

    let mut text = Vec::new();
    Writer::new(&mut text).game(&game, &[]).unwrap();
    let (mut reader, variants) = (Reader::new(&text[..]), [&variant as &dyn AnyVariant]);
    let read = Replayer::new(&variants, &betza_variants::Chess)
        .game(&reader.next_game().unwrap().unwrap());
    assert_eq!(read.unwrap(), game);
}

#[test]
fn positions_of_two_loads_are_told_apart() {
    // Both have the same type inside, and even the same pieces on the same squares.
    let (plain, leaping) = (load("A: Chess {}"), load("A: Chess { piece Q Amazon QN; }"));
    let (mut position, other) = (plain.start_position(), leaping.start_position());
    assert!(position != other && position == plain.start_position());
    assert!(position.is_of(&plain) && !position.is_of(&leaping));
    position.clone_from(&other);
    drop((other, leaping));
    assert_eq!(position.count_legal_moves(), 22);
}

#[test]
fn a_position_answers_as_the_typed_one_does() {
    let fen = "4k3/8/8/3p4/4P3/8/8/R3K3 w Q - 0 1";
    let position = load("Own: Atomic {}").parse_fen(fen).unwrap();
    let square = |name: &str| name.parse().unwrap();
    assert_eq!(format!("{:?}", position.royals(Side::Black)), "{e8}");
    assert_eq!(format!("{:?}", position.attackers(square("d5"), Side::White)), "{e4}");
    assert_eq!(format!("{:?}", position.blast(square("d7"), Side::White)), "{d7, e8}");
    assert!(position.gives_check(&position.parse_san("Ra8").unwrap()));
    assert!(!position.gives_check(&position.parse_san("Ra7").unwrap()));
    assert_eq!(position.captures(), [position.parse_san("exd5").unwrap()]);
    // The rook has 10, the king 5 and castling, and the pawn one.
    assert_eq!((position.quiet_moves().len(), position.occupied().len()), (17, 5));
}

#[test]
fn black_may_follow_to_a_goal_by_a_drop_or_a_promotion() {
    let house = load("Race: Crazyhouse { N reaching rank 4 wins unless black follows; }");
    let winner = |fen: &str| house.parse_fen(fen).unwrap().outcome().map(|it| it.winner);
    assert_eq!(winner("4k3/8/8/8/3N4/8/8/4K3[n] b"), None);
    assert_eq!(winner("4k3/8/8/8/3N4/8/8/4K3[b] b"), Some(Some(Side::White)));
    let race = load("Race: Chess { N reaching last rank wins unless black follows; }");
    assert_eq!(race.parse_fen("N3k3/8/8/8/8/8/7p/4K3 b").unwrap().outcome(), None);
    assert!(race.parse_fen("N3k3/8/8/8/8/7p/8/4K3 b").unwrap().outcome().is_some());
}

#[test]
fn a_continued_capture_gives_check() {
    let raider = load("Raider: Chess { N continues capturing; }");
    assert!(raider.parse_fen("4k3/7p/3p4/8/2p5/8/1N6/4K3 b - - 0 1").unwrap().is_check());
    assert!(!raider.parse_fen("4k3/7p/8/8/2p5/8/1N6/4K3 b - - 0 1").unwrap().is_check());
    // The queen can take the pawns in billions of orders, but none of them sees the king.
    let chain = load("Chain: Chess { Q continues capturing; }");
    let position = chain.parse_fen("kN6/NN6/8/2pppp2/2ppppp1/2ppppp1/8/K6Q b - - 0 1").unwrap();
    assert!(!position.is_check());
}

/// The position of a variant with this header and body after `moves` in SAN, from `fen` or else from the start.
/// Each position on the way must come back from its FEN.
fn after(declaration: &str, fen: &str, moves: &str) -> AnyPosition {
    let variant = load(&format!("Test: {declaration}"));
    let mut position =
        if fen.is_empty() { variant.start_position() } else { variant.parse_fen(fen).unwrap() };
    for text in moves.split_whitespace() {
        position
            .play(&position.parse_san(text).unwrap_or_else(|it| panic!("{position}: {it}")))
            .unwrap();
        let read = variant.parse_fen(&position.to_string()).unwrap();
        assert_eq!(
            (read.zobrist(), read.legal_moves()),
            (position.zobrist(), position.legal_moves())
        );
    }
    position
}

/// The coordinates of the legal moves that start with `prefix`.
fn moves_from(position: &AnyPosition, prefix: &str) -> String {
    let mut texts: Vec<String> =
        position.legal_moves().iter().map(|mv| position.move_text(mv)).collect();
    texts.retain(|text| text.starts_with(prefix));
    texts.sort();
    texts.join(" ")
}
