//! What holds of the move index and the editor in every position.

use std::collections::BTreeSet;

use betza::__private::AsErased;
use betza::{AnyPosition, MoveIndex, Piece, Side};

/// Each legal move has a number of its own, unless very many have side effects.
pub fn assert_numbered(index: &MoveIndex, position: &AnyPosition) {
    let (numbered, moves) = (index.legal_moves(position), position.legal_moves());
    let numbers = BTreeSet::from_iter(numbered.iter().map(|it| it.0));
    assert_eq!(numbers.len(), numbered.len(), "two moves share a number in {position}");
    assert!(numbers.last().is_none_or(|&last| last < index.count()));
    let is_crowded = position.description().has_side_effects && moves.len() > 256;
    assert!(is_crowded || numbered.len() == moves.len(), "a move has no number in {position}");
    for (number, mv) in numbered.first().into_iter().chain(numbered.last()) {
        assert_eq!(index.number(position, mv), Some(*number), "{position}");
    }
}

/// What a position tells of itself is enough to build it again.
pub fn assert_rebuilt(position: &AnyPosition) {
    let (description, mut editor) = (position.description(), position.edit());
    let (unmoved, setup) = (position.unmoved(), position.erased().setup());
    // The pass that ends a game may leave a check, which no FEN can have.
    if setup.passes == 2 {
        return;
    }
    // Of several kings, the one that castles has to be named.
    let castlers = setup.castling;
    editor.clear().set_side_to_move(position.side_to_move()).set_moves_made(position.moves_made());
    editor.set_clocks(0, position.fullmove_number());
    for (file, piece) in setup.waiting_pieces() {
        editor.set_waiting(
            piece.side,
            file,
            position.waiting_behind(description.first_square(piece.side, file)),
        );
    }
    for square in position.walls() {
        editor.put_wall(square);
    }
    for square in position.occupied() {
        editor.put(square, position.piece_at(square).expect("it is occupied"));
        editor.set_promoted_from(square, position.promoted_from(square));
        editor.set_on_second_board(square, position.second_board().contains(square));
        editor.set_unmoved(square, unmoved.contains(square));
        editor.set_castling(square, castlers.contains(square));
    }
    for side in Side::BOTH {
        for kind in description.kinds().filter(|&kind| description.can_hold(kind)) {
            editor.set_in_hand(Piece { side, kind }, position.in_hand(side, kind));
        }
        editor.set_checks_left(side, position.checks_left(side).unwrap_or(0));
    }
    editor.set_en_passant(
        (position.en_passant_targets() | setup.passers).iter().chain(position.en_passant_victim()),
    );
    let key = |position: AnyPosition| position.fen(betza::FenStyle::Key);
    assert_eq!(editor.finish().map(key), Ok(key(position.clone())));
}
