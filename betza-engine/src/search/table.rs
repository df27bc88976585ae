//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use betza_runtime::__private::prefetch;

use super::value::INFINITE;

/// The bits of a slot's first word that tell its position.
const KEY_BITS: u64 = !0xffff;
const AGES: u8 = 64;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move, packed; 0 if none is known.
    pub best: u32,
    pub value: i32,
    /// The static evaluation.
    pub estimate: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a best line.
    pub was_principal: bool,
}

impl Entry {
    /// One that says nothing of the value.
    pub fn unsearched(estimate: i32) -> Entry {
        Entry {
            best: 0,
            value: INFINITE,
            estimate,
            depth: 0,
            bound: Bound::Upper,
            was_principal: false,
        }
    }

    /// Whether the true value is known to lie at or beyond the stored one, as seen from `pivot`.
    pub fn settles(&self, pivot: i32) -> bool {
        self.bound != if self.value >= pivot { Bound::Upper } else { Bound::Lower }
    }
}

/// The first word is stored XORed with the second, so that a slot torn by two writers matches no key.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

impl Slot {
    fn read(&self) -> (u64, u64) {
        let data = self.0[1].load(Relaxed);
        (self.0[0].load(Relaxed) ^ data, data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// A table of `megabytes`, or of half as much each time that cannot be had.
    pub fn new(megabytes: usize) -> Table {
        let mut length = (megabytes.saturating_mul(1 << 20) / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        while length > 1 && buckets.try_reserve_exact(length).is_err() {
            length /= 2;
        }
        buckets.resize_with(length, Bucket::default);
        Table { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// Makes what is stored so far easier to replace.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        // The low bits choose the bucket, since the key keeps only the high ones.
        let index = (u128::from(hash.rotate_right(24)) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize]
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut slots = self.bucket(hash).0.iter().map(Slot::read);
        let (key, data) = slots.find(|(key, _)| (key ^ hash) & KEY_BITS == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(Entry {
            best: (data >> 32) as u32,
            value: ((data >> 16) as i16).into(),
            estimate: (key as i16).into(),
            depth: depth_of(data),
            bound: bound[data as usize & 3]?,
            was_principal: data >> 15 & 1 != 0,
        })
    }

    pub fn put(&self, hash: u64, mut entry: Entry) {
        let staleness = |data: u64| i32::from(self.age.wrapping_sub(data as u8 >> 2) % AGES);
        let slots = &self.bucket(hash).0;
        let mut victim = (i32::MAX, &slots[0]);
        for slot in slots {
            let (key, data) = slot.read();
            if (key ^ hash) & KEY_BITS == 0 {
                let is_much_deeper = depth_of(data) > entry.depth + 3 && staleness(data) == 0;
                if is_much_deeper && entry.bound != Bound::Exact {
                    return;
                }
                entry.best = if entry.best == 0 { (data >> 32) as u32 } else { entry.best };
                victim.1 = slot;
                break;
            }
            let merit = if data == 0 { i32::MIN } else { depth_of(data) - 4 * staleness(data) };
            if merit < victim.0 {
                victim = (merit, slot);
            }
        }
        let data = u64::from(entry.best) << 32
            | u64::from(entry.value as u16) << 16
            | u64::from(entry.was_principal) << 15
            | (entry.depth.min(127) as u64) << 8
            | u64::from(self.age << 2 | entry.bound as u8);
        victim.1.0[0].store((hash & KEY_BITS | u64::from(entry.estimate as u16)) ^ data, Relaxed);
        victim.1.0[1].store(data, Relaxed);
    }
}

fn depth_of(data: u64) -> i32 {
    (data >> 8 & 127) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    const HASH: u64 = 0x1234_5678_9abc_def0;
    const ENTRY: Entry = Entry {
        best: 0xdead_beef,
        value: -30_990,
        estimate: -7,
        depth: 9,
        bound: Bound::Lower,
        was_principal: true,
    };

    #[test]
    fn an_entry_is_found_by_its_own_hash_alone() {
        let table = Table::new(0);
        table.put(HASH, ENTRY);
        assert_eq!(table.get(HASH), Some(ENTRY));
        assert_eq!((table.get(!HASH), table.get(0)), (None, None));
    }

    #[test]
    fn a_result_without_a_move_keeps_the_old_one() {
        let table = Table::new(0);
        table.put(HASH, ENTRY);
        table.put(HASH, Entry { best: 0, value: 5, ..ENTRY });
        assert_eq!(table.get(HASH), Some(Entry { value: 5, ..ENTRY }));
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = Table::new(0);
        for (key, depth) in (1..).zip([5, 2, 7, 6, 3]) {
            table.put(key << 32, Entry { depth, ..ENTRY });
        }
        let kept = (1..=5).filter(|key| table.get(key << 32).is_some());
        assert_eq!(kept.collect::<Vec<u64>>(), [1, 3, 4, 5]);
    }
}
