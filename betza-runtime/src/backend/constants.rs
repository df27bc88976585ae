//! A description as play reads it: squares are bits, and what would be searched for is looked up.
//!
//! A loaded variant derives these when it is loaded. For a compiled one the macro derives them in the
//! same way, and prints them as a constant.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::layout::Layout;
use super::switches::Switches;
use crate::bits::Bits;
use crate::board::grid::{Grid, Mask};
use crate::board::piece::KindSet;
use crate::description::{
    Castling, Ending, IndirectCaptures, Paralysis, PieceRules, Royalty, TradeBan, Walls,
};
use crate::rules::blast::BlastTables;
use crate::{Description, Kind, Region, Side, Square};

/// A type in which constants hold their sets of squares.
pub trait FromMask: Copy + 'static {
    /// The squares of `mask`.
    fn from_mask(mask: Mask) -> Self;
}

impl FromMask for Mask {
    fn from_mask(mask: Mask) -> Mask {
        mask
    }
}

impl<B: Bits> FromMask for B {
    fn from_mask(mask: Mask) -> B {
        mask.bits()
    }
}

/// A set for each square and side. It is empty in a variant that never asks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SidedTable<S: Clone + 'static>(pub Cow<'static, [[S; 2]]>);

impl<S: FromMask> SidedTable<S> {
    pub(crate) const EMPTY: SidedTable<S> = SidedTable(Cow::Borrowed(&[]));

    pub(crate) fn new(grid: Grid, entry: impl Fn(Side, Square) -> Region) -> SidedTable<S> {
        let entries = |at| Side::BOTH.map(|side| S::from_mask(grid.mask(entry(side, at))));
        SidedTable(grid.squares().map(entries).collect())
    }

    fn of(grid: Grid, tables: Option<&[Vec<Region>; 2]>) -> SidedTable<S> {
        tables.map_or(SidedTable::EMPTY, |tables| {
            SidedTable::new(grid, |side, at| tables[side.index()][usize::from(grid.bit(at))])
        })
    }

    #[inline(always)]
    pub(crate) fn at(&self, side: Side, square: u8) -> S {
        // With a constant length that is a power of two, this needs no bounds check.
        let (len, square) = (self.0.len(), usize::from(square));
        self.0[if len.is_power_of_two() { square & (len - 1) } else { square }][side.index()]
    }
}

/// What the planner has learnt from the paths, for the sake of other rules.
#[derive(Clone, Debug)]
pub struct PathFacts {
    /// The switches that depend on paths.
    pub switches: Switches,
    /// The kinds that capture en passant.
    pub en_passant_capturers: KindSet,
    /// By the victim's square: where a piece of that side must stand to take it en passant.
    pub en_passant_watch: Option<[Vec<Region>; 2]>,
    /// For each kind whose checks a rule asks about, by the enemy royal piece's square: where such a
    /// piece might give check by arriving.
    pub check_sources: Vec<Option<[Vec<Region>; 2]>>,
    /// The kinds whose choice of promotion can decide whether a move is legal, each with the squares from
    /// which it might promote.
    pub decisive_promoters: [Vec<(Kind, Region)>; 2],
    /// The kinds that go on capturing, and reach no more from a square by coming there in another way.
    pub memoryless_chains: [KindSet; 2],
    /// The kinds that have paths which must be walked.
    pub walkers: [KindSet; 2],
}

/// The rules of a variant, with sets of squares as `S`. Arrays of two are indexed by side.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "these fields are those of `Description` and `PathFacts`")]
pub struct Constants<S: Clone + 'static> {
    pub switches: Switches,
    pub layout: Layout,
    pub grid: Grid,
    /// Every square.
    pub board: S,
    /// The squares of the file a.
    pub first_file: S,
    /// The squares of the shade of a1.
    pub dark: S,
    /// By kind.
    pub pieces: Cow<'static, [[PieceRules<S>; 2]]>,
    /// The kinds that count as unmoved on some squares, each with those squares and whether it is tracked.
    pub first_movers: [Cow<'static, [(Kind, S, bool)]>; 2],
    /// The kinds that reset the halfmove clock.
    pub resets_clock: KindSet,
    pub royal: [KindSet; 2],
    pub royalty: Royalty,
    pub castling: [Cow<'static, [Castling<u8>]>; 2],
    /// The kinds that can be taken en passant.
    pub en_passant_victims: KindSet,
    pub en_passant_capturers: KindSet,
    pub en_passant_watch: SidedTable<S>,
    pub decisive_promoters: [Cow<'static, [(Kind, S)]>; 2],
    /// The kinds that promote in place.
    pub in_place_promoters: [Cow<'static, [Kind]>; 2],
    /// The kinds that must be dropped, each with its hand slot.
    pub due_drops: [Cow<'static, [(Kind, u8)]>; 2],
    /// The kinds in a hand, by slot.
    pub hand: Cow<'static, [Kind]>,
    /// By kind, if captures go to hand: the slot that a captured piece goes to.
    pub captured_slot: Cow<'static, [Option<u8>]>,
    pub origins: Cow<'static, [Kind]>,
    pub check_sources: Cow<'static, [SidedTable<S>]>,
    pub first_drops: [S; 2],
    pub gates: [S; 2],
    pub walls: Option<Walls<S>>,
    pub memoryless_chains: [KindSet; 2],
    pub walkers: [KindSet; 2],
    /// The kinds that paralyse others.
    pub paralysers: [KindSet; 2],
    /// The kinds that capture indirectly.
    pub indirect_capturers: [KindSet; 2],
    /// The kinds that wait, in the order of their bitboards.
    pub waiting: Cow<'static, [Kind]>,
    pub blast: BlastTables<S>,
    /// Its sets are empty in a variant without the rule.
    pub trade_ban: TradeBan,
    pub decisive: Cow<'static, [Ending<S>]>,
}

impl<S: FromMask> Constants<S> {
    /// The constants of the variant with these rules and paths.
    #[must_use]
    pub fn new(rules: &Description, paths: &PathFacts) -> Constants<S> {
        let (grid, switches) = (rules.grid(), Switches::of(rules) | paths.switches);
        let (exact, limit) = (|it| S::from_mask(grid.mask(it)), |it| S::from_mask(grid.limit(it)));
        let piece = |kind| Side::BOTH.map(|side| rules.piece_rules(side, kind).map(limit));
        let first_mover = |side, kind| {
            let info = rules.sided(side, kind).filter(|info| !info.initial.is_empty())?;
            Some((kind, limit(info.initial), info.tracked))
        };
        let slot = |kind| Some(rules.hand_kinds.iter().position(|held| held == kind)? as u8);
        let captured = rules.pieces.iter().filter(|_| rules.captures_to_hand);
        let kinds_with = |test: fn(&PieceRules) -> bool| {
            Side::BOTH
                .map(|side| rules.kinds().filter(|&it| test(rules.piece_rules(side, it))).collect())
        };
        Constants {
            switches,
            layout: Layout::new(rules, switches),
            grid,
            board: exact(grid.all()),
            first_file: exact(grid.squares().filter(|square| square.file() == 0).collect()),
            dark: exact(grid.squares().filter(|it| (it.file() + it.rank()) % 2 == 0).collect()),
            pieces: rules.kinds().map(piece).collect(),
            first_movers: Side::BOTH
                .map(|side| rules.kinds().filter_map(|kind| first_mover(side, kind)).collect()),
            resets_clock: rules
                .kinds()
                .filter(|it| rules.pieces[it.index()].resets_clock)
                .collect(),
            royal: rules.royal,
            royalty: rules.royalty,
            castling: (rules.castling.each_ref())
                .map(|ways| ways.iter().map(|way| way.map(|square| grid.bit(square))).collect()),
            en_passant_victims: rules.en_passant_routes.iter().map(|it| it.piece.kind).collect(),
            en_passant_capturers: paths.en_passant_capturers,
            en_passant_watch: SidedTable::of(grid, paths.en_passant_watch.as_ref()),
            decisive_promoters: (paths.decisive_promoters.each_ref())
                .map(|kinds| kinds.iter().map(|&(kind, from)| (kind, limit(from))).collect()),
            in_place_promoters: Side::BOTH.map(|side| {
                let promotion = |kind| rules.piece_rules(side, kind).promotion.as_ref();
                rules
                    .kinds()
                    .filter(|&it| promotion(it).is_some_and(|it| it.in_place.is_some()))
                    .collect()
            }),
            due_drops: Side::BOTH.map(|side| {
                let due = |kind| rules.piece_rules(side, kind).drop.filter(|it| it.is_compulsory);
                rules.kinds().filter_map(|kind| Some((kind, slot(due(kind)?.held)?))).collect()
            }),
            hand: rules.hand_kinds.iter().collect(),
            captured_slot: captured.map(|info| info.in_hand.and_then(slot)).collect(),
            origins: rules.origins.clone(),
            check_sources: paths
                .check_sources
                .iter()
                .map(|it| SidedTable::of(grid, it.as_ref()))
                .collect(),
            first_drops: rules.first_drops.map(exact),
            gates: rules.gates.map(exact),
            walls: rules.walls.map(|walls| walls.map(exact)),
            memoryless_chains: paths.memoryless_chains,
            walkers: paths.walkers,
            paralysers: kinds_with(|it| it.paralysis != Paralysis::NONE),
            indirect_capturers: kinds_with(|it| it.indirect != IndirectCaptures::NONE),
            waiting: rules.waiting_kinds().iter().collect(),
            blast: BlastTables::new(grid, rules.blast.as_ref()),
            trade_ban: rules.trade_ban.unwrap_or_default(),
            decisive: rules.endings.decisive.iter().map(|ending| ending.map(exact)).collect(),
        }
    }
}
