//! Moves that place a wall.

use betza_runtime::__private::{Cell, Setup, WallPlacing, WallSite};
use betza_runtime::{Piece, Region, Square};

use super::{Interpreter, Origin, STRAIGHT, Transition, squares_of};

/// Where a move has gone, as far as its wall cares.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    /// `None` for a drop.
    pub from: Option<Square>,
    pub to: Square,
    /// The piece that has gone there, if it may have exploded since.
    pub piece: Option<Piece>,
    /// The squares that are empty before anything explodes.
    pub empty: Region,
}

impl Interpreter<'_> {
    pub(super) fn empty_squares(&self, setup: &Setup) -> Region {
        self.description.squares().filter(|&square| setup.is_empty(square)).collect()
    }

    /// `result`, which a move has made of `setup`, with each wall that the move may place.
    pub(super) fn with_walls(&self, setup: &Setup, result: &Setup, landing: Landing) -> Vec<Setup> {
        match self.description.wall_placing(setup.side_to_move) {
            Some(rule) if !rule.is_turn => self.placements(setup, result, rule, landing),
            _ => vec![result.clone()],
        }
    }

    /// The legal turns that only place a wall.
    pub(super) fn wall_turns(&self, setup: &Setup) -> Vec<Transition> {
        let rule = self.description.wall_placing(setup.side_to_move).filter(|rule| rule.is_turn);
        let Some((rule, to)) = rule.zip(squares_of(setup, setup.side_to_move).next()) else {
            return Vec::new();
        };
        let (result, landing) = (
            Self::next_turn(setup),
            Landing { from: None, to, piece: None, empty: self.empty_squares(setup) },
        );
        let results = self.placements(setup, &result, rule, landing).into_iter();
        let legal = results.filter(|it| {
            self.is_safe(setup, it, false) && !self.parries_by_wall(setup, it, result.walls, false)
        });
        let transition = |result| Transition {
            source: Origin::Board(to),
            to,
            victims: 0,
            result: self.concluded(setup, result, Region::EMPTY, false),
        };
        legal.map(transition).collect()
    }

    /// Whether `after` would leave its mover in check among the walls `unchanged`, where that counts.
    pub(super) fn parries_by_wall(
        &self,
        before: &Setup,
        after: &Setup,
        unchanged: Region,
        took_own_royal: bool,
    ) -> bool {
        self.description.walls.is_some_and(|walls| walls.cannot_parry)
            && !self.keeps_royals(
                before,
                &Setup { walls: unchanged, ..after.clone() },
                took_own_royal,
            )
    }

    fn placements(
        &self,
        setup: &Setup,
        result: &Setup,
        rule: WallPlacing,
        landing: Landing,
    ) -> Vec<Setup> {
        let reach = if rule.site == WallSite::Reach {
            let mut landed = result.clone();
            let cell = &mut landed.cells[landing.to.index()];
            *cell = cell.or(landing.piece.map(|piece| Cell { piece, origin: None }));
            self.quiet_reach(&landed, landing.to)
        } else {
            Region::EMPTY
        };
        let fits = |&square: &Square| match rule.site {
            WallSite::Any => true,
            WallSite::Origin => landing.from == Some(square),
            WallSite::Reach => reach.contains(square),
            WallSite::Edge => {
                let beside = self.neighbours(square, &STRAIGHT);
                beside.len() < STRAIGHT.len() || !(beside & setup.walls).is_empty()
            }
        };
        let holes = self.description.walls.map_or(Region::EMPTY, |walls| walls.holes);
        let kept = if rule.shifts { holes } else { result.walls };
        let squares = (landing.empty & rule.region).iter().filter(fits);
        squares
            .map(|square| Setup { walls: kept | Region::from_iter([square]), ..result.clone() })
            .collect()
    }
}
