//! Naming a set so that its relabelled copies mostly get the same name.

use std::{array, num::Wrapping};

use super::Objective;
use crate::engine::{
    board::{MAX_COLOURS, MAX_HOLES},
    position::listed::{CodeIndex, Space},
};

/// A 128-bit hash of a set and its objective. It is a sum over the codes, so their order is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(pub(super) [u64; 2]);

impl Key {
    /// The key of the set just as it is.
    pub(super) fn literal(set: &[CodeIndex], objective: Objective<'_>) -> Self {
        Self::sum(set.iter().map(|&code| u64::from(code) | 1 << 62), objective)
    }

    /// The key of the set after sorting its places and colours by how they are used.
    ///
    /// Whatever order comes out, it is a relabelling that keeps the legal guesses legal, and so equal keys mean equal costs. Ties may
    /// sort two copies of a set differently, which only costs a second search.
    pub(super) fn relabelled(space: &Space, set: &[CodeIndex], objective: Objective<'_>) -> Self {
        // Arrays of a fixed, snug size let the compiler keep a row of colours in a vector.
        match (space.rules.holes(), space.rules.colours()) {
            (4, ..=8) => Self::sorted::<4, 8>(space, set, 4, objective),
            (4, ..=16) => Self::sorted::<4, 16>(space, set, 4, objective),
            (5, ..=8) => Self::sorted::<5, 8>(space, set, 5, objective),
            (holes, _) => Self::sorted::<MAX_HOLES, MAX_COLOURS>(space, set, holes, objective),
        }
    }

    #[inline(always)]
    fn sorted<const HOLES: usize, const COLOURS: usize>(
        space: &Space,
        set: &[CodeIndex],
        holes: usize,
        objective: Objective<'_>,
    ) -> Self {
        let symbols = |code: CodeIndex| {
            space.code(code).symbols()[..holes].iter().map(|&symbol| usize::from(symbol) % COLOURS)
        };
        let mut counts_by_place = [[Wrapping(0_u16); COLOURS]; HOLES];
        let counts_by_place = &mut counts_by_place[..holes];
        for &code in set {
            counts_by_place
                .iter_mut()
                .zip(symbols(code))
                .for_each(|(counts, symbol)| counts[symbol] += 1);
        }
        // A look is a hash of counts that does not depend on the labels being sorted.
        let uses: [Invariant; COLOURS] =
            array::from_fn(|colour| counts_by_place.iter().map(|counts| counts[colour]).sum());
        let mut place_invariants = [Wrapping(0); HOLES];
        for (invariant, counts) in place_invariants.iter_mut().zip(&*counts_by_place) {
            *invariant =
                counts.iter().zip(&uses).map(|(&count, &uses)| stir(stir(count) + uses)).sum();
        }
        // Labels that the board fixes come first, and the least of looks keeps them there.
        let fixed = space.rules.for_guesses().fixed_labels();
        place_invariants[..fixed].fill(Wrapping(0));
        let place_ranks = ranks(&place_invariants, holes);
        let mut colour_invariants = [Wrapping(0); COLOURS];
        for (&rank, counts) in place_ranks.iter().zip(&*counts_by_place) {
            let weight = stir(Wrapping(rank + 1)) | Wrapping(1);
            colour_invariants
                .iter_mut()
                .zip(counts)
                .for_each(|(invariant, &count)| *invariant += count * weight);
        }
        colour_invariants[..fixed].fill(Wrapping(0));
        let names = ranks(&colour_invariants, space.rules.colours());
        let bits = usize::BITS - (space.rules.colours() - 1).leading_zeros();
        let shifts = place_ranks.map(|rank| u32::from(rank) * bits);
        let packed = |&code: &CodeIndex| {
            symbols(code).zip(shifts).map(|(symbol, shift)| u64::from(names[symbol]) << shift).sum()
        };
        Self::sum(set.iter().map(packed), objective)
    }

    #[inline]
    fn sum(codes: impl Iterator<Item = u64>, objective: Objective<'_>) -> Self {
        Self(codes.fold([mix(objective.stage()), 0], |[a, b], item| {
            let first = mix(item.wrapping_add(0x9e37_79b9_7f4a_7c15));
            [a.wrapping_add(first), b.wrapping_add(mix(first))]
        }))
    }
}

type Invariant = Wrapping<u16>;

/// The place in sorted order of each of the first `used` looks, equal ones in the order they come.
#[inline(always)]
fn ranks<const N: usize>(invariants: &[Invariant; N], used: usize) -> [u16; N] {
    let mut ranks = [0; N];
    for (at, &other) in invariants[..used].iter().enumerate() {
        for (index, (rank, &invariant)) in ranks.iter_mut().zip(invariants).enumerate() {
            *rank += u16::from(
                (other < invariant) | (other == invariant) & ((at as u16) < index as u16),
            );
        }
    }
    ranks
}

#[inline(always)]
fn stir(value: Invariant) -> Invariant {
    let value = value * Wrapping(0x9e37);
    (value ^ value >> 7) * Wrapping(0x85eb)
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
