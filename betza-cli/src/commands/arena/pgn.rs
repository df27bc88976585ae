//! Adds the games of a match to a file.

use std::io;
use std::path::Path;

use betza_lab::arena::Played;
use betza_runtime::pgn::Writer;
use betza_runtime::{Outcome, Reason};

use crate::failure::Failure;
use crate::{game_file, output};

pub(super) fn save(path: &Path, pair: &[Played; 2], number: u64) -> Result<(), Failure> {
    let add = |(played, game): (&Played, u8)| -> io::Result<()> {
        let (round, mut writer) = (format!("{number}.{game}"), Writer::new(Vec::new()));
        let result = Outcome::new(played.winner, Reason::Checkmate).result();
        let [white, black] = played.names.each_ref().map(String::as_str);
        let tags = [
            ("Round", &*round),
            ("White", white),
            ("Black", black),
            ("Result", result),
            ("Termination", &played.reason),
        ];
        writer.game(&played.game, &tags)?;
        match game_file::is_stream(path) {
            true => game_file::send(path, &writer.into_inner()),
            false => game_file::write(path, &writer.into_inner(), None).map(drop),
        }
    };
    pair.iter().zip(1..).try_for_each(add).map_err(|error| output::refusal(path, &error))
}
