//! Insufficient material, and how much of an inherited statement on it is still true.

use betza_runtime::__private::{
    Castling, DeadMaterial, IndirectCaptures, KindSet, Paralysis, Payoff, Remnant, Shades,
};
use betza_runtime::{Kind, Piece, Side, Square};

use super::context::Context;
use super::endings::payoff;
use super::geometry::paths;
use super::precedence::Statements;
use crate::rules::Rules;
use crate::syntax::declaration::{Statement, Topic, Value};

/// Rules that decide what any piece can achieve.
const GAME_RULES: [Topic; 11] = [
    Topic::Facing,
    Topic::CapturesToHand,
    Topic::Explosion,
    Topic::CapturerDeath,
    Topic::ExplosionWalls,
    Topic::Holes,
    Topic::Walls,
    Topic::WallPlacing,
    Topic::PromotionParry,
    Topic::LastingPromotion,
    Topic::ExplosionToHand,
];

/// Rules of one piece that do so too.
const FAR_REACHING_RULES: [Topic; 3] = [Topic::Petrification, Topic::Conversion, Topic::Endless];

/// Rules that may let any piece achieve more, but for royal ones that do not have them.
const MEETING_RULES: [Topic; 6] = [
    Topic::Rebirth,
    Topic::Defection,
    Topic::Paralysis,
    Topic::Pinching,
    Topic::Coordinating,
    Topic::Imitating,
];

/// Ways to win that depend on where pieces can go.
const WINS_BY_PLACE: [Topic; 5] =
    [Topic::Stalemate, Topic::Goal, Topic::Formation, Topic::Connection, Topic::Impasse];

/// The other ways to win without checkmate.
const OTHER_WINS: [Topic; 11] = [
    Topic::CastlingGoal,
    Topic::FullBoard,
    Topic::Chase,
    Topic::ToAndFro,
    Topic::Extinction,
    Topic::BareKing,
    Topic::CheckCount,
    Topic::DoublePass,
    Topic::Repetition,
    Topic::PerpetualCheck,
    Topic::MoveLimit,
];

/// Rules of one piece that use regions.
const LOCAL_RULES: [Topic; 3] = [Topic::ExtraMoves, Topic::Confinement, Topic::UnmovedSquares];

/// The other rules of one piece, its bans and promotion aside.
const PIECE_RULES: [Topic; 8] = [
    Topic::Piece,
    Topic::ContinuedCapture,
    Topic::Survivors,
    Topic::SurvivingCapturers,
    Topic::FlightBan,
    Topic::LeapBan,
    Topic::CrossingBan,
    Topic::EitherFace,
];

const PROMOTION_RULES: [Topic; 5] = [
    Topic::Promotion,
    Topic::PromotionZone,
    Topic::CompulsoryPromotion,
    Topic::InPlace,
    Topic::Demotion,
];

/// On a narrower board a king has fewer squares to flee to.
const MIN_WIDTH: u8 = 3;

pub(super) fn dead_material(cx: &Context<'_>, rules: &Rules) -> Option<DeadMaterial> {
    let statement = cx.statements.rule(Topic::Material)?;
    let Value::Material(stated) = &statement.value else { return None };
    let mut remnants: Vec<Remnant> = Vec::new();
    for (ids, remnant) in stated {
        let kinds = cx.kind_set(ids);
        // `B on one shade or E on one shade` also covers a mixture.
        let is_alike = |it: &&mut Remnant| Remnant { kinds: remnant.kinds, ..**it } == *remnant;
        match remnants.iter_mut().find(is_alike).filter(|_| is_mixable(remnant)) {
            Some(alike) => alike.kinds.0 |= kinds.0,
            None => remnants.push(Remnant { kinds, ..*remnant }),
        }
    }
    if statement.place.inherited.is_some() {
        let heir = Heir { cx, rules, base: cx.statements.up_to(statement.layer) };
        let changed = heir.changed_kinds(all_kinds(&remnants))?;
        remnants.iter_mut().for_each(|remnant| remnant.kinds.0 &= !changed.0);
    }
    remnants.retain(|remnant| !remnant.kinds.is_empty());
    Some(DeadMaterial { kinds: all_kinds(&remnants), remnants: remnants.into() })
}

fn is_mixable(remnant: &Remnant) -> bool {
    remnant.most == Some(1) || remnant.most.is_none() && remnant.shades == Shades::One
}

fn all_kinds(remnants: &[Remnant]) -> KindSet {
    remnants.iter().flat_map(|remnant| remnant.kinds.iter()).collect()
}

/// A variant beside the base that said which material is insufficient.
struct Heir<'c, 'a> {
    cx: &'c Context<'a>,
    rules: &'c Rules,
    base: Statements<'a>,
}

impl Heir<'_, '_> {
    /// The kinds that may achieve more than in the base, which called the `weak` ones insufficient.
    /// `None` if even royal pieces alone may.
    fn changed_kinds(&self, weak: KindSet) -> Option<KindSet> {
        let [white, black] = self.rules.description.royal;
        let royal = KindSet(white.0 | black.0);
        let last = KindSet(royal.0 | weak.0);
        let pieces = || self.cx.pieces().filter(|piece| last.contains(piece.kind));
        let mut changed: KindSet =
            pieces().filter(|&piece| self.changes_piece(piece, last)).map(|it| it.kind).collect();
        let meets_otherwise = |it: &Piece| {
            MEETING_RULES.into_iter().any(|topic| self.changes(topic, it.side, self.cx.id(it.kind)))
        };
        let is_royal = |it: &Piece| royal.contains(it.kind);
        changed.0 |= self
            .cx
            .pieces()
            .filter(is_royal)
            .filter(|it| self.has_power(*it) && meets_otherwise(it))
            .map(|it| it.kind)
            .collect::<KindSet>()
            .0;
        if self.cx.pieces().any(|it| meets_otherwise(&it))
            || self.changes(Topic::SecondBoard, Side::White, "")
        {
            changed.0 |= weak.0 & !royal.0;
        }
        // A piece is as strong as what it may become.
        while let Some(piece) = pieces().find(|&piece| {
            let mut choices = self.rules.description.promotions(piece).iter();
            !changed.contains(piece.kind) && choices.any(|&it| self.is_stronger(it, changed))
        }) {
            changed.insert(piece.kind);
        }
        (!self.changes_game() && changed.0 & royal.0 == 0).then_some(changed)
    }

    /// Whether `piece` paralyses, or captures beside its paths.
    fn has_power(&self, piece: Piece) -> bool {
        let info = self.rules.description.sided(piece.side, piece.kind);
        info.is_some_and(|it| {
            it.rules.paralysis != Paralysis::NONE || it.rules.indirect != IndirectCaptures::NONE
        })
    }

    fn is_stronger(&self, kind: Kind, changed: KindSet) -> bool {
        let is_new = |side| self.changes(Topic::Piece, side, self.cx.id(kind));
        changed.contains(kind) || Side::BOTH.into_iter().any(is_new)
    }

    /// Whether other statements hold on `topic` than in the base.
    fn changes(&self, topic: Topic, side: Side, name: &str) -> bool {
        let [before, now] = [self.base, self.cx.statements].map(|statements| {
            statements.find(topic, Some(side), name).into_iter().map(std::ptr::from_ref)
        });
        !before.eq(now)
    }

    /// Whether the regions of the base may stand for other squares now.
    fn changes_squares(&self) -> bool {
        let is_about_squares = |it: &Statement| match it.topic {
            Topic::Region => {
                let mut names = self.base.on(Topic::Region).flat_map(|it| it.subject.names());
                names.any(|old| it.subject.names().iter().any(|new| new.text == old.text))
            }
            topic => topic == Topic::Board,
        };
        self.cx.statements.0[self.base.0.len()..].iter().any(is_about_squares)
    }

    fn changes_game(&self) -> bool {
        let cx = self.cx;
        let is_narrow = cx.files.min(cx.ranks) < MIN_WIDTH;
        let could_not_mate =
            self.base.rule(Topic::Checkmate).and_then(payoff) == Some(Payoff::Draws);
        let changes_squares = self.changes_squares();
        let reaches_far = |it: Piece| {
            FAR_REACHING_RULES.into_iter().any(|topic| self.changes(topic, it.side, cx.id(it.kind)))
        };
        let starts_among_walls =
            self.changes(Topic::Start, Side::White, "") && !self.rules.start.walls.is_empty();
        starts_among_walls
            || cx.pieces().any(reaches_far)
            || Side::BOTH.into_iter().any(|side| {
                let changes = |topic| self.changes(topic, side, "");
                let wins = |topic| {
                    let statements = cx.statements.find(topic, Some(side), "").into_iter();
                    statements.filter_map(payoff).any(|payoff| payoff != Payoff::Draws)
                };
                let has_fewer_moves = changes(Topic::Passing) || changes(Topic::CheckBan);
                GAME_RULES.into_iter().any(changes)
                    || self.changes_royals(side)
                    || WINS_BY_PLACE.into_iter().chain(OTHER_WINS).any(|it| changes(it) && wins(it))
                    || (changes_squares || has_fewer_moves) && WINS_BY_PLACE.into_iter().any(wins)
                    || is_narrow && changes(Topic::Board)
                    || could_not_mate && changes(Topic::Checkmate)
            })
    }

    fn changes_royals(&self, side: Side) -> bool {
        let listed = self.cx.listed(self.base.find(Topic::Royal, Some(side), ""));
        let existed =
            |&kind: &Kind| !self.base.find(Topic::Piece, Some(side), self.cx.id(kind)).is_empty();
        let royal = self.rules.description.royal[side.index()];
        royal.is_empty() && self.changes(Topic::Royal, side, "")
            || listed.iter().filter(existed).collect::<KindSet>() != royal
    }

    /// Whether `piece` has new rules that matter among the `last` kinds.
    fn changes_piece(&self, piece: Piece, last: KindSet) -> bool {
        let (cx, id) = (self.cx, self.cx.id(piece.kind));
        let changes = |topic| self.changes(topic, piece.side, id);
        let changes_ban = |topic| {
            let [before, now] = [self.base, cx.statements]
                .map(|it| cx.listed(it.find(topic, Some(piece.side), id)));
            (before.0 ^ now.0) & last.0 != 0
        };
        let promotes = !self.rules.description.promotions(piece).is_empty();
        let depends_on_squares = || {
            LOCAL_RULES.into_iter().any(|topic| !cx.about(topic, piece).is_empty())
                || paths(self.rules, piece).any(|(_, path)| path.legs.iter().any(|leg| leg.wraps))
        };
        PIECE_RULES.into_iter().chain(LOCAL_RULES).any(changes)
            || [Topic::CaptureBan, Topic::HopBan].into_iter().any(changes_ban)
            || promotes && PROMOTION_RULES.into_iter().any(changes)
            || (promotes || depends_on_squares()) && self.changes_squares()
            || self.castles_to_other_shade(piece)
    }

    fn castles_to_other_shade(&self, piece: Piece) -> bool {
        let description = &self.rules.description;
        let shade = |square: Square| (square.file() + square.rank()) % 2;
        let is_shuffled = !description.shuffle.is_empty();
        let changes_shade = |rule: &Castling| {
            rule.partner == piece.kind
                && (is_shuffled || shade(rule.partner_from) != shade(rule.partner_to))
        };
        self.changes(Topic::Castling, piece.side, "")
            && description.castling[piece.side.index()].iter().any(changes_shade)
    }
}
