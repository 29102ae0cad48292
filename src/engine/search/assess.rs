//! Static evaluation: the bounds on a set's cost that need no recursive search.

use super::{
    IMPOSSIBLE, Objective, Solver,
    key::Key,
    lower_bounds::LowerBounds,
    meter::Work,
    table::{Priority, TableEntry},
};
use crate::engine::{
    kernel::{Rated, Ratings, Split},
    position::listed::{Batches, CodeIndex, PAIRS_PER_CHUNK},
};

/// On a set of up to this size, its own codes are tried as guesses before the transposition table
/// is consulted.
const TINY_SET: usize = 8;

/// A node of the search: a set, its objective, and the bounds proved so far.
#[derive(Clone, Copy)]
pub(super) struct Node<'s> {
    pub(super) set: &'s [CodeIndex],
    pub(super) objective: Objective<'s>,
    pub(super) known: TableEntry,
    /// The transposition-table key. Every assessed node that is not exact has one.
    pub(super) key: Option<Key>,
}

impl Solver<'_> {
    /// Bounds the cost of `set` without searching it. `partition_count` is an upper bound on its
    /// partition count, such as that of a superset, or `u8::MAX` if none is known.
    pub(super) fn assess<'s>(
        &self,
        set: &'s [CodeIndex],
        objective: Objective<'s>,
        partition_count: u8,
    ) -> Node<'s> {
        let (size, objective) = (set.len() as u32, objective.for_size(set.len()));
        let node = |lower_bound, exact, partition_count: u32, key| Node {
            set,
            objective,
            known: TableEntry { lower_bound, exact, partition_count: partition_count as u8 },
            key,
        };
        let max_partition_count = Split::max_partition_count(self.space.rules) as u32;
        let mut partition_count = (size + 1).min(partition_count.into()).min(max_partition_count);

        // 1. The set is impossible if it has too many codes for the guesses left.
        if size > self.lower_bounds(objective, partition_count as u8).capacity() {
            return node(IMPOSSIBLE, true, partition_count, None);
        }
        // 2. Try the closed forms. Nothing beats a code of the set that tells the rest apart. Next
        //    best are a code of the set that leaves one pair and a probe that tells all apart; the
        //    prices decide which of those is cheaper.
        let ideal = objective.ideal(set.len());
        if size <= 2 || objective.ends_after(1) {
            return node(ideal, true, partition_count, None);
        }
        let (for_probe, for_pair) = (objective.price(1), objective.price(2));
        let mut own_partition_count = None;
        if set.len() <= TINY_SET && partition_count >= size {
            let parts = self.space.masks.most_parts(set) as u32;
            if parts == size {
                return node(ideal, true, parts + 1, None);
            }
            if parts + 1 == size && for_pair <= for_probe && objective.allows(3) {
                return node(ideal + for_pair, true, parts + 1, None);
            }
            (partition_count, own_partition_count) = (size, Some(parts + 1));
        }
        // 3. Look the set up in the transposition table. The guesses that a narrow search tries
        //    depend on the labels, so there a relabelled copy may have another cost and must not
        //    share the key.
        self.meter.spend(Work::key(set.len()));
        let key = if self.is_narrowed(set) {
            Key::literal(set, objective)
        } else {
            Key::relabelled(self.space, set, objective)
        };
        if let Some(known) = self.table.get(key) {
            return Node { set, objective, known, key: Some(key) };
        }
        // 4. The greatest partition count of any guess gives a lower bound.
        let partition_count = if self.candidates_only {
            own_partition_count.unwrap_or_else(|| self.space.masks.most_parts(set) as u32 + 1)
        } else {
            self.max_partition_count(set, partition_count)
        };
        let lower_bound = self.lower_bounds(objective, partition_count as u8).of_size(size);
        // A partition count this high means that a closed form applies, so the lower bound is
        // exact. That does not hold after a cancellation, when the count may be only an upper
        // bound.
        let is_closed = (partition_count > size
            || (partition_count == size && for_pair == for_probe))
            && self.meter.token.check().is_ok();
        let exact = lower_bound == IMPOSSIBLE || (is_closed && objective.allows(3));
        let node = node(lower_bound, exact, partition_count, Some(key));
        self.table.put(key, node.known, Priority::of(set.len(), 0));
        node
    }

    /// Assesses `set`, but uses its counting bound in place of any higher bound in the
    /// transposition table. Openings and replies are listed from this, so that an audit lists the
    /// same ones as the search did.
    pub(super) fn assess_by_counting<'s>(
        &self,
        set: &'s [CodeIndex],
        objective: Objective<'s>,
    ) -> Node<'s> {
        let mut node = self.assess(set, objective, u8::MAX);
        if node.key.is_some() {
            let lower_bounds = self.lower_bounds(node.objective, node.known.partition_count);
            node.known.lower_bound = lower_bounds.of_size(set.len() as u32);
            node.known.exact = false;
        }
        node
    }

    /// The greatest partition count of any guess on `set`, given the upper bound `known`. If the
    /// search is cancelled, it may return `known` instead.
    fn max_partition_count(&self, set: &[CodeIndex], known: u32) -> u32 {
        let (space, mut most) = (self.space, 0);
        let candidates = space.candidates(set);
        let mut batches = Batches::new(space, set, |multisets, lanes| {
            self.meter.spend(Work::partition_counts(set.len(), multisets.matrix.len(), space));
            Ratings::descending(multisets.matrix.partition_counts(&candidates, lanes), 1)
                .map(Rated::into_pair)
        });
        while most < known
            && let Some(guesses) = batches.next(1, |&bound| bound > most)
        {
            self.meter.spend(Work::partition_counts(set.len(), guesses.matrix().len(), space));
            for chunk in guesses.lanes().chunks(PAIRS_PER_CHUNK / set.len()) {
                if most >= known || (most > 0 && self.meter.token.check().is_err()) {
                    return known.max(most);
                }
                most = guesses.matrix().max_partition_count(&candidates, chunk, most..=known);
            }
        }
        most
    }

    #[inline]
    pub(super) fn lower_bounds<'p>(
        &self,
        objective: Objective<'p>,
        partition_count: u8,
    ) -> LowerBounds<'p> {
        LowerBounds::new(objective, partition_count, Split::most_losing_parts(self.space.rules))
    }
}
