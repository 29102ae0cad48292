//! A board's guesses, grouped by colour multiset: the colours that a guess has, in any order.
//!
//! The guesses of one multiset are *anagrams*. They have the same matches (blacks plus whites) with
//! any code, and differ only in the blacks. So none of them splits a set better than the *even
//! split*, which spreads the codes with each number of matches evenly over the possible blacks.
//! There are far fewer multisets than guesses, and this bound rules out most of them.

use std::ops::Range;

use super::{
    BitMatrix, Candidates,
    backend::{ANY_HOLES, Operation},
    matrix::{LaneKind, for_each_own_plane, planes_per_block},
    vector::{Bits, Vector, WORDS},
};
use crate::engine::board::{Code, Rules};

/// The number of guesses in a *bundle*. A bundle takes one word of each plane, so it can be copied
/// into a matrix without shifting bits.
const BUNDLE: usize = u64::BITS as usize;
pub(crate) const BUNDLES_IN_A_BLOCK: usize = WORDS;

#[derive(Debug)]
pub(crate) struct Multisets {
    /// A matrix with a lane for each multiset. Operations on it use the even split, so their
    /// results are bounds on the multiset's guesses.
    pub(crate) matrix: BitMatrix,
    /// A guess of each multiset.
    examples: Candidates,
    multisets: Vec<Multiset>,
    /// The board's number for the guess in each lane of each bundle.
    numbers: Vec<u32>,
    /// For each bundle, its word of each plane.
    words: Vec<Bits>,
}

#[derive(Debug)]
struct Multiset {
    lowest_guess: u32,
    /// Small multisets share a bundle, and large ones take several.
    bundles: Range<u32>,
}

impl Multisets {
    /// Groups `guesses` by multiset. The board's scores must include whites.
    pub(crate) fn new(rules: Rules, guesses: &[Code]) -> Self {
        // The key is the sorted symbols read as a number, which anagrams share. On a listed board
        // it fits in 32 bits.
        let key = |guess: &Code| {
            let digits = guess.sorted();
            digits
                .symbols()
                .iter()
                .fold(0, |key, &symbol| key * rules.colours() as u64 + u64::from(symbol))
        };
        let mut sorted = Vec::from_iter(
            guesses.iter().zip(0..).map(|(guess, number)| key(guess) << 32 | number),
        );
        sorted.sort_unstable();
        let width = planes_per_block(rules).div_ceil(WORDS);
        let (mut multisets, mut numbers, mut words) = (Vec::new(), Vec::new(), Vec::new());
        for anagrams in sorted.chunk_by(|a, b| a >> 32 == b >> 32) {
            if (numbers.len() % BUNDLE + anagrams.len()).div_ceil(BUNDLE)
                > anagrams.len().div_ceil(BUNDLE)
            {
                fill_bundle(&mut numbers);
            }
            let bundles = numbers.len() / BUNDLE..(numbers.len() + anagrams.len()).div_ceil(BUNDLE);
            words.resize(bundles.end * width, Bits::default());
            for number in anagrams.iter().map(|&entry| entry as u32) {
                let (row, lane) =
                    (&mut words[numbers.len() / BUNDLE * width..], numbers.len() % BUNDLE);
                for_each_own_plane(rules, &guesses[number as usize], |plane| {
                    row[plane / WORDS].0[plane % WORDS] |= 1 << lane;
                });
                numbers.push(number);
            }
            let lowest_guess = anagrams[0] as u32;
            let bundles = bundles.start as u32..bundles.end as u32;
            multisets.push(Multiset { lowest_guess, bundles });
        }
        fill_bundle(&mut numbers);
        let examples = multisets.iter().map(|multiset| guesses[multiset.lowest_guess as usize]);
        let examples = Vec::from_iter(examples);
        let mut matrix = BitMatrix::new(rules, &examples);
        matrix.lane_kind = LaneKind::Multiset;
        Self {
            matrix,
            examples: Candidates::new(rules, examples.iter()),
            multisets,
            numbers,
            words,
        }
    }

    /// A matrix with one guess from each of the `chosen` multisets.
    pub(super) fn matrix_of(&self, chosen: &[u32]) -> BitMatrix {
        BitMatrix::picked(self.matrix.rules, &self.examples, chosen)
    }

    pub(crate) fn lowest_guess(&self, multiset: u32) -> u32 {
        self.multisets[multiset as usize].lowest_guess
    }

    pub(crate) fn bundle_count(&self) -> usize {
        self.numbers.len() / BUNDLE
    }

    #[inline]
    pub(crate) fn bundles(&self, multiset: u32) -> Range<u32> {
        self.multisets[multiset as usize].bundles.clone()
    }

    /// The board's number for the guess in a lane of the matrix that was gathered from `bundles`.
    #[inline]
    pub(crate) fn guess(&self, bundles: &[u32], lane: usize) -> u32 {
        self.numbers[bundles[lane / BUNDLE] as usize * BUNDLE + lane % BUNDLE]
    }

    /// An empty matrix for [`Self::gather`] to fill.
    pub(crate) fn empty_matrix(&self) -> BitMatrix {
        let mut matrix = BitMatrix::new(self.matrix.rules, &[]);
        matrix.backend = self.matrix.backend;
        matrix
    }

    /// Replaces the contents of `matrix` with the guesses of these bundles.
    pub(crate) fn gather(&self, bundles: &[u32], matrix: &mut BitMatrix) {
        matrix.resize(bundles.len() * BUNDLE);
        self.matrix.backend.run_for::<_, ANY_HOLES>(Gather { words: &self.words, bundles, matrix });
    }
}

/// Pads the last bundle to full length by repeating the number of its last guess.
fn fill_bundle(numbers: &mut Vec<u32>) {
    numbers.resize(numbers.len().next_multiple_of(BUNDLE), numbers.last().copied().unwrap_or(0));
}

struct Gather<'a> {
    words: &'a [Bits],
    bundles: &'a [u32],
    matrix: &'a mut BitMatrix,
}

impl Operation for Gather<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) {
        let stride = planes_per_block(self.matrix.rules);
        let width = stride.div_ceil(WORDS);
        for (block, bundles) in
            self.matrix.planes.chunks_exact_mut(stride).zip(self.bundles.chunks(WORDS))
        {
            // A short block is padded with its last bundle. The padding is marked as unused below.
            let rows: [&[Bits]; WORDS] = std::array::from_fn(|word| {
                &self.words[bundles[word.min(bundles.len() - 1)] as usize * width..][..width]
            });
            for (column, planes) in block.chunks_mut(WORDS).enumerate() {
                let mut square = [V::zero(); WORDS];
                for (words, row) in square.iter_mut().zip(rows) {
                    *words = V::load(&row[column]);
                }
                for (at, words) in transposed(square).into_iter().enumerate() {
                    if let Some(plane) = planes.get_mut(at) {
                        *plane = words.store();
                    }
                }
            }
            let present =
                Bits(std::array::from_fn(|word| if word < bundles.len() { u64::MAX } else { 0 }));
            block[stride - 1] = V::load(&block[stride - 1]).and(V::load(&present)).store();
        }
    }
}

/// Transposes an 8×8 matrix of words, by three rounds of deinterleaving (an inverse perfect
/// shuffle).
#[inline(always)]
fn transposed<V: Vector>(mut rows: [V; WORDS]) -> [V; WORDS] {
    for _ in 0..WORDS.ilog2() {
        let before = rows;
        for pair in 0..WORDS / 2 {
            (rows[pair], rows[WORDS / 2 + pair]) = before[2 * pair].unzip(before[2 * pair + 1]);
        }
    }
    rows
}
