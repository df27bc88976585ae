//! Shows XBoard where a lifted piece can go, for the moves that it cannot work out itself.

use betza_runtime::{AnyMove, AnyPosition, Kind, Square};

use super::notation::read_square;

/// The piece that the user has lifted, if any, and where the first leg of its move has ended.
#[derive(Default)]
pub(super) struct Lifted(Option<(Square, Option<Square>)>);

impl Lifted {
    /// The reply to `lift` or `put` on `square`. After a leg that ends on a cyan square, XBoard lifts the
    /// piece again from there.
    pub fn follow(&mut self, lifts: bool, square: &str, position: &AnyPosition) -> Option<String> {
        // XBoard also reports pieces that are lifted from a hand, beside the board.
        let square = read_square(position.description(), square)?;
        let origin = self.0.filter(|_| !lifts).map(|(from, _)| from);
        let choices = origin.map_or(String::new(), |from| choices(position, from, square));
        if !choices.is_empty() {
            return Some(format!("choice {choices}"));
        }
        self.0 = match self.0 {
            Some((from, None)) if !lifts && goes_on(position, from, square) => {
                Some((from, Some(square)))
            }
            Some((_, Some(stop))) if lifts && stop == square => self.0,
            _ => lifts.then_some((square, None)),
        };
        self.0.map(|(from, stop)| format!("highlight {}", colours(position, from, stop)))
    }
}

/// The colour FEN for the piece on `from`. `stop` is where the first leg of its move has ended.
fn colours(position: &AnyPosition, from: Square, stop: Option<Square>) -> String {
    let mut moves = position.legal_moves();
    moves.retain(|mv| {
        mv.from() == Some(from) && stop.is_none_or(|stop| mv.side_captures().contains(&stop))
    });
    let description = position.description();
    let rank_text = |rank| {
        let squares = (0..description.files()).map(|file| Square::new(file, rank));
        let marks: Vec<Option<char>> =
            squares.map(|at| colour(position, &moves, at, stop.is_some())).collect();
        let runs = marks.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), String::from)).collect::<String>()
    };
    (0..description.ranks()).rev().map(rank_text).collect::<Vec<String>>().join("/")
}

/// Whether a move from `from` goes on after capturing on `stop`.
fn goes_on(position: &AnyPosition, from: Square, stop: Square) -> bool {
    position
        .legal_moves()
        .iter()
        .any(|mv| mv.from() == Some(from) && mv.side_captures().contains(&stop))
}

/// The letters of what the piece on `from` may promote to on `to`. XBoard asks about
/// `+` forms by itself.
fn choices(position: &AnyPosition, from: Square, to: Square) -> String {
    let (description, moves) = (position.description(), position.legal_moves());
    let is_offered = |&&kind: &&Kind| {
        moves.iter().any(|mv| (mv.from(), mv.to(), mv.promotion()) == (Some(from), to, Some(kind)))
    };
    let declared = position.piece_at(from).map_or(&[][..], |piece| description.promotions(piece));
    let ids = declared.iter().filter(is_offered).map(|&kind| description.piece_id(kind));
    ids.filter(|id| !id.starts_with('+')).collect()
}

/// Cyan if more legs follow, magenta for a choice of promotions, blue for a forced one, red for a
/// capture and yellow for any other move.
fn colour(
    position: &AnyPosition,
    moves: &[AnyMove],
    at: Square,
    is_last_leg: bool,
) -> Option<char> {
    if !is_last_leg && moves.iter().any(|mv| mv.side_captures().contains(&at)) {
        return Some('C');
    }
    let ends_here = |mv: &&AnyMove| mv.to() == at && (is_last_leg || mv.side_captures().is_empty());
    let arrivals: Vec<&AnyMove> = moves.iter().filter(ends_here).collect();
    let promotion = arrivals.first()?.promotion();
    // On a blue square XBoard waits for a letter, which a `+` form does not have.
    let is_plus_form =
        promotion.is_some_and(|kind| position.description().piece_id(kind).starts_with('+'));
    Some(if is_plus_form || arrivals.iter().any(|mv| mv.promotion() != promotion) {
        'M'
    } else if promotion.is_some() {
        'B'
    } else if arrivals.iter().any(|mv| position.is_capture(mv)) {
        'R'
    } else {
        'Y'
    })
}
