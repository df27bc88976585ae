//! The engine, for a variant that is known when compiling or chosen at run time.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use betza_runtime::{AnyGame, AnyMove, AnyVariant, Game, Kind, Move, Position, Variant};

use crate::board::Board;
use crate::evaluation::{DerivedEvaluator, Evaluator};
use crate::line::Line;
use crate::search::Searcher;
use crate::{Analysis, Limits, Options};

/// An engine for the variant `V`. It remembers what it learns from one search to the next.
///
/// ```
/// use betza::Game;
/// use betza_engine::{Engine, Limits, Score};
/// use betza_variants::Chess;
///
/// let game = Game::<Chess>::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?);
/// let analysis = Engine::new().search(&game, &Limits::depth(3), |_| {}).unwrap();
/// assert_eq!(game.position().san(*analysis.best_move()), "Ra8#");
/// assert_eq!(analysis.score, Score::Mate(1));
/// # Ok::<(), betza::FenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine<V: Variant> {
    any: AnyEngine,
    variant: PhantomData<V>,
}

impl<V: Variant> Engine<V> {
    /// An engine with the [`DerivedEvaluator`]. Nothing is computed until the first search.
    #[must_use]
    pub fn new() -> Engine<V> {
        Engine::build(None)
    }

    /// An engine that scores positions with `evaluator`. It still orders and prunes captures by the
    /// derived values, or those of [`with_value`](Engine::with_value).
    #[must_use]
    pub fn with_evaluator(evaluator: impl Evaluator<V>) -> Engine<V> {
        Engine::build(Some(Arc::new(evaluator)))
    }

    fn build(evaluator: Option<Arc<dyn Evaluator<V>>>) -> Engine<V> {
        let new_board = move |values: &[(Kind, i32)]| -> Box<dyn Board> {
            let derived = Arc::new(DerivedEvaluator::with_values(values));
            let evaluator = evaluator.clone().unwrap_or_else(|| derived.clone());
            Box::new(Line::<V>::new(derived, evaluator))
        };
        // A variant's type has no size, so nothing is leaked.
        let variant: &'static V = Box::leak(Box::default());
        Engine { any: AnyEngine::new(variant, Arc::new(new_board)), variant: PhantomData }
    }

    /// The engine with this value for `kind`, in place of the derived one.
    #[must_use]
    pub fn with_value(mut self, kind: Kind, centipawns: i32) -> Engine<V> {
        self.any.values.push((kind, centipawns));
        self.any.clear();
        self
    }

    /// The options.
    #[must_use]
    pub fn options(&self) -> Options {
        self.any.options()
    }

    /// The options, to change them for the next search.
    pub fn options_mut(&mut self) -> &mut Options {
        self.any.options_mut()
    }

    /// Forgets all earlier searches and frees their memory.
    pub fn clear(&mut self) {
        self.any.clear();
    }

    /// Searches the present position of `game`, and tells `progress` of each iteration's lines.
    /// Returns the best line, or `None` if there is no legal move.
    pub fn search(
        &mut self,
        game: &Game<V>,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<Move<V>>),
    ) -> Option<Analysis<Move<V>>> {
        let typed =
            |found: &Analysis<AnyMove>| found.with_line(typed(game.position(), &found.line));
        let best = self.any.search(&game.into(), limits, |found| progress(&typed(found)));
        best.as_ref().map(typed)
    }
}

impl<V: Variant> Default for Engine<V> {
    fn default() -> Engine<V> {
        Engine::new()
    }
}

/// The moves of `line`, which starts in `position`.
fn typed<V: Variant>(position: &Position<V>, line: &[AnyMove]) -> Vec<Move<V>> {
    let mut position = position.clone();
    let play = |wanted: &AnyMove| {
        let mv = position.legal_moves().into_iter().find(|&mv| wanted.eq(&mv.into()))?;
        position.play_unchecked(mv);
        Some(mv)
    };
    line.iter().map_while(play).collect()
}

type NewBoard = dyn Fn(&[(Kind, i32)]) -> Box<dyn Board> + Send + Sync;

/// An [`Engine`] whose variant is chosen at run time. It is as fast.
///
/// A clone has the same evaluation and options, and no memory of earlier searches.
pub struct AnyEngine {
    variant: &'static dyn AnyVariant,
    new_board: Arc<NewBoard>,
    values: Vec<(Kind, i32)>,
    options: Options,
    searcher: Option<Searcher>,
}

impl AnyEngine {
    fn new(variant: &'static dyn AnyVariant, new_board: Arc<NewBoard>) -> AnyEngine {
        let options = Options::default();
        AnyEngine { variant, new_board, values: Vec::new(), options, searcher: None }
    }

    /// The variant that it plays.
    #[must_use]
    pub fn variant(&self) -> &'static dyn AnyVariant {
        self.variant
    }

    /// The options.
    #[must_use]
    pub fn options(&self) -> Options {
        self.options
    }

    /// The options, to change them for the next search.
    pub fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }

    /// Forgets all earlier searches and frees their memory.
    pub fn clear(&mut self) {
        self.searcher = None;
    }

    /// As [`Engine::search`].
    ///
    /// # Panics
    /// If `game` is of another variant.
    pub fn search(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<AnyMove>),
    ) -> Option<Analysis<AnyMove>> {
        self.prepare().search(game, limits, &mut progress)
    }

    /// Forgets all earlier searches, and keeps their memory.
    pub(crate) fn forget(&mut self) {
        self.searcher.iter_mut().for_each(Searcher::forget);
    }

    /// Derives the evaluation and allocates the tables, if that is still to do.
    pub(crate) fn prepare(&mut self) -> &mut Searcher {
        let searcher =
            self.searcher.get_or_insert_with(|| Searcher::new((self.new_board)(&self.values)));
        searcher.configure(self.options);
        searcher
    }
}

impl<V: Variant> From<Engine<V>> for AnyEngine {
    fn from(engine: Engine<V>) -> AnyEngine {
        engine.any
    }
}

impl Clone for AnyEngine {
    fn clone(&self) -> AnyEngine {
        let fresh = AnyEngine::new(self.variant, self.new_board.clone());
        AnyEngine { values: self.values.clone(), options: self.options, ..fresh }
    }
}

impl fmt::Debug for AnyEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut engine = f.debug_struct("AnyEngine");
        engine.field("variant", &self.variant).field("options", &self.options);
        engine.finish_non_exhaustive()
    }
}
