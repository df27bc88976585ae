//! Coordinates and SAN for moves whose text is not obvious.

use betza::{AnyVariant, MoveTextErrorKind, Position};
use betza_variants::{Berolina, Chess, Chess960, Crazyhouse, Draughts, Janggi, Rifle};
use betza_variants::{Seirawan, Shogi};

use crate::odd::Meddlers;
use crate::position;

const ROOKS: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ";
const GATES: &str = "4k3/8/8/8/8/8/8/R3K2R[H] w KQ";
const LION: &str = "k7/8/8/3pp3/3L4/8/8/K7 w";
const SILVER: &str = "k8/9/9/4S4/9/9/9/9/K8[P] w";

#[test]
fn each_move_has_its_text() {
    let moves: &[(&dyn AnyVariant, &str, &str, &str)] = &[
        (&Chess, ROOKS, "e1g1", "O-O"),
        (&Chess, ROOKS, "a1a8", "Ra8+"),
        (&Chess, "8/7k/8/8/Q2Q4/8/8/Q3K3 w", "a1d1", "Q1d1"),
        (&Chess, "8/7k/8/8/Q2Q4/8/8/Q3K3 w", "a4d1", "Qa4d1"),
        (&Chess, "8/7k/8/8/Q2Q4/8/8/Q3K3 w", "d4d1", "Qdd1"),
        (&Chess, "1r5k/P5pp/8/8/8/8/8/4K3 w", "a7b8q", "axb8=Q#"),
        (&Chess, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"),
        (&Chess960, ROOKS, "e1a1", "O-O-O"),
        (&Berolina, "4k3/8/8/8/8/2P1P3/8/4K3 w", "c3d4", "cd4"),
        (&Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "P@d7", "P@d7+"),
        (&Seirawan, GATES, "a1b1h", "Rb1/H"),
        (&Seirawan, GATES, "e1g1h", "O-O/He1"),
        (&Seirawan, GATES, "h1e1h", "O-O/Hh1"),
        (&Shogi, SILVER, "e6e7+", "Se7+"),
        (&Shogi, SILVER, "e6e7", "Se7="),
        (&Shogi, SILVER, "e6d5", "Sd5"),
        (&Janggi, "", "e2e2", "--"),
        (&Rifle, "4k3/8/8/p7/8/8/8/R3K3 w", "a1a5,a5a1", "Ra1a5,a5a1"),
        (&Draughts, "8/8/8/8/3m4/8/1m6/M7 w", "a1e5", "Mxe5"),
        (&Draughts, "8/8/8/8/1m1m4/8/1m1m4/2M5 w", "c1b2,b2b4,b4c5", "Mc1b2,b2b4,b4c5"),
        (&Meddlers, LION, "d4d6", "Ld6"),
        (&Meddlers, LION, "d4d5,d5d6", "Ld4d5,d5d6"),
        (&Meddlers, LION, "d4f6", "Lf6"),
        (&Meddlers, LION, "d4e5,e5f6", "Lxf6"),
        (&Meddlers, LION, "d4d5,d5e5", "Ld4d5,d5e5"),
        (&Meddlers, LION, "d4d4", "Ld4"),
        (&Meddlers, "k7/8/8/3p4/3S4/8/8/K7 w", "d4d5,d5d4,d4d5", "Sd5"),
        (&Meddlers, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "d6"),
        (&Meddlers, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d5,d5d6", "exd6"),
    ];
    for &(variant, fen, coordinates, san) in moves {
        let position = position(variant, fen, "");
        let mv = position.parse_move(coordinates).unwrap();
        assert_eq!((&*position.move_text(&mv), &*position.san(&mv)), (coordinates, san));
        assert_eq!(position.parse_san(san), Ok(mv));
    }
}

#[test]
fn other_spellings_are_read() {
    let promotion = "7k/P7/8/8/8/8/8/4K3 w";
    let spellings: &[(&dyn AnyVariant, &str, &str, &str)] = &[
        (&Chess, "", "g1f3", "Nf3!? Ngf3 N1f3 Ng1f3 Ng1-f3 Nf3+ Nf3+- Nf3!=/+"),
        (&Chess, "", "e2e4", "Pe4 e2-e4"),
        (&Chess, ROOKS, "e1g1", "0-0 o-o e1h1 O-O+"),
        (&Chess, promotion, "a7a8q", "a8Q a8=q a8=Q+ a7a8Q a7-a8=Q"),
        (&Chess, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "ed6 exd6e.p. e5d5,d5d6"),
        (&Chess960, ROOKS, "e1h1", "e1g1"),
        (&Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "P@e4", "@e4 p@e4 P*e4"),
        (&Draughts, "8/8/8/8/3m4/8/1m6/M7 w", "a1e5", "a1b2,b2d4,d4e5"),
        (&Janggi, "", "e2e2", "0000 Ke2"),
        (&Janggi, "", "b1c3", "Nc3 Hc3"),
    ];
    for &(variant, fen, usual, others) in spellings {
        let position = position(variant, fen, "");
        for text in others.split(' ') {
            assert_eq!(position.move_text(&position.parse_san(text).unwrap()), usual, "{text}");
        }
    }
}

#[test]
fn errors_give_the_cause() {
    use MoveTextErrorKind::{Ambiguous, Illegal, Malformed};
    let position: Position<Chess> = "4k3/P7/8/3p4/4P3/8/8/1N2KN2 w".parse().unwrap();
    let errors = [
        ("", Malformed, "expected a form"),
        ("Xe4", Malformed, "no such piece"),
        ("e2e9", Malformed, "off the board"),
        ("Nd2", Ambiguous, "b1d2 or f1d2"),
        ("a8", Illegal, "must promote"),
        ("a8=K", Illegal, "cannot end in `=K`"),
        ("d5", Illegal, "no Pawn of White can move to d5"),
        ("c2c4", Illegal, "no piece on c2"),
        ("d5d4", Illegal, "Black's"),
        ("b1b3", Illegal, "the Knight on b1 cannot move to b3"),
        ("O-O", Illegal, "cannot castle"),
        ("N@e2", Illegal, "no Knight in hand"),
        ("--", Illegal, "cannot pass"),
    ];
    for (text, kind, cause) in errors {
        let error = position.parse_san(text).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(position.parse_move("Nc3").unwrap_err().kind(), Malformed);
    assert_eq!(position.parse_move("b1c3+").unwrap_err().kind(), Illegal);
}
