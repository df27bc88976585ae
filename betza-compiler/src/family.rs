//! Checks declarations that may extend one another, each base before its variants.

use std::rc::Rc;

use proc_macro2::TokenStream;

use crate::check::{Checked, check};
use crate::diagnostic::{Diagnostic, Place};
use crate::syntax::declaration::Declaration;
use crate::syntax::parse_bodies;
use crate::work::Work;

/// The most bases that a variant may have, one behind the other.
const MAX_BASES: usize = 32;

/// What any variant counts as [`Work`], and each statement that it has or inherits.
const VARIANT_COST: usize = 300_000;
const STATEMENT_COST: usize = 20_000;

/// What a variant hands on to those that extend it.
#[derive(Clone, Default)]
pub(crate) struct Heritage {
    /// Its bases' bodies, oldest first, and then its own.
    pub bodies: Vec<TokenStream>,
    /// Whether it has errors, which its heirs must not repeat.
    pub is_faulty: bool,
}

/// Where a declaration's base is.
#[derive(Clone)]
pub(crate) enum Parent {
    /// Already checked elsewhere. Without a base it has no bodies.
    Given(Heritage),
    /// The member with this index.
    Member(usize),
    /// Nowhere, for this reason.
    Missing(Diagnostic),
}

pub(crate) struct Compiled {
    pub checked: Checked,
    pub heritage: Heritage,
}

pub(crate) struct Family<'a> {
    members: &'a [Declaration],
    parents: Vec<Parent>,
    compiled: Vec<Option<Rc<Compiled>>>,
}

impl<'a> Family<'a> {
    /// `parents` has an entry for each of `members`.
    pub fn new(members: &'a [Declaration], mut parents: Vec<Parent>) -> Family<'a> {
        for (index, member) in members.iter().enumerate() {
            if let Some(base) = member.base.as_ref().filter(|_| root(&parents, index).is_none()) {
                let message = format!(
                    "`{}` extends itself, or more than {MAX_BASES} bases in a row",
                    member.name
                );
                let help = "to extend another variant of this name, give its path";
                parents[index] =
                    Parent::Missing(Diagnostic::error(&base.place, message).help(help));
            }
        }
        Family { members, parents, compiled: vec![None; members.len()] }
    }

    /// The member from which the one at `index` descends, and whose base is no member.
    pub fn root(&self, index: usize) -> usize {
        root(&self.parents, index).unwrap_or(index)
    }

    pub fn compile(&mut self, index: usize) -> Rc<Compiled> {
        if let Some(compiled) = &self.compiled[index] {
            return compiled.clone();
        }
        let (inherited, error) = match self.parents[index].clone() {
            Parent::Given(heritage) => (heritage, None),
            Parent::Member(base) => (self.compile(base).heritage.clone(), None),
            Parent::Missing(error) => {
                (Heritage { bodies: Vec::new(), is_faulty: true }, Some(error))
            }
        };
        let mut compiled = compile(&self.members[index], inherited);
        compiled.checked.diagnostics.splice(..0, error);
        self.compiled[index].insert(Rc::new(compiled)).clone()
    }
}

fn root(parents: &[Parent], mut index: usize) -> Option<usize> {
    for _ in 0..=MAX_BASES {
        match parents[index] {
            Parent::Member(base) => index = base,
            _ => return Some(index),
        }
    }
    None
}

/// Checks `declaration` on top of what it inherits.
pub(crate) fn compile(declaration: &Declaration, mut heritage: Heritage) -> Compiled {
    heritage.bodies.push(declaration.body.clone());
    let name = Place::at(declaration.name.span());
    let base = declaration.base.as_ref().map_or(&name, |base| &base.place);
    let parsed = parse_bodies(&heritage.bodies, base);
    Work::spend(VARIANT_COST + STATEMENT_COST * parsed.statements.len());
    let own_errors = parsed.errors.iter().filter(|it| it.place.inherited.is_none()).cloned();
    let own_errors = own_errors.collect();
    let mut checked = check(declaration, parsed);
    if heritage.is_faulty {
        // Only syntax can be judged without knowing what the base was meant to say.
        (checked.rules, checked.diagnostics) = (None, own_errors);
    }
    heritage.is_faulty = checked.rules.is_none();
    Compiled { checked, heritage }
}
