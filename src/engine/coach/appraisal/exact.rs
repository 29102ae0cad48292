//! Finds the expected number of guesses exactly, from a book or by the search.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::ExpectedGuesses;
use crate::engine::{
    board::{CancelToken, Clue, Code, Error},
    position::{Position, listed::SearchContext},
    search::{Objective, budgets, solve_within},
    tree::book::BookMove,
};

/// A best guess, and the least total.
struct Least {
    guess: Code,
    total: u64,
}

/// `None` if the position or one of its parts is too hard to solve in a moment.
pub(super) fn expected_guesses(
    position: &Position,
    clue: Clue,
    token: &CancelToken,
) -> Result<Option<ExpectedGuesses>, Error> {
    let Some(best) = least(position, token)? else { return Ok(None) };
    // The largest goes first: if it is out of reach, the others need no search.
    let mut parts = position.parts(clue.guess);
    parts.sort_by_key(|part| Reverse(part.candidates().len()));
    let totals = parts
        .par_iter()
        .with_max_len(1)
        .map(|part| Ok(least(part, token)?.map(|least| least.total)));
    let Some(totals) = totals.collect::<Result<Option<Vec<u64>>, Error>>()? else {
        return Ok(None);
    };
    let size = position.candidates().len() as u64;
    let scored = parts.iter().zip(&totals).find(|(part, _)| part.clues().last() == Some(&clue));
    Ok(Some(ExpectedGuesses {
        best: best.guess,
        at_best: best.total as f64 / size as f64,
        as_played: (size + totals.iter().sum::<u64>()) as f64 / size as f64,
        as_scored: scored
            .map_or(0.0, |(part, &total)| total as f64 / part.candidates().len() as f64),
        exact: true,
    }))
}

fn least(position: &Position, token: &CancelToken) -> Result<Option<Least>, Error> {
    let candidates = position.candidates();
    if position.is_exact() && candidates.len() <= 2 {
        return Ok(Some(Least { guess: candidates[0], total: 2 * candidates.len() as u64 - 1 }));
    }
    if let Some(book_move) = BookMove::find(position)
        && let Some(total) = book_move.least_total()
    {
        return Ok(Some(Least { guess: book_move.guess(), total }));
    }
    let Some(space) = position.space() else { return Ok(None) };
    let context = SearchContext::new(space, token);
    let solution = solve_within(
        context,
        &space.set(candidates),
        Objective::LEAST_TOTAL,
        budgets::SOLVE_REVIEW,
    )?;
    Ok(solution.map(|solution| Least { guess: *space.code(solution.guess), total: solution.cost }))
}
