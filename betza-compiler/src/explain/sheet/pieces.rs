//! The diagrams and rules of one piece.

use betza_runtime::__private::{
    Conversion, Directions, DropRule, DropSite, PieceRules, Promotion, Trigger,
};
use betza_runtime::{Piece, Side};

use super::words::{Words, capitalized, holding};
use super::{Diagram, PieceSheet};
use crate::diagnostic::alternatives;
use crate::explain::figure::Figure;
use crate::explain::{Explanation, sentence, svg};
use crate::rules::{Movement, Path, Rules};

/// The sheet of `piece`, if its side has it. Its figures are added to `drawn`.
pub(super) fn describe(rules: &Rules, piece: Piece, drawn: &mut Vec<Figure>) -> Option<PieceSheet> {
    let (words, Piece { side, kind }) = (Words(&rules.description), piece);
    let allowed = rules.description.sided(side, kind)?.allowed;
    let (usual, local): (Vec<&Movement>, Vec<&Movement>) =
        rules.movements_of(piece).iter().partition(|it| (allowed - (it.from & it.to)).is_empty());
    let paths: Vec<Path> = usual.iter().flat_map(|movement| as_seen(side, movement)).collect();
    let (mut explanation, mut notes) = (Explanation::default(), Vec::new());
    if explanation.draw_examples(&paths, sentence::describe(&paths)).is_err() {
        notes.extend(sentence::describe(&paths).into_iter().map(|sentence| sentence.text));
    }
    for movement in local {
        let limits = [("From", movement.from), ("Onto", movement.to)];
        let (word, region) = limits.into_iter().min_by_key(|it| (it.1 & allowed).len())?;
        for mut sentence in sentence::describe(&as_seen(side, movement)) {
            sentence.text[..1].make_ascii_lowercase();
            let note = format!("{word} {}: {}", words.area(side, region), sentence.text);
            notes.extend((!notes.contains(&note)).then_some(note));
        }
    }
    notes.extend(rules.movements_of(piece).is_empty().then(|| "Does not move.".into()));
    notes.extend(other_rules(words, piece));
    let diagram = |figure: &Figure| Diagram {
        svg: svg::diagram(figure),
        size: figure.board.files,
        captions: figure.captions.clone(),
    };
    let diagrams = explanation.figures.iter().map(diagram).collect();
    drawn.extend(explanation.figures);
    Some(PieceSheet { piece, title: capitalized(&words.name(side, kind)), diagrams, notes })
}

/// The paths of `movement` from the side of their owner.
fn as_seen(side: Side, movement: &Movement) -> Vec<Path> {
    let turned = |path: &Path| if side == Side::White { path.clone() } else { path.turned() };
    let mut paths: Vec<Path> = movement.paths.iter().map(turned).collect();
    paths.sort();
    paths
}

fn other_rules(words: Words<'_>, piece: Piece) -> Vec<String> {
    let (description, side) = (words.0, piece.side);
    let (rules, allowed) =
        (description.piece_rules(side, piece.kind), description.allowed_squares(piece));
    let mut notes = Vec::from_iter(holding([
        (description.is_royal(piece), "It is royal."),
        (description.castling_moves(piece).next().is_some(), "It can castle."),
        (rules.continues_capturing, "After a capture it must capture again if it can."),
        (
            !rules.homes.is_empty(),
            "When it is captured it returns to a square on which its kind starts, if that is empty: of two the one of the same shade, and else the nearest by file.",
        ),
        (rules.defects, "When it captures it changes sides."),
        (rules.may_remove_itself, "While it is paralysed it may leave the board, as a move."),
        (
            description.waiting[side.index()].contains(piece.kind),
            "It waits behind a piece on the first rank, and enters when that leaves. It is lost if that is captured.",
        ),
        (rules.royal_bans.flight, "In check it may only capture the checker."),
        (rules.royal_bans.leap_from_check, "In check it may go only one square."),
        (rules.royal_bans.through_check, "It may not pass through check."),
    ]));
    if 2 * allowed.len() <= description.squares().count() && rules.promotion.is_none() {
        notes.push(format!("It keeps to {}.", words.area(side, allowed)));
    }
    for (verb, kinds) in [("capture", rules.cannot_capture), ("pass over", rules.cannot_hop)] {
        notes.extend(
            (!kinds.is_empty())
                .then(|| format!("It cannot {verb} any {}.", words.kinds(!side, kinds))),
        );
    }
    notes.extend(powers(words, side, rules));
    notes.extend(rules.conversion.map(|conversion| match conversion {
        Conversion::Enclosed => "Enemies in a line between it and a friend change sides.".into(),
        _ => "Enemies next to the square on which it arrives change sides.".into(),
    }));
    notes.extend(rules.promotion.iter().flat_map(|it| promotion(words, side, it)));
    notes.extend(
        rules.promotion_limit.map(|most| format!("No promotion gives a side more than {most}.")),
    );
    notes.extend(rules.drop.iter().flat_map(|it| drop(words, side, it)));
    notes
}

/// How a piece captures indirectly, and whom it paralyses.
fn powers(words: Words<'_>, side: Side, rules: &PieceRules) -> Vec<String> {
    let (indirect, paralysis) = (rules.indirect, rules.paralysis);
    let pinch = indirect.pinches.map(|Directions { ranks, files, diagonals }| {
        let lines =
            Vec::from_iter(holding([(ranks, "rank"), (files, "file"), (diagonals, "diagonal")]));
        format!(
            "It takes each enemy next to its destination that has a friend right behind on the {}.",
            alternatives(&lines)
        )
    });
    let sentences = [
        (
            "It takes the enemies on the other corners of the rectangle between its destination and its own ",
            side,
            indirect.coordinates,
            ".",
        ),
        ("It takes any ", !side, indirect.imitates, " in the manner in which that captures."),
        ("It paralyses any enemy ", !side, paralysis.adjacent, " next to it."),
        ("It paralyses any enemy ", !side, paralysis.attacked, " that it attacks."),
    ];
    let sentences = sentences.into_iter().filter(|it| !it.2.is_empty());
    pinch
        .into_iter()
        .chain(
            sentences.map(|(start, side, kinds, end)| {
                format!("{start}{}{end}", words.kinds(side, kinds))
            }),
        )
        .collect()
}

fn promotion(words: Words<'_>, side: Side, rule: &Promotion) -> Vec<String> {
    let choices = words.kinds(side, rule.choices.iter().copied().collect());
    let board = words.0.grid().all();
    let trigger = |&Trigger { from, to, captures_only }: &Trigger| {
        let place = |word: &str, region| match board - region {
            others if others.is_empty() => String::new(),
            _ => format!(" {word} {}", words.area(side, region)),
        };
        format!(
            "a {}{}{}",
            if captures_only { "capture" } else { "move" },
            place("from", from),
            place("to", to)
        )
    };
    let is_free = rule.triggers.iter().any(|it| !(it.to - rule.compulsory).is_empty());
    let triggers = Vec::from_iter(rule.triggers.iter().map(trigger)).join(", or ");
    let verb = if is_free { "may promote" } else { "promotes" };
    let mut notes = Vec::from_iter(
        (!triggers.is_empty()).then(|| format!("It {verb} to {choices} on {triggers}.")),
    );
    if is_free && !rule.compulsory.is_empty() {
        notes.push(format!("It must promote on {}.", words.area(side, rule.compulsory)));
    }
    let in_place = rule.in_place.map(|it| words.area(side, it.region));
    notes.extend(
        in_place.map(|area| format!("On {area} it may promote to {choices} in place of a move.")),
    );
    notes
}

fn drop(words: Words<'_>, side: Side, rule: &DropRule) -> Vec<String> {
    let site = match rule.site {
        DropSite::Any => "",
        DropSite::Enclosing => ", where it encloses a line of enemies",
        DropSite::BesideFriend => ", next to a friend",
        DropSite::AwayFromEnemies => ", but not beside an enemy",
        DropSite::Falling => ", on the lowest empty square of a file",
        DropSite::SlidingIn => ", where it stops on sliding in from an edge",
    };
    let mut notes = vec![format!("It drops on {}{site}.", words.area(side, rule.region))];
    notes.extend(
        rule.per_file.map(|most| format!("It does not drop on a file where its side has {most}.")),
    );
    notes.extend(
        rule.per_wing.map(|most| format!("It does not drop on a wing where its side has {most}.")),
    );
    notes.extend(holding([
        (rule.on_both_shades, "Its drops are shared between the two shades."),
        (!rule.may_check, "Its drop may not give check."),
        (rule.may_check && !rule.may_mate, "Its drop may not mate."),
        (rule.is_compulsory, "A side that can drop it must."),
    ]));
    notes
}
