//! `betza fen`.

use betza_runtime::pgn::Writer;
use betza_runtime::{FenStyle, Notation, Outcome, Side};
use serde_json::{Value, json};

use super::Context;
use crate::failure::{Failure, Status};
use crate::position::PositionOptions;
use betza_kit::Played;
use betza_kit::picture::{Svg, TextBoard};

const EXAMPLES: &str = "Examples:
  betza fen chess --after \"e2e4 c7c5\"
  betza fen shogi --after \"7g7f 3c3d\" --board
  betza fen chess --after \"f3 e5 g4 Qh4\" --json
  betza fen fogofwar --after \"e4 d5\" --seen-by white --board
  betza fen capablanca --svg > capablanca.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    #[arg(help = crate::variant_file::HELP)]
    variant: String,
    #[command(flatten)]
    position: PositionOptions,
    /// Draw the position as text
    #[arg(long, group = "form")]
    board: bool,
    /// Draw the position as an SVG picture
    #[arg(long, group = "form")]
    svg: bool,
    /// Write castling rights as the partners' files, as in HAha
    #[arg(long, group = "form")]
    shredder: bool,
    /// Write the clocks as `0 1`, so that equal positions have equal text
    #[arg(long, group = "form")]
    key: bool,
    /// Write shogi's SFEN
    #[arg(long, group = "form")]
    sfen: bool,
    /// Write the FEN of Portable Draughts Notation
    #[arg(long, group = "form")]
    pdn: bool,
    /// Print the whole game as PGN
    #[arg(long, group = "form")]
    pgn: bool,
    /// Print the FEN, the outcome of the game, and who can still win as JSON
    #[arg(long, group = "form")]
    json: bool,
    /// In a variant with fog, show only what this side can see
    #[arg(long, value_name = "SIDE", conflicts_with_all = ["shredder", "key", "sfen", "pdn", "pgn", "json"])]
    seen_by: Option<Viewer>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Viewer {
    White,
    Black,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let played = self
            .position
            .play(context.registry.engine(&self.variant)?.variant(), context.registry)?;
        let (position, out) = (played.game.position(), &mut context.out);
        let viewer = self.seen_by.map(|viewer| Side::BOTH[viewer as usize]);
        match self {
            Options { board: true, .. } => {
                write!(out, "{}", TextBoard::new(position, played.outcome()).seen_by(viewer))
            }
            Options { svg: true, .. } => {
                write!(out, "{}", Svg::of_game(&played.game, played.outcome()).seen_by(viewer))
            }
            Options { json: true, .. } => writeln!(out, "{}", to_json(&played)),
            Options { shredder: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Shredder)),
            Options { key: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Key)),
            Options { sfen: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Sfen)),
            Options { pdn: true, .. } => writeln!(out, "{}", position.fen(FenStyle::Pdn)),
            Options { pgn: true, position: PositionOptions { notation, .. }, .. } => {
                let mut writer = Writer::new(out).notation(notation.unwrap_or(Notation::San));
                writer.game(&played.game, &tags(&played))
            }
            _ => writeln!(
                out,
                "{}",
                viewer.map_or_else(|| position.to_string(), |side| position.fen_seen_by(side))
            ),
        }?;
        Ok(Status::Success)
    }
}

/// The record's tags that PGN can hold. Its result stands if it has one.
fn tags(played: &Played) -> Vec<(&str, &str)> {
    let given = played.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let is_decided =
        |tag: &(&str, &str)| tag.0 == "Result" && ["1-0", "0-1", "1/2-1/2"].contains(&tag.1);
    let result = ("Result", played.outcome().map_or("*", Outcome::result));
    let result = given.clone().find(is_decided).unwrap_or(result);
    given.filter(|tag| tag.0 != "Result" && !tag.0.contains('-')).chain([result]).collect()
}

fn to_json(played: &Played) -> Value {
    let game = &played.game;
    let (position, name) = (game.position(), |side: Side| side.to_string().to_lowercase());
    let end = played.earlier_end.or_else(|| game.unclaimed_outcome());
    let can_win = |side| end.map_or_else(|| position.can_win(side), |end| end.winner == Some(side));
    let outcome = played.outcome().map(|outcome @ Outcome { winner, reason, .. }| {
        json!({
            "winner": winner.map(name),
            "reason": reason,
            "result": outcome.result(),
            "text": outcome.to_string(),
            "needs_claim": end.is_none(),
        })
    });
    json!({
        "fen": position.to_string(),
        "turn": name(position.side_to_move()),
        "check": position.is_check(),
        "legal": played.is_legal,
        "outcome": outcome,
        "can_win": { "white": can_win(Side::White), "black": can_win(Side::Black) },
    })
}
