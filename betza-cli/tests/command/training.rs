//! `betza train`, and the networks that it makes.

use std::collections::HashSet;
use std::fs;

use super::files::file;
use super::{assert_refused, json, printed, run, run_with_input};

fn self_play(variant: &str, path: &str, more: &[&str]) -> String {
    printed(&[&["train", variant, "--no-net", "--self-play", "--out", path], more].concat());
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.starts_with("seconds")).collect::<Vec<_>>().join("\n")
}

#[test]
fn an_interrupted_file_goes_on_to_the_games_of_a_whole_run() {
    let [(_folder, whole), (_other, cut)] = [0; 2].map(|_| file("a.games", ""));
    let games = self_play("gardner", &whole, &["--games", "12", "--threads", "1"]);
    fs::write(&cut, &games[..games.len() / 2]).unwrap();
    assert_eq!(self_play("gardner", &cut, &["--games", "12", "--threads", "3"]), games);
    assert_eq!(games.lines().count(), 13);
    fs::write(&cut, format!("{}{games}\n", &games[..games.find(';').unwrap() + 6])).unwrap();
    assert!(
        printed(&["train", "gardner", "--self-play", "--games", "1", "--out", &cut])
            .contains("has 12 games")
    );
}

#[test]
fn games_of_version_1_are_read_for_their_own_rules() {
    let text = "betza games 1 d154c8cfe82ea404869d9ee524cc85f2 chess\n\
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1; 20 e2e4 25 e7e5 22\nseconds 3\n";
    let (_folder, path) = file("old.games", text);
    let line = ["train", "chess", "--self-play", "--games", "1", "--out", &path];
    assert!(printed(&line).contains("has 1 games"));
    assert_refused(&[&["train", "atomic"], &line[2..]].concat(), "other rules: those of `chess`");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    fs::write(&path, text.replace("e7e5", "e7e4")).unwrap();
    assert_refused(&line, "old.games:2: ");
}

#[test]
fn no_other_file_is_replaced() {
    let (_folder, path) = file("notes.txt", "my notes\n");
    assert_refused(&["train", "gardner", "--out", &path], "would replace another file");
    assert_refused(&["train", "gardner", "--self-play", "--out", &path], "no file of games");
    assert_eq!(fs::read_to_string(&path).unwrap(), "my notes\n");
}

#[test]
fn files_of_two_seeds_train_a_network_that_wins() {
    let text = "variant! { Tiny: Gardner { K reaching c3 wins; } }";
    let (folder, variant) = file("tiny.rs", text);
    let [first, second, net] =
        ["1.games", "2.games", "tiny.net"].map(|it| folder.path().join(it).display().to_string());
    let [one, two] = [(&first, "1"), (&second, "2")].map(|(path, seed)| {
        self_play(&variant, path, &["--nodes", "64", "--games", "300", "--seed", seed])
    });
    assert_ne!(one, two);
    let told = printed(&[
        "train",
        &variant,
        "--from",
        &first,
        &second,
        "--test-seconds",
        "0",
        "--out",
        &net,
    ]);
    let games: HashSet<&str> =
        one.lines().chain(two.lines()).filter(|it| it.contains(';')).collect();
    assert!(
        told.contains(&format!("of {} games", games.len()))
            && told.contains("that it started from"),
        "{told}"
    );
    let sides = ["--first", &format!("net={net}"), "--each", "nodes=64", "hash=1"];
    let result = json(&[&["match", &variant, "--games", "200", "--json"][..], &sides].concat());
    assert!(result["score"].as_f64().unwrap() > 0.55, "{result}");

    let (kept, few) =
        (fs::read(&net).unwrap(), folder.path().join("few.games").display().to_string());
    self_play(&variant, &few, &["--games", "3"]);
    let twice =
        run(&["train", &variant, "--from", &few, &few, "--test-seconds", "0", "--out", &net]);
    assert!(
        twice.out.contains("of 3 games") && twice.err.contains("3 games only repeat"),
        "{twice:?}"
    );
    let told = twice.out;
    assert_eq!(told.contains("that one is kept"), fs::read(&net).unwrap() == kept, "{told}");
    fs::write(&net, kept).unwrap();

    assert_refused(&["engine", "gardner", "--net", &net], "trained for `tiny`");
    let line = |arguments: &[&str], option: &str| {
        let run = run_with_input(arguments, format!("{option}\ngo depth 1\nisready\n").as_bytes());
        let info = run.out.lines().find(|line| line.starts_with("info")).unwrap();
        info.split(" nps").next().unwrap().to_owned()
    };
    let (set, with_net) =
        (format!("setoption name EvalFile value {net}"), ["engine", &variant, "--net", &net]);
    assert_eq!(line(&["engine", &variant], &set), line(&with_net, ""));
    assert_eq!(
        line(&["engine", &variant], ""),
        line(&with_net, "setoption name Use NNUE value false")
    );
    assert_ne!(line(&["engine", &variant], ""), line(&with_net, ""));
    assert!(line(&["engine", "gardner"], &set).contains("EvalFile is not used"));
}

#[test]
fn one_command_trains_and_goes_on_from_its_games() {
    let (_folder, net) = file("short.net", "");
    let (_other, variant) =
        file("short.rs", "variant! { Short: Gardner { K reaching a3..e3 wins; } }");
    let line = ["train", &variant, "--minutes", "0.02", "--out", &net];
    assert!(printed(&line).contains("that it started from"));
    let again = run(&line);
    assert!(again.status == 0 && again.err.contains("going on from"), "{again:?}");
    assert!(again.out.contains("Against the network that"), "{again:?}");
}
