//! Generated code beside a user's own items, which it must not see.

use renamed::{Position, perft};

#[allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros)]
mod crowded {
    trait Bitboard {
        fn squares(self) -> u32;
        fn any(self) -> u32;
        fn has(self) -> u32;
    }

    impl Bitboard for u64 {
        fn squares(self) -> u32 {
            self.count_ones()
        }
        fn any(self) -> u32 {
            self.count_zeros()
        }
        fn has(self) -> u32 {
            self.leading_ones()
        }
    }

    const side: i8 = 1;
    const from: i8 = 2;
    const f: i8 = 3;
    const other: i8 = 4;
    const state: i8 = 5;
    static position: i8 = 6;
    struct view;
    struct u8;
    struct bool;
    struct Some;
    trait Iterator {}
    mod core {}
    mod runtime {}

    renamed::variant! {
        pub Plain: betza_variants::Chess {}
        pub Rich: betza_variants::Crazyhouse { piece Q Lion KADN(cK-aK); K reaching d4 wins; }
    }
}

#[test]
fn a_users_traits_constants_and_types_do_not_reach_generated_code() {
    assert_eq!(perft(&Position::<crowded::Plain>::start(), 3), 8902);
    // The lion on d1 leaps to the five squares from b3 to f3.
    assert_eq!(perft(&Position::<crowded::Rich>::start(), 1), 25);
}
