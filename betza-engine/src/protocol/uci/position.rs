//! The `position` command.

use crate::protocol::conventions::completed_fen;
use crate::protocol::input::{split_at_word, split_word};
use crate::protocol::record::{GameRecord, MAX_PLIES};
use crate::protocol::session::Session;

pub(super) fn set_position(arguments: &str, session: &mut Session) -> Result<(), String> {
    session.lacks_position = true;
    let (start, texts) = split_at_word(arguments, "moves");
    let (first, dropped) = match split_word(start) {
        ("startpos", "") => (session.variant().start_position(), Vec::new()),
        ("fen", fen) => session
            .variant()
            .parse_fen_lenient(&completed_fen(fen))
            .map_err(|error| format!("position: {error}"))?,
        _ => {
            return Err(
                "position: write `startpos` or `fen FEN`, then `moves` and any moves".into()
            );
        }
    };
    let (mut position, mut moves) = (first.clone(), Vec::new());
    for (number, text) in (1..).zip(texts.split_whitespace()) {
        if number > MAX_PLIES {
            return Err(format!("position: a game may have at most {MAX_PLIES} plies"));
        }
        let mv = position
            .parse_move(text)
            .map_err(|error| format!("position: move {number}: {error}"))?;
        position.play_unchecked(&mv);
        moves.push(mv);
    }
    for right in dropped {
        session.say(format_args!("info string warning: {right}; it is dropped"));
    }
    session.set_game(GameRecord::new(first, moves));
    Ok(())
}
