//! Estimates the expected number of guesses. The guess played and the computer's are measured by
//! the same evaluation function, so that their errors largely cancel.

use super::ExpectedGuesses;
use crate::engine::{
    board::{CancelToken, Clue, Code, Error, Seed, group_by_score},
    position::{
        Position, estimate,
        listed::{Criterion, SearchContext},
    },
    strategy::{Builtin, LookAhead, Player},
};

pub(super) fn expected_guesses(
    position: &Position,
    clue: Clue,
    after: &Position,
    token: &CancelToken,
) -> Result<ExpectedGuesses, Error> {
    let rules = position.rules();
    let candidates = position.candidates();
    let best = Player::new(Builtin::Best, Seed::default()).guess(position, token)?;
    let look_ahead =
        position.space().map(|space| LookAhead { context: SearchContext::new(space, token) });
    let look_ahead = look_ahead.filter(|look_ahead| look_ahead.affordable(candidates.len()) >= 2);

    // The average for `codes`, which are all or a sample of `size` codes.
    let average = |codes: &[Code], size: f64| match &look_ahead {
        Some(look_ahead) => Ok(look_ahead.weight(&look_ahead.context.space.set(codes))? as f64
            / Criterion::GUESS as f64
            / size),
        None => Ok(estimate(size, rules) / size),
    };
    let scale = position.remaining().codes as f64 / candidates.len() as f64;
    let with_first = |guess: Code| {
        let totals = group_by_score(rules, guess, candidates)
            .into_values()
            .map(|part| Ok(part.len() as f64 * average(&part, part.len() as f64 * scale)?));
        Ok::<_, Error>(1.0 + totals.sum::<Result<f64, Error>>()? / candidates.len() as f64)
    };
    let (at_best, as_played) = rayon::join(|| with_first(best), || with_first(clue.guess));
    let as_scored = if clue.is_win() {
        0.0
    } else {
        average(after.candidates(), after.remaining().codes as f64)?
    };
    Ok(ExpectedGuesses { best, at_best: at_best?, as_played: as_played?, as_scored, exact: false })
}
