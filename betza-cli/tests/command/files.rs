//! Variants that a file gives, in place of a name.

use tempfile::TempDir;

use super::{assert_refused, printed, run, run_with_input};

const HIGHLAND: &str =
    "betza::variant! { pub Highland: betza_variants::Chess { piece Q Amazon QN; } }";
const TWO: &str =
    "variant! { Hill: Chess { K reaching d4..e5 wins; } Tiny: Gardner { name \"wee\"; } }";
const INI: &str =
    "[forced:chess]\nmustCapture = true\n[broken:chess]\nmaxRank = 99\n[wide:capablanca]\n";

/// A folder with a file of this name and text, and the file's path.
pub(super) fn file(name: &str, text: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    (folder, path.to_str().unwrap().into())
}

fn replies(arguments: &[&str], commands: &str) -> String {
    let run = run_with_input(arguments, commands.as_bytes());
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

#[test]
fn every_subcommand_takes_a_file() {
    let (_folder, path) = file("my game.RS", HIGHLAND);
    assert_eq!(printed(&["perft", &path, "1"]), "22\n");
    assert!(printed(&["moves", &path]).contains("d1c3\n"));
    assert!(printed(&["fen", &path, "--after", "Qe3"]).contains("/4Q3/"));
    assert_eq!(printed(&["shuffle", &path, "--rules", "set shuffleset (Q N);", "--count"]), "3\n");
    assert_eq!(printed(&["list", &path]), "highland\n");
    assert!(replies(&["play", &path, "--side", "both"], "Qc3\nfen\nquit\n").contains("/2Q5/"));
    let pattern = "rnbqkbnr/pppppppp/8/8/8/2Q5/PPPPPPPP/RNB1KBNR";
    let games = "1. Qc3 *\n\n[Variant \"highland\"]\n\n1. Qc3 *\n";
    assert_eq!(replies(&["find", "--variant", &path, "--fen", pattern, "--count"], games), "2\n");
}

#[test]
fn one_of_several_variants_is_named() {
    let (_folder, path) = file("two.rs", TWO);
    assert_eq!(printed(&["perft", &format!("{path}:wee"), "1"]), "7\n");
    assert_eq!(printed(&["perft", &format!("{path}:Tiny"), "1"]), "7\n");
    assert_refused(&["perft", &path, "1"], "`hill`, `wee`; write ");
    assert_refused(&["perft", &format!("{path}:hull"), "1"], "did you mean `hill`?");
    assert_refused(&["perft", &format!("{path}.rs"), "1"], "cannot read");
}

#[test]
fn a_section_of_an_ini_file_is_played() {
    let (_folder, path) = file("variants.ini", INI);
    assert_eq!(printed(&["moves", &format!("{path}:forced"), "--after", "e4 d5"]), "e4d5\n");
    assert_refused(
        &["moves", &format!("{path}:broken")],
        "variants.ini:4: `broken` is not imported",
    );
}

#[test]
fn a_faulty_file_gets_the_report_of_check() {
    let (_folder, path) = file("faulty.rs", &HIGHLAND.replace("QN", "sfN"));
    let checked = run(&["check", &path]);
    for arguments in [&["perft", &path, "1"][..], &["engine", &path], &["play", &path]] {
        let refused = run(arguments);
        assert_eq!((refused.status, &refused.err, &*refused.out), (2, &checked.err, ""));
    }
}

#[test]
fn the_engine_offers_all_of_a_files_variants() {
    let (_folder, path) = file("two.rs", TWO);
    assert!(replies(&["engine", &path], "uci\n").contains("default hill var hill var wee"));
    assert!(
        replies(&["engine", &format!("{path}:wee")], "xboard\nprotover 2\n")
            .contains("=\"wee,hill")
    );
    let commands = "position fen 7k/8/8/8/8/4K3/8/r7 w - - 0 1\ngo depth 2\n";
    assert!(replies(&["engine", &path], commands).contains(" score mate 1 "));
}

#[test]
fn a_gui_adds_variants_by_their_path() {
    let (_folder, path) = file("variants.ini", INI);
    let search = "position startpos moves e2e4 d7d5\ngo depth 1\n";
    let choose =
        format!("setoption name VariantPath value {path}\nsetoption name UCI_Variant value forced");
    let uci = replies(&["engine", "chess"], &format!("uci\n{choose}\n{search}"));
    assert!(
        uci.contains("option name VariantPath type string")
            && uci.contains(" var forced var wide ")
    );
    assert!(uci.contains("`broken` is not imported") && uci.contains("bestmove e4d5"), "{uci}");

    let dropped = replies(
        &["engine", "chess"],
        &format!("{choose}\nsetoption name VariantPath value <empty>\n{search}"),
    );
    assert!(dropped.contains("bestmove (none)"), "{dropped}");

    let game = "new\nvariant forced\nforce\nusermove e2e4\nusermove d7d5\nsd 1\ngo\nping 1\n";
    let xboard = replies(
        &["engine", "chess"],
        &format!("xboard\nprotover 2\noption VariantPath={path}\n{game}"),
    );
    assert!(xboard.contains("\nmove e4d5\n"), "{xboard}");
}

#[test]
fn the_order_of_a_guis_options_does_not_matter() {
    let (_folder, path) = file("variants.ini", INI);
    let (choose, read) = (
        "setoption name UCI_Variant value forced",
        format!("setoption name VariantPath value {path}"),
    );
    let (position, go) = ("position startpos moves e2e4 d7d5", "go depth 1\n");
    for commands in
        [[choose, &read, position, go], [&read, choose, position, &format!("{read}\n{go}")]]
    {
        let uci = replies(&["engine", "chess"], &commands.join("\n"));
        assert!(uci.contains("bestmove e4d5"), "{uci}");
    }
    let game = format!("xboard\nnew\nforce\ne2e4\noption VariantPath={path}\ne7e5\nping 1\n");
    let xboard = replies(&["engine", "chess"], &game);
    assert!(xboard.contains("pong 1") && !xboard.contains("e7e5"), "{xboard}");
}

#[test]
fn expand_and_perft_mean_the_same_variant_by_a_name() {
    let text = r#"variant! { First: Chess { name "a-b"; } Second: Gardner { name "a_b"; } }"#;
    let (_folder, path) = file("alike.rs", text);
    assert_eq!(printed(&["perft", &format!("{path}:a_b"), "1"]), "7\n");
    assert!(printed(&["expand", &format!("{path}:a_b")]).contains("struct Second"));
}

#[test]
fn check_expand_and_import_take_a_name_after_the_file() {
    let ((_first, two), (_second, ini)) = (file("two.rs", TWO), file("variants.ini", INI));
    let code = printed(&["expand", &format!("{two}:wee")]);
    assert!(code.contains("struct Tiny") && !code.contains("struct Hill"));
    assert_refused(&["check", &format!("{two}:dale")], "has no variant called `dale`");
    assert!(run(&["check", &format!("{ini}:wide")]).err.contains("no errors in Wide"));
    assert_eq!(run(&["check", &ini]).status, 2);
    assert_eq!(printed(&["import", &format!("{ini}:wide")]), printed(&["import", &ini, "wide"]));
}

#[test]
fn a_loaded_engine_searches_as_the_compiled_one_does() {
    let (_folder, path) = file("same.rs", "variant! { Same: Chess {} }");
    let line = |variant: &str| {
        let replies = replies(&["engine", variant], "position startpos moves e2e4\ngo depth 1\n");
        replies
            .lines()
            .find_map(|line| Some(line.split_once(" score ")?.1.split(" nodes").next()?.to_owned()))
    };
    assert!(line("chess").is_some());
    assert_eq!(line(&path), line("chess"));
}

#[test]
fn in_fog_the_engine_does_not_lose_by_going_to_and_fro() {
    let text = "variant! { Restless: FogOfWar { moving to and fro loses; } }";
    let (_folder, path) = file("restless.rs", text);
    // The knight has come to f3 from g1 twice, and a third time would lose.
    let moves = "g1f3 b8c6 f3g1 g8f6 g1f3 a8b8 f3g1 h8g8";
    let search = format!("position startpos moves {moves}\ngo depth 1 searchmoves g1f3 g2g4\n");
    let uci = replies(&["engine", &path], &search);
    assert!(uci.contains("bestmove g2g4"), "{uci}");
}
