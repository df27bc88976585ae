//! The built-in variants, and those of each `variants.ini` that has been loaded.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex};

use betza_compiler::phrases::{quoted, suggestion};
use betza_import::{Config, Error as ImportError};

use super::FairyVariant;
use crate::Error;
use crate::library::lock;

/// Variants by their exact names. Each is imported when it is first asked for.
#[derive(Debug, Default)]
pub struct Registry(Mutex<Known>);

#[derive(Debug, Default)]
struct Known {
    /// All files one after another, since a section may inherit from an earlier file's.
    sections: String,
    imported: HashMap<String, Arc<FairyVariant>>,
}

impl Registry {
    /// The one of this process.
    pub fn shared() -> &'static Registry {
        static SHARED: LazyLock<Registry> = LazyLock::new(Registry::default);
        &SHARED
    }

    /// Adds the sections of `text`. A name that is known keeps its variant. A section's faults show when it
    /// is used.
    pub fn load(&self, text: &str) -> Result<(), Error> {
        let text = text.trim_start_matches('\u{feff}');
        let known = self.names();
        let is_new = match Config::parse(text) {
            Ok(config) => config.names().any(|name| !known.contains(name)),
            Err(ImportError::NoSections) => false,
            Err(error) => return Err(Error::Variant(error.to_string())),
        };
        if is_new {
            let sections = &mut lock(&self.0).sections;
            // The header keeps options above the first section out of the last file's last one.
            let gap = if sections.is_empty() { "" } else { "\n[]\n" };
            let joined = format!("{sections}{gap}{text}");
            Config::parse(&joined).map_err(|error| Error::Variant(error.to_string()))?;
            *sections = joined;
        }
        Ok(())
    }

    /// The names of all its variants.
    pub fn names(&self) -> BTreeSet<String> {
        let known = lock(&self.0);
        let config = Config::parse(&known.sections).ok();
        let loaded = config.iter().flat_map(Config::names).filter(|name| !name.is_empty());
        loaded.map(String::from).chain(betza_import::built_in_names().map(String::from)).collect()
    }

    /// The variant called `name`.
    pub fn variant(&self, name: &str) -> Result<Arc<FairyVariant>, Error> {
        let mut known = lock(&self.0);
        if let Some(variant) = known.imported.get(name) {
            return Ok(variant.clone());
        }
        let variant = Arc::new(import(&known.sections, name)?);
        known.imported.insert(name.into(), variant.clone());
        Ok(variant)
    }
}

fn import(sections: &str, name: &str) -> Result<FairyVariant, Error> {
    if let Some(options) = betza_import::built_in_options(name)
        && let Some(declaration) = betza_import::built_in(name)
    {
        return FairyVariant::new(name, &declaration.text, options);
    }
    let config = Config::parse(sections).ok().filter(|it| it.names().any(|own| own == name));
    let unknown = || {
        let hint = suggestion(name, betza_import::built_in_names());
        Error::Variant(format!("no variant is called {}{hint}", quoted(name)))
    };
    let config = config.filter(|_| !name.is_empty()).ok_or_else(unknown)?;
    let declaration = config.import(name).map_err(|error| Error::Variant(error.to_string()))?;
    FairyVariant::new(name, &declaration.text, config.options(name).ok_or_else(unknown)?)
}
