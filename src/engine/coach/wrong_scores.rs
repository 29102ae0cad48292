//! Finding the row that was scored wrongly, when no code fits all the clues.

use std::{collections::BTreeSet, ops::Range};

use super::words::list;
use crate::engine::{
    board::{CancelToken, Clue, Error, LISTED_LIMIT, Rules, Score},
    position::{
        large::{self, Constraint, Effort},
        rows_without_third_copies,
    },
};

/// A row whose score alone, if changed, would make all rows agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Suspect {
    /// Counted from 0.
    pub(crate) row: usize,
    /// Every score that would do, in order.
    pub(crate) scores: Vec<Score>,
    /// The score that the row was given.
    pub(crate) given: Score,
}

/// The suspects among `clues` that contradict each other, in the order of their rows.
pub(crate) fn suspects(
    rules: Rules,
    clues: &[Clue],
    token: &CancelToken,
) -> Result<Vec<Suspect>, Error> {
    let search = if rules.size() <= LISTED_LIMIT { mends_by_scan } else { mends_by_search };
    let mends = search(rules, clues, token)?;
    let suspect = |(row, scores): (usize, _)| Suspect {
        row,
        scores: Vec::from_iter(scores),
        given: clues[row].score,
    };
    Ok(mends.into_iter().enumerate().map(suspect).filter(|row| !row.scores.is_empty()).collect())
}

/// For each row, the scores with which it would agree with all the others.
type Mends = Vec<BTreeSet<Score>>;

fn mends_by_scan(rules: Rules, clues: &[Clue], token: &CancelToken) -> Result<Mends, Error> {
    let mut mends = vec![BTreeSet::new(); clues.len()];
    let rows = rows_without_third_copies(clues);
    for code in rules.codes() {
        token.check()?;
        let mut objections = rows.iter().filter(|&&row| !clues[row].allows(code));
        if let (Some(&row), None) = (objections.next(), objections.next()) {
            mends[row].insert(rules.score(clues[row].guess, code));
        }
    }
    Ok(mends)
}

fn mends_by_search(rules: Rules, clues: &[Clue], token: &CancelToken) -> Result<Mends, Error> {
    let mut mends = vec![BTreeSet::new(); clues.len()];
    for row in dispensable_rows(rules, clues, 0..clues.len(), token)? {
        mends[row] = mending_scores(rules, clues, row, token)?;
    }
    Ok(mends)
}

/// The `rows` without which the rest agree, found by bisection. If leaving out a whole range does
/// not help, no row in it is a suspect, so a long game takes few searches.
fn dispensable_rows(
    rules: Rules,
    clues: &[Clue],
    rows: Range<usize>,
    token: &CancelToken,
) -> Result<Vec<usize>, Error> {
    let difficulty = if rows.len() == 1 { Effort::Conclusive } else { Effort::Quick };
    let found = large::any(rules, &without(clues, rows.clone()), difficulty, token)?;
    if found.proves_none() {
        return Ok(Vec::new());
    }
    if rows.len() <= 1 {
        return Ok(rows.collect());
    }
    let middle = rows.start.midpoint(rows.end);
    let mut dispensable = dispensable_rows(rules, clues, rows.start..middle, token)?;
    dispensable.extend(dispensable_rows(rules, clues, middle..rows.end, token)?);
    Ok(dispensable)
}

/// The scores that `row` gets from the codes that fit all the other rows. A sample shows most of
/// them, and each of the rest takes a search.
fn mending_scores(
    rules: Rules,
    clues: &[Clue],
    row: usize,
    token: &CancelToken,
) -> Result<BTreeSet<Score>, Error> {
    let guess = clues[row].guess;
    let others = without(clues, row..row + 1);
    let found = large::list_or_sample(rules, &others, token)?;
    let mut scores: BTreeSet<_> =
        found.codes.iter().map(|&code| rules.score(guess, code)).collect();
    for score in Score::all(rules).filter(|&score| !found.complete && score != clues[row].score) {
        let mended = [&[Clue { guess, score }.into()], &others[..]].concat();
        if !scores.contains(&score)
            && !large::any(rules, &mended, Effort::Conclusive, token)?.codes.is_empty()
        {
            scores.insert(score);
        }
    }
    Ok(scores)
}

fn without(clues: &[Clue], rows: Range<usize>) -> Vec<Constraint> {
    Constraint::of(&[&clues[..rows.start], &clues[rows.end..]].concat())
}

/// Each row and score that would make the rows agree. The likeliest come first: those that change
/// the fewest pegs.
pub(crate) fn repairs(suspects: &[Suspect]) -> Vec<(usize, Score)> {
    let repairs = suspects.iter().flat_map(|it| it.scores.iter().map(move |&score| (it, score)));
    let mut repairs = Vec::from_iter(repairs);
    repairs.sort_by_key(|&(Suspect { given, .. }, score)| {
        let total = |it: &Score| it.black() + it.white();
        let counts = [Score::black, Score::white].map(|count| count(*given).abs_diff(count(score)));
        counts.into_iter().fold(total(given).abs_diff(total(&score)), usize::max)
    });
    repairs.into_iter().map(|(suspect, score)| (suspect.row, score)).collect()
}

/// The suspects in words: every repair if they are few, and otherwise the likeliest.
pub(crate) fn describe_suspects(suspects: &[Suspect]) -> String {
    const MOST_LISTED: usize = 10;
    let repairs = repairs(suspects);
    let Some((row, score)) = repairs.first() else {
        return "No single row explains it: at least two scores are wrong.".to_owned();
    };
    if repairs.len() > MOST_LISTED {
        let rows = list(suspects.iter().map(|it| (it.row + 1).to_string()), "or");
        let row = row + 1;
        return format!(
            "Row {rows} was scored wrongly. The likeliest repair is row {row} to {score}."
        );
    }
    // `0,1, 0,2 or 1,1` would be hard to read.
    let scores = |it: &Suspect| Vec::from_iter(it.scores.iter().map(Score::to_string)).join(" or ");
    let mends = suspects.iter().map(|it| format!("row {} to {}", it.row + 1, scores(it)));
    format!("They would agree with one change: {}.", Vec::from_iter(mends).join("; "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::Seed,
        notation::{Alphabet, parse_clue},
    };

    fn explained(rules: Rules, rows: &str) -> String {
        let clue = |text| parse_clue(rules, &Alphabet::Standard, text).unwrap();
        let clues: Vec<_> = rows.split(' ').map(clue).collect();
        describe_suspects(&suspects(rules, &clues, &CancelToken::default()).unwrap())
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
    fn of_many_repairs_only_the_likeliest_is_named() {
        assert_eq!(
            explained(Rules::MASTERMIND, "0012=0,0 3345=0,0"),
            "Row 1 or 2 was scored wrongly. The likeliest repair is row 1 to 1,0."
        );
    }

    #[test]
    fn the_search_for_large_boards_names_the_same_slips_as_the_scan() {
        let token = &CancelToken::default();
        let mut with_suspects = 0;
        let plain = ["5x7-distinct", "7x3"].map(|board| board.parse().unwrap());
        let boards = Vec::from_iter(Rules::MASTERMIND.with_every_mix().into_iter().chain(plain));
        for (&rules, seed) in boards.iter().cycle().zip(0..120) {
            let mut rng = Seed(seed).rng();
            let [target, mistaken] = [(); 2].map(|()| rng.code(rules));
            let scored = |row| if row == seed % 6 { mistaken } else { target };
            let clues: Vec<_> =
                (0..6).map(|row| rules.clue(rng.code(rules.for_guesses()), scored(row))).collect();
            if rules.codes().all(|code| !clues.iter().all(|clue| clue.allows(code))) {
                let scanned = mends_by_scan(rules, &clues, token);
                assert_eq!(mends_by_search(rules, &clues, token), scanned, "{clues:?}");
                with_suspects += 1;
            }
        }
        assert!(with_suspects >= 30);
    }

    #[test]
    fn two_slips_have_no_single_explanation() {
        let rows = "0000=1,0 0000=2,0 1111=1,0 1111=2,0";
        assert!(explained(Rules::MASTERMIND, rows).starts_with("No single row"));
    }
}
