//! Which statements hold, once those of a variant have replaced those of its bases.

use betza_runtime::Side;

use crate::declaration::{Statement, Subject, Topic, Value};
use crate::diagnostic::Diagnostic;

/// The statements of a variant and its bases, oldest first.
#[derive(Clone, Copy)]
pub(super) struct Book<'a>(pub &'a [Statement]);

impl<'a> Book<'a> {
    /// The statements that hold on `topic` for `side` and the piece or region `name`, with removals.
    ///
    /// A later layer beats an earlier one. Within a layer, one that names its subject beats one on all
    /// pieces, and then one for a side beats one for both. Those that add last until a later layer
    /// replaces what they add to.
    pub fn stated(self, topic: Topic, side: Option<Side>, name: &str) -> Vec<&'a Statement> {
        let (mut holding, mut best) = (Vec::<&Statement>::new(), None);
        for statement in self.on(topic).filter(|statement| applies(statement, side, name)) {
            let rank = Some(rank(statement));
            if !statement.adds && rank > best {
                holding.retain(|it| it.adds && it.layer == statement.layer && !removes(statement));
                best = rank;
            }
            if statement.adds || rank == best {
                holding.push(statement);
            }
        }
        holding
    }

    /// As [`stated`](Self::stated), without the removals.
    pub fn find(self, topic: Topic, side: Option<Side>, name: &str) -> Vec<&'a Statement> {
        let mut holding = self.stated(topic, side, name);
        holding.retain(|statement| !removes(statement));
        holding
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
    pub fn on(self, topic: Topic) -> impl DoubleEndedIterator<Item = &'a Statement> {
        self.0.iter().filter(move |statement| statement.topic == topic)
    }

    /// An error for each statement that settles again what one of the same declaration has settled.
    pub fn duplicates(self) -> impl Iterator<Item = Diagnostic> {
        self.0.iter().enumerate().filter_map(move |(index, later)| {
            self.0[..index].iter().find_map(|earlier| duplicate(earlier, later))
        })
    }
}

pub(super) fn removes(statement: &Statement) -> bool {
    matches!(statement.value, Value::Removed)
}

fn applies(statement: &Statement, side: Option<Side>, name: &str) -> bool {
    let has_name = match &statement.subject {
        Subject::All => true,
        Subject::Named(names) => names.iter().any(|it| it.text == name),
    };
    has_name && (statement.side.is_none() || statement.side == side)
}

fn rank(statement: &Statement) -> (usize, bool, bool) {
    let joins_list = statement.topic.is_list() && !removes(statement);
    let is_named = matches!(statement.subject, Subject::Named(_));
    (statement.layer, is_named, statement.side.is_some() && !joins_list)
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
