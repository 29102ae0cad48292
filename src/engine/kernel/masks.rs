//! Scores one pair of codes at a time, for sets too small to be worth a bit matrix.

use super::{
    ScoreClass,
    backend::{ANY_HOLES, Backend, Operation},
    matrix::scoring_planes,
    vector::Vector,
};
use crate::engine::board::{Code, MAX_HOLES, Rules};

/// A code as two bit sets: its place planes and its colour-count planes (see
/// [`BitMatrix`](super::BitMatrix)). Scoring two codes is a population count of the bits that they
/// share.
#[derive(Clone, Copy, Debug)]
struct Mask {
    places: u128,
    counts: u128,
}

impl Mask {
    #[inline(always)]
    fn class_against(&self, other: &Self) -> ScoreClass {
        let black = (self.places & other.places).count_ones();
        let matches = (self.counts & other.counts).count_ones();
        ScoreClass::new(black as usize, matches as usize)
    }
}

/// The mask of every code of a listed board. On such a board holes times colours is at most 128, so
/// each kind of plane fits a `u128`.
#[derive(Debug)]
pub(crate) struct Masks {
    pub(super) backend: Backend,
    masks: Vec<Mask>,
}

impl Masks {
    pub(crate) fn new(rules: Rules, codes: &[Code]) -> Self {
        let holes = rules.holes();
        let mut named = [0; 2 * MAX_HOLES];
        // The planes of one kind have consecutive indices, so no two are equal modulo 128.
        let bits = |planes: &[u16]| planes.iter().fold(0, |bits, plane| bits | 1 << (plane % 128));
        let mask = |code: &Code| {
            scoring_planes(rules, code, &mut named);
            Mask { places: bits(&named[..holes]), counts: bits(&named[holes..2 * holes]) }
        };
        Self { backend: Backend::chosen(), masks: codes.iter().map(mask).collect() }
    }

    /// The greatest number of parts, the winning one included, that any code of `set` splits it
    /// into.
    pub(crate) fn most_parts(&self, set: &[u32]) -> usize {
        self.backend.run_for::<_, ANY_HOLES>(MostParts { masks: &self.masks, set })
    }

    /// Writes to `classes` the score of the code numbered `guess` against each code of `set`.
    pub(crate) fn classify(&self, guess: u32, set: &[u32], classes: &mut [ScoreClass]) {
        self.backend.run_for::<_, ANY_HOLES>(Classify { masks: &self.masks, guess, set, classes });
    }
}

struct Classify<'a> {
    masks: &'a [Mask],
    guess: u32,
    set: &'a [u32],
    classes: &'a mut [ScoreClass],
}

impl Operation for Classify<'_> {
    type Output = ();

    /// This uses no vectors. It is an `Operation` so that the back end enables the population-count
    /// instruction.
    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) {
        let guess = self.masks[self.guess as usize];
        for (class, &code) in self.classes.iter_mut().zip(self.set) {
            *class = guess.class_against(&self.masks[code as usize]);
        }
    }
}

struct MostParts<'a> {
    masks: &'a [Mask],
    set: &'a [u32],
}

impl Operation for MostParts<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> usize {
        let mut most = 0;
        for &guess in self.set {
            let mut seen = [0_u64; ScoreClass::MAX.div_ceil(64)];
            for &code in self.set {
                let class = self.masks[guess as usize].class_against(&self.masks[code as usize]);
                for (word, seen) in seen.iter_mut().enumerate() {
                    *seen |= u64::from(class.index() / 64 == word) << (class.index() % 64);
                }
            }
            most = most.max(seen.iter().map(|word| word.count_ones() as usize).sum());
            if most == self.set.len() {
                break;
            }
        }
        most
    }
}
