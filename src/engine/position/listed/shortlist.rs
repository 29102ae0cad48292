//! The lightest guesses on a set, among all the legal ones.

use rayon::prelude::*;

use super::{
    Batches, CodeIndex, Guesses, Heuristic, PAIRS_PER_CHUNK, Partition, Space,
    criterion::{CONVEX_UP_TO, Weight},
};
use crate::engine::{
    board::{CancelToken, Error},
    kernel::{Candidates, Cutoff, Lanes, Split},
};

/// Up to this size, a set's own codes are weighed one by one rather than laid out as a matrix.
const SCALAR_SET: usize = 24;
/// A smaller set is told apart by one of the first probes, sooner than the multisets are ranked.
const SMALLEST_BY_MULTISET: usize = 10;

/// Guesses order by the tie rule: the lightest, then one that may be the target, then the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    weight: Weight,
    is_probe: bool,
    guess: CodeIndex,
    /// A hash of the part sizes.
    shape: u64,
}

/// The best `width` guesses met so far, no two of the same shape: those are nearly always the same
/// guess in disguise.
#[derive(Clone)]
struct TopGuesses<'a> {
    heuristic: &'a Heuristic,
    size: usize,
    width: usize,
    ranked: Vec<Ranked>,
}

impl<'a> TopGuesses<'a> {
    fn new(heuristic: &'a Heuristic, set: &[CodeIndex], width: usize) -> Self {
        Self { heuristic, size: set.len(), width: width.max(1), ranked: Vec::new() }
    }

    fn guesses(&self) -> Vec<CodeIndex> {
        self.ranked.iter().map(|entry| entry.guess).collect()
    }

    /// The weight that a guess must not exceed to get in.
    fn limit(&self) -> Weight {
        self.ranked.get(self.width - 1).map_or(Weight::MAX, |last| last.weight)
    }

    /// Whether a probe of this weight would get in, with this number or a higher one.
    fn has_room_for(&self, weight: Weight, probe: CodeIndex) -> bool {
        let beats =
            |last: &Ranked| (weight, true, probe) < (last.weight, last.is_probe, last.guess);
        self.ranked.get(self.width - 1).is_none_or(beats)
    }

    /// For probes with this number or a higher one.
    fn cutoff(&self, lowest: CodeIndex) -> Cutoff {
        let may_tie = self.has_room_for(self.limit(), lowest);
        self.heuristic.cutoff(self.size, self.limit().saturating_add(may_tie.into()))
    }

    #[inline]
    fn offer(&mut self, guess: CodeIndex, split: Split<'_>) -> bool {
        let weight = self.heuristic.weigh(split);
        weight <= self.limit() && {
            let is_probe = !split.may_win();
            let sizes = split.sizes();
            let stir =
                |hash: u64, &size: &u32| (hash ^ u64::from(size)).wrapping_mul(0x0100_0000_01b3);
            // A probe that leaves the set whole is no guess at all.
            !(is_probe && sizes.contains(&(self.size as u32)))
                && self.admit(Ranked { weight, is_probe, guess, shape: sizes.iter().fold(1, stir) })
        }
    }

    fn admit(&mut self, entry: Ranked) -> bool {
        let place = self.ranked.partition_point(|other| *other <= entry);
        let is_alike = |other: &Ranked| (other.weight, other.shape) == (entry.weight, entry.shape);
        if place == self.width || self.ranked[..place].iter().any(is_alike) {
            return false;
        }
        self.ranked.retain(|other| !is_alike(other));
        self.ranked.insert(place, entry);
        self.ranked.truncate(self.width);
        true
    }

    /// Offers the probes on `set`, as far as the even split of their multiset could get in.
    fn offer_probes(
        &mut self,
        space: &Space,
        set: &[CodeIndex],
        pass: Pass<'_>,
    ) -> Result<(), Error> {
        if !(SMALLEST_BY_MULTISET..=CONVEX_UP_TO).contains(&set.len()) {
            return self.count_partitions(&Guesses::worth_weighing(space, set), pass);
        }
        let mut batches = Batches::new(space, set, |multisets, lanes| {
            let mut bounds = Vec::new();
            multisets.matrix.count_partitions(
                pass.set,
                lanes,
                self.cutoff(0),
                &mut |lane, split, _| {
                    let (weight, lowest) =
                        (self.heuristic.weigh(split), multisets.lowest_guess(lane as u32));
                    if self.has_room_for(weight, lowest) {
                        bounds.push((lane as u32, (weight, lowest)));
                    }
                },
            );
            bounds.sort_unstable_by_key(|&(_, bound)| bound);
            bounds.into_iter()
        });
        // The first batches raise the bar, and the later ones are large enough to share out.
        let mut blocks = 1;
        while let Some(guesses) =
            batches.next(blocks, |&(weight, lowest)| self.has_room_for(weight, lowest))
        {
            pass.token.check()?;
            self.count_partitions(&guesses, pass)?;
            blocks *= 2;
        }
        Ok(())
    }

    /// Offers each of `guesses`.
    fn count_partitions(&mut self, guesses: &Guesses<'_>, pass: Pass<'_>) -> Result<(), Error> {
        let offer_chunk = |leaders: &mut Self, chunk: Lanes| {
            let cutoff = if pass.probes_only { leaders.cutoff(0) } else { Cutoff::OPEN };
            guesses.matrix().count_partitions(
                pass.set,
                chunk,
                cutoff,
                &mut |lane, split, cutoff| {
                    if leaders.offer(guesses.index(lane), split) && pass.probes_only {
                        *cutoff = leaders.cutoff(guesses.lowest_from(lane));
                    }
                },
            );
        };
        let chunks = Vec::from_iter(guesses.lanes().chunks(PAIRS_PER_CHUNK / self.size));
        if chunks.len() == 1 {
            offer_chunk(self, guesses.lanes());
            return Ok(());
        }
        let found = chunks.into_par_iter().map(|chunk| {
            pass.token.check()?;
            let mut leaders = self.clone();
            offer_chunk(&mut leaders, chunk);
            Ok(leaders.ranked)
        });
        for entry in found.collect::<Result<Vec<_>, Error>>()?.concat() {
            self.admit(entry);
        }
        Ok(())
    }
}

/// One look through a matrix of guesses.
#[derive(Clone, Copy)]
struct Pass<'a> {
    set: &'a Candidates,
    /// The set's own codes have been offered already.
    probes_only: bool,
    token: &'a CancelToken,
}

/// The best `width` guesses on `set`, best first; there is at least one if the set has a code.
pub(in crate::engine) fn shortlist(
    space: &Space,
    set: &[CodeIndex],
    heuristic: &Heuristic,
    width: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Vec<CodeIndex>, Error> {
    token.check()?;
    let mut leaders = TopGuesses::new(heuristic, set, width);
    let candidates = space.candidates(set);
    let pass = Pass { set: &candidates, probes_only: false, token };

    // The set's own codes go first: they win ties, and they set a bar that few probes clear.
    if set.len() <= SCALAR_SET {
        let mut partition = Partition::default();
        for &guess in set {
            leaders.offer(guess, partition.count(space, guess, set));
        }
    } else {
        let own = match Guesses::symmetry(space, set) {
            Some(symmetry) => symmetry.canonical(space, set.par_iter().copied()),
            None => set.to_vec(),
        };
        leaders.count_partitions(&Guesses::chosen(space, own), pass)?;
    }

    if !candidates_only && set.len() < space.len() && leaders.cutoff(0) != Cutoff::SHUT {
        leaders.offer_probes(space, set, Pass { probes_only: true, ..pass })?;
    }
    Ok(leaders.guesses())
}

/// The best `width` of `guesses` on `set`, best first.
pub(in crate::engine) fn shortlist_among(
    space: &Space,
    set: &[CodeIndex],
    guesses: &[CodeIndex],
    heuristic: &Heuristic,
    width: usize,
    token: &CancelToken,
) -> Result<Vec<CodeIndex>, Error> {
    let mut leaders = TopGuesses::new(heuristic, set, width);
    leaders.count_partitions(
        &Guesses::chosen(space, guesses.to_vec()),
        Pass { set: &space.candidates(set), probes_only: false, token },
    )?;
    Ok(leaders.guesses())
}
