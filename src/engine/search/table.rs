//! The transposition table: cached bounds on the sets searched so far, within a memory limit.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Cost, key::Key};

/// Lock striping: the table has this many separately locked stripes, so threads seldom contend.
const STRIPES: usize = 256;
/// The number of entries in a bucket. The table is set-associative.
const WAYS: usize = 3;

/// What has been proved about the least cost of a set. The derived order ranks the more informative
/// of two entries higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TableEntry {
    /// The least cost is this or more.
    pub(super) lower_bound: Cost,
    /// Whether the least cost equals `lower_bound`.
    pub(super) exact: bool,
    /// No guess has a greater partition count on the set, nor therefore on any subset.
    pub(super) partition_count: u8,
}

/// An entry's replacement priority: the bit length of the work that it took to compute. Only an
/// empty slot has priority 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority(u8);

impl Priority {
    /// The priority for a set of `size` codes whose search visited this many `nodes`.
    pub(super) fn of(size: usize, nodes: u64) -> Self {
        // Searching a node costs far more than the assessment that every set gets.
        Self(((size as u64).max(1) * (1 + 16 * nodes)).ilog2() as u8 + 1)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct PackedEntry {
    key: u64,
    check: u32,
    /// From the most significant bit: 48 bits of lower bound, 1 for `exact`, 8 of partition count
    /// and 7 of priority.
    value: u64,
}

impl PackedEntry {
    fn new(key: Key, known: TableEntry, priority: Priority) -> Self {
        let known =
            known.lower_bound << 9 | u64::from(known.exact) << 8 | u64::from(known.partition_count);
        Self { key: key.0[0], check: key.0[1] as u32, value: known << 7 | u64::from(priority.0) }
    }

    fn is_for(self, key: Key) -> bool {
        self.key == key.0[0] && self.check == key.0[1] as u32
    }

    fn known(self) -> TableEntry {
        let known = self.value >> 7;
        TableEntry {
            lower_bound: known >> 9,
            exact: known >> 8 & 1 == 1,
            partition_count: known as u8,
        }
    }

    fn priority(self) -> Priority {
        Priority(self.value as u8 & 0x7f)
    }
}

/// One cache line of entries.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([PackedEntry; WAYS]);

#[derive(Default)]
#[repr(align(64))]
struct Stripe(Mutex<Buckets>);

/// The buckets of one stripe. Their number is a power of two, or 0 before the first insertion.
#[derive(Default)]
struct Buckets {
    buckets: Vec<Bucket>,
    /// The number of entries inserted, including any that were later evicted.
    added: usize,
}

impl Buckets {
    fn bucket(&mut self, key: u64) -> Option<&mut [PackedEntry; WAYS]> {
        let index = key as usize & self.buckets.len().wrapping_sub(1);
        self.buckets.get_mut(index).map(|bucket| &mut bucket.0)
    }

    /// Inserts `entry`, replacing the entry in its bucket that is cheapest to recompute.
    fn add(&mut self, entry: PackedEntry) {
        if let Some(cheapest) =
            self.bucket(entry.key).into_iter().flatten().min_by_key(|old| old.priority())
        {
            *cheapest = entry;
            self.added += 1;
        }
    }

    fn double(&mut self) {
        let buckets = vec![Bucket::default(); (2 * self.buckets.len()).max(4)];
        let old = std::mem::replace(self, Self { buckets, added: 0 });
        for entry in old.buckets.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.value != 0)
        {
            self.add(entry);
        }
    }
}

/// A cache of search results that starts empty and grows. It may evict entries, which costs time
/// but never changes a result.
pub(super) struct TranspositionTable {
    stripes: Vec<Stripe>,
    most_buckets: usize,
}

impl TranspositionTable {
    pub(super) fn new(most_bytes: usize) -> Self {
        let stripes = std::iter::repeat_with(Stripe::default).take(STRIPES).collect();
        Self { stripes, most_buckets: most_bytes / STRIPES / size_of::<Bucket>() }
    }

    fn stripe(&self, key: Key) -> MutexGuard<'_, Buckets> {
        self.stripes[(key.0[1] >> 32) as usize % STRIPES]
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, key: Key) -> Option<TableEntry> {
        let mut stripe = self.stripe(key);
        stripe.bucket(key.0[0])?.iter().find(|entry| entry.is_for(key)).map(|entry| entry.known())
    }

    pub(super) fn put(&self, key: Key, known: TableEntry, priority: Priority) {
        let mut stripe = self.stripe(key);
        if let Some(old) = stripe.bucket(key.0[0]).into_iter().flatten().find(|old| old.is_for(key))
        {
            // Another thread may have learnt more meanwhile.
            *old = PackedEntry::new(key, old.known().max(known), old.priority().max(priority));
            return;
        }
        let buckets = stripe.buckets.len();
        if stripe.added >= buckets * WAYS / 2 && (2 * buckets).max(4) <= self.most_buckets {
            stripe.double();
        }
        stripe.add(PackedEntry::new(key, known, priority));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::{IMPOSSIBLE, Objective};

    #[test]
    fn a_full_table_keeps_to_its_cap_and_keeps_what_took_most_work() {
        const CAP: usize = 1 << 17;
        let table = TranspositionTable::new(CAP);
        let key = |code| Key::literal(&[code], Objective::LEAST_TOTAL);
        let known = |lower_bound| TableEntry { lower_bound, exact: true, partition_count: 9 };
        table.put(key(0), known(500), Priority::of(100, 40));
        table.put(key(0), TableEntry { exact: false, ..known(400) }, Priority::of(100, 0));
        (1..100_000).for_each(|code| table.put(key(code), known(IMPOSSIBLE), Priority::of(200, 0)));
        let buckets: usize =
            table.stripes.iter().map(|stripe| stripe.0.lock().unwrap().buckets.len()).sum();
        assert_eq!(buckets * size_of::<Bucket>(), CAP);
        assert_eq!(table.get(key(0)), Some(known(500)));
        assert_eq!(table.get(key(99_999)), Some(known(IMPOSSIBLE)));
        assert_eq!(table.get(key(100_000)), None);
    }
}
