//! Offers the probes of a wide board to a shortlist, one colour multiset at a time.

use super::{Pass, TopGuesses};
use crate::engine::{
    board::Error,
    kernel::{AnagramScorer, Anagrams, Cutoff},
    position::listed::{
        CodeIndex, Partition, Space, Symmetry, Weight, batches::SYMMETRIC_MULTISETS,
    },
};

/// A board's [`Anagrams`], with the guess numbers that are needed to break ties.
#[derive(Debug)]
pub(in crate::engine::position::listed) struct WideBoard {
    anagrams: Anagrams,
    /// For each multiset, the number of the lowest guess in each of its blocks.
    lowest_guesses: Vec<Vec<CodeIndex>>,
}

impl WideBoard {
    pub(in crate::engine::position::listed) fn new(space: &Space) -> Self {
        let anagrams = Anagrams::new(space.rules);
        let of_multiset = |multiset| {
            let lowest = |block| space.index(&anagrams.guess(multiset, block, 0));
            (0..anagrams.blocks(multiset)).map(lowest).collect()
        };
        let lowest_guesses = (0..anagrams.matrix.len()).map(of_multiset).collect();
        Self { anagrams, lowest_guesses }
    }
}

/// The shortlist's current cutoffs, which are cached because they are slow to compute.
struct Cutoffs {
    /// The cutoff for probes whose numbers are low enough to win a tie.
    with_ties: Cutoff,
    without_ties: Cutoff,
}

impl TopGuesses<'_> {
    pub(super) fn offer_anagrams(
        &mut self,
        space: &Space,
        board: &WideBoard,
        set: &[CodeIndex],
        pass: Pass<'_>,
    ) -> Result<(), Error> {
        let WideBoard { anagrams, lowest_guesses } = board;
        let lanes = anagrams.matrix.all().without(space.needless_colours(set));
        let lowest = |multiset: u32| lowest_guesses[multiset as usize][0];
        let multisets = self.promising_multisets(&anagrams.matrix, lanes, pass, lowest);
        let symmetry =
            (set.len() >= SYMMETRIC_MULTISETS).then(|| Symmetry::if_any(space, set)).flatten();

        let mut scorer = AnagramScorer::new(anagrams, pass.set);
        let mut cutoffs = self.cutoffs();
        for (multiset, (bound, lowest)) in multisets {
            if !self.has_room_for(bound, lowest) {
                break;
            }
            let colours = space.colours(lowest);
            if symmetry.as_ref().is_some_and(|it| !it.may_be_canonical_with(colours)) {
                continue;
            }
            let multiset = multiset as usize;
            scorer.select(multiset);
            for (block, &lowest) in lowest_guesses[multiset].iter().enumerate() {
                if !self.has_room_for(bound, lowest) {
                    break;
                }
                pass.token.check()?;
                let may_tie = self.has_room_for(self.limit(), lowest);
                let cutoff = if may_tie { cutoffs.with_ties } else { cutoffs.without_ties };
                let weighed = scorer.weigh(block, cutoff, self.heuristic.part_weights());
                let number = |lane| space.index(&anagrams.guess(multiset, block, lane));
                if self.offer_lanes(space, set, weighed, number) {
                    cutoffs = self.cutoffs();
                }
            }
        }
        Ok(())
    }

    /// Offers the `weighed` lanes of a block, and returns whether any entered the list. Their
    /// guesses must be in ascending order.
    fn offer_lanes(
        &mut self,
        space: &Space,
        set: &[CodeIndex],
        weighed: impl Iterator<Item = (usize, Weight)>,
        number: impl Fn(usize) -> CodeIndex,
    ) -> bool {
        let mut partition = Partition::default();
        let mut has_changed = false;
        // Once a guess has lost a tie, so will every later one that weighs as much.
        let mut too_heavy = self.limit().saturating_add(1);
        for (lane, weight) in weighed {
            if weight >= too_heavy {
                continue;
            }
            let guess = number(lane);
            if self.has_room_for(weight, guess) {
                has_changed |= self.offer(guess, partition.count(space, guess, set));
            } else {
                too_heavy = weight;
            }
        }
        has_changed
    }

    fn cutoffs(&self) -> Cutoffs {
        Cutoffs { with_ties: self.cutoff(0), without_ties: self.cutoff(CodeIndex::MAX) }
    }
}
