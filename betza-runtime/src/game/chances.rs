//! Whether a side can still win, which decides a game whose other side has run out of time.

use alloc::vec::Vec;

use super::{dead_material, lone_piece};
use crate::any::erased::{Erased, PieceSet};
use crate::backend::Backend;
use crate::board::piece::KindSet;
use crate::description::{Ending, Endings, Payoff};
use crate::{Description, Piece, Position, Side};

impl<V: Backend> Position<V> {
    /// Whether `side` may yet win, however badly the other plays. It is `false` only where the rules prove
    /// that: when the position is decided or dead, and when the side has nothing left that could bring
    /// about an ending in its favour.
    ///
    /// ```
    /// # use betza::{Position, Side};
    /// # use betza_variants::{Chess, KingOfTheHill};
    /// let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    /// assert!(!fen.parse::<Position<Chess>>()?.can_win(Side::Black));
    /// assert!(fen.parse::<Position<KingOfTheHill>>()?.can_win(Side::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn can_win(&self, side: Side) -> bool {
        can_win(self, side)
    }
}

pub(crate) fn can_win(position: &dyn Erased, side: Side) -> bool {
    if let Some(outcome) = position.outcome().or_else(|| dead_material::outcome(position)) {
        return outcome.winner == Some(side);
    }
    let description = position.description();
    let own = position.squares(PieceSet::Side(side));
    let gains = |side: Side| {
        description.captures_to_hand
            || description.has_outside_supply
            || !description.endless.is_empty()
            || description.any_piece(|it| it.defects)
                && position.squares(PieceSet::Side(!side)).len() > 1
            || position.setup().waiting[side.index()].iter().any(Option::is_some)
            || position.setup().hands[side.index()].iter().any(|&count| count > 0)
    };
    let pieces = || own.iter().filter_map(|square| position.piece_at(square));
    let may_mate = || !has_too_little_to_mate(position, side) || gains(!side);
    gains(side)
        || pieces().any(|piece| !is_harmless(description, piece)) && may_mate()
        || pieces().filter(|&piece| description.is_royal(piece)).count() > 1
        || wins_without_check(description, side, &mut pieces())
}

/// Whether `side` has a king and one piece that cannot mate the other's bare king, and nothing else to gain by checks.
fn has_too_little_to_mate(position: &dyn Erased, side: Side) -> bool {
    let description = position.description();
    let pieces = |side| {
        let squares = position.squares(PieceSet::Side(side)).iter();
        let mut pieces: Vec<Piece> =
            squares.filter_map(|it| position.piece_at(it)).take(3).collect();
        pieces.sort_by_key(|&piece| !description.is_royal(piece));
        pieces
    };
    let (&[king, helper], &[bare]) = (&pieces(side)[..], &pieces(!side)[..]) else { return false };
    let counts_checks =
        description.endings.decisive.iter().any(|it| matches!(it, Ending::Checks { .. }));
    !counts_checks
        && description.is_royal(bare)
        && description.is_royal(king)
        && is_harmless(description, king)
        && lone_piece::cannot_mate(position, [king, helper], bare)
}

/// Whether `piece` can never check, nor become or bring a piece that can.
fn is_harmless(description: &Description, piece: Piece) -> bool {
    let rules = description.piece_rules(piece.side, piece.kind);
    description.harmless[piece.side.index()].contains(piece.kind)
        && rules.promotion.is_none()
        && rules.conversion.is_none()
}

/// Whether some ending could go in favour of `side`, which keeps its `pieces` and gives no check.
fn wins_without_check(
    description: &Description,
    side: Side,
    pieces: &mut dyn Iterator<Item = Piece>,
) -> bool {
    let Endings { decisive, checkmate, lone_mate, unprepared_mate, stalemate, .. } =
        &description.endings;
    let own: KindSet = pieces.map(|piece| piece.kind).collect();
    // A count may go either way.
    let favours = |payoff: Payoff, to: Side| payoff.winner(to, || Some(side)) == Some(side);
    let either = |payoff| favours(payoff, side) || favours(payoff, !side);
    let by_kinds = |kinds: [KindSet; 2], payoff| {
        kinds[side.index()].0 & own.0 != 0 && favours(payoff, side)
            || !kinds[(!side).index()].is_empty() && favours(payoff, !side)
    };
    let decides = |ending: &Ending| match *ending {
        Ending::Goal(goal) => by_kinds(goal.kinds, goal.payoff),
        Ending::Formation { kinds, payoff, .. } => by_kinds(kinds, payoff),
        Ending::Checks { payoff, .. } => favours(payoff, !side),
        Ending::Extinction(rule) => either(rule.payoff),
        Ending::Castled { payoff, .. } => payoff.into_iter().any(either),
        Ending::BareKing { payoff, .. }
        | Ending::FullBoard { payoff }
        | Ending::Passes { payoff } => either(payoff),
    };
    let endings = &description.endings;
    let others = [
        endings.mutual_extinction,
        endings.repetition.map(|rule| rule.payoff),
        endings.repetition.and_then(|rule| rule.perpetual_check),
        endings.chase.as_ref().map(|rule| rule.payoff),
        endings.to_and_fro.map(|rule| rule.1),
        endings.move_limit.map(|rule| rule.payoff),
        endings.impasse.map(|rule| rule.payoff),
    ];
    decisive.iter().any(decides)
        || either(*stalemate)
        || favours(*checkmate, side)
        || lone_mate.iter().chain(unprepared_mate).any(|rule| favours(rule.1, !side))
        || others.into_iter().flatten().any(either)
}
