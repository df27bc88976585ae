//! Perft by other Rust crates, each by the fastest calls that it offers for the mode.

use std::hint::black_box;
use std::ops::ControlFlow;

use gigachess::movegen::MoveSink;
use shakmaty::variant::{Antichess, Crazyhouse};
use shogi_usi_parser::FromUsi;

use crate::{Contender, Mode};

/// Counts a played leaf, and keeps the optimiser from skipping the move.
#[inline(always)]
pub fn leaf<T>(position: &T) -> u64 {
    black_box(position);
    1
}

/// cozy-chess.
pub fn cozy(fen: &str) -> Box<dyn Contender> {
    Box::new(cozy_chess::Board::from_fen(fen, false).expect("a valid FEN"))
}

impl Contender for cozy_chess::Board {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        let unused = cozy_chess::Move {
            from: cozy_chess::Square::A1,
            to: cozy_chess::Square::A1,
            promotion: None,
        };
        cozy_perft(self, depth, mode, &mut [unused; 256])
    }
}

fn cozy_perft(
    board: &cozy_chess::Board,
    depth: u32,
    mode: Mode,
    list: &mut [cozy_chess::Move; 256],
) -> u64 {
    let mut nodes = 0;
    if depth == 1 && mode == Mode::Count {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else if depth == 1 && mode == Mode::List {
        board.generate_moves(|moves| {
            for mv in moves {
                list[nodes as usize % 256] = mv;
                nodes += 1;
            }
            false
        });
        black_box(list);
    } else if depth == 1 && mode == Mode::Search {
        nodes = 1 + cozy_captures(board);
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes +=
                    if depth == 1 { leaf(&next) } else { cozy_perft(&next, depth - 1, mode, list) };
            }
            false
        });
    }
    nodes
}

fn cozy_captures(board: &cozy_chess::Board) -> u64 {
    let (side, mut nodes) = (board.side_to_move(), 0);
    let passed = board.en_passant().map_or(cozy_chess::BitBoard::EMPTY, |file| {
        cozy_chess::Square::new(file, cozy_chess::Rank::Sixth.relative_to(side)).bitboard()
    });
    board.generate_moves(|mut moves| {
        let enemies = board.colors(!side);
        moves.to &= if moves.piece == cozy_chess::Piece::Pawn { enemies | passed } else { enemies };
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += leaf(&next) + u64::from(!next.checkers().is_empty());
        }
        false
    });
    nodes
}

/// Keeps the captures among the moves that gigachess generates.
struct GigaCaptures {
    moves: gigachess::movegen::MoveList,
    enemies: u64,
    /// Where a pawn captures en passant, and the pawns.
    passed: u64,
    pawns: u64,
}

impl MoveSink for GigaCaptures {
    #[inline(always)]
    fn push_targets(&mut self, from: u8, targets: u64) {
        self.moves.push_targets(from, targets & self.enemies);
    }

    #[inline(always)]
    fn push_pawn_targets_offset(&mut self, targets: u64, offset: i8) {
        self.moves.push_pawn_targets_offset(targets & self.enemies, offset);
    }

    #[inline(always)]
    fn push_pawn_promotions_offset(&mut self, targets: u64, offset: i8) {
        self.moves.push_pawn_promotions_offset(targets & self.enemies, offset);
    }

    #[inline(always)]
    fn push_one(&mut self, mv: gigachess::Move) {
        let is_pawn = self.pawns >> mv.from().0 & 1 != 0;
        if (self.enemies | if is_pawn { self.passed } else { 0 }) >> mv.to().0 & 1 != 0 {
            self.moves.push_one(mv);
        }
    }
}

fn giga_captures(board: &gigachess::Board) -> u64 {
    let side = board.turn();
    let mut captures = GigaCaptures {
        moves: gigachess::movegen::MoveList::new(),
        enemies: board.occupied() ^ board.occ_color(side),
        passed: board.en_passant().map_or(0, |square| 1 << square.0),
        pawns: board.piece_bb(side, gigachess::Role::Pawn),
    };
    board.generate_moves_into(&mut captures);
    let played = |&mv: &gigachess::Move| {
        let mut next = *board;
        next.make_move_unchecked(mv);
        leaf(&next) + u64::from(next.in_check())
    };
    captures.moves.as_slice().iter().map(played).sum()
}

/// gigachess. It skips its hash in the count and list modes.
pub fn giga(fen: &str) -> Box<dyn Contender> {
    Box::new(gigachess::fen::parse_fen(fen).expect("a valid FEN"))
}

impl Contender for gigachess::Board {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        if mode == Mode::Count {
            return gigachess::Board::perft(self, depth);
        }
        if depth == 1 && mode == Mode::Search {
            return 1 + giga_captures(self);
        }
        let mut moves = gigachess::movegen::MoveList::new();
        self.generate_moves_into(&mut moves);
        if depth == 1 && mode == Mode::List {
            return black_box(&moves).as_slice().len() as u64;
        }
        let mut nodes = 0;
        for &mv in moves.as_slice() {
            if mode == Mode::List {
                let undo = self.make_move_perft(mv);
                nodes += Contender::perft(self, depth - 1, mode);
                self.unmake_move_perft(mv, undo);
            } else {
                let mut next = *self;
                next.make_move_unchecked(mv);
                nodes += if depth == 1 {
                    leaf(&next)
                } else {
                    Contender::perft(&mut next, depth - 1, mode)
                };
            }
        }
        nodes
    }
}

struct Shakmaty<P>(P);

fn shakmaty_position<P: shakmaty::FromSetup + std::fmt::Debug>(fen: &str) -> Shakmaty<P> {
    let fen: shakmaty::fen::Fen = fen.parse().expect("a valid FEN");
    Shakmaty(fen.into_position(shakmaty::CastlingMode::Standard).expect("a legal position"))
}

/// shakmaty, for chess.
pub fn shakmaty_chess(fen: &str) -> Box<dyn Contender> {
    Box::new(shakmaty_position::<shakmaty::Chess>(fen))
}

/// shakmaty, for crazyhouse.
pub fn shakmaty_crazyhouse(fen: &str) -> Box<dyn Contender> {
    Box::new(shakmaty_position::<Crazyhouse>(fen))
}

/// shakmaty, for antichess.
pub fn shakmaty_antichess(fen: &str) -> Box<dyn Contender> {
    Box::new(shakmaty_position::<Antichess>(fen))
}

impl<P: shakmaty::Position + Clone> Contender for Shakmaty<P> {
    /// It has no count mode, and lists then too.
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        let is_node = depth == 1 && mode == Mode::Search;
        let moves = if is_node { self.0.capture_moves() } else { self.0.legal_moves() };
        if depth == 1 && matches!(mode, Mode::Count | Mode::List) {
            return black_box(&moves).len() as u64;
        }
        let mut nodes = u64::from(is_node);
        for &mv in &moves {
            let mut next = Shakmaty(self.0.clone());
            next.0.play_unchecked(mv);
            nodes += if depth == 1 {
                leaf(&next) + u64::from(is_node && next.0.is_check())
            } else {
                next.perft(depth - 1, mode)
            };
        }
        nodes
    }
}

/// atomic-movegen, for the list mode.
pub fn atomic(fen: &str) -> Box<dyn Contender> {
    Box::new(atomic_movegen::board::Board::from_fen(fen).expect("a valid FEN"))
}

impl Contender for atomic_movegen::board::Board {
    fn perft(&mut self, depth: u32, _: Mode) -> u64 {
        atomic_movegen::perft(self, depth)
    }
}

/// shunsai, for the count and list modes.
pub fn shunsai(fen: &str) -> Box<dyn Contender> {
    let (board, rest) = fen.split_once('[').expect("a FEN with hands");
    let (hands, rest) = rest.split_once("] ").expect("a FEN with hands");
    let held = "RBGSNLPrbgsnlp".chars().map(|letter| match hands.matches(letter).count() {
        0 => String::new(),
        1 => letter.into(),
        count => format!("{count}{letter}"),
    });
    let hands = if hands.is_empty() { "-".into() } else { held.collect::<String>() };
    let sfen = format!("sfen {board} {} {hands} 1", if rest.starts_with('w') { 'b' } else { 'w' });
    Box::new(shunsai::Position::new(
        shogi_core::PartialPosition::from_usi(&sfen).expect("a valid SFEN"),
    ))
}

impl Contender for shunsai::Position {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        shunsai_perft(self, depth, mode, &mut Vec::with_capacity(8192))
    }
}

fn shunsai_perft(
    position: &mut shunsai::Position,
    depth: u32,
    mode: Mode,
    stack: &mut Vec<shogi_core::Move>,
) -> u64 {
    let (first, mut nodes) = (stack.len(), 0);
    if depth == 1 && mode == Mode::Count {
        let _ = position.generate_moves(|moves| {
            nodes += moves.len() as u64;
            ControlFlow::Continue(())
        });
        return nodes;
    }
    let _ = position.generate_moves(|moves| {
        moves.write_into(stack);
        ControlFlow::Continue(())
    });
    if depth == 1 {
        nodes = black_box(&stack[first..]).len() as u64;
    } else {
        for index in first..stack.len() {
            let mv = stack[index];
            let undo = position.do_move(mv);
            nodes += shunsai_perft(position, depth - 1, mode, stack);
            position.undo_move(mv, undo);
        }
    }
    stack.truncate(first);
    nodes
}
