//! Generic code that runs for each of several variants.

use crate::Variant;

/// Something to do for each of several variants, compiled for each one's type. A closure cannot be
/// generic, so `betza_variants::visit_all` takes one of these.
pub trait VariantVisitor {
    /// Does it for `V`.
    fn visit<V: Variant>(&mut self);
}
