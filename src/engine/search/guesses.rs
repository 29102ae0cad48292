//! Move generation and move ordering: which guesses to try on a set, and in what order.

use rayon::iter::Either;

use super::{Cost, Solver, Stop, Work, assess::Node};
use crate::engine::{
    kernel::{Cutoff, Ratings, Split},
    position::listed::{CodeIndex, Criterion, Guesses, PAIRS_PER_CHUNK, Partition, Ranking},
};

/// On a set of up to this size, guesses are ordered by their partition count alone.
const SMALL_SET: usize = 45;

/// A guess to try, with a lower bound on its cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub(super) code: CodeIndex,
    pub(super) lower_bound: Cost,
}

impl Solver<'_> {
    /// Every guess in scope that may have a cost below `bound`, the most promising first.
    pub(super) fn guesses<'r>(
        &self,
        node: Node<'r>,
        bound: Cost,
    ) -> Result<impl Iterator<Item = Guess> + Send + use<'r>, Stop> {
        let (space, set, size) = (self.space, node.set, node.set.len() as u32);
        let lower_bounds = self.lower_bounds(node.objective, node.known.partition_count);
        // A guess with a partition count of 1 does not split the set.
        let promising = (2..=node.known.partition_count.into()).rev();
        let promising = promising.take_while(|&partition_count| {
            lower_bounds.of_partition_count(size, partition_count) < bound
        });
        let min_partition_count = promising.last().unwrap_or(u32::MAX);
        if let Some(width) = self.scope.width.filter(|_| self.is_narrowed(set)) {
            let heuristic = space.heuristic(Criterion::Estimate);
            let codes = self.context().shortlist(set, Ranking::top(width, heuristic))?;
            return Ok(Either::Left(
                Vec::from_iter(codes.into_iter().map(|code| Guess { code, lower_bound: 0 }))
                    .into_iter(),
            ));
        }
        if set.len() > SMALL_SET || self.candidates_only {
            return Ok(Either::Left(
                self.by_estimate(node, bound, min_partition_count)?.into_iter(),
            ));
        }
        // On a small set the partition count is a good guide, and the first few guesses usually
        // settle the search, so the guesses are listed lazily.
        self.meter.spend(Work::partition_counts(set.len(), space.len(), space));
        let partition_counts =
            space.matrix.partition_counts(&space.candidates(set), space.guesses_for(set));
        Ok(Either::Right(Ratings::descending(partition_counts, min_partition_count).map(
            move |guess| Guess {
                code: guess.number,
                lower_bound: lower_bounds.of_partition_count(size, guess.rating),
            },
        )))
    }

    /// The guesses that their part sizes do not rule out for `bound`, ordered by estimated cost.
    fn by_estimate(
        &self,
        node: Node<'_>,
        bound: Cost,
        min_partition_count: u32,
    ) -> Result<Vec<Guess>, Stop> {
        let (space, set, size) = (self.space, node.set, node.set.len() as u32);
        let lower_bounds =
            self.lower_bounds(node.objective.after_guess(), node.known.partition_count);
        let by_size: Vec<Cost> = (0..=size).map(|part| lower_bounds.of_size(part)).collect();
        let charge = node.objective.price(0) * Cost::from(size);
        let heuristic = space.heuristic(Criterion::Estimate);
        let mut weighed = Vec::new();
        let mut consider = |code: CodeIndex, split: Split<'_>| {
            let lower_bound =
                charge + split.losing().iter().map(|&part| by_size[part as usize]).sum::<Cost>();
            if lower_bound < bound {
                weighed.push((heuristic.weigh(split), Guess { code, lower_bound }));
            }
        };
        if self.candidates_only {
            self.meter.spend(Work(Work::split(set.len()).0 * u64::from(size)));
            self.meter.check()?;
            let mut partition = Partition::default();
            set.iter().for_each(|&code| consider(code, partition.count(space, code, set)));
        } else {
            self.meter.spend(Work::sizes(set.len(), space));
            let cutoff = Cutoff { min_partition_count, max_part: lower_bounds.capacity() };
            let (guesses, candidates) =
                (Guesses::worth_weighing(space, set), space.candidates(set));
            for chunk in guesses.lanes().chunks(PAIRS_PER_CHUNK / set.len()) {
                self.meter.check()?;
                guesses.matrix().visit_splits(&candidates, chunk, cutoff, &mut |lane, split, _| {
                    consider(guesses.index(lane), split);
                });
            }
        }
        weighed.sort_unstable_by_key(|(weight, guess)| (*weight, guess.code));
        Ok(weighed.into_iter().map(|(_, guess)| guess).collect())
    }
}
