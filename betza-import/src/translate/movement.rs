//! Where each of a kind's ways applies, and what it has to do with en passant.

use std::collections::BTreeSet;

use betza_runtime::{Region, Side, Square};

use crate::game::Game;
use crate::moves::{Manner, Step, Way, shape};
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::settings::sided;
use crate::start::Kind;

/// Ways that a kind has between two regions. An initial way here is one that can be taken en passant.
pub(super) struct Movement {
    pub ways: BTreeSet<Way>,
    pub from: Region,
    pub to: Region,
}

/// One kind of one side.
#[derive(Clone, Copy)]
pub(super) struct Mover<'a> {
    pub game: &'a Game<'a>,
    pub side: Side,
    pub kind: Kind,
}

impl Mover<'_> {
    /// The ways that it has everywhere.
    pub fn plain_ways(self) -> BTreeSet<Way> {
        let is_late = |way: &Way| way.step.1 == 0 && self.sideways_region() != self.game.board;
        self.game
            .ways(self.kind)
            .iter()
            .copied()
            .filter(|way| !way.initial && !is_late(way))
            .collect()
    }

    /// The ways that it has in some places only.
    pub fn local_movements(self) -> Result<Vec<Movement>, Fault> {
        let (game, lines) =
            (self.game, self.game.settings.squares("diagonalLines") & self.game.board);
        let late = game.ways(self.kind).iter().filter(|way| !way.initial).copied().collect();
        let mut movements = vec![
            Movement {
                ways: &late - &self.plain_ways(),
                from: self.sideways_region(),
                to: game.board,
            },
            Movement { ways: self.diagonal_ways(), from: lines, to: lines },
        ];
        for (way, from) in self.first_moves() {
            let (open, closed) = self.split_by_en_passant(way, from)?;
            for (initial, from) in [(true, open), (false, closed)] {
                let way = Way { initial, ..way };
                let is_alike = |it: &&mut Movement| {
                    (it.from, it.to) == (from, game.board)
                        && it.ways.iter().all(|it| it.initial == initial)
                };
                match movements.iter_mut().find(is_alike) {
                    Some(movement) => drop(movement.ways.insert(way)),
                    None => movements.push(Movement { ways: [way].into(), from, to: game.board }),
                }
            }
        }
        movements.retain(|movement| !movement.ways.is_empty() && !movement.from.is_empty());
        Ok(movements)
    }

    /// The squares from which it has no move, as the compiler finds them.
    pub fn dead_squares(self) -> Result<Region, Fault> {
        let mut movements = self.local_movements()?;
        movements.push(Movement {
            ways: self.plain_ways(),
            from: self.game.board,
            to: self.game.board,
        });
        let is_alive = |from: Square| {
            movements.iter().filter(|movement| movement.from.contains(from)).any(|movement| {
                let ways = movement.ways.iter().filter(|way| !way.initial);
                !(self.targets(ways, from) & movement.to).is_empty()
            })
        };
        Ok(self.game.board.iter().filter(|&square| !is_alive(square)).collect())
    }

    /// Where `ways` could take it from `from`.
    pub fn targets<'w>(self, ways: impl Iterator<Item = &'w Way>, from: Square) -> Region {
        let targets =
            ways.flat_map(|way| way.reach()).filter_map(|it| self.game.after(self.side, from, it));
        targets.collect::<Region>() & self.game.mobility(self.side, self.kind)
    }

    /// The ways by which it captures en passant: those that it cannot also move by.
    pub fn en_passant_ways(self) -> Result<BTreeSet<Way>, Fault> {
        let (game, option) = (self.game, sided("enPassantTypes", self.side));
        let is_able = self.piece_type().is("pawn") || game.is_listed(&option, self.kind);
        if !is_able
            || game.region("enPassantRegion", self.side).is_empty()
            || !self.meets_first_moves()
        {
            return Ok(BTreeSet::new());
        }
        let (captures, quiet): (Vec<Way>, Vec<Way>) =
            game.ways(self.kind).iter().partition(|it| it.captures);
        let passed: BTreeSet<Step> = quiet.iter().flat_map(|way| way.reach()).collect();
        let mut ways = BTreeSet::new();
        for way in
            captures.into_iter().filter(|it| !quiet.contains(&Way { captures: false, ..*it }))
        {
            let is_plain = matches!(way.manner, Manner::Leap | Manner::Ride(_));
            if !is_plain || way.reach().any(|step| passed.contains(&step)) {
                let cause = format!(
                    "the moves of `{}` are too involved for en passant",
                    game.id(self.kind)
                );
                return game.settings.refuse(&option, cause);
            }
            ways.insert(way);
        }
        Ok(ways)
    }

    /// The squares on which it could capture en passant.
    pub fn en_passant_targets(self) -> Result<Region, Fault> {
        let (game, mut crossed) = (self.game, Region::EMPTY);
        for enemy in game.kinds.iter().map(|&kind| Mover { side: !self.side, kind, ..self }) {
            for (way, from) in enemy.first_moves() {
                crossed = from.iter().fold(crossed, |all, from| all | enemy.crossed(way, from));
            }
        }
        let is_able = !self.en_passant_ways()?.is_empty();
        Ok(if is_able {
            crossed & game.region("enPassantRegion", self.side)
        } else {
            Region::EMPTY
        })
    }

    fn meets_first_moves(self) -> bool {
        let enemy = |&kind: &Kind| Mover { side: !self.side, kind, ..self };
        self.game.kinds.iter().map(enemy).any(|enemy| !enemy.first_moves().is_empty())
    }

    fn piece_type(self) -> PieceType {
        self.game.type_of(self.kind)
    }

    /// Where a soldier may step sideways. It is the whole board for any other piece.
    fn sideways_region(self) -> Region {
        let is_soldier = self.piece_type().is("soldier");
        let first = if is_soldier { self.game.settings.number("soldierPromotionRank") } else { 1 };
        self.game.own_ranks(self.side, first, u32::MAX)
    }

    /// What `diagonalLines` adds to the pieces of janggi.
    fn diagonal_ways(self) -> BTreeSet<Way> {
        let piece = self.piece_type();
        // Only the king of a built-in variant moves as the type `wazir` and not as a custom piece.
        let king = self.game.settings.pieces.get(&piece).filter(|_| piece == PieceType::KING);
        let is_general = king.is_some_and(|it| it.moves == "W" && it.origin.built_in.is_some());
        let has_diagonals =
            ["wazir", "soldier", "rook", "janggiCannon"].iter().any(|it| piece.is(it));
        let ways = self
            .game
            .ways(self.kind)
            .iter()
            .filter(|it| it.step.0 == 0 && (has_diagonals || is_general));
        ways.flat_map(|way| [-1, 1].map(|right| Way { step: (right, way.step.1), ..*way }))
            .collect()
    }

    /// Each double step, triple step or initial way, and where it may start.
    fn first_moves(self) -> Vec<(Way, Region)> {
        let (game, side) = (self.game, self.side);
        let double = game.region("doubleStepRegion", side);
        let initial = game.ways(self.kind).iter().filter(|way| way.initial);
        let mut moves: Vec<(Way, Region)> = initial.map(|&way| (way, double)).collect();
        if self.piece_type().is("pawn") {
            for (length, region) in [(2, double), (3, game.region("tripleStepRegion", side))] {
                let way =
                    Way { initial: true, captures: false, manner: Manner::Lame, step: (0, length) };
                // A pawn must keep to its region on the squares that it crosses too.
                let mobility = game.mobility(side, self.kind);
                let is_free =
                    |&from: &Square| self.crossed(way, from).iter().all(|it| mobility.contains(it));
                moves.push((way, region.iter().filter(is_free).collect()));
            }
        }
        moves.retain(|(_, from)| !from.is_empty());
        moves
    }

    /// The squares between `from` and the furthest end of `way`, if they are on one line.
    fn crossed(self, way: Way, from: Square) -> Region {
        let ends = way.reach().filter(|&step| self.game.after(self.side, from, step).is_some());
        let Some((right, forward)) = ends.last() else { return Region::EMPTY };
        let (long, short) = shape((right, forward));
        let between = (1..long).filter(|_| short == 0 || short == long);
        between
            .filter_map(|it| {
                self.game.after(self.side, from, (right / long * it, forward / long * it))
            })
            .collect()
    }

    /// Splits `from` into the squares from which `way` can be taken en passant, and the others.
    fn split_by_en_passant(self, way: Way, from: Region) -> Result<(Region, Region), Fault> {
        let (game, option) = (self.game, sided("enPassantRegion", !self.side));
        let mut is_threatened = false;
        for &kind in &game.kinds {
            is_threatened |=
                !Mover { side: !self.side, kind, ..self }.en_passant_ways()?.is_empty();
        }
        let targets =
            if is_threatened { game.region("enPassantRegion", !self.side) } else { Region::EMPTY };
        let is_open = |&from: &Square| !(self.crossed(way, from) & targets).is_empty();
        let open: Region = from.iter().filter(is_open).collect();
        let id = game.id(self.kind);
        if open.iter().any(|from| !(self.crossed(way, from) - targets).is_empty()) {
            let cause =
                format!("it has only some of the squares that a first move of `{id}` crosses");
            return game.settings.refuse(&option, cause);
        }
        let quiet = game.ways(self.kind).iter().filter(|it| !it.initial && !it.captures);
        let usual: BTreeSet<Step> =
            quiet.flat_map(|it| it.reach()).filter(|&it| shape(it).0 > 1).collect();
        let is_blockable = matches!(way.manner, Manner::Lame | Manner::Ride(_));
        if !open.is_empty() && (!is_blockable || way.reach().any(|step| usual.contains(&step))) {
            let cause = "only a first move that can be blocked, and that the piece does not have \
                         anyway, can be taken en passant";
            return Err(game.settings.pieces[&self.piece_type()].origin.refuse(cause));
        }
        Ok((open, from - open))
    }
}
