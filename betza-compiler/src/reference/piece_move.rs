//! Turns the walks of one piece into legal moves.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::__private::{Cell, EnPassant, KindSet, Promotion, Setup};
use betza_runtime::{Kind, Piece, Region, Square};

use super::boards::is_open_to;
use super::walk::{Walk, Walker};
use super::wall::Landing;
use super::{Interpreter, Origin, Transition, squares_of, squares_where};

/// A completed walk, not known to be legal.
struct Attempt {
    mover: Cell,
    from: Square,
    to: Square,
    walk: Walk,
    promotion: Option<Kind>,
    /// Whether the promotion is the whole move.
    is_in_place: bool,
}

/// What tells two moves of one piece apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    /// Destination and promotion, which count only in a blast.
    blast: Option<(Square, Option<Kind>)>,
    /// The pieces before any changes sides or is reborn, if one may.
    landed: Option<Vec<Option<Piece>>>,
    /// With its clock cleared.
    result: Setup,
}

impl Interpreter<'_> {
    /// The legal moves of the piece on `from` along its own paths.
    pub(super) fn moves_from(&self, setup: &Setup, from: Square) -> Vec<Transition> {
        let attempts = self.attempts(&self.board_of(setup, from), from);
        let mut seen = BTreeSet::new();
        let mut moves = Vec::new();
        let mut tried = BTreeSet::new();
        for attempt in &attempts {
            let Attempt { to, walk, promotion, .. } = attempt;
            if !tried.insert((to, walk.captured, &walk.placed, promotion)) {
                continue;
            }
            let captures = !walk.captured.is_empty();
            for mut result in self.legal_results(setup, attempt) {
                let offer = self.offer_en_passant(&result, attempt, &attempts);
                let can_be_taken = self
                    .description
                    .en_passant_routes
                    .iter()
                    .any(|it| it.piece == attempt.mover.piece);
                if offer.is_some() && can_be_taken && self.description.has_long_turns() {
                    result.passers.insert(*to);
                }
                result = self.concluded(setup, result, walk.captured, promotion.is_some());
                if !self.description.has_long_turns() {
                    result = self.with_legal_en_passant(&Setup { en_passant: offer, ..result });
                }
                let blast = (captures && self.rules.description.blast.is_some())
                    .then_some((*to, *promotion));
                let converts = self.description.convertible != [KindSet::EMPTY; 2]
                    || self.description.any_piece(|it| !it.homes.is_empty());
                let landed = converts.then(|| landed(setup, attempt));
                if seen.insert(Identity {
                    blast,
                    landed,
                    result: Setup { halfmove_clock: 0, ..result },
                }) {
                    moves.push(Transition {
                        source: Origin::Board(from),
                        to: if changes_nothing(setup, attempt) { from } else { *to },
                        victims: walk.captured.len(),
                        result,
                    });
                }
            }
        }
        moves
    }

    /// `setup` with only those en passant targets on which a capture is legal, the endings aside.
    #[must_use]
    pub fn with_legal_en_passant(&self, setup: &Setup) -> Setup {
        if setup.en_passant.is_none() {
            return setup.clone();
        }
        let mut attempts = Vec::new();
        for from in squares_of(setup, setup.side_to_move) {
            self.add_en_passant_attempts(&self.board_of(setup, from), from, &mut attempts);
        }
        attempts.retain(|it| {
            !self.is_paralysed(setup, it.from) && !self.legal_results(setup, it).is_empty()
        });
        let targets: Region = attempts.iter().map(|attempt| attempt.to).collect();
        let victim = targets.iter().find_map(|target| self.en_passant_victim(setup, target));
        let en_passant = victim.map(|victim| EnPassant { targets, victim });
        Setup { en_passant, ..setup.clone() }
    }

    fn attempts(&self, setup: &Setup, from: Square) -> Vec<Attempt> {
        let Some(mover) = setup.cells[from.index()] else { return Vec::new() };
        let walker = Walker::new(*self, setup, mover.piece, None);
        let continues = self.rules.piece(mover.piece.side, mover.piece.kind).continues_capturing;
        let mut attempts = Vec::new();
        // Each part of a move: where it began, where it ended, and the walk up to there.
        let mut parts = Vec::new();
        walker.each_way(&Walk::new(from), self.is_unmoved(setup, from), &mut |to, walk| {
            parts.push((from, to, walk));
        });
        let indirect = self.indirect_captures(setup, from);
        parts.retain(|part| indirect.iter().all(|capture| capture.0 != part.1));
        parts.extend(
            indirect.into_iter().map(|(to, victims)| (from, to, Walk::capturing(from, victims))),
        );
        let mut continuations = BTreeMap::new();
        while let Some((start, to, walk)) = parts.pop() {
            let choices = self.promotions(setup, mover.piece, start, to, &walk);
            let stops =
                !self.description.promotes_after_chain && choices.iter().any(Option::is_some);
            if continues && !walk.captured.is_empty() && !stops {
                let goes_on = continuations.entry((to, walk.captured)).or_insert_with(|| {
                    let waiting = parts.len();
                    walker.each_way(&walk, false, &mut |next, further| {
                        if further.captured != walk.captured {
                            parts.push((to, next, further));
                        }
                    });
                    parts.len() > waiting
                });
                if *goes_on {
                    continue;
                }
            }
            let attempt = |promotion| Attempt {
                mover,
                from,
                to,
                walk: walk.clone(),
                promotion,
                is_in_place: false,
            };
            if changes_nothing(setup, &attempt(None)) {
                attempts.push(attempt(None));
            } else {
                attempts.extend(choices.into_iter().map(attempt));
            }
        }
        self.add_en_passant_attempts(setup, from, &mut attempts);
        self.add_in_place_attempts(setup, mover, from, &mut attempts);
        attempts
    }

    fn add_in_place_attempts(
        &self,
        setup: &Setup,
        mover: Cell,
        from: Square,
        attempts: &mut Vec<Attempt>,
    ) {
        let Piece { side, kind } = mover.piece;
        let Some(promotion @ Promotion { in_place: Some(rule), .. }) =
            &self.rules.piece(side, kind).promotion
        else {
            return;
        };
        if !(rule.region.contains(from)
            || rule.when_last && squares_where(setup, |it| it == mover.piece).len() == 1)
        {
            return;
        }
        for &kind in
            promotion.choices.iter().filter(|&&kind| self.is_available(setup, Piece { side, kind }))
        {
            let mut promoted =
                Setup { unmoved: setup.unmoved - Region::from_iter([from]), ..setup.clone() };
            promoted.cells[from.index()] = Some(Cell { piece: Piece { side, kind }, ..mover });
            let steps = if rule.steps { self.quiet_reach(&promoted, from) } else { Region::EMPTY };
            for to in steps.iter().chain([from]) {
                let attempt = Attempt {
                    mover,
                    from,
                    to,
                    walk: Walk::new(from),
                    promotion: Some(kind),
                    is_in_place: true,
                };
                if rule.may_attack || !self.is_hostile(&self.make(setup, &attempt).0, to) {
                    attempts.push(attempt);
                }
            }
        }
    }

    /// Whether the side to move is in check, or the piece on `square` could capture one of its pieces.
    fn is_hostile(&self, setup: &Setup, square: Square) -> bool {
        self.is_in_check(setup, setup.side_to_move)
            || setup.piece_at(square).is_some()
                && squares_of(setup, setup.side_to_move)
                    .any(|target| self.captures_at_once(setup, square, target))
    }

    /// Whether the limits let a piece become `piece`.
    fn is_available(&self, setup: &Setup, piece: Piece) -> bool {
        let limit = self.rules.piece(piece.side, piece.kind).promotion_limit;
        limit.is_none_or(|limit| squares_where(setup, |other| other == piece).len() < limit.into())
    }

    fn add_en_passant_attempts(&self, setup: &Setup, from: Square, attempts: &mut Vec<Attempt>) {
        let Some(mover) = setup.cells[from.index()] else { return };
        let walker = Walker::new(*self, setup, mover.piece, None);
        walker.each_en_passant(&Walk::new(from), self.is_unmoved(setup, from), &mut |to, walk| {
            let own = self.rules.piece(mover.piece.side, mover.piece.kind);
            let is_barred = own.promotion.as_ref().is_some_and(|promotion| !promotion.en_passant);
            for promotion in if is_barred {
                vec![None]
            } else {
                self.promotions(setup, mover.piece, from, to, &walk)
            } {
                attempts.push(Attempt {
                    mover,
                    from,
                    to,
                    walk: walk.clone(),
                    promotion,
                    is_in_place: false,
                });
            }
        });
    }

    /// What the piece may be after this move: `None` stands for itself.
    pub(super) fn promotions(
        &self,
        setup: &Setup,
        Piece { side, kind }: Piece,
        from: Square,
        to: Square,
        walk: &Walk,
    ) -> Vec<Option<Kind>> {
        let Some(promotion) = &self.rules.piece(side, kind).promotion else { return vec![None] };
        let triggered = promotion.triggers.iter().any(|trigger| {
            trigger.from.contains(from)
                && trigger.to.contains(to)
                && !(trigger.captures_only && walk.captured.is_empty())
        });
        if !triggered {
            return vec![None];
        }
        let is_available = |&kind: &Kind| self.is_available(setup, Piece { side, kind });
        let declined = (!promotion.compulsory.contains(to)).then_some(None);
        promotion.choices.iter().copied().filter(is_available).map(Some).chain(declined).collect()
    }

    /// The position after `attempt` with each wall and each gated piece, or none, if it is legal.
    fn legal_results(&self, setup: &Setup, attempt: &Attempt) -> Vec<Setup> {
        if changes_nothing(setup, attempt) {
            let result = self.after_pass(setup);
            return Vec::from_iter(self.is_safe(setup, &result, false).then_some(result));
        }
        let Attempt { from, to, .. } = *attempt;
        if self.is_banned_for_royal(setup, from, to) || !is_open_to(setup, from, to) {
            return Vec::new();
        }
        let (bare, took_own_royal) = self.make(setup, attempt);
        let is_legal = |result: &Setup| {
            self.is_safe(setup, result, took_own_royal)
                && self.is_safe_at_home(setup, result, from, Region::from_iter([to]))
                && !self.is_banned(setup, result, attempt)
                && !self.parries_by_wall(setup, result, bare.walls, took_own_royal)
                && !self.parries_by_promotion(setup, result, attempt)
        };
        let empty =
            self.empty_squares(&Setup { cells: rearranged(setup, attempt), ..setup.clone() });
        let gates = Region::from_iter((!attempt.is_in_place).then_some(from));
        let piece = attempt.mover.piece;
        let piece = Some(Piece { kind: attempt.promotion.unwrap_or(piece.kind), ..piece });
        let walled = self
            .with_walls(setup, &bare, Landing { from: Some(from), to, piece, empty })
            .into_iter();
        walled.flat_map(|result| self.with_gating(setup, result, gates, is_legal)).collect()
    }

    /// Whether `result` would leave the mover in check if `attempt` did not promote, where that counts.
    fn parries_by_promotion(&self, setup: &Setup, result: &Setup, attempt: &Attempt) -> bool {
        let Attempt { from, to, ref walk, .. } = *attempt;
        if !self.description.promotion_cannot_parry || attempt.promotion.is_none() {
            return false;
        } else if from == to
            && walk.captured.is_empty()
            && walk.placed.iter().all(|(old, new)| old == new)
        {
            return self.is_in_check(setup, setup.side_to_move);
        }
        let (mut plain, took_own_royal) =
            self.make(setup, &Attempt { promotion: None, walk: walk.clone(), ..*attempt });
        plain.walls = result.walls;
        if from != to && plain.is_empty(from) {
            plain.cells[from.index()] = result.cells[from.index()];
        }
        !self.keeps_royals(setup, &plain, took_own_royal)
    }

    /// The position after `attempt`, and whether that took a royal piece of the mover's side.
    fn make(&self, setup: &Setup, attempt: &Attempt) -> (Setup, bool) {
        let Attempt { mover, from, to, ref walk, promotion, .. } = *attempt;
        let side = mover.piece.side;
        let mut result = Self::next_turn(setup);
        result.cells = rearranged(setup, attempt);
        let carried = walk.placed.iter().filter(|(old, new)| old != new).map(|&(old, _)| old);
        let mut disturbed = walk.captured | carried.collect();
        if from != to || promotion.is_some() {
            disturbed.insert(from);
        }
        let step = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
        if !self
            .description
            .sided(side, mover.piece.kind)
            .is_some_and(|it| it.idle_steps.contains(&step))
        {
            self.clock_move_of(mover.piece.kind, &mut result);
        }
        if let Some(kind) = promotion {
            let flips = self.description.pieces[mover.piece.kind.index()].other_face == promotion;
            let old = Some(mover.piece.kind)
                .filter(|old| !flips && self.description.origins.contains(old));
            result.cells[to.index()] =
                Some(Cell { piece: Piece { side, kind }, origin: mover.origin.or(old) });
            if !flips {
                result.halfmove_clock = 0;
            }
        }
        self.cross(setup, &mut result, from, Region::from_iter([to]));
        self.enter_waiting(&mut result, side, Region::from_iter([from]));
        self.revoke_rights(&mut result, disturbed);
        self.arrive(&mut result, to, false);
        let mut took_own_royal = !(walk.captured & self.royals(setup, side)).is_empty();
        if !walk.captured.is_empty() {
            result.halfmove_clock = 0;
            for victim in walk.captured.iter().filter_map(|square| setup.cells[square.index()]) {
                self.take_into_hand(&mut result, side, victim);
            }
            took_own_royal |= self.explode(&mut result, mover.piece, to);
            self.defect(&mut result, mover.piece, to);
            self.revive(setup, &mut result, walk.captured);
        }
        result.last_trade = self.begins_trade(setup, attempt).then_some(to);
        (result, took_own_royal)
    }

    /// Sets off the blast of a capture on `centre` by what was `capturer`. Tells whether it took a royal friend.
    fn explode(&self, result: &mut Setup, capturer: Piece, centre: Square) -> bool {
        let Some(blast) = &self.description.blast else { return false };
        let only_centre = Region::from_iter([centre]);
        let around = self.blast_victims(result, centre, capturer.side) - only_centre;
        let dies = blast.fatal.contains(capturer.kind);
        let takes_royal = !(around & self.royals(result, capturer.side)).is_empty()
            || dies && self.description.is_royal(capturer);
        let victims = if dies { around | only_centre } else { around };
        for square in victims {
            if let Some(victim) = result.cells[square.index()].take().filter(|_| blast.to_hand) {
                self.take_into_hand(result, !victim.piece.side, victim);
            }
            if if square == centre {
                blast.petrified.contains(capturer.kind)
            } else {
                blast.leaves_walls
            } {
                result.walls.insert(square);
            }
        }
        self.revoke_rights(result, victims);
        takes_royal
    }

    /// The capture en passant that `attempt`, one of the piece's `attempts`, may allow in `result`.
    fn offer_en_passant(
        &self,
        result: &Setup,
        attempt: &Attempt,
        attempts: &[Attempt],
    ) -> Option<EnPassant> {
        let is_plain = |it: &Attempt| {
            it.promotion.is_none()
                && it.walk.captured.is_empty()
                && it.walk.placed.iter().all(|(old, new)| old == new)
        };
        if !is_plain(attempt)
            || attempt.from == attempt.to
            || self.description.is_royal(attempt.mover.piece)
        {
            return None;
        }
        let routes = attempts.iter().filter(|other| other.to == attempt.to && is_plain(other));
        let crossed =
            routes.filter_map(|route| Some(route.walk.crossed? - Region::from_iter([attempt.to])));
        let is_open = |way: &Region| {
            !self.description.has_two_boards || way.iter().all(|it| result.is_empty(it))
        };
        let targets = crossed.filter(is_open).fold(Region::EMPTY, |all, way| all | way);
        (!targets.is_empty()).then_some(EnPassant { targets, victim: attempt.to })
    }

    /// Whether a piece that the trade ban does not cover captures one that it does.
    fn begins_trade(&self, setup: &Setup, attempt: &Attempt) -> bool {
        self.rules.description.trade_ban.is_some_and(|ban| {
            !ban.kinds.contains(attempt.mover.piece.kind)
                && enemy_victims(setup, attempt).any(|(_, kind)| ban.kinds.contains(kind))
        })
    }

    fn is_banned(&self, setup: &Setup, result: &Setup, attempt: &Attempt) -> bool {
        let Some(ban) = self.rules.description.trade_ban else { return false };
        let Attempt { mover, from, to, .. } = *attempt;
        let victims = || enemy_victims(setup, attempt);
        let mut traded = victims().filter(|&(_, kind)| ban.kinds.contains(kind)).map(|(at, _)| at);
        if !ban.kinds.contains(mover.piece.kind) {
            return setup.last_trade.is_some_and(|last| traded.any(|square| square != last));
        }
        traded.any(|square| {
            (square.file().abs_diff(from.file()) > 1 || square.rank().abs_diff(from.rank()) > 1)
                && victims().all(|(other, kind)| other == square || ban.trifles.contains(kind))
                && result.piece_at(to).is_some()
                && !self.attackers(result, to, !mover.piece.side).is_empty()
        })
    }
}

fn enemy_victims(setup: &Setup, attempt: &Attempt) -> impl Iterator<Item = (Square, Kind)> {
    attempt.walk.captured.iter().filter_map(|square| {
        let victim = setup.piece_at(square)?;
        (victim.side != attempt.mover.piece.side).then_some((square, victim.kind))
    })
}

/// The board after `attempt`, before promotion and blast.
fn rearranged(setup: &Setup, attempt: &Attempt) -> [Option<Cell>; 256] {
    let Attempt { mover, from, to, walk, .. } = attempt;
    let mut cells = setup.cells;
    let carried = walk.placed.iter().map(|&(old, _)| old);
    for square in walk.captured.iter().chain(carried).chain([*from]) {
        cells[square.index()] = None;
    }
    for (old, new) in &walk.placed {
        cells[new.index()] = setup.cells[old.index()];
    }
    cells[to.index()] = Some(*mover);
    cells
}

/// The pieces after `attempt` and its promotion.
fn landed(setup: &Setup, attempt: &Attempt) -> Vec<Option<Piece>> {
    let mut pieces = rearranged(setup, attempt).map(|cell| Some(cell?.piece)).to_vec();
    let mover = attempt.mover.piece;
    pieces[attempt.to.index()] =
        Some(Piece { kind: attempt.promotion.unwrap_or(mover.kind), ..mover });
    pieces
}

fn changes_nothing(setup: &Setup, attempt: &Attempt) -> bool {
    let Attempt { from, to, walk, .. } = attempt;
    walk.captured.is_empty()
        && !attempt.is_in_place
        && (from == to || !walk.placed.is_empty())
        && rearranged(setup, attempt) == setup.cells
}
