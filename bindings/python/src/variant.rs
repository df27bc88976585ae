//! `Variant`, and the functions that give one.

use std::fs::File;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use betza::Shuffle;
use betza::load::Definitions;
use betza_kit::files::{FileArgument, read_text};
use betza_kit::{Library, Planes};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::{OrRaise, refusal, warn};
use crate::values;

/// The rules of a game: one that comes with betza, by its name, or one from `load` or `loads`.
#[pyclass(frozen, module = "betza")]
pub(crate) struct Variant(pub betza_kit::Variant);

/// A name, and the text that declares it.
type Pickled<'a> = (&'a str, Option<&'a str>);

/// The variant that an argument stands for: itself, or the one of that name.
pub(crate) fn chosen(argument: &Bound<'_, PyAny>) -> PyResult<betza_kit::Variant> {
    match argument.cast::<Variant>() {
        Ok(variant) => Ok(variant.get().0.clone()),
        Err(_) => Library::shared().called(&argument.extract::<String>()?).or_raise(),
    }
}

#[pymethods]
impl Variant {
    #[new]
    fn new(name: &Bound<'_, PyAny>) -> PyResult<Variant> {
        chosen(name).map(Variant)
    }

    /// The name that commands and protocols use.
    #[getter]
    fn name(&self) -> &str {
        self.0.description().name()
    }

    /// The first sentence of its declaration's comment.
    #[getter]
    fn summary(&self) -> &str {
        self.0.description().summary()
    }

    /// The number of files.
    #[getter]
    fn files(&self) -> u8 {
        self.0.description().files()
    }

    /// The number of ranks.
    #[getter]
    fn ranks(&self) -> u8 {
        self.0.description().ranks()
    }

    /// The names of the squares, rank by rank from a1.
    #[getter]
    fn squares(&self) -> Vec<String> {
        values::squares(self.0.description().squares().collect())
    }

    /// The start position. In a shuffled variant it is the declared one.
    #[getter]
    fn start_fen(&self) -> &str {
        self.0.description().start_fen()
    }

    /// White's pieces, and then Black's.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let description = self.0.description();
        description.all_pieces().map(|piece| values::piece(py, description, piece)).collect()
    }

    /// The notations that its players use, beside SAN and coordinates.
    #[getter]
    fn notations(&self) -> Vec<&'static str> {
        self.0.description().notations().iter().map(|notation| notation.name()).collect()
    }

    /// How many numbers its moves have; see `Move.number`.
    #[getter]
    fn move_count(&self) -> usize {
        self.0.move_index().count()
    }

    /// What each plane of `Board.planes` holds.
    #[getter]
    fn plane_names(&self) -> Vec<String> {
        Planes::new(self.0.description()).names(self.0.description())
    }

    /// The FEN of a shuffled start: the one with this `number` or `seed`, or else a random one. `rules` are
    /// a shuffle in GAME Code, in place of the declared one.
    #[pyo3(signature = (*, seed = None, number = None, rules = None))]
    fn shuffle(
        &self,
        seed: Option<u64>,
        number: Option<u128>,
        rules: Option<&str>,
    ) -> PyResult<String> {
        let shuffle = self.shuffle_by(rules)?;
        match (seed, number) {
            (Some(_), Some(_)) => Err(refusal("give a seed or a number, not both")),
            (_, Some(number)) => shuffle
                .nth(number)
                .ok_or_else(|| refusal(format!("no start has the number {number}"))),
            _ => Ok(shuffle.seeded(seed.unwrap_or_else(|| RandomState::new().hash_one(())))),
        }
    }

    /// The number of shuffled starts; `None` if they cannot be counted.
    #[pyo3(signature = (*, rules = None))]
    fn shuffle_count(&self, rules: Option<&str>) -> PyResult<Option<u128>> {
        Ok(self.shuffle_by(rules)?.count())
    }

    fn __eq__(&self, other: &Variant) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.origin().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        format!("Variant({:?})", self.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Pickled<'_>)> {
        Ok((
            py.get_type::<Variant>().getattr("_restore")?,
            (self.name(), self.0.origin().text.as_deref()),
        ))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, name: &str, text: Option<&str>) -> PyResult<Variant> {
        let library = Library::shared();
        let found = text.map_or_else(
            || library.called(name),
            |text| library.from_text("<pickle>", text, Some(name)),
        );
        found.map(Variant).or_raise()
    }
}

impl Variant {
    fn shuffle_by(&self, rules: Option<&str>) -> PyResult<Shuffle> {
        let description = self.0.description();
        rules.map_or_else(
            || Ok(Shuffle::declared(description)),
            |rules| Shuffle::from_game_code(description, rules).map_err(refusal),
        )
    }

    fn announced(py: Python<'_>, variant: betza_kit::Variant) -> PyResult<Variant> {
        warn(py, Some(variant.warnings().trim_end()).filter(|it| !it.is_empty()).as_slice())?;
        Ok(Variant(variant))
    }
}

/// The names of the variants that come with betza.
#[pyfunction]
pub(crate) fn variants() -> Vec<&'static str> {
    Library::shared().names().collect()
}

/// The variant of a file: `FILE.rs`, `FILE.rs:NAME` or `FILE.ini:NAME`. A file with one variant needs no name.
#[pyfunction]
#[pyo3(signature = (path, name = None))]
pub(crate) fn load(py: Python<'_>, path: PathBuf, name: Option<&str>) -> PyResult<Variant> {
    let file = FileArgument::of_path(&path);
    let file = FileArgument { name: name.or(file.name), ..file };
    let text = text_of(file.path)?;
    Variant::announced(py, py.detach(|| Library::shared().from_file(file, &text)).or_raise()?)
}

/// The variant called `name` of a text, which holds declarations or is a `variants.ini`.
#[pyfunction]
#[pyo3(signature = (text, name = None))]
pub(crate) fn loads(py: Python<'_>, text: &str, name: Option<&str>) -> PyResult<Variant> {
    Variant::announced(
        py,
        py.detach(|| Library::shared().from_text("<text>", text, name)).or_raise()?,
    )
}

pub(crate) fn text_of(path: &Path) -> PyResult<String> {
    let text = File::open(path).and_then(|file| read_text(file, Definitions::MAX_BYTES));
    text.map_err(|error| unreadable(path, &error))
}

/// The exception that Python's own `open` raises, where the system gave the cause.
pub(crate) fn unreadable(path: &Path, error: &io::Error) -> PyErr {
    match error.raw_os_error() {
        Some(number) => {
            PyOSError::new_err((number, error.kind().to_string(), path.as_os_str().to_owned()))
        }
        None => refusal(format!("cannot read {}: {error}", path.display())),
    }
}
