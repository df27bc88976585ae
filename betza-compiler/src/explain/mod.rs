//! What `betza explain` shows of a spec: diagrams, and a sentence for each family of paths.
//!
//! Without a board, the paths that need no other piece share one diagram, and every other family has
//! its own, with the pieces that it needs put in as an example. With a board there is one diagram, and
//! the list of moves.

mod figure;
mod scene;
mod sentence;
mod sheet;
mod svg;
mod text;
mod trace;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;

use betza_runtime::Side;

use crate::diagnostic::alternatives;
use crate::notation::{self, Dialect, Fault, Spec, SpecDrop};
use crate::rules::{Actions, Leg, Length, Path};
use figure::Figure;
use scene::Scene;
use sentence::Sentence;
pub use sheet::{Diagram, PieceSheet, Sheet};
use trace::Tracer;

/// Further families share the last diagram's list of sentences, but are not drawn.
const MAX_FIGURES: usize = 12;

/// How far a diagram can reach from a piece in the middle of the largest board.
const MAX_RADIUS: u8 = 7;

/// A spec in pictures and words. `Display` writes it for a terminal.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    title: String,
    figures: Vec<Figure>,
    /// What is said of the whole piece.
    notes: Vec<String>,
    moves: Vec<String>,
    warnings: Vec<Fault>,
}

/// Why a spec cannot be explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The spec has these faults.
    Spec(Vec<Fault>),
    /// The board cannot be read, for this reason.
    Board(String),
    /// Its paths can be walked in more ways than are worth waiting for.
    TooManyWays,
}

impl Explanation {
    /// Explains `text`, on the board of `fen` if there is one. There the piece is `X`, or `x` if it is
    /// Black's; without either it is White's, on the empty square nearest the middle.
    ///
    /// # Errors
    ///
    /// If the spec or the board is at fault, or the spec is too intricate to draw.
    pub fn new(text: &str, dialect: Dialect, fen: Option<&str>) -> Result<Explanation, Refusal> {
        let board = fen.map(Scene::read).transpose().map_err(Refusal::Board)?;
        let (files, ranks) = board.as_ref().map_or((16, 16), |board| (board.files, board.ranks));
        let spec = notation::read(text, dialect, files, ranks).map_err(Refusal::Spec)?;
        let sentences = sentence::describe(&spec.paths);
        let mut explanation = Explanation {
            title: text.trim().to_owned(),
            figures: Vec::new(),
            notes: notes(&spec),
            moves: Vec::new(),
            warnings: spec.warnings,
        };
        match board {
            Some(board) => explanation.draw_among_pieces(&board, &spec.paths, sentences)?,
            None => explanation.draw_examples(&spec.paths, sentences)?,
        }
        Ok(explanation)
    }

    /// What is valid in the spec but probably not meant.
    #[must_use]
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The same as a standalone SVG picture.
    #[must_use]
    pub fn svg(&self) -> impl fmt::Display + '_ {
        svg::Picture(self)
    }

    fn draw_among_pieces(
        &mut self,
        board: &Scene,
        paths: &[Path],
        sentences: Vec<Sentence>,
    ) -> Result<(), Refusal> {
        let mut tracer = Tracer::new(board);
        for path in paths {
            tracer.trace(&if board.side == Side::White { path.clone() } else { path.turned() })?;
        }
        let moves = tracer.take_moves();
        self.moves = moves.into_iter().collect::<BTreeSet<_>>().into_iter().collect();
        let listed = if self.moves.is_empty() { "none".to_owned() } else { self.moves.join(" ") };
        self.notes.push(format!("Moves from {}: {listed}", board.origin));
        let captions = sentences.into_iter().map(|sentence| sentence.text).collect();
        self.figures.push(Figure { board: board.clone(), marks: tracer.take_marks(), captions });
        Ok(())
    }

    fn draw_examples(&mut self, paths: &[Path], sentences: Vec<Sentence>) -> Result<(), Refusal> {
        let board = Scene::blank(paths.iter().map(radius).max().unwrap_or(0).clamp(2, MAX_RADIUS));
        let steps = paths.iter().flat_map(|path| &path.legs).map(|leg| leg.step);
        if steps.flat_map(|it| [it.right, it.forward]).any(|it| it.unsigned_abs() > MAX_RADIUS) {
            self.notes
                .push(format!("Leaps of over {MAX_RADIUS} squares are only drawn with `--board`."));
        }
        let (alone, with_others): (Vec<_>, Vec<_>) =
            sentences.into_iter().partition(|sentence| needs_no_piece(&paths[sentence.paths[0]]));
        let mut tracer = Tracer::new(&board);
        for &index in alone.iter().flat_map(|sentence| &sentence.paths) {
            tracer.trace(&paths[index])?;
        }
        if !alone.is_empty() {
            let captions = alone.into_iter().map(|sentence| sentence.text).collect();
            self.figures.push(Figure {
                board: board.clone(),
                marks: tracer.take_marks(),
                captions,
            });
        }
        for sentence in with_others {
            if let Some(last) = self.figures.get_mut(MAX_FIGURES - 1) {
                last.captions.push(format!("Not drawn: {}", sentence.text));
                continue;
            }
            let mut examples = Vec::new();
            for &index in &sentence.paths {
                tracer.trace(&paths[index])?;
                examples.push(tracer.take_marks());
            }
            let marks = figure::overlay(examples);
            self.figures.push(Figure {
                board: board.clone(),
                marks,
                captions: vec![sentence.text],
            });
        }
        Ok(())
    }
}

fn notes(spec: &Spec) -> Vec<String> {
    let mut notes = Vec::new();
    if spec.paths.is_empty()
        && spec.advanced_paths.is_empty()
        && spec.castling.is_empty()
        && spec.drop.is_none()
    {
        notes.push("None of its paths fits the board.".to_owned());
    }
    let advanced: Vec<Path> =
        spec.advanced_paths.iter().map(|it| Path { initial: false, ..it.clone() }).collect();
    for Sentence { mut text, .. } in sentence::describe(&advanced) {
        text[..1].make_ascii_lowercase();
        notes.push(format!("On the square in front of its start, {text}"));
    }
    for castling in &spec.castling {
        let side = match (castling.left, castling.right) {
            (true, true) => "either side",
            (true, false) => "the left",
            (false, _) => "the right",
        };
        let partner = match castling.inset {
            0 => String::new(),
            inset => format!(", with the piece {} from the edge", sentence::squares(inset)),
        };
        notes.push(format!(
            "Castles by going {} to {side}{partner}.",
            sentence::squares(castling.distance)
        ));
    }
    notes.extend(spec.drop.as_ref().map(drop_note));
    if !spec.promotions.is_empty() {
        let ids: Vec<&str> = spec.promotions.iter().map(|(id, _)| id.as_str()).collect();
        notes.push(format!("Promotes to {}.", alternatives(&ids)));
    }
    notes
}

fn drop_note(drop: &SpecDrop) -> String {
    let first = drop.skipped_ranks.saturating_add(1);
    let ranks = match drop.ranks {
        u8::MAX => format!("from its rank {first} on"),
        last => format!("on its ranks {first} to {last}"),
    };
    let files = drop.per_file.map_or(String::new(), |most| format!(", at most {most} on a file"));
    let shades = if drop.on_both_shades { ", on both shades" } else { "" };
    format!("Drops {ranks}{files}{shades}.")
}

/// Whether the path is open on an empty board, and has no side effect on any.
fn needs_no_piece(path: &Path) -> bool {
    let passes = |actions: Actions| {
        actions.contains(Actions::EMPTY) && !actions.intersects(Actions::TAKE | Actions::UNLOAD)
    };
    let (last, before) = (path.legs[path.legs.len() - 1], &path.legs[..path.legs.len() - 1]);
    path.burst.is_empty()
        && !last.end.contains(Actions::SWAP)
        && path.legs.iter().all(|leg| passes(leg.between))
        && before.iter().all(|leg| passes(leg.end))
}

/// How far from the piece a diagram must reach to show the path, with two steps of each ride.
fn radius(path: &Path) -> u8 {
    let reach = |way: &[Leg]| {
        let (mut right, mut forward, mut furthest) = (0, 0, 0);
        for leg in path.legs.iter().chain(way) {
            let steps = i32::from(match leg.length {
                Length::Steps { min, max: Length::UNLIMITED } => min + 1,
                Length::Steps { max, .. } => max,
                Length::SameAs(_) => 2,
            });
            right += steps * i32::from(leg.step.right);
            forward += steps * i32::from(leg.step.forward);
            furthest = furthest.max(right.abs()).max(forward.abs());
        }
        furthest
    };
    let furthest = path.burst.iter().map(|way| reach(way)).fold(reach(&[]), i32::max);
    let rides =
        path.legs.iter().any(|leg| leg.length == Length::Steps { min: 1, max: Length::UNLIMITED });
    u8::try_from(furthest).unwrap_or(u8::MAX).max(if rides { 4 } else { 0 })
}
