//! All the legal guesses of a board, in the forms that the kernel works on.

use std::sync::OnceLock;

use super::{Criterion, Heuristic, shortlist::WideBoard};
use crate::engine::{
    board::{Code, Rules},
    kernel::{
        Anagrams, BLOCK, BitMatrix, Candidates, ColourSet, Division, Lanes, Masks, Multisets,
    },
};

/// A code's index among the legal guesses in ascending order. A set of codes is a sorted slice of
/// these.
pub(in crate::engine) type CodeIndex = u32;

/// With up to this many guesses, scoring them all is faster than bounding and gathering their
/// colour multisets.
const FEW_GUESSES: usize = 5 * BLOCK;

/// Every legal guess of a board. The targets are among them.
#[derive(Debug)]
pub(in crate::engine) struct Space {
    pub(in crate::engine) rules: Rules,
    pub(in crate::engine) matrix: BitMatrix,
    pub(in crate::engine) masks: Masks,
    codes: Vec<Code>,
    candidates: Candidates,
    colours: Vec<ColourSet>,
    multisets: OnceLock<Multisets>,
    anagrams: OnceLock<WideBoard>,
    heuristics: [OnceLock<Heuristic>; Criterion::COUNT],
}

impl Space {
    /// The board has to be [listed](Rules::is_listed).
    pub(in crate::engine) fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.guesses().collect();
        let (matrix, masks) = (BitMatrix::new(rules, &codes), Masks::new(rules, &codes));
        let candidates = Candidates::new(rules, codes.iter());
        let colours = codes.iter().map(|code| code.symbols().iter().copied().collect()).collect();
        Self {
            rules,
            matrix,
            masks,
            codes,
            candidates,
            colours,
            multisets: OnceLock::new(),
            anagrams: OnceLock::new(),
            heuristics: Default::default(),
        }
    }

    pub(in crate::engine) fn len(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub(in crate::engine) fn code(&self, index: CodeIndex) -> &Code {
        &self.codes[index as usize]
    }

    pub(super) fn colours(&self, index: CodeIndex) -> ColourSet {
        self.colours[index as usize]
    }

    pub(in crate::engine) fn index(&self, code: &Code) -> CodeIndex {
        self.number(|place| code.symbols()[place])
    }

    /// The index of the code that has these symbols.
    #[inline]
    pub(super) fn number(&self, symbol_at: impl Fn(usize) -> u8) -> CodeIndex {
        let (rules, mut used) = (self.rules.for_guesses(), 0_u32);
        (0..rules.holes()).fold(0, |index, place| {
            let symbol = symbol_at(place);
            let mut digit = u32::from(symbol - rules.lowest_at(place));
            if rules.is_distinct() {
                digit -= (used & ((1 << symbol) - 1)).count_ones();
                used |= 1 << symbol;
            }
            index * rules.choices_at(place) as u32 + digit
        })
    }

    pub(in crate::engine) fn set(&self, codes: &[Code]) -> Vec<CodeIndex> {
        codes.iter().map(|code| self.index(code)).collect()
    }

    pub(in crate::engine) fn candidates(&self, set: &[CodeIndex]) -> Candidates {
        self.candidates.pick(self.rules, set)
    }

    /// Builds a bit matrix of just these codes.
    pub(in crate::engine) fn matrix_of(&self, codes: &[CodeIndex]) -> BitMatrix {
        BitMatrix::picked(self.rules, &self.candidates, codes)
    }

    /// Splits `set`, which must be a one-block matrix, by `guess`.
    pub(in crate::engine) fn divide(
        &self,
        set: &BitMatrix,
        guess: CodeIndex,
        division: &mut Division,
    ) {
        set.divide(&self.candidates, guess, division);
    }

    pub(in crate::engine) fn heuristic(&self, criterion: Criterion) -> &Heuristic {
        self.heuristics[criterion as usize].get_or_init(|| Heuristic::new(criterion, self.rules))
    }

    /// The guesses grouped by colour multiset, or `None` if the board has no whites or is too small
    /// to gain from that.
    pub(in crate::engine) fn multisets(&self) -> Option<&Multisets> {
        let pays = self.rules.tells_whites() && self.len() > FEW_GUESSES;
        pays.then(|| self.multisets.get_or_init(|| Multisets::new(self.rules, &self.codes)))
    }

    /// The guesses laid out to be weighed one multiset at a time, or `None` if the board does not
    /// suit that or is too small to gain from it.
    pub(super) fn anagrams(&self) -> Option<&WideBoard> {
        let pays = Anagrams::applies_to(self.rules) && self.len() > FEW_GUESSES;
        pays.then(|| self.anagrams.get_or_init(|| WideBoard::new(self)))
    }

    /// The guesses worth trying on `set`: those without any of its needless colours.
    pub(in crate::engine) fn guesses_for(&self, set: &[CodeIndex]) -> Lanes {
        self.matrix.all().without(self.needless_colours(set))
    }

    /// The colours that a guess on `set` never needs. Colours that are in no code of the set all
    /// score alike, so the lowest of them is enough, or the lowest `holes` if a guess may not
    /// repeat a colour.
    pub(in crate::engine) fn needless_colours(&self, set: &[CodeIndex]) -> ColourSet {
        let live = set
            .iter()
            .map(|&index| self.colours[index as usize])
            .fold(ColourSet::default(), ColourSet::union);
        // A 0 that may not come first cannot stand in for the others.
        let rules = self.rules.for_guesses();
        let colours = rules.fixed_labels() as u8..rules.colours() as u8;
        let dead = colours.filter(|&colour| !live.contains(colour));
        let needed = if rules.is_distinct() { rules.holes() } else { 1 };
        dead.skip(needed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_at_its_index() {
        for text in [
            "4x6",
            "4x10-distinct",
            "2x32-distinct",
            "1x1",
            "3x4-nozero",
            "3x5-distinct-nozero",
            "3x4-distinct-free",
        ] {
            let space = Space::new(text.parse().unwrap());
            assert!(space.set(&space.codes).into_iter().eq(0..space.len() as u32), "{text}");
        }
    }

    #[test]
    fn every_listed_board_fits_the_masks() {
        for (holes, colours) in
            (1..=16).flat_map(|holes| (1..=32).map(move |colours| (holes, colours)))
        {
            let boards = Rules::new(holes, colours, false).unwrap().with_every_mix();
            let listed = boards.into_iter().any(Rules::is_listed);
            assert!(!listed || holes * colours <= 128, "{holes}x{colours}");
        }
    }
}
