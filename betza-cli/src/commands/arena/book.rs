//! A file of openings: games in PGN, or a FEN on each line.

use std::path::Path;

use betza_kit::Played;
use betza_runtime::pgn::{Reader, Replayer};
use betza_runtime::{AnyGame, AnyVariant};

use crate::failure::Failure;
use crate::input::read_text;
use crate::position::read_fen;

const MAX_BYTES: usize = 256 << 20;

/// The first `most` of its openings.
pub(super) fn read(
    path: &Path,
    variant: &dyn AnyVariant,
    most: usize,
) -> Result<Vec<AnyGame>, Failure> {
    let text = read_text(path, MAX_BYTES)?;
    let refusal = |line: u64, cause: &dyn std::fmt::Display| {
        Failure::BadInput(format!("{}:{line}: {cause}", path.display()))
    };
    let lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let is_fen = |(line, _): (&str, u64)| {
        !line.starts_with('[') && line.split(' ').next().is_some_and(|it| it.contains('/'))
    };
    let mut games = Vec::new();
    if lines.clone().next().is_some_and(is_fen) {
        for (line, number) in lines.take(most) {
            let position = read_fen(variant, line, &format!("{}:{number}", path.display()));
            games.push((number, AnyGame::new(position.map_err(|error| refusal(number, &error))?)));
        }
    } else {
        let (variants, mut reader) = ([variant], Reader::new(text.as_bytes()));
        let mut replayer = Replayer::new(&variants, variant);
        while let Some(record) =
            reader.next_game().map_err(|error| refusal(1, &error))?.filter(|_| games.len() < most)
        {
            let Played { game, fault, .. } =
                Played::read(&mut replayer, &record, variant.start_position());
            fault.map_or(Ok(()), |(_, cause)| Err(refusal(record.line(), &cause)))?;
            games.push((record.line(), game));
        }
    }
    match games.iter().find(|(_, game)| game.outcome().is_some()) {
        Some((line, _)) => Err(refusal(*line, &"the game is over, so it is no opening")),
        None if games.is_empty() => Err(refusal(1, &"the file has no opening")),
        None => Ok(games.into_iter().map(|(_, game)| game).collect()),
    }
}
