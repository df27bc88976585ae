//! Which moves have done well so far. The tables are hashed, so their size does not grow with the game.

use super::corrections::Corrections;
use crate::board::Candidate;

const LIMIT: i32 = 8192;

struct Counters(Box<[i16]>);

impl Counters {
    fn new(bits: u32) -> Counters {
        Counters(vec![0; 1 << bits].into())
    }

    /// The items of one context lie together, and so share cache lines.
    fn index(&self, context: u32, item: u32) -> usize {
        ((context.wrapping_mul(0x9e37_79b1) >> 12) + item) as usize & (self.0.len() - 1)
    }

    fn get(&self, context: u32, item: u32) -> i32 {
        self.0[self.index(context, item)].into()
    }

    /// Moves the counter towards a limit, more slowly the nearer it is.
    fn add(&mut self, context: u32, item: u32, bonus: i32) {
        let old = self.get(context, item);
        self.0[self.index(context, item)] = (old + bonus - old * bonus.abs() / LIMIT) as i16;
    }
}

/// The signatures of the last two moves, the latest first; 0 where there is none.
pub(super) type Recent = [u32; 2];

pub(super) struct History {
    quiet: Counters,
    tactical: Counters,
    continuations: Counters,
    /// The signature of the move that last refuted each move.
    replies: Box<[u32]>,
    pub corrections: Corrections,
}

impl History {
    /// The history of one of `threads`. Beyond eight, they share about the memory that eight would take.
    pub fn new(threads: usize) -> History {
        // So many threads need room for their stacks too.
        let crowding = u32::from(threads > 16);
        let shrinkage = threads.div_ceil(8).next_power_of_two().ilog2() + crowding;
        History {
            quiet: Counters::new(15 - crowding),
            tactical: Counters::new(14 - crowding),
            continuations: Counters::new(18 - shrinkage),
            replies: vec![0; 1 << 13].into(),
            corrections: Corrections::new(15 - shrinkage),
        }
    }

    pub fn clear(&mut self) {
        for counters in [&mut self.quiet, &mut self.tactical, &mut self.continuations] {
            counters.0.fill(0);
        }
        self.replies.fill(0);
        self.corrections.clear();
    }

    pub fn merit(&self, mv: &Candidate, recent: Recent) -> i32 {
        let wall = mv.wall.map_or(0, |wall| self.quiet.get(walling(mv), wall.into()));
        if mv.is_tactical {
            return self.tactical.get(pair(mv.piece, mv.victim), mv.to.into()) + wall;
        }
        let follows = contexts(recent).map(|context| self.continuations.get(context, mv.arrival()));
        self.quiet.get(origin(mv), mv.to.into()) + follows[0] + follows[1] + wall
    }

    pub fn reward(&mut self, mv: &Candidate, recent: Recent, bonus: i32) {
        if let Some(wall) = mv.wall {
            self.quiet.add(walling(mv), wall.into(), bonus);
        }
        if mv.is_tactical {
            return self.tactical.add(pair(mv.piece, mv.victim), mv.to.into(), bonus);
        }
        self.quiet.add(origin(mv), mv.to.into(), bonus);
        for context in contexts(recent) {
            self.continuations.add(context, mv.arrival(), bonus);
        }
    }

    /// Rewards a quiet move in general, and not as a reply.
    pub fn nudge(&mut self, mv: &Candidate, bonus: i32) {
        self.quiet.add(origin(mv), mv.to.into(), bonus);
    }

    pub fn reply_to(&mut self, signature: u32) -> &mut u32 {
        &mut self.replies[((signature & 0xffff).wrapping_mul(0x9e37_79b1) >> 19) as usize]
    }
}

fn pair(high: u8, low: u8) -> u32 {
    u32::from(high) << 8 | u32::from(low)
}

/// All drops of a piece count as coming from one place.
fn origin(mv: &Candidate) -> u32 {
    if mv.from == mv.to { 1 << 16 | u32::from(mv.piece) } else { pair(mv.piece, mv.from) }
}

/// All walls of a side count as coming from one place.
fn walling(mv: &Candidate) -> u32 {
    2 << 16 | u32::from(mv.piece % 2)
}

/// The arrivals of the recent moves, kept apart by how long ago they were.
fn contexts(recent: Recent) -> [u32; 2] {
    [recent[0] & 0xffff, 1 << 16 | recent[1] & 0xffff]
}
