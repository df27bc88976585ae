//! Fairy-Stockfish's built-in variants, which a file's sections may inherit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::declaration::{self, Declaration};
use crate::ini;
use crate::names::Names;
use crate::options::{self, Form, Meaning};
use crate::section_options::SectionOptions;
use crate::settings::Settings;

const FILES: [&str; 3] =
    [include_str!("chess.ini"), include_str!("large.ini"), include_str!("asian.ini")];

/// The built-in variant that holds the defaults.
const DEFAULTS: &str = "chess";

/// The settings of each, by its name.
pub(crate) static BUILT_IN: LazyLock<BTreeMap<&str, Settings>> = LazyLock::new(|| {
    let mut options = options::all();
    for (name, form) in [("freeDrops", Form::Flag), ("synonyms", Form::Text)] {
        let meaning = Meaning { form, targets: vec![name.into()], precedence: 2 };
        options.insert(name.into(), meaning);
    }
    let mut variants = BTreeMap::<&str, Settings>::new();
    for section in FILES.into_iter().flat_map(|text| ini::parse(text).0) {
        let parent = section.parent.map(|parent| variants[parent].clone());
        let mut settings = parent.unwrap_or_else(|| defaults(&variants));
        settings
            .apply(section.line, &section.entries, &options)
            .expect("the built-in files are sound");
        variants.insert(section.name, settings);
    }
    variants
});

/// The names of Fairy-Stockfish's built-in variants, in alphabetical order.
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    let sections = FILES.into_iter().flat_map(|text| ini::parse(text).0);
    sections.map(|section| section.name).collect::<BTreeSet<_>>().into_iter()
}

/// The declaration of the variant that Fairy-Stockfish has built in as `name`, if it has one.
#[must_use]
pub fn built_in(name: &str) -> Option<Declaration> {
    let sections = FILES.into_iter().flat_map(|text| ini::parse(text).0);
    let section = sections.into_iter().find(|section| section.name == name)?;
    let settings = BUILT_IN.get(name)?.clone().seen_from(section.line, Some(name));
    declaration::write(&section, Names::alone(name), &settings).ok()
}

/// The options of that variant.
#[must_use]
pub fn built_in_options(name: &str) -> Option<SectionOptions> {
    BUILT_IN.get(name).cloned().map(SectionOptions)
}

/// What a section without a parent starts from.
pub(crate) fn defaults(built_in: &BTreeMap<&str, Settings>) -> Settings {
    built_in.get(DEFAULTS).cloned().unwrap_or_default().without_pieces()
}

#[cfg(test)]
mod tests {
    /// `pyffish.variants()` has so many.
    #[test]
    fn every_built_in_variant_has_settings() {
        assert_eq!(super::BUILT_IN.len(), 121);
    }
}
