//! The rules of play that belong to no one piece.

use betza_runtime::__private::{Blast, Facing, Paralysis, Passing, Royalty, Turns, WallSite};
use betza_runtime::Side;

use super::words::{Words, holding};

pub(super) fn describe(words: Words<'_>) -> Vec<String> {
    let description = words.0;
    let has_royals = description.royal.iter().any(|kinds| !kinds.is_empty());
    let may_have_several = has_royals && description.has_one_royal != [true; 2];
    let mut rules = Vec::from_iter(holding([
        (description.is_shuffled(), "The start position is shuffled."),
        (has_royals, "No move may leave the mover in check."),
        (
            may_have_several && description.royalty == Royalty::All,
            "A side with several royal pieces is in check only when all are attacked.",
        ),
        (
            may_have_several && description.royalty == Royalty::Last,
            "A side with several royal pieces is never in check.",
        ),
        (description.checks_forbidden, "No move may give check."),
        (
            description.facing == Facing::Forbidden,
            "The royal pieces may not face each other on an open line.",
        ),
        (
            description.facing == Facing::MustBeAnswered,
            "When the royal pieces face each other, the side to move must end that or pass.",
        ),
        (description.must_capture, "A side that can capture must."),
        (description.must_capture_most, "It must take as many pieces as it can."),
        (description.victims_stay, "Captured pieces stay in the way until the move ends."),
        (
            description.promotes_after_chain,
            "A piece that goes on capturing promotes only where it stops.",
        ),
        (
            description.has_two_boards,
            "There are two boards. A move must be legal on its own and end on a square that is empty on the other, to which the piece then crosses.",
        ),
        (
            description.any_piece(|it| it.paralysis != Paralysis::NONE),
            "A paralysed piece cannot move and attacks nothing, but still paralyses.",
        ),
        (description.has_fog, "A side sees only its pieces and the squares that they can move to."),
        (description.captures_to_hand, "A captured piece goes to the captor's hand."),
        (
            description.has_drops(),
            "In place of a move, a side may drop a piece from its hand on an empty square.",
        ),
        (
            description.has_gating(),
            "When a piece first leaves its start, one from the hand may enter on that square.",
        ),
    ]));
    rules.extend(description.turns.into_iter().flat_map(|rule| turns(words, rule)));
    rules.extend(words.of_sides(|side, who| match description.passing[side.index()] {
        Passing::Never => None,
        Passing::Always => Some(format!("{who} may pass when it is not in check.")),
        Passing::WhenStuck => Some(format!("{who} passes when it has no other move.")),
    }));
    rules.extend(words.of_sides(|side, who| wall(words, side, who)));
    rules.extend(
        description.has_walls().then(|| "No piece can enter, cross or take a wall.".into()),
    );
    rules.extend(description.blast.iter().flat_map(|rule| blast(words, rule)));
    rules.extend(description.trade_ban.map(|ban| {
        let kinds = words.kinds(Side::White, ban.kinds);
        format!(
            "A {kinds} may not take a distant one that is protected. When another piece takes one, only a {kinds} may take one back at once elsewhere."
        )
    }));
    rules
}

fn turns(words: Words<'_>, rule: Turns) -> Vec<String> {
    let moves = |count: u8| format!("{count} move{}", if count == 1 { "" } else { "s" });
    let mut rules = words.of_sides(|side, who| {
        Some(format!("{who} makes {} a turn.", moves(rule.moves[side.index()])))
    });
    rules.extend(
        (rule.growth > 0).then(|| {
            format!("That grows by {} with each turn of either side.", moves(rule.growth))
        }),
    );
    rules.extend(rule.first.map(|(_, count)| format!("The first turn has {}.", moves(count))));
    let has_check = words.0.royal.iter().any(|kinds| !kinds.is_empty());
    rules.extend(has_check.then(|| "A check ends a turn at once.".into()));
    rules
}

fn wall(words: Words<'_>, side: Side, who: &str) -> Option<String> {
    let placing = words.0.wall_placing(side)?;
    let site = match placing.site {
        WallSite::Any => "another empty square",
        WallSite::Origin => "the square that its piece has left",
        WallSite::Reach => "a square to which its piece could then go",
        WallSite::Edge => "an empty square at the edge or beside a wall",
    };
    let action = if placing.shifts { "moves the wall to" } else { "puts a wall on" };
    let time = if placing.is_turn { "in place of a move, if it likes" } else { "after each move" };
    Some(format!("{who} {action} {site} {time}."))
}

fn blast(words: Words<'_>, rule: &Blast) -> Vec<String> {
    let kinds = |kinds| words.kinds(Side::White, kinds);
    let sentences = [
        (!rule.reach[0].is_empty(), "A capture also removes pieces around its square.".into()),
        (!rule.spared.is_empty(), format!("That spares any {}.", kinds(rule.spared))),
        (!rule.fatal.is_empty(), format!("A {} that captures is removed too.", kinds(rule.fatal))),
        (
            !rule.petrified.is_empty(),
            format!("A {} that captures leaves a wall.", kinds(rule.petrified)),
        ),
    ];
    sentences.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}
