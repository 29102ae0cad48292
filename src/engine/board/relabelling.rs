//! A renaming of symbols and places, under which every score stays the same.

use super::{Clue, Code, MAX_COLOURS, MAX_HOLES, Rules, Seed};

/// Place `p` of the image holds `symbols[s]`, where `s` was in place `places[p]`.
///
/// The search uses those that leave a set as it is, to skip guesses. A game puts a random one
/// between a strategy and the board, so that a strategy that always plays alike does not look it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relabelling {
    pub(in crate::engine) symbols: [u8; MAX_COLOURS],
    pub(in crate::engine) places: [u8; MAX_HOLES],
}

impl Rules {
    /// How many symbols, and how many places, counted from the first, no relabelling may move if
    /// targets are to stay targets. Ask [`for_guesses`](Self::for_guesses) to keep guesses legal.
    #[inline]
    pub(in crate::engine) fn fixed_labels(self) -> usize {
        self.forbids_leading_zero().into()
    }
}

impl Relabelling {
    pub(in crate::engine) fn identity() -> Self {
        Self { symbols: identity(), places: identity() }
    }

    /// One of the relabellings that the board allows, each as likely as any other.
    pub(crate) fn random(rules: Rules, seed: Seed) -> Self {
        let (mut rng, mut this, fixed) = (seed.rng(), Self::identity(), rules.fixed_labels());
        rng.shuffle(&mut this.symbols[fixed..rules.colours()]);
        rng.shuffle(&mut this.places[fixed..rules.holes()]);
        this
    }

    /// Whether this turns every target of the board into a target.
    pub(in crate::engine) fn keeps(&self, rules: Rules) -> bool {
        (0..rules.fixed_labels())
            .all(|label| self.symbols[label] == label as u8 && self.places[label] == label as u8)
    }

    /// A relabelling of the board that turns each of `from` into its fellow in `to`; the identity if that does.
    /// It tries every order of the places, so it is for boards of few holes.
    pub(in crate::engine) fn between(rules: Rules, from: &[Code], to: &[Code]) -> Option<Self> {
        let mut orders = Rules::new(rules.holes(), rules.holes(), true).ok()?.codes();
        orders.find_map(|order| {
            let mut found = Self::identity();
            found.places[..rules.holes()].copy_from_slice(order.symbols());
            for (from, to) in from.iter().zip(to) {
                for (&place, &image) in order.symbols().iter().zip(to.symbols()) {
                    let holder = found.symbols.iter().position(|&symbol| symbol == image)?;
                    found.symbols.swap(holder, from.symbols()[usize::from(place)].into());
                }
            }
            // A swap undoes an earlier one only where the two demands conflict.
            let fits = from.iter().zip(to).all(|(&from, &to)| found.code(from) == to);
            (fits && found.keeps(rules)).then_some(found)
        })
    }

    pub(crate) fn inverse(self) -> Self {
        Self { symbols: invert(self.symbols), places: invert(self.places) }
    }

    pub(crate) fn code(self, code: Code) -> Code {
        Code::from_fn(code.symbols().len(), |place| self.symbol_at(&code, place))
    }

    /// The symbol that the image of `code` has in `place`.
    #[inline]
    pub(in crate::engine) fn symbol_at(&self, code: &Code, place: usize) -> u8 {
        self.symbols[usize::from(code.symbols()[usize::from(self.places[place])])]
    }

    /// This relabelling, and after it `next`.
    pub(in crate::engine) fn then(&self, next: &Self) -> Self {
        Self {
            places: next.places.map(|place| self.places[usize::from(place)]),
            symbols: self.symbols.map(|symbol| next.symbols[usize::from(symbol)]),
        }
    }

    pub(crate) fn clue(self, clue: Clue) -> Clue {
        Clue { guess: self.code(clue.guess), ..clue }
    }
}

fn identity<const N: usize>() -> [u8; N] {
    std::array::from_fn(|index| index as u8)
}

fn invert<const N: usize>(permutation: [u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    for (from, to) in permutation.into_iter().enumerate() {
        inverse[usize::from(to)] = from as u8;
    }
    inverse
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn scores_survive_and_the_inverse_undoes_it() {
        for board in
            ["4x10-distinct", "5x8", "1x1", "16x32", "16x16-distinct", "3x4-distinct-nozero"]
        {
            let rules: Rules = board.parse().unwrap();
            let mut rng = Seed(1).rng();
            for seed in (0..50).map(Seed) {
                let relabelling = Relabelling::random(rules, seed);
                let (guess, target) = (rng.code(rules), rng.code(rules));
                let renamed = relabelling.code(guess);
                assert_eq!(Code::new(rules, renamed.symbols()), Ok(renamed));
                assert_eq!(renamed.score(relabelling.code(target)), guess.score(target));
                assert_eq!(relabelling.inverse().code(renamed), guess);
            }
        }
    }

    #[test]
    fn both_symbols_and_places_move() {
        let rules: Rules = "3x3".parse().unwrap();
        let code = Code::new(rules, &[0, 0, 1]).unwrap();
        let images: BTreeSet<_> =
            (0..300).map(|seed| Relabelling::random(rules, Seed(seed)).code(code)).collect();
        // Three symbols for the pair, two for the odd one, and three places for it.
        assert_eq!(images.len(), 18);
    }
}
