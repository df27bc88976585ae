//! FEN as Fairy-Stockfish spells it.

use std::fmt::Write;

use betza_runtime::__private::{AsErased, EnPassant, Setup};
use betza_runtime::{AnyPosition, Description, Piece, Region, Side, Square};

use super::FairyBoard;

/// What a FEN shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct FenForm {
    /// Whether it is an SFEN.
    pub is_sfen: bool,
    /// Whether promoted pieces have a `~` even where no rule asks.
    pub shows_promoted: bool,
    /// The ply at which a player started the count of an endgame: 0 for as soon as possible, and less for
    /// not at all.
    pub count_started: i32,
    /// Whether the squares that the side to move neither holds nor can reach are `*`.
    pub has_fog: bool,
}

impl FairyBoard {
    /// The FEN of the present position.
    pub fn fen(&self, form: FenForm) -> String {
        let (variant, setup) = (&self.variant, self.position().erased().setup());
        let mut out = String::with_capacity(112);
        self.write_board(&mut out, &setup, form);
        if form.is_sfen {
            out.push_str([" b ", " w "][setup.side_to_move.index()]);
            self.write_counted_hands(&mut out, &setup);
            let _ = write!(out, " {}", u64::from(self.ply()) + 1);
            return out;
        }
        if !variant.has("freeDrops") && (variant.has("pieceDrops") || variant.has("seirawanGating"))
        {
            let _ = write!(out, "[{}{}]", self.hand(Side::White), self.hand(Side::Black));
        }
        out.push_str([" w ", " b "][setup.side_to_move.index()]);
        let length = out.len();
        Side::BOTH.into_iter().for_each(|side| self.write_rights(&mut out, &setup, side));
        out.push_str(if out.len() == length { "- " } else { " " });
        let (count, crossed) = (self.count(form.count_started), self.en_passant());
        let _ = match count {
            Some((limit, _)) => write!(out, "{limit}"),
            None if crossed.is_empty() => write!(out, "-"),
            None => crossed.iter().try_for_each(|square| write!(out, "{square}")),
        };
        if variant.has("checkCounting") {
            let _ = write!(out, " {}+{}", setup.checks_left[0], setup.checks_left[1]);
        }
        let clock = count.map_or(setup.halfmove_clock.into(), |(_, count)| count);
        let _ = write!(out, " {clock} {}", setup.fullmove_number);
        out
    }

    /// The pieces in the hand of `side`, in that side's case.
    pub fn hand(&self, side: Side) -> String {
        let mut out = String::new();
        for (piece, count) in self.held(&self.position().erased().setup(), side) {
            (0..count).for_each(|_| push_id(&mut out, self.variant.description(), piece));
        }
        out
    }

    fn held(&self, setup: &Setup, side: Side) -> impl Iterator<Item = (Piece, u8)> {
        let kinds = self.variant.hand_order.iter();
        let counted =
            kinds.map(move |&kind| (Piece { side, kind }, setup.hands[side.index()][kind.index()]));
        counted.filter(|&(_, count)| count > 0)
    }

    fn write_counted_hands(&self, out: &mut String, setup: &Setup) {
        let length = out.len();
        for (piece, count) in Side::BOTH.into_iter().flat_map(|side| self.held(setup, side)) {
            if count > 1 {
                let _ = write!(out, "{count}");
            }
            push_id(out, self.variant.description(), piece);
        }
        out.extend((out.len() == length).then_some('-'));
    }

    fn write_board(&self, out: &mut String, setup: &Setup, form: FenForm) {
        let (variant, description) = (&self.variant, self.variant.description());
        let marks = form.shows_promoted
            || variant.has("twoBoards")
            || variant.has("capturesToHand") && !variant.has("dropLoop");
        let promoted = if marks { self.promoted(self.game.moves().len()) } else { Region::EMPTY };
        let starred = setup.walls | if form.has_fog { fog(self.position()) } else { Region::EMPTY };
        for rank in (0..description.ranks()).rev() {
            let mut gap = 0;
            for square in (0..description.files()).map(|file| Square::new(file, rank)) {
                let piece = setup.piece_at(square).filter(|_| !starred.contains(square));
                if piece.is_none() && !starred.contains(square) {
                    gap += 1;
                    continue;
                }
                push_gap(out, std::mem::take(&mut gap));
                match piece {
                    Some(piece) => push_id(out, description, piece),
                    None => out.push('*'),
                }
                let has_no_face = |piece: Piece| {
                    let info = &description.pieces[piece.kind.index()];
                    !info.id.starts_with('+') && info.other_face.is_none()
                };
                out.extend(
                    (promoted.contains(square) && piece.is_some_and(has_no_face)).then_some('~'),
                );
            }
            push_gap(out, gap);
            out.extend((rank > 0).then_some('/'));
        }
    }

    /// Castling on the higher files, on the lower ones, and then the other open gates.
    fn write_rights(&self, out: &mut String, setup: &Setup, side: Side) {
        let description = self.variant.description();
        let mut push = |letter: u8| {
            out.push(char::from(if side == Side::White { letter } else { letter | b' ' }));
        };
        let own = self.position().by_side(side);
        let is_king = |square: &Square| {
            let kind = setup.piece_at(*square).map(|piece| piece.kind);
            description.castling[side.index()].iter().any(|rule| Some(rule.king) == kind)
        };
        let castlers = setup.castling & own;
        let king = castlers.iter().find(is_king);
        let mut partners: Vec<Square> = castlers.iter().filter(|&it| Some(it) != king).collect();
        partners.reverse();
        for partner in partners {
            let wing = if Some(partner) > king { b'K' } else { b'Q' };
            push(if self.is_960 { b'A' + partner.file() } else { wing });
        }
        if self.variant.has("gating") {
            let king = Region::from_iter(king.filter(|_| self.is_960));
            let gates = ((setup.unmoved & own) - castlers) | (setup.unmoved & king);
            gates.iter().for_each(|gate| push(b'A' + gate.file()));
        }
    }

    /// The squares that a pawn has just crossed, if a pawn attacks them or other pieces take en passant. Of any
    /// other piece, all of them and its own.
    fn en_passant(&self) -> Region {
        let (position, description) = (self.position(), self.variant.description());
        let capture = self.last_move().map_or(self.first_en_passant, |(before, mv)| {
            mv.promotion().is_none().then_some(())?;
            let made = (before.piece_at(mv.from()?)?, mv.from()?, mv.to());
            let routes = description
                .en_passant_routes
                .iter()
                .filter(|it| (it.piece, it.from, it.to) == made);
            let crossed = routes.map(|route| route.crossed).reduce(|all, more| all | more)?;
            Some(EnPassant { targets: crossed - position.walls(), victim: mv.to() })
        });
        let Some(EnPassant { targets: crossed, victim }) = capture else { return Region::EMPTY };
        if !self.is_pawn(position.piece_at(victim)) {
            return crossed | Region::from_iter([victim]);
        }
        let side = position.side_to_move();
        let option = format!("enPassantTypes{side}");
        let mut types = description.kinds().map(|kind| self.variant.type_of(kind));
        let has_others =
            types.any(|it| !it.is_among("pawn") && self.variant.options.lists(&option, it));
        let is_attacked = |&square: &Square| {
            let rank =
                if side == Side::White { square.rank().wrapping_sub(1) } else { square.rank() + 1 };
            let beside = position.by_side(side).iter();
            let mut beside =
                beside.filter(|it| it.rank() == rank && it.file().abs_diff(square.file()) == 1);
            beside.any(|it| self.is_pawn(position.piece_at(it)))
        };
        crossed.iter().filter(|square| has_others || is_attacked(square)).collect()
    }
}

/// The squares of the pieces that `fen` marks with `~`.
pub(super) fn marked_promoted(description: &Description, fen: &str) -> Region {
    let board = fen.split([' ', '[']).find(|it| !it.is_empty()).filter(|it| it.contains('~'));
    let mut marked = Region::EMPTY;
    for (row, rank) in board.unwrap_or_default().split('/').zip((0..description.ranks()).rev()) {
        for (at, _) in row.match_indices('~') {
            let gaps = row[..at]
                .split(|it: char| !it.is_ascii_digit())
                .filter_map(|it| it.parse::<u8>().ok());
            let pieces =
                row[..at].matches(|it: char| it.is_ascii_alphabetic() || it == '*').count();
            let width = pieces + gaps.map(usize::from).sum::<usize>();
            if (1..=description.files().into()).contains(&width) {
                marked.insert(Square::new(width as u8 - 1, rank));
            }
        }
    }
    marked
}

fn fog(position: &AnyPosition) -> Region {
    let moves = position.legal_moves();
    let reached = moves.iter().map(|mv| mv.castling_partner().unwrap_or(mv.to())).collect();
    position.description().grid().all() - position.by_side(position.side_to_move()) - reached
}

fn push_id(out: &mut String, description: &Description, piece: Piece) {
    let in_case = |it: char| if piece.side == Side::White { it } else { it.to_ascii_lowercase() };
    out.extend(description.piece_id(piece.kind).chars().map(in_case));
}

fn push_gap(out: &mut String, gap: u8) {
    out.extend((gap >= 10).then_some('1'));
    out.extend((gap > 0).then_some(char::from(b'0' + gap % 10)));
}
