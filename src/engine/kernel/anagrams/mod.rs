//! Weighs the guesses of a wide board one colour multiset at a time.
//!
//! With seven holes or more, the anagrams of one multiset fill whole blocks. They all have the same
//! matches with any code, so the codes are grouped by their matches once, and only the blacks are
//! counted in vectors. That takes a fraction of the work of scoring both.
//!
//! The anagrams of `0011223` are those of `1133445` with the colours renamed. So the bit planes are
//! stored once for each *pattern* of repeats, and a multiset only maps its colours to the
//! pattern's.

mod scorer;

use std::collections::HashMap;

use itertools::Itertools;
pub(crate) use scorer::{AnagramScorer, PartWeights};

use super::{
    BitMatrix, WIDE_BOARD,
    matrix::{LaneKind, scoring_planes},
    vector::{BLOCK, Bits},
};
use crate::engine::board::{Code, MAX_HOLES, Rules};

/// A plane's index within a block fits in a byte, so indexing an array of this length needs no
/// bounds check.
const PLANE_INDICES: usize = 1 << u8::BITS;
/// The first plane of each block is empty, and the second marks the lanes in use.
const EMPTY_PLANE: u8 = 0;
const USED_PLANE: u8 = 1;
const FIRST_COLOUR_PLANE: usize = 2;

/// Every legal guess of a listed board, grouped by colour multiset.
#[derive(Debug)]
pub(crate) struct Anagrams {
    /// A matrix with a lane for each multiset, in ascending order. Operations on it give bounds on
    /// the multiset's anagrams.
    pub(crate) matrix: BitMatrix,
    multisets: Vec<Multiset>,
    patterns: Vec<Pattern>,
}

#[derive(Debug)]
struct Multiset {
    /// The multiset's lowest anagram.
    sorted: Code,
    pattern: usize,
    /// The board's colour for each colour of the pattern.
    colours: [u8; MAX_HOLES],
    /// Maps the index of each of the board's place planes to that of the pattern's plane.
    planes: [u8; PLANE_INDICES],
    /// See [`copies_mask`].
    copies: u128,
}

/// The anagrams of a multiset whose colours are 0, 1, 2 and so on.
#[derive(Debug)]
struct Pattern {
    /// The anagrams in ascending order. Mapping the colours to a multiset's keeps their order, and
    /// so keeps that of the anagrams.
    anagrams: Vec<Code>,
    planes_per_block: usize,
    /// The blocks, and then padding so that [`PLANE_INDICES`] planes follow the start of each.
    planes: Vec<Bits>,
}

impl Anagrams {
    /// Whether this layout applies: the board is wide, its scores include whites, and every anagram
    /// of a legal guess is legal.
    pub(crate) fn applies_to(rules: Rules) -> bool {
        rules.holes() >= WIDE_BOARD
            && rules.tells_whites()
            && !rules.for_guesses().forbids_leading_zero()
    }

    /// The board has to be listed, and to [suit](Self::applies_to).
    pub(crate) fn new(rules: Rules) -> Self {
        let colours = 0..rules.colours() as u8;
        let all_sorted: Vec<Vec<u8>> = if rules.for_guesses().is_distinct() {
            colours.combinations(rules.holes()).collect()
        } else {
            colours.combinations_with_replacement(rules.holes()).collect()
        };
        let mut patterns = Vec::new();
        let mut pattern_numbers = HashMap::new();
        let mut multisets = Vec::new();
        for symbols in all_sorted {
            let (copies, colours): (Vec<usize>, Vec<u8>) =
                symbols.iter().copied().dedup_with_count().unzip();
            let pattern = *pattern_numbers.entry(copies).or_insert_with_key(|copies| {
                patterns.push(Pattern::new(copies));
                patterns.len() - 1
            });
            let sorted = Code::from_fn(rules.holes(), |place| symbols[place]);
            multisets.push(Multiset::new(rules, sorted, &colours, pattern));
        }
        let mut matrix = BitMatrix::new(rules, &multisets.iter().map(|it| it.sorted).collect_vec());
        matrix.lane_kind = LaneKind::Multiset;
        Self { matrix, multisets, patterns }
    }

    /// The number of blocks that the anagrams of `multiset` take.
    #[inline]
    pub(crate) fn blocks(&self, multiset: usize) -> usize {
        self.patterns[self.multisets[multiset].pattern].anagrams.len().div_ceil(BLOCK)
    }

    /// The anagram of `multiset` in this block and lane. Later lanes and blocks have higher codes.
    #[inline]
    pub(crate) fn guess(&self, multiset: usize, block: usize, lane: usize) -> Code {
        let Multiset { pattern, colours, .. } = &self.multisets[multiset];
        let anagram = self.patterns[*pattern].anagrams[block * BLOCK + lane].symbols();
        Code::from_fn(anagram.len(), |place| colours[usize::from(anagram[place])])
    }
}

impl Multiset {
    /// `colours` lists the distinct colours of `sorted`.
    fn new(rules: Rules, sorted: Code, colours: &[u8], pattern: usize) -> Self {
        let mut planes = [EMPTY_PLANE; PLANE_INDICES];
        for place in 0..rules.holes() {
            for (rank, &colour) in colours.iter().enumerate() {
                let plane = FIRST_COLOUR_PLANE + place * colours.len() + rank;
                planes[place * rules.colours() + usize::from(colour)] = plane as u8;
            }
        }
        let colours = std::array::from_fn(|rank| colours.get(rank).copied().unwrap_or(0));
        let mut names = [0; 2 * MAX_HOLES];
        scoring_planes(rules, &sorted, &mut names);
        let copies = copies_mask(&names[rules.holes()..2 * rules.holes()]);
        Self { sorted, pattern, colours, planes, copies }
    }
}

/// A mask of a code's colour-count planes. The number of bits that two masks share is the codes'
/// matches. A listed board has at most 128 such planes, with consecutive indices, so none collide.
#[inline]
fn copies_mask(planes: &[u16]) -> u128 {
    planes.iter().fold(0, |mask, plane| mask | 1 << (plane % 128))
}

impl Pattern {
    /// Builds the pattern that has `copies[c]` pegs of each colour `c`.
    fn new(copies: &[usize]) -> Self {
        let runs = copies.iter().zip(0_u8..).flat_map(|(&count, colour)| vec![colour; count]);
        let mut symbols = runs.collect_vec();
        let holes = symbols.len();
        let mut anagrams = vec![Code::from_fn(holes, |place| symbols[place])];
        while next_permutation(&mut symbols) {
            anagrams.push(Code::from_fn(holes, |place| symbols[place]));
        }

        let planes_per_block = FIRST_COLOUR_PLANE + holes * copies.len();
        let last_block = (anagrams.len() - 1) / BLOCK;
        let mut planes = vec![Bits::default(); last_block * planes_per_block + PLANE_INDICES];
        for (number, anagram) in anagrams.iter().enumerate() {
            let block = &mut planes[number / BLOCK * planes_per_block..];
            let mut set = |plane: usize| block[plane].0[number % BLOCK / 64] |= 1 << (number % 64);
            set(USED_PLANE.into());
            for (place, &colour) in anagram.symbols().iter().enumerate() {
                set(FIRST_COLOUR_PLANE + place * copies.len() + usize::from(colour));
            }
        }
        Self { anagrams, planes_per_block, planes }
    }
}

/// Advances `symbols` to the next permutation in lexicographic order, or returns false if they are
/// in the last.
fn next_permutation(symbols: &mut [u8]) -> bool {
    let Some(pivot) = symbols.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let higher = symbols.iter().rposition(|&symbol| symbol > symbols[pivot]).unwrap_or(pivot);
    symbols.swap(pivot, higher);
    symbols[pivot + 1..].reverse();
    true
}
