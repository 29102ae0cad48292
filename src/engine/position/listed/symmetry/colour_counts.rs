//! Narrows down the relabellings that could be symmetries of a set.

use super::{ALL_ORDERS_UP_TO, PlaceOrder};
use crate::engine::{
    board::{MAX_COLOURS, MAX_HOLES, Relabelling},
    position::listed::{CodeIndex, Space},
};

/// How often each colour occurs in each place, over a set. A symmetry preserves these counts, which
/// rules out nearly all relabellings cheaply.
pub(super) struct ColourCounts {
    holes: usize,
    pub(super) by_colour: Vec<[u32; MAX_HOLES]>,
}

impl ColourCounts {
    pub(super) fn of(space: &Space, set: &[CodeIndex]) -> Self {
        let mut by_colour = vec![[0; MAX_HOLES]; space.rules.colours()];
        for &index in set {
            for (place, &symbol) in space.code(index).symbols().iter().enumerate() {
                by_colour[usize::from(symbol)][place] += 1;
            }
        }
        Self { holes: space.rules.holes(), by_colour }
    }

    /// The permutations of the places that are worth checking, the identity included. They exchange
    /// only places whose counts have the same invariant, the sum of their cubes.
    pub(super) fn plausible_orders(&self) -> Vec<PlaceOrder> {
        let invariant = |place: usize| {
            self.by_colour.iter().map(|counts| u64::from(counts[place]).pow(3)).sum()
        };
        let invariants: Vec<u64> = (0..self.holes).map(invariant).collect();
        let mut orders = vec![Relabelling::identity().places];
        for place in 1..self.holes {
            let known = if self.holes <= ALL_ORDERS_UP_TO { orders.len() } else { 1 };
            for earlier in (0..place).filter(|&earlier| invariants[earlier] == invariants[place]) {
                for order in 0..known {
                    let mut swapped = orders[order];
                    swapped.swap(earlier, place);
                    orders.push(swapped);
                }
            }
        }
        orders
    }

    /// The renaming of colours, if any, that gives the same counts after this change of places.
    pub(super) fn relabelling_for(&self, places: PlaceOrder) -> Option<Relabelling> {
        let mut relabelling = Relabelling { places, ..Relabelling::identity() };
        let mut taken = [false; MAX_COLOURS];
        for (colour, counts) in self.by_colour.iter().enumerate() {
            let moved = places.map(|place| counts[usize::from(place)]);
            let image = (0..self.by_colour.len())
                .find(|&image| !taken[image] && self.by_colour[image] == moved)?;
            taken[image] = true;
            relabelling.symbols[colour] = image as u8;
        }
        Some(relabelling)
    }
}
