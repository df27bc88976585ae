//! Castling and gates, which Fairy-Stockfish derives from the start position's castling field.

use betza_runtime::{Region, Side, Square};

use crate::game::Game;
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::script::Script;
use crate::settings::sided;
use betza_compiler::phrases::quoted;

/// One way to castle. Each piece has its start and its end.
pub(super) struct Castling {
    side: Side,
    king: [Square; 2],
    partner: [Square; 2],
}

impl Castling {
    fn is_king_side(&self) -> bool {
        self.partner[0] > self.king[0]
    }
}

pub(super) fn find(game: &Game<'_>) -> Result<Vec<Castling>, Fault> {
    let mut castlings: Vec<Castling> = Vec::new();
    for side in Side::BOTH.into_iter().filter(|_| game.settings.has("castling")) {
        let Some(king) = king(game, side) else { continue };
        let is_partner = |&square: &Square| holds(game, side, square, "castlingRookPieces");
        for partner in partner_squares(game, side, king).into_iter().filter(is_partner) {
            let castling = castling(game, side, king, partner)?;
            castlings.retain(|it| (it.side, it.is_king_side()) != (side, castling.is_king_side()));
            castlings.push(castling);
        }
    }
    castlings.sort_by_key(|castling| (castling.side, !castling.is_king_side()));
    Ok(castlings)
}

/// The squares of the castling field that stand for a right to castle. With gating, a file's letter
/// only opens a gate, unless the king has one too and no `K` or `Q` gives its side a right.
fn partner_squares(game: &Game<'_>, side: Side, king: Square) -> Vec<Square> {
    let settings = game.settings;
    let has_hand =
        settings.has("capturesToHand") || game.start.hands.iter().any(|man| man.side == side);
    let are_gates = settings.has("gating") && (has_hand || !settings.has("seirawanGating"));
    let wings = letters(game, side).filter(|letter| matches!(letter, 'k' | 'q'));
    let wings: Vec<Square> = wings.filter_map(|letter| named_square(game, side, letter)).collect();
    let all = named_squares(game, side);
    if !are_gates || wings.is_empty() && all.contains(&king) { all } else { wings }
}

fn castling(game: &Game<'_>, side: Side, king: Square, partner: Square) -> Result<Castling, Fault> {
    let settings = game.settings;
    if game.has_king(side) && game.type_of(game.start.board[&king].kind) != PieceType::KING {
        let option = sided("castlingKingPiece", side);
        return settings.refuse(&option, "Fairy-Stockfish castles with the `king` if there is one");
    }
    let (option, inward) =
        if partner > king { ("castlingKingsideFile", -1) } else { ("castlingQueensideFile", 1) };
    let king_to = Square::new(file(game, option), king.rank());
    match game.after(Side::White, king_to, (inward, 0)).filter(|_| game.board.contains(king_to)) {
        Some(partner_to) => {
            Ok(Castling { side, king: [king, king_to], partner: [partner, partner_to] })
        }
        None => settings.refuse(option, "castling would end off the board"),
    }
}

/// The castling field for `castlings`. Each is the only one on its side of the king.
pub(super) fn rights(castlings: &[Castling]) -> String {
    let letter =
        |it: &Castling| [['Q', 'K'], ['q', 'k']][it.side.index()][usize::from(it.is_king_side())];
    if castlings.is_empty() { "-".to_owned() } else { castlings.iter().map(letter).collect() }
}

pub(super) fn state(
    game: &Game<'_>,
    castlings: &[Castling],
    script: &mut Script,
) -> Result<(), Fault> {
    let id = |square: &Square| game.id(game.start.board[square].kind);
    script.each_side("castling", |view| {
        let journey = |[from, to]: [Square; 2]| {
            format!("{} {} to {}", id(&from), view.square(from), view.square(to))
        };
        let own = castlings.iter().filter(|castling| castling.side == view.side);
        Ok(own
            .map(|it| format!("castle {} with {}", journey(it.king), journey(it.partner)))
            .collect())
    })?;
    omit_lost_rights(game, castlings, script);
    if game.settings.has("chess960") && !castlings.is_empty() {
        // A shuffle that moves nothing still lets castling pieces start on any file.
        let lists = Side::BOTH.into_iter().zip(["shuffleset", "blackshuffle"]).filter_map(
            |(side, list)| {
                let castling = castlings.iter().find(|castling| castling.side == side)?;
                Some(format!("{list} {}; ", id(&castling.king[0])))
            },
        );
        script.state("chess960", format!("shuffle {{ {}}}", lists.collect::<String>()));
    }
    Ok(())
}

/// Notes the letters of the castling field that give neither a right nor a gate. Fairy-Stockfish
/// drops them too, but only its check of a file says so.
fn omit_lost_rights(game: &Game<'_>, castlings: &[Castling], script: &mut Script) {
    let settings = game.settings;
    let is_lost = |letter: &char| {
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        let letter = letter.to_ascii_lowercase();
        let square = named_square(game, side, letter);
        let is_used =
            |it: &Castling| square.is_some_and(|at| [it.king[0], it.partner[0]].contains(&at));
        let is_gate = settings.has("gating") && !matches!(letter, 'k' | 'q');
        !is_gate && !castlings.iter().any(is_used)
    };
    let lost: String = game.start.rights.chars().filter(is_lost).collect();
    if settings.has("castling") && !lost.is_empty() {
        let rule = format!(
            "the castling rights {}, for lack of a `castlingKingPiece` or of `castlingRookPieces`",
            quoted(&lost)
        );
        script.omit(&settings.origin("startFen"), &rule);
    }
}

/// The squares of `side`'s pieces that the castling field marks as unmoved.
pub(super) fn gates(game: &Game<'_>, side: Side) -> Region {
    let castles = letters(game, side).any(|letter| matches!(letter, 'k' | 'q'));
    let king = king(game, side).filter(|_| castles && game.settings.has("castling"));
    let is_own = |square: &Square| game.start.board.get(square).is_some_and(|man| man.side == side);
    named_squares(game, side).into_iter().chain(king).filter(is_own).collect()
}

fn letters(game: &Game<'_>, side: Side) -> impl Iterator<Item = char> {
    let own =
        game.start.rights.chars().filter(move |it| it.is_uppercase() == (side == Side::White));
    own.map(|letter| letter.to_ascii_lowercase())
}

/// The square that each of `side`'s letters in the castling field stands for.
fn named_squares(game: &Game<'_>, side: Side) -> Vec<Square> {
    letters(game, side).filter_map(|letter| named_square(game, side, letter)).collect()
}

fn named_square(game: &Game<'_>, side: Side, letter: char) -> Option<Square> {
    let rank = castling_rank(game, side);
    let partners = || rank.iter().filter(|&square| holds(game, side, square, "castlingRookPieces"));
    match letter {
        'k' if game.settings.has("castling") => {
            partners().filter(|it| it.file() <= file(game, "castlingRookKingsideFile")).last()
        }
        'q' if game.settings.has("castling") => {
            partners().find(|it| it.file() >= file(game, "castlingRookQueensideFile"))
        }
        _ => rank.iter().find(|square| square.file() == letter as u8 - b'a'),
    }
}

fn king(game: &Game<'_>, side: Side) -> Option<Square> {
    let kings =
        castling_rank(game, side).iter().filter(|&it| holds(game, side, it, "castlingKingPiece"));
    match kings.collect::<Vec<Square>>()[..] {
        [first, ref others @ ..] if others.is_empty() || game.settings.has("chess960") => {
            Some(first)
        }
        ref kings => kings.iter().copied().find(|it| it.file() == file(game, "castlingKingFile")),
    }
}

/// Whether `square` starts with a piece of `side` whose type the sided `option` lists.
fn holds(game: &Game<'_>, side: Side, square: Square, option: &str) -> bool {
    let man = game.start.board.get(&square);
    man.is_some_and(|man| man.side == side && game.is_listed(&sided(option, side), man.kind))
}

fn castling_rank(game: &Game<'_>, side: Side) -> Region {
    let rank = game.settings.number("castlingRank");
    game.own_ranks(side, rank, rank)
}

fn file(game: &Game<'_>, option: &str) -> u8 {
    game.settings.number(option) as u8 - 1
}
