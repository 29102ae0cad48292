//! Symmetry breaking, by the relabellings of places and colours that map a set of codes to itself.
//!
//! Such a relabelling turns any strategy for the set into one just as good. So among guesses that
//! map to each other, only the lowest, the *canonical* one, need be tried. Every relabelling used
//! here is known to preserve the whole set and to keep legal guesses legal. Missing a symmetry
//! costs time, but never changes an answer.

mod colour_counts;
mod members;

use colour_counts::ColourCounts;
use members::Members;
use rayon::prelude::*;

use super::{CodeIndex, Space};
use crate::engine::{
    board::{Code, MAX_COLOURS, MAX_HOLES, Relabelling},
    kernel::ColourSet,
};

type PlaceOrder = [u8; MAX_HOLES];
type Colours = [u8; MAX_COLOURS];

/// Up to this many holes, every order of the places is tried; beyond it, only swaps of two.
const ALL_ORDERS_UP_TO: usize = 6;

/// The symmetries of one set.
#[derive(Debug)]
pub(in crate::engine) struct Symmetry {
    /// For each colour, the lowest colour that is interchangeable with it, which may be itself. Two
    /// colours are *interchangeable* if swapping them maps the set to itself.
    lowest_equivalent: Colours,
    /// For each colour, the next higher interchangeable colour, or itself if there is none. A
    /// colour that is in no code of the set also maps to itself if guesses may repeat colours,
    /// because one such colour can then stand for them all.
    next_equivalent: Colours,
    /// One symmetry for each permutation of the places that was found to have any, the identity
    /// first.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    pub(in crate::engine) fn of(space: &Space, set: &[CodeIndex]) -> Self {
        let colour_counts = ColourCounts::of(space, set);
        let identity = Relabelling::identity();
        let mut symmetry = Self {
            lowest_equivalent: identity.symbols,
            next_equivalent: identity.symbols,
            relabellings: vec![identity],
        };
        let members = Members::new(space, set);
        symmetry.find_interchangeable_colours(space, &members, &colour_counts);
        symmetry.find_orders(space, &members, &colour_counts);
        symmetry
    }

    /// The symmetries of `set`, or `None` if only the identity is found.
    pub(in crate::engine) fn if_any(space: &Space, set: &[CodeIndex]) -> Option<Self> {
        Some(Self::of(space, set)).filter(|found| {
            found.relabellings.len() > 1 || found.lowest_equivalent != found.relabellings[0].symbols
        })
    }

    /// Whether no symmetry takes `guess` to a lower code.
    #[inline]
    pub(in crate::engine) fn is_canonical(&self, guess: &Code) -> bool {
        !self.relabellings.iter().any(|relabelling| self.lowers(relabelling, guess))
    }

    pub(in crate::engine) fn canonical(
        &self,
        space: &Space,
        guesses: impl IndexedParallelIterator<Item = CodeIndex>,
    ) -> Vec<CodeIndex> {
        let mut canonical: Vec<_> = guesses
            .with_min_len(4096)
            .filter(|&guess| self.is_canonical(space.code(guess)))
            .collect();
        canonical.dedup();
        canonical
    }

    /// Whether a guess with these `colours` could be canonical. From each class of interchangeable
    /// colours, a canonical guess uses only the lowest few, with no gaps.
    pub(super) fn may_be_canonical_with(&self, colours: ColourSet) -> bool {
        let family = |colour: u8| self.lowest_equivalent[usize::from(colour)];
        let lower_equivalent =
            |colour| (family(colour)..colour).rfind(|&lower| family(lower) == family(colour));
        colours.iter().filter_map(lower_equivalent).all(|lower| colours.contains(lower))
    }

    /// Whether `relabelling` maps `guess` to a lower code, once the interchangeable colours of each
    /// class are renamed in order of first appearance.
    #[inline]
    fn lowers(&self, relabelling: &Relabelling, guess: &Code) -> bool {
        const UNNAMED: u8 = u8::MAX;
        let (mut names, mut unused) = ([UNNAMED; MAX_COLOURS], self.lowest_equivalent);
        for (place, &original) in guess.symbols().iter().enumerate() {
            let colour = usize::from(relabelling.symbol_at(guess, place));
            if names[colour] == UNNAMED {
                let unused = &mut unused[usize::from(self.lowest_equivalent[colour])];
                names[colour] =
                    std::mem::replace(unused, self.next_equivalent[usize::from(*unused)]);
            }
            if names[colour] != original {
                return names[colour] < original;
            }
        }
        false
    }

    fn find_interchangeable_colours(
        &mut self,
        space: &Space,
        members: &Members<'_>,
        colour_counts: &ColourCounts,
    ) {
        let guesses = space.rules.for_guesses();
        for colour in 1..space.rules.colours() {
            let is_dead = colour_counts.by_colour[colour] == [0; MAX_HOLES];
            let equivalent = (guesses.fixed_labels()..colour).rev().find(|&lower| {
                colour_counts.by_colour[lower] == colour_counts.by_colour[colour] && {
                    let mut swap = Relabelling::identity();
                    swap.symbols.swap(lower, colour);
                    is_dead || members.are_kept_by(&swap)
                }
            });
            if let Some(equivalent) = equivalent {
                self.lowest_equivalent[colour] = self.lowest_equivalent[equivalent];
                if !is_dead || guesses.is_distinct() {
                    self.next_equivalent[equivalent] = colour as u8;
                }
            }
        }
    }

    fn find_orders(&mut self, space: &Space, members: &Members<'_>, colour_counts: &ColourCounts) {
        let mut generators = Vec::new();
        for places in colour_counts.plausible_orders() {
            if !self.has_order(&places)
                && let Some(relabelling) = colour_counts.relabelling_for(places)
                && members.are_kept_by(&relabelling)
            {
                self.relabellings.push(relabelling);
                if space.rules.holes() <= ALL_ORDERS_UP_TO {
                    generators.push(relabelling);
                    self.close_under(&generators);
                }
            }
        }
    }

    fn has_order(&self, places: &PlaceOrder) -> bool {
        self.relabellings.iter().any(|relabelling| relabelling.places == *places)
    }

    /// Extends the symmetries to the group that `generators` generate. A product of symmetries is a
    /// symmetry too, so it needs no check against the set.
    fn close_under(&mut self, generators: &[Relabelling]) {
        let mut next = 0;
        while let Some(&known) = self.relabellings.get(next) {
            for product in generators.iter().map(|generator| known.then(generator)) {
                if !self.has_order(&product.places) {
                    self.relabellings.push(product);
                }
            }
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Rules;

    fn canonical(rules: Rules, fits: impl Fn(Code) -> bool) -> Vec<String> {
        let space = Space::new(rules);
        let set = space.set(&Vec::from_iter(rules.codes().filter(|&code| fits(code))));
        let symmetry = Symmetry::of(&space, &set);
        rules
            .guesses()
            .filter(|code| symmetry.is_canonical(code))
            .map(|code| code.to_string())
            .collect()
    }

    #[test]
    fn an_empty_board_has_one_opening_for_each_pattern() {
        assert_eq!(
            canonical(Rules::MASTERMIND, |_| true),
            ["0000", "0001", "0011", "0012", "0123"]
        );
        assert_eq!(canonical(Rules::MARK4, |_| true), ["0123"]);
        assert_eq!(canonical(Rules::SUPER, |_| true).len(), 7);
    }

    #[test]
    fn without_a_leading_zero_the_first_place_and_the_zero_are_special() {
        let rules = "4x10-distinct-nozero".parse().unwrap();
        assert_eq!(canonical(rules, |_| true), ["1023", "1234"]);
    }

    #[test]
    fn places_and_colours_move_together() {
        // After 0123 a guess is a partial permutation of four places, and those have 20 shapes.
        let opening = Code::new(Rules::MARK4, &[0, 1, 2, 3]).unwrap();
        let fits = |code: Code| opening.score(code).to_string() == "1,1";
        assert_eq!(canonical(Rules::MARK4, fits).len(), 20);
    }
}
