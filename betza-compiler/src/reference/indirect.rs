//! Captures by a relation to friends, and in the victim's own manner.

use betza_runtime::__private::{IndirectCaptures, Setup};
use betza_runtime::{Kind, Piece, Region, Square};

use super::walk::{Walk, Walker};
use super::{COMPASS, Interpreter, squares_of, squares_where};

/// A way to capture: in whose manner, where it ends, and its victims.
type Way = (Kind, Square, Region);

impl Interpreter<'_> {
    /// Where each indirect capture of the piece on `from` ends, and all that it takes.
    pub(super) fn indirect_captures(&self, setup: &Setup, from: Square) -> Vec<(Square, Region)> {
        let complete = |(manner, to, victims): Way| {
            let mut later = setup.clone();
            victims.iter().for_each(|square| later.cells[square.index()] = None);
            let royals = self.royals(setup, !setup.side_to_move);
            let others = self.ways(&later, from, None, royals).into_iter();
            let others = others.filter(|way| way.0 != manner && way.1 == to && to != from);
            (to, others.fold(victims, |all, way| all | way.2))
        };
        self.ways(setup, from, None, Region::EMPTY).into_iter().map(complete).collect()
    }

    /// The ways of the piece on `from` that leave `spared` alone. A `dummy` is an enemy of no particular kind.
    pub(super) fn ways(
        &self,
        setup: &Setup,
        from: Square,
        dummy: Option<Square>,
        spared: Region,
    ) -> Vec<Way> {
        let mut ways = Vec::new();
        let Some(mover @ Piece { side, .. }) = setup.piece_at(from) else { return ways };
        let own = self.rules.piece(side, mover.kind);
        for kind in
            own.indirect.imitates.iter().chain(own.indirect.has_relation().then_some(mover.kind))
        {
            let (model, is_own) = (self.rules.piece(side, kind), kind == mover.kind);
            let is_prey = |it: Piece| {
                it.side != side
                    && (is_own || it.kind == kind)
                    && [own, model].iter().all(|rules| !rules.cannot_capture.contains(it.kind))
            };
            let prey = (squares_where(setup, is_prey)
                | dummy.filter(|_| is_own).into_iter().collect())
                - spared;
            let helpers: Region =
                squares_of(setup, side).filter(|&it| it != from && Some(it) != dummy).collect();
            let walker = Walker::new(*self, setup, Piece { side, kind }, dummy).taking_only(prey);
            walker.each_way(
                &Walk::new(from),
                is_own && self.is_unmoved(setup, from),
                &mut |to, walk| {
                    let related = self.related(setup, &model.indirect, to, helpers) & prey;
                    if !related.is_empty() || !is_own && !walk.captured.is_empty() {
                        ways.push((kind, to, related | walk.captured));
                    }
                },
            );
        }
        ways
    }

    /// The other squares on which a piece that comes to `to` pinches or coordinates.
    fn related(
        &self,
        setup: &Setup,
        rule: &IndirectCaptures,
        to: Square,
        helpers: Region,
    ) -> Region {
        let is_along = |&(right, up): &(i8, i8)| {
            rule.pinches.is_some_and(|lines| match (right, up) {
                (_, 0) => lines.ranks,
                (0, _) => lines.files,
                _ => lines.diagonals,
            })
        };
        let is_backed = |&direction: &(i8, i8)| {
            self.ray(to, direction).nth(1).is_some_and(|it| helpers.contains(it))
        };
        let pinched = COMPASS
            .into_iter()
            .filter(is_along)
            .filter(is_backed)
            .filter_map(|it| self.ray(to, it).next());
        let partners =
            (helpers & squares_where(setup, |it| rule.coordinates.contains(it.kind))).iter();
        let corners = partners
            .flat_map(|it| [Square::new(it.file(), to.rank()), Square::new(to.file(), it.rank())]);
        pinched.chain(corners).filter(|&square| square != to).collect()
    }
}
