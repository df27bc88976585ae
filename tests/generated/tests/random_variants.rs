//! Random variants, compiled by the real macro and held against the reference interpreter.

use betza_test_support::{Subject, rules_of, setting};

macro_rules! random_variant {
    ($test:ident $seed:literal $($declaration:tt)*) => {
        mod $test {
            betza::variant! { $($declaration)* }

            #[test]
            fn agrees_with_the_interpreter() {
                super::compare(stringify!($($declaration)*), |rules| super::Subject::new::<Random>(rules, $seed));
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/random_variants.rs"));

fn compare(declaration: &str, subject: fn(&betza_test_support::Rules) -> Subject<'_>) {
    // Cargo shows this only if the test fails.
    println!(
        "{}",
        declaration.split_whitespace().collect::<Vec<_>>().join(" ").replace("; ", ";\n")
    );
    subject(&rules_of(declaration)).compare_games(setting("BETZA_POSITIONS").unwrap_or(90));
}
