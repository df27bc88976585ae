//! Which statements hold, once those of a variant have replaced those of its bases.

use std::collections::BTreeMap;

use betza_runtime::Side;

use crate::diagnostic::Diagnostic;
use crate::syntax::declaration::{Scope, Statement, Subject, Topic, Value};
use crate::work::Work;

/// The statements of a variant and its bases, oldest first.
#[derive(Clone, Copy)]
pub(super) struct Statements<'a>(pub &'a [Statement]);

impl<'a> Statements<'a> {
    /// The statements that hold on `topic` for `side` and the piece or region `name`, with removals.
    ///
    /// A later layer beats an earlier one, and within a layer the narrower statement wins, whatever
    /// their order. Those that add last until a later layer replaces what they add to, or a narrower
    /// statement of their own layer removes them.
    pub fn stated(self, topic: Topic, side: Option<Side>, name: &str) -> Vec<&'a Statement> {
        let mut holding: Vec<_> = self.on(topic).filter(|it| applies(it, side, name)).collect();
        let replacing = holding.iter().filter(|it| !it.adds);
        let Some(best) = replacing.map(|it| rank(it)).max() else { return holding };
        let removals = || holding.iter().filter(|it| removes(it) && it.layer == best.0);
        let by_name = removals().any(|it| is_named(it));
        let by_side = removals().any(|it| it.side.is_some());
        let is_removed = |it: &Statement| {
            it.layer == best.0 && (by_name && !is_named(it) || by_side && it.side.is_none())
        };
        holding.retain(|it| match it.adds {
            true => it.layer >= best.0 && !is_removed(it),
            false => rank(it) == best,
        });
        holding
    }

    /// As [`stated`](Self::stated), without the removals.
    pub fn find(self, topic: Topic, side: Option<Side>, name: &str) -> Vec<&'a Statement> {
        let mut holding = self.stated(topic, side, name);
        holding.retain(|statement| !removes(statement));
        holding
    }

    /// Whether `statement` is among those that hold for `side` and `name`.
    pub fn holds(self, statement: &Statement, side: Side, name: &str) -> bool {
        self.stated(statement.topic, Some(side), name).iter().any(|it| std::ptr::eq(*it, statement))
    }

    /// The statement that holds on a topic of the whole game.
    pub fn rule(self, topic: Topic) -> Option<&'a Statement> {
        self.find(topic, None, "").pop()
    }

    /// Whether the last word on a topic of the whole game is `no`.
    pub fn is_removed(self, topic: Topic) -> bool {
        self.stated(topic, None, "").last().is_some_and(|statement| removes(statement))
    }

    /// Every statement on `topic`, whether or not it holds.
    pub fn on(self, topic: Topic) -> impl DoubleEndedIterator<Item = &'a Statement> + Clone {
        Work::spend(2 * self.0.len());
        self.0.iter().filter(move |statement| statement.topic == topic)
    }

    /// The statements of the base that declared `layer`.
    pub fn up_to(self, layer: usize) -> Statements<'a> {
        Statements(&self.0[..self.0.partition_point(|it| it.layer <= layer)])
    }

    /// The last layer that takes the piece `id` from both sides.
    pub fn removal_of(self, id: &str) -> Option<usize> {
        let is_removal = |it: &&Statement| removes(it) && applies(it, None, id);
        self.on(Topic::Piece).rfind(is_removal).map(|statement| statement.layer)
    }

    /// An error for each of the variant's own statements that settles again what another has settled.
    pub fn duplicates(self) -> impl Iterator<Item = Diagnostic> {
        let own = &self.0[self.0.partition_point(|it| it.place.inherited.is_some())..];
        own.iter().enumerate().filter_map(move |(index, later)| {
            own[..index].iter().find_map(|earlier| duplicate(earlier, later))
        })
    }
}

/// Takes each piece out of the statements from before its `no piece`, so that they do not come back
/// to life for a later piece with that ID.
pub(super) fn strike_removed_pieces(statements: &mut [Statement]) {
    let removals = Statements(statements).on(Topic::Piece).filter(|it| removes(it));
    let removed: BTreeMap<String, usize> = removals
        .filter(|it| it.side.is_none())
        .flat_map(|it| it.subject.names().iter().map(|id| (id.text.clone(), it.layer)))
        .collect();
    for statement in statements.iter_mut().filter(|it| it.topic != Topic::Piece) {
        let layer = statement.layer;
        for id in statement.ids_mut() {
            if removed.get(&id.text).is_some_and(|&removal| removal > layer) {
                id.text = STRUCK.to_owned();
            }
        }
    }
}

/// No piece has this ID, and an inherited statement may name a piece that does not exist.
const STRUCK: &str = "-";

pub(super) fn removes(statement: &Statement) -> bool {
    matches!(statement.value, Value::Removed)
}

fn is_named(statement: &Statement) -> bool {
    matches!(statement.subject, Subject::Named(_))
}

fn applies(statement: &Statement, side: Option<Side>, name: &str) -> bool {
    let has_name = match &statement.subject {
        Subject::All => true,
        Subject::Named(names) => names.iter().any(|it| it.text == name),
    };
    has_name && (statement.side.is_none() || statement.side == side)
}

/// Its layer, and how narrow it is.
fn rank(statement: &Statement) -> (usize, u8) {
    let narrowness = match (is_named(statement), statement.side.is_some()) {
        (true, true) => 4,
        // `black no confinement;` is meant to beat `K stays in palace;`.
        (false, true) if removes(statement) && statement.topic.scope() == Scope::Named => 3,
        (true, false) => 2,
        (false, true) => 1,
        (false, false) => 0,
    };
    (statement.layer, narrowness)
}

fn duplicate(earlier: &Statement, later: &Statement) -> Option<Diagnostic> {
    let key = |it: &Statement| (it.topic, it.layer, it.side, it.adds);
    if key(earlier) != key(later) || later.adds || later.topic.is_list() {
        return None;
    }
    let noun = later.topic.noun();
    if let (Subject::All, Subject::All) = (&earlier.subject, &later.subject) {
        let error = Diagnostic::error(&later.place, format!("the {noun} is stated twice"));
        return Some(error.help("keep one of the two statements"));
    }
    let is_repeated = |text: &str| earlier.subject.names().iter().any(|it| it.text == text);
    let name = later.subject.names().iter().find(|name| is_repeated(&name.text))?;
    let error = |message| Diagnostic::error(&name.place, message);
    Some(match later.topic {
        Topic::Piece => error(format!("the ID `{}` is declared twice", name.text))
            .help("give each piece its own letter, or begin with `white` and `black`"),
        Topic::Region => error(format!("the region `{}` is declared twice", name.text)),
        _ => error(format!("the {noun} of `{}` is stated twice", name.text))
            .help("keep one of the two statements"),
    })
}
