//! A game that is played and read as text.

use betza_compiler::phrases::quoted;
use betza_runtime::__private::AsErased;
use betza_runtime::pgn::{ErrorKind, RawGame, Reader, Replayer, Writer};
use betza_runtime::{
    AnyGame, AnyMove, AnyPosition, FenStyle, MoveTextErrorKind, Notation, Outcome, Piece, Region,
    Side,
};

use crate::library::owner;
use crate::picture::piece_id;
use crate::{Error, Library, Played, Variant};

/// A game with its variant.
#[derive(Clone, Debug)]
pub struct Board {
    /// The variant.
    pub variant: Variant,
    /// The positions and moves.
    pub game: AnyGame,
    /// The tags of the record that it was read from.
    pub tags: Vec<(String, String)>,
}

impl Board {
    /// A game from `fen`, or from the start. Also gives a warning for each right that the board rules out.
    pub fn new(variant: Variant, fen: Option<&str>) -> Result<(Board, Vec<String>), Error> {
        let (start, dropped) = match fen.filter(|fen| fen.trim() != "startpos") {
            Some(fen) => variant.any().parse_fen_lenient(fen)?,
            None => (variant.any().start_position(), Vec::new()),
        };
        let warnings = dropped.iter().map(|right| format!("{right}; it is dropped")).collect();
        Ok((Board { variant, game: AnyGame::new(start), tags: Vec::new() }, warnings))
    }

    /// The one game of `text`, which is PGN, KIF, CSA or bare moves, and the warnings on it.
    pub fn read(text: &str, variant: Option<&Variant>) -> Result<(Board, Vec<String>), Error> {
        let mut reader = Reader::new(text.as_bytes());
        let record = reader.next_game().map_err(|error| Error::Record(error.to_string()))?;
        let record = record.ok_or_else(|| Error::Record("the text has no game".into()))?;
        let read = Board::of_record(&record, variant)?;
        match reader.next_game() {
            Ok(None) => Ok(read),
            _ => Err(Error::Record("moves stand after the result, or it has several games".into())),
        }
    }

    /// The game of `record`, and the warnings on it. Its tags may name any variant of the [`Library`], or
    /// `variant`, which is also that of a record that names none. Without one that is chess.
    pub fn of_record(
        record: &RawGame<'_>,
        variant: Option<&Variant>,
    ) -> Result<(Board, Vec<String>), Error> {
        let library = Library::shared();
        let fallback = variant.cloned().map_or_else(|| library.called("chess"), Ok)?;
        let is_named = record.tag("Variant").is_some_and(|name| library.called(&name).is_ok());
        let is_implied = ["Game", "GameType", "Format"].iter().any(|it| record.tag(it).is_some());
        let read = |loads_all| {
            let variants = [vec![fallback.clone()], library.variants(loads_all)].concat();
            let any: Vec<_> = variants.iter().map(Variant::any).collect();
            let start = fallback.any().start_position();
            (Played::read(&mut Replayer::new(&any, fallback.any()), record, start), variants)
        };
        let (mut played, mut variants) = read(is_implied && !is_named);
        // Another variant may have the name, or castle from the squares of the first position.
        let is_unknown = matches!(played.fault, Some((ErrorKind::Variant, _)));
        if is_unknown
            || owner(&variants, played.game.position())
                .is_some_and(|it| is_displaced(it, &played.game))
        {
            (played, variants) = read(true);
        }
        if let Some((_, cause)) = played.fault {
            return Err(Error::Record(cause));
        }
        let variant = owner(&variants, played.game.position()).unwrap_or(&fallback).clone();
        Ok((Board { variant, game: played.game, tags: played.tags }, played.warnings))
    }

    /// The present position.
    pub fn position(&self) -> &AnyPosition {
        self.game.position()
    }

    /// The ID of each piece that `side` holds, and how many.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = (String, u8)> {
        let (description, position) = (self.variant.description(), self.position());
        let kinds = description.kinds().filter(|&kind| description.can_hold(kind));
        let counted = kinds.map(move |kind| (Piece { side, kind }, position.in_hand(side, kind)));
        counted.filter(|it| it.1 > 0).map(|(piece, count)| (piece_id(description, piece), count))
    }

    /// The ID of each piece that waits behind the first rank, with the square on which it enters.
    pub fn waiting(&self) -> impl Iterator<Item = (String, String)> {
        let position = self.position();
        position.occupied().iter().filter_map(|square| {
            let piece =
                Piece { kind: position.waiting_behind(square)?, ..position.piece_at(square)? };
            Some((square.to_string(), piece_id(position.description(), piece)))
        })
    }

    /// How the game has ended, with or without the results that have to be claimed.
    pub fn outcome(&self, with_claims: bool) -> Option<Outcome> {
        if with_claims { self.game.outcome() } else { self.game.unclaimed_outcome() }
    }

    /// The legal move that `text` stands for, in `notation` or else in any that the variant's players use.
    pub fn read_move(&self, text: &str, notation: Option<Notation>) -> Result<AnyMove, Error> {
        let position = self.position();
        let mv = match position.read_move(text, notation.unwrap_or(Notation::San)) {
            Err(error) if notation.is_none() && error.kind() != MoveTextErrorKind::Ambiguous => {
                self.read_foreign(text, error.kind()).ok_or(error)??
            }
            read => read?,
        };
        self.expect_legal(&mv).map(|()| mv)
    }

    /// Refuses a move that the position or the game's history does not allow.
    pub fn expect_legal(&self, mv: &AnyMove) -> Result<(), Error> {
        if self.game.allows(mv) {
            return Ok(());
        }
        let position = self.position();
        Err(Error::Move(match position.is_legal(mv) {
            true => format!("{} repeats a position too often", quoted(&position.move_text(mv))),
            false => format!("the move is not legal in {position}"),
        }))
    }

    /// `moves` from the present position in `notation`, with their numbers.
    pub fn variation(&self, moves: &[AnyMove], notation: Notation) -> String {
        let mut position = self.position().clone();
        let mut text = String::new();
        for mv in moves {
            text += &move_number(&position, text.is_empty());
            text += &(position.write_move(mv, notation) + " ");
            position.play_unchecked(mv);
        }
        text.trim_end().into()
    }

    /// The game as PGN, with its own tags and `tags`.
    pub fn pgn(&self, tags: &[(String, String)], notation: Notation) -> Result<String, Error> {
        let is_kept = |(name, value): &&(String, String)| {
            !name.contains('-')
                && (name != "Result" || ["1-0", "0-1", "1/2-1/2"].contains(&&**value))
        };
        let mut all: Vec<(&str, &str)> = Vec::new();
        for (name, value) in tags.iter().chain(self.tags.iter().filter(is_kept)) {
            if all.iter().all(|(known, _)| known != name) {
                all.push((name, value));
            }
        }
        let mut writer = Writer::new(Vec::new()).notation(notation);
        writer.game(&self.game, &all).map_err(Error::argument)?;
        Ok(String::from_utf8_lossy(&writer.into_inner()).into_owned())
    }

    /// Plays the legal move `mv`.
    pub fn play(&mut self, mv: &AnyMove) {
        self.forget_result();
        self.game.play_unchecked(mv);
    }

    /// Plays the coordinates `text`, even if they break a ban that records often ignore.
    pub fn play_recorded(&mut self, text: &str) -> Result<(), Error> {
        self.forget_result();
        Ok(self.game.play_recorded(text).map(drop)?)
    }

    /// Takes the last move back and returns it, if there is one.
    pub fn undo(&mut self) -> Option<AnyMove> {
        self.forget_result();
        self.game.undo()
    }

    /// A record's result is that of its moves alone.
    fn forget_result(&mut self) {
        self.tags.retain(|(name, _)| name != "Result");
    }

    /// The reading of a text that our own notations refuse as `refusal`, if another notation has one.
    fn read_foreign(
        &self,
        text: &str,
        refusal: MoveTextErrorKind,
    ) -> Option<Result<AnyMove, Error>> {
        let position = self.position();
        // Ranks from 0 would turn an illegal move into another one.
        let looks_like_ours =
            refusal != MoveTextErrorKind::Malformed && !text.trim().starts_with(char::is_uppercase);
        let declared = position.description().notations().iter().copied();
        let others = declared.filter(|&it| it != Notation::Iccs || !looks_like_ours);
        let read = |notation| Some((position.read_move(text, notation).ok()?, notation));
        let mut readings = others.chain([Notation::FairySan]).filter_map(read);
        let (mv, notation) = readings.next()?;
        Some(match readings.find(|(other, _)| *other != mv) {
            None => Ok(mv),
            Some((other, rival)) => Err(Error::Move(format!(
                "{} is {} in `{notation}` and {} in `{rival}`; name the notation",
                quoted(text),
                position.move_text(&mv),
                position.move_text(&other)
            ))),
        })
    }
}

/// Whether `game` begins with a right to castle from other squares than those of an unshuffled `variant`.
fn is_displaced(variant: &Variant, game: &AnyGame) -> bool {
    let description = variant.description();
    !description.is_shuffled()
        && description.displaces_castlers(&game.positions()[0].erased().setup())
}

/// The style of FEN that is called `name`.
pub fn fen_style(name: &str) -> Result<FenStyle, Error> {
    match name {
        "standard" => Ok(FenStyle::Standard),
        "shredder" => Ok(FenStyle::Shredder),
        "key" => Ok(FenStyle::Key),
        "sfen" => Ok(FenStyle::Sfen),
        "pdn" => Ok(FenStyle::Pdn),
        _ => Err(Error::argument(format!(
            "{} is no style of FEN; there are standard, shredder, key, sfen and pdn",
            quoted(name)
        ))),
    }
}

/// The royal pieces of the side to move that are in check.
pub fn checked(position: &AnyPosition) -> Region {
    let side = position.side_to_move();
    let royals = if position.is_check() { position.royals(side) } else { Region::EMPTY };
    let is_attacked =
        |&royal: &_| royals.len() == 1 || !position.attackers(royal, !side).is_empty();
    royals.iter().filter(is_attacked).collect()
}

/// What stands before a move of `position` in a line of moves.
pub fn move_number(position: &AnyPosition, is_first: bool) -> String {
    match position.side_to_move() {
        Side::White if position.moves_made() == 0 => format!("{}. ", position.fullmove_number()),
        _ if is_first => format!("{}...", position.fullmove_number()),
        _ => String::new(),
    }
}
