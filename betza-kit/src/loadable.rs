//! The variants that are loaded when they are asked for, since compiling them all takes too long.

use std::collections::BTreeSet;

use betza::load::{Definitions, Loaded};
use betza_runtime::__private::is_same_name;
use betza_runtime::{AnyVariant, find_variant};
use betza_variants::{SOURCES, TYPE_NAMES};

/// The variants of the catalogue, and then those that Fairy-Stockfish has built in, but for any whose name
/// is taken.
#[derive(Debug)]
pub struct Loadable {
    /// None is empty.
    pub shelves: Vec<Shelf>,
}

/// Variants that are loaded together.
#[derive(Debug)]
pub struct Shelf {
    /// That of a family of the catalogue; `None` for one of Fairy-Stockfish's variants.
    source: Option<&'static str>,
    names: Vec<String>,
}

impl Loadable {
    /// The names and aliases of `known` are taken.
    pub fn beside(known: &[&dyn AnyVariant]) -> Loadable {
        let is_free = |name: &str| !known.iter().any(|it| it.description().is_called(name));
        let family = |(&source, types): (&&'static str, &&[&str])| Shelf {
            source: Some(source),
            names: types
                .iter()
                .map(|it| declared_name(source, it))
                .filter(|it| is_free(it))
                .collect(),
        };
        let mut shelves: Vec<Shelf> = SOURCES.iter().zip(TYPE_NAMES).map(family).collect();
        shelves.retain(|shelf| !shelf.names.is_empty());
        let aliases = SOURCES.iter().flat_map(|source| quoted_in(source)).map(squeezed);
        let names = shelves.iter().flat_map(|shelf| &shelf.names).map(|it| squeezed(it));
        let taken: BTreeSet<String> = aliases.chain(names).collect();
        let is_new = |name: &&str| is_free(name) && !taken.contains(&squeezed(name));
        let built_in: Vec<&str> = betza_import::built_in_names().filter(is_new).collect();
        shelves
            .extend(built_in.into_iter().map(|it| Shelf { source: None, names: vec![it.into()] }));
        Loadable { shelves }
    }

    /// Their names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.shelves.iter().flat_map(|shelf| &shelf.names).map(String::as_str)
    }

    /// The variant with this name or alias, matched loosely.
    pub fn called(&self, name: &str) -> Option<Loaded> {
        if let Some(shelf) = self.shelves.iter().find(|shelf| shelf.has(name)) {
            return shelf.definitions()?.load(name).ok();
        }
        // Only a variant's declaration has its aliases.
        let letters = squeezed(name);
        let stem = letters.strip_suffix("chess").filter(|it| !it.is_empty()).unwrap_or(&letters);
        let mentioning = self.shelves.iter().filter(|shelf| shelf.mentions(stem));
        let loaded: Vec<Loaded> = mentioning.flat_map(Shelf::load_all).collect();
        let variants: Vec<&dyn AnyVariant> = loaded.iter().map(|it| &it.variant as _).collect();
        let found = find_variant(&variants, name)?.description().name();
        loaded.iter().find(|it| it.variant.description().name() == found).cloned()
    }
}

impl Shelf {
    /// Its variants.
    pub fn load_all(&self) -> Vec<Loaded> {
        let definitions = self.definitions();
        self.names.iter().filter_map(|name| definitions.as_ref()?.load(name).ok()).collect()
    }

    /// Their names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether they are of the catalogue.
    pub fn is_of_catalogue(&self) -> bool {
        self.source.is_some()
    }

    fn source(&self) -> Option<String> {
        self.source.map(String::from).or_else(|| Some(betza_import::built_in(&self.names[0])?.text))
    }

    /// Whether one of them has this name, matched loosely.
    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| is_same_name(own, name))
    }

    fn mentions(&self, letters: &str) -> bool {
        let is_quoted = |source| quoted_in(source).any(|it| squeezed(it).starts_with(letters));
        !letters.is_empty() && (self.has(letters) || self.source.is_some_and(is_quoted))
    }

    fn definitions(&self) -> Option<Definitions> {
        let bases = if self.is_of_catalogue() { SOURCES } else { &[] };
        Definitions::from_declarations("", &self.source()?, bases).ok()
    }
}

/// The type of the catalogue's variant that has exactly this name.
pub(crate) fn type_called(name: &str) -> Option<&'static str> {
    let mut families = SOURCES.iter().zip(TYPE_NAMES);
    families.find_map(|(source, types)| {
        types.iter().copied().find(|it| declared_name(source, it) == name)
    })
}

/// The name of a type of a family, without the work of checking it.
fn declared_name(source: &str, type_name: &str) -> String {
    let is_own =
        |part: &&str| part.strip_prefix(type_name).is_some_and(|it| it.starts_with([':', ' ']));
    let declaration = source.split("    pub ").find(is_own).unwrap_or_default();
    let given = declaration.split_once("    name \"").and_then(|(_, rest)| rest.split('"').next());
    given.map_or_else(|| type_name.to_lowercase(), String::from)
}

/// What stands in quotes in a family's source, which includes its aliases.
fn quoted_in(source: &str) -> impl Iterator<Item = &str> {
    source.split('"').skip(1).step_by(2).filter(|quoted| quoted.matches('/').count() < 2)
}

/// The letters and digits of `text`, in lower case.
fn squeezed(text: &str) -> String {
    text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
