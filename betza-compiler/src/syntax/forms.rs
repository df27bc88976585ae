//! Every statement of the language, each with the example that error messages show.

use betza_runtime::__private::{Passing, Royalty};
use betza_runtime::Side;

use super::Clause;
use super::area::{area, located, new_region_name, routes};
use super::cursor::Cursor;
use super::ending::{self, payoff};
use super::phrase;
use super::piece::{id, ids, kinds, piece, spec};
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
    ("moves are written in wxf chinese;", |c| {
        rule(c, "moves are written in", Topic::Notation, phrase::notations)
    }),
    ("squares are numbered from white;", |c| {
        rule(c, "squares are numbered from", Topic::Numbering, |c| {
            c.one_of(&[("white", Side::White), ("black", Side::Black)]).map(Value::Side)
        })
    }),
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
    ("dropped pieces may castle;", |c| {
        rule(c, "dropped pieces may castle", Topic::DroppedCastling, stated)
    }),
    ("castling must be on opposite wings;", |c| {
        rule(c, "castling must be on opposite wings", Topic::OppositeCastling, stated)
    }),
    ("K counts as moved once R lines up with it;", |c| {
        about(c, "counts|count as moved once", Topic::Disturbance, |c| {
            kind_list(c).filter(|_| c.takes("lines|line up with it|them"))
        })
    }),
    ("passing is allowed;", |c| {
        rule(c, "passing is allowed", Topic::Passing, |c| {
            Some(Value::Passing(if c.takes("when stalemated") {
                Passing::WhenStuck
            } else {
                Passing::Always
            }))
        })
    }),
    // Turns and boards.
    ("turns have 2 moves;", |c| rule(c, "turns have", Topic::TurnLength, moves)),
    ("the first turn has 1 move;", |c| rule(c, "the first turn has", Topic::FirstTurn, moves)),
    ("turns grow by 1 move;", |c| rule(c, "turns grow by", Topic::TurnGrowth, moves)),
    ("moves cross to a second board;", |c| {
        rule(c, "moves cross to a second board", Topic::SecondBoard, stated)
    }),
    ("sides see only where their pieces can move;", |c| {
        rule(c, "sides see only where their pieces can move", Topic::Fog, stated)
    }),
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
            Some(Value::Facing(c.one_of(&kinds)?, c.takes("on files and ranks")))
        })
    }),
    ("checks are forbidden;", |c| rule(c, "checks are forbidden", Topic::CheckBan, stated)),
    ("K cannot flee from check;", |c| about(c, "cannot flee from check", Topic::FlightBan, stated)),
    ("K cannot leap out of check;", |c| {
        about(c, "cannot leap out of check", Topic::LeapBan, stated)
    }),
    ("K cannot move through check;", |c| {
        about(c, "cannot move|leap through check", Topic::CrossingBan, stated)
    }),
    // Promotion.
    ("P promotes in place on rank 5;", |c| {
        about(c, "promotes|promote", Topic::InPlace, phrase::in_place)
    }),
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
    ("P demotes as it promotes;", |c| {
        about(c, "demotes|demote as it|they promotes|promote", Topic::Demotion, stated)
    }),
    ("P cannot promote en passant;", |c| {
        about(c, "cannot promote en passant", Topic::PromotionBan, stated)
    }),
    ("promotions cannot parry check;", |c| {
        rule(c, "promotions cannot parry check", Topic::PromotionParry, stated)
    }),
    // Hands.
    ("captures go to hand;", |c| rule(c, "captures go to hand", Topic::CapturesToHand, stated)),
    ("captures go to another board;", |c| {
        rule(c, "captures go to another board", Topic::CapturesToHand, |_| Some(Value::Elsewhere))
    }),
    ("promoted pieces stay promoted;", |c| {
        rule(c, "promoted pieces stay promoted", Topic::LastingPromotion, stated)
    }),
    ("+L is held as G;", |c| {
        about(c, "is|are held as", Topic::HandBan, |c| {
            Some(Value::Kinds(Subject::Named(vec![id(c)?])))
        })
    }),
    ("B drops on opposite shades;", |c| {
        about(c, "drops|drop on opposite shades", Topic::DropShades, stated)
    }),
    ("Q cannot be held;", |c| about(c, "cannot be held", Topic::HandBan, stated)),
    ("P drops on ranks 2..7;", |c| about(c, "drops|drop", Topic::Drops, place)),
    ("P drops 1 per file;", |c| {
        about(c, "drops|drop", Topic::FileLimit, |c| {
            number(c, "a limit").filter(|_| c.takes("per file"))
        })
    }),
    ("N drops 1 per wing;", |c| {
        about(c, "drops|drop", Topic::WingLimit, |c| {
            number(c, "a limit").filter(|_| c.takes("per wing"))
        })
    }),
    ("P drops next to a friend;", |c| about(c, "drops|drop", Topic::DropSite, phrase::drop_site)),
    ("P drops with either face;", |c| {
        about(c, "drops|drop with either face", Topic::EitherFace, stated)
    }),
    ("drops fill d4..e5 first;", |c| {
        rule(c, "drops fill", Topic::FirstDrops, |c| {
            area(c).filter(|_| c.takes("first")).map(Value::Area)
        })
    }),
    ("K must be dropped;", |c| about(c, "must be dropped", Topic::CompulsoryDrop, stated)),
    ("P has an endless supply;", |c| {
        about(c, "has|have an endless supply", Topic::Endless, stated)
    }),
    ("P cannot check by drop;", |c| about(c, "cannot check by drop", Topic::DropCheckBan, stated)),
    ("P may drop on dead squares;", |c| {
        about(c, "may drop on dead squares", Topic::DeadDrops, stated)
    }),
    ("P cannot mate by drop;", |c| about(c, "cannot mate by drop", Topic::DropMateBan, stated)),
    ("gate H E on first rank;", |c| {
        rule(c, "gate", Topic::Gating, |c| Some(Value::Gate(Subject::Named(ids(c)?), located(c)?)))
    }),
    ("L C wait behind the first rank;", |c| {
        listing(c, "waits|wait behind the first rank", Topic::Waiting)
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
    ("captures must take the most pieces;", |c| {
        rule(c, "captures must take the most pieces", Topic::Majority, stated)
    }),
    ("victims stay until the move ends;", |c| {
        rule(c, "victims stay until the move ends", Topic::StayingVictims, stated)
    }),
    ("promotion waits until the move ends;", |c| {
        rule(c, "promotion waits until the move ends", Topic::LatePromotion, stated)
    }),
    ("P captures by pinching along ranks and files;", |c| {
        about(c, "captures|capture by pinching", Topic::Pinching, |c| {
            ending::lines(c).map(Value::Lines)
        })
    }),
    ("C captures by coordinating with K;", |c| {
        about(c, "captures|capture by coordinating with", Topic::Coordinating, kind_list)
    }),
    ("X captures by imitating pieces;", |c| {
        about(c, "captures|capture by imitating", Topic::Imitating, kind_list)
    }),
    ("Q R are reborn when captured;", |c| {
        about(c, "is|are reborn when captured", Topic::Rebirth, stated)
    }),
    ("Q R change sides when capturing;", |c| {
        about(c, "changes|change sides when capturing", Topic::Defection, stated)
    }),
    ("I paralyses enemies next to it;", |c| {
        also(about(c, "paralyses|paralyse|paralyzes|paralyze", Topic::Paralysis, phrase::paralysis))
    }),
    ("P may remove itself when paralysed;", |c| {
        about(
            c,
            "may remove itself|themselves when paralysed|paralyzed",
            Topic::SelfRemoval,
            stated,
        )
    }),
    ("captures explode xacdK;", |c| {
        rule(c, "captures explode", Topic::Explosion, |c| spec(c).map(Value::Spec))
    }),
    ("capturers die;", |c| rule(c, "capturers die", Topic::CapturerDeath, stated)),
    ("P survives explosions;", |c| {
        about(c, "survives|survive explosions", Topic::Survivors, stated)
    }),
    ("K survives capturing;", |c| {
        about(c, "survives|survive capturing", Topic::SurvivingCapturers, stated)
    }),
    ("explosion victims go to hand;", |c| {
        rule(c, "explosion victims go to hand", Topic::ExplosionToHand, stated)
    }),
    ("P converts adjacent enemies;", |c| {
        about(c, "converts|convert", Topic::Conversion, phrase::conversion)
    }),
    ("Q cannot be converted;", |c| about(c, "cannot be converted", Topic::ConversionBan, stated)),
    // Walls.
    ("holes on a2..a7;", |c| rule(c, "holes|hole", Topic::Holes, place)),
    ("walls may stand anywhere;", |c| rule(c, "walls may stand anywhere", Topic::Walls, stated)),
    ("moves place a wall anywhere;", |c| Some(whole(Topic::WallPlacing, phrase::walling(c)?))),
    ("walls cannot parry check;", |c| {
        rule(c, "walls cannot parry check", Topic::WallParry, stated)
    }),
    ("Q petrifies when capturing;", |c| {
        about(c, "petrifies|petrify when capturing", Topic::Petrification, stated)
    }),
    ("explosions leave walls;", |c| {
        rule(c, "explosions leave walls", Topic::ExplosionWalls, stated)
    }),
    // Endings.
    ("checkmate wins;", |c| rule(c, "checkmate", Topic::Checkmate, result)),
    ("mating with N alone loses;", |c| {
        rule(c, "mating with", Topic::LoneMate, |c| ending::judged(c, Some("alone")))
    }),
    ("mating without a check by N R draws;", |c| {
        rule(c, "mating without a check by", Topic::UnpreparedMate, |c| ending::judged(c, None))
    }),
    ("stalemate loses;", |c| rule(c, "stalemate", Topic::Stalemate, result)),
    ("extinction of K loses;", |c| rule(c, "extinction of", Topic::Extinction, ending::extinction)),
    ("being down to 2 K loses;", |c| rule(c, "being down to", Topic::Extinction, ending::down_to)),
    ("mutual extinction draws;", |c| rule(c, "mutual extinction", Topic::MutualExtinction, result)),
    ("bare king loses;", |c| rule(c, "bare king", Topic::BareKing, ending::bare_king)),
    ("K reaching last rank wins;", |c| Some(whole(Topic::Goal, ending::goal(c)?))),
    ("4 pieces in a row win;", |c| Some(whole(Topic::Formation, ending::formation(c)?))),
    ("P connecting file a to file h wins;", |c| Some(whole(Topic::Connection, ending::chain(c)?))),
    ("a full board goes to more pieces;", |c| rule(c, "a full board", Topic::FullBoard, result)),
    ("castling to c1 wins;", |c| {
        rule(c, "castling to", Topic::CastlingGoal, |c| Some(Value::Castled(area(c)?, payoff(c)?)))
    }),
    ("3 checks win;", |c| counted(c, "checks|check", Topic::CheckCount, 1, 99)),
    ("50 moves draw;", |c| counted(c, "moves|move", Topic::MoveLimit, 1, 30000)),
    ("3-fold repetition draws;", |c| counted(c, "fold repetition", Topic::Repetition, 2, 255)),
    ("repetition is forbidden;", |c| {
        let count = c.attempt(fold).unwrap_or(2);
        c.words("repetition is forbidden")
            .map(|()| whole(Topic::Repetition, Value::Forbidden(count)))
    }),
    ("repetition needs a claim until 5-fold;", |c| {
        rule(c, "repetition needs a claim", Topic::RepetitionClaim, |c| {
            Some(Value::Number(if c.takes("until") { fold(c)?.into() } else { u8::MAX.into() }))
        })
    }),
    ("the move limit needs a claim until 75 moves;", |c| {
        rule(c, "the move limit needs a claim", Topic::MoveLimitClaim, |c| {
            let moves = match c.takes("until") {
                true => c.number("this count", 1..=30000).filter(|_| c.takes("moves"))?,
                false => u16::MAX,
            };
            Some(Value::Number(moves.into()))
        })
    }),
    ("only 10 checks count towards the move limit;", |c| {
        rule(c, "only", Topic::CountedChecks, |c| {
            number(c, "this count")
                .filter(|_| c.takes("checks|check count|counts towards the move limit"))
        })
    }),
    ("perpetual chase loses;", |c| rule(c, "perpetual chase", Topic::Chase, result)),
    ("K P may chase;", |c| listing(c, "may chase", Topic::FreeChasers)),
    ("P may be chased on ranks 1..5;", |c| about(c, "may be chased", Topic::FairGame, place)),
    ("N C chase R even if protected;", |c| {
        about(c, "chases|chase", Topic::Prey, |c| {
            kind_list(c).filter(|_| c.takes("even if protected"))
        })
    }),
    ("moving to and fro loses;", |c| {
        rule(c, "moving to and fro", Topic::ToAndFro, ending::with_exceptions)
    }),
    ("a side counts without P to 64;", |c| {
        rule(c, "a side counts", Topic::Counting, |c| ending::counting(c, false))
    }),
    ("a bare king counts to 16 against R or 64;", |c| {
        rule(c, "a bare king counts", Topic::BareCounting, |c| ending::counting(c, true))
    }),
    ("impasse wins with 28 points and 10 pieces in last 3 ranks;", |c| {
        rule(c, "impasse", Topic::Impasse, ending::impasse)
    }),
    ("drops reset the clock;", |c| rule(c, "drops reset the clock", Topic::DropReset, stated)),
    ("reversible moves never reset the clock;", |c| {
        rule(c, "reversible moves never reset the clock", Topic::Reversible, stated)
    }),
    ("passing twice draws;", |c| rule(c, "passing twice", Topic::DoublePass, result)),
    ("perpetual check loses;", |c| rule(c, "perpetual check", Topic::PerpetualCheck, result)),
    ("P resets the clock;", |c| listing(c, "resets|reset the clock", Topic::ClockReset)),
    ("material is insufficient with lone B N or B on one shade;", |c| {
        rule(c, "material is insufficient with", Topic::Material, phrase::material)
    }),
    ("R is worth 13;", |c| about(c, "is|are worth", Topic::Worth, points)),
    ("black gets 1.5 points;", |c| rule(c, "gets", Topic::Bonus, points)),
    ("N is written H;", |c| about(c, "is|are written", Topic::Letter, phrase::letter)),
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

fn moves(c: &mut Cursor<'_>) -> Option<Value> {
    number(c, "the number of moves").filter(|_| c.takes("moves|move"))
}

/// The number in `5-fold`.
fn fold(c: &mut Cursor<'_>) -> Option<u16> {
    let start = c.position;
    c.skip_number()?;
    c.takes_punct('-');
    c.words("fold")?;
    c.number_at(start, "this count", 2..=255)
}

fn points(c: &mut Cursor<'_>) -> Option<Value> {
    phrase::half_points(c).map(Value::Number)
}
