//! The guess with the best chance of finding the target in the tries that are left.

use super::{best, depth_model::DepthModel, priced::PricedLookAhead};
use crate::engine::{
    board::{CancelToken, Code, Error, MAX_GAME, group_by_score},
    position::{Position, listed::SearchContext},
    search::{Cost, Objective, Work, budgets, solve_within},
    tree::book::BookMove,
};

/// A model never claims certainty.
const ALMOST_CERTAIN: f64 = 0.999;

/// A guess, and the chance of finding the target in time with it and the best play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestChance {
    pub(crate) guess: Code,
    pub(crate) chance: f64,
    /// The chance is exact, and no guess has a better one.
    pub(crate) exact: bool,
}

/// The guess with the best chance of finding the target within so many `guesses`, itself counted.
/// Among those it prefers finding it sooner.
pub(crate) fn best_chance(
    position: &Position,
    guesses: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<BestChance, Error> {
    let (guesses, left) = (guesses.clamp(1, MAX_GAME), position.remaining());
    if guesses == 1 || (position.is_exact() && left.codes <= 2) {
        let chance = (guesses as f64 / left.codes as f64).min(1.0);
        return Ok(BestChance { guess: position.candidates()[0], chance, exact: left.exact });
    }
    if !candidates_only
        && let Some(book_move) = BookMove::find(position)
        && book_move.games()?.worst() <= guesses
    {
        return Ok(BestChance { guess: book_move.guess(), chance: 1.0, exact: true });
    }
    match position.space() {
        Some(space) => {
            on_listed_board(SearchContext { space, candidates_only, token }, position, guesses)
        }
        None => on_large_board(position, guesses, candidates_only, token),
    }
}

/// The price of each try, then that of a miss.
fn prices(guesses: usize, each: Cost, miss: Cost) -> Vec<Cost> {
    [vec![each; guesses], vec![miss, 0]].concat()
}

fn on_listed_board(
    context: SearchContext<'_>,
    position: &Position,
    guesses: usize,
) -> Result<BestChance, Error> {
    let SearchContext { space, candidates_only, .. } = context;
    let set = space.set(position.candidates());
    let size = set.len() as f64;
    // One miss costs more than all the tries at all the targets.
    let miss = set.len() as Cost * guesses as Cost + 1;
    let sooner = prices(guesses, 1, miss);
    let objective = Objective::new(&sooner);
    if let Some(found) = solve_within(context, &set, objective, budgets::SOLVE_MOVE)? {
        let chance = (size - (found.cost / miss) as f64) / size;
        return Ok(BestChance { guess: *space.code(found.guess), chance, exact: true });
    }

    let look_ahead = PricedLookAhead::new(context, position, &set);
    let guess = look_ahead.best(objective)?;
    let mut best = BestChance { guess: *space.code(guess), chance: 0.0, exact: false };
    if Work::play_out(set.len(), space) <= budgets::COUNT_CHANCE {
        let found = look_ahead.found_within(guesses, guess, objective)?;
        (best.chance, best.exact) = (found as f64 / size, found == set.len());
    } else {
        let misses = look_ahead.cost_after(guess, Objective::new(&prices(guesses, 0, 1)))?;
        best.chance = (1.0 - misses / size).min(ALMOST_CERTAIN);
    }
    // A book has searched deeper, if for another end.
    if !candidates_only && let Some(book_move) = BookMove::find(position) {
        let found = book_move.games()?.found_within(guesses);
        if found as f64 / size > best.chance {
            best =
                BestChance { guess: book_move.guess(), chance: found as f64 / size, exact: false };
        }
    }
    Ok(best)
}

/// Of `best`'s guess and its best candidate, the one whose parts have the better prospects.
fn on_large_board(
    position: &Position,
    guesses: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<BestChance, Error> {
    let (sample, size) = (position.candidates(), position.remaining().codes as f64);
    let (depth_model, scale) = (DepthModel::of(position), size / sample.len() as f64);
    let judge = |guess| {
        let parts = group_by_score(position.rules(), guess, sample);
        let later =
            parts.values().map(|part| depth_model.found(guesses - 1, part.len() as f64 * scale));
        let chance = (f64::from(u8::from(position.allows(guess))) + later.sum::<f64>()) / size;
        // Each guess of a candidate removes one, so a part no larger than the tries left is safe.
        let exact = position.is_exact() && parts.values().all(|part| part.len() < guesses);
        BestChance { guess, chance: if exact { 1.0 } else { chance.min(ALMOST_CERTAIN) }, exact }
    };
    let any = judge(best::guess(position, candidates_only, token)?);
    if any.exact || position.allows(any.guess) {
        return Ok(any);
    }
    let candidate = judge(best::guess(position, true, token)?);
    Ok(if candidate.chance > any.chance { candidate } else { any })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::tests::{random_position, start};

    fn chance(position: &Position, guesses: usize) -> BestChance {
        best_chance(position, guesses, false, &CancelToken::default()).unwrap()
    }

    /// The targets found by following the advice in every game.
    fn found(position: &Position, guesses: usize) -> usize {
        let guess = chance(position, guesses).guess;
        let parts = if guesses > 1 { position.parts(guess) } else { Vec::new() };
        assert!(guesses > 1 || position.allows(guess), "the last try is a probe");
        usize::from(position.allows(guess))
            + parts.iter().map(|part| found(part, guesses - 1)).sum::<usize>()
    }

    #[test]
    fn the_most_targets_are_found() {
        for (board, guesses, most) in
            [("4x6", 1, 1), ("4x6", 2, 14), ("3x5", 3, 48), ("4x4", 3, 111)]
        {
            let position = start(board);
            let BestChance { chance, exact, .. } = chance(&position, guesses);
            assert_eq!((chance, exact), (most as f64 / position.candidates().len() as f64, true));
            assert_eq!(found(&position, guesses), most, "{board}");
        }
    }

    #[test]
    fn mastermind_is_exact_throughout() {
        let later = (0..4).map(|seed| random_position("4x6", seed, 1000));
        for position in later.chain([start("4x6")]) {
            for guesses in 1..=7 {
                let best = chance(&position, guesses);
                assert!(best.exact, "{guesses} tries in {position:?}");
                assert!(guesses < 5 || best.chance == 1.0);
            }
        }
    }

    #[test]
    fn with_tries_to_spare_the_guess_is_one_of_least_total() {
        use crate::engine::search::{Limits, optimize};
        for seed in 0..4 {
            let position = random_position("4x7", seed, 100);
            let total = |opening| {
                let limits = Limits { opening, ..Limits::default() };
                optimize(&position, limits, &CancelToken::default()).unwrap().report.total()
            };
            assert_eq!(total(Some(chance(&position, usize::MAX).guess)), total(None));
        }
    }

    #[test]
    fn an_estimate_is_marked_and_is_near_what_the_advice_achieves() {
        let position = start("4x9-distinct");
        let best = chance(&position, 4);
        let achieved = found(&position, 4) as f64 / position.candidates().len() as f64;
        assert!(
            !best.exact && (0.0..0.02).contains(&(achieved - best.chance)),
            "{best:?} {achieved}"
        );
    }

    #[test]
    fn a_large_board_has_an_estimate_that_grows_with_the_tries() {
        let position = start("8x8");
        let [last, few, many] = [1, 4, 30].map(|guesses| chance(&position, guesses));
        assert_eq!((last.chance, last.exact), (8_f64.powi(-8), true));
        assert!(!few.exact && few.chance > last.chance && few.chance < 0.01, "{few:?}");
        assert_eq!((many.chance, many.exact), (ALMOST_CERTAIN, false));
    }
}
