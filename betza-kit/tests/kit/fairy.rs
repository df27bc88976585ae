//! Fairy-Stockfish's answers. The expected ones are those of pyffish 0.0.90.

use betza::Side;
use betza_kit::fairy::{FairyBoard, FairyNotation, FenForm, Registry, validate};

fn played(variant: &str, fen: &str, moves: &str) -> FairyBoard {
    let mut board =
        FairyBoard::new(Registry::shared().variant(variant).unwrap(), fen, false).unwrap();
    moves.split_whitespace().for_each(|text| board.play(&board.read_move(text).unwrap()));
    board
}

#[test]
fn a_fen_has_its_spelling() {
    for (variant, fen, moves, expected) in [
        ("chess", "8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1", "e2e4", "8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1"),
        (
            "berolina",
            "startpos",
            "e2g4",
            "rnbqkbnr/pppppppp/8/8/6P1/8/PPPP1PPP/RNBQKBNR b KQkq f3g4 0 1",
        ),
        (
            "crazyhouse",
            "r3k3/1P6/8/8/8/8/8/4K3[PNQ] w q - 0 1",
            "b7a8q",
            "Q~3k3/8/8/8/8/8/8/4K3[QRNP] b - - 0 1",
        ),
        (
            "seirawan",
            "startpos",
            "g1f3 b8c6e h1g1",
            "rebqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKBR1[EHh] b QBCDFkqcdfg - 3 2",
        ),
        (
            "shogi",
            "startpos",
            "c3c4 g7g6 b2h8+",
            "lnsgkgsnl/1r5+B1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL[B] b - - 0 2",
        ),
        (
            "3check",
            "startpos",
            "e2e4 f7f6 d1h5",
            "rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 2+3 1 2",
        ),
        ("makruk", "4k3/8/8/8/8/8/r7/R3K3 w - - 0 30", "a1a2", "4k3/8/8/8/8/8/R7/4K3 b - 32 6 30"),
        ("ataxx", "startpos", "P@a6", "P5p/P6/7/7/7/7/p5P b - - 0 1"),
    ] {
        assert_eq!(played(variant, fen, moves).fen(FenForm::default()), expected);
    }
}

#[test]
fn material_is_judged_by_its_rule_of_thumb() {
    for (variant, fen, expected) in [
        ("chess", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1", [true, true]),
        ("chess", "4k3/p7/8/8/8/8/8/1N2K3 w - - 0 1", [false, false]),
        ("chess", "2b1k3/8/8/8/8/8/8/4KB2 w - - 0 1", [true, true]),
        ("chess", "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", [false, false]),
        ("xiangqi", "3ak4/9/9/9/9/9/9/9/9/3K1C3 w - - 0 1", [false, true]),
        ("atomic", "4k3/8/8/8/8/8/8/1N2K3 w - - 0 1", [false, true]),
        ("kingofthehill", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", [false, false]),
    ] {
        let board = played(variant, fen, "");
        assert_eq!(Side::BOTH.map(|side| board.has_insufficient_material(side)), expected, "{fen}");
    }
}

#[test]
fn a_faulty_fen_has_its_number() {
    for (variant, fen, expected) in [
        ("chess", "", 0),
        ("chess", "4k3/8/8/8/8/8/8/4K3", 1),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 1", -11),
        ("chess", "4kx2/8/8/8/8/8/8/4K3", -10),
        ("chess", "4k3/8/8/8/8/8/8/4K3/8", -8),
        ("chess", "4n3/8/8/8/8/8/8/4K3", -3),
        ("chess", "8/8/8/8/8/8/4k3/4K3", -9),
        ("chess", "4k3/8/8/8/8/8/8/4K3 x", -6),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w K - 0 1", -5),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w - e 0 1", -4),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w - - x 1", -2),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w - - 0 x", -1),
        ("chess", "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", 1),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K3+G[] w 0 1", -12),
    ] {
        let variant = Registry::shared().variant(variant).unwrap();
        assert_eq!(validate(&variant, fen, false) as i32, expected, "{fen}");
    }
}

#[test]
fn thai_records_have_their_letters() {
    let board = played("makruk", "startpos", "e3e4 d6d5 e4d5 b8d7");
    assert_eq!(
        board.write_moves(FairyNotation::numbered(8).unwrap()),
        ["จ๔", "ง๕", "จxง๕", "ม-ง๗"]
    );
    assert_eq!(
        board.write_moves(FairyNotation::numbered(9).unwrap()),
        ["บ จ๓-จ๔", "บ ง๖-ง๕", "บ จ๔xง๕", "ม ข๘-ง๗"]
    );
}

#[test]
fn a_later_file_inherits_from_an_earlier_one_and_cannot_change_it() {
    let registry = Registry::default();
    registry.load("[first:chess]\nmustCapture = true").unwrap();
    registry.load("checking = false\n[first:shogi]\n[second:first]").unwrap();
    let second = registry.variant("second").unwrap();
    assert!(second.has("mustCapture") && second.has("checking") && !second.has("pieceDrops"));
    assert!(registry.variant("third").is_err() && !registry.names().contains(""));
}

#[test]
fn mangled_fens_are_refused_or_played() {
    let mut random = fastrand::Rng::with_seed(17);
    for name in ["chess", "seirawan", "shogi", "makruk", "duck", "atomic", "janggi"] {
        let variant = Registry::shared().variant(name).unwrap();
        for _ in 0..150 {
            let mut fen = variant.start_fen().as_bytes().to_vec();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..fen.len());
                fen[at] = *random.choice(b"kKqQrRpP1~+*[]/ -wb9").unwrap();
            }
            let fen = String::from_utf8(fen).unwrap();
            let board = FairyBoard::new(variant.clone(), &fen, random.bool());
            assert!(board.is_ok() || validate(&variant, &fen, false) as i32 != 1, "{fen}");
            let Ok(mut board) = board else { continue };
            while let Some(mv) =
                random.choice(board.position().legal_moves()).filter(|_| board.ply() < 4)
            {
                board.write_move(&mv, FairyNotation::Usual);
                board.play(&mv);
                board.fen(FenForm { shows_promoted: true, ..FenForm::default() });
            }
        }
    }
}
