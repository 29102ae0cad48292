//! Hands out the guesses on a set a few colour multisets at a time, the most promising first, so
//! that a search for the best guess can stop early.

use std::iter::Peekable;

use super::{CodeIndex, Guesses, Space, Symmetry};
use crate::engine::kernel::{BUNDLES_IN_A_BLOCK, Lanes, Multisets};

/// On a set of at least this size, finding the symmetry costs less than scoring the multisets that
/// it rules out.
pub(super) const SYMMETRIC_MULTISETS: usize = 40;
/// On a set of at least this size, it also pays to remove symmetric guesses from the multisets that
/// remain.
pub(super) const SYMMETRIC_GUESSES: usize = 2500;

/// A source of batches of guesses, which ends when no remaining multiset is promising. Of guesses
/// that are equivalent by symmetry, it may hand out only the lowest.
pub(in crate::engine) enum Batches<'a, I: Iterator> {
    ByMultiset(MultisetQueue<'a, I>),
    /// On a board that does not use multisets, a single batch has all the guesses.
    Whole(Option<Guesses<'a>>),
}

pub(in crate::engine) struct MultisetQueue<'a, I: Iterator> {
    space: &'a Space,
    multisets: &'a Multisets,
    waiting: Peekable<I>,
    /// For each bundle, whether it has been handed out.
    is_taken: Vec<bool>,
    symmetry: Option<Symmetry>,
    drops_symmetric_guesses: bool,
}

impl<'a, Bound, I: Iterator<Item = (u32, Bound)>> Batches<'a, I> {
    /// `rank` lists the multisets worth scoring among the given lanes, the best first. Each comes
    /// with a bound on how good its guesses can be.
    pub(in crate::engine) fn new(
        space: &'a Space,
        set: &[CodeIndex],
        rank: impl FnOnce(&Multisets, Lanes) -> I,
    ) -> Self {
        let Some(multisets) = space.multisets() else {
            return Self::Whole(Some(Guesses::worth_weighing(space, set)));
        };
        let lanes = multisets.matrix.all().without(space.needless_colours(set));
        Self::ByMultiset(MultisetQueue {
            space,
            multisets,
            waiting: rank(multisets, lanes).peekable(),
            is_taken: vec![false; multisets.bundle_count()],
            symmetry: (set.len() >= SYMMETRIC_MULTISETS)
                .then(|| Symmetry::if_any(space, set))
                .flatten(),
            drops_symmetric_guesses: set.len() >= SYMMETRIC_GUESSES,
        })
    }

    /// The next batch, of up to `blocks` blocks, or `None` if no promising multiset is left. A
    /// `Whole` batch ignores both arguments.
    pub(in crate::engine) fn next(
        &mut self,
        blocks: usize,
        is_promising: impl Fn(&Bound) -> bool,
    ) -> Option<Guesses<'a>> {
        match self {
            Self::ByMultiset(queue) => queue.next(blocks, is_promising),
            Self::Whole(guesses) => guesses.take(),
        }
    }
}

impl<'a, Bound, I: Iterator<Item = (u32, Bound)>> MultisetQueue<'a, I> {
    fn next(
        &mut self,
        blocks: usize,
        is_promising: impl Fn(&Bound) -> bool,
    ) -> Option<Guesses<'a>> {
        let mut bundles = Vec::with_capacity(blocks * BUNDLES_IN_A_BLOCK);
        // A full block costs no more to score than a partial one, so fill it even with unpromising
        // multisets.
        while bundles.len() < blocks * BUNDLES_IN_A_BLOCK
            && let Some(&(multiset, ref bound)) = self.waiting.peek()
            && (bundles.len() % BUNDLES_IN_A_BLOCK != 0 || is_promising(bound))
        {
            let fresh =
                self.multisets.bundles(multiset).find(|&bundle| !self.is_taken[bundle as usize]);
            match fresh.filter(|_| self.may_be_canonical(multiset)) {
                Some(bundle) => {
                    self.is_taken[bundle as usize] = true;
                    bundles.push(bundle);
                }
                None => drop(self.waiting.next()),
            }
        }
        let guesses = (!bundles.is_empty()).then(|| Guesses::gathered(self.multisets, bundles))?;
        Some(
            guesses.canonical(
                self.space,
                self.symmetry.as_ref().filter(|_| self.drops_symmetric_guesses),
            ),
        )
    }

    fn may_be_canonical(&self, multiset: u32) -> bool {
        let colours = || self.space.colours(self.multisets.lowest_guess(multiset));
        self.symmetry.as_ref().is_none_or(|symmetry| symmetry.may_be_canonical_with(colours()))
    }
}
