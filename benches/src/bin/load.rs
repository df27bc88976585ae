//! Times the loading of each catalogue variant, and then loads and drops many different ones.
//!
//! It prints a line of tab-separated values for each variant: its name, its squares and the milliseconds.
//! The last line has the resident MB after 1,000 and after 10,000 variants.

use std::time::Instant;

use betza::load::Definitions;
use betza::{AnyVariant, LoadedVariant};
use betza_variants::SOURCES;

fn load(declaration: &str) -> LoadedVariant {
    let definitions =
        Definitions::from_declarations("", &format!("variant! {{ {declaration} }}"), SOURCES);
    definitions.and_then(|it| it.load_only()).expect("a sound declaration").variant
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a size");
    line.trim_end_matches("kB").trim().parse::<f64>().expect("a number") / 1024.0
}

fn main() {
    for source in SOURCES {
        for (name, _) in betza_compiler::read_rules(source, SOURCES).expect("a sound catalogue") {
            let timed = |_| {
                let start = Instant::now();
                let variant = load(&format!("Own: {name} {{}}"));
                (start.elapsed(), variant.description().squares().count())
            };
            let (time, squares) = (0..5).map(timed).min().expect("five runs");
            println!("{name}\t{squares}\t{:.1}", time.as_secs_f64() * 1000.0);
        }
    }
    let mut sizes = Vec::new();
    for number in 1..=10_000 {
        let (range, limit) = (2 + number % 5, 10 + number / 5);
        let variant = load(&format!(
            "Own{number}: Gardner {{ piece Q Short Q{range}; {limit} moves draw; }}"
        ));
        assert!(variant.start_position().has_legal_moves());
        if [1000, 10_000].contains(&number) {
            sizes.push(format!("{:.1}", resident_megabytes()));
        }
    }
    println!("{}", sizes.join("\t"));
}
