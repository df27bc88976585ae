//! The other half of the PGN benchmark. `pgn write N` prints seeded random games of up to 80 plies, and
//! `pgn replay FILE` plays every move of a file with pgn-reader and shakmaty and prints the number of games.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, stdout};
use std::ops::ControlFlow;

use betza::Game;
use betza_benches::Random;
use pgn_reader::{SanPlus, Visitor};
use shakmaty::{Chess, Position};

fn write(games: usize) -> Result<(), Box<dyn Error>> {
    let (mut writer, mut random) =
        (betza::pgn::Writer::new(BufWriter::new(stdout())), Random::default());
    for round in 0..games {
        let mut game = Game::<betza_variants::Chess>::start();
        for _ in 0..80 {
            if let Some(mv) =
                random.legal_move(game.position()).filter(|_| game.outcome().is_none())
            {
                game.play(mv)?;
            }
        }
        writer.game(&game.into(), &[("Event", "Benchmark"), ("Round", &round.to_string())])?;
    }
    Ok(())
}

struct Replay;

impl Visitor for Replay {
    type Tags = ();
    type Movetext = Chess;
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<bool> {
        let Ok(mv) = san.san.to_move(position) else { return ControlFlow::Break(false) };
        position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> bool {
        std::hint::black_box(&position);
        true
    }
}

fn replay(path: &str) -> Result<(), Box<dyn Error>> {
    let (mut reader, mut games) = (pgn_reader::Reader::new(File::open(path)?), 0);
    while let Some(is_legal) = reader.read_game(&mut Replay)? {
        games += u64::from(is_legal);
    }
    println!("{games}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    match &Vec::from_iter(std::env::args())[1..] {
        [command, games] if command == "write" => write(games.parse()?),
        [command, path] if command == "replay" => replay(path),
        _ => Err("usage: pgn write N | pgn replay FILE".into()),
    }
}
