//! Files of variants, as the command's arguments and a GUI name them.

use std::path::Path;

use betza::load::{Definitions, LoadError, Loaded};
use betza_engine::{AnyEngine, VariantFile};

use crate::failure::{Failure, inform, warn};
use crate::input::read_text;

/// What a subcommand's help says of its variant.
pub(crate) const HELP: &str = "The variant: a name, FILE.rs, FILE.rs:NAME or FILE.ini:NAME";

/// A file, and perhaps the name of one of its variants.
pub(crate) struct FileArgument<'a> {
    pub path: &'a Path,
    pub name: Option<&'a str>,
}

impl<'a> FileArgument<'a> {
    /// `None` if `argument` is only a name.
    pub fn parse(argument: &'a str) -> Option<FileArgument<'a>> {
        let file = |(path, name): (&'a str, _)| {
            let path = Path::new(path);
            (has_extension(path, "rs") || has_extension(path, "ini"))
                .then_some(FileArgument { path, name })
        };
        file((argument, None))
            .or_else(|| argument.rsplit_once(':').and_then(|(path, name)| file((path, Some(name)))))
    }

    /// The same for a subcommand that takes a file of any name.
    pub fn of_path(argument: &'a Path) -> FileArgument<'a> {
        let parsed = argument.to_str().and_then(FileArgument::parse);
        parsed.unwrap_or(FileArgument { path: argument, name: None })
    }

    pub fn is_ini(&self) -> bool {
        has_extension(self.path, "ini")
    }

    /// The variant that it stands for.
    pub fn load_one(&self) -> Result<AnyEngine, Failure> {
        self.chosen(&read(self.path)?)
    }

    /// The named variant or else the first, and then every other that can be played.
    pub fn load_all(&self) -> Result<Vec<AnyEngine>, Failure> {
        let definitions = read(self.path)?;
        if definitions.names().len() == 1 {
            return Ok(vec![self.chosen(&definitions)?]);
        }
        let chosen = self.name.map(|_| self.chosen(&definitions)).transpose()?;
        let VariantFile { mut engines, faults } = playable(&definitions);
        if let Some(chosen) = chosen {
            engines.retain(|it| {
                it.variant().description().name() != chosen.variant().description().name()
            });
            engines.insert(0, chosen);
        } else {
            faults.iter().for_each(warn);
        }
        if engines.is_empty() {
            return Err(Failure::BadInput(format!(
                "no variant of {} can be played",
                self.path.display()
            )));
        }
        Ok(engines)
    }

    fn chosen(&self, definitions: &Definitions) -> Result<AnyEngine, Failure> {
        let Loaded { variant, warnings, .. } =
            self.name.map_or_else(|| definitions.load_only(), |name| definitions.load(name))?;
        if !warnings.is_empty() {
            inform(warnings.trim_end());
        }
        Ok(variant.into())
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Any file but a Rust one is a `variants.ini`, since a GUI may give that any name.
fn read(path: &Path) -> Result<Definitions, Failure> {
    let (text, name) = (read_text(path, Definitions::MAX_BYTES)?, path.display().to_string());
    if has_extension(path, "rs") {
        Ok(Definitions::from_declarations(&name, &text, betza_variants::SOURCES)?)
    } else {
        Ok(Definitions::from_ini(&name, &text)?)
    }
}

fn playable(definitions: &Definitions) -> VariantFile {
    let mut file = VariantFile::default();
    for loaded in definitions.load_all() {
        match loaded {
            Ok(loaded) => file.engines.push(loaded.variant.into()),
            Err(error) => file.faults.push(error.to_string()),
        }
    }
    file
}

/// The file that a GUI names by the option `VariantPath`.
pub(crate) fn offered(path: &Path) -> VariantFile {
    // Standard input is the GUI's.
    let path = if crate::input::is_standard_input(path) { Path::new("./-") } else { path };
    let refused =
        |failure: Failure| VariantFile { engines: Vec::new(), faults: vec![failure.to_string()] };
    read(path).map_or_else(refused, |definitions| playable(&definitions))
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        match error {
            LoadError::Faulty(report) => Failure::Faulty(report),
            LoadError::Several { ref path, .. } => {
                Failure::BadInput(format!("{error}; write {path}:NAME"))
            }
            _ => Failure::bad_input(error),
        }
    }
}
