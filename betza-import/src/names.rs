//! Makes a Rust name and a name for commands of a section's.

use std::collections::BTreeMap;

/// The longest name that is kept.
const MAX_NAME: usize = 64;

/// The type names in use, each with the last number that has been put after it.
type Taken = BTreeMap<String, usize>;

/// What a section is called in Rust and on the command line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub type_name: String,
    pub command: String,
}

impl Names {
    /// The names for `section`, if no other is in the way.
    pub fn alone(section: &str) -> Names {
        Names::new(section, &mut Taken::new())
    }

    /// Distinct names for all `sections`. Those whose names can stay as they are have the first claim.
    pub fn of_each(sections: &[&str]) -> Vec<Names> {
        let mut order: Vec<usize> = (0..sections.len()).collect();
        order.sort_by_cached_key(|&index| Names::alone(sections[index]).command != sections[index]);
        let (mut names, mut taken) = (vec![Names::default(); sections.len()], Taken::new());
        for index in order {
            names[index] = Names::new(sections[index], &mut taken);
        }
        names
    }

    /// The names for `section`. A number is added if the type's name is among `taken`.
    fn new(section: &str, taken: &mut Taken) -> Names {
        let is_kept = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        let short: String = section.chars().take(MAX_NAME).collect();
        let words: Vec<&str> = short.split(|c| !is_kept(c)).filter(|it| !it.is_empty()).collect();
        let mut command = words.join("-");
        let parts = command.split(['-', '_']).filter(|part| !part.is_empty());
        let mut stem: String = parts.map(|part| part[..1].to_uppercase() + &part[1..]).collect();
        if stem.is_empty() {
            command = "variant".to_owned();
        }
        if stem == "Self" || !stem.starts_with(char::is_alphabetic) {
            stem.insert_str(0, "Variant");
        }
        let mut suffix = String::new();
        while taken.contains_key(&format!("{stem}{suffix}")) {
            suffix =
                taken.entry(stem.clone()).and_modify(|last| *last += 1).or_insert(1).to_string();
        }
        taken.insert(format!("{stem}{suffix}"), 1);
        Names { type_name: stem + &suffix, command: command + &suffix }
    }
}
