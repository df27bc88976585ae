//! `betza playtest`.

use super::files::file;
use super::{assert_refused, json, printed};

fn report(variant: &str, games: &str, more: &[&str]) -> serde_json::Value {
    json(&[&["playtest", variant, "--nodes", "256", "--json", "--games", games], more].concat())
}

const ODDS: &str = r#"variant! { Odds: Gardner { piece S Snail mbW; start "1nb1k/ppppp/5/PPPPP/RSBQK w - - 0 1"; } }"#;

#[test]
fn the_seed_and_the_games_make_the_report() {
    let (_folder, path) = file("odds.rs", ODDS);
    let first = report(&path, "6", &["--threads", "1"]);
    assert_eq!(first, report(&path, "6", &["--threads", "3"]));
    assert_ne!(first["pieces"], report(&path, "6", &["--seed", "2"])["pieces"]);
    assert!(first["games"] == 6 && first["distinct_games"].as_u64().unwrap() > 1, "{first}");
}

#[test]
fn a_lopsided_game_and_an_idle_piece_are_found() {
    let (_folder, path) = file("odds.rs", ODDS);
    let report = report(&path, "30", &[]);
    assert!(report["white_score"].as_f64().unwrap() > 0.85, "{report}");
    assert_eq!(report["balance"], "lopsided");
    assert!(report["idle_pieces"].as_array().unwrap().contains(&"S".into()), "{report}");
    let [queen, pawn] = ["Q", "P"].map(|id| report["values"][id].as_i64().unwrap());
    assert!(queen > pawn, "{report}");
}

#[test]
fn a_forced_win_is_told_and_a_summary_stays_text() {
    let declaration = r#"Quick: Gardner { start "k4/5/1K3/5/4R w - - 0 1"; }"#;
    let (folder, path) =
        file("quick.rs", &format!("variant! {{\n/// <b>Bold</b> & co.\n{declaration} }}"));
    let page = folder.path().join("quick.html");
    let text = printed(&["playtest", &path, "--games", "2", "--html", page.to_str().unwrap()]);
    assert!(text.contains("From the start, White wins in 1 at most: 1. Re5#"), "{text}");
    assert!(text.contains("1 plies; 4 in 5 games have 1 to 1"), "{text}");
    let page = std::fs::read_to_string(page).unwrap();
    assert!(page.contains("&lt;b&gt;Bold&lt;/b&gt; &amp; co.") && !page.contains("<b>"));
}

#[test]
fn a_win_from_one_shuffled_start_does_not_make_the_game_lopsided() {
    let rules = "white N reaching a3 wins; shuffle { shuffleset N R Q K B; }";
    let (_folder, path) = file("dealt.rs", &format!("variant! {{ Dealt: Gardner {{ {rules} }} }}"));
    let report = report(&path, "2", &[]);
    assert!(
        report["forced_wins"][0]["winner"] == "white" && report["balance"] == "even",
        "{report}"
    );
}

#[test]
fn a_game_that_is_over_at_its_start_is_refused() {
    let (_folder, path) =
        file("over.rs", r#"variant! { Over: Gardner { start "k4/2Q2/1K3/5/5 b - - 0 1"; } }"#);
    for command in ["playtest", "match"] {
        assert_refused(&[command, &path], "over at its start");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_play_test_reports_the_games_that_have_ended() {
    let (_folder, path) = file("odds.rs", ODDS);
    // Nothing tells when the first game ends, so the signal comes ever later until one has.
    let mut outputs = (0..8).map(|doublings| {
        let child =
            super::spawn(&["playtest", &path, "--nodes", "256", "--json", "--minutes", "9"]);
        std::thread::sleep(std::time::Duration::from_secs(1 << doublings));
        let kill = format!("kill -TERM {}", child.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        child.wait_with_output().unwrap()
    });
    let output = outputs.find(|it| !it.stdout.is_empty()).unwrap();
    assert_eq!(output.status.code(), Some(2));
    let cut: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(cut, report(&path, &cut["games"].to_string(), &[]));
}
