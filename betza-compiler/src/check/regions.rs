//! From regions as written to each side's squares.

use betza_runtime::{Piece, Region, Side, Square};

use super::context::Context;
use crate::declaration::{Area, Course, Patch, Statement, Topic, Value};
use crate::diagnostic::{Diagnostic, Place, near_miss};

/// How many named regions one region may draw on, counting each use. It also ends a cycle.
const MAX_REFERENCES: usize = 64;

/// Checks the variant's own named regions, whether or not anything uses them.
pub(super) fn check_regions(cx: &Context<'_>) {
    for statement in cx.book.on(Topic::Region).filter(|it| it.place.inherited.is_none()) {
        if let Value::Area(area) = &statement.value {
            region(cx, statement, area, statement.side.unwrap_or(Side::White));
        }
    }
}

/// The squares that `area`, a part of `statement`, stands for when it is applied to `side`.
pub(super) fn region(cx: &Context<'_>, statement: &Statement, area: &Area, side: Side) -> Region {
    let mut reader = Reader { cx, references: 0, is_sound: true };
    let region = reader.area(statement, area, side);
    if region.is_empty() && reader.is_sound {
        let message = "this region has no squares";
        cx.error(&area.included[0].1, message, "what follows `except` takes all of them out");
    }
    // The whole board stands in for a faulty region, since it contradicts nothing else.
    if region.is_empty() || !reader.is_sound { cx.board } else { region }
}

/// The region that a statement on `topic` gives `piece`.
pub(super) fn stated_region(cx: &Context<'_>, topic: Topic, piece: Piece) -> Option<Region> {
    let statement = cx.about(topic, piece).pop()?;
    let Value::Area(area) = &statement.value else { return None };
    Some(region(cx, statement, area, piece.side))
}

/// The squares on which a move on `course` may start, and those on which it may end.
pub(super) fn ends(
    cx: &Context<'_>,
    statement: &Statement,
    course: &Course,
    side: Side,
) -> (Region, Region) {
    let squares = |area| region(cx, statement, area, side);
    match course {
        Course::Between { from, to } => {
            (from.as_ref().map_or(cx.board, squares), to.as_ref().map_or(cx.board, squares))
        }
        Course::Entering(area) => (cx.board - squares(area), squares(area)),
        Course::Leaving(area) => (squares(area), cx.board - squares(area)),
    }
}

/// The rank that `side` has where `statement` writes `rank`: a statement for both is mirrored for Black.
pub(super) fn rank_for(cx: &Context<'_>, statement: &Statement, side: Side, rank: u8) -> u8 {
    if side == statement.side.unwrap_or(Side::White) { rank } else { cx.ranks - 1 - rank }
}

/// The `count` ranks nearest to `side`.
pub(super) fn first_ranks(cx: &Context<'_>, side: Side, count: u8) -> Region {
    let distance = |rank| if side == Side::White { rank } else { cx.ranks - 1 - rank };
    cx.board.iter().filter(|square| distance(square.rank()) < count).collect()
}

pub(super) fn off_board(cx: &Context<'_>, place: &Place, what: &str) -> Diagnostic {
    let corner = Square::new(cx.files - 1, cx.ranks - 1);
    Diagnostic::error(
        place,
        format!("this {what} does not fit the {}x{} board", cx.files, cx.ranks),
    )
    .help(format!("the squares run from a1 to {corner}"))
}

struct Reader<'c, 'a> {
    cx: &'c Context<'a>,
    references: usize,
    is_sound: bool,
}

impl Reader<'_, '_> {
    fn area(&mut self, statement: &Statement, area: &Area, side: Side) -> Region {
        let [included, excluded] = [&area.included, &area.excluded].map(|patches| {
            patches.iter().fold(Region::EMPTY, |region, (patch, place)| {
                let squares = self.patch(statement, patch, place, side);
                self.is_sound &= squares.is_some();
                region | squares.unwrap_or_default()
            })
        });
        included - excluded
    }

    fn patch(
        &mut self,
        statement: &Statement,
        patch: &Patch,
        place: &Place,
        side: Side,
    ) -> Option<Region> {
        let cx = self.cx;
        let (from, to) = match *patch {
            Patch::Everywhere => return Some(cx.board),
            Patch::FirstRanks(count) => return Some(first_ranks(cx, side, count)),
            Patch::LastRanks(count) => return Some(first_ranks(cx, !side, count)),
            Patch::Named { ref name, enemy } => {
                return self.named(name, place, if enemy { !side } else { side });
            }
            Patch::Rectangle(from, to) => (from, to),
            Patch::Ranks(from, to) => (Square::new(0, from), Square::new(cx.files - 1, to)),
            Patch::Files(from, to) => (Square::new(from, 0), Square::new(to, cx.ranks - 1)),
        };
        if !cx.board.contains(from) || !cx.board.contains(to) {
            cx.report(off_board(cx, place, "region"));
            return None;
        }
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let ranks = between(from.rank(), to.rank()).map(|it| rank_for(cx, statement, side, it));
        let row = |rank| between(from.file(), to.file()).map(move |file| Square::new(file, rank));
        Some(ranks.flat_map(row).collect())
    }

    fn named(&mut self, name: &str, place: &Place, side: Side) -> Option<Region> {
        self.references += 1;
        if self.references == MAX_REFERENCES + 1 {
            let message = format!("the region `{name}` is defined by itself, or too indirectly");
            let help = format!("a region may draw on at most {MAX_REFERENCES} others");
            self.cx.error(place, message, help);
        }
        if self.references > MAX_REFERENCES {
            return None;
        }
        match self.cx.book.find(Topic::Region, Some(side), name).pop() {
            Some(statement @ Statement { value: Value::Area(area), .. }) => {
                Some(self.area(statement, area, side))
            }
            _ => {
                self.cx.report_missing(self.unknown(name, place, side));
                None
            }
        }
    }

    fn unknown(&self, name: &str, place: &Place, side: Side) -> Diagnostic {
        let declared = self.cx.book.on(Topic::Region).flat_map(|it| it.subject.names());
        let known = declared.map(|it| it.text.as_str()).chain(["rank", "ranks", "file", "files"]);
        let error = Diagnostic::error(place, format!("no region is named `{name}`"));
        match near_miss(name, known) {
            Some(guess) if guess != name => error.help(format!("did you mean `{guess}`?")),
            Some(_) => error.help(format!("declare it for {side} too")),
            None => error.help(format!("declare it, as in `region {name} d1..f3;`")),
        }
    }
}
