//! Variants by name or from text, for a program that keeps running.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use betza::load::{Definitions, Loaded};
use betza_compiler::phrases::{quoted, suggestion};
use betza_compiler::rules::Rules;
use betza_engine::{AnyEngine, Engine};
use betza_runtime::{
    AnyPosition, AnyVariant, Description, MoveIndex, Piece, Square, VariantVisitor, find_variant,
};

use crate::files::FileArgument;
use crate::picture::PieceSet;
use crate::{Error, Loadable, Shelf};

/// How many variants from text are kept, so that unpickling a board does not load its rules each time.
const REMEMBERED_TEXTS: usize = 8;

/// A variant with its engine. Clones share it.
#[derive(Clone, Debug)]
pub struct Variant(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    engine: AnyEngine,
    origin: Origin,
    warnings: String,
    rules: Option<Arc<Rules>>,
    move_index: OnceLock<MoveIndex>,
    pictures: OnceLock<PieceSet>,
}

/// All that it takes to get a variant again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    /// Its name.
    pub name: String,
    /// The declarations or the `variants.ini` that it is from, unless it comes with betza.
    pub text: Option<Arc<str>>,
}

impl Variant {
    fn new(engine: AnyEngine, text: Option<Arc<str>>, loaded: Option<Loaded>) -> Variant {
        let origin = Origin { name: engine.variant().description().name().into(), text };
        let (warnings, rules) = loaded.map(|it| (it.warnings, Some(it.rules))).unwrap_or_default();
        let (move_index, pictures) = Default::default();
        Variant(Arc::new(Shared { engine, origin, warnings, rules, move_index, pictures }))
    }

    fn loaded(loaded: Loaded, text: Option<Arc<str>>) -> Variant {
        Variant::new(loaded.variant.clone().into(), text, Some(loaded))
    }

    /// The variant itself.
    pub fn any(&self) -> &dyn AnyVariant {
        self.0.engine.variant()
    }

    /// Its name, board and pieces.
    pub fn description(&self) -> &Description {
        self.any().description()
    }

    /// An engine that has not searched yet.
    pub fn engine(&self) -> AnyEngine {
        self.0.engine.clone()
    }

    /// Where it comes from.
    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    /// What `betza check` says of its text.
    pub fn warnings(&self) -> &str {
        &self.0.warnings
    }

    /// Its rules with their paths, unless it is compiled.
    pub fn rules(&self) -> Option<&Rules> {
        self.0.rules.as_deref()
    }

    /// The numbers of its moves.
    pub fn move_index(&self) -> &MoveIndex {
        self.0.move_index.get_or_init(|| MoveIndex::new(self.description()))
    }

    /// The pictures of its pieces.
    pub fn pictures(&self) -> &PieceSet {
        self.0.pictures.get_or_init(|| PieceSet::new(&self.any().start_position()))
    }

    /// The square of its board that is called `name`.
    pub fn square(&self, name: &str) -> Result<Square, Error> {
        let square = name.parse().ok().filter(|&it| self.description().square_index(it).is_some());
        square.ok_or_else(|| Error::argument(format!("{} is no square of the board", quoted(name))))
    }

    /// The piece that FEN writes as `id`.
    pub fn piece(&self, id: &str) -> Result<Piece, Error> {
        let piece = self.description().piece_by_id(id);
        piece.ok_or_else(|| Error::argument(format!("the variant has no piece {}", quoted(id))))
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.origin() == other.origin()
    }
}

impl Eq for Variant {}

/// The variants that come with betza. Those that are not compiled are loaded once, when they are asked for.
#[derive(Debug)]
pub struct Library {
    loadable: Loadable,
    /// The compiled variants, and then the loaded ones.
    named: Mutex<Vec<Variant>>,
    from_texts: Mutex<VecDeque<Variant>>,
}

struct Compiled(Vec<Variant>);

impl VariantVisitor for Compiled {
    fn visit<V: betza_runtime::Variant>(&mut self) {
        self.0.push(Variant::new(Engine::<V>::new().into(), None, None));
    }
}

impl Library {
    /// The one of this process, with the families whose features of `betza-variants` are on compiled.
    pub fn shared() -> &'static Library {
        static SHARED: OnceLock<Library> = OnceLock::new();
        SHARED.get_or_init(|| {
            let mut compiled = Compiled(Vec::new());
            betza_variants::visit_all(&mut compiled);
            let loadable = Loadable::beside(&[]);
            Library { loadable, named: Mutex::new(compiled.0), from_texts: Mutex::default() }
        })
    }

    /// Its variants, family by family.
    pub fn shelves(&self) -> &[Shelf] {
        &self.loadable.shelves
    }

    /// The names of its variants: the catalogue's, and then Fairy-Stockfish's others.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.loadable.names()
    }

    /// The variant with this name or alias, matched loosely.
    pub fn called(&self, name: &str) -> Result<Variant, Error> {
        let known = lock(&self.named);
        let found = find_variant(&Vec::from_iter(known.iter().map(Variant::any)), name);
        let found = found.map(|it| it.description().name());
        // An alias gives way to the name of a variant that is still to be loaded.
        let is_meant = |own: &&str| {
            betza_runtime::__private::is_same_name(own, name)
                || !self.shelves().iter().any(|shelf| shelf.has(name))
        };
        let found = found.filter(is_meant);
        let found = known.iter().find(|it| Some(&*it.origin().name) == found).cloned();
        drop(known);
        found.or_else(|| Some(self.keep(self.loadable.called(name)?))).ok_or_else(|| {
            let hint = suggestion(name, self.names());
            Error::Variant(format!("no variant is called {}{hint}", quoted(name)))
        })
    }

    /// The variant called `name` of `text`, which holds declarations or is a `variants.ini`. A text with one
    /// variant needs no name.
    pub fn from_text(&self, path: &str, text: &str, name: Option<&str>) -> Result<Variant, Error> {
        let is_wanted = |it: &&Variant| {
            Some(&*it.origin().name) == name && it.origin().text.as_deref() == Some(text)
        };
        if let Some(known) = lock(&self.from_texts).iter().find(is_wanted) {
            return Ok(known.clone());
        }
        self.choose(&definitions(path, text)?, text, name)
    }

    /// The same for the `text` of a `file`, whose name tells what it holds.
    pub fn from_file(&self, file: FileArgument<'_>, text: &str) -> Result<Variant, Error> {
        self.choose(&file.definitions(text)?, text, file.name)
    }

    /// The variants that have been asked for or are compiled, or else all that there are.
    pub(crate) fn variants(&self, loads_all: bool) -> Vec<Variant> {
        let known = lock(&self.named).len();
        if loads_all && known < self.names().count() {
            self.shelves().iter().flat_map(Shelf::load_all).for_each(|it| drop(self.keep(it)));
        }
        lock(&self.named).clone()
    }

    fn choose(&self, from: &Definitions, text: &str, name: Option<&str>) -> Result<Variant, Error> {
        let loaded = name.map_or_else(|| from.load_only(), |name| from.load(name))?;
        let (variant, mut kept) =
            (Variant::loaded(loaded, Some(text.into())), lock(&self.from_texts));
        kept.push_front(variant.clone());
        kept.truncate(REMEMBERED_TEXTS);
        Ok(variant)
    }

    fn keep(&self, loaded: Loaded) -> Variant {
        let mut known = lock(&self.named);
        let name = loaded.variant.description().name();
        let index = known.iter().position(|it| it.origin().name == name).unwrap_or_else(|| {
            known.push(Variant::loaded(loaded.clone(), None));
            known.len() - 1
        });
        known[index].clone()
    }
}

/// The one of `variants` that `position` is of.
pub(crate) fn owner<'a>(variants: &'a [Variant], position: &AnyPosition) -> Option<&'a Variant> {
    variants.iter().find(|variant| position.is_of(variant.any()))
}

/// Whether `text` is a `variants.ini`: only there does a section's header or an option come first.
pub(crate) fn is_ini(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    let is_option = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| key.trim().chars().all(char::is_alphanumeric))
    };
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', ';']));
    first.is_some_and(|line| line.starts_with('[') || is_option(line))
}

pub(crate) fn definitions(path: &str, text: &str) -> Result<Definitions, Error> {
    Ok(match is_ini(text) {
        true => Definitions::from_ini(path, text)?,
        false => Definitions::from_declarations(path, text, betza_variants::SOURCES)?,
    })
}

/// Nothing that is locked here is ever left half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
