//! What is known of the sets met so far, within a cap on memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{bounds::Known, key::Key};

/// Locks, so many that threads seldom meet at one.
const SHARDS: usize = 256;
const WAYS: usize = 4;

/// An empty entry has a total of 0.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    check: u32,
    /// The total, then whether it is exact, then a byte of reach.
    known: u32,
}

impl Entry {
    fn new(key: Key, known: Known) -> Self {
        let known = known.total << 9 | u32::from(known.exact) << 8 | u32::from(known.reach);
        Self { key: key.0[0], check: key.0[1] as u32, known }
    }

    fn is_for(self, key: Key) -> bool {
        self.key == key.0[0] && self.check == key.0[1] as u32
    }

    fn known(self) -> Known {
        Known { total: self.known >> 9, exact: self.known >> 8 & 1 == 1, reach: self.known as u8 }
    }
}

/// One cache line of entries.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; WAYS]);

#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<Buckets>);

/// A power of two of buckets, or none yet.
#[derive(Default)]
struct Buckets {
    buckets: Vec<Bucket>,
    /// Entries put in, those since evicted included.
    added: usize,
}

impl Buckets {
    fn bucket(&mut self, key: u64) -> Option<&mut [Entry; WAYS]> {
        let index = key as usize & self.buckets.len().wrapping_sub(1);
        self.buckets.get_mut(index).map(|bucket| &mut bucket.0)
    }

    /// The smallest total gives way, as the cheapest to work out again.
    fn add(&mut self, entry: Entry) {
        if let Some(smallest) =
            self.bucket(entry.key).into_iter().flatten().min_by_key(|old| old.known)
        {
            *smallest = entry;
            self.added += 1;
        }
    }

    fn double(&mut self) {
        let buckets = vec![Bucket::default(); (2 * self.buckets.len()).max(4)];
        let old = std::mem::replace(self, Self { buckets, added: 0 });
        for entry in old.buckets.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.known != 0)
        {
            self.add(entry);
        }
    }
}

/// A cache: it may forget, which costs time and never changes a result. It starts empty and grows.
pub(super) struct Table {
    shards: Vec<Shard>,
    most_buckets: usize,
}

impl Table {
    pub(super) fn new(most_bytes: usize) -> Self {
        let shards = std::iter::repeat_with(Shard::default).take(SHARDS).collect();
        Self { shards, most_buckets: most_bytes / SHARDS / size_of::<Bucket>() }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Buckets> {
        self.shards[(key.0[1] >> 32) as usize % SHARDS]
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, key: Key) -> Option<Known> {
        let mut shard = self.shard(key);
        shard.bucket(key.0[0])?.iter().find(|entry| entry.is_for(key)).map(|entry| entry.known())
    }

    pub(super) fn put(&self, key: Key, known: Known) {
        let entry = Entry::new(key, known);
        let mut shard = self.shard(key);
        if let Some(old) = shard.bucket(entry.key).into_iter().flatten().find(|old| old.is_for(key))
        {
            // Another thread may have learnt more meanwhile.
            old.known = old.known.max(entry.known);
            return;
        }
        let buckets = shard.buckets.len();
        if shard.added >= buckets * WAYS / 2 && (2 * buckets).max(4) <= self.most_buckets {
            shard.double();
        }
        shard.add(entry);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Depth;

    #[test]
    fn a_full_table_keeps_to_its_cap_and_keeps_the_dear_entries() {
        const CAP: usize = 1 << 17;
        let table = Table::new(CAP);
        let key = |code| Key::literal(&[code], Depth::UNLIMITED);
        let known = |total| Known { total, exact: true, reach: 9 };
        table.put(key(0), known(5000));
        table.put(key(0), Known { exact: false, ..known(4000) });
        (1..100_000).for_each(|code| table.put(key(code), known(20)));
        let buckets: usize =
            table.shards.iter().map(|shard| shard.0.lock().unwrap().buckets.len()).sum();
        assert_eq!(buckets * size_of::<Bucket>(), CAP);
        assert_eq!(table.get(key(0)), Some(known(5000)));
        assert_eq!(table.get(key(100_000)), None);
    }
}
