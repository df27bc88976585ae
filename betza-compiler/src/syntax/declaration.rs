//! A declaration as it was written: parsed, with its places, but not yet known to make sense.

use std::ops::Range;

use betza_runtime::__private::{
    Conversion, Directions, DropSite, Figure, InPlace, Passing, Payoff, Proviso, Remnant, Royalty,
    WallPlacing,
};
use betza_runtime::{Notation, ShuffleList, Side, Square};
use proc_macro2::{Ident, TokenStream};

pub(crate) use super::topic::{Scope, Topic};
use crate::diagnostic::{Diagnostic, Place};
use crate::notation::Dialect;
use crate::rules::Facing;

/// One variant of an invocation. Its body is parsed anew for each variant that extends it.
#[derive(Clone, Debug)]
pub(crate) struct Declaration {
    /// Each with its `#`.
    pub attributes: Vec<TokenStream>,
    /// The attributes that hold for all generated items: `cfg` and `allow`.
    pub conditions: TokenStream,
    /// Whether one of them allows `deprecated`, the lint that carries warnings.
    pub allows_warnings: bool,
    pub docs: String,
    pub visibility: TokenStream,
    pub name: Ident,
    pub base: Option<Base>,
    pub body: TokenStream,
    /// All of the above as written.
    pub tokens: TokenStream,
}

/// The variant that a declaration extends.
#[derive(Clone, Debug)]
pub(crate) struct Base {
    pub path: TokenStream,
    /// The path's last segment.
    pub name: String,
    /// Whether the path has no other segment.
    pub is_bare: bool,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// 0 for the oldest base, counting up to the variant itself.
    pub layer: usize,
    pub side: Option<Side>,
    pub topic: Topic,
    pub subject: Subject,
    /// Whether it adds to what holds already, rather than replacing it.
    pub adds: bool,
    pub value: Value,
    pub place: Place,
}

/// The IDs in the lists of kinds of a [`Value`] that is borrowed in either way. `$names` borrows those of a subject so.
macro_rules! listed_ids {
    ($value:expr, $names:ident) => {{
        let subjects = match $value {
            Value::Kinds(kinds)
            | Value::Gate(kinds, _)
            | Value::Paralysis { victims: Some(kinds), .. }
            | Value::Judged(kinds, _)
            | Value::Extinction { kinds, .. }
            | Value::Goal { kinds, .. }
            | Value::Formation { kinds, .. } => vec![kinds],
            Value::TradeBan { kinds, trifles }
            | Value::BareKing { trifles, stranded: kinds, .. } => {
                vec![kinds, trifles]
            }
            Value::Material(remnants) => remnants.into_iter().map(|(ids, _)| ids).collect(),
            Value::Counting { without, limits, .. } => {
                limits.into_iter().map(|(_, _, ids)| ids).chain([without]).collect()
            }
            _ => Vec::new(),
        };
        subjects.into_iter().flat_map(|subject| subject.$names()).collect::<Vec<_>>()
    }};
}

impl Statement {
    /// The piece IDs in it, apart from those in a spec.
    pub fn ids_mut(&mut self) -> Vec<&mut Text> {
        let mut ids = match &mut self.value {
            Value::Castle { king, partner } => vec![&mut king.id, &mut partner.id],
            Value::Shuffle(lists) => lists.iter_mut().flat_map(|(_, ids)| ids).collect(),
            value => listed_ids!(value, names_mut),
        };
        if self.topic != Topic::Region {
            ids.extend(self.subject.names_mut());
        }
        ids
    }
}

/// What a statement is about.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// Every piece, or the game as a whole.
    All,
    /// These piece IDs, or this region.
    Named(Vec<Text>),
}

impl Subject {
    /// No piece.
    pub const NONE: Subject = Subject::Named(Vec::new());

    pub fn names(&self) -> &[Text] {
        match self {
            Subject::All => &[],
            Subject::Named(names) => names,
        }
    }

    fn names_mut(&mut self) -> std::slice::IterMut<'_, Text> {
        match self {
            Subject::All => [].iter_mut(),
            Subject::Named(names) => names.iter_mut(),
        }
    }
}

/// A name, a piece ID or the contents of a string.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub text: String,
    pub place: Place,
}

/// The rest of a statement. Its topic decides which form this has.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// From `no TOPIC`.
    Removed,
    /// The statement says it all.
    Stated,
    Board {
        files: u8,
        ranks: u8,
    },
    Texts(Vec<Text>),
    Notations(Vec<Notation>),
    Letter(char),
    Side(Side),
    Piece {
        name: Text,
        spec: Option<SpecText>,
    },
    Moves(SpecText, Vec<Route>),
    Spec(SpecText),
    Area(Area),
    Routes(Vec<Route>),
    Kinds(Subject),
    Number(i32),
    Royalty(Royalty),
    /// With whether it holds along ranks too.
    Facing(Facing, bool),
    Passing(Passing),
    Conversion(Conversion),
    Lines(Directions),
    /// Without `victims`, each paralyses its own kind. Otherwise than by attack, it does so from the next square.
    Paralysis {
        victims: Option<Subject>,
        by_attack: bool,
    },
    DropSite(DropSite),
    /// Captures go to the hands of another board.
    Elsewhere,
    /// Without an area, the wall may go anywhere.
    Walling(WallPlacing<Option<Area>>),
    InPlace(InPlace<Area>),
    Castle {
        king: Journey,
        partner: Journey,
    },
    Gate(Subject, Area),
    TradeBan {
        kinds: Subject,
        trifles: Subject,
    },
    Payoff(Payoff),
    Counted(u16, Payoff),
    /// The occurrence of a position that no move may bring about.
    Forbidden(u16),
    /// A result that goes by these kinds.
    Judged(Subject, Payoff),
    Extinction {
        kinds: Subject,
        each: bool,
        most: u8,
        against: u8,
        reply: bool,
        payoff: Payoff,
    },
    BareKing {
        payoff: Payoff,
        trifles: Subject,
        stranded: Subject,
        area: Option<Area>,
    },
    Goal {
        kinds: Subject,
        area: Area,
        count: u8,
        may_fill: bool,
        proviso: Proviso,
        payoff: Payoff,
    },
    /// A chain has its two `ends` here.
    Formation {
        kinds: Subject,
        figure: Figure<()>,
        ends: Vec<Area>,
        lines: Directions,
        payoff: Payoff,
    },
    Castled(Area, Payoff),
    /// Each limit in moves, with how many of which kinds the other side must have.
    Counting {
        limits: Vec<(u8, u8, Subject)>,
        without: Subject,
        most_pieces: u8,
        from_pieces: bool,
    },
    Impasse {
        area: Area,
        pieces: u8,
        half_points: i32,
        payoff: Payoff,
    },
    /// Each remnant with the IDs that are yet to become its kinds.
    Material(Vec<(Subject, Remnant)>),
    Shuffle(Vec<(ShuffleList, Vec<Text>)>),
}

impl Value {
    /// The piece IDs in it, apart from those in a spec.
    pub fn ids(&self) -> Vec<&Text> {
        match self {
            Value::Castle { king, partner } => vec![&king.id, &partner.id],
            Value::Shuffle(lists) => lists.iter().flat_map(|(_, ids)| ids).collect(),
            value => listed_ids!(value, names),
        }
    }
}

/// A Betza string, and where each part of it came from.
#[derive(Clone, Debug)]
pub(crate) struct SpecText {
    pub text: String,
    pub dialect: Dialect,
    /// The bytes of `text` that each token gave. There is at least one.
    pub tokens: Vec<(Range<usize>, Place)>,
    pub quoted: bool,
}

impl SpecText {
    pub fn place(&self) -> Place {
        self.place_of(&(0..self.text.len()))
    }

    /// The tokens that hold `range`.
    pub fn place_of(&self, range: &Range<usize>) -> Place {
        let holding = |byte: usize| {
            let index = self.tokens.iter().rposition(|(bytes, _)| bytes.start <= byte);
            &self.tokens[index.unwrap_or(0)].1
        };
        holding(range.start).through(holding(range.end.saturating_sub(1).max(range.start)))
    }

    /// Adds a caret under `range`, unless underlining tokens shows exactly that.
    pub fn point_at(&self, range: Range<usize>, diagnostic: Diagnostic) -> Diagnostic {
        let starts = self.tokens.iter().any(|(bytes, _)| bytes.start == range.start);
        let ends = self.tokens.iter().any(|(bytes, _)| bytes.end == range.end);
        if starts && ends && !self.quoted && !range.is_empty() {
            diagnostic
        } else {
            diagnostic.caret(&self.text, range)
        }
    }
}

/// One piece's part in castling.
#[derive(Clone, Debug)]
pub(crate) struct Journey {
    pub id: Text,
    pub from: (Square, Place),
    pub to: (Square, Place),
}

/// A condition on where a move starts and ends.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub course: Course,
    pub captures_only: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Course {
    Between { from: Option<Area>, to: Option<Area> },
    Entering(Area),
    Leaving(Area),
}

/// A region as written.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub included: Vec<(Patch, Place)>,
    pub excluded: Vec<(Patch, Place)>,
}

/// One term of an [`Area`]. Files and ranks count from 0.
#[derive(Clone, Debug)]
pub(crate) enum Patch {
    Everywhere,
    Rectangle(Square, Square),
    Ranks(u8, u8),
    Files(u8, u8),
    FirstRanks(u8),
    LastRanks(u8),
    Named { name: String, enemy: bool },
}
