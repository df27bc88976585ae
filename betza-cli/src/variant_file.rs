//! Files of variants, as the command's arguments and a GUI name them.

use std::path::Path;

use betza::load::{Definitions, LoadError, Loaded};
use betza_engine::{AnyEngine, VariantFile};
use betza_kit::files::FileArgument;

use crate::failure::{Failure, inform, warn};
use crate::input::read_text;

/// What a subcommand's help says of its variant.
pub(crate) const HELP: &str = "The variant: a name, FILE.rs, FILE.rs:NAME or FILE.ini:NAME";

/// The variant that `file` stands for.
pub(crate) fn load_one(file: FileArgument<'_>) -> Result<AnyEngine, Failure> {
    chosen(file, &read(file)?)
}

/// The named variant or else the first, and then every other that can be played.
pub(crate) fn load_all(file: FileArgument<'_>) -> Result<Vec<AnyEngine>, Failure> {
    let definitions = read(file)?;
    if definitions.names().len() == 1 {
        return Ok(vec![chosen(file, &definitions)?]);
    }
    let named = file.name.map(|_| chosen(file, &definitions)).transpose()?;
    let VariantFile { mut engines, faults } = playable(&definitions);
    if let Some(chosen) = named {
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
            file.path.display()
        )));
    }
    Ok(engines)
}

fn chosen(file: FileArgument<'_>, definitions: &Definitions) -> Result<AnyEngine, Failure> {
    let Loaded { variant, warnings, .. } =
        file.name.map_or_else(|| definitions.load_only(), |name| definitions.load(name))?;
    if !warnings.is_empty() {
        inform(warnings.trim_end());
    }
    Ok(variant.into())
}

fn read(file: FileArgument<'_>) -> Result<Definitions, Failure> {
    Ok(file.definitions(&read_text(file.path, Definitions::MAX_BYTES)?)?)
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
    read(FileArgument { path, name: None })
        .map_or_else(refused, |definitions| playable(&definitions))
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
