//! A whole file, and the imports that it offers.

use std::collections::BTreeSet;

use crate::declaration::{self, Declaration};
use crate::error::{Error, Refusal, Warning};
use crate::ini::{self, Section};
use crate::limits::{MAX_BYTES, MAX_SECTIONS};
use crate::lineage::Lineage;
use crate::names::{Names, Taken};
use crate::origin::Fault;
use betza_compiler::phrases::{quoted, suggestion};

/// A `variants.ini`, split into its sections.
#[derive(Debug)]
pub struct Config<'a> {
    lineage: Lineage<'a>,
    warnings: Vec<Warning>,
}

impl<'a> Config<'a> {
    /// Splits `text`. A fault within a section is told when that section is imported.
    ///
    /// # Errors
    /// If the text has no section, or is past [`MAX_BYTES`] or [`MAX_SECTIONS`].
    pub fn parse(text: &'a str) -> Result<Config<'a>, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let (sections, stray) = ini::parse(text);
        if sections.is_empty() {
            return Err(Error::NoSections);
        } else if sections.len() > MAX_SECTIONS {
            return Err(Error::TooManySections);
        }
        let warnings = stray.into_iter().map(|entry| Warning {
            line: entry.line,
            message: format!("{} is in no section, and is ignored", quoted(entry.key)),
        });
        Ok(Config { lineage: Lineage::new(sections), warnings: warnings.collect() })
    }

    /// The names of the sections, in the order of the file.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.lineage.sections().iter().map(|section| section.name)
    }

    /// What there is to say about the lines above the first section.
    #[must_use]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The declaration of the section called `name`.
    ///
    /// # Errors
    /// If there is no such section, or it is refused.
    pub fn import(&self, name: &str) -> Result<Declaration, Error> {
        self.declare(self.find(name)?, &mut Taken::default()).map_err(Error::Refused)
    }

    /// Each section's declaration or refusal, in the order of the file. Each is made when the iterator
    /// comes to it. The declarations have distinct names, so that they can stand in one file.
    pub fn import_all(&self) -> impl Iterator<Item = Result<Declaration, Refusal>> {
        self.declare_each(self.lineage.sections().iter())
    }

    /// As [`import_all`](Config::import_all), for the sections called `names`.
    ///
    /// # Errors
    /// If no section has one of the names.
    pub fn import_named<'n>(
        &self,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Result<impl Iterator<Item = Result<Declaration, Refusal>>, Error> {
        let known = names.into_iter().map(|name| Ok(self.find(name)?.name));
        let names = known.collect::<Result<BTreeSet<&str>, Error>>()?;
        let sections = self.lineage.sections().iter();
        Ok(self.declare_each(sections.filter(move |section| names.contains(section.name))))
    }

    fn find(&self, name: &str) -> Result<&Section<'a>, Error> {
        self.lineage.section(name).ok_or_else(|| Error::UnknownSection {
            name: name.to_owned(),
            hint: suggestion(name, self.names()),
        })
    }

    fn declare_each<'s>(
        &'s self,
        sections: impl Iterator<Item = &'s Section<'a>>,
    ) -> impl Iterator<Item = Result<Declaration, Refusal>> {
        let mut taken = Taken::default();
        sections.map(move |section| self.declare(section, &mut taken))
    }

    fn declare(&self, section: &Section<'a>, taken: &mut Taken) -> Result<Declaration, Refusal> {
        let (names, settings) = (Names::new(section.name, taken), self.lineage.settings(section));
        let declaration = settings.and_then(|it| declaration::write(section, names, &it));
        let section = section.name.to_owned();
        declaration.map_err(|Fault { line, cause }| Refusal { section, line, cause })
    }
}
