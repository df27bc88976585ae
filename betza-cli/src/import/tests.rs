use betza_compiler::interpreter::Interpreter;
use betza_compiler::read_rules;
use betza_runtime::__private::{Reading, read_setup};

use super::*;

const SAMPLE: &str = include_str!("../../tests/data/sample.ini");
const COUNTS: &str = include_str!("../../tests/data/sample.epd");

/// The declaration of the file's one section, with its spaces folded.
fn declaration(text: &str) -> String {
    let import = import(text, &[]).unwrap();
    assert_eq!(import.refusals, [], "{text}");
    import.declarations.concat().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_built_in_variant_has_settings() {
    let lineage = Lineage::new();
    assert_eq!(lineage.built_in().count(), 121);
    for (name, settings) in lineage.built_in() {
        assert!(settings.is_ok(), "{name}: {settings:?}");
    }
}

#[test]
fn imported_variants_have_the_counts_of_fairy_stockfish() {
    let source = import(SAMPLE, &[]).unwrap().declarations.concat();
    let variants = read_rules(&source, &[]).unwrap();
    let suites: Vec<&str> = COUNTS.trim_start_matches('[').split("\n[").collect();
    assert_eq!(variants.len(), suites.len());
    for ((_, rules), suite) in variants.iter().zip(suites) {
        let (name, cases) = suite.split_once(']').unwrap();
        assert_eq!(rules.description.name(), name);
        for (index, case) in cases.trim().lines().enumerate() {
            let mut parts = case.split(';');
            let read = read_setup(&rules.description, parts.next().unwrap(), Reading::Lenient);
            let setup = if index == 0 { rules.start.clone() } else { read.unwrap().0 };
            for (count, depth) in parts.zip(1..) {
                let found = Interpreter::new(rules).perft(&setup, depth);
                assert_eq!(format!("D{depth} {found}"), count.trim(), "{name}: {case}");
            }
        }
    }
}

#[test]
fn moves_are_respelled() {
    for (theirs, ours) in [
        ("fK", "fWfF"),
        ("fsK", "sWfF"),
        ("pW", "pR"),
        ("gK", "gQ"),
        ("gFF", "gB"),
        ("gB0", "pB"),
        ("pR3", "pW-W2pW02-W"),
        ("mWmF", "mK"),
        ("W0F2", "RB2"),
        ("ffNfsN", "fhN"),
        ("NNN", "NN(N)"),
    ] {
        let ways = moves::read(theirs).unwrap();
        assert_eq!(spelling::spell(&ways, &BTreeSet::new()), ours, "{theirs}");
    }
}

#[test]
fn results_are_told_from_the_right_side() {
    for (options, statement) in [
        ("stalemateValue = win", "stalemate wins;"),
        ("nFoldValue = loss", "3-fold repetition wins;"),
        ("nFoldValue = loss\nnFoldValueAbsolute = true", "3-fold repetition wins for black;"),
        ("nFoldRule = 0\nnMoveRule = 0", "no repetition; no move limit;"),
        ("nMoveRule = 30\nmaterialCounting = whitedrawodds", "30 moves win for white;"),
        ("materialCounting = unweighted", "K P N B R Q are worth 1;"),
        ("extinctionValue = win\nextinctionPieceTypes = r", "extinction of R wins;"),
        ("whiteFlag = *8\nflagPiece = n", "white N reaching rank 8 wins;"),
    ] {
        let declaration = declaration(&format!("[one:chess]\n{options}"));
        assert!(declaration.contains(statement), "{declaration}");
    }
}

#[test]
fn double_steps_come_back_only_with_their_regions() {
    let heir = "[one:raazuvaa]\ndoubleStep = true";
    assert!(!declaration(heir).contains("nD"));
    let with_region = declaration(&format!("{heir}\ndoubleStepRegionWhite = *2"));
    assert!(with_region.contains("white P is unmoved on rank 2;"), "{with_region}");
}

#[test]
fn a_refusal_names_the_option_and_its_line() {
    for (lines, line, cause) in [
        ("[a:chess]\n\nconnectN = 4", 3, "`connectN`: no statement expresses"),
        ("[a:chess]\nmustCaptur = true", 2, "no such option; did you mean `mustCapture`"),
        ("[a:chess]\nneeds = nothing", 2, "`needs`: there is no such option"),
        ("[a:chess]\nmustCapture = yes", 2, "`mustCapture`: expected `true` or `false`"),
        ("[a:chess]\nmustCapture", 2, "expected `option = value`"),
        ("[a:chess]\nmaxRank = 11", 2, "`maxRank`: expected a rank from 1 to 10"),
        ("[a:chess]\nflagRegion = é4", 2, "`flagRegion`: expected squares"),
        ("[a:chess]\ncustomPiece1 = x:afsW", 2, ""),
        ("[a:chess]\ncustomPiece1 = n:afsW", 2, "`customPiece1`: Fairy-Stockfish skips `a`"),
        ("[a:chess]\ncustomPiece1 = n:DD", 2, "does not play `D`"),
        ("[a:chess]\ncustomPiece1 = n:sfN", 2, "leave `N` no move"),
        ("[a:chess]\ncustomPiece1 = n:R2pR", 2, "mixes up moves"),
        ("[a:chess]\npromotionPieceTypes = qx", 2, "no piece has the letter `x`"),
        ("[a:chess]\nmaxRank = 7", 1, "`startFen` (inherited from chess): it has 8 ranks"),
        ("[a:chess]\nstartFen = k6R/8/8/8/8/8/8/K7 w", 2, "`startFen`: Black is in check"),
        ("[a:chess]\nnMoveRule = 99999", 2, "`nMoveRule`: this count must be from"),
        ("[a:chess]\npromotionRegionWhite = *6", 2, "promoting when it captures en passant"),
        ("[a:chess]\nmutuallyImmuneTypes = p", 2, "for captures en passant"),
        ("[a:3check]\nmobilityRegionWhiteRook = *1", 2, "a check to a square outside"),
        ("[a:atomic]\ncentaur = k\nextinctionPieceTypes = k", 1, "check from afar"),
        ("[a:xiangqi]\nchasingRule = axf", 2, "`chasingRule`: no statement expresses"),
        ("\n[a:loop]", 2, "`dropLoop` (inherited from loop)"),
        ("[a:duck]", 1, "`wallingRule` (inherited from duck)"),
        ("[a:ches]", 1, "nor defined above it; did you mean `chess`"),
        ("[a:a]", 1, "nor defined above it"),
        ("[a:chess", 1, "a section begins"),
        ("[a:chess]\n[a:chess]", 2, "an earlier section has this name"),
    ] {
        let import = import(&format!("{lines}\n[b:gardner]"), &[]).unwrap();
        // A fault in a piece that never comes into play is only a warning.
        let remarks = if cause.is_empty() { import.warnings } else { import.refusals };
        assert!(
            matches!(&remarks[..], [(at, text)] if *at == line && text.contains(cause)),
            "{remarks:?}"
        );
        assert!(import.declarations.last().unwrap().contains("pub B {"));
    }
}

#[test]
fn lines_that_have_no_effect_get_a_warning() {
    let import = import("castling = false\n[a:chess]\npromotionPieceTypes =", &[]).unwrap();
    assert_eq!(import.warnings.iter().map(|it| it.0).collect::<Vec<_>>(), [1, 3]);
    assert!(import.declarations[0].contains("P promotes to Q R B N;"));
}

#[test]
fn an_inherited_adjudication_is_left_out_with_a_warning() {
    let import = import("[a:makruk]", &[]).unwrap();
    assert!(import.warnings[0].1.contains("`countingRule` (inherited from makruk)"));
    assert!(import.declarations[0].contains("/// It goes without the counting rules"));
}

#[test]
fn text_from_the_file_cannot_become_code() {
    let names = ["x\" } fn evil() {", "*/ é", "self", "3-a", "a-b", "a_b", "é"];
    let text = names.map(|name| format!("[{name}:gardner]\npieceToCharTable = \"}} fn evil\n"));
    let source = import(&text.concat(), &[]).unwrap().declarations.concat();
    let types: Vec<String> = read_rules(&source, &[]).unwrap().into_iter().map(|it| it.0).collect();
    assert_eq!(types, ["XFnEvil", "Variant", "VariantSelf", "Variant3A", "AB", "AB2", "Variant2"]);
    assert!(!source.contains("fn evil") && source.is_ascii());
}

#[test]
fn comments_and_spacing_make_no_difference() {
    let clean = "[one:gardner]\nmustCapture = true\ncustomPiece1 = n:WfF\npromotionLimit = q:1 r:2";
    let dirty = "\u{feff}; a comment\n  [ one : gardner ] # mine\n\tmustCapture=true  ; why not\n\n\
                 # mustCapture = false\ncustomPiece1\u{a0}=  n : W fF\npromotionLimit =q : 1\tr:2 ";
    assert_eq!(declaration(dirty), declaration(clean));
}

#[test]
fn a_damaged_file_never_panics() {
    let scraps = ["", "-", "*", "0", "1", "12", "é", ":", "+", "k", "[", "/", " ", "256"];
    let mut state = 1_u32;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % bound
    };
    let sections: Vec<&str> = SAMPLE.split("\n\n").skip(1).collect();
    let damaged = (0..150).map(|number| {
        let section = sections[below(sections.len())];
        let (header, body) = section.split_once(']').unwrap();
        let mut body: Vec<char> = body.chars().collect();
        let values: Vec<usize> = (0..body.len()).filter(|&at| body[at] == '=').collect();
        let at = (values[below(values.len())] + 2 + below(3)).min(body.len() - 1);
        body.splice(at..=at, scraps[below(scraps.len())].chars());
        format!("{}]{}\n", header.replace('[', &format!("[{number}-")), String::from_iter(body))
    });
    let import = import(&(SAMPLE.to_owned() + &damaged.collect::<String>()), &[]).unwrap();
    assert!(import.declarations.len() > 10 && import.refusals.len() > 50);
}
