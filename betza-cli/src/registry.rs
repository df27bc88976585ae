//! The variants that the command knows.

use std::collections::HashSet;

use betza_engine::{AnyEngine, Engine, Reserve};
use betza_runtime::{AnyVariant, Variant, VariantVisitor, find_variant};

use crate::failure::Failure;
use crate::variant_file;
use betza_compiler::phrases::{quoted, suggestion};
use betza_kit::files::FileArgument;
use betza_kit::{Loadable, Shelf};
use rayon::prelude::*;

/// The variant that is meant where none is named.
pub(crate) const USUAL: &str = "chess";

#[derive(Debug, Default)]
pub(crate) struct Registry {
    engines: Vec<AnyEngine>,
    /// Whether it also has the variants of [`Loadable`].
    pub loads_others: bool,
}

impl VariantVisitor for Registry {
    fn visit<V: Variant>(&mut self) {
        self.add(Engine::<V>::new().into());
    }
}

impl Registry {
    /// Adds the variant of `engine`, in place of any of the same name.
    pub fn add(&mut self, engine: AnyEngine) {
        self.engines.retain(|other| name_of(other) != name_of(&engine));
        self.engines.push(engine);
    }

    /// An engine for the variant that `argument` stands for: a name, or a file.
    pub fn engine(&self, argument: &str) -> Result<AnyEngine, Failure> {
        match FileArgument::parse(argument) {
            Some(file) => variant_file::load_one(file),
            None => self.called(argument),
        }
    }

    /// An engine for every variant that was added, with that of `argument` first. A file adds all of its
    /// variants, in place of any of the same names.
    pub fn engines(&self, argument: Option<&str>) -> Result<Vec<AnyEngine>, Failure> {
        let mut engines = match argument.map(|it| (it, FileArgument::parse(it))) {
            Some((_, Some(file))) => variant_file::load_all(file)?,
            Some((name, None)) => vec![self.engine(name)?],
            None if self.engines.is_empty() => Vec::from_iter(self.load(USUAL)),
            None => Vec::new(),
        };
        let mut names = HashSet::new();
        engines.extend(self.engines.iter().cloned());
        engines.retain(|engine| names.insert(name_of(engine).to_owned()));
        Ok(engines)
    }

    /// `engines`, and then one for each variant that can be loaded and has a name of its own.
    pub fn with_loaded(&self, mut engines: Vec<AnyEngine>) -> Vec<AnyEngine> {
        let mut names: HashSet<String> = engines.iter().map(|it| name_of(it).to_owned()).collect();
        let shelves = self.loadable().map_or_else(Vec::new, |it| it.shelves);
        let loaded: Vec<_> = shelves.par_iter().flat_map(Shelf::load_all).collect();
        let loaded = loaded.into_iter().map(|it| AnyEngine::from(it.variant));
        engines.extend(loaded.filter(|engine| names.insert(name_of(engine).to_owned())));
        engines
    }

    /// Those that are compiled.
    pub fn variants(&self) -> Vec<&dyn AnyVariant> {
        self.engines.iter().map(AnyEngine::variant).collect()
    }

    fn loadable(&self) -> Option<Loadable> {
        self.loads_others.then(|| Loadable::beside(&self.variants()))
    }

    /// The engine of the variant with this name or alias, matched loosely.
    fn called(&self, name: &str) -> Result<AnyEngine, Failure> {
        let found = find_variant(&self.variants(), name).map(|it| it.description().name());
        let added = self.engines.iter().find(|engine| Some(name_of(engine)) == found).cloned();
        added.or_else(|| self.load(name)).ok_or_else(|| {
            let others = self.names();
            let names = self.engines.iter().map(name_of).chain(others.iter().map(String::as_str));
            let mut hint = suggestion(name, names);
            if hint.is_empty() {
                hint.push_str("; `list` shows them all");
            }
            Failure::BadInput(format!("no variant is called {}{hint}", quoted(name)))
        })
    }
}

impl Reserve for Registry {
    fn names(&self) -> Vec<String> {
        self.loadable().map_or_else(Vec::new, |it| it.names().map(String::from).collect())
    }

    fn load(&self, name: &str) -> Option<AnyEngine> {
        self.loadable()?.called(name).map(|it| it.variant.into())
    }
}

fn name_of(engine: &AnyEngine) -> &str {
    engine.variant().description().name()
}
