//! Meet-in-the-middle pruning of the search tree, using a Bloom filter with one hash function.
//!
//! An *ending* is a way to fill the last few holes. What a node still needs, namely its unplaced
//! colours and each constraint's missing blacks, is a sum over the holes left to fill. A random
//! linear hash of those needs is therefore such a sum too. The filter has a bit set for the hash of
//! every ending, so a node whose bit is clear has no code below it. A false positive costs only
//! time, since the tree still checks everything.

use std::num::Wrapping;

use super::{Constraint, Partial, members};
use crate::engine::board::{MAX_COLOURS, Rules, Seed};

type Hash = Wrapping<u64>;

/// The most ways to fill the covered holes. Inserting this many takes a few milliseconds.
const MOST_ENDINGS: usize = 1 << 21;
const BITS_PER_ENDING: usize = 16;

pub(super) struct Endings {
    /// The first hole that the filter covers.
    first: usize,
    /// The hash of the blacks that the constraints ask for.
    all_blacks: Hash,
    /// The hash of one peg of each colour. It is zero on a board without whites, where there is no
    /// colour multiset to use up.
    pegs: [Hash; MAX_COLOURS],
    /// `[place][colour]`: the hash of the blacks that the colour scores in that place.
    blacks: Vec<[Hash; MAX_COLOURS]>,
    bits: Vec<u64>,
    /// The right shift that turns a hash into an index of a bit in `bits`.
    shift: usize,
}

impl Endings {
    pub(super) fn new(rules: Rules, constraints: &[Constraint]) -> Self {
        let mut rng = Seed::default().rng();
        let mut random =
            || (0..4).fold(Wrapping(0), |hash, _| hash << 16 | Wrapping(rng.below(1 << 16) as u64));
        let (mut all_blacks, mut blacks) =
            (Hash::default(), vec![[Hash::default(); MAX_COLOURS]; rules.holes()]);
        for constraint in constraints {
            let one_black = random();
            all_blacks += one_black * Wrapping(constraint.black.into());
            for (row, symbol) in blacks.iter_mut().zip(constraint.pattern) {
                if let Some(symbol) = symbol {
                    row[usize::from(symbol)] += one_black;
                }
            }
        }
        let covered = (MOST_ENDINGS.ilog(rules.colours().max(2)) as usize).min(rules.holes() / 2);
        let words = (rules.colours().pow(covered as u32) * BITS_PER_ENDING).div_ceil(64);
        let words = words.next_power_of_two();
        let mut endings = Self {
            first: rules.holes() - covered,
            all_blacks,
            pegs: std::array::from_fn(|_| random() * Wrapping(rules.tells_whites().into())),
            blacks,
            bits: vec![0; words],
            shift: 64 - (64 * words).ilog2() as usize,
        };
        endings.enter(rules.colours(), rules.holes(), Hash::default());
        endings
    }

    /// Inserts `hash`, which is that of an ending from `place` on, and then the hashes of all the
    /// longer endings that extend it to the left.
    fn enter(&mut self, colours: usize, place: usize, hash: Hash) {
        let bit = (hash >> self.shift).0 as usize;
        self.bits[bit / 64] |= 1 << (bit % 64);
        if place > self.first {
            for colour in 0..colours {
                self.enter(colours, place - 1, hash + self.of(place - 1, colour));
            }
        }
    }

    /// Takes the mask of all unplaced `colours`, and keeps those that can go in `place` with some
    /// ending possibly left to complete the code.
    #[inline]
    pub(super) fn filter(&self, node: &Partial, place: usize, colours: u32) -> u32 {
        if place + 1 < self.first {
            return colours;
        }
        let unplaced = |colour: usize| self.pegs[colour] * Wrapping(node.unplaced[colour].into());
        let made = |(row, &colour): (&[Hash; _], &u8)| row[usize::from(colour)];
        let needed = members(colours).map(unplaced).sum::<Hash>() + self.all_blacks
            - self.blacks.iter().zip(&node.placed[..place]).map(made).sum::<Hash>();
        members(colours).fold(0, |mask, colour| {
            let bit = ((needed - self.of(place, colour)) >> self.shift).0 as usize;
            mask | u32::from(self.bits[bit / 64] >> (bit % 64) & 1 == 1) << colour
        })
    }

    fn of(&self, place: usize, colour: usize) -> Hash {
        self.pegs[colour] + self.blacks[place][colour]
    }
}
