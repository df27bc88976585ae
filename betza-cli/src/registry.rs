//! The variants that the command knows.

use std::collections::HashSet;

use betza_engine::{AnyEngine, Engine};
use betza_runtime::{AnyVariant, Variant, VariantVisitor, find_variant};

use crate::failure::Failure;
use crate::variant_file::FileArgument;
use betza_compiler::phrases::{quoted, suggestion};

#[derive(Debug, Default)]
pub(crate) struct Registry {
    engines: Vec<AnyEngine>,
}

impl VariantVisitor for Registry {
    fn visit<V: Variant>(&mut self) {
        self.add(Engine::<V>::new().into());
    }
}

impl Registry {
    /// Adds the variant of `engine`, in place of any of the same name.
    pub fn add(&mut self, engine: AnyEngine) {
        let name = engine.variant().description().name();
        self.engines.retain(|other| other.variant().description().name() != name);
        self.engines.push(engine);
    }

    /// Every variant, in the order in which they were added.
    pub fn all(&self) -> Vec<&dyn AnyVariant> {
        self.engines.iter().map(AnyEngine::variant).collect()
    }

    /// An engine for the variant that `argument` stands for: a name, or a file.
    pub fn engine(&self, argument: &str) -> Result<AnyEngine, Failure> {
        match FileArgument::parse(argument) {
            Some(file) => file.load_one(),
            None => Ok(self.engines[self.index(argument)?].clone()),
        }
    }

    /// An engine for every variant, with that of `argument` first. A file adds all of its variants, in
    /// place of any of the same names.
    pub fn engines(&self, argument: Option<&str>) -> Result<Vec<AnyEngine>, Failure> {
        let mut engines = match argument.map(|it| (it, FileArgument::parse(it))) {
            Some((_, Some(file))) => file.load_all()?,
            Some((name, None)) => vec![self.engine(name)?],
            None => Vec::new(),
        };
        let mut names = HashSet::new();
        engines.extend(self.engines.iter().cloned());
        engines.retain(|engine| names.insert(engine.variant().description().name().to_owned()));
        Ok(engines)
    }

    /// The place of the variant with this name or alias, matched loosely.
    fn index(&self, name: &str) -> Result<usize, Failure> {
        let variants = self.all();
        let names = variants.iter().map(|variant| variant.description().name());
        let found = find_variant(&variants, name).map(|it| it.description().name());
        names.clone().position(|own| Some(own) == found).ok_or_else(|| {
            let mut hint = suggestion(name, names);
            if hint.is_empty() {
                hint.push_str("; `list` shows them all");
            }
            Failure::BadInput(format!("no variant is called {}{hint}", quoted(name)))
        })
    }
}
