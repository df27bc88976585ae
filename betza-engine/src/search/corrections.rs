//! How far the search has found the evaluation to be off, in positions that are alike in some way.

use betza_runtime::Side;

use super::history::Recent;
use crate::board::Likeness;

const LIMIT: i32 = 1024;
/// The counters for a centipawn.
const SCALE: i32 = 20;

/// Where one position's counters are: one for each way of being alike, and one for the last two moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots([u16; 4]);

pub(super) struct Corrections(Box<[i16]>);

impl Corrections {
    /// `bits` is at most 16.
    pub fn new(bits: u32) -> Corrections {
        Corrections(vec![0; 1 << bits].into())
    }

    pub fn slots(&self, [soldiers, white, black]: Likeness, side: Side, recent: Recent) -> Slots {
        let moves = u64::from(recent[0] & 0xffff) << 16 | u64::from(recent[1] & 0xffff);
        let keys = [soldiers, white, black, moves];
        Slots(std::array::from_fn(|way| {
            let hash = (keys[way].wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize;
            ((hash << 3 | way << 1 | side.index()) & (self.0.len() - 1)) as u16
        }))
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The centipawns to add to the evaluation.
    pub fn get(&self, slots: Slots) -> i32 {
        slots.0.iter().map(|&slot| i32::from(self.0[usize::from(slot)])).sum::<i32>() / SCALE
    }

    /// Notes that a search of `depth` found `surplus` more than the corrected evaluation.
    pub fn learn(&mut self, slots: Slots, surplus: i32, depth: i32) {
        let bonus = (surplus * depth / 3).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in slots.0 {
            let counter = &mut self.0[usize::from(slot)];
            *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
        }
    }
}
