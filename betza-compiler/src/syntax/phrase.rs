//! The parts of statements that take more than a line to read.

use betza_runtime::__private::{
    Conversion, DropSite, InPlace, KindSet, Remnant, SHUFFLE_LISTS, Shades, WallPlacing, WallSite,
};
use betza_runtime::{Notation, ShuffleList, Side};
use proc_macro2::Delimiter;

use super::Clause;
use super::advice::translation;
use super::area::{located, new_region_name, routes, square};
use super::cursor::{Cursor, flatten, is_punct};
use super::piece::{id, ids, kinds};
use crate::diagnostic::{Diagnostic, near_miss};
use crate::syntax::declaration::{Course, Journey, Route, Scope, Subject, Text, Topic, Value};

pub(super) fn side(cursor: &mut Cursor<'_>) -> Option<Side> {
    cursor.one_of(&[("white", Side::White), ("black", Side::Black)])
}

pub(super) fn board(cursor: &mut Cursor<'_>) -> Option<Value> {
    let start = cursor.position;
    let (files, ranks) = cursor.token("a size such as `10x8`", |text| {
        let (files, ranks) = text.split_once('x')?;
        Some((files.parse::<u64>().ok()?, ranks.parse::<u64>().ok()?))
    })?;
    if [files, ranks].iter().all(|count| (1..=16).contains(count)) {
        return Some(Value::Board { files: files as u8, ranks: ranks as u8 });
    }
    let message = "a board has from 1 to 16 files and from 1 to 16 ranks";
    cursor.refuse(Diagnostic::error(&cursor.since(start), message))
}

pub(super) fn strings(cursor: &mut Cursor<'_>) -> Option<Value> {
    let mut texts = Vec::new();
    while texts.is_empty() || cursor.peek().is_some() {
        texts.push(cursor.string("a name in quotes")?);
        cursor.takes_punct(',');
    }
    Some(Value::Texts(texts))
}

/// `wxf chinese`.
pub(super) fn notations(cursor: &mut Cursor<'_>) -> Option<Value> {
    const DECLARED: [Notation; 9] = [
        Notation::Wxf,
        Notation::Chinese,
        Notation::Iccs,
        Notation::Janggi,
        Notation::Hodges,
        Notation::Usi,
        Notation::Kif,
        Notation::Csa,
        Notation::Draughts,
    ];
    let mut notations = Vec::new();
    while notations.is_empty() || cursor.peek().is_some() {
        let what = format!("a notation ({})", DECLARED.map(Notation::name).join(", "));
        let read = |text: &str| text.parse().ok().filter(|it| DECLARED.contains(it));
        notations.push(cursor.token(&what, read)?);
        cursor.takes_punct(',');
    }
    Some(Value::Notations(notations))
}

pub(super) fn letter(cursor: &mut Cursor<'_>) -> Option<Value> {
    let read = |text: &str| text.parse().ok().filter(char::is_ascii_uppercase);
    cursor.token("a capital letter", read).map(Value::Letter)
}

/// `K e1 to g1 with R h1 to f1`.
pub(super) fn castle(cursor: &mut Cursor<'_>) -> Option<Value> {
    let journey = |cursor: &mut Cursor<'_>| {
        let (id, from) = (id(cursor)?, square(cursor)?);
        cursor.words("to")?;
        Some(Journey { id, from, to: square(cursor)? })
    };
    let king = journey(cursor)?;
    cursor.words("with")?;
    Some(Value::Castle { king, partner: journey(cursor)? })
}

/// `on last rank`, or `on moves entering camp or captures from camp`.
pub(super) fn promotion_zone(cursor: &mut Cursor<'_>) -> Option<Value> {
    let triggers = cursor.attempt(|cursor| cursor.words("on").and_then(|()| routes(cursor, true)));
    let routes = triggers.or_else(|| {
        let course = Course::Between { from: None, to: Some(located(cursor)?) };
        Some(vec![Route { course, captures_only: false }])
    });
    routes.map(Value::Routes)
}

/// `in place or by a step on diagonals or when last unless it attacks`.
pub(super) fn in_place(cursor: &mut Cursor<'_>) -> Option<Value> {
    cursor.words("in place")?;
    let (steps, region) = (cursor.takes("or by a step"), located(cursor)?);
    let when_last = cursor.takes("or when last");
    let may_attack = !cursor.takes("unless it|they attacks|attack");
    Some(Value::InPlace(InPlace { region, when_last, steps, may_attack }))
}

/// `moves place a wall within reach`, or `turns may shift the wall on rank 4`.
pub(super) fn walling(cursor: &mut Cursor<'_>) -> Option<Value> {
    let is_turn = cursor.one_of(&[("moves", false), ("turns may", true)])?;
    let shifts = cursor.one_of(&[("place a wall", false), ("shift the wall", true)])?;
    let by_mover = [("where they start", WallSite::Origin), ("within reach", WallSite::Reach)];
    let site = (cursor.one_of(if is_turn { &[] } else { &by_mover }))
        .or_else(|| cursor.one_of(&[("next to a wall or the edge", WallSite::Edge)]));
    let region =
        if site.is_some() && cursor.peek().is_none() { None } else { Some(located(cursor)?) };
    Some(Value::Walling(WallPlacing {
        site: site.unwrap_or(WallSite::Any),
        region,
        shifts,
        is_turn,
    }))
}

/// `next to a friend`, and the other conditions on a drop.
pub(super) fn drop_site(cursor: &mut Cursor<'_>) -> Option<Value> {
    let sites = [
        ("next to a friend", DropSite::BesideFriend),
        ("away from enemies", DropSite::AwayFromEnemies),
        ("where it|they encloses|enclose", DropSite::Enclosing),
        ("by falling", DropSite::Falling),
        ("by sliding in", DropSite::SlidingIn),
    ];
    cursor.one_of(&sites).map(Value::DropSite)
}

/// `adjacent enemies unless dropped alone`, or `enclosed enemies`.
pub(super) fn conversion(cursor: &mut Cursor<'_>) -> Option<Value> {
    let conversions = [
        ("adjacent enemies unless dropped alone", Conversion::AdjacentUnlessAlone),
        ("adjacent enemies", Conversion::Adjacent),
        ("enclosed enemies", Conversion::Enclosed),
    ];
    cursor.one_of(&conversions).map(Value::Conversion)
}

/// `enemies next to it`, `I next to them` or `their own kind by attack`.
pub(super) fn paralysis(cursor: &mut Cursor<'_>) -> Option<Value> {
    let victims = match cursor.one_of(&[("enemies", true), ("its|their own kind", false)]) {
        Some(is_all) => is_all.then_some(Subject::All),
        None => Some(kinds(cursor)?),
    };
    let by_attack = cursor.one_of(&[("next to it|them", false), ("by attack", true)])?;
    Some(Value::Paralysis { victims, by_attack })
}

/// `lone B N or B on one shade`.
pub(super) fn material(cursor: &mut Cursor<'_>) -> Option<Value> {
    let mut remnants = Vec::new();
    loop {
        if !cursor.takes("royals alone") {
            remnants.push(remnant(cursor)?);
        }
        if !cursor.takes("or") {
            return Some(Value::Material(remnants));
        }
    }
}

/// `lone B N`, `any A B`, `2 N of one side` or `B on opposite shades`.
fn remnant(cursor: &mut Cursor<'_>) -> Option<(Subject, Remnant)> {
    let amount = (cursor.one_of(&[("lone", Some(1)), ("any", None)]))
        .or_else(|| cursor.attempt(|it| it.number("this count", 1..=255)).map(|it| Some(it as u8)));
    let ids = Subject::Named(ids(cursor)?);
    let of_one_side = cursor.takes("of one side");
    let shades = [("on one shade", Shades::One), ("on opposite shades", Shades::Opposite)];
    let shades = cursor.one_of(&shades);
    // A bare list would not say how many are meant.
    let is_clear = amount.is_some() || of_one_side || shades.is_some();
    let (most, shades) = (amount.flatten(), shades.unwrap_or(Shades::Any));
    is_clear.then_some((ids, Remnant { kinds: KindSet::EMPTY, most, of_one_side, shades }))
}

/// A whole or half number of points, as half points.
pub(super) fn half_points(cursor: &mut Cursor<'_>) -> Option<i32> {
    let half_points = cursor.token("a whole or half number of points up to 65535", |text| {
        let (whole, half) = text.strip_suffix(".5").map_or((text, 0), |whole| (whole, 1));
        whole.parse::<u16>().ok().map(|whole| 2 * i32::from(whole) + half)
    })?;
    cursor.takes("points|point");
    Some(half_points)
}

/// `{ shuffleset N R Q K; shaded B; }`.
pub(super) fn shuffle(cursor: &mut Cursor<'_>) -> Option<Value> {
    let tokens = flatten(cursor.group(Delimiter::Brace, "`{`")?.stream());
    let mut lists = Vec::new();
    for tokens in tokens.split(|token| is_punct(token, ';')).filter(|run| !run.is_empty()) {
        let mut inner = Cursor::new(tokens, cursor.inherited().cloned());
        inner.example = "shuffleset N R Q K;";
        match shuffle_list(&mut inner) {
            Some(list) => lists.push(list),
            None => return cursor.refuse(inner.into_error(0)),
        }
    }
    Some(Value::Shuffle(lists))
}

fn shuffle_list(cursor: &mut Cursor<'_>) -> Option<(ShuffleList, Vec<Text>)> {
    cursor.lower_case_ids = cursor.peek_ident().is_some_and(|word| word.starts_with("black"));
    let list = (cursor.one_of(&SHUFFLE_LISTS.map(|list| (list.keyword(), list)))?, ids(cursor)?);
    cursor.end().map(|()| list)
}

/// What follows `no`: a topic's noun, and what it is removed for.
pub(super) fn removal(cursor: &mut Cursor<'_>) -> Option<Clause> {
    let start = cursor.position;
    let removable = || Topic::ALL.iter().filter(|it| !matches!(it, Topic::Board | Topic::Start));
    let Some(&topic) = removable().find(|topic| cursor.takes(topic.noun())) else {
        let words: Vec<String> = cursor.rest().iter().map(ToString::to_string).collect();
        let help = removal_help(&words, removable().map(|topic| topic.noun()));
        cursor.position += words.len();
        let error = Diagnostic::error(&cursor.since(start), "`no` must name a rule to remove");
        return cursor.refuse(error.help(help));
    };
    let subject = match topic {
        Topic::Piece => Subject::Named(ids(cursor)?),
        Topic::Region => Subject::Named(vec![new_region_name(cursor)?]),
        _ if topic.scope() == Scope::Named && cursor.takes("for") => kinds(cursor)?,
        _ => Subject::All,
    };
    Some(Clause { topic, subject, adds: false, value: Value::Removed })
}

/// What to write for the `words` after `no`, which are none of `nouns`.
fn removal_help<'a>(words: &[String], mut nouns: impl Iterator<Item = &'a str> + Clone) -> String {
    let written = words.split(|word| word == "for").next().unwrap_or_default().join(" ");
    let example = |noun: &str| format!("as in `no {noun};`");
    (near_miss(&written, nouns.clone()).map(example))
        .or_else(|| translation(words).map(str::to_owned))
        .or_else(|| {
            words.first().and_then(|it| nouns.find(|noun| noun.starts_with(it))).map(example)
        })
        .unwrap_or_else(|| example("castling"))
}
