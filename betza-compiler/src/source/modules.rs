//! The modules of a file, and what their `use` items bring in.

use std::collections::{BTreeMap, BTreeSet};

use rustc_lexer::TokenKind;

/// An index among the modules of a file.
pub(super) type ModuleId = usize;

/// The file itself.
pub(super) const TOP: ModuleId = 0;

/// As much of a path as tells which variant it means.
#[derive(Clone, Copy, Default)]
pub(super) struct ItemPath<'a> {
    /// The first segment, and the one before the name. A bare name has neither.
    pub prefix: Option<(&'a str, &'a str)>,
    pub name: &'a str,
}

impl<'a> ItemPath<'a> {
    /// The path with one more segment.
    pub fn then(self, name: &'a str) -> ItemPath<'a> {
        let first = self.prefix.map_or(self.name, |(first, _)| first);
        ItemPath { prefix: (!first.is_empty()).then_some((first, self.name)), name }
    }
}

struct Module<'a> {
    name: &'a str,
    parent: ModuleId,
    /// How many braces are open around it.
    depth: usize,
}

pub(super) struct Modules<'a> {
    all: Vec<Module<'a>>,
    /// From each of these offsets on, the text is in that module.
    stretches: Vec<(usize, ModuleId)>,
    imports: BTreeMap<(ModuleId, &'a str), ItemPath<'a>>,
}

impl<'a> Modules<'a> {
    /// Of the imports, only those under one of the `wanted` names are kept.
    pub fn of(text: &'a str, wanted: &BTreeSet<&str>) -> Modules<'a> {
        let all = vec![Module { name: "crate", parent: TOP, depth: usize::MAX }];
        let mut modules = Modules { all, stretches: vec![(0, TOP)], imports: BTreeMap::new() };
        let (mut words, mut recent) = (words(text), ["", ""]);
        let (mut module, mut depth) = (TOP, 0_usize);
        while let Some((offset, word)) = words.next() {
            match (recent, word) {
                (_, "use") => {
                    let tree = words.by_ref().map(|(_, word)| word);
                    each_import(tree, |name, path| {
                        if wanted.contains(name) {
                            modules.imports.insert((module, name), path);
                        }
                    });
                }
                (["mod", name], "{") => {
                    modules.all.push(Module { name, parent: module, depth });
                    (module, depth) = (modules.all.len() - 1, depth + 1);
                    modules.stretches.push((offset, module));
                }
                (_, "{") => depth += 1,
                (_, "}") => {
                    depth = depth.saturating_sub(1);
                    if depth == modules.all[module].depth {
                        module = modules.parent(module);
                        modules.stretches.push((offset, module));
                    }
                }
                _ => {}
            }
            recent = [recent[1], word];
        }
        modules
    }

    /// The module that has the byte at `offset`.
    pub fn at(&self, offset: usize) -> ModuleId {
        self.stretches[self.stretches.partition_point(|&(start, _)| start <= offset) - 1].1
    }

    pub fn name(&self, module: ModuleId) -> &'a str {
        self.all[module].name
    }

    pub fn parent(&self, module: ModuleId) -> ModuleId {
        self.all[module].parent
    }

    /// What `name` stands for in `module`, if a `use` says so.
    pub fn import(&self, module: ModuleId, name: &'a str) -> Option<ItemPath<'a>> {
        self.imports.get(&(module, name)).copied()
    }
}

/// The tokens of `text` that are neither white space nor comments, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    use TokenKind::{BlockComment, LineComment, Whitespace};
    let mut end = 0;
    rustc_lexer::tokenize(text).filter_map(move |token| {
        let start = end;
        end += token.len;
        let is_blank = matches!(token.kind, Whitespace | LineComment | BlockComment { .. });
        (!is_blank).then(|| (start, &text[start..end]))
    })
}

/// Reads the words after a `use` up to its end, and tells `found` of each name and its path.
fn each_import<'a>(
    words: impl Iterator<Item = &'a str>,
    mut found: impl FnMut(&'a str, ItemPath<'a>),
) {
    /// Deeper groups are not followed, so that they take no memory.
    const MAX_DEPTH: usize = 64;
    let (mut groups, mut path) = (Vec::new(), ItemPath::default());
    let (mut name, mut is_renamed) = ("", false);
    for word in words {
        match word {
            ":" => {}
            "as" => is_renamed = true,
            "{" if groups.len() < MAX_DEPTH => groups.push(path),
            "," | "}" | ";" => {
                found(std::mem::take(&mut name), path);
                if word == ";" || word == "}" && groups.pop().is_none() {
                    return;
                }
                (path, is_renamed) = (groups.last().copied().unwrap_or_default(), false);
            }
            // `use<…>` is a bound, and no item.
            "<" => return,
            _ if is_renamed => name = word,
            _ => (name, path) = (word, path.then(word)),
        }
    }
}
