//! Splits a set that is stored as a bit matrix, by scoring one guess against 512 codes at once.

use super::{
    BitMatrix, Candidates, ScoreClass, Split,
    adder::tally,
    backend::{Operation, holes_of},
    vector::{Bits, Vector},
};
use crate::engine::board::MAX_HOLES;

/// The parts into which a guess splits a one-block matrix. Its buffers are reused between guesses.
#[derive(Debug, Default)]
pub(crate) struct Division {
    sizes: Vec<u32>,
    members: Vec<Bits>,
}

impl Division {
    pub(crate) fn split(&self) -> Split<'_> {
        Split(&self.sizes)
    }

    /// The codes in one of the split's parts.
    #[inline]
    pub(crate) fn part(&self, number: usize) -> Subset<'_> {
        Subset { members: &self.members[number], size: self.sizes[number] }
    }
}

/// A subset of the codes of a one-block matrix.
#[derive(Clone, Copy)]
pub(crate) struct Subset<'a> {
    pub(super) members: &'a Bits,
    pub(super) size: u32,
}

impl BitMatrix {
    /// Splits the matrix's first block by the code of `guesses` that has this `number`.
    pub(crate) fn divide(&self, guesses: &Candidates, number: u32, division: &mut Division) {
        let holes = self.rules.holes();
        division.sizes.resize(ScoreClass::count(holes), 0);
        division.members.resize(ScoreClass::count(holes), Bits::default());
        let guess = &guesses.planes[number as usize * 2 * holes..][..2 * holes];
        self.backend.run(holes, Divide { matrix: self, guess, division });
    }
}

struct Divide<'a> {
    matrix: &'a BitMatrix,
    guess: &'a [u16],
    division: &'a mut Division,
}

impl Operation for Divide<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) {
        let (holes, block) = (holes_of::<HOLES>(self.matrix.rules.holes()), self.matrix.block(0));
        let in_use = self.matrix.admitted::<V>(block, Default::default());
        let (mut blacks, mut matches) = ([V::zero(); MAX_HOLES + 1], [V::zero(); MAX_HOLES + 1]);
        tally(block, &self.guess[..holes], &mut blacks);
        tally(block, &self.guess[holes..2 * holes], &mut matches);
        for (matched, lanes) in matches[..=holes].iter().enumerate() {
            for (black, placed) in blacks[..=matched].iter().enumerate() {
                self.division.members[ScoreClass::new(black, matched).index()] =
                    lanes.and(*placed).and(in_use).store();
            }
        }
        let words = self.matrix.len().div_ceil(64);
        for (size, members) in self.division.sizes.iter_mut().zip(&self.division.members) {
            *size = members.0.iter().take(words).map(|word| word.count_ones()).sum();
        }
    }
}
