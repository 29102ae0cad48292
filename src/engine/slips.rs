//! Finding the row that was scored wrongly, when no code fits all the clues.

use std::collections::BTreeSet;

use super::{Clue, Code, Error, Rules, Score, Watch, position::LISTED_LIMIT};

/// A row whose score alone, if changed, would make all rows agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suspect {
    /// Counted from 0.
    pub(crate) row: usize,
    /// Every score that would do, in order.
    pub(crate) scores: Vec<Score>,
}

/// The suspects among `clues` that contradict each other, in the order of their rows.
pub(crate) fn suspects(rules: Rules, clues: &[Clue], watch: &Watch) -> Result<Vec<Suspect>, Error> {
    Error::check_size(rules, "listing", LISTED_LIMIT)?;
    let mut mends = vec![BTreeSet::new(); clues.len()];
    for code in rules.codes() {
        watch.check()?;
        if let Some(row) = only_objection(clues, code) {
            mends[row].insert(clues[row].guess.score(code));
        }
    }
    let suspect = |(row, scores)| Suspect { row, scores: Vec::from_iter(scores) };
    Ok(mends.into_iter().enumerate().map(suspect).filter(|row| !row.scores.is_empty()).collect())
}

/// The row that rules `code` out, if just one does.
fn only_objection(clues: &[Clue], code: Code) -> Option<usize> {
    let mut objections = (0..clues.len()).filter(|&row| !clues[row].allows(code));
    objections.next().filter(|_| objections.next().is_none())
}

/// The suspects as one sentence, in the words that every front end uses.
pub(crate) fn describe_suspects(suspects: &[Suspect]) -> String {
    if suspects.is_empty() {
        return "No single row explains it: at least two scores are wrong.".to_owned();
    }
    let mends: Vec<_> = (suspects.iter())
        .map(|suspect| format!("row {} to {}", suspect.row + 1, suspect.alternatives()))
        .collect();
    format!("They would agree with one change: {}.", mends.join("; "))
}

impl Suspect {
    /// The scores as a phrase: `0,1, 0,2 or 1,1` would be hard to read, so `0,1 or 0,2 or 1,1`.
    pub(crate) fn alternatives(&self) -> String {
        self.scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" or ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Alphabet, parse_clue};

    fn explained(rules: Rules, rows: &str) -> String {
        let clue = |text| parse_clue(rules, &Alphabet::Standard, text).unwrap();
        let clues: Vec<_> = rows.split(' ').map(clue).collect();
        describe_suspects(&suspects(rules, &clues, &Watch::default()).unwrap())
    }

    #[test]
    fn each_row_that_could_be_the_slip_is_named_with_its_scores() {
        assert_eq!(
            explained(Rules::MASTERMIND, "0123=0,0 0145=2,0 2345=0,0"),
            "They would agree with one change: row 1 to 2,0; row 3 to 2,0."
        );
        assert_eq!(
            explained(Rules::MARK4, "0123=1,1 4567=0,1 8901=0,0 2345=1,1"),
            "They would agree with one change: row 2 to 0,2 or 1,1; \
             row 3 to 0,1 or 0,2 or 1,0 or 1,1."
        );
    }

    #[test]
    fn two_slips_have_no_single_explanation() {
        let rows = "0000=1,0 0000=2,0 1111=1,0 1111=2,0";
        assert!(explained(Rules::MASTERMIND, rows).starts_with("No single row"));
    }
}
