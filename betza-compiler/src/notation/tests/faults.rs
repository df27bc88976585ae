use super::{dialect_of, spec};
use crate::notation::{Fault, read, read_tail};

fn errors(text: &str) -> Vec<Fault> {
    let (bare, dialect) = dialect_of(text);
    read(bare, dialect, 16, 16).err().unwrap_or_else(|| panic!("{text} was accepted"))
}

/// Each case is a spec, the text at fault, and words of the message or the help.
fn check(cases: &[(&str, &str, &str)], faults_of: fn(&str) -> Vec<Fault>) {
    for &(text, place, words) in cases {
        let faults = faults_of(text);
        let [fault] = &faults[..] else { panic!("{text}: {faults:?}") };
        assert_eq!(&dialect_of(text).0[fault.range.clone()], place, "{text}: {fault:?}");
        let said = format!("{} {}", fault.message, fault.help.as_deref().unwrap_or_default());
        assert!(said.contains(words), "{text}: {said}");
    }
}

#[test]
fn syntax() {
    let cases = [
        ("", "", "no move"),
        ("=Q", "=Q", "no move"),
        ("fw", "fw", "did you mean `fW`"),
        ("fmP", "P", "the chess pawn is"),
        ("KO2", "O", "put `xbetza` before it"),
        ("RR", "RR", "already rides"),
        ("NNN", "NNN", "`NN`"),
        ("NN2", "NN", "`N2`"),
        ("W00", "00", "zeros"),
        ("W100", "100", "limit of 99"),
        ("3W", "3", "follows no atom"),
        ("pW-", "-", "a leg on each side"),
        ("pW-f", "f", "did you mean `F`"),
        ("-eR", "-", "a leg on each side"),
        ("(W-F", "(", "never closed"),
        ("W-F)", ")", "closes nothing"),
        ("W()", "()", "empty"),
        ("W F", " ", "no spaces"),
        ("W\u{2013}F", "\u{2013}", "write `-`"),
        ("(0,0)", "(0,0)", "goes nowhere"),
        ("(16,1)", "(16,1)", "from 0 to 15"),
        ("(4)", "(4)", "not a leap"),
        ("W=", "=", "ID must follow"),
        ("W=QR", "QR", "commas"),
        ("kW", "k", "not supported"),
        ("FyafsF", "y", "valid XBetza"),
        ("xbetza W-F", "-", "valid in the chained dialect"),
        ("xbetza xK", "x", "not supported"),
        ("xbetza I", "I", "not supported"),
        ("xbetza Rc0", "c", "right after the atom"),
        ("xbetza isO", "isO", "distance"),
        ("xbetza cO2", "c", "not supported on castling"),
    ];
    check(&cases, errors);
}

#[test]
fn modifiers() {
    let cases = [
        ("sfN", "sf", "`ffs` for both `f` and `s`, or `fs`"),
        ("hrW", "hr", "oblique"),
        ("hN", "h", "needs a direction"),
        ("tR", "t", "another leg"),
        ("cW-uW", "u", "another leg"),
        ("gQ-K", "g", "only stand on the last leg"),
        ("W-iW", "i", "first leg"),
        ("eR-R", "e", "first leg of a chain"),
        ("cR-ebR3", "e", "contradicts the number"),
        ("cenN", "e", "plain leap or ride"),
        ("(ceF)s2", "e", "repeated group"),
        ("njD", "j", "contradicts `n`"),
        ("pgR", "g", "contradicts `p`"),
        ("zqN", "q", "contradicts `z`"),
        ("zFs3", "z", "contradicts the directions"),
        ("pW", "p", "needs a ride"),
        ("jW", "j", "nothing to jump"),
        ("jjR", "j", "doubled"),
        ("Ro3", "o", "before a number"),
        ("xcK", "x", "last leg or group"),
        ("cN-xcK-W", "x", "last leg or group"),
        ("(cN-xcK)2", "x", "outside any repeat"),
        ("pR-xcK", "p", "where the mover stays"),
        ("cN-x(cW-uW)", "u", "part of an explosion"),
        ("f(WbD)", "bD", "no direction is left"),
        ("m(FcW)", "cW", "no action is left"),
        ("xbetza yK", "y", "another leg"),
        ("xbetza tafR", "t", "write `tp`"),
        ("xbetza caebR", "e", "write `i`"),
        ("xbetza muK", "u", "no captured piece"),
        ("xbetza afazF", "z", "no earlier turn"),
    ];
    check(&cases, errors);
}

#[test]
fn paths_that_cannot_be_completed() {
    let cases = [
        ("NW-cbW", "W-cbW", "own origin"),
        ("cR-ebcR", "cR-ebcR", "own origin"),
        ("pW-bW-bmW", "pW-bW-bmW", "comes back to a square"),
        ("cW-W-bcW", "cW-W-bcW", "comes back to a square"),
        ("oR-R", "oR-R", "never turns back"),
    ];
    check(&cases, errors);
    for possible in ["cW-bW-bmW", "R-bcR", "oR-bR", "cW-uW-W-bcW", "pW-bW-cR-ebR-bmW"] {
        assert!(!spec(possible).paths.is_empty(), "{possible}");
    }
}

#[test]
fn limits() {
    let (long, deep) = ("W".repeat(1001), format!("{}W{}", "(".repeat(17), ")".repeat(17)));
    let cases = [
        (&long[..], &long[..], "limit is 1000"),
        (&deep[..], "(", "16 deep"),
        ("NKa5", "Ka5", "4096 paths"),
        ("Ka0", "Ka0", "64 legs in one path"),
        ("(R-bR)5", "(R-bR)5", "8 rides"),
        ("((((K)a9)a9)a9)a9", "((((K)a9)a9)a9)a9", "4096 paths"),
    ];
    check(&cases, errors);
}

#[test]
fn every_fault_is_reported_at_once() {
    let text = "sfNtRRRkW(W-cbW)=QQ";
    let places: Vec<&str> = errors(text).into_iter().map(|fault| &text[fault.range]).collect();
    assert_eq!(places, ["sf", "RRR", "k", "(W-cbW)", "QQ"]);
}

#[test]
fn warnings() {
    let cases = [
        ("fK", "f", "`fW` here, but many authors mean `fWfF`"),
        ("xbetza fsQ", "fs", "`fB` here, but many authors mean `fsRfB`"),
        ("afsW", "a", "does not start another leg"),
        ("caK", "a", "does not start another leg"),
        ("fsF", "fs", "`s` adds nothing"),
        ("KW", "W", "adds nothing"),
        ("mmW", "m", "twice"),
        ("nR", "n", "changes nothing"),
        ("N-xacK", "N", "only goes to empty squares"),
        ("cN-xaK", "xaK", "takes nothing"),
        ("xbetza diK", "di", "two modifiers"),
    ];
    check(&cases, |text| spec(text).warnings);
    for text in ["fhK", "W-fK", "KADN(cK-aK)(K-bK)", "otmcK-bK-mQ", "mNcN-xacdK", "fmWfceFifmnD"] {
        assert_eq!(spec(text).warnings, [], "{text}");
    }
}

#[test]
fn explosions_that_stand_alone() {
    let cases = [
        ("xaK", "xaK", "takes nothing"),
        ("xcWxcF", "xcWxcF", "one leg or group"),
        ("xcKa5", "xcKa5", "4096 paths"),
        ("xf(cWbcD)", "bcD", "no direction is left"),
        ("xicK", "i", "no meaning"),
    ];
    check(&cases, |text| read_tail(text, 16, 16).unwrap_err());
    assert_eq!(read_tail("xacdK", 8, 8).map(|ways| ways.len()), Ok(8));
}

#[test]
fn a_direction_that_another_letter_implies_is_underlined_with_it() {
    check(&[("xbetza aqmvK", "qmv", "no agreed meaning")], errors);
}
