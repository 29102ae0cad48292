//! Transposition-table keys. Sets that differ only by a relabelling of places and colours usually
//! get the same key.

use std::{array, num::Wrapping};

use super::Objective;
use crate::engine::{
    board::{MAX_COLOURS, MAX_HOLES},
    position::listed::{CodeIndex, Space},
};

/// A 128-bit hash of a set and its objective. As in Zobrist hashing, it combines one hash per code,
/// here by addition, so the order of the codes does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(pub(super) [u64; 2]);

impl Key {
    /// The key of the set without any relabelling.
    pub(super) fn literal(set: &[CodeIndex], objective: Objective<'_>) -> Self {
        Self::sum(set.iter().map(|&code| u64::from(code) | 1 << 62), objective)
    }

    /// The key of the set in an approximate canonical form, with its places and colours sorted by
    /// how the set uses them.
    ///
    /// Any order that results is a relabelling that keeps legal guesses legal, so equal keys mean
    /// equal costs. Ties may sort two equivalent sets differently, which only costs a second
    /// search.
    pub(super) fn relabelled(space: &Space, set: &[CodeIndex], objective: Objective<'_>) -> Self {
        // Small arrays of a fixed size let the compiler keep a row of colours in one SIMD register.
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
        // Places and colours are sorted by invariants: hashes of their counts that do not depend on
        // the labels being sorted.
        let uses: [Invariant; COLOURS] =
            array::from_fn(|colour| counts_by_place.iter().map(|counts| counts[colour]).sum());
        let mut place_invariants = [Wrapping(0); HOLES];
        for (invariant, counts) in place_invariants.iter_mut().zip(&*counts_by_place) {
            *invariant =
                counts.iter().zip(&uses).map(|(&count, &uses)| stir(stir(count) + uses)).sum();
        }
        // A place or colour that the rules fix (the first place and 0, if no guess may begin with
        // 0) must stay first, so it gets the least invariant.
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

/// The rank of each of the first `used` invariants in a stable sort.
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
