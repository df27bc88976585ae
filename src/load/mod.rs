//! Loads variants from text while a program runs, without a build.
//!
//! ```
//! use betza::load::Definitions;
//! use betza::{AnyGame, AnyVariant};
//!
//! let text = "variant! { Highland: Chess { piece Q Amazon QN; K reaching d4..e5 wins; } }";
//! let definitions = Definitions::from_declarations("highland.rs", text, betza_variants::SOURCES)?;
//! let variant = definitions.load_only()?.variant;
//!
//! let mut game = AnyGame::new(variant.start_position());
//! assert_eq!(game.position().legal_moves().len(), 22);
//! game.play(&game.position().parse_san("Qc3")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A loaded variant has the moves, FENs, hashes and packed moves of the compiled one. The text may come
//! from anyone: each call here either returns or refuses after a bounded amount of work, and a variant's
//! memory is freed with its last position.

mod error;

use std::collections::BTreeSet;
use std::string::{String, ToString};
use std::sync::{Arc, OnceLock};
use std::vec::Vec;
use std::{format, panic, thread};

use betza_compiler::rules::Rules;
use betza_compiler::{Remark, Source, Work, position_named};
use betza_import::{Config, Error as ImportError};
use betza_runtime::__private::is_same_name;
pub use betza_runtime::LoadedVariant;
pub use error::LoadError;

/// The stack of the thread that reads a text, which the limits on nesting are sized for.
const STACK_BYTES: usize = 16 << 20;

/// The variants that one text defines.
#[derive(Clone, Debug)]
pub struct Definitions {
    path: String,
    /// In the order of the text.
    names: Vec<String>,
    content: Content,
}

type TypeAndRules = (String, Arc<Rules>);

#[derive(Clone, Debug)]
enum Content {
    /// Each variant, and the file's warnings.
    Declarations(Vec<TypeAndRules>, String),
    /// The text, and the names of its sections. Each is imported when it is asked for, since some may be
    /// refused.
    Ini(String, Vec<String>),
}

/// A variant, and what there is to say about its text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The variant.
    pub variant: LoadedVariant,
    /// The warnings, as `betza check` or `betza import` prints them. Empty if there are none.
    pub warnings: String,
    /// What diagrams are drawn from.
    #[doc(hidden)]
    pub rules: Arc<Rules>,
}

impl Definitions {
    /// The most bytes that a text may have. A `variants.ini` may have a quarter of that.
    pub const MAX_BYTES: usize = Source::MAX_BYTES;

    /// Checks the `variant!` invocations of the Rust source `text`, which messages call `path`. A
    /// declaration may extend another of the text, or one of `bases`, such as `betza_variants::SOURCES`.
    ///
    /// # Errors
    /// If a declaration has an error, there is none, two have the same name, or checking them is too much
    /// work.
    pub fn from_declarations(
        path: &str,
        text: &str,
        bases: &[&str],
    ) -> Result<Definitions, LoadError> {
        let (variants, warnings) = apart(path, || check(path, text, bases))?;
        let names: Vec<String> = variants.iter().map(|it| it.1.description.name().into()).collect();
        let mut seen = BTreeSet::new();
        if let Some(name) = names.iter().find(|&name| !seen.insert(name)) {
            return Err(LoadError::SameName { path: path.into(), name: name.clone() });
        }
        Ok(Definitions {
            path: path.into(),
            names,
            content: Content::Declarations(variants, warnings),
        })
    }

    /// Reads `text` as a Fairy-Stockfish `variants.ini`, which messages call `path`.
    ///
    /// ```
    /// use betza::AnyVariant;
    /// use betza::load::Definitions;
    ///
    /// let definitions = Definitions::from_ini("variants.ini", "[forced:gardner]\nmustCapture = true")?;
    /// assert!(definitions.load("forced")?.variant.description().must_capture());
    /// # Ok::<(), betza::load::LoadError>(())
    /// ```
    ///
    /// # Errors
    /// If it has no section, or is past the limits on its size. A section's faults show when it is loaded.
    pub fn from_ini(path: &str, text: &str) -> Result<Definitions, LoadError> {
        let config = Config::parse(text).map_err(|error| LoadError::of_import(path, &error))?;
        let content = Content::Ini(text.into(), config.names().map(String::from).collect());
        let names = config.variant_names().map(String::from).collect();
        Ok(Definitions { path: path.into(), names, content })
    }

    /// The errors and warnings of the declarations in `text`, each with its place.
    #[doc(hidden)]
    pub fn remarks(path: &str, text: &str, bases: &[&str]) -> Result<Vec<Remark>, LoadError> {
        apart(path, || Ok(Source::check(path, text, bases).remarks().collect()))
    }

    /// The names of the variants, in the order of the text.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// The variant with this name, alias, type name or section. Only letters and digits count, in any case.
    ///
    /// # Errors
    /// If there is no such variant, its section is refused, or it is too much work.
    pub fn load(&self, name: &str) -> Result<Loaded, LoadError> {
        let index = match &self.content {
            Content::Declarations(variants, _) => {
                position_named(variants.iter().map(|it| (&it.0, &*it.1)), name)
            }
            Content::Ini(_, sections) => (self.names().position(|own| own == name))
                .or_else(|| sections.iter().position(|own| own == name))
                .or_else(|| self.names().position(|own| is_same_name(own, name))),
        };
        self.loader()(index.ok_or_else(|| LoadError::UnknownName {
            path: self.path.clone(),
            name: name.into(),
            names: self.names.clone(),
        })?)
    }

    /// The one variant of a text that has no other.
    ///
    /// # Errors
    /// If it has several, or as [`load`](Definitions::load).
    pub fn load_only(&self) -> Result<Loaded, LoadError> {
        if self.names.len() > 1 {
            return Err(LoadError::Several { path: self.path.clone(), names: self.names.clone() });
        }
        self.loader()(0)
    }

    /// Every variant or its refusal, in the order of the text. Each is loaded when the iterator comes to it.
    pub fn load_all(&self) -> impl Iterator<Item = Result<Loaded, LoadError>> {
        (0..self.names.len()).map(self.loader())
    }

    /// Loads the variant at an index. A `variants.ini` is split once for all of them.
    fn loader(&self) -> impl Fn(usize) -> Result<Loaded, LoadError> {
        let (path, config) = (&self.path, OnceLock::new());
        move |index| {
            apart(path, || match &self.content {
                Content::Declarations(variants, warnings) => {
                    load(path, &variants[index].1, warnings.clone())
                }
                Content::Ini(text, _) => {
                    let split = || Config::parse(text).expect("it was split before");
                    load_section(path, config.get_or_init(split), index)
                }
            })
        }
    }
}

fn load_section(path: &str, config: &Config<'_>, index: usize) -> Result<Loaded, LoadError> {
    let imported = config.import_at(index).expect("there is a section for each name");
    let imported = imported.map_err(|it| LoadError::of_import(path, &ImportError::Refused(it)))?;
    let warnings = imported.warnings.iter();
    let warnings = warnings.map(|it| format!("warning: {path}:{}: {}\n", it.line, it.message));
    load(path, &check(path, &imported.text, &[])?.0[0].1, warnings.collect())
}

/// The variants of `text`, of which there is at least one, and its warnings.
fn check(path: &str, text: &str, bases: &[&str]) -> Result<(Vec<TypeAndRules>, String), LoadError> {
    let source = Source::check(path, text, bases);
    if source.has_errors() {
        return Err(LoadError::Faulty(source.to_string().trim_end().into()));
    }
    let variants: Vec<_> =
        source.rules().map(|(name, rules)| (name, Arc::new(rules.clone()))).collect();
    if variants.is_empty() {
        return Err(LoadError::NoVariant { path: path.into() });
    }
    Ok((variants, source.to_string()))
}

fn load(path: &str, rules: &Arc<Rules>, warnings: String) -> Result<Loaded, LoadError> {
    let plan = betza_compiler::plan(rules);
    if Work::is_spent() {
        return Err(LoadError::TooMuchWork { path: path.into() });
    }
    Ok(Loaded { variant: LoadedVariant::new(plan), warnings, rules: rules.clone() })
}

/// Does `job` within the limit on work, on a thread of its own: the tokenizer keeps every text that a
/// thread has read until that thread ends. WebAssembly has only one, whose stack its program must size.
fn apart<T: Send>(
    path: &str,
    job: impl FnOnce() -> Result<T, LoadError> + Send,
) -> Result<T, LoadError> {
    let limited =
        || Work::limited(job).unwrap_or(Err(LoadError::TooMuchWork { path: path.into() }));
    if cfg!(target_family = "wasm") {
        let result = limited();
        Source::forget_texts();
        return result;
    }
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, limited);
        let worker = worker.map_err(|error| LoadError::NoThread(error.kind()))?;
        worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
