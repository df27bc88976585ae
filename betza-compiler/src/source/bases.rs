//! Finds the variant that a declaration extends, as far as one file can tell.

use std::collections::BTreeSet;

use proc_macro2::TokenTree;

use super::modules::{ItemPath, ModuleId, Modules, TOP};
use crate::diagnostic::{Diagnostic, near_miss};
use crate::family::{Heritage, Parent};
use crate::syntax::declaration::{Base, Declaration};

const CATALOGUE: &str = "betza_variants";

/// The most `use` items that are followed one after another.
const MAX_IMPORTS: usize = 8;

/// The base of each of `members`. Those that have an entry in `offsets` are declared there in `text`, and
/// the others are the catalogue's.
pub(super) fn parents(members: &[Declaration], offsets: &[usize], text: &str) -> Vec<Parent> {
    let names: Vec<String> = members.iter().map(|member| member.name.to_string()).collect();
    let bases = || members.iter().map(|member| member.base.as_ref());
    let paths: Vec<Vec<String>> = bases().map(|base| base.map_or(Vec::new(), segments)).collect();
    let wanted: BTreeSet<&str> = bases().flatten().map(|base| base.name.as_str()).collect();
    let modules = Modules::of(if wanted.is_empty() { "" } else { text }, &wanted);
    let homes = offsets.iter().map(|&offset| modules.at(offset)).collect();
    let file = File { names: &names, homes, modules };
    let parent = |(index, base): (usize, Option<&Base>)| {
        let Some(base) = base else { return Parent::Given(Heritage::default()) };
        let path = paths[index].iter().fold(ItemPath::default(), |path, name| path.then(name));
        match file.candidates(index, path)[..] {
            [only] => Parent::Member(only),
            [] if base.is_bare && base.name == names[index] => Parent::Member(index),
            [] => Parent::Missing(unknown(&names, base)),
            _ => Parent::Missing(ambiguous(base)),
        }
    };
    bases().enumerate().map(parent).collect()
}

fn segments(base: &Base) -> Vec<String> {
    let names = base.path.clone().into_iter().filter(|it| matches!(it, TokenTree::Ident(_)));
    names.map(|name| name.to_string()).collect()
}

struct File<'a> {
    /// Those of the file's variants, and then those of the catalogue.
    names: &'a [String],
    /// The module of each of the file's variants.
    homes: Vec<ModuleId>,
    modules: Modules<'a>,
}

impl<'a> File<'a> {
    /// The variants that `path` can mean in the declaration `heir`.
    fn candidates(&self, heir: usize, mut path: ItemPath<'a>) -> Vec<usize> {
        let Some(mut module) = self.homes.get(heir).copied() else {
            return self.in_catalogue(path.name).collect();
        };
        for _ in 0..MAX_IMPORTS {
            let own = self.in_file(heir, path.name);
            module = match path.prefix {
                Some((CATALOGUE, _)) => return self.in_catalogue(path.name).collect(),
                None | Some((_, "self")) => module,
                Some((_, "crate")) => TOP,
                Some((_, "super")) => self.modules.parent(module),
                Some((_, name)) => {
                    return own.filter(|&it| self.modules.name(self.homes[it]) == name).collect();
                }
            };
            if let Some(neighbour) = own.clone().find(|&it| self.homes[it] == module) {
                return vec![neighbour];
            }
            match self.modules.import(module, path.name) {
                Some(imported) => path = imported,
                // A glob may bring it from anywhere.
                None if path.prefix.is_none() => {
                    return own.chain(self.in_catalogue(path.name)).collect();
                }
                None => return own.collect(),
            }
        }
        Vec::new()
    }

    /// The nearest before `heir` comes first, since several functions may each have one of that name.
    fn in_file(&self, heir: usize, name: &'a str) -> impl Iterator<Item = usize> + Clone {
        let others = (0..heir).rev().chain(heir + 1..self.homes.len());
        others.filter(move |&index| self.names[index] == name)
    }

    fn in_catalogue(&self, name: &'a str) -> impl Iterator<Item = usize> {
        (self.homes.len()..self.names.len()).find(|&index| self.names[index] == name).into_iter()
    }
}

fn unknown(names: &[String], base: &Base) -> Diagnostic {
    const ELSEWHERE: &str = "a base in another file can only be checked by building";
    if names.contains(&base.name) {
        let message = format!("this `{}` is neither in this file nor in the catalogue", base.name);
        return Diagnostic::error(&base.place, message).help(ELSEWHERE);
    }
    let message = format!("no variant `{}` is in this file or in the catalogue", base.name);
    let error = Diagnostic::error(&base.place, message);
    match near_miss(&base.name, names.iter().map(String::as_str)) {
        Some(guess) => error.help(format!("did you mean `{guess}`?")),
        None => error.help(ELSEWHERE),
    }
}

fn ambiguous(base: &Base) -> Diagnostic {
    let name = &base.name;
    Diagnostic::error(&base.place, format!("several variants are called `{name}`"))
        .help(format!("write its module or crate too, as in `{CATALOGUE}::{name}`"))
}
