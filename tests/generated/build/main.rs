//! Writes the declarations that this package's tests compile.

mod army;
mod move_table;
mod spec;
mod variant;

use std::path::Path;
use std::{env, fs};

use betza_compiler::rules::Rules;
use fastrand::Rng;

const USUAL_SEEDS: &str = "0..12";

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed={}", move_table::FOLDER);
    println!("cargo::rerun-if-env-changed=BETZA_SEEDS");
    let seeds = env::var("BETZA_SEEDS").unwrap_or_else(|_| USUAL_SEEDS.to_owned());
    let seeds = parse_seeds(&seeds).expect("BETZA_SEEDS is a list such as 7,100..150");
    write("random_variants.rs", &seeds.into_iter().map(random_variant).collect::<String>());
    write("move_tables.rs", &move_table::source());
}

fn parse_seeds(list: &str) -> Option<Vec<u64>> {
    let mut seeds = Vec::new();
    for item in list.split(',') {
        match item.split_once("..") {
            Some((first, end)) => seeds.extend(first.parse::<u64>().ok()?..end.parse().ok()?),
            None => seeds.push(item.parse().ok()?),
        }
    }
    Some(seeds)
}

fn random_variant(seed: u64) -> String {
    format!("random_variant! {{ seed_{seed} {seed}\n{}}}\n", variant::declaration("Random", seed))
}

fn write(name: &str, source: &str) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), source).expect("OUT_DIR is writable");
}

/// The rules of a declaration, if the compiler accepts it.
fn rules_of(declaration: &str) -> Option<Rules> {
    let read = betza_compiler::read_rules(&format!("variant! {{ {declaration} }}"), &[]);
    Some(read.ok()?.pop()?.1)
}

/// One of `words`, in which `-` stands for nothing.
fn pick(rng: &mut Rng, words: &'static str) -> &'static str {
    let words: Vec<&str> = words.split_whitespace().collect();
    Some(words[rng.usize(..words.len())]).filter(|&word| word != "-").unwrap_or("")
}
