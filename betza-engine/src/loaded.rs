//! Engines for variants that are loaded while a program runs.

use std::sync::Arc;

use betza_runtime::__private::{Backend, BackendVisitor};
use betza_runtime::{LoadedVariant, Position};

use crate::AnyEngine;

struct NewEngine<'a>(&'a LoadedVariant);

impl BackendVisitor for NewEngine<'_> {
    type Output = AnyEngine;

    fn visit<V: Backend>(self, _: &Position<V>) -> AnyEngine {
        AnyEngine::new::<V>(Arc::new(self.0.clone()), None)
    }
}

/// An engine with the derived evaluation. It searches just as that of the compiled variant does.
impl From<LoadedVariant> for AnyEngine {
    fn from(variant: LoadedVariant) -> AnyEngine {
        variant.visit(NewEngine(&variant))
    }
}
