//! Every statement of the language, each with the example that error messages show.

use betza_runtime::__private::Royalty;

use super::Clause;
use super::area::{area, located, new_region_name, routes};
use super::cursor::Cursor;
use super::phrase::{self, payoff};
use super::piece::{ids, kinds, piece, spec};
use crate::rules::Facing;
use crate::syntax::declaration::{Subject, Topic, Value};

/// An example, and the function that reads statements like it.
type Form = (&'static str, fn(&mut Cursor<'_>) -> Option<Clause>);

type ReadValue = fn(&mut Cursor<'_>) -> Option<Value>;

pub(super) const FORMS: &[Form] = &[
    ("piece N Knight N;", piece),
    ("royal K;", |c| rule(c, "royal", Topic::Royal, kind_list)),
    ("board 10x8;", |c| rule(c, "board", Topic::Board, phrase::board)),
    ("start \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\";", |c| {
        rule(c, "start", Topic::Start, |c| Some(Value::Texts(vec![c.string("a FEN in quotes")?])))
    }),
    ("name \"3check\";", |c| {
        rule(c, "name", Topic::Name, |c| Some(Value::Texts(vec![c.string("a name in quotes")?])))
    }),
    ("alias \"Three-check\";", |c| rule(c, "alias", Topic::Alias, phrase::strings)),
    ("shuffle { shuffleset N R Q K; shaded B; }", |c| {
        rule(c, "shuffle", Topic::Shuffle, phrase::shuffle)
    }),
    ("region palace d1..f3;", |c| {
        c.words("region")?;
        let subject = Subject::Named(vec![new_region_name(c)?]);
        Some(Clause { topic: Topic::Region, subject, adds: false, value: Value::Area(area(c)?) })
    }),
    ("no castling;", |c| c.words("no").and_then(|()| phrase::removal(c))),
    // Movement.
    ("P promotes to Q R B N;", |c| about(c, "promotes|promote to", Topic::Promotion, kind_list)),
    ("P also moves sW from ranks 6..10;", |c| {
        also(about(c, "also moves|move", Topic::ExtraMoves, |c| {
            let spec = spec(c)?;
            Some(Value::Moves(
                spec,
                if c.peek().is_some() { routes(c, false)? } else { Vec::new() },
            ))
        }))
    }),
    ("K A stay in palace;", |c| about(c, "stays|stay", Topic::Confinement, place)),
    ("P is unmoved on rank 2;", |c| about(c, "is|are unmoved", Topic::UnmovedSquares, place)),
    ("castle K e1 to g1 with R h1 to f1;", |c| rule(c, "castle", Topic::Castling, phrase::castle)),
    ("passing is allowed;", |c| rule(c, "passing is allowed", Topic::Passing, stated)),
    // Check.
    ("royalty last;", |c| {
        rule(c, "royalty", Topic::Royalty, |c| {
            let kinds = [("any", Royalty::Any), ("all", Royalty::All), ("last", Royalty::Last)];
            c.one_of(&kinds).map(Value::Royalty)
        })
    }),
    ("facing is forbidden;", |c| {
        rule(c, "facing", Topic::Facing, |c| {
            let kinds =
                [("is forbidden", Facing::Forbidden), ("must be answered", Facing::MustBeAnswered)];
            c.one_of(&kinds).map(Value::Facing)
        })
    }),
    ("checks are forbidden;", |c| rule(c, "checks are forbidden", Topic::CheckBan, stated)),
    // Promotion.
    ("P promotes on last 3 ranks;", |c| {
        about(c, "promotes|promote", Topic::PromotionZone, phrase::promotion_zone)
    }),
    ("P also promotes to A;", |c| {
        also(about(c, "also promotes|promote to", Topic::Promotion, kind_list))
    }),
    ("P also promotes on moves to last rank;", |c| {
        also(about(c, "also promotes|promote", Topic::PromotionZone, phrase::promotion_zone))
    }),
    ("P must promote;", |c| {
        about(c, "must promote", Topic::CompulsoryPromotion, |c| {
            if c.peek().is_some() { place(c) } else { stated(c) }
        })
    }),
    ("R B N are limited to 2;", |c| {
        about(c, "is|are limited to", Topic::PromotionLimit, |c| number(c, "a limit"))
    }),
    // Hands.
    ("captures go to hand;", |c| rule(c, "captures go to hand", Topic::CapturesToHand, stated)),
    ("Q cannot be held;", |c| about(c, "cannot be held", Topic::HandBan, stated)),
    ("P drops on ranks 2..7;", |c| about(c, "drops|drop", Topic::Drops, place)),
    ("P drops 1 per file;", |c| {
        about(c, "drops|drop", Topic::FileLimit, |c| {
            number(c, "a limit").filter(|_| c.takes("per file"))
        })
    }),
    ("P may drop on dead squares;", |c| {
        about(c, "may drop on dead squares", Topic::DeadDrops, stated)
    }),
    ("P cannot mate by drop;", |c| about(c, "cannot mate by drop", Topic::DropMateBan, stated)),
    ("gate H E on first rank;", |c| {
        rule(c, "gate", Topic::Gating, |c| Some(Value::Gate(Subject::Named(ids(c)?), located(c)?)))
    }),
    // Captures.
    ("C cannot capture C;", |c| also(about(c, "cannot capture", Topic::CaptureBan, kind_list))),
    ("C cannot hop C;", |c| also(about(c, "cannot hop", Topic::HopBan, kind_list))),
    ("N cannot be traded even with P;", |c| {
        let kinds = kinds(c)?;
        c.words("cannot be traded")?;
        let trifles = Subject::Named(if c.takes("even with") { ids(c)? } else { Vec::new() });
        Some(whole(Topic::TradeBan, Value::TradeBan { kinds, trifles }))
    }),
    ("captures are compulsory;", |c| {
        rule(c, "captures are compulsory", Topic::CompulsoryCapture, stated)
    }),
    ("M K continue capturing;", |c| {
        about(c, "continues|continue capturing", Topic::ContinuedCapture, stated)
    }),
    ("captures explode xacdK;", |c| {
        rule(c, "captures explode", Topic::Explosion, |c| spec(c).map(Value::Spec))
    }),
    ("capturers die;", |c| rule(c, "capturers die", Topic::CapturerDeath, stated)),
    ("P survives explosions;", |c| {
        about(c, "survives|survive explosions", Topic::Survivors, stated)
    }),
    // Endings.
    ("checkmate wins;", |c| rule(c, "checkmate", Topic::Checkmate, result)),
    ("stalemate loses;", |c| rule(c, "stalemate", Topic::Stalemate, result)),
    ("extinction of K loses;", |c| {
        rule(c, "extinction of", Topic::Extinction, |c| {
            let each = c.takes("any of");
            Some(Value::Extinction { each, kinds: kinds(c)?, payoff: payoff(c)? })
        })
    }),
    ("bare king loses;", |c| rule(c, "bare king", Topic::BareKing, result)),
    ("K reaching last rank wins;", |c| {
        let kinds = kinds(c)?;
        c.words("reaching")?;
        Some(whole(Topic::Goal, phrase::goal(c, kinds)?))
    }),
    ("3 checks win;", |c| counted(c, "checks|check", Topic::CheckCount, 1, 99)),
    ("50 moves draw;", |c| counted(c, "moves|move", Topic::MoveLimit, 1, 30000)),
    ("3-fold repetition draws;", |c| counted(c, "fold repetition", Topic::Repetition, 2, 255)),
    ("passing twice draws;", |c| rule(c, "passing twice", Topic::DoublePass, result)),
    ("perpetual check loses;", |c| rule(c, "perpetual check", Topic::PerpetualCheck, result)),
    ("P resets the clock;", |c| listing(c, "resets|reset the clock", Topic::ClockReset)),
    ("material is insufficient with lone B N or B on one shade;", |c| {
        rule(c, "material is insufficient with", Topic::Material, phrase::material)
    }),
    ("R is worth 13;", |c| about(c, "is|are worth", Topic::Worth, phrase::points)),
    ("black gets 1.5 points;", |c| rule(c, "gets", Topic::Bonus, phrase::points)),
];

fn whole(topic: Topic, value: Value) -> Clause {
    Clause { topic, subject: Subject::All, adds: false, value }
}

/// `WORDS VALUE`.
fn rule(c: &mut Cursor<'_>, words: &'static str, topic: Topic, read: ReadValue) -> Option<Clause> {
    c.words(words)?;
    Some(whole(topic, read(c)?))
}

/// `KINDS WORDS VALUE`, which holds for each of the kinds by itself.
fn about(c: &mut Cursor<'_>, words: &'static str, topic: Topic, read: ReadValue) -> Option<Clause> {
    let subject = kinds(c)?;
    Some(Clause { subject, ..rule(c, words, topic, read)? })
}

/// `KINDS WORDS`, which gives the game's one list of such kinds.
fn listing(c: &mut Cursor<'_>, words: &'static str, topic: Topic) -> Option<Clause> {
    let value = kind_list(c)?;
    c.words(words).map(|()| whole(topic, value))
}

/// `NUMBER WORDS PAYOFF`.
fn counted(
    c: &mut Cursor<'_>,
    words: &'static str,
    topic: Topic,
    min: u16,
    max: u16,
) -> Option<Clause> {
    // The words come first, so that a number out of range is blamed on the right statement.
    let start = c.position;
    c.skip_number()?;
    c.takes_punct('-');
    c.words(words)?;
    let payoff = payoff(c)?;
    let count = c.number_at(start, "this count", min..=max)?;
    Some(whole(topic, Value::Counted(count, payoff)))
}

fn also(clause: Option<Clause>) -> Option<Clause> {
    clause.map(|clause| Clause { adds: true, ..clause })
}

fn stated(_: &mut Cursor<'_>) -> Option<Value> {
    Some(Value::Stated)
}

fn kind_list(c: &mut Cursor<'_>) -> Option<Value> {
    kinds(c).map(Value::Kinds)
}

fn place(c: &mut Cursor<'_>) -> Option<Value> {
    located(c).map(Value::Area)
}

fn result(c: &mut Cursor<'_>) -> Option<Value> {
    payoff(c).map(Value::Payoff)
}

fn number(c: &mut Cursor<'_>, what: &str) -> Option<Value> {
    c.number(what, 1..=255).map(|number| Value::Number(number.into()))
}
