//! Regions, and conditions on where a move starts and ends.

use betza_runtime::Square;

use super::cursor::{Cursor, is_punct};
use crate::diagnostic::{Diagnostic, Place};
use crate::syntax::declaration::{Area, Course, Patch, Route, Text};

/// Words that begin a region or follow one, and so cannot name one.
const RESERVED: &str = "rank ranks file files first last anywhere everywhere enemy the and or \
    except from to within entering leaving moves captures wins win loses lose draws draw counts count";

pub(super) fn area(cursor: &mut Cursor<'_>) -> Option<Area> {
    let included = patches(cursor)?;
    let excluded = if cursor.takes("except") { patches(cursor)? } else { Vec::new() };
    Some(Area { included, excluded })
}

/// A region after `on` or `in`, or one that needs neither.
pub(super) fn located(cursor: &mut Cursor<'_>) -> Option<Area> {
    if !matches!(cursor.peek_ident().as_deref(), Some("anywhere" | "everywhere")) {
        cursor.words("on|in")?;
    }
    area(cursor)
}

fn patches(cursor: &mut Cursor<'_>) -> Option<Vec<(Patch, Place)>> {
    let mut patches = vec![patch(cursor)?];
    loop {
        let is_joined = cursor.takes_punct(',') || cursor.peek_ident().as_deref() == Some("and");
        if is_joined {
            cursor.takes("and");
            patches.push(patch(cursor)?);
        } else if cursor.peek_ident().is_some_and(|word| word.parse::<Square>().is_ok()) {
            patches.push(patch(cursor)?);
        } else {
            return Some(patches);
        }
    }
}

fn patch(cursor: &mut Cursor<'_>) -> Option<(Patch, Place)> {
    let start = cursor.position;
    let word = cursor.peek_ident().unwrap_or_default();
    let patch = if word.parse::<Square>().is_ok() {
        let (from, to) = range(cursor, |cursor| Some(square(cursor)?.0))?;
        Patch::Rectangle(from, to)
    } else if RESERVED.split(' ').any(|reserved| reserved == word) {
        keyword_patch(cursor, &word)?
    } else {
        Patch::Named { name: region_name(cursor)?.text, enemy: false }
    };
    Some((patch, cursor.since(start)))
}

fn keyword_patch(cursor: &mut Cursor<'_>, word: &str) -> Option<Patch> {
    cursor.position += 1;
    match word {
        "anywhere" | "everywhere" => Some(Patch::Everywhere),
        "rank" | "ranks" => range(cursor, rank).map(|(from, to)| Patch::Ranks(from, to)),
        "file" | "files" => range(cursor, file).map(|(from, to)| Patch::Files(from, to)),
        "first" => rank_count(cursor).map(Patch::FirstRanks),
        "last" => rank_count(cursor).map(Patch::LastRanks),
        "enemy" => region_name(cursor).map(|name| Patch::Named { name: name.text, enemy: true }),
        _ => {
            cursor.position -= 1;
            cursor.expected(REGION)
        }
    }
}

const REGION: &str = "a region such as `rank 8`, `d1..f3` or a region's name";

fn range<T: Copy>(
    cursor: &mut Cursor<'_>,
    bound: fn(&mut Cursor<'_>) -> Option<T>,
) -> Option<(T, T)> {
    let from = bound(cursor)?;
    if cursor.peek().is_some_and(|token| is_punct(token, '-')) {
        let error = Diagnostic::error(&cursor.since(cursor.position), "a range has two dots");
        return cursor.refuse(error.help("as in `ranks 6..8` or `d1..f3`"));
    }
    Some((from, if cursor.takes_dots() { bound(cursor)? } else { from }))
}

fn rank(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.number("a rank", 1..=16).map(|rank| rank as u8 - 1)
}

fn file(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.token("a file from `a` to `p`", |text| match *text.as_bytes() {
        [letter @ b'a'..=b'p'] => Some(letter - b'a'),
        _ => None,
    })
}

fn rank_count(cursor: &mut Cursor<'_>) -> Option<u8> {
    if cursor.takes("rank") {
        return Some(1);
    }
    let count = cursor.number("the number of ranks", 1..=16)?;
    cursor.words("ranks|rank").map(|()| count as u8)
}

pub(super) fn square(cursor: &mut Cursor<'_>) -> Option<(Square, Place)> {
    let start = cursor.position;
    let square = cursor.token("a square from `a1` to `p16`", |text| text.parse().ok())?;
    Some((square, cursor.since(start)))
}

fn region_name(cursor: &mut Cursor<'_>) -> Option<Text> {
    let start = cursor.position;
    let is_name = |text: &str| text.len() > 1 && text.starts_with(|c: char| c.is_lowercase());
    let text = cursor.token(REGION, |text| is_name(text).then(|| text.to_owned()))?;
    Some(Text { text, place: cursor.since(start) })
}

/// The name in a `region` statement.
pub(super) fn new_region_name(cursor: &mut Cursor<'_>) -> Option<Text> {
    let start = cursor.position;
    let Some(word) = cursor.peek_ident() else { return cursor.expected("the region's name") };
    let is_taken = word.parse::<Square>().is_ok() || RESERVED.split(' ').any(|it| it == word);
    if let Some(name) = cursor.attempt(|cursor| region_name(cursor).filter(|_| !is_taken)) {
        return Some(name);
    }
    let error = Diagnostic::error(&cursor.since(start), format!("`{word}` cannot name a region"));
    cursor.refuse(error.help("put a lower-case word of your own first: `region palace d1..f3;`"))
}

fn course(cursor: &mut Cursor<'_>) -> Option<Course> {
    if cursor.takes("from") {
        let from = Some(area(cursor)?);
        let to = if cursor.takes("to") { Some(area(cursor)?) } else { None };
        Some(Course::Between { from, to })
    } else if cursor.takes("to") {
        Some(Course::Between { from: None, to: Some(area(cursor)?) })
    } else if cursor.takes("within") {
        let both = Some(area(cursor)?);
        Some(Course::Between { from: both.clone(), to: both })
    } else if cursor.takes("entering") {
        area(cursor).map(Course::Entering)
    } else {
        cursor.words("leaving")?;
        area(cursor).map(Course::Leaving)
    }
}

/// `from A or within B`; with `triggers`, `moves from A or captures within B`.
pub(super) fn routes(cursor: &mut Cursor<'_>, triggers: bool) -> Option<Vec<Route>> {
    let (mut routes, mut captures_only) = (Vec::new(), false);
    loop {
        if triggers {
            let manner = cursor.one_of(&[("moves", false), ("captures", true)]);
            captures_only =
                if routes.is_empty() { manner? } else { manner.unwrap_or(captures_only) };
        }
        let is_bare = triggers && cursor.peek().is_none() && routes.is_empty();
        let course =
            if is_bare { Course::Between { from: None, to: None } } else { course(cursor)? };
        routes.push(Route { course, captures_only });
        if !cursor.takes("or") {
            return Some(routes);
        }
    }
}
