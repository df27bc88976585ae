//! A declaration as it was written: parsed, with its places, but not yet known to make sense.

use std::ops::Range;

use betza_runtime::__private::{Payoff, Remnant, Royalty};
use betza_runtime::{ShuffleList, Side, Square};
use proc_macro2::{Ident, TokenStream};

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

impl Statement {
    /// The piece IDs in it, apart from those in a spec.
    pub fn ids_mut(&mut self) -> Vec<&mut Text> {
        let mut ids: Vec<&mut Text> = match &mut self.value {
            Value::Kinds(kinds)
            | Value::Gate(kinds, _)
            | Value::Extinction { kinds, .. }
            | Value::Goal { kinds, .. } => kinds.names_mut().collect(),
            Value::TradeBan { kinds, trifles } => {
                kinds.names_mut().chain(trifles.names_mut()).collect()
            }
            Value::Material(remnants) => {
                remnants.iter_mut().flat_map(|it| it.0.names_mut()).collect()
            }
            Value::Castle { king, partner } => vec![&mut king.id, &mut partner.id],
            Value::Shuffle(lists) => lists.iter_mut().flat_map(|(_, ids)| ids).collect(),
            _ => Vec::new(),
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
    Facing(Facing),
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
    Extinction {
        kinds: Subject,
        each: bool,
        payoff: Payoff,
    },
    Goal {
        kinds: Subject,
        area: Area,
        reply: bool,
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
            Value::Kinds(kinds)
            | Value::Gate(kinds, _)
            | Value::Extinction { kinds, .. }
            | Value::Goal { kinds, .. } => kinds.names().iter().collect(),
            Value::TradeBan { kinds, trifles } => {
                kinds.names().iter().chain(trifles.names()).collect()
            }
            Value::Material(remnants) => remnants.iter().flat_map(|(ids, _)| ids.names()).collect(),
            Value::Castle { king, partner } => vec![&king.id, &partner.id],
            Value::Shuffle(lists) => lists.iter().flat_map(|(_, ids)| ids).collect(),
            _ => Vec::new(),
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

/// What one statement may be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Side,
    /// A side's pieces, or one of its regions.
    Named,
}

macro_rules! topics {
    ($($topic:ident $noun:literal $scope:ident,)*) => {
        /// The rule that a statement settles. It replaces inherited statements on the same topic.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Topic { $($topic,)* }

        impl Topic {
            pub const ALL: &[Topic] = &[$(Topic::$topic,)*];

            /// What messages and `no` call it.
            pub fn noun(self) -> &'static str {
                match self { $(Topic::$topic => $noun,)* }
            }

            pub fn scope(self) -> Scope {
                match self { $(Topic::$topic => Scope::$scope,)* }
            }
        }
    };
}

topics! {
    Board "board" Game,
    Start "start" Game,
    Name "name" Game,
    Alias "alias" Game,
    Warnings "warnings" Game,
    Shuffle "shuffle" Game,
    Region "region" Named,
    Piece "piece" Named,
    ExtraMoves "extra moves" Named,
    Confinement "confinement" Named,
    UnmovedSquares "unmoved squares" Named,
    Royal "royal" Side,
    Royalty "royalty" Game,
    Facing "facing rule" Game,
    CheckBan "check ban" Game,
    Castling "castling" Side,
    Passing "passing" Game,
    PromotionZone "promotion zone" Named,
    PromotionLimit "promotion limit" Named,
    Promotion "promotion" Named,
    CompulsoryPromotion "compulsory promotion" Named,
    CapturesToHand "captures to hand" Game,
    HandBan "hand ban" Named,
    Drops "drop zone" Named,
    DeadDrops "dead drops" Named,
    FileLimit "file limit" Named,
    DropMateBan "drop mate ban" Named,
    Gating "gating" Side,
    CaptureBan "capture ban" Named,
    HopBan "hop ban" Named,
    TradeBan "trade ban" Game,
    CompulsoryCapture "compulsory capture" Game,
    ContinuedCapture "continued capture" Named,
    Explosion "explosion" Game,
    CapturerDeath "capturer death" Game,
    Survivors "survivors" Named,
    Checkmate "checkmate rule" Game,
    Stalemate "stalemate rule" Game,
    Extinction "extinction" Side,
    BareKing "bare king rule" Game,
    Goal "goal" Side,
    CheckCount "check count" Game,
    DoublePass "double pass rule" Game,
    Repetition "repetition" Game,
    PerpetualCheck "perpetual check rule" Game,
    MoveLimit "move limit" Game,
    ClockReset "clock reset" Game,
    Material "insufficient material" Game,
    Worth "worth" Named,
    Bonus "bonus" Side,
}

impl Topic {
    /// Whether one declaration may have several statements on it, which all hold if they are for the
    /// same sides.
    pub fn is_list(self) -> bool {
        use Topic::{Alias, Castling, Extinction, Goal, Royal, Shuffle};
        matches!(self, Alias | Shuffle | Royal | Castling | Extinction | Goal)
    }

    /// Whether it may differ between the sides.
    pub fn is_sided(self) -> bool {
        self.scope() != Scope::Game
            && !matches!(self, Topic::Worth | Topic::HandBan | Topic::Survivors)
    }

    /// Whether a variant gets it from its base.
    pub fn is_inherited(self) -> bool {
        !matches!(self, Topic::Name | Topic::Alias | Topic::Warnings)
    }
}
