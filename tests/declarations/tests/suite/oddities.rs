//! Declarations that are valid and unusual, through the real macro.

use renamed::{Position, Variant, perft, variant};

fn count<V: Variant>(depth: u32) -> u64 {
    perft(&Position::<V>::start(), depth)
}

#[test]
fn rights_without_a_castling_rule_are_read_where_the_start_has_them() {
    variant! {
        Habit {
            board 4x4;
            start "k2r/4/4/K2R w KQkq - 0 1";
            piece K King K;
            piece R Rook R;
            no warnings;
        }

        Tidy: Habit { start "k2r/4/4/K2R w - - 0 1"; }
    }
    let declared = "k2r/4/4/K2R w KQkq - 0 1";
    assert_eq!(declared.parse::<Position<Habit>>().unwrap().to_string(), "k2r/4/4/K2R w - - 0 1");
    assert_eq!(Position::<Habit>::start().to_string(), "k2r/4/4/K2R w - - 0 1");
    assert!("k3/4/4/1K2 b Kq - 0 1".parse::<Position<Habit>>().is_ok());
    assert!(declared.parse::<Position<Tidy>>().is_err());
}

#[test]
fn a_board_may_be_a_square_a_file_or_a_rank() {
    variant! {
        Dot {
            board 1x1;
            start "K";
            piece K King K;
            piece R Rook R;
            piece P Pawn fmWfceFifmnD=R;
        }

        File: Dot { board 1x16; start "k/r/1/1/1/1/1/1/1/1/1/1/1/1/P/K"; royal K; }
        Rank: Dot { board 16x1; start "KR12rk"; royal K; }
    }
    assert_eq!(count::<Dot>(1), 0);
    // After one step the rook has 11 squares and the pawn, and after two it has 10.
    assert_eq!([count::<File>(1), count::<File>(2)], [2, 12 + 11]);
    assert_eq!(count::<Rank>(1), 13);
}

#[test]
fn a_name_may_be_a_keyword_foreign_or_one_that_generated_code_uses() {
    variant! {
        Side {
            board 16x3;
            start "16/16/ABCDEFGHIJ+KL'M!NOP";
            piece A fn fW;
            piece B Self fW2;
            piece C self fR;
            piece D Élan fmW;
            piece E 龍 fD;
            piece F 馬 fmD;
            piece G DragonKing fmR;
            piece H Dragon_King fmnD;
            piece I Tables fW-W;
            piece J Description fcW;
            piece +K Board fmW-mW;
            piece "L'" r#type fmW2;
            piece M! Files fW;
            piece N Ranks fW;
            piece O Royal fW;
            piece P None fW;
        }

        V: Side {}
        Kind: Side {}
        r#Option: Side {}
        Échecs: Side {}
    }
    // B, C, G and L' have two moves, J has none, and the other 11 have one.
    assert_eq!([count::<Side>(1), count::<V>(1), count::<Kind>(1)], [19; 3]);
    assert_eq!([count::<Option>(1), count::<Échecs>(1)], [19; 2]);
    assert_eq!([Side::SELF, Side::SELF_C, Side::DRAGON_KING_H].map(|it| it.index()), [1, 2, 7]);
}
