//! `betza match`.

use super::files::file;
use super::{assert_refused, json, printed, run};

const ITSELF: &str = concat!("cmd='", env!("CARGO_BIN_EXE_betza"), "' engine");

fn words<'a>(line: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    line.split(' ').chain(more.iter().copied()).collect()
}

#[test]
fn the_deeper_search_wins_whatever_the_threads() {
    let line =
        "match gardner --first depth=4 --second depth=1 --each hash=1 --games 20 --json --threads";
    let [one, three] = ["1", "3"].map(|threads| json(&words(line, &[threads])));
    let count = |key: &str| one[key].as_f64().unwrap();
    assert_eq!(count("wins") + count("draws") + count("losses"), 20.0);
    assert!((count("score") - (count("wins") + count("draws") / 2.0) / 20.0).abs() < 1e-9);
    assert!(count("elo") > 200.0 && count("elo_margin") > 0.0, "{one}");
    assert_eq!((&one["wins"], &one["draws"]), (&three["wins"], &three["draws"]));
}

#[test]
fn the_sequential_test_stops_early_and_sets_the_status() {
    for (first, second, status) in [("depth=4", "depth=1", 0), ("depth=1", "depth=4", 1)] {
        let line = "match gardner --each hash=1 --games 400 --sprt 0 50 --json --first";
        let run = run(&words(line, &[first, "--second", second]));
        let result: serde_json::Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.status, &result["sprt"]["accepts_high"]), (status, &(status == 0).into()));
        assert!(result["games"].as_u64().unwrap() < 100);
    }
}

#[test]
fn programs_play_by_either_protocol() {
    for (variant, limit) in [
        ("crazyhouse", "depth=2"),
        ("xiangqi", "depth=1"),
        ("chess960", "clock=5+0.01"),
        ("chess", "time=0.05"),
    ] {
        let (_folder, path) = file("games.pgn", "");
        let sides =
            ["--first", ITSELF, "--second", ITSELF, "proto=xboard", "name=a \"b\"", "--pgn", &path];
        let plies = if limit.starts_with("depth") { "60" } else { "8" };
        let line = format!("match {variant} --games 2 --max-plies {plies} --json --each {limit}");
        let result = json(&words(&line, &sides));
        assert_eq!(result["forfeits"], serde_json::json!([0, 0]), "{variant}");
        let pgn = std::fs::read_to_string(&path).unwrap();
        assert!(
            pgn.contains(r#"[White "a \"b\""]"#) && pgn.contains(r#"[Black "a \"b\""]"#),
            "{pgn}"
        );
        let first_game = &pgn[..pgn.rfind("[Event").unwrap()];
        printed(&["fen", variant, "--after", first_game]);
    }
}

#[cfg(unix)]
#[test]
fn an_xboard_engine_is_told_to_go_only_once_in_a_game() {
    let script = format!("tee -a \"$0.heard\" | '{}' engine", env!("CARGO_BIN_EXE_betza"));
    let (_folder, path) = file("rival", &script);
    let line = "match chess --games 2 --threads 1 --max-plies 12 --json --each depth=1 --second";
    let result = json(&words(line, &[&format!("cmd=sh '{path}'"), "proto=xboard"]));
    assert_eq!(result["forfeits"], serde_json::json!([0, 0]));
    let heard = std::fs::read_to_string(format!("{path}.heard")).unwrap();
    assert_eq!(heard.lines().filter(|line| *line == "go").count(), 2, "{heard}");
}

#[test]
fn openings_come_from_a_file_and_are_played_with_both_colours() {
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    for text in [format!("\u{feff}{mate}\r\n"), "1. f3 e5 2. g4 *".into()] {
        let (_folder, path) = file("book", &text);
        let result =
            json(&words("match chess --each depth=2 --games 4 --json --openings", &[&path]));
        let counts = ["wins", "losses", "repeated_pairs"].map(|key| result[key].as_u64());
        assert_eq!(counts, [Some(1); 3]);
    }
    let (_folder, path) = file("book", "1. f3 e5 2. g4 Qh4# *");
    assert_refused(&["match", "chess", "--openings", &path], "book:1: the game is over");
}

#[cfg(unix)]
#[test]
fn an_illegal_move_or_a_crash_forfeits() {
    for (answer, cause) in [("echo bestmove a1a8", "a1a8"), ("exit", "process ended")] {
        let (_folder, path) = rival("", answer);
        let run = run(&words(
            "match chess --games 2 --each depth=1 --second",
            &[&format!("cmd=sh '{path}'")],
        ));
        assert!(run.out.contains("+2 =0 -0") && run.out.contains("Forfeits: 0 and 2"), "{run:?}");
        assert!(run.err.contains(cause), "{run:?}");
    }
}

/// A rival that greets in UCI, and runs `answer` when it is asked for a move. `$0` is its file.
#[cfg(unix)]
fn rival(first: &str, answer: &str) -> (tempfile::TempDir, String) {
    let cases = format!("uci) echo uciok;; isready) echo readyok;; go*) {answer};;");
    file("rival", &format!("{first}\nwhile read line; do case $line in {cases} esac; done"))
}

#[cfg(unix)]
#[test]
fn the_games_so_far_are_told_if_a_program_will_not_start_again() {
    let (_folder, path) =
        rival(r#"echo >>"$0.runs"; [ $(wc -l <"$0.runs") -gt 2 ] && exit"#, "exit");
    let line = "match chess --games 6 --threads 1 --each depth=1 --second";
    let run = run(&words(line, &[&format!("cmd=sh '{path}'")]));
    assert!(
        run.status == 2 && run.out.contains("+2 =0 -0") && run.err.contains("uciok"),
        "{run:?}"
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_match_is_told_and_leaves_no_process() {
    // In its third game it interrupts the match, and hangs in a child that holds the pipe of the errors open.
    let answer = r#"echo >>"$0.runs"; [ $(wc -l <"$0.runs") -lt 3 ] && exit; kill -INT $PPID; (sleep 20; echo leaked >&2)"#;
    let (_folder, path) = rival("", answer);
    let line = "match chess --games 6 --threads 1 --each depth=1 --second";
    let run = run(&words(line, &[&format!("cmd=sh '{path}'")]));
    assert!(run.status == 2 && run.out.contains("+2 =0 -0"), "{run:?}");
    assert!(run.err.contains("interrupted") && !run.err.contains("leaked"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn an_interruption_ends_a_search_that_would_never_end() {
    // The rival signals once it is ready for a game, and betza then searches with White.
    let script = "while read line; do case $line in uci) echo uciok;; isready) echo readyok;; \
        ucinewgame) (sleep 1; kill -TERM $PPID) & ;; esac; done";
    let (_folder, path) = file("rival", script);
    let line = "match chess --games 2 --threads 1 --each depth=60 --second";
    let run = run(&words(line, &[&format!("cmd=sh '{path}'")]));
    assert!(run.status == 2 && run.err.contains("interrupted"), "{run:?}");
}

#[test]
fn a_faulty_setting_is_named() {
    for (settings, message) in [
        ("--first nodse=5", "did you mean `nodes`"),
        ("--first time=fast", "seconds for a move"),
        ("--first proto=xboard", "needs a cmd"),
        ("--first cmd=no-such-engine", "cannot be started"),
        ("--first net=missing.net", "cannot use missing.net"),
        ("--max-plies 3", "as long as a game may be"),
        ("--sprt 10 0", "lower difference"),
    ] {
        assert_refused(&words(&format!("match chess {settings}"), &[]), message);
    }
    assert_refused(
        &["match", "chess", "--first", ITSELF, "option.EvalFile=missing.net"],
        "missing.net",
    );
    assert_refused(
        &["match", "chess", "--first", ITSELF, "proto=xboard", "option.Luck=3"],
        "no option `Luck`",
    );
}
