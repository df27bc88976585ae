//! Rules that meet in one variant, through the real macro. Expected values are worked out from the
//! rules, and the interpreter must give the same moves in every position that is looked at.

use betza_compiler::reference::Interpreter;
use renamed::__private::{Reading, read_setup, write_setup};
use renamed::{FenStyle, Game, Position, Reason, Side, Variant};

/// A variant that extends chess, with its text for the interpreter.
trait Declared: Variant {
    const STATEMENTS: &str;
}

macro_rules! declare {
    ($($name:ident { $($statements:tt)* })*) => {$(
        renamed::variant! { $name: betza_variants::Chess { $($statements)* } }

        impl Declared for $name {
            const STATEMENTS: &str = stringify!($($statements)*);
        }
    )*};
}

declare! {
    Banned { captures go to hand; P cannot be held; }
    Sided { K reaching d4..e5 wins; white K reaching a8 wins; }
    Squire { N promotes to Q; }
    Pocketed { captures go to hand; }
    Raider { N continues capturing; }
    Stages {
        piece +P Veteran fWsW=Q;
        P promotes to +P;
        P promotes on rank 7;
        captures go to hand;
        P is unmoved on rank 2;
    }
    Retreat {
        start "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQBCDFGkqbcdfg - 0 1";
        P also moves bmW;
        piece N Knight NimD;
        gate Q R B N P on first rank;
        captures go to hand;
    }
}

/// The position after `moves` from `fen`.
fn after<V: Declared>(fen: &str, moves: &str) -> Position<V> {
    let mut position: Position<V> = fen.parse().unwrap();
    agree(&position);
    for text in moves.split_whitespace() {
        position.play(position.parse_move(text).unwrap()).unwrap();
        agree(&position);
    }
    position
}

fn agree<V: Declared>(position: &Position<V>) {
    let (rules, fen) = (crate::chess(V::STATEMENTS), position.to_string());
    assert!(fen.parse::<Position<V>>().unwrap() == *position, "{fen} reads back differently");
    let (setup, _) = read_setup(&rules.description, &fen, Reading::Strict).unwrap();
    let theirs = Interpreter::new(&rules).legal_moves(&setup).into_iter();
    let theirs = theirs.map(|it| write_setup(&rules.description, &it.result, FenStyle::Standard));
    let played = |&mv| {
        let mut next = position.clone();
        next.play(mv).unwrap();
        next.to_string()
    };
    assert_eq!(sorted(position.legal_moves().iter().map(played)), sorted(theirs), "{fen}");
}

fn sorted(texts: impl Iterator<Item = String>) -> String {
    let mut texts: Vec<String> = texts.collect();
    texts.sort();
    texts.join(" ")
}

/// The moves in `fen` whose text begins with `prefix`.
fn moves<V: Declared>(fen: &str, prefix: &str) -> String {
    let position = after::<V>(fen, "");
    let all = position.legal_moves();
    sorted(all.iter().map(|&mv| position.move_text(mv)).filter(|it| it.starts_with(prefix)))
}

fn board<V: Variant>(position: &Position<V>) -> String {
    position.to_string().split(' ').next().unwrap().to_owned()
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn a_hand_ban_covers_what_a_piece_promotes_to() {
    let promoted = after::<Banned>("r3k3/1P6/8/8/8/8/8/4K3[] w - - 0 1", "b7b8q a8b8");
    assert_eq!(board(&promoted), "1r2k3/8/8/8/8/8/8/4K3[]");
    let original = after::<Banned>("rQ2k3/8/8/8/8/8/8/4K3[] b - - 0 1", "a8b8");
    assert_eq!(board(&original), "1r2k3/8/8/8/8/8/8/4K3[q]");
}

#[test]
fn a_piece_that_promoted_twice_goes_to_hand_as_it_began() {
    let position = after::<Stages>("r6k/8/1P6/8/8/8/8/4K3[] w", "b6b7+ h8h7 b7b8q a8b8");
    assert_eq!(board(&position), "1r6/7k/8/8/8/8/8/4K3[p]");
}

#[test]
fn a_sides_own_goal_beats_the_one_for_both() {
    let winner = |fen| after::<Sided>(fen, "").outcome().map(|outcome| outcome.winner);
    assert_eq!(moves::<Sided>("7k/8/8/8/3K4/8/8/8 b - - 0 1", ""), "h8g7 h8g8 h8h7");
    assert_eq!(winner("K6k/8/8/8/8/8/8/8 b"), Some(Some(Side::White)));
    assert_eq!(winner("8/8/8/8/3k4/8/8/7K w"), Some(Some(Side::Black)));
}

#[test]
fn a_piece_that_now_promotes_is_material_enough() {
    let reason = |position| Game::<Squire>::new(position).outcome().map(|it| it.reason);
    let fen = "k7/3N4/1K6/8/8/8/8/8 w - - 0 1";
    assert_eq!(reason(after(fen, "")), None);
    assert_eq!(reason(after(fen, "d7f8q")), Some(Reason::Checkmate));
    assert_eq!(reason(after("k7/3B4/1K6/8/8/8/8/8 w", "")), Some(Reason::DeadMaterial));
}

#[test]
fn the_fens_of_chess_keep_their_double_steps_beside_drops() {
    assert!(after::<Pocketed>(START, "") == Position::start());
    assert_eq!(after::<Pocketed>(START, "").legal_moves().len(), 20);
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR[] b KQkq - 0 1";
    assert_eq!(after::<Pocketed>(START, "e2e4").to_string(), fen);
    assert_eq!(moves::<Pocketed>(fen, "d7"), "d7d5 d7d6");
    assert_eq!(moves::<Pocketed>(&START.replace("KQkq", "HAha"), "d2"), "d2d3 d2d4");
    assert_eq!(moves::<Pocketed>("4k3/8/8/8/8/8/3P4/4K3 w - - 0 1", "d2"), "d2d3 d2d4");
}

#[test]
fn a_fen_that_lists_some_unmoved_pawns_means_only_those() {
    let all = START.replace("KQkq", "KQBCDEFGA2H2kqbcdefga7h7");
    assert!(after::<Pocketed>(&all, "") == Position::start());
    let some = START.replace("KQkq", "KQBkq");
    assert_eq!(
        [moves::<Pocketed>(&some, "b2"), moves::<Pocketed>(&some, "c2")],
        ["b2b3 b2b4", "c2c3"]
    );
}

#[test]
fn file_letters_for_gates_say_nothing_of_pawns() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQBCDFGkqbcdfg - 0 1";
    assert!(after::<Retreat>(start, "") == Position::start());
    let back = after::<Retreat>(start, "b2b3 a7a6 b3b2 a6a5").to_string();
    assert_eq!(
        [moves::<Retreat>(&back, "b2"), moves::<Retreat>(&back, "e2")],
        ["b2b3", "e2e3 e2e4"]
    );
}

#[test]
fn a_pawn_that_came_back_is_marked_as_moved() {
    let back = after::<Retreat>("4k3/8/8/8/8/8/2P5/K7[] w - - 0 1", "c2c3 e8e7 c3c2 e7e8");
    assert_eq!(back.to_string(), "4k3/8/8/8/8/8/2P5/K7[] w C2- - 4 3");
    assert_eq!(moves::<Retreat>(&back.to_string(), "c2c4"), "");
}

#[test]
fn a_captured_piece_may_gate() {
    let position = after::<Retreat>("4k3/8/8/8/8/8/3p4/1N2K3[] w E", "b1d2 e8e7 e1f1p");
    assert_eq!(board(&position), "8/4k3/8/8/8/8/3N4/4PK2[]");
}

#[test]
fn a_continued_capture_gives_check() {
    // The knight threatens c4, d6 and the king. Moving a victim breaks the chain.
    let fen = "4k3/7p/3p4/8/2p5/8/1N6/4K3 b - - 0 1";
    assert_eq!(moves::<Raider>(fen, ""), "c4c3 d6d5 e8d7 e8d8 e8e7 e8f8");
}
