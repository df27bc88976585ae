//! Mangled declarations never panic, and those that are accepted keep the promises of `Rules`.
//! `BETZA_CASES` sets how many are tried.

use betza_compiler::Source;
use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;
use renamed::__private::{Reading, check_material, read_setup, write_setup};
use renamed::FenStyle;

const ODD_WORDS: &str = "0 17 65536 99999999999999999999 1.5 0x8 1x1 16x16 \"\" \"é\" r\"K\" b\"K\" 'a' \
    r#in _ $ # + ! - , .. = ; ; () {} [K] (W-F) é p16 white black no also pieces enemy xbetza";

struct Random(fastrand::Rng);

impl Random {
    fn new(seed: u64) -> Random {
        Random(fastrand::Rng::with_seed(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.usize(..bound)
    }

    fn pick<'a>(&mut self, items: &[&'a str]) -> &'a str {
        items[self.below(items.len())]
    }
}

/// The statements of the manual and the catalogue that fit on a line, apart from boards and starts.
fn statements() -> Vec<&'static str> {
    let manual = include_str!("../../../../docs/declarations.md").split('`');
    let catalogue = betza_variants::SOURCES.iter().flat_map(|source| source.lines());
    let lines = catalogue.filter(|line| !line.contains("piece ")).chain(manual).map(str::trim);
    let is_wanted = |line: &&str| !line.contains(['\n', '/']) && !line.starts_with("board");
    lines.filter(|line| line.ends_with(';')).filter(is_wanted).collect()
}

fn declaration(random: &mut Random, statements: &[&str], is_mangled: bool) -> String {
    let base = random.pick(&["Chess", "Gardner", "Minishogi", "Minixiangqi", "Seirawan", "Atomic"]);
    let body: Vec<&str> = (0..=random.below(3)).map(|_| random.pick(statements)).collect();
    let text = format!("pub Test : {base} {{ {} }}", body.join(" ").replace(';', " ;"));
    let mut words: Vec<&str> = text.split(' ').collect();
    let odd: Vec<&str> = ODD_WORDS.split(' ').collect();
    for _ in 0..if is_mangled { 1 + random.below(3) } else { 0 } {
        let at = random.below(words.len() - 1);
        match random.below(4) {
            0 => words[at] = "",
            1 => words[at] = random.pick(&odd),
            2 => words.insert(at, random.pick(&odd)),
            _ => words[at] = random.pick(&words),
        }
    }
    words.join(" ")
}

/// Every position of a random game must be one that a FEN may give, and read back as itself.
fn play(random: &mut Random, rules: &Rules, context: &str) {
    let (description, mut setup) = (&rules.description, rules.start.clone());
    for _ in 0..6 {
        check_material(description, &setup).expect(context);
        let fen = write_setup(description, &setup, FenStyle::Standard);
        let (read, _) = read_setup(description, &fen, Reading::Strict).expect(context);
        assert_eq!((read.unmoved, read.castling), (setup.unmoved, setup.castling), "{context}");
        let mut moves = Interpreter::new(rules).legal_moves(&setup);
        if moves.is_empty() {
            return;
        }
        setup = moves.swap_remove(random.below(moves.len())).result;
    }
}

#[test]
fn any_text_gives_rules_or_a_report() {
    let cases = std::env::var("BETZA_CASES").map_or(250, |cases| cases.parse().unwrap());
    let wanted = [
        "pub Chess ",
        "pub Gardner",
        "shogi: Shogi",
        "pub Shogi",
        "pub Xiangqi",
        "pub Seirawan",
        "pub Atomic",
    ];
    let sources = betza_variants::SOURCES.iter().copied();
    let bases: Vec<&str> =
        sources.filter(|it| wanted.iter().any(|name| it.contains(name))).collect();
    let (statements, mut accepted) = (statements(), 0);
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let text =
            format!("variant! {{ {} }}", declaration(&mut random, &statements, seed % 4 != 0));
        let source = Source::check("test.rs", &text, &bases);
        assert!(!source.has_errors() || source.to_string().contains("--> test.rs:1:"), "{text}");
        assert!(source.has_errors() || source.rules().count() == 1, "{text}");
        for (_, rules) in source.rules() {
            accepted += 1;
            play(&mut random, rules, &text);
        }
    }
    assert!(accepted > cases / 20, "only {accepted} were accepted");
}
