//! Variants by name and from text, moves in any notation, and records.

use std::sync::Arc;

use betza_kit::{Board, Error, Library, Planes, heir_of, perft, review};

use crate::{board, variant};

#[test]
fn an_alias_means_the_catalogues_variant_whatever_was_loaded_before() {
    let names =
        ["3check", "Three-check", "fischerandom", "Chinese Chess", "Atomic chess", "5check"];
    let found = names.map(|name| variant(name).description().name().to_owned());
    assert_eq!(found, ["3check", "3check", "chess960", "xiangqi", "atomic", "5check"]);
    let refusal = Library::shared().called("xianqi").unwrap_err().to_string();
    assert!(refusal.contains("`xiangqi`"), "{refusal}");
}

#[test]
fn the_listed_names_are_the_variants_own() {
    let families = Library::shared().shelves().iter().filter(|shelf| shelf.is_of_catalogue());
    for shelf in families.filter(|shelf| shelf.has("3check") || shelf.has("chess960")) {
        let loaded = shelf.load_all();
        let own = loaded.iter().map(|it| betza::AnyVariant::description(&it.variant).name());
        assert_eq!(Vec::from_iter(own), shelf.names());
    }
}

#[test]
fn a_move_is_read_in_any_notation_of_its_variant() {
    for (name, texts) in [
        ("xiangqi", &["h3e3", "Che3", "C2=5", "炮二平五", "H2-E2"][..]),
        ("shogi", &["c3c4", "7g7f", "P-7f", "+7776FU", "７六歩(77)"]),
    ] {
        let board = board(name, None);
        for text in texts {
            assert_eq!(board.position().move_text(&board.read_move(text, None).unwrap()), texts[0]);
        }
    }
}

#[test]
fn an_illegal_move_does_not_become_one_with_ranks_from_zero() {
    let board = board("xiangqi", None);
    assert!(matches!(board.read_move("h2e2", None), Err(Error::Move(_))));
    assert!(board.read_move("h2e2", "ucci".parse().ok()).is_ok());
}

#[test]
fn a_records_result_goes_with_its_moves() {
    let text = "[Variant \"Crazyhouse\"]\n[White \"A\"]\n\n1. e4 d5 2. exd5 1-0";
    let (mut board, warnings) = Board::read(text, None).unwrap();
    let pgn = |board: &Board| board.pgn(&[], betza::Notation::San).unwrap();
    assert_eq!((board.variant.description().name(), warnings.len()), ("crazyhouse", 0));
    assert!(pgn(&board).contains("2. exd5 1-0") && pgn(&board).contains("[White \"A\"]"));
    board.undo();
    assert!(pgn(&board).contains("1. e4 d5 *"));
    assert!(
        matches!(Board::read("1. e4 e4", None), Err(Error::Record(cause)) if cause.contains("move 2"))
    );
}

#[test]
fn a_review_places_the_errors_of_both_kinds_of_text() {
    let draft = review("variant! {\n  Odd: Chess { piece Q Queen sfN; }\n}", None);
    assert!(draft.variant.is_none() && draft.remarks[0].is_error);
    assert_eq!((draft.remarks[0].start, draft.remarks[0].end), ((2, 29), (2, 32)));

    let text = "# Two games\n[good:chess]\nmustCapture = true\n[bad:chess]\nconnectN = four";
    let draft = review(text, None);
    assert_eq!((draft.names, draft.remarks[0].start), (vec!["good".into(), "bad".into()], (5, 0)));
    assert!(review(text, Some("good")).variant.unwrap().description().must_capture());
    assert!(review("", None).remarks[0].is_error);
}

#[test]
fn any_variant_has_an_heir_to_begin_from() {
    for name in ["chushogi", "3check", "5check"] {
        let heir = review(&heir_of(name), None).variant.unwrap();
        assert_eq!(heir.description().start_fen(), variant(name).description().start_fen());
    }
}

#[test]
fn perft_has_the_published_count_and_a_limit() {
    let start = board("chess", None).position().clone();
    assert_eq!(perft(&start, 4, &Arc::default()), Ok(197_281));
    assert!(perft(&start, 65, &Arc::default()).is_err());
}

#[test]
fn planes_hold_the_pieces_and_the_state() {
    let board = board("crazyhouse", Some("4k3/8/8/8/8/8/8/Q~3K2R[nn] b K - 7 9"));
    let planes = Planes::new(board.variant.description());
    let ([ranks, files, depth], names) =
        (planes.shape(), planes.names(board.variant.description()));
    let mut bytes = vec![0; ranks * files * depth];
    planes.write(board.position(), None, &mut bytes);
    let on = |square: usize| {
        let values = names.iter().zip(&bytes[square * depth..]).filter(|it| *it.1 > 0);
        Vec::from_iter(values.map(|(name, value)| format!("{name} {value}"))).join(", ")
    };
    let everywhere = "n in hand 2, Black to move 1, halfmove clock 7";
    assert_eq!(on(0), format!("Q 1, promoted 1, {everywhere}"));
    assert_eq!(on(7), format!("R 1, unmoved 1, {everywhere}"));
    assert_eq!(on(60), format!("k 1, {everywhere}"));
}

#[test]
fn a_record_castles_as_the_variant_whose_start_it_has() {
    let fen = "r3k4r/pppppppppp/10/10/10/10/PPPPPPPPPP/R3K4R w KQkq - 0 1";
    let text = format!("[Variant \"Capablanca\"]\n[FEN \"{fen}\"]\n\n1. O-O *");
    assert!(Board::read(&text, None).unwrap().0.position().to_string().contains("/R5RK2 b"));
}
