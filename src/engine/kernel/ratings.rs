//! A small number for each guess of a matrix, kept in the bit-sliced form in which the kernel
//! computes it.

use std::borrow::Borrow;

use super::{
    Lanes,
    adder::at_least,
    vector::{BLOCK, Bits, Vector},
};

/// A rating for each guess that an operation covered. All other guesses are rated 0.
#[derive(Debug)]
pub(crate) struct Ratings {
    digits: usize,
    highest: u32,
    blocks: Vec<usize>,
    /// `digits` planes for each of `blocks`.
    planes: Vec<Bits>,
}

/// A guess, by its number in the matrix, and its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub(crate) number: u32,
    pub(crate) rating: u32,
}

impl Rated {
    pub(crate) fn into_pair(self) -> (u32, u32) {
        (self.number, self.rating)
    }
}

impl Ratings {
    pub(super) fn new(digits: usize, lanes: &Lanes) -> Self {
        let blocks = lanes.blocks.len();
        let planes = Vec::with_capacity(digits * blocks);
        Self { digits, highest: 0, blocks: Vec::with_capacity(blocks), planes }
    }

    #[inline(always)]
    pub(super) fn push<V: Vector>(&mut self, block: usize, digits: &[V], admitted: V) {
        self.blocks.push(block);
        for digit in digits {
            self.planes.push(digit.and(admitted).store());
        }
        self.highest = highest(digits, admitted, self.highest);
    }

    pub(crate) fn highest(&self) -> u32 {
        self.highest
    }

    /// Counts the guesses rated `least` or more. `least` must not be 0.
    pub(super) fn count_from(&self, least: u32) -> usize {
        self.planes.chunks(self.digits).map(|digits| at_least(digits, least).count() as usize).sum()
    }

    /// Returns the highest-rated guesses that fit in one block, and the highest rating among the
    /// rest. Guesses with equal ratings are all taken or all left.
    pub(crate) fn leading_block(&self) -> (Vec<u32>, u32) {
        let (mut leading, mut rest) = (Vec::with_capacity(BLOCK), self.highest);
        while rest > 0 && self.count_from(rest) <= BLOCK {
            self.each_rated(rest, |number| leading.push(number as u32));
            rest -= 1;
        }
        (leading, rest)
    }

    /// Visits, in order, the guesses with exactly this `rating`, which must not be 0.
    #[inline]
    pub(crate) fn each_rated(&self, rating: u32, mut visit: impl FnMut(usize)) {
        if rating <= self.highest {
            for (block, digits) in self.blocks.iter().zip(self.planes.chunks(self.digits)) {
                exactly(digits, rating).ones().for_each(|lane| visit(block * BLOCK + lane));
            }
        }
    }

    /// Lazily yields the guesses rated `least` or more, the highest first, with ties in matrix
    /// order. `least` must not be 0.
    pub(crate) fn descending(
        ratings: impl Borrow<Self>,
        least: u32,
    ) -> impl Iterator<Item = Rated> {
        let (highest, blocks) = (ratings.borrow().highest, ratings.borrow().blocks.len());
        let turns =
            (least..=highest).rev().flat_map(move |rating| (0..blocks).map(move |at| (rating, at)));
        turns.flat_map(move |(rating, at)| {
            let Self { digits, blocks, planes, .. } = ratings.borrow();
            let first = blocks[at] * BLOCK;
            (exactly(&planes[at * digits..][..*digits], rating).ones())
                .map(move |lane| Rated { number: (first + lane) as u32, rating })
        })
    }
}

/// The highest number in the `admitted` lanes, or `least` if that is higher.
#[inline(always)]
pub(super) fn highest<V: Vector>(digits: &[V], admitted: V, least: u32) -> u32 {
    if at_least(digits, least + 1).and(admitted).is_zero() {
        return least;
    }
    highest_of(digits, admitted)
}

/// The highest number in any of `lanes`. The loop is branchless, because branches on the digits
/// would often be mispredicted.
#[inline(always)]
pub(super) fn highest_of<V: Vector>(digits: &[V], mut lanes: V) -> u32 {
    let mut highest = 0;
    for &digit in digits.iter().rev() {
        let is_set = !lanes.and(digit).is_zero();
        lanes = lanes.and(digit.or(V::splat(u64::from(is_set).wrapping_sub(1))));
        highest = highest << 1 | u32::from(is_set);
    }
    highest
}

/// The lanes whose number is `value`.
#[inline]
pub(super) fn exactly(digits: &[Bits], value: u32) -> Bits {
    let agrees = |(rank, &digit): (usize, &Bits)| {
        digit.xor(Bits::splat(u64::from(value >> rank & 1).wrapping_sub(1)))
    };
    digits.iter().enumerate().map(agrees).fold(Bits::splat(u64::MAX), Bits::and)
}
