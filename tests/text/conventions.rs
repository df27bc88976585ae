//! The public types do what Rust programmers expect of them.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use betza::{
    AnyGame, AnyMove, AnyPosition, FenError, Game, IllegalMove, Move, MoveList, MoveTextError,
    Outcome, ParseSquareError, PatternError, Piece, Position, Region, ShuffleError, Side, Square,
    SquareSet, Variant, pgn,
};
use betza_variants::{Chess, Chess960, Crazyhouse, Draughts, Janggi, Seirawan, Shogi};

use crate::Random;
use crate::odd::{Diana, Meddlers};

const _: () = {
    const fn is_value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    const fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() {}
    const fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

    is_value::<(Game<Chess>, AnyGame, MoveList<Chess>, MoveList<Meddlers>)>();
    is_key::<(Position<Chess>, Move<Chess>, SquareSet<Chess>, AnyPosition, AnyMove)>();
    is_key::<(Square, Region, Piece, Outcome)>();
    is_error::<FenError>();
    is_error::<IllegalMove>();
    is_error::<MoveTextError>();
    is_error::<ParseSquareError>();
    is_error::<PatternError>();
    is_error::<ShuffleError>();
    is_error::<pgn::Error>();
};

#[track_caller]
fn displays<V: Variant>(fen: &str, texts: &[&str]) {
    let moves = fen.parse::<Position<V>>().unwrap().legal_moves();
    let shown: HashSet<String> = moves.iter().map(Move::to_string).collect();
    assert_eq!(shown.len(), moves.len());
    for text in texts {
        assert!(shown.contains(*text), "{text} is not in {moves:?}");
    }
}

#[test]
fn a_move_displays_as_its_coordinates() {
    displays::<Chess>("4k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6", &["a7a8q", "e5d6", "e1g1", "e1c1"]);
    displays::<Chess960>("4k3/8/8/8/8/8/8/R3K2R w KQ", &["e1h1", "e1a1"]);
    displays::<Diana>("3k2/6/6/6/6/R2K1R w KQ", &["d1e1", "d1f1", "d1b1"]);
    displays::<Shogi>("k8/9/9/4P4/9/9/9/9/K8[S] w", &["e6e7", "e6e7+", "S@e5"]);
    displays::<Seirawan>("4k3/8/8/8/8/8/8/4K2R[H] w KE", &["e1g1", "e1g1h", "h1e1h", "e1e2h"]);
    displays::<Meddlers>("k7/8/8/3p4/3L4/8/8/4K3 w -", &["d4d5", "d4d5,d5d6", "d4d5,d5d4"]);
}

/// Along a random game, a displayed move reads back, and both types of move say the same of it.
fn moves_read_back<V: Variant>(has_side_effects: bool) {
    let (mut position, mut random) = (Position::<V>::start(), Random::new(11));
    for _ in 0..80 {
        let moves = position.legal_moves();
        for &mv in &moves {
            let any: AnyMove = mv.into();
            assert_eq!(position.parse_move(&mv.to_string()), Ok(mv), "{position:?}");
            assert!(has_side_effects || mv.to_string() == position.move_text(mv), "{mv}");
            assert_eq!(any.is_pass(), mv.is_pass());
            assert_eq!(any.castling_partner(), mv.castling_partner());
        }
        let Some(&mv) = moves.get(random.below(moves.len().max(1))) else { return };
        position.play_unchecked(mv);
    }
}

#[test]
fn a_displayed_move_reads_back() {
    moves_read_back::<Crazyhouse>(false);
    moves_read_back::<Janggi>(false);
    moves_read_back::<Seirawan>(false);
    moves_read_back::<Shogi>(false);
    moves_read_back::<Draughts>(true);
}

#[test]
fn moves_sort_and_iterate_from_both_ends() {
    let position: Position<Meddlers> = "k7/8/8/2ppP3/2MLS3/8/8/4K2R w K d6".parse().unwrap();
    let mut moves = position.legal_moves();
    let ordered: BTreeSet<_> = moves.clone().into_iter().collect();
    moves.sort_unstable();
    assert!(moves.iter().eq(&ordered));
    assert!(moves.clone().into_iter().rev().eq(ordered.into_iter().rev()));

    let mut ends = moves.clone().into_iter();
    assert_eq!((ends.next(), ends.next_back()), (moves.first().copied(), moves.last().copied()));
    assert!(ends.rev().eq(moves[1..moves.len() - 1].iter().rev().copied()));
}

#[test]
fn both_sets_of_squares_iterate_and_subtract() {
    let position = Position::<Chess>::start();
    let officers = position.by_side(Side::White) - position.by_kind(Chess::PAWN);
    let first_rank = (0..8).map(|file| Square::new(file, 0));
    assert!(officers.iter().eq(first_rank.clone()));
    assert!(Region::from(officers).into_iter().eq(first_rank));
}

#[test]
fn text_is_padded_to_a_width() {
    let mv = Position::<Chess>::start().parse_san("e4").unwrap();
    assert_eq!(format!("{mv:6}|{:>3}|{:6}|", mv.to(), Side::White), "e2e4  | e4|White |");
}

#[test]
fn internal_methods_do_not_hide_a_users_own() {
    trait Extension {
        fn kind_bits(&self) -> u8 {
            1
        }
        fn erased(&self) -> u8 {
            2
        }
    }
    impl Extension for Position<Chess> {}
    impl Extension for AnyPosition {}

    let position = Position::<Chess>::start();
    assert_eq!((position.kind_bits(), AnyPosition::from(position).erased()), (1, 2));
}
