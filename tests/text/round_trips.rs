//! Along random games, everything that is written reads back.

use betza::pgn::{Reader, Replayer, Writer};
use betza::{AnyGame, AnyPosition, AnyVariant, FenStyle};

use crate::{Random, VARIANTS, odd};

#[test]
fn positions_moves_and_games_read_back() {
    let mut random = Random::new(7);
    let games = VARIANTS.iter().map(|variant| (variant, 1)).chain(odd::ALL.iter().map(|v| (v, 3)));
    for (&variant, count) in games {
        for _ in 0..count {
            let mut game = AnyGame::new(variant.start_position());
            while game.moves().len() < 40 && game.position().outcome().is_none() {
                check_position(variant, game.position());
                let moves = game.position().legal_moves();
                game.play(&moves[random.below(moves.len())]).unwrap();
            }
            check_game(variant, &game);
        }
    }
}

fn check_position(variant: &dyn AnyVariant, position: &AnyPosition) {
    // FEN has no field for a pass that was just made, or for a trade that is banned.
    let remembers = ["janggi", "chushogi"].contains(&variant.description().name());
    for style in [FenStyle::Standard, FenStyle::Shredder] {
        let read = variant.parse_fen(&position.fen(style)).unwrap();
        assert_eq!(read.fen(style), position.fen(style));
        assert!(remembers || (&read, read.zobrist()) == (position, position.zobrist()), "{read:?}");
    }
    for mv in position.legal_moves() {
        assert_eq!(position.parse_move(&position.move_text(&mv)).as_ref(), Ok(&mv), "{position:?}");
        assert_eq!(position.parse_san(&position.san(&mv)).as_ref(), Ok(&mv), "{position:?}");
    }
}

fn check_game(variant: &dyn AnyVariant, game: &AnyGame) {
    let mut text = Vec::new();
    Writer::new(&mut text).game(game, &[]).unwrap();
    let mut reader = Reader::new(&text[..]);
    let read = Replayer::new(&[variant], VARIANTS[0]).game(&reader.next_game().unwrap().unwrap());
    assert_eq!(read.as_ref(), Ok(game), "{}", String::from_utf8_lossy(&text));
}
