//! Follows inheritance, among a file's sections and into Fairy-Stockfish's built-in variants.

use std::collections::BTreeMap;

use super::ini::{self, Section};
use super::options::{self, Form, Meaning};
use super::refusal::{Origin, Refusal};
use super::settings::Settings;
use crate::input::{quoted, suggestion};

const BUILT_IN: [&str; 3] = [
    include_str!("built_in/chess.ini"),
    include_str!("built_in/large.ini"),
    include_str!("built_in/asian.ini"),
];

/// The built-in variant that holds the defaults.
const DEFAULTS: &str = "chess";

/// Variants that later sections may inherit.
pub(super) struct Lineage<'a> {
    options: BTreeMap<String, Meaning>,
    built_in: BTreeMap<&'a str, Result<Settings, Refusal>>,
    own: BTreeMap<&'a str, Result<Settings, Refusal>>,
}

impl<'a> Lineage<'a> {
    /// The built-in variants alone.
    pub fn new() -> Lineage<'a> {
        let options = options::all().into_iter().collect();
        let mut lineage = Lineage { options, built_in: BTreeMap::new(), own: BTreeMap::new() };
        let internal = ["needs", "synonyms"];
        for name in internal {
            let meaning = Meaning { form: Form::Text, targets: vec![name.into()], precedence: 2 };
            lineage.options.insert(name.into(), meaning);
        }
        for section in BUILT_IN.into_iter().flat_map(|text| ini::parse(text).0) {
            let settings = lineage.resolve(&section);
            lineage.built_in.insert(section.name, settings);
        }
        lineage.options.retain(|name, _| !internal.contains(&name.as_str()));
        lineage
    }

    #[cfg(test)]
    pub fn built_in(&self) -> impl Iterator<Item = (&str, &Result<Settings, Refusal>)> {
        self.built_in.iter().map(|(name, settings)| (*name, settings))
    }

    /// The settings of the file's next section.
    pub fn add(&mut self, section: &Section<'a>) -> Result<Settings, Refusal> {
        if self.own.contains_key(section.name) {
            return Err(Refusal {
                line: section.line,
                cause: "an earlier section has this name".into(),
            });
        }
        let settings = self.resolve(section);
        self.own.insert(section.name, settings.clone());
        settings
    }

    fn resolve(&self, section: &Section<'_>) -> Result<Settings, Refusal> {
        if let Some((line, cause)) = section.fault.clone() {
            return Err(Refusal { line, cause });
        }
        let mut settings = self.inherited(section)?;
        settings.apply(section.line, &section.entries, &self.options)?;
        Ok(settings)
    }

    fn inherited(&self, section: &Section<'_>) -> Result<Settings, Refusal> {
        let line = section.line;
        let Some(parent) = section.parent else {
            let defaults = self.built_in.get(DEFAULTS).cloned().transpose()?.unwrap_or_default();
            return Ok(defaults.without_pieces().seen_from(line, None));
        };
        if let Some(settings) = self.own.get(parent) {
            return settings.clone();
        }
        let Some(settings) = self.built_in.get(parent).cloned().transpose()? else {
            let hint = suggestion(parent, self.own.keys().chain(self.built_in.keys()).copied());
            let parent = quoted(parent);
            let cause =
                format!("its parent {parent} is neither built in nor defined above it{hint}");
            return Err(Refusal { line, cause });
        };
        if settings.has("needs") {
            let (option, built_in) = (settings.text("needs").to_owned(), Some(parent.to_owned()));
            let cause = "that game has a rule that no statement expresses";
            return Err(Origin { option, line, built_in }.refuse(cause));
        }
        Ok(settings.seen_from(line, Some(parent)))
    }
}
