//! Turns the text of a Fairy-Stockfish `variants.ini` into `betza::variant!` declarations.
//!
//! ```
//! use betza_import::Config;
//!
//! let config = Config::parse("[forced:gardner]\nmustCapture = true\n[four:chess]\nconnectN = four")?;
//! assert_eq!(config.names().collect::<Vec<_>>(), ["forced", "four"]);
//! assert!(config.import("forced")?.text.contains("captures are compulsory;"));
//!
//! let refusal = config.import_all().find_map(Result::err).unwrap();
//! assert_eq!((&*refusal.section, refusal.line), ("four", 4));
//! assert!(refusal.cause.starts_with("`connectN`"));
//! # Ok::<(), betza_import::Error>(())
//! ```
//!
//! The text may come from anyone. Nothing in a declaration is copied from it: names are reduced to
//! plain letters and digits, and the rest is written from parsed values. A file is read in one pass,
//! within [`MAX_BYTES`] and [`MAX_SECTIONS`]. The work is done for one section at a time, when that
//! is asked for, within [`MAX_OPTIONS`], [`MAX_LINE_BYTES`] and [`MAX_ANCESTORS`].

// `ini` splits the file, `lineage` gives each section its `settings`, `translate` turns those into
// statements, and `declaration` has the compiler check them.
mod built_in;
mod config;
mod declaration;
mod error;
mod game;
mod ini;
mod limits;
mod lineage;
mod moves;
mod names;
mod options;
mod origin;
mod piece_type;
mod script;
mod section_options;
mod settings;
mod spelling;
mod start;
mod translate;
mod value;

#[doc(hidden)]
pub use built_in::built_in_options;
pub use built_in::{built_in, built_in_names};
pub use config::Config;
pub use declaration::Declaration;
pub use error::{Error, Refusal, Warning};
pub use limits::{MAX_ANCESTORS, MAX_BYTES, MAX_LINE_BYTES, MAX_OPTIONS, MAX_SECTIONS};
#[doc(hidden)]
pub use section_options::{FairyType, SectionOptions};
