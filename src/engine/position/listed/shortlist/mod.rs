//! Finds the *shortlist* for a set: the top k of all the legal guesses, by a heuristic.

mod wide;

use itertools::Itertools;
use rayon::prelude::*;
pub(super) use wide::WideBoard;

use super::{
    Batches, CodeIndex, Guesses, Heuristic, PAIRS_PER_CHUNK, Partition, SearchContext, Space,
    batches::SYMMETRIC_GUESSES,
    criterion::{CONVEX_UP_TO, Weight},
};
use crate::engine::{
    board::{CancelToken, Error},
    kernel::{BitMatrix, Candidates, Cutoff, Lanes, Split},
};

/// Up to this size, a set's own codes are weighed one by one rather than laid out as a matrix.
const SCALAR_SET: usize = 24;
/// The smallest set for which colour multisets are ranked. On a smaller one, an early probe tells
/// all the codes apart in less time than the ranking takes.
const SMALLEST_BY_MULTISET: usize = 10;

/// How to rank the guesses for a shortlist, and how many to keep.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Ranking<'a> {
    pub(in crate::engine) heuristic: &'a Heuristic,
    /// The most guesses on the list.
    pub(in crate::engine) width: usize,
    pub(in crate::engine) repeats: Repeats,
}

/// Which guesses count as repeats of each other. A shortlist keeps only the best of them.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Repeats {
    /// Each score has a part of the same size. Such guesses are nearly always symmetric.
    SameSplit,
    /// The parts have the same sizes, whatever their scores.
    SameSizes,
}

impl<'a> Ranking<'a> {
    /// The best `width` guesses with different splits.
    pub(in crate::engine) fn top(width: usize, heuristic: &'a Heuristic) -> Self {
        Self { heuristic, width, repeats: Repeats::SameSplit }
    }
}

impl Repeats {
    /// A hash that is equal for repeats. It applies the FNV-1a step to each size, sorting them
    /// first for `SameSizes`.
    fn hash(self, sizes: &[u32]) -> u64 {
        let stir = |hash: u64, &size: &u32| (hash ^ u64::from(size)).wrapping_mul(0x0100_0000_01b3);
        match self {
            Self::SameSplit => sizes.iter().fold(1, stir),
            Self::SameSizes => sizes.iter().sorted_unstable().fold(1, stir),
        }
    }
}

/// A weighed guess. The derived order is the ranking: the lowest weight first, then a guess that
/// may be the target, then the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    weight: Weight,
    is_probe: bool,
    guess: CodeIndex,
    /// A hash of the part sizes.
    shape: u64,
}

/// The best `width` guesses met so far, without repeats.
#[derive(Clone)]
struct TopGuesses<'a> {
    heuristic: &'a Heuristic,
    /// The number of codes in the set.
    size: usize,
    width: usize,
    repeats: Repeats,
    ranked: Vec<Ranked>,
}

impl<'a> TopGuesses<'a> {
    fn new(ranking: Ranking<'a>, set: &[CodeIndex]) -> Self {
        let Ranking { heuristic, width, repeats } = ranking;
        Self { heuristic, size: set.len(), width: width.max(1), repeats, ranked: Vec::new() }
    }

    fn guesses(&self) -> Vec<CodeIndex> {
        self.ranked.iter().map(|entry| entry.guess).collect()
    }

    /// The greatest weight with which a guess could still enter the list.
    fn limit(&self) -> Weight {
        self.ranked.get(self.width - 1).map_or(Weight::MAX, |last| last.weight)
    }

    /// Whether a probe of this weight, numbered `probe` or higher, could enter the list.
    fn has_room_for(&self, weight: Weight, probe: CodeIndex) -> bool {
        let beats =
            |last: &Ranked| (weight, true, probe) < (last.weight, last.is_probe, last.guess);
        self.ranked.get(self.width - 1).is_none_or(beats)
    }

    /// A cutoff that passes every probe numbered `lowest` or higher that could enter the list.
    fn cutoff(&self, lowest: CodeIndex) -> Cutoff {
        let may_tie = self.has_room_for(self.limit(), lowest);
        self.heuristic.cutoff(self.size, self.limit().saturating_add(may_tie.into()))
    }

    /// Adds `guess` to the list if it ranks high enough, and returns whether it did.
    #[inline]
    fn offer(&mut self, guess: CodeIndex, split: Split<'_>) -> bool {
        let weight = self.heuristic.weigh(split);
        if weight > self.limit() {
            return false;
        }
        let is_probe = !split.may_win();
        // A probe that does not split the set gains nothing.
        if is_probe && split.largest() == self.size as u32 {
            return false;
        }
        self.admit(Ranked { weight, is_probe, guess, shape: self.repeats.hash(split.sizes()) })
    }

    fn admit(&mut self, entry: Ranked) -> bool {
        let place = self.ranked.partition_point(|other| *other <= entry);
        if place == self.width {
            return false;
        }
        // Repeats have the same weight.
        let first_equal = self.ranked.partition_point(|other| other.weight < entry.weight);
        let repeat = (first_equal..self.ranked.len())
            .take_while(|&at| self.ranked[at].weight == entry.weight)
            .find(|&at| self.ranked[at].shape == entry.shape);
        match repeat {
            Some(better) if better < place => return false,
            Some(worse) => _ = self.ranked.remove(worse),
            None => {}
        }
        self.ranked.insert(place, entry);
        self.ranked.truncate(self.width);
        true
    }

    /// Offers the probes on `set`, skipping each colour multiset whose even split (its best case)
    /// could not enter the list.
    fn offer_probes(
        &mut self,
        space: &Space,
        set: &[CodeIndex],
        pass: Pass<'_>,
    ) -> Result<(), Error> {
        if !(SMALLEST_BY_MULTISET..=CONVEX_UP_TO).contains(&set.len()) {
            return self.offer_all(&Guesses::worth_weighing(space, set), pass);
        }
        // A distinct board has few multisets, so on a large set it gains more by dropping symmetric
        // guesses.
        let symmetry_pays = space.rules.is_distinct() && set.len() >= SYMMETRIC_GUESSES;
        if !symmetry_pays && let Some(board) = space.anagrams() {
            return self.offer_anagrams(space, board, set, pass);
        }
        let mut batches = Batches::new(space, set, |multisets, lanes| {
            let lowest = |multiset| multisets.lowest_guess(multiset);
            self.promising_multisets(&multisets.matrix, lanes, pass, lowest).into_iter()
        });
        // Double the batch size each time. The small early batches tighten the cutoff, and the
        // later ones are large enough to share among threads.
        let mut blocks = 1;
        while let Some(guesses) =
            batches.next(blocks, |&(weight, lowest)| self.has_room_for(weight, lowest))
        {
            pass.token.check()?;
            self.offer_all(&guesses, pass)?;
            blocks *= 2;
        }
        Ok(())
    }

    /// The multisets whose even split could enter the list, the most promising first. Each comes
    /// with the weight of that split and the number of its `lowest` guess.
    fn promising_multisets(
        &self,
        multisets: &BitMatrix,
        lanes: Lanes,
        pass: Pass<'_>,
        lowest: impl Fn(u32) -> CodeIndex,
    ) -> Vec<(u32, (Weight, CodeIndex))> {
        let mut bounds = Vec::new();
        multisets.visit_splits(pass.set, lanes, self.cutoff(0), &mut |lane, split, _| {
            let weight = self.heuristic.weigh(split);
            let lowest = lowest(lane as u32);
            if self.has_room_for(weight, lowest) {
                bounds.push((lane as u32, (weight, lowest)));
            }
        });
        bounds.sort_unstable_by_key(|&(_, bound)| bound);
        bounds
    }

    /// Offers each of `guesses`, in parallel if they make more than one chunk of work.
    fn offer_all(&mut self, guesses: &Guesses<'_>, pass: Pass<'_>) -> Result<(), Error> {
        let offer_chunk = |leaders: &mut Self, chunk: Lanes| {
            let cutoff = if pass.probes_only { leaders.cutoff(0) } else { Cutoff::OPEN };
            guesses.matrix().visit_splits(pass.set, chunk, cutoff, &mut |lane, split, cutoff| {
                if leaders.offer(guesses.index(lane), split) && pass.probes_only {
                    *cutoff = leaders.cutoff(guesses.lowest_from(lane));
                }
            });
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

/// The inputs to one pass over a matrix of guesses.
#[derive(Clone, Copy)]
struct Pass<'a> {
    set: &'a Candidates,
    /// The set's own codes have been offered already, so the cutoff need only pass probes.
    probes_only: bool,
    token: &'a CancelToken,
}

impl SearchContext<'_> {
    /// The best guess on `set`, which is not empty.
    pub(in crate::engine) fn best_guess(
        self,
        set: &[CodeIndex],
        heuristic: &Heuristic,
    ) -> Result<CodeIndex, Error> {
        self.shortlist(set, Ranking::top(1, heuristic))?.pop().ok_or(Error::Inconsistent)
    }

    /// The best guesses on `set`, best first; there is at least one if the set has a code.
    pub(in crate::engine) fn shortlist(
        self,
        set: &[CodeIndex],
        ranking: Ranking<'_>,
    ) -> Result<Vec<CodeIndex>, Error> {
        let Self { space, candidates_only, token } = self;
        token.check()?;
        let mut leaders = TopGuesses::new(ranking, set);
        let candidates = space.candidates(set);
        let pass = Pass { set: &candidates, probes_only: false, token };

        // The set's own codes go first, because they win ties and set a limit that few probes beat.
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
            leaders.offer_all(&Guesses::chosen(space, own), pass)?;
        }

        if !candidates_only && set.len() < space.len() && leaders.cutoff(0) != Cutoff::SHUT {
            leaders.offer_probes(space, set, Pass { probes_only: true, ..pass })?;
        }
        Ok(leaders.guesses())
    }

    /// The best of `guesses` on `set`, best first.
    pub(in crate::engine) fn shortlist_among(
        self,
        guesses: &[CodeIndex],
        set: &[CodeIndex],
        ranking: Ranking<'_>,
    ) -> Result<Vec<CodeIndex>, Error> {
        let mut leaders = TopGuesses::new(ranking, set);
        let pass = Pass { set: &self.space.candidates(set), probes_only: false, token: self.token };
        leaders.offer_all(&Guesses::chosen(self.space, guesses.to_vec()), pass)?;
        Ok(leaders.guesses())
    }
}
