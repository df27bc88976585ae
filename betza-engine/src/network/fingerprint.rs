//! Tells one variant's rules from another's by what they do, so that it does not matter how they are declared,
//! or whether they are compiled. Files hold the result, so it may not change.

use betza_runtime::__private::{Ending, Endings, Payoff};
use betza_runtime::{AnyMove, AnyPosition, Description, Side};

const GAMES: u64 = 12;
const PLIES: u64 = 200;
/// The most moves that are looked at. A variant with very many gets fewer games.
const MOVES: usize = 200_000;

/// A variant's rules, in two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    /// Of the start, the pieces and the endings.
    pub outline: u64,
    /// Of the legal moves and the results along some games.
    pub play: u64,
}

impl Fingerprint {
    /// That of the variant whose start position is `start`. It takes some milliseconds.
    #[must_use]
    pub fn of(start: &AnyPosition) -> Fingerprint {
        Fingerprint { outline: outline(start.description()), play: play(start) }
    }

    /// Whether it is that one. Most others are told at once.
    #[must_use]
    pub fn is_of(self, start: &AnyPosition) -> bool {
        self.outline == outline(start.description()) && self.play == play(start)
    }
}

/// Fowler, Noll and Vo's hash, in its 64-bit form 1a.
pub(super) fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn mixed(first: u64, second: u64) -> u64 {
    let hash = checksum([first, second].map(u64::to_le_bytes).as_flattened());
    hash ^ hash >> 32
}

fn code(winner: Option<Side>) -> u8 {
    winner.map_or(0, |side| 1 + side.index() as u8)
}

pub(super) fn outline(description: &Description) -> u64 {
    let mut facts = description.start_fen().as_bytes().to_vec();
    for piece in description.all_pieces() {
        facts.extend(
            description.piece_id(piece.kind).bytes().chain([description.is_royal(piece).into()]),
        );
        facts.extend(description.goal(piece).iter().map(|square| square.index() as u8));
    }
    for side in Side::BOTH {
        facts.extend(
            [description.checkmate_winner(side), description.stalemate_winner(side)].map(code),
        );
        facts.extend(description.vital_kinds(side).flatten().map(|kind| kind.index() as u8));
    }
    facts.extend(unusual_endings(&description.endings));
    // It changes no move.
    facts.extend(description.has_fog().then_some(b'?'));
    checksum(&facts)
}

/// A number and the result of each, which the games may never meet. Draws by material or by a number of moves
/// are left out, since declarations of one game differ in them.
fn unusual_endings(endings: &Endings) -> impl Iterator<Item = u8> {
    let (repetition, limit) = (endings.repetition, endings.move_limit);
    let decides = |payoff: &Payoff| *payoff != Payoff::Draws;
    let others = [
        endings.lone_mate.map(|it| it.1),
        endings.unprepared_mate.map(|it| it.1),
        endings.mutual_extinction,
        repetition.map(|it| it.payoff).filter(decides),
        repetition.and_then(|it| it.perpetual_check),
        limit.map(|it| it.payoff).filter(decides),
        endings.to_and_fro.map(|it| it.1),
        endings.counting.is_some().then_some(Payoff::Draws),
    ];
    let others = (100..).zip(others).filter_map(|(number, payoff)| Some((number, payoff?)));
    let mut all: Vec<[u8; 2]> = endings
        .decisive
        .iter()
        .map(decisive)
        .chain(others)
        .map(|(number, payoff)| [number, result(payoff)])
        .collect();
    all.sort_unstable();
    all.into_iter().flatten()
}

fn decisive(ending: &Ending) -> (u8, Payoff) {
    match *ending {
        Ending::Extinction(rule) => (1, rule.payoff),
        Ending::BareKing { payoff, .. } => (2, payoff),
        Ending::Goal(goal) => (3, goal.payoff),
        Ending::Formation { payoff, .. } => (4, payoff),
        Ending::FullBoard { payoff } => (5, payoff),
        Ending::Castled { payoff, .. } => (6, payoff[0]),
        Ending::Checks { payoff, .. } => (7, payoff),
        Ending::Passes { payoff } => (8, payoff),
    }
}

fn result(payoff: Payoff) -> u8 {
    match payoff {
        Payoff::Draws => 0,
        Payoff::WinFor(side) => code(Some(side)),
        Payoff::Wins => 3,
        Payoff::Loses => 4,
        Payoff::Points => 5,
        Payoff::MorePieces => 6,
        Payoff::FewerPieces => 7,
    }
}

/// Each game takes the move whose hash is least, so the order of a list does not matter.
fn play(start: &AnyPosition) -> u64 {
    let (mut hash, mut seen) = (0, 0);
    for game in 0..GAMES {
        let mut position = start.clone();
        for ply in 0..PLIES {
            let (moves, salt) = (position.legal_moves(), game * PLIES + ply);
            let keyed = |mv: AnyMove| {
                let mut next = position.clone();
                next.play_unchecked(&mv);
                (mixed(next.zobrist(), salt), next)
            };
            seen += moves.len();
            let mut nexts: Vec<(u64, AnyPosition)> = moves.into_iter().map(keyed).collect();
            hash = mixed(hash, nexts.iter().fold(0, |sum: u64, it| sum.wrapping_add(it.0)));
            let least =
                (0..nexts.len()).min_by_key(|&index| nexts[index].0).filter(|_| seen < MOVES);
            let Some(least) = least else { break };
            position = nexts.swap_remove(least).1;
        }
        hash = mixed(hash, code(position.outcome().and_then(|outcome| outcome.winner)).into());
    }
    hash
}
