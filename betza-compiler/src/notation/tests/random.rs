//! Seeded random texts: none panics, and whatever is accepted keeps the promises of `Path`.

use crate::explain::{Explanation, Refusal};
use crate::notation::{Dialect, Fault, read, to_xboard};
use crate::rules::{Actions, Leg, Length, Path};

const MODIFIERS: &str = "f b l r v s h a a m c m c d di p t u o x e i n j g z q y";
const ATOMS: &str = "W F W F D N A H L Z G K R B Q NN (4,1)";
const EXPONENTS: &str = "0 2 02 3 c0 s2 rf3 u2";
const NOISE: &str = "( ) - = , + O 7 00 k X \u{e9} \u{2013} \t (1, [";

struct Random(fastrand::Rng);

impl Random {
    fn new(seed: u64) -> Random {
        Random(fastrand::Rng::with_seed(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.usize(..bound)
    }

    fn pick(&mut self, words: &'static str) -> &'static str {
        let words: Vec<&str> = words.split(' ').collect();
        words[self.below(words.len())]
    }

    fn text(&mut self, depth: usize) -> String {
        let mut text = String::new();
        for slide in 0..=self.below(3) {
            if slide > 0 && self.below(3) > 0 {
                text += "-";
            }
            for _ in 0..self.below(4) {
                text += self.pick(MODIFIERS);
            }
            match self.below(20) {
                0 => text += self.pick(NOISE),
                1..=3 if depth < 2 => text += &format!("({})", self.text(depth + 1)),
                _ => text += self.pick(ATOMS),
            }
            if self.below(5) == 0 {
                text += self.pick(EXPONENTS);
            }
        }
        text
    }
}

fn check_fault(fault: &Fault, text: &str) {
    assert!(text.get(fault.range.clone()).is_some(), "{text}: {fault:?}");
    assert!(fault.help.is_some(), "{text}: {fault:?}");
}

fn check_legs(legs: &[Leg], text: &str) {
    for (index, leg) in legs.iter().enumerate() {
        assert!((1..=15).contains(&leg.step.right.abs().max(leg.step.forward.abs())), "{text}");
        assert!(!leg.between.intersects(Actions::OFF_BOARD | Actions::SWAP), "{text}");
        match leg.length {
            Length::Steps { min, max } => assert!(1 <= min && min <= max, "{text}"),
            Length::SameAs(earlier) => assert!(earlier < index, "{text}"),
        }
        assert!(leg.length != Length::ONE || leg.between == Actions::EMPTY, "{text}");
    }
}

fn check_path(path: &Path, text: &str) {
    check_legs(&path.legs, text);
    let end = path.legs[path.legs.len() - 1].end;
    assert!(!end.intersects(Actions::OVER | Actions::OFF_BOARD | Actions::UNLOAD), "{text}");
    assert!(path.en_passant || !end.is_empty(), "{text}");
    if path.en_passant {
        assert_eq!((path.legs.len(), path.burst.len()), (1, 0), "{text}");
        assert_eq!(path.legs[0].between, Actions::EMPTY, "{text}");
    }
    for way in &path.burst {
        check_legs(&[&path.legs[..], way].concat(), text);
        let puts_down = Actions::UNLOAD | Actions::SWAP;
        assert!(way.iter().all(|leg| !(leg.between | leg.end).intersects(puts_down)), "{text}");
    }
}

#[test]
fn random_texts() {
    let mut random = Random::new(2024);
    let mut accepted = 0;
    for _ in 0..2000 {
        let text = random.text(0);
        let (files, ranks) = (1 + random.below(12) as u8, 1 + random.below(12) as u8);
        for dialect in [Dialect::Chained, Dialect::XBetza] {
            match read(&text, dialect, files, ranks) {
                Err(faults) => faults.iter().for_each(|fault| check_fault(fault, &text)),
                Ok(spec) => {
                    accepted += 1;
                    spec.warnings.iter().for_each(|fault| check_fault(fault, &text));
                    spec.paths.iter().for_each(|path| check_path(path, &text));
                    assert!(spec.paths.is_sorted_by(|a, b| a < b), "{text}");
                    let written = to_xboard(&spec.paths).unwrap_or_default();
                    assert!(!written.contains(['L', 'J', '(', '-']), "{text}: {written}");
                }
            }
        }
    }
    assert!(accepted > 800, "only {accepted} texts were valid");
}

#[test]
fn random_texts_can_be_explained() {
    let mut random = Random::new(7);
    for _ in 0..300 {
        let text = random.text(1);
        for board in [None, Some("p1P1p/1Pp2/p1xP1/2p1P w - b3")] {
            match Explanation::new(&text, Dialect::Chained, board) {
                Ok(shown) => assert!(format!("{shown}{}", shown.svg()).ends_with("</svg>\n")),
                Err(refusal) => assert!(!matches!(refusal, Refusal::Board(_)), "{text}"),
            }
        }
    }
}
