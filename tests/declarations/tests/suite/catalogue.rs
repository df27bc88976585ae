//! Keeps the catalogue's table current. `BETZA_BLESS=1` rewrites it.

use std::fmt::Write;
use std::{env, fs};

const PAGE: &str = "../../docs/catalogue.md";
const HEADING: &str = "| Name | Type | Feature | Board | Rules |\n|---|---|---|---|---|\n";

/// The feature that exports the type `name`, from the list in the catalogue's root.
fn feature_of(name: &str) -> &'static str {
    let mut lines = include_str!("../../../../variants/src/lib.rs").lines();
    let exports =
        |line: &&str| line.starts_with("    \"") && line.split([' ', ';']).any(|it| it == name);
    lines
        .find(exports)
        .unwrap_or_else(|| panic!("{name} is not exported"))
        .split('"')
        .nth(1)
        .unwrap()
}

#[test]
fn the_table_lists_every_variant() {
    let source = betza_compiler::Source::check("catalogue", &betza_variants::SOURCES.concat(), &[]);
    assert_eq!(source.to_string(), "");
    let mut variants: Vec<_> =
        source.rules().map(|(name, rules)| (name, &rules.description)).collect();
    variants.sort_by_key(|(_, description)| description.name());

    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let mut expected = format!("{}{HEADING}", page.split_once(HEADING).unwrap().0);
    for (name, it) in variants {
        let (feature, board) = (feature_of(&name), format!("{}x{}", it.files(), it.ranks()));
        let (command, summary) = (it.name(), it.summary());
        writeln!(expected, "| `{command}` | `{name}` | `{feature}` | {board} | {summary} |")
            .unwrap();
    }
    if env::var_os("BETZA_BLESS").is_some() {
        fs::write(PAGE, &expected).unwrap();
    } else {
        assert!(page == expected, "docs/catalogue.md is stale: run this test with BETZA_BLESS=1");
    }
}
