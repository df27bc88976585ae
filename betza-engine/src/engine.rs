//! The engine, for a variant that is known when compiling or chosen at run time.

use std::fmt;
use std::marker::PhantomData;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use betza_runtime::__private::Backend;
use betza_runtime::{AnyGame, AnyMove, AnyPosition, AnyVariant, Game, Kind, Move, Piece, Variant};

use crate::analysis::Analysis;
use crate::board::{Judge, PositionStack, TypedStack, downcast};
use crate::evaluation::{Assessment, Evaluator, Profile, Tables, Terms};
use crate::limits::{Limits, Options};
use crate::network::{Fitted, Network, NetworkError, shipped};
use crate::search::{Request, Requirements, Searcher};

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
    /// An engine with the [`DerivedEvaluator`](crate::DerivedEvaluator), and the [`Network`] that comes with it for
    /// these rules if one does. Nothing is computed until the first search.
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
        Engine { any: AnyEngine::new::<V>(Arc::new(V::default()), evaluator), variant: PhantomData }
    }

    /// The engine with `network`, in place of any other evaluation.
    ///
    /// # Errors
    /// If that is for other rules.
    pub fn with_network(self, network: Network) -> Result<Engine<V>, NetworkError> {
        Ok(Engine { any: self.any.with_network(network)?, ..self })
    }

    /// The engine without any network.
    #[must_use]
    pub fn without_network(self) -> Engine<V> {
        Engine { any: self.any.without_network(), ..self }
    }

    /// The engine with this value for `kind`, in place of the derived one, and without a network.
    #[must_use]
    pub fn with_value(mut self, kind: Kind, centipawns: i32) -> Engine<V> {
        self.any = self.any.with_value(kind, centipawns);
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
    ///
    /// # Panics
    /// If the evaluator does, or a search with a time limit or a flag cannot start its thread.
    pub fn search(
        &mut self,
        game: &Game<V>,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<Move<V>>),
    ) -> Option<Analysis<Move<V>>> {
        self.any.search_as(&game.into(), limits, typed::<V>, &mut progress)
    }
}

impl<V: Variant> Default for Engine<V> {
    fn default() -> Engine<V> {
        Engine::new()
    }
}

/// The legal move `wanted`, with its own type.
fn typed<V: Variant>(position: &AnyPosition, wanted: &AnyMove) -> Move<V> {
    let found = downcast::<V>(position).visit_moves(|mut moves| {
        moves.find(|&mv| wanted.eq(&mv.into())).map_or(Continue(()), Break)
    });
    found.break_value().expect("the search gives legal moves")
}

/// Any legal move. Only moves with side effects, which are wider, can be too many to list them all; the
/// other variants are spared compiling a second generator.
fn first_move<V: Backend>(position: &AnyPosition) -> Option<AnyMove> {
    if const { size_of::<Move<V>>() == size_of::<u32>() } {
        return position.legal_moves().into_iter().next();
    }
    let position = downcast::<V>(position);
    let first = position.visit_moves(|mut moves| Break(moves.next()));
    first.break_value().flatten().map(|mv| position.any_move(mv))
}

type FirstMove = fn(&AnyPosition) -> Option<AnyMove>;
type NewStack = dyn Fn(&[(Kind, i32)], Option<Arc<Fitted>>) -> Box<dyn PositionStack> + Send + Sync;

/// Which network an engine has.
#[derive(Clone)]
pub(crate) enum Choice {
    /// The one that comes with it for its rules, if one does.
    Shipped,
    Given(Option<Arc<Fitted>>),
}

impl Choice {
    fn network(&self, variant: &dyn AnyVariant) -> Option<Arc<Fitted>> {
        match self {
            Choice::Shipped => shipped(&variant.start_position()).map(Arc::new),
            Choice::Given(network) => network.clone(),
        }
    }
}

/// An [`Engine`] whose variant is chosen at run time. It is as fast. With the feature `load`, a loaded
/// variant converts into one too.
///
/// A clone has the same evaluation and options, and no memory of earlier searches.
pub struct AnyEngine {
    variant: Arc<dyn AnyVariant>,
    new_stack: Arc<NewStack>,
    first_move: FirstMove,
    values: Vec<(Kind, i32)>,
    /// Its own network, and what a GUI has asked for in its place.
    network: Choice,
    lent: Option<Choice>,
    options: Options,
    searcher: Searcher,
}

impl AnyEngine {
    /// An engine for `variant`, whose positions are of the type `V`.
    pub(crate) fn new<V: Backend>(
        variant: Arc<dyn AnyVariant>,
        evaluator: Option<Arc<dyn Evaluator<V>>>,
    ) -> AnyEngine {
        let (played, network) = (
            variant.clone(),
            if evaluator.is_some() { Choice::Given(None) } else { Choice::Shipped },
        );
        let new_stack = move |values: &[(Kind, i32)],
                              network: Option<_>|
              -> Box<dyn PositionStack> {
            let tables = Arc::new(Tables::new(downcast::<V>(&played.start_position()), values));
            let plain = || Judge::Evaluator(evaluator.clone().unwrap_or_else(|| tables.clone()));
            let judge = network.map_or_else(plain, Judge::Network);
            Box::new(TypedStack::new(tables, judge))
        };
        let (new_stack, (values, lent, options, searcher)) =
            (Arc::new(new_stack), Default::default());
        AnyEngine {
            variant,
            new_stack,
            first_move: first_move::<V>,
            values,
            network,
            lent,
            options,
            searcher,
        }
    }

    /// The engine with this value for `kind`, in place of the derived one, and without a network.
    #[must_use]
    pub fn with_value(mut self, kind: Kind, centipawns: i32) -> AnyEngine {
        self.values.push((kind, centipawns));
        self.without_network()
    }

    /// The engine with `network`, in place of any other evaluation.
    ///
    /// # Errors
    /// If that is for other rules.
    pub fn with_network(mut self, network: Network) -> Result<AnyEngine, NetworkError> {
        (self.network, self.values) = (self.fit(network)?, Vec::new());
        self.clear();
        Ok(self)
    }

    /// The engine without any network.
    #[must_use]
    pub fn without_network(mut self) -> AnyEngine {
        self.network = Choice::Given(None);
        self.clear();
        self
    }

    /// The network that it plays with.
    #[must_use]
    pub fn network(&self) -> Option<Network> {
        self.choice().network(self.variant()).map(|fitted| fitted.network.clone())
    }

    pub(crate) fn fit(&self, network: Network) -> Result<Choice, NetworkError> {
        Ok(Choice::Given(Some(Arc::new(Fitted::new(network, &self.variant.start_position())?))))
    }

    /// Plays with `choice` from now on, or with `None` with its own network again.
    pub(crate) fn lend(&mut self, choice: Option<Choice>) {
        if self.lent.is_some() || choice.is_some() {
            self.lent = choice;
            self.clear();
        }
    }

    fn choice(&self) -> &Choice {
        self.lent.as_ref().unwrap_or(&self.network)
    }

    /// What counts its derived terms.
    #[doc(hidden)]
    #[must_use]
    pub fn assessor(&self) -> Assessor {
        Assessor((self.new_stack)(&[], None))
    }

    /// The variant that it plays.
    #[must_use]
    pub fn variant(&self) -> &dyn AnyVariant {
        &*self.variant
    }

    pub(crate) fn shared_variant(&self) -> Arc<dyn AnyVariant> {
        self.variant.clone()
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
        self.searcher = Searcher::default();
    }

    /// As [`Engine::search`].
    ///
    /// # Panics
    /// As that does, and if `game` is of another variant.
    pub fn search(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<AnyMove>),
    ) -> Option<Analysis<AnyMove>> {
        self.search_as(game, limits, |_, mv| mv.clone(), &mut progress)
    }

    /// A search whose lines have what `convert` makes of each move and the position before it.
    pub(crate) fn search_as<M: Send + 'static>(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        convert: fn(&AnyPosition, &AnyMove) -> M,
        progress: &mut dyn FnMut(&Analysis<M>),
    ) -> Option<Analysis<M>> {
        let (requirements, first_move) = (self.requirements(), self.first_move);
        assert!(game.position().is_of(&*self.variant), "the game is of the engine's variant");
        self.searcher.search(Request { game, limits, requirements, first_move, convert }, progress)
    }

    /// Forgets all earlier searches, and keeps their memory.
    pub fn forget(&mut self) {
        self.searcher.forget();
    }

    /// Derives the evaluation and allocates the tables, if that is still to do.
    pub fn prepare(&mut self) {
        self.searcher.prepare(&self.requirements());
    }

    /// What has been derived from the rules.
    pub(crate) fn profile(&mut self) -> &Profile {
        self.searcher.profile(&self.requirements())
    }

    pub(crate) fn requirements(&self) -> Requirements {
        let (new_stack, values) = (self.new_stack.clone(), self.values.clone());
        let (choice, variant) = (self.choice().clone(), self.variant.clone());
        let new_stack = Arc::new(move || new_stack(&values, choice.network(&*variant)));
        Requirements { new_stack, options: self.options }
    }
}

/// The derived evaluation of one variant, in its parts.
pub struct Assessor(Box<dyn PositionStack>);

impl Assessor {
    /// The terms of `position`, which is of that variant.
    #[must_use]
    pub fn assess(&self, position: &AnyPosition) -> Assessment {
        self.0.assess(position)
    }

    /// Their weights without a network.
    #[must_use]
    pub fn weights(&self) -> &Terms {
        &self.0.profile().weights
    }

    /// The derived value of `piece`.
    #[must_use]
    pub fn value(&self, piece: Piece) -> i32 {
        self.0.profile().piece(piece).value
    }
}

impl<V: Variant> From<Engine<V>> for AnyEngine {
    fn from(engine: Engine<V>) -> AnyEngine {
        engine.any
    }
}

impl Clone for AnyEngine {
    fn clone(&self) -> AnyEngine {
        AnyEngine {
            variant: self.variant.clone(),
            new_stack: self.new_stack.clone(),
            first_move: self.first_move,
            values: self.values.clone(),
            network: self.network.clone(),
            lent: self.lent.clone(),
            options: self.options,
            searcher: Searcher::default(),
        }
    }
}

impl fmt::Debug for AnyEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut engine = f.debug_struct("AnyEngine");
        engine.field("variant", &self.variant).field("options", &self.options);
        engine.finish_non_exhaustive()
    }
}
