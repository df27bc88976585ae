use super::*;

const SPECS: &str = "include /membergraphics/MSapplet//shuffle.txt;\r
    set shufflespecs
    ( (A C) // the first shuffleset
      (N)   // symmetrized
      0     // no shaded kinds
      (Q A C) 0 0
      (N) (B) 0
      0 // Black follows
    );
    gosub ShuffleSetup;";

#[test]
fn overlapping_steps_count_each_outcome_once() {
    let fens: Vec<_> = shuffle(10, CAPABLANCA, SPECS).all().unwrap().collect();
    assert_eq!(BTreeSet::from_iter(&fens).len(), 24);
    assert_eq!(fens.len(), 24);
    for (white, black) in fens.iter().map(|fen| back_ranks(fen)) {
        assert_eq!(white.to_lowercase(), black);
    }
}

#[test]
fn specs_without_their_final_zero_leave_black_alone() {
    let white_only = shuffle(8, CHESS, "set shufflespecs ((B N Q) 0 0);");
    assert_eq!(white_only.count(), Some(30));
    assert!(white_only.all().unwrap().all(|fen| fen.starts_with("rnbqkbnr/")));
    assert_eq!(shuffle(8, CHESS, "set shufflespecs ((B N Q) 0 0 (k q) 0 0);").count(), Some(60));
}

#[test]
fn centralize_holds_after_the_last_step() {
    let code = "set centralize (K R); set shufflespecs ((K Q) 0 0 (K R) 0 0 0)";
    assert_eq!(shuffle(8, CHESS, code).count(), Some(2));
}

#[test]
fn every_call_shuffles_with_the_lists_as_they_are_then() {
    let call = "gosub ShuffleSetup;";
    // Two bishops and two knights stand in 6 ways, and king and queen in 2.
    let two = format!("set shuffleset (B N); {call} set shuffleset (K Q); {call}");
    assert_eq!(shuffle(8, CHESS, &two).count(), Some(12));
    let cleared = format!("set shaded (B Q); {call} set shaded 0; set shuffleset (R N); {call}");
    assert_eq!(shuffle(8, CHESS, &cleared).count(), Some(2 * 6));
    let repeated = shuffle(8, CHESS, &format!("{CHESS960}; {call} {call}"));
    assert_eq!((repeated.count(), repeated.nth(518).as_deref()), (Some(960), Some(CHESS)));
}

#[test]
fn code_without_effect_is_refused() {
    let once = "set shuffleset (B N); gosub ShuffleSetup;\n";
    for (code, message) in [
        (format!("{once}set shaded (Q);"), "line 2, column 5: this is set after the last"),
        (format!("gosub ShuffleSetup; {once}"), "line 1, column 1: no pieces are listed"),
        (format!("{once}set blackshuffle (k q); gosub ShuffleSetup;"), "Black copies White in one"),
        ("set shufflespecs ((b n) 0 0 0);".into(), "no piece of White's is listed"),
        ("set shufflespecs ();".into(), "no pieces are listed"),
    ] {
        let refusal = refusal(8, CHESS, &code);
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn faults_name_their_line_and_column() {
    for (code, message) in [
        ("", "line 1, column 1: no pieces are listed"),
        ("set shuffleset (B X);", "line 1, column 19: sample has no piece `X`"),
        ("set shuffleset (B n);", "line 1, column 19: `n` is Black's"),
        ("set shuffleset (B N;", "line 1, column 20: expected a piece or `)`, found `;`"),
        ("set shaded (B)\nset shuffleset (N)", "line 2, column 1: expected `;`, found `set`"),
        ("set shufleset (B);", "line 1, column 5: expected `shuffleset`, "),
        ("gosub Other;", "line 1, column 7: expected `ShuffleSetup`"),
        ("set shufflespecs ((B N) 0);", "line 1, column 26: each step takes three entries"),
        (
            "set shaded (B); set shufflespecs ((Q N) 0 0);",
            "line 1, column 5: `shaded` cannot stand",
        ),
    ] {
        let refusal = refusal(8, CHESS, code);
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn spacing_and_comments_make_no_difference() {
    let tokens = "set shuffleset ( N R Q K ) ; set shaded ( B ) ; set centralize ( K R ) ;";
    let mut words = seeded(2);
    for _ in 0..50 {
        let mut gap = || [" ", "\t", "\r\n", "\u{a0}", "// ( ; é\n", "  "][pick(&mut words, 6)];
        let code: String = tokens.split(' ').flat_map(|token| [gap(), token]).collect();
        let shuffle = shuffle(8, CHESS, &format!("\u{feff}{code}"));
        assert_eq!((shuffle.count(), shuffle.nth(518).as_deref()), (Some(960), Some(CHESS)));
    }
}

#[test]
fn damaged_code_is_refused_or_gives_a_sound_shuffle() {
    let scraps = ["(", ")", ";", "0", " ", "//", "\n", "K", "n", "B", "é", "set ", "(P)", "+"];
    let (description, mut words) = (variant(10, CAPABLANCA), seeded(3));
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut code: Vec<char> = [SPECS, CHESS960][pick(&mut words, 2)].chars().collect();
        for _ in 0..=pick(&mut words, 3) {
            let at = pick(&mut words, code.len());
            let end = code.len().min(at + pick(&mut words, 3));
            code.splice(at..end, scraps[pick(&mut words, scraps.len())].chars());
        }
        match Shuffle::from_game_code(&description, &String::from_iter(code)) {
            Ok(shuffle) => {
                let fen = Fen::parse(&description, &shuffle.seeded(words())).unwrap();
                assert_eq!(shuffle.index_of(&fen).is_some(), shuffle.count().is_some());
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().starts_with(['l', 's']), "{error}"),
        }
    }
    assert!(accepted > 100);
}
