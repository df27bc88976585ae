//! Variants outside the catalogue, with answers from pyffish or worked out by hand. A fault that a
//! random variant shows gets a case here.

use betza::{AnyPosition, AnyVariant, Leaves, Variant};
use betza_test_support::{Subject, rules_of};

/// A variant, with the text that the interpreter reads.
trait Declared: Variant {
    const DECLARATION: &str;
}

macro_rules! declare {
    ($($name:ident $body:tt)*) => {$(
        betza::variant! { $name $body }

        impl Declared for $name {
            const DECLARATION: &str = stringify!($name $body);
        }
    )*};
}

/// The position, on which generated code and the interpreter must agree.
fn position<V: Declared>(fen: &str) -> AnyPosition {
    let position = V::default().parse_fen(fen).unwrap();
    Subject::new::<V>(&rules_of(V::DECLARATION), 0).compare(&position);
    position
}

/// The texts of the moves that begin with `prefix`, in order.
fn moves<V: Declared>(fen: &str, prefix: &str) -> String {
    let position = position::<V>(fen);
    let mut texts: Vec<_> =
        position.legal_moves().iter().map(|mv| position.move_text(mv)).collect();
    texts.retain(|text| text.starts_with(prefix));
    texts.sort();
    texts.join(" ")
}

declare! {
    Gatherers {
        board 8x8;
        start "mmmmk3/8/8/8/8/8/8/MMMMK3 w - - 0 1";
        piece K King K;
        piece M Man "mWrjocW2";
        M continues capturing;
        royal K;
    }

    // Functions are named after pieces, and these names would give those of the runtime's.
    Namesakes {
        board 6x6;
        start "k5/6/6/6/LLCCAA/FW3K w - - 0 1";
        piece K King K;
        piece F Find R;
        piece W Walked pR;
        piece L List fW;
        piece C Count fF;
        piece A AddRule fD;
        royal K;
    }

    Menagerie {
        board 10x8;
        start "rhsbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RHSBQKBNCR w - - 0 1";
        piece K King K;
        piece Q Queen Q;
        piece R Rook R;
        piece B Bishop B;
        piece N Knight N;
        piece C Cannon mRpR-cR;
        piece S Nightrider N0;
        piece H Horse W-F;
        piece P Pawn fmWfceFifmnD=Q,R,B,N,C,H,S;
        royal K;
    }

    Forked {
        board 6x6;
        start "5k/6/6/6/2S3/5K w - - 0 1";
        piece K King K;
        piece S Sprinter "fmW(ifmF-W)(ifmW-F)";
        piece P Pawn fmWfceF;
        piece X Stone;
        royal K;
    }

    Twins {
        board 5x5;
        start "k3k/5/5/5/K3K[] w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece P Pawn fW=R;
        royal K;
        captures go to hand;
        P cannot mate by drop;
    }

    Powder {
        no warnings;
        board 6x6;
        start "5k/6/6/6/6/5K w - - 0 1";
        piece K King K;
        piece A Heir pW-bW03;
        piece P Pawn fmWfcF=A;
        piece T Timid xbetza "ctW";
        piece S Stone;
        royal K A;
        captures explode xacdK;
        capturers die;
    }

    Heirs {
        board 6x6;
        start "s4k/6/6/6/1P4/5K w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece P Pawn fmWfcF=K,R;
        piece S Stone;
        royal K;
        royalty last;
        S cannot be traded even with P;
    }

    Standoff {
        no warnings;
        board 6x6;
        start "k5/1p4/6/6/2P3/5K w - - 0 1";
        piece K King K;
        piece R Rook R;
        piece P Pawn fmWfceFifmnDscW-smW;
        royal K;
        facing must be answered;
        passing is allowed;
    }
}

/// The counts are pyffish's.
#[test]
fn cannons_nightriders_and_lame_leapers_on_ten_files() {
    for (fen, counts) in [
        ("rhsbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RHSBQKBNCR w - - 0 1", [28, 781, 24074]),
        ("4ck3r/1P2p4p/7h2/2s3pP2/10/3H3C2/p3S5/R3K2c2 w - g6 0 1", [25, 988, 30219]),
        ("2c2k4/3h6/5H4/1s8/5C4/8S1/3P2p3/2K7 b - - 0 1", [2, 41, 1508]),
    ] {
        let position = position::<Menagerie>(fen);
        assert_eq!([1, 2, 3].map(|depth| position.perft(depth, Leaves::Count)), counts, "{fen}");
    }
}

#[test]
fn a_capturer_dies_as_the_kind_that_it_was() {
    assert_eq!(moves::<Powder>("ss3k/1P4/6/6/6/5K w", "b5"), "b5a6a");
}

#[test]
fn captures_count_apart_though_their_blasts_leave_one_position() {
    assert_eq!(moves::<Powder>("5k/6/6/1s4/1Ts3/5K w", "b2"), "b2b3 b2c2");
}

#[test]
fn a_royal_piece_that_dies_by_capturing_gives_no_check_along_a_walked_path() {
    assert_eq!(moves::<Powder>("5k/2s3/2a3/6/6/1K4 w", "b1c"), "b1c1 b1c2");
}

#[test]
fn a_friend_is_defended_though_an_enemy_of_its_kind_could_not_be_taken() {
    let position = position::<Powder>("5k/6/6/6/6/4TK w");
    let defenders = position.attackers("f1".parse().unwrap(), betza::Side::White);
    assert_eq!(format!("{defenders:?}"), "{e1}");
}

#[test]
fn only_a_pass_that_ends_the_game_may_ignore_a_check() {
    assert_eq!(moves::<Standoff>("5k/6/6/6/6/5K w", "f1f"), "f1f1");
    assert_eq!(moves::<Standoff>("5k/6/6/6/6/r4K w", "f1"), "f1e2");
}

#[test]
fn a_walk_that_does_what_en_passant_does_is_the_same_move() {
    let position = position::<Standoff>("k5/6/6/1pP3/6/5K w - b4 0 2");
    let to_b4 = position.legal_moves().into_iter().filter(|mv| mv.to().to_string() == "b4");
    assert_eq!(to_b4.count(), 1);
}

#[test]
fn a_capture_under_a_trade_ban_may_answer_check_by_its_promotion() {
    assert_eq!(moves::<Heirs>("ss3k/1P4/6/6/6/r4K w", "b5"), "b5a6k");
}

#[test]
fn a_first_move_with_two_ways_is_taken_en_passant_on_each_that_is_open() {
    // From c2 to d4 the sprinter crosses c3 or d3. The pawns take on c3 from b4, and on d3 from e4.
    let captures = |fen: &str| {
        let mut position = position::<Forked>(fen);
        position.play_unchecked(&position.parse_move("c2d4").unwrap());
        [
            moves::<Forked>(&position.to_string(), "b4c"),
            moves::<Forked>(&position.to_string(), "e4d"),
        ]
    };
    assert_eq!(captures("5k/6/1p2p1/6/2S3/5K w"), ["b4c3", "e4d3"]);
    assert_eq!(captures("5k/6/1p2p1/2x3/2S3/5K w"), ["", "e4d3"]);
    assert_eq!(captures("5k/6/1p2p1/3x2/2S3/5K w"), ["b4c3", ""]);
}

#[test]
fn a_drop_that_may_not_mate_is_not_answered_by_illegal_drops() {
    // A pawn on a4 or e4 is taken by the king that it checks; followed, every reply would check in turn.
    let drops = moves::<Twins>("k3k/5/5/5/K3K[6P6p] w", "P@");
    assert_eq!(drops.split(' ').count(), 18);
    // On a4 it would mate: the rook guards the b-file, and the king the pawn.
    assert_eq!(moves::<Twins>("k3k/5/K4/5/1R2K[6P6p] w", "P@a"), "P@a1 P@a2");
}

#[test]
fn a_drop_can_be_the_only_move_of_a_side_with_two_kings() {
    // The rooks check a5 and guard the b-file, so only a pawn on the a-file helps.
    let has_moves = |fen: &str| fen.parse::<betza::Position<Twins>>().unwrap().has_legal_moves();
    assert_eq!(moves::<Twins>("k3k/5/5/5/RR1KK[p] b", ""), "P@a2 P@a3 P@a4");
    assert!(has_moves("k3k/5/5/5/RR1KK[p] b"));
    assert!(!has_moves("k3k/5/5/5/RR1KK[P] b"));
}

#[test]
fn a_king_avoids_a_leap_round_the_board_by_pieces_that_move_as_a_set() {
    // The man on h4 goes round by a4 to b4.
    assert_eq!(moves::<Gatherers>("8/8/8/k7/7M/8/8/4K3 b - - 0 1", "a5"), "a5a4 a5a6 a5b5 a5b6");
}

#[test]
fn a_piece_may_have_any_name() {
    assert_eq!(moves::<Namesakes>("k5/6/6/6/LLCCAA/FW3K w - - 0 1", "c2"), "c2b3 c2d3");
}

#[test]
fn a_friend_that_stands_in_for_an_enemy_is_hopped_on_the_way_to_coordinate() {
    let text = r#"variant! { Test {
        board 4x4; start "2c1/1rr1/4/2R1 b - - 0 1";
        piece R Rook R; piece C Cannon mRpR-cR;
        C cannot hop R; C captures by coordinating with R;
    } }"#;
    let file = betza::load::Definitions::from_declarations("", text, &[]).unwrap();
    let position = betza::AnyVariant::start_position(&file.load_only().unwrap().variant);
    // By taking on c1 the cannon would make a rectangle with b3, whose corner is c3.
    let attackers = position.attackers("c3".parse().unwrap(), betza::Side::Black);
    assert_eq!(format!("{attackers:?}"), "{b3, c4}");
}
