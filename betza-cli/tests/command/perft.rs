//! The counts are those of the Chess Programming Wiki.

use super::*;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ENDGAME: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -";

#[test]
fn the_count_is_alone_on_standard_output_however_it_is_made() {
    assert_eq!(printed(&["perft", "chess", "0"]), "1\n");
    for (threads, leaves) in [("1", "count"), ("2", "list"), ("7", "play")] {
        let options = ["--fen", ENDGAME, "--threads", threads, "--leaves", leaves];
        assert_eq!(printed(&[&["perft", "chess", "4"], &options[..]].concat()), "43238\n");
    }
}

#[test]
fn divide_ends_with_the_total() {
    let out = printed(&["perft", "chess", "3", "--divide"]);
    assert!(out.starts_with("a2a3: 380\na2a4: 420\n") && out.ends_with("\n8902\n"), "{out}");
    assert_eq!(out.lines().count(), 21);
    let result = json(&["perft", "chess", "3", "--divide", "--json"]);
    assert_eq!((&result["nodes"], &result["divide"]["e2e4"]), (&8902.into(), &600.into()));
    assert_eq!(printed(&["perft", "chess", "64", "--divide", "--after", "f3 e5 g4 Qh4"]), "0\n");
}

#[test]
fn limits_are_stated() {
    assert_refused(&["perft", "chess", "65"], "64");
    assert_refused(&["perft", "chess", "-1"], "64");
    assert_refused(&["perft", "chess"], "<DEPTH>");
    assert_refused(&["perft", "chess", "1", "--threads", "0"], "--threads");
    assert_refused(&["perft", "chess", "--suite", "missing.epd"], "cannot read missing.epd");
    assert_refused(&["perft", "chess", "--suite", "-"], "has no positions");
}

fn suite(options: &[&str], text: &[u8]) -> Run {
    run_with_input(&[&["perft", "chess", "--suite", "-"], options].concat(), text)
}

#[test]
fn a_suite_passes_in_any_encoding() {
    let text = format!("\u{feff}# é\r\n{START} ;D1 20 ;D2 400\r\n\r\nepd {ENDGAME}\r\nperft 2 191");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.replace("\r\n", "\r").chars().skip(1).map(|c| c as u8).collect();
    for bytes in [text.into_bytes(), utf16, latin1] {
        let run = suite(&[], &bytes);
        assert_eq!((run.status, &*run.out), (0, "3 passed, 0 failed, 0 skipped\n"), "{run:?}");
    }
}

#[test]
fn a_wrong_count_fails_the_suite_unless_it_is_skipped() {
    let text = format!("\n{START} ;D1 20 ;D2 401");
    let run = suite(&[], text.as_bytes());
    assert_eq!(run.status, 1);
    assert!(run.out.starts_with("line 2, depth 2: expected 401, found 400"), "{run:?}");
    let result: serde_json::Value = suite(&["--json"], text.as_bytes()).out.parse().unwrap();
    assert_eq!((&result["passed"], &result["failures"][0]["nodes"]), (&1.into(), &400.into()));
    for options in [&["1"][..], &["--max-nodes", "100"]] {
        assert_eq!(suite(options, text.as_bytes()).out, "1 passed, 0 failed, 1 skipped\n");
    }
}

#[test]
fn a_bad_line_is_bad_input_and_the_rest_still_run() {
    let run = suite(&[], format!("8/8 w ;D1 1\n{START} ;D1 x\n{START} ;D1 20").as_bytes());
    assert_eq!((run.status, &*run.out), (2, "1 passed, 0 failed, 0 skipped, 2 unread\n"));
    assert!(run.err.contains("-:1: malformed FEN") && run.err.contains("-:2: `x`"), "{run:?}");
}

#[test]
fn a_run_of_lines_that_are_no_suite_ends_the_reading() {
    let junk = "no suite\n".repeat(5000);
    let run = suite(&[], junk.as_bytes());
    assert_eq!((run.status, run.err.lines().count()), (2, 1), "{run:?}");
    let run = suite(&[], format!("{START} ;D1 20\n{junk}").as_bytes());
    assert_eq!((run.status, &*run.out), (2, "1 passed, 0 failed, 0 skipped, 1001 unread\n"));
    assert!(run.err.ends_with("-:1002: giving up after 1000 unread lines in a row\n"), "{run:?}");
}
