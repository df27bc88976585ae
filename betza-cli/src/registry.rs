//! The variants that the command knows.

use betza_engine::{AnyEngine, Engine};
use betza_runtime::{AnyVariant, Variant, VariantVisitor, find_variant};

use crate::failure::Failure;
use betza_import::phrases::{quoted, suggestion};

#[derive(Debug, Default)]
pub(crate) struct Registry {
    engines: Vec<AnyEngine>,
    /// The variants of the engines.
    variants: Vec<&'static dyn AnyVariant>,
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
        self.variants = self.engines.iter().map(AnyEngine::variant).collect();
    }

    /// An engine for every variant, with the one that [`find`](Registry::find) gives for `name` first.
    pub fn engines(&self, name: Option<&str>) -> Result<Vec<AnyEngine>, Failure> {
        let first = name.map(|name| self.find(name)).transpose()?.map(|it| it.description().name());
        let mut engines = self.engines.clone();
        engines.sort_by_key(|engine| Some(engine.variant().description().name()) != first);
        Ok(engines)
    }

    /// Every variant, in the order in which they were added.
    pub fn all(&self) -> &[&'static dyn AnyVariant] {
        &self.variants
    }

    /// The variant with this name or alias, matched loosely.
    pub fn find(&self, name: &str) -> Result<&'static dyn AnyVariant, Failure> {
        find_variant(&self.variants, name).ok_or_else(|| {
            let names = self.variants.iter().map(|variant| variant.description().name());
            let mut hint = suggestion(name, names);
            if hint.is_empty() {
                hint.push_str("; `list` shows them all");
            }
            Failure::BadInput(format!("no variant is called {}{hint}", quoted(name)))
        })
    }
}
