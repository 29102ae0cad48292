//! A selection of a board's guesses, as a bit matrix for the kernel.

use rayon::prelude::*;

use super::{CodeIndex, Space, Symmetry};
use crate::engine::kernel::{BitMatrix, Lanes, Multisets};

/// The number of pairs of codes scored in one chunk of work. A chunk takes a few milliseconds, and
/// is the unit for sharing work among threads and for checking for cancellation.
pub(in crate::engine) const PAIRS_PER_CHUNK: usize = 1 << 26;
/// On a set of at least this size, removing symmetric guesses costs less than weighing them.
const SYMMETRIC_SET: usize = 700;

pub(in crate::engine) enum Guesses<'a> {
    /// Lanes of the board's own matrix.
    Board(&'a BitMatrix, Lanes),
    /// A separate matrix, with the board's number for the guess in each lane.
    Chosen(BitMatrix, Vec<CodeIndex>),
    /// A matrix gathered from the listed bundles of the colour multisets.
    Gathered(BitMatrix, &'a Multisets, Vec<u32>),
}

impl<'a> Guesses<'a> {
    pub(super) fn chosen(space: &Space, guesses: Vec<CodeIndex>) -> Self {
        Self::Chosen(space.matrix_of(&guesses), guesses)
    }

    pub(super) fn gathered(multisets: &'a Multisets, bundles: Vec<u32>) -> Self {
        let mut matrix = multisets.empty_matrix();
        multisets.gather(&bundles, &mut matrix);
        Self::Gathered(matrix, multisets, bundles)
    }

    /// The guesses to weigh on `set`. Of guesses that are equivalent by symmetry, at least the
    /// lowest is included.
    pub(in crate::engine) fn worth_weighing(space: &'a Space, set: &[CodeIndex]) -> Self {
        let every_guess = Self::Board(&space.matrix, space.guesses_for(set));
        every_guess.canonical(space, Self::symmetry(space, set).as_ref())
    }

    /// The symmetry of `set`, if it has any and is large enough to repay the cost of using it.
    pub(super) fn symmetry(space: &Space, set: &[CodeIndex]) -> Option<Symmetry> {
        (set.len() >= SYMMETRIC_SET).then(|| Symmetry::if_any(space, set))?
    }

    /// Keeps the canonical guesses: those that `symmetry` does not map to a lower code.
    pub(super) fn canonical(self, space: &Space, symmetry: Option<&Symmetry>) -> Self {
        let Some(symmetry) = symmetry else { return self };
        let guesses = (0..self.matrix().len()).into_par_iter().map(|lane| self.index(lane));
        Self::chosen(space, symmetry.canonical(space, guesses))
    }

    pub(in crate::engine) fn matrix(&self) -> &BitMatrix {
        match self {
            Self::Board(matrix, _) => matrix,
            Self::Chosen(matrix, _) | Self::Gathered(matrix, ..) => matrix,
        }
    }

    pub(in crate::engine) fn lanes(&self) -> Lanes {
        match self {
            Self::Board(_, lanes) => lanes.clone(),
            _ => self.matrix().all(),
        }
    }

    /// The board's number for the guess in `lane`. A bundle's spare lanes repeat its last guess.
    #[inline]
    pub(in crate::engine) fn index(&self, lane: usize) -> CodeIndex {
        match self {
            Self::Board(..) => lane as CodeIndex,
            Self::Chosen(_, numbers) => numbers[lane],
            Self::Gathered(_, multisets, bundles) => multisets.guess(bundles, lane),
        }
    }

    /// A lower bound on the numbers of the guesses in `lane` and all later lanes.
    pub(super) fn lowest_from(&self, lane: usize) -> CodeIndex {
        if matches!(self, Self::Board(..)) { lane as CodeIndex } else { 0 }
    }
}
