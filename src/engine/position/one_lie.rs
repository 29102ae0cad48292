//! The codes that may be the target when one of the scores may be wrong.

use std::{collections::HashMap, sync::Arc};

use super::listed::{CodeIndex, Space};
use crate::engine::board::{CancelToken, Clue, Code, Error, LISTED_LIMIT, Rules};

/// The codes that fit every clue, or every clue but one. A wrong score is assumed never to hide a
/// win or to claim a false one.
#[derive(Clone, Debug)]
pub(crate) struct OneLieState {
    pub(in crate::engine) space: Arc<Space>,
    /// The codes that fit every clue.
    pub(in crate::engine) fitting: Vec<CodeIndex>,
    /// The codes that fit every clue but one.
    pub(in crate::engine) nearly_fitting: Vec<CodeIndex>,
}

impl OneLieState {
    /// Fails with [`Error::Inconsistent`] when at least two scores are wrong.
    pub(crate) fn find(rules: Rules, clues: &[Clue], token: &CancelToken) -> Result<Self, Error> {
        Error::check_size(rules, "allowing for a wrong score", LISTED_LIMIT)?;
        let space = Arc::new(Space::new(rules));
        let fitting = rules.codes().map(|code| space.index(&code)).collect();
        let mut rows = rows_without_third_copies(clues).into_iter();
        rows.try_fold(Self { space, fitting, nearly_fitting: Vec::new() }, |one_lie, row| {
            token.check()?;
            one_lie.after(clues[row])
        })
    }

    pub(crate) fn after(&self, clue: Clue) -> Result<Self, Error> {
        let is_in = |&index: &CodeIndex| (*self.space.code(index) == clue.guess) == clue.is_win();
        let fits = |&index: &CodeIndex| clue.allows(*self.space.code(index));
        let (fitting, mut nearly_fitting): (Vec<_>, Vec<_>) =
            self.fitting.iter().copied().filter(is_in).partition(fits);
        nearly_fitting.extend(self.nearly_fitting.iter().copied().filter(fits));
        nearly_fitting.sort();
        if fitting.is_empty() && nearly_fitting.is_empty() {
            return Err(Error::Inconsistent);
        }
        Ok(Self { space: self.space.clone(), fitting, nearly_fitting })
    }

    /// Every code that may be the target. Those that fit every clue come first, and each of the two
    /// groups is in ascending order.
    pub(crate) fn candidates(&self) -> Vec<Code> {
        self.fitting
            .iter()
            .chain(&self.nearly_fitting)
            .map(|&index| *self.space.code(index))
            .collect()
    }

    /// How many of the candidates fit every clue.
    pub(crate) fn fitting(&self) -> usize {
        self.fitting.len()
    }
}

/// The indices of the clues that matter when one score may be wrong. A clue that occurs twice
/// cannot be the wrong one, so any further copies of it add nothing.
pub(in crate::engine) fn rows_without_third_copies(clues: &[Clue]) -> Vec<usize> {
    let mut copies = HashMap::<Clue, usize>::new();
    let is_needed = |&row: &usize| {
        *copies.entry(clues[row]).and_modify(|copies| *copies += 1).or_insert(1) <= 2
    };
    (0..clues.len()).filter(is_needed).collect()
}

#[cfg(all(test, feature = "programs"))]
mod tests {
    use super::*;
    use crate::engine::notation::{Alphabet, parse_clue};

    fn find(board: &str, rows: &str) -> Result<OneLieState, Error> {
        let rules = board.parse().unwrap();
        let clue = |text| parse_clue(rules, &Alphabet::Standard, text).unwrap();
        OneLieState::find(
            rules,
            &Vec::from_iter(rows.split_whitespace().map(clue)),
            &CancelToken::default(),
        )
    }

    #[test]
    fn a_contradiction_leaves_the_codes_that_one_wrong_score_explains() {
        let one_lie = find("4x6", "0123=0,0 0145=2,0 2345=0,0").unwrap();
        assert_eq!((one_lie.candidates().len(), one_lie.fitting()), (8, 0));
    }

    #[test]
    fn a_guess_that_did_not_win_is_out_and_one_that_did_is_the_target() {
        let shown = |rows| format!("{:?}", find("2x2", rows).unwrap().candidates());
        assert_eq!(shown("00=0,0"), "[11, 01, 10]");
        assert_eq!(shown("00=0,0 00=0,0 00=0,0"), "[11]");
        assert_eq!(shown("00=0,0 01=2,0"), "[01]");
    }

    #[test]
    fn two_wrong_scores_and_a_large_board_are_refused() {
        let twice = find("4x6", "0000=1,0 0000=2,0 1111=1,0 1111=2,0");
        assert_eq!(twice.err(), Some(Error::Inconsistent));
        assert!(matches!(find("8x8", ""), Err(Error::TooLarge { .. })));
    }
}
