//! Both back ends against the reference interpreter, along seeded random games in every variant.

use std::panic::{AssertUnwindSafe, catch_unwind};

use betza::{Side, Variant, VariantVisitor};
use betza_test_support::{Subject, setting};

use crate::rules_of;

struct Subjects(Vec<(&'static str, Subject<'static>)>);

impl VariantVisitor for Subjects {
    fn visit<V: Variant>(&mut self) {
        let (name, seed) = (V::DESCRIPTION.name(), setting("BETZA_SEED").unwrap_or(0));
        self.0.push((name, Subject::new::<V>(rules_of(name), seed)));
        self.0.push((name, Subject::loaded(rules_of(name), seed + 1)));
    }
}

#[test]
fn every_variant_agrees_with_the_interpreter() {
    let mut subjects = Subjects(Vec::new());
    betza_variants::visit_all(&mut subjects);
    let positions = setting("BETZA_POSITIONS").unwrap_or(70);
    let mut failed = Vec::new();
    for (name, mut subject) in subjects.0 {
        let compare = || {
            subject.compare_games(positions);
            // A move for each wall makes lists that are too long for the stack.
            let places_walls = rules_of(name).description.places_walls(Side::White);
            assert!(
                places_walls || subject.allocations() == 0,
                "{name} allocates in move generation"
            );
        };
        if catch_unwind(AssertUnwindSafe(compare)).is_err() {
            failed.push(name);
        }
    }
    assert!(failed.is_empty(), "they differ in {failed:?}");
}
