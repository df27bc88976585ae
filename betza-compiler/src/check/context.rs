//! What every check needs: the statements, the board, the kinds, and somewhere to report.

use std::cell::{Cell, RefCell};

use betza_runtime::__private::{KindSet, SidedInfo};
use betza_runtime::{Kind, Piece, Region, Side, Square};

use super::precedence::{Statements, removes};
use super::roster::{self, DeclaredKind};
use crate::diagnostic::{Diagnostic, Place, Severity, has_errors};
use crate::rules::{Movement, Rules};
use crate::syntax::Unread;
use crate::syntax::declaration::{Declaration, Scope, Statement, Subject, Text, Topic, Value};
use crate::work::Work;

/// Past this many, a declaration that has an error gets no more reports.
const MAX_DIAGNOSTICS: usize = 100;

pub(super) struct Context<'a> {
    pub statements: Statements<'a>,
    /// The variant's name, for errors about what it leaves out.
    pub place: Place,
    pub files: u8,
    pub ranks: u8,
    /// Whether the size was stated. Without that, checks go on as if on the largest board.
    pub has_board: bool,
    pub board: Region,
    pub kinds: Vec<DeclaredKind<'a>>,
    /// Whether the pieces of the start position could be read.
    pub has_start: Cell<bool>,
    /// The squares on which a piece with XBetza's `ii` counts as unmoved, in place of any that are stated.
    pub unmoved_squares: RefCell<Vec<(Piece, Region)>>,
    pub unread: Unread,
    /// Whether warnings are silenced.
    pub is_quiet: bool,
    diagnostics: RefCell<Vec<Diagnostic>>,
}

impl<'a> Context<'a> {
    pub fn new(
        declaration: &Declaration,
        statements: &'a [Statement],
        parse_errors: Vec<Diagnostic>,
        unread: Unread,
    ) -> Context<'a> {
        let statements = Statements(statements);
        let size = statements.rule(Topic::Board).and_then(|statement| match statement.value {
            Value::Board { files, ranks } => Some((files, ranks)),
            _ => None,
        });
        let (files, ranks) = size.unwrap_or((16, 16));
        let squares = (0..=u8::MAX).map(Square::from_index);
        let mut cx = Context {
            statements,
            place: Place::at(declaration.name.span()),
            files,
            ranks,
            has_board: size.is_some(),
            board: squares.filter(|it| it.file() < files && it.rank() < ranks).collect(),
            kinds: Vec::new(),
            has_start: Cell::new(false),
            unmoved_squares: RefCell::default(),
            unread,
            is_quiet: declaration.allows_warnings || statements.is_removed(Topic::Warnings),
            diagnostics: RefCell::new(parse_errors),
        };
        if !cx.has_board {
            let error = Diagnostic::error(&cx.place, "the board's size is not stated");
            cx.report_missing(error.help("add its files and ranks, as in `board 8x8;`"));
        }
        statements.duplicates().for_each(|error| cx.report(error));
        cx.kinds = roster::declared_kinds(&cx);
        roster::check_ids(&cx);
        cx
    }

    /// Keeps `diagnostic`, unless the check of the other side or of another piece has found it too.
    pub fn report(&self, diagnostic: Diagnostic) {
        let is_unwanted = diagnostic.severity != Severity::Error
            && (diagnostic.place.inherited.is_some() || self.is_quiet);
        let mut diagnostics = self.diagnostics.borrow_mut();
        let is_surplus = diagnostics.len() >= MAX_DIAGNOSTICS && has_errors(&diagnostics);
        if !is_unwanted
            && !is_surplus
            && !diagnostics.iter().any(|other| other.repeats(&diagnostic))
        {
            diagnostics.push(diagnostic);
        }
    }

    pub fn error(&self, place: &Place, message: impl Into<String>, help: impl AsRef<str>) {
        self.report(Diagnostic::error(place, message).help(help));
    }

    /// Reports an error that a statement which could not be parsed might have prevented.
    pub fn report_missing(&self, diagnostic: Diagnostic) {
        if self.unread.is_empty() {
            self.report(diagnostic);
        }
    }

    /// Reports that `statement` makes no sense without another.
    pub fn needs(&self, statement: &Statement, what: &str, example: &str) {
        let message = format!("this rule needs {what}");
        let help = match statement.place.inherited {
            Some(_) => format!("add `{example}`, or `no {};`", statement.topic.noun()),
            None => format!("add a statement such as `{example}`"),
        };
        self.report_missing(Diagnostic::error(&statement.place, message).help(help));
    }

    /// The same for each statement on `topic` that the variant makes itself. An inherited one just lapses.
    pub fn own_need(&self, topic: Topic, what: &str, example: &str) {
        let own =
            self.statements.on(topic).filter(|it| it.place.inherited.is_none() && !removes(it));
        own.for_each(|statement| self.needs(statement, what, example));
    }

    /// Whether a statement on this topic of the whole game holds.
    pub fn states(&self, topic: Topic) -> bool {
        self.statements.rule(topic).is_some()
    }

    /// What that statement says.
    pub fn value(&self, topic: Topic) -> Option<&'a Value> {
        self.statements.rule(topic).map(|statement| &statement.value)
    }

    /// The statement that holds on `topic` for `side`.
    pub fn for_side(&self, topic: Topic, side: Side) -> Option<&'a Statement> {
        self.statements.find(topic, Some(side), "").pop()
    }

    /// The `+` form of `kind`, if the variant has one.
    pub fn plus_form(&self, kind: Kind) -> Option<Kind> {
        self.kind_of(&format!("+{}", self.id(kind)))
    }

    /// Whether there is an error, or no work is left to find one.
    pub fn has_errors(&self) -> bool {
        Work::is_spent() || has_errors(&self.diagnostics.borrow())
    }

    /// The diagnostics, in the order of the source.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics.into_inner();
        diagnostics.sort_by_key(|diagnostic| diagnostic.place.first.start());
        diagnostics
    }

    pub fn all_kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.kinds.len() as u8).map(Kind)
    }

    /// Each kind, for each side that has it.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let both = self.all_kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
        both.filter(|&piece| self.has(piece)).take_while(|_| !Work::is_spent())
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.kinds[piece.kind.index()].sides[piece.side.index()].is_some()
    }

    pub fn id(&self, kind: Kind) -> &'a str {
        self.kinds[kind.index()].id
    }

    pub fn kind_of(&self, id: &str) -> Option<Kind> {
        Work::spend(3 * self.kinds.len());
        self.all_kinds().find(|&kind| self.id(kind) == id)
    }

    pub fn kind(&self, id: &Text) -> Option<Kind> {
        self.kind_of(&id.text)
    }

    pub fn kind_list(&self, subject: &Subject) -> Vec<Kind> {
        match subject {
            Subject::All => self.all_kinds().collect(),
            Subject::Named(ids) => ids
                .iter()
                .take_while(|_| !Work::is_spent())
                .filter_map(|id| self.kind(id))
                .collect(),
        }
    }

    pub fn kind_set(&self, subject: &Subject) -> KindSet {
        self.kind_list(subject).into_iter().collect()
    }

    /// Those of `subject` that `side` has.
    pub fn kinds_of(&self, side: Side, subject: &Subject) -> KindSet {
        self.kind_list(subject).into_iter().filter(|&kind| self.has(Piece { side, kind })).collect()
    }

    /// The kinds that `statements` list.
    pub fn listed(&self, statements: impl IntoIterator<Item = &'a Statement>) -> KindSet {
        let kinds = |statement: &Statement| match &statement.value {
            Value::Kinds(kinds) => self.kind_list(kinds),
            _ => Vec::new(),
        };
        statements.into_iter().flat_map(kinds).collect()
    }

    /// The statements that hold on `topic` for `piece`.
    pub fn about(&self, topic: Topic, piece: Piece) -> Vec<&'a Statement> {
        self.statements.find(topic, Some(piece.side), self.id(piece.kind))
    }

    /// The last statement on `topic` that holds for any piece.
    pub fn latest_about(&self, topic: Topic) -> Option<&'a Statement> {
        self.statements.on(topic).next()?;
        self.pieces().flat_map(|piece| self.about(topic, piece)).max_by_key(|it| it.layer)
    }

    /// The last statement that holds on any of `topics`, for whichever side or piece.
    pub fn latest_of(&self, topics: &[Topic]) -> Option<&'a Statement> {
        let holding = |&topic: &Topic| match topic.scope() {
            Scope::Named => self.latest_about(topic),
            _ => Side::BOTH
                .into_iter()
                .filter_map(|side| self.for_side(topic, side))
                .max_by_key(|it| it.layer),
        };
        topics.iter().filter_map(holding).max_by_key(|it| it.layer)
    }

    /// Whether a statement on `topic` holds for `piece`. None does for a royal one, which it is an error to name.
    pub fn about_unless_royal(
        &self,
        topic: Topic,
        piece: Piece,
        rules: &Rules,
        deed: &str,
    ) -> bool {
        let Some(statement) = self.about(topic, piece).pop() else { return false };
        let is_royal = rules.description.is_royal(piece);
        if is_royal && statement.place.inherited.is_none() && !statement.subject.names().is_empty()
        {
            let message = format!("`{}` cannot {deed}, since it is royal", self.id(piece.kind));
            self.error(&statement.place, message, "leave it out; `pieces` stands for all that can");
        }
        !is_royal
    }

    /// The kinds for which a statement on `topic` holds.
    pub fn kinds_under(&self, topic: Topic) -> KindSet {
        self.pieces().filter(|&it| !self.about(topic, it).is_empty()).map(|it| it.kind).collect()
    }

    /// The number that a statement on `topic` gives `piece`.
    pub fn number(&self, topic: Topic, piece: Piece) -> Option<i32> {
        match self.about(topic, piece).pop()?.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }
}

pub(super) fn movements_mut(rules: &mut Rules, piece: Piece) -> &mut Vec<Movement> {
    &mut rules.movements[piece.kind.index()][piece.side.index()]
}

/// Changes what the description says of `piece`, if its side has it.
pub(super) fn describe(rules: &mut Rules, piece: Piece, change: impl FnOnce(&mut SidedInfo)) {
    let info = &mut rules.description.pieces.to_mut()[piece.kind.index()];
    if let Some(sided) = &mut info.sides[piece.side.index()] {
        change(sided);
    }
}
