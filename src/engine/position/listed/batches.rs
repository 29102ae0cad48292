//! The guesses on a set, a few multisets at a time, so that a search for the best can stop early.

use std::iter::Peekable;

use super::{CodeIndex, Guesses, Space, Symmetry};
use crate::engine::kernel::{BUNDLES_IN_A_BLOCK, Lanes, Multisets};

/// From this size, finding a set's symmetry costs less than the multisets that it rules out.
pub(super) const SYMMETRIC_MULTISETS: usize = 40;
/// From this size, so does weeding the symmetric guesses out of the others.
const SYMMETRIC_GUESSES: usize = 2500;

/// Hands out at least the lowest guess of each kind, for as long as the multisets hold promise.
pub(in crate::engine) enum Batches<'a, I: Iterator> {
    ByMultiset(Queue<'a, I>),
    /// Where multisets do not pay, one batch has all the guesses.
    Whole(Option<Guesses<'a>>),
}

pub(in crate::engine) struct Queue<'a, I: Iterator> {
    space: &'a Space,
    multisets: &'a Multisets,
    waiting: Peekable<I>,
    /// For each bundle, whether it has been handed out.
    is_taken: Vec<bool>,
    symmetry: Option<Symmetry>,
    weeds_guesses: bool,
}

impl<'a, Bound, I: Iterator<Item = (u32, Bound)>> Batches<'a, I> {
    /// `rank` lists those of the multisets' lanes that are worth a look, each with a bound on what
    /// its guesses can do, the best first.
    pub(in crate::engine) fn new(
        space: &'a Space,
        set: &[CodeIndex],
        rank: impl FnOnce(&Multisets, Lanes) -> I,
    ) -> Self {
        let Some(multisets) = space.multisets() else {
            return Self::Whole(Some(Guesses::worth_weighing(space, set)));
        };
        let lanes = multisets.matrix.all().without(space.needless_colours(set));
        Self::ByMultiset(Queue {
            space,
            multisets,
            waiting: rank(multisets, lanes).peekable(),
            is_taken: vec![false; multisets.bundle_count()],
            symmetry: (set.len() >= SYMMETRIC_MULTISETS)
                .then(|| Symmetry::if_any(space, set))
                .flatten(),
            weeds_guesses: set.len() >= SYMMETRIC_GUESSES,
        })
    }

    /// Up to so many `blocks` of guesses, unless the next multiset is not promising.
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

impl<'a, Bound, I: Iterator<Item = (u32, Bound)>> Queue<'a, I> {
    fn next(
        &mut self,
        blocks: usize,
        is_promising: impl Fn(&Bound) -> bool,
    ) -> Option<Guesses<'a>> {
        let mut bundles = Vec::with_capacity(blocks * BUNDLES_IN_A_BLOCK);
        // A block that has been begun costs no more when it is full.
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
        Some(guesses.canonical(self.space, self.symmetry.as_ref().filter(|_| self.weeds_guesses)))
    }

    fn may_be_canonical(&self, multiset: u32) -> bool {
        let colours = || self.space.colours(self.multisets.lowest_guess(multiset));
        self.symmetry.as_ref().is_none_or(|symmetry| symmetry.may_be_canonical_with(colours()))
    }
}
