//! A whole file, and the imports that it offers.

use std::collections::BTreeSet;

use crate::declaration::{self, Declaration};
use crate::error::{Error, Refusal, Warning};
use crate::ini::{self, Section};
use crate::limits::{MAX_BYTES, MAX_SECTIONS};
use crate::lineage::Lineage;
use crate::names::Names;
use crate::origin::Fault;
use crate::section_options::SectionOptions;
use betza_compiler::phrases::{quoted, suggestion};

/// A `variants.ini`, split into its sections.
#[derive(Debug)]
pub struct Config<'a> {
    lineage: Lineage<'a>,
    /// Those of each section's variant.
    names: Vec<Names>,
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
        let names = Names::of_each(&Vec::from_iter(sections.iter().map(|section| section.name)));
        Ok(Config { lineage: Lineage::new(sections), names, warnings: warnings.collect() })
    }

    /// The names of the sections, in the order of the file.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.lineage.sections().iter().map(|section| section.name)
    }

    /// The name of each section's variant. It is the section's own, unless that has characters that a
    /// variant's name cannot have, or is too much like an earlier one.
    pub fn variant_names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|names| names.command.as_str())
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
        self.declare(self.find(name)?, Names::alone(name)).map_err(Error::Refused)
    }

    /// The declaration or refusal of the section at `index` in the file, if there are so many. It is
    /// named as by [`import_all`](Config::import_all).
    #[must_use]
    pub fn import_at(&self, index: usize) -> Option<Result<Declaration, Refusal>> {
        Some(self.declare(self.lineage.sections().get(index)?, self.names[index].clone()))
    }

    /// Each section's declaration or refusal, in the order of the file. Each is made when the iterator
    /// comes to it. The declarations have distinct names, so that they can stand in one file.
    pub fn import_all(&self) -> impl Iterator<Item = Result<Declaration, Refusal>> {
        (0..).map_while(|index| self.import_at(index))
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
        let sections = self.lineage.sections().iter().filter(|it| names.contains(it.name));
        let sections: Vec<&Section<'a>> = sections.collect();
        let names = Names::of_each(&Vec::from_iter(sections.iter().map(|section| section.name)));
        Ok(sections.into_iter().zip(names).map(|(section, names)| self.declare(section, names)))
    }

    /// The options of the section called `name`, unless it has a faulty one.
    #[doc(hidden)]
    #[must_use]
    pub fn options(&self, name: &str) -> Option<SectionOptions> {
        self.lineage.settings(self.lineage.section(name)?).ok().map(SectionOptions)
    }

    fn find(&self, name: &str) -> Result<&Section<'a>, Error> {
        self.lineage.section(name).ok_or_else(|| Error::UnknownSection {
            name: name.to_owned(),
            hint: suggestion(name, self.names()),
        })
    }

    fn declare(&self, section: &Section<'a>, names: Names) -> Result<Declaration, Refusal> {
        let settings = self.lineage.settings(section);
        let declaration = settings.and_then(|it| declaration::write(section, names, &it));
        let section = section.name.to_owned();
        declaration.map_err(|Fault { line, cause }| Refusal { section, line, cause })
    }
}
