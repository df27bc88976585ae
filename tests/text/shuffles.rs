//! Variants that declare a shuffle.

use betza::{Fen, Position, Shuffle, perft};
use betza_compiler::read_rules;

betza::variant! {
    Atomic960: betza_variants::Atomic {
        shuffle { shuffleset N R Q K; shaded B; centralize K R; }
    }
}

/// The counts are those of both Fairy-Stockfish and python-chess.
#[test]
fn shuffled_castling_combines_with_explosions() {
    for (fen, counts) in [
        ("5r2/8/8/8/8/8/4k3/1R1K2R1 w GB", [25, 488, 12_496]),
        ("1rk3rQ/1pP5/8/8/8/8/6P1/1RK3R1 b GBgb", [9, 326, 3873]),
        ("8/8/8/8/8/8/1k6/qRKR4 w DB", [15, 139, 2587]),
    ] {
        let position: Position<Atomic960> = fen.parse().unwrap();
        assert_eq!([1, 2, 3].map(|depth| perft(&position, depth)), counts, "{fen}");
    }
}

#[test]
fn a_shuffled_variant_is_matched_only_with_its_own_rules() {
    let all = || betza_variants::ALL.iter().map(|variant| variant.description());
    let pairs = all().flat_map(|shuffled| {
        let plain = all().filter(|plain| shuffled.is_shuffle_of(plain));
        plain.map(|plain| (shuffled.name(), plain.name()))
    });
    assert_eq!(
        pairs.collect::<Vec<_>>(),
        [("caparandom", "capablanca"), ("chess960", "chess"), ("doublechess960", "chess")]
    );
}

#[test]
fn a_shuffled_variant_with_any_other_rule_is_no_match() {
    let is_match = |plain: &str, shuffled: &str| {
        let text = format!("variant! {{ A: Chess {{ {plain} }} B: Chess960 {{ {shuffled} }} }}");
        let variants = read_rules(&text, betza_variants::SOURCES).unwrap();
        variants[1].1.description.is_shuffle_of(&variants[0].1.description)
    };
    for statement in [
        "checks are forbidden;",
        "facing is forbidden;",
        "captures explode xacdK;",
        "N cannot be traded;",
        "N cannot capture Q;",
        "N continues capturing;",
        "Q is limited to 1;",
        "N stays in ranks 1..4;",
        "R resets the clock;",
    ] {
        assert!(!is_match("", statement) && !is_match(statement, ""), "{statement}");
        assert!(is_match(statement, statement), "{statement}");
    }
    // XBetza can tell neither of these knights.
    assert!(!is_match("N stays in ranks 1..4;", "N stays in ranks 1..5;"));
}

#[test]
fn every_draw_can_be_played_and_numbered() {
    for variant in betza_variants::ALL {
        let description = variant.description();
        let shuffle = Shuffle::declared(description);
        let count = match description.name() {
            "chess960" => 960,
            "doublechess960" => 960 * 960,
            "caparandom" => 48_000,
            _ => 1,
        };
        assert_eq!(shuffle.count(), Some(count), "{variant:?}");
        for fen in (0..10).map(|seed| shuffle.seeded(seed)) {
            assert!(count > 1 || fen == description.start_fen(), "{fen}");
            assert_eq!(variant.parse_fen(&fen).unwrap().to_string(), fen);
            let index = shuffle.index_of(&Fen::parse(description, &fen).unwrap()).unwrap();
            assert_eq!(shuffle.nth(index), Some(fen));
        }
    }
}
