//! The positions in `data/cases.tsv`, which other libraries got wrong.

use std::collections::BTreeSet;

use betza::{AnyPosition, AnyVariant, FenError, FenStyle, MoveTextErrorKind, find_variant};

use crate::{VARIANTS, odd, pgn, position};

fn variant(name: &str) -> &'static dyn AnyVariant {
    match name {
        "chess with N=lhN" | "chess plus L=C0 (camelrider)" => &odd::Fairies,
        "chess960 (independent shuffles)" => &betza_variants::DoubleChess960,
        _ if name.starts_with("diana") => &odd::Diana,
        _ if name.starts_with("crazyhouse ") => &odd::TwoOrigins,
        _ => find_variant(VARIANTS, name.split(' ').next().unwrap()).unwrap(),
    }
}

#[test]
fn every_case_holds() {
    for row in include_str!("../data/cases.tsv").lines().skip(1) {
        let [trap, name, input, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four columns: {row}");
        };
        println!("{trap}");
        if name.ends_with("(PGN)") {
            check_games(input, expected);
        } else if expected.starts_with("strict parse rejects") {
            assert!(matches!(variant(name).parse_fen(input), Err(FenError::Unplayable(_))));
        } else if let Some(input) = input.strip_prefix("setboard ") {
            let (fen, text) = input.split_once(" ; usermove ").unwrap();
            let position = position(variant(name), fen, "");
            assert!(expected.ends_with(&position.move_text(&position.parse_san(text).unwrap())));
        } else {
            let (fen, moves) = input.split_once(" moves ").unwrap_or((input, ""));
            let position = position(variant(name), fen, moves);
            expected.split("; ").for_each(|claim| check_claim(&position, claim));
        }
    }
}

fn check_games(input: &str, expected: &str) {
    let text = input.replace("\\n", "\n").replace("\\uFEFF", "\u{feff}");
    let games = pgn::main_lines(text.as_bytes());
    let found = format!("{} game(s): {}", games.len(), games.join(" | "));
    assert_eq!(found, expected.replace("(no moves)", ""));
}

fn check_claim(position: &AnyPosition, claim: &str) {
    let legal: BTreeSet<String> =
        position.legal_moves().iter().map(|mv| position.move_text(mv)).collect();
    match claim.split(' ').collect::<Vec<_>>()[..] {
        ["legal", ref texts @ ..] => assert!(texts.iter().all(|&text| legal.contains(text))),
        ["illegal", ref texts @ ..] => {
            for text in texts {
                assert_eq!(
                    position.parse_move(text).unwrap_err().kind(),
                    MoveTextErrorKind::Illegal
                );
            }
        }
        ["fen", ref fields @ ..] => assert_eq!(position.to_string(), fields.join(" ")),
        ["san", pair] => {
            let (text, san) = pair.split_once('=').unwrap();
            let mv = position.parse_move(text).unwrap();
            assert_eq!(position.san(&mv), san);
            assert_eq!(position.parse_san(san), Ok(mv));
        }
        ["moves", "from", origin, "exactly", ref texts @ ..] => {
            assert_eq!(
                legal.iter().filter(|text| text.starts_with(origin)).collect::<Vec<_>>(),
                texts
            );
        }
        ["all", "four", "rights", "kept:", rights] => {
            assert_eq!(position.fen(FenStyle::Shredder).split(' ').nth(2), Some(rights));
        }
        ["shuffle", ..] => assert_eq!(loose_pawns(position), ["a2", "i2"]),
        _ => panic!("unknown claim: {claim}"),
    }
}

/// White's pawns that a filter for "every pawn is protected" objects to.
fn loose_pawns(position: &AnyPosition) -> Vec<String> {
    let position = position.downcast_ref::<betza_variants::Caparandom>().unwrap();
    let side = betza::Side::White;
    let pawns = position.by_kind(betza_variants::Caparandom::PAWN) & position.by_side(side);
    let loose = pawns.into_iter().filter(|&square| position.attackers(square, side).is_empty());
    loose.map(|square| square.to_string()).collect()
}
