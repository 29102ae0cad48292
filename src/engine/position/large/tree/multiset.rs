//! The upper levels of the search tree, which choose how many copies of each colour a code has.

use super::{Branch, Constraint, Partial, binomial, tempered};
use crate::engine::board::{MAX_COLOURS, MAX_HOLES, Rules};

/// An array indexed by a count from 0 to the number of holes.
type ByCount<T> = [T; MAX_HOLES + 1];

pub(super) struct MultisetLevels {
    holes: usize,
    /// The colour that each level decides.
    order: Vec<usize>,
    /// `[level][holes open][copies]`: the fraction of codes with that many copies of the level's
    /// colour.
    shares: Vec<ByCount<ByCount<f64>>>,
    match_tables: Vec<MatchTable>,
}

/// Tells whether, and how probably, a partial multiset can still reach one constraint's matches.
struct MatchTable {
    copies: [u8; MAX_COLOURS],
    matches: u8,
    /// `[level][holes open][matches missing]`: the tempered probability that the colours from that
    /// level on supply exactly the missing matches. It is zero only if they cannot.
    chances: Vec<ByCount<ByCount<f32>>>,
}

impl MultisetLevels {
    pub(super) fn new(rules: Rules, constraints: &[Constraint], order: Vec<usize>) -> Self {
        let shares = (1..=order.len()).rev().map(|colours| shares(rules, colours)).collect();
        let mut multiset_levels =
            Self { holes: rules.holes(), order, shares, match_tables: Vec::new() };
        multiset_levels.match_tables = constraints
            .iter()
            .filter_map(|each| Some(multiset_levels.match_table(each.copies, each.matches?)))
            .collect();
        multiset_levels
    }

    /// Builds the table by dynamic programming, backwards from the last level, after which no hole
    /// may be open and no match missing.
    fn match_table(&self, wanted: [u8; MAX_COLOURS], matches: u8) -> MatchTable {
        let mut later = ByCount::<ByCount<f64>>::default();
        later[0][0] = 1.0;
        let mut chances = vec![later.map(|row| row.map(tempered))];
        for (&colour, shares) in self.order.iter().zip(&self.shares).rev() {
            let mut here = ByCount::<ByCount<f64>>::default();
            for open in 0..=self.holes {
                for copies in (0..=open).filter(|&copies| shares[open][copies] > 0.0) {
                    let gained = copies.min(wanted[colour].into());
                    for missing in gained..=open.min(matches.into()) {
                        here[open][missing] +=
                            shares[open][copies] * later[open - copies][missing - gained];
                    }
                }
            }
            chances.push(here.map(|row| row.map(tempered)));
            later = here;
        }
        chances.reverse();
        MatchTable { copies: wanted, matches, chances }
    }

    pub(super) fn colour_at(&self, level: usize) -> usize {
        self.order[level]
    }

    pub(super) fn branch(&self, node: &Partial, level: usize, mut visit: impl FnMut(Branch)) {
        let open = self.holes - usize::from(node.unplaced.iter().sum::<u8>());
        if open == 0 {
            // The branch that filled the last hole passed every table, so no match is missing.
            return visit(Branch { choice: 0, share: 1.0, promise: 1.0 });
        }
        let shares = &self.shares[level][open];
        let mut promises: ByCount<f32> = [1.0; _];
        let mut possible = (0..=open).fold(0_u32, |mask, n| mask | u32::from(shares[n] > 0.0) << n);
        for MatchTable { copies, matches, chances } in &self.match_tables {
            let pairs = node.unplaced.iter().zip(copies);
            let met = pairs.fold(0, |sum: u8, (&have, &want)| sum.wrapping_add(have.min(want)));
            let missing = usize::from(matches - met);
            let wanted = usize::from(copies[self.order[level]]);
            for copies in super::members(possible) {
                let still_missing = missing.checked_sub(copies.min(wanted));
                let chance =
                    still_missing.map_or(0.0, |missing| chances[level + 1][open - copies][missing]);
                possible &= !(u32::from(chance == 0.0) << copies);
                promises[copies] *= chance;
            }
        }
        for n in super::members(possible) {
            visit(Branch { choice: n as u8, share: shares[n] as f32, promise: promises[n] });
        }
    }
}

/// `[holes open][copies]`: the probability that a given one of `colours` colours gets that many
/// copies when the open holes are filled at random.
fn shares(rules: Rules, colours: usize) -> ByCount<ByCount<f64>> {
    std::array::from_fn(|open| {
        std::array::from_fn(|copies| {
            if !rules.is_distinct() {
                binomial(open, copies, 1.0 / colours as f64)
            } else if open <= colours {
                binomial(1, copies, open as f64 / colours as f64)
            } else {
                0.0
            }
        })
    })
}
