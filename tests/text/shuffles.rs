//! The shuffles that the catalogue declares.

use betza::{Fen, Shuffle};

#[test]
fn every_draw_can_be_played_and_numbered() {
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
        for fen in (0..10).map(|seed| shuffle.seeded(seed)) {
            assert!(count > 1 || fen == description.start_fen(), "{fen}");
            assert_eq!(variant.parse_fen(&fen).unwrap().to_string(), fen);
            let index = shuffle.index_of(&Fen::parse(description, &fen).unwrap()).unwrap();
            assert_eq!(shuffle.nth(index), Some(fen));
        }
    }
}
