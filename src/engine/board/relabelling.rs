//! Permutations of the symbols and the places. Applying one to both a guess and a target leaves
//! their score unchanged.

use itertools::Itertools;

use super::{Clue, Code, MAX_COLOURS, MAX_HOLES, Rules, Seed};

/// A permutation of the symbols and one of the places. Place `p` of a relabelled code holds
/// `symbols[s]`, where `s` is the original code's symbol in place `places[p]`.
///
/// The search skips equivalent guesses by using the relabellings that map a set of codes to itself.
/// A game applies a random one to a strategy's guesses, so that a deterministic strategy does not
/// appear to play the same way every time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relabelling {
    pub(in crate::engine) symbols: [u8; MAX_COLOURS],
    pub(in crate::engine) places: [u8; MAX_HOLES],
}

impl Rules {
    /// How many of the first symbols, and of the first places, a relabelling must leave alone to
    /// map targets to targets. Call it on [`for_guesses`](Self::for_guesses) to keep guesses legal.
    #[inline]
    pub(in crate::engine) fn fixed_labels(self) -> usize {
        self.forbids_leading_zero().into()
    }
}

impl Relabelling {
    pub(in crate::engine) fn identity() -> Self {
        Self { symbols: identity(), places: identity() }
    }

    /// A uniformly random relabelling among those that the board allows.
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

    /// A relabelling of the board that turns each code of `from` into the corresponding code of
    /// `to`. The identity is preferred if it works.
    pub(in crate::engine) fn between(rules: Rules, from: &[Code], to: &[Code]) -> Option<Self> {
        Self::extending(&mut Vec::new(), rules, from, to)
    }

    /// Searches by backtracking for the first such relabelling whose `places` begin with `order`.
    fn extending(order: &mut Vec<u8>, rules: Rules, from: &[Code], to: &[Code]) -> Option<Self> {
        let found = Self::with_order(order, from, to)?;
        if order.len() == rules.holes() {
            return Some(found).filter(|found| found.keeps(rules));
        }
        // Places that have the same symbol in every code are interchangeable, so only one of them
        // needs to be tried.
        let column =
            |&place: &u8| from.iter().map(|code| code.symbols()[usize::from(place)]).collect_vec();
        let unused = (0..rules.holes() as u8).filter(|place| !order.contains(place));
        for place in unused.unique_by(column).collect_vec() {
            order.push(place);
            if let Some(found) = Self::extending(order, rules, from, to) {
                return Some(found);
            }
            order.pop();
        }
        None
    }

    /// A relabelling whose `places` begin with `order` and that makes `from` agree with `to` in
    /// that many leading places. It is `None` if no permutation of the symbols does that.
    fn with_order(order: &[u8], from: &[Code], to: &[Code]) -> Option<Self> {
        let mut found = Self::identity();
        found.places[..order.len()].copy_from_slice(order);
        for (from, to) in from.iter().zip(to) {
            for (&place, &image) in order.iter().zip(to.symbols()) {
                let holder = found.symbols.iter().position(|&symbol| symbol == image)?;
                found.symbols.swap(holder, from.symbols()[usize::from(place)].into());
            }
        }
        // A swap undoes an earlier one only if the two mappings conflict, which this detects.
        let fits = |(from, to): (&Code, &Code)| {
            (0..order.len()).all(|place| found.symbol_at(from, place) == to.symbols()[place])
        };
        from.iter().zip(to).all(fits).then_some(found)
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

    /// The composition that applies this relabelling first and then `next`.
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
    fn a_relabelling_between_games_is_found_or_ruled_out_on_a_wide_board() {
        let rules: Rules = "16x2".parse().unwrap();
        let mut rng = Seed(1).rng();
        let game = [(); 4].map(|()| rng.code(rules));
        let renamed = game.map(|code| Relabelling::random(rules, Seed(2)).code(code));
        let found = Relabelling::between(rules, &game, &renamed).unwrap();
        assert_eq!(game.map(|code| found.code(code)), renamed);
        assert_eq!(Relabelling::between(rules, &game, &[renamed[0]; 4]), None);
    }

    #[test]
    fn both_symbols_and_places_move() {
        let rules: Rules = "3x3".parse().unwrap();
        let code = Code::new(rules, &[0, 0, 1]).unwrap();
        let images: BTreeSet<_> =
            (0..300).map(|seed| Relabelling::random(rules, Seed(seed)).code(code)).collect();
        // The pair has three possible symbols, and the odd one has two symbols and three places.
        assert_eq!(images.len(), 18);
    }
}
