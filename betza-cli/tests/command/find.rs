//! `betza find`.

use std::fs::{self, File};
use std::io::Write;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{Run, assert_refused, command, run_with_input};

const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
const KING_PAWN: &str = "[Event \"a\"]\n\n1. e4  {kept as it is} e5 1-0\n\n";
const QUEEN_PAWN: &str = "[Event \"b\"]\n\n1. d4 (1. e4) e5 *\n\n";

fn find(pattern: &str, options: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_with_input(&[&["find", "--fen", pattern], options].concat(), input.as_ref())
}

#[test]
fn matching_games_are_written_as_they_are() {
    let run = find(AFTER_E4, &[], [QUEEN_PAWN, KING_PAWN, QUEEN_PAWN].concat());
    assert_eq!((run.status, &*run.out, &*run.err), (0, KING_PAWN, ""));
    let crlf = KING_PAWN.replace('\n', "\r\n");
    assert_eq!(find(AFTER_E4, &["-"], &crlf).out, crlf);
    let run = find(AFTER_E4, &["--count"], QUEEN_PAWN);
    assert_eq!((run.status, &*run.out), (1, "0\n"));
}

#[test]
fn options_narrow_and_widen_the_search() {
    let white_on_e4 = "......../......../......../......../....A.../......../......../........";
    let counts: [(&[&str], &str); 7] = [
        (&[], "1\n"),
        (&["--variations"], "2\n"),
        (&["--positions"], "2\n"),
        (&["--flipvertical"], "2\n"),
        (&["--reversecolor"], "2\n"),
        (&["--reversecolor", "--side-to-move", "black"], "0\n"),
        (&["--flipcolor", "--positions"], "3\n"),
    ];
    for (options, count) in counts {
        let run =
            find(white_on_e4, &[options, &["--count"]].concat(), [KING_PAWN, QUEEN_PAWN].concat());
        assert_eq!(run.out, count, "{options:?}");
    }
}

#[test]
fn positions_come_in_file_order_from_any_number_of_threads() {
    let padded = |game: &str| game.replace("\"]", &format!("{}\"]", " ".repeat(5000)));
    let input = [padded(QUEEN_PAWN), padded(KING_PAWN)].concat().repeat(100);
    let lines = (1..=100).map(|pair| format!("{}\t1\t{AFTER_E4} b KQkq - 0 1\n", 2 * pair));
    let expected: String = lines.collect();
    for threads in ["1", "3"] {
        assert_eq!(find(AFTER_E4, &["--positions", "--threads", threads], &input).out, expected);
    }
}

#[test]
fn an_unreadable_game_is_reported_and_skipped() {
    let run = find(AFTER_E4, &[], ["[Event \"x\"]\n\n1. e4\ne4 *\n", KING_PAWN].concat());
    assert_eq!((run.status, &*run.out), (0, KING_PAWN));
    assert!(run.err.contains("standard input:4: game 1 skipped: illegal move `e4`"), "{run:?}");
    assert!(run.err.ends_with("1 game skipped\n"), "{run:?}");
}

#[test]
fn packed_and_encoded_input_reads_as_the_plain_text() {
    let text = KING_PAWN.repeat(2);
    let (head, tail) = text.as_bytes().split_at(20);
    let gzip = |part: &[u8]| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(part).and_then(|()| encoder.finish()).unwrap()
    };
    let zstd = |part: &[u8]| compress_to_vec(part, CompressionLevel::Fastest);
    let skippable_frame = b"\x50\x2a\x4d\x18\x01\0\0\0x".to_vec();
    let packed =
        [[gzip(head), gzip(tail)].concat(), [skippable_frame, zstd(head), zstd(tail)].concat()];
    for input in &packed {
        assert_eq!(find(AFTER_E4, &[], input).out, text);
        assert_eq!(find(AFTER_E4, &[], &input[..input.len() - 12]).status, 2);
    }
    // A download that broke off: the first of two zstd blocks has 128 KiB of whole games.
    let long = KING_PAWN.repeat(4000);
    for input in [gzip(long.as_bytes()), zstd(long.as_bytes())] {
        let run = find(AFTER_E4, &["--count"], &input[..input.len() - 8]);
        let count: usize = run.out.trim().parse().unwrap();
        assert!(run.status == 2 && count >= (128 << 10) / KING_PAWN.len() - 1, "{run:?}");
        assert!(!run.err.contains("skipped"), "{run:?}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(find(AFTER_E4, &[], utf16).out, text);
}

#[test]
fn a_pattern_is_read_in_each_games_variant() {
    let pattern =
        ["........../".repeat(4), "....P...../".into(), "........../".repeat(2), ".".repeat(10)]
            .concat();
    let tagged = "[Variant \"Capablanca\"]\n\n1. e4 *\n\n";
    assert_eq!(find(&pattern, &[], [KING_PAWN, tagged].concat()).out, tagged);
    assert_eq!(find(&pattern, &["--variant", "capablanca"], KING_PAWN).out, KING_PAWN);
    let run = find(&pattern, &[], KING_PAWN);
    assert!(run.status == 2 && run.err.contains("expected 8 squares, found 10"), "{run:?}");
}

#[test]
fn bad_patterns_and_files_are_refused() {
    assert_refused(&["find", "--fen", "8/8"], "expected 8 ranks, found 2");
    assert_refused(
        &["find", "--fen", AFTER_E4, "--count", "no-such.pgn"],
        "cannot read no-such.pgn",
    );
}

#[test]
fn a_pattern_is_not_blamed_for_games_that_are_skipped() {
    let pattern = ["10"; 8].join("/");
    for rest in ["1. e5 *", "[FEN \"8/8 w\"] *"] {
        let run = find(&pattern, &["--count"], format!("[Variant \"Capablanca\"] {rest}"));
        assert_eq!((run.status, &*run.out), (1, "0\n"), "{run:?}");
    }
}

#[test]
fn what_is_no_text_is_bad_input() {
    let tar = [b"games.pgn".as_slice(), &[0; 91], b"0000644\0", KING_PAWN.as_bytes()].concat();
    let unmarked: Vec<u8> = KING_PAWN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let packed = compress_to_vec(&tar[..], CompressionLevel::Fastest);
    for input in [&b"7z\xbc\xaf\x27\x1c"[..], b"Rar!\x1a\x07", &tar, &unmarked, &packed] {
        let run = find(AFTER_E4, &["--count"], input);
        assert!(
            run.status == 2 && run.err.contains("cannot read standard input: it is"),
            "{run:?}"
        );
    }
    assert_eq!(find(AFTER_E4, &[], format!("{KING_PAWN}\0\0\0")).out, KING_PAWN);
}

#[test]
fn the_output_is_never_read() {
    let folder = tempfile::tempdir().unwrap();
    let [games, found] = ["games.pgn", "found.pgn"].map(|name| folder.path().join(name));
    fs::write(&games, KING_PAWN).unwrap();
    for name in ["./found.pgn", "-"] {
        let mut find = command(&["find", "--threads", "1", "--fen", AFTER_E4, "games.pgn", name]);
        find.current_dir(&folder).stdout(File::create(&found).unwrap());
        let output = find.stdin(File::open(&found).unwrap()).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("is also the output"));
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(fs::read_to_string(&found).unwrap(), KING_PAWN);
    }
}
