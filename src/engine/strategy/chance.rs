//! The guess with the best chance of finding the target in the tries that are left.

use super::{best, depth_model::DepthModel, large, priced::PricedLookAhead};
use crate::engine::{
    board::{CancelToken, Code, Error, MAX_GAME},
    position::{Position, listed::SearchContext},
    search::{Cost, Objective, budgets, solve_within},
    tree::book::BookMove,
};

/// The depth model underestimates game lengths, by up to a third on the boards that were measured.
/// So it is trusted only where it finds nearly every target within this fraction of the tries.
const TRUSTED_SHARE_OF_TRIES: f64 = 0.6;
/// The modelled chance that counts as finding nearly every target.
const AMPLE_CHANCE: f64 = 0.99;
/// The cap on a modelled chance, since a model cannot prove certainty.
const ALMOST_CERTAIN: f64 = 0.999;

/// A guess, and the chance of finding the target in time with it and the best play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestChance {
    pub(crate) guess: Code,
    pub(crate) chance: f64,
    pub(crate) kind: ChanceKind,
}

/// How a reported chance relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChanceKind {
    /// The reported chance is the true one, and no guess has a better one.
    Exact,
    /// Some strategy achieves the reported chance, and the best strategy may do much better.
    AtLeast,
    /// The reported chance is close to the true one, on either side.
    Estimate,
}

impl BestChance {
    /// The chance of a strategy that begins with `guess` and finds `found` codes in time.
    /// `position` must list all its candidates.
    fn achieved(guess: Code, found: usize, position: &Position) -> Self {
        let left = position.candidates().len();
        let kind = if found == left { ChanceKind::Exact } else { ChanceKind::AtLeast };
        Self { guess, chance: found as f64 / left as f64, kind }
    }
}

/// The guess with the best chance of finding the target within `guesses` guesses, this one
/// included. Ties go to the guess that finds it sooner.
pub(crate) fn best_chance(
    position: &Position,
    guesses: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<BestChance, Error> {
    let (guesses, left) = (guesses.clamp(1, MAX_GAME), position.remaining());
    if guesses == 1 || (position.is_exact() && left.codes <= 2) {
        let chance = (guesses as f64 / left.codes as f64).min(1.0);
        let kind = if left.exact { ChanceKind::Exact } else { ChanceKind::Estimate };
        return Ok(BestChance { guess: position.candidates()[0], chance, kind });
    }
    if !candidates_only
        && let Some(book_move) = BookMove::find(position)
        && book_move.games()?.worst() <= guesses
    {
        return Ok(BestChance { guess: book_move.guess(), chance: 1.0, kind: ChanceKind::Exact });
    }
    match position.space() {
        Some(space) => {
            on_listed_board(SearchContext { space, candidates_only, token }, position, guesses)
        }
        None => on_large_board(position, guesses, candidates_only, token),
    }
}

fn on_listed_board(
    context: SearchContext<'_>,
    position: &Position,
    guesses: usize,
) -> Result<BestChance, Error> {
    let SearchContext { space, candidates_only, .. } = context;
    let set = space.set(position.candidates());
    let size = set.len() as f64;
    // Missing one target costs more than spending every try on every target, so the search
    // minimises the misses first and the total second.
    let miss = set.len() as Cost * guesses as Cost + 1;
    let prices = [vec![1; guesses], vec![miss, 0]].concat();
    let objective = Objective::new(&prices);
    if let Some(found) = solve_within(context, &set, objective, budgets::SOLVE_MOVE)? {
        let chance = (size - (found.cost / miss) as f64) / size;
        return Ok(BestChance { guess: *space.code(found.guess), chance, kind: ChanceKind::Exact });
    }

    let look_ahead = PricedLookAhead::new(context, position, &set);
    let guess = look_ahead.best(objective)?;
    let found = look_ahead.found_within(guesses, guess, objective)?;
    // A book aims at the least total, but its deeper search may still find more targets in time.
    if !candidates_only && let Some(book_move) = BookMove::find(position) {
        let found_by_book = book_move.games()?.found_within(guesses) as usize;
        if found_by_book > found {
            return Ok(BestChance::achieved(book_move.guess(), found_by_book, position));
        }
    }
    Ok(BestChance::achieved(*space.code(guess), found, position))
}

/// Compares the guess of `best` with its choice among candidates only, and takes the one whose
/// rollout finds more codes in time. If the candidates are a sample, no rollout is possible.
fn on_large_board(
    position: &Position,
    guesses: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<BestChance, Error> {
    let guess = best::guess(position, candidates_only, token)?;
    if !position.is_exact() {
        return Ok(from_a_sample(position, guess, guesses));
    }
    let play_out = |guess| {
        large::found_within(position.rules(), position.candidates(), guess, guesses, token)
            .map(|found| BestChance::achieved(guess, found, position))
    };
    let any = play_out(guess)?;
    if any.kind == ChanceKind::Exact || position.allows(guess) {
        return Ok(any);
    }
    let candidate = play_out(best::guess(position, true, token)?)?;
    Ok(if candidate.chance > any.chance { candidate } else { any })
}

/// The chance when the candidates are too many to list. With ample tries the depth model estimates
/// it. Otherwise the only bound is that each guess of a candidate finds one code.
fn from_a_sample(position: &Position, guess: Code, guesses: usize) -> BestChance {
    let size = position.remaining().codes as f64;
    let trusted_tries = (guesses as f64 * TRUSTED_SHARE_OF_TRIES) as usize;
    let modelled = DepthModel::of(position).found(trusted_tries, size) / size;
    if modelled >= AMPLE_CHANCE {
        return BestChance {
            guess,
            chance: modelled.min(ALMOST_CERTAIN),
            kind: ChanceKind::Estimate,
        };
    }
    // The number of candidates is only an estimate, so a safe bound divides by the board's size.
    let found = guesses - usize::from(!position.allows(guess));
    let chance = found as f64 / position.rules().size() as f64;
    BestChance { guess, chance, kind: ChanceKind::AtLeast }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::tests::{random_position, start};

    fn chance(position: &Position, guesses: usize) -> BestChance {
        best_chance(position, guesses, false, &CancelToken::default()).unwrap()
    }

    /// How many targets are found by following the advice in every game.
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
            let BestChance { chance, kind, .. } = chance(&position, guesses);
            assert_eq!(
                (chance, kind),
                (most as f64 / position.candidates().len() as f64, ChanceKind::Exact)
            );
            assert_eq!(found(&position, guesses), most, "{board}");
        }
    }

    #[test]
    fn mastermind_is_exact_throughout() {
        let later = (0..4).map(|seed| random_position("4x6", seed, 1000));
        for position in later.chain([start("4x6")]) {
            for guesses in 1..=7 {
                let best = chance(&position, guesses);
                assert_eq!(best.kind, ChanceKind::Exact, "{guesses} tries in {position:?}");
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
    fn a_lower_bound_is_marked_and_the_advice_achieves_it() {
        let large = (0..).map(|seed| random_position("8x8", seed, 400));
        let large = large.filter(|position| position.candidates().len() > 100).take(1);
        for (position, guesses) in large.map(|it| (it, 3)).chain([(start("4x9-distinct"), 4)]) {
            let best = chance(&position, guesses);
            let achieved = found(&position, guesses) as f64 / position.candidates().len() as f64;
            assert!(best.kind == ChanceKind::AtLeast || best.chance == 1.0, "{best:?}");
            assert!((0.0..0.15).contains(&(achieved - best.chance)), "{best:?} {achieved}");
        }
    }

    /// `best` wins about 3 games in 10 on `16x6` within ten guesses, and 1 in 6 on `14x6` within
    /// eight.
    #[test]
    fn a_wide_board_is_not_promised_more_than_play_achieves() {
        for (board, guesses, played) in [("16x6", 10, 0.3), ("14x6", 8, 0.17)] {
            let best = chance(&start(board), guesses);
            assert!(best.kind == ChanceKind::AtLeast && best.chance < played, "{best:?}");
        }
    }

    #[test]
    fn a_wide_board_with_fewer_codes_than_a_byte_counts_is_looked_ahead_in() {
        let positions = (0..).map(|seed| random_position("7x5", seed, 250));
        for position in positions.filter(|it| it.candidates().len() > 100).take(2) {
            assert!(chance(&position, 5).chance > 0.9);
        }
    }

    #[test]
    fn ample_tries_on_a_large_board_are_almost_certain() {
        let position = start("8x8");
        let [last, many] = [1, 30].map(|guesses| chance(&position, guesses));
        assert_eq!((last.chance, last.kind), (8_f64.powi(-8), ChanceKind::Exact));
        assert_eq!((many.chance, many.kind), (ALMOST_CERTAIN, ChanceKind::Estimate));
    }
}
