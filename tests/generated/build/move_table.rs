//! Variants whose pieces are the specs of the move tables.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use betza_compiler::notation::{self, Dialect};

pub const FOLDER: &str = "data";

/// `P` is the bystander.
const LETTERS: &str = "ABCDEFGHIJKLMNOQRSTUVWXYZ";

/// The declarations, then `SPECS`: each table's name and spec, with the variant and the ID that have it.
pub fn source() -> String {
    let ids: Vec<String> = ["", "'", "!"]
        .iter()
        .flat_map(|mark| LETTERS.chars().map(move |it| format!("{it}{mark}")))
        .collect();
    // Specs with the same paths give the same code, so they share a piece.
    let mut pieces = BTreeMap::new();
    let (mut bodies, mut index) = (Vec::<String>::new(), String::new());
    for (table, dialect) in [("chained", Dialect::Chained), ("xbetza", Dialect::XBetza)] {
        for spec in specs(table) {
            let paths = notation::read(&spec, dialect, 12, 12)
                .unwrap_or_else(|faults| panic!("{table} {spec}: {faults:?}"))
                .paths;
            let count = pieces.len();
            let number = *pieces.entry(paths).or_insert(count);
            let (variant, id) = (number / ids.len(), &ids[number % ids.len()]);
            if number == count {
                bodies.resize(variant + 1, String::new());
                let marker = if dialect == Dialect::XBetza { "xbetza " } else { "" };
                writeln!(bodies[variant], "piece {id:?} Piece{number} {marker}{spec:?};").unwrap();
            }
            writeln!(index, "({table:?}, {spec:?}, &Table{variant}, {id:?}),").unwrap();
        }
    }
    let declarations: String = bodies.iter().enumerate().map(declaration).collect();
    format!(
        "{declarations}const SPECS: &[(&str, &str, &dyn betza::AnyVariant, &str)] = &[{index}];"
    )
}

fn specs(table: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{FOLDER}/{table}.tsv")).expect("the table is there");
    let column = text.lines().skip(1).filter_map(|row| row.split('\t').nth(1));
    let mut specs: Vec<String> = column.map(str::to_owned).collect();
    specs.dedup();
    specs
}

fn declaration((number, pieces): (usize, &String)) -> String {
    format!(
        "betza::variant! {{ Table{number} {{
            no warnings;
            board 12x12;
            start \"a11/12/12/12/12/12/12/12/12/12/12/11A w - - 0 1\";
            piece P Bystander;
            {pieces}
            pieces are unmoved anywhere;
        }} }}\n"
    )
}
