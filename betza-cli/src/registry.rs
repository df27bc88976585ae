//! The variants that the command knows.

use betza_runtime::{AnyVariant, Variant, VariantVisitor, find_variant};

use crate::failure::Failure;
use crate::input::{quoted, suggestion};

#[derive(Debug, Default)]
pub(crate) struct Registry {
    variants: Vec<&'static dyn AnyVariant>,
}

impl VariantVisitor for Registry {
    /// Adds `V`, in place of any variant of the same name. This is the one place that knows its type.
    fn visit<V: Variant>(&mut self) {
        self.variants.retain(|other| other.description().name() != V::DESCRIPTION.name());
        // A variant's type has no size, so nothing is leaked.
        self.variants.push(Box::leak(Box::new(V::default())));
    }
}

impl Registry {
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
