//! The shuffles that the catalogue declares.

use betza::{Fen, Shuffle};

#[test]
fn every_start_position_is_an_outcome_and_every_draw_can_be_played() {
    for variant in betza_variants::ALL {
        let description = variant.description();
        let shuffle = Shuffle::declared(description);
        let count = match description.name() {
            "chess960" => 960,
            "doublechess960" => 960 * 960,
            "caparandom" => 48_000,
            _ => 1,
        };
        assert_eq!(shuffle.count(), Some(count), "{variant:?}");
        let start = Fen::parse(description, description.start_fen()).unwrap();
        let outcome = shuffle.index_of(&start).and_then(|index| shuffle.nth(index));
        assert_eq!(outcome.as_deref(), Some(description.start_fen()));
        for fen in (0..10).map(|seed| shuffle.seeded(seed)) {
            assert_eq!(variant.parse_fen(&fen).unwrap().to_string(), fen);
        }
    }
}
