//! The `best` strategy. It plays from a book if it can, or else searches exactly if that fits the
//! budget, or else looks two guesses ahead. A board too large to list uses local search instead.

use super::{large, look_ahead::LookAhead};
use crate::engine::{
    board::{CancelToken, Code, Error},
    position::{
        Position,
        listed::{CodeIndex, Criterion, SearchContext},
    },
    search::{Objective, Work, budgets, play_out, solve_within},
    tree::book::BookMove,
};

pub(super) fn guess(
    position: &Position,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Code, Error> {
    if !candidates_only && let Some(book_move) = BookMove::find(position) {
        return Ok(book_move.guess());
    }
    let Some(space) = position.space() else {
        return large::guess(position, candidates_only, token);
    };
    on_set(SearchContext { space, candidates_only, token }, &space.set(position.candidates()))
}

/// The best guess for any set of a listed board's codes, without consulting a book.
pub(super) fn on_set(context: SearchContext<'_>, set: &[CodeIndex]) -> Result<Code, Error> {
    let guess = match solve_within(context, set, Objective::LEAST_TOTAL, budgets::SOLVE_MOVE)? {
        Some(solution) => solution.guess,
        None => best_unsolved(context, set)?,
    };
    Ok(*context.space.code(guess))
}

/// The look-ahead's guess, unless the guess with the most entropy does better in a rollout. The
/// look-ahead judges a part by its size alone, so it overrates a guess whose parts are unusually
/// hard for their size, such as a guess with few colours.
fn best_unsolved(context: SearchContext<'_>, set: &[CodeIndex]) -> Result<CodeIndex, Error> {
    let guess = LookAhead { context }.best(set)?;
    if Work::play_out(set.len(), context.space) > budgets::PLAY_OUT {
        return Ok(guess);
    }
    let rival = context.best_guess(set, context.space.heuristic(Criterion::Entropy))?;
    let total = |guess| play_out(context, set, Some(guess)).map(|games| games.total());
    Ok(if rival != guess && total(rival)? < total(guess)? { rival } else { guess })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::{
        Limits, optimize,
        tests::{random_position, start},
    };

    /// How many more guesses per game `best`'s choice costs than that of a search of this width.
    fn loss(position: &Position, width: Option<usize>, candidates_only: bool) -> f64 {
        let token = CancelToken::default();
        let total = |opening| {
            let limits = Limits { opening, width, candidates_only, max_guesses: None };
            optimize(position, limits, &token).unwrap().report.total() as f64
        };
        let guess = guess(position, candidates_only, &token).unwrap();
        assert!(position.allows(guess) || !candidates_only);
        (total(Some(guess)) - total(None)) / position.candidates().len() as f64
    }

    #[test]
    fn off_the_book_a_small_position_is_solved() {
        for (board, size) in [("mark4", 200), ("4x6", 700), ("5x8", 80), ("5x7-distinct", 100)] {
            for seed in 0..4 {
                let position = random_position(board, seed, size);
                assert_eq!(loss(&position, None, seed == 0), 0.0, "{board} {seed}");
            }
        }
    }

    #[test]
    fn a_guess_that_only_looks_best_gives_way_when_it_is_played_out() {
        let opening = guess(&start("6x4"), false, &CancelToken::default()).unwrap();
        assert_eq!(opening.to_string(), "000112", "the opening of the least total");
    }

    #[test]
    fn in_a_large_position_the_look_ahead_gives_little_away() {
        let positions = (0..).map(|seed| random_position("5x8", seed, 1500));
        for position in positions.filter(|position| position.candidates().len() > 500).take(3) {
            assert!(loss(&position, Some(4), false) < 0.02, "{:?}", position.clues());
        }
    }
}
