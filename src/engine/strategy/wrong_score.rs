//! Guessing when one score, past or still to come, may be wrong.

use rayon::prelude::*;

use super::{best, look_ahead::sample};
use crate::engine::{
    board::{CancelToken, Code, Error},
    kernel::{Cutoff, Lanes},
    position::{
        OneLieState,
        listed::{CodeIndex, Criterion, SearchContext, Weight},
    },
};

/// A code that fits every clue counts as this many codes that fit all but one, since it can still
/// get a wrong score. On `4x6` with no score wrong, weights of 2, 4, 8 and 14 give totals of 6754,
/// 6029, 5881 and 5836. With one score wrong, the worst case is 9 for the first and 8 for the rest.
const FITTING_WEIGHT: u32 = 14;
/// The most codes to weigh a guess against.
const SAMPLE: u64 = 4096;
/// The number of guesses in one parallel task. Cancellation is checked once per task.
const CHUNK: usize = 1 << 13;

/// A guess with its weight. The derived order compares weights, and breaks ties by code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weighed {
    weight: Weight,
    guess: CodeIndex,
}

/// The guess that best splits the possible targets, allowing for one wrong score.
pub(crate) fn guess_despite_a_wrong_score(
    one_lie: &OneLieState,
    token: &CancelToken,
) -> Result<Code, Error> {
    let OneLieState { space, fitting, nearly_fitting } = one_lie;
    let all = [&fitting[..], nearly_fitting].concat();
    if all.len() <= 2 {
        return Ok(*space.code(all[0]));
    }
    if fitting.is_empty() {
        // The wrong score has been given, so the rest is an ordinary game.
        return best::on_set(SearchContext::new(space, token), nearly_fitting);
    }
    let size = |set: &[CodeIndex]| (set.len() as u64 * SAMPLE).div_ceil(all.len() as u64) as usize;
    let share = |set: &[CodeIndex]| sample(set, size(set));
    let (fitting, nearly_fitting) = (share(fitting), share(nearly_fitting));
    let weights: Vec<Weight> = (0..=FITTING_WEIGHT as usize * fitting.len() + nearly_fitting.len())
        .map(|size| Criterion::estimated(size as u64, space.rules))
        .collect();
    let (fitting, nearly_fitting) = (space.candidates(&fitting), space.candidates(&nearly_fitting));

    let lightest = |chunk: Lanes| {
        token.check()?;
        // Both passes visit the same guesses in the same order.
        let mut first_pass = Vec::new();
        space.matrix.visit_splits(&fitting, chunk.clone(), Cutoff::OPEN, &mut |_, split, _| {
            first_pass.extend_from_slice(split.losing());
        });
        let (mut first_pass, mut lightest) = (first_pass.into_iter(), None::<Weighed>);
        space.matrix.visit_splits(&nearly_fitting, chunk, Cutoff::OPEN, &mut |guess, split, _| {
            let parts = split.losing().iter().zip(&mut first_pass);
            let weight = parts
                .map(|(nearly_fitting, fitting)| {
                    weights[(FITTING_WEIGHT * fitting + nearly_fitting) as usize]
                })
                .sum();
            let weighed = Weighed { weight, guess: guess as CodeIndex };
            lightest = Some(lightest.map_or(weighed, |lightest| lightest.min(weighed)));
        });
        Ok(lightest)
    };
    let chunks =
        Vec::from_iter(space.guesses_for(&all).chunks(CHUNK)).into_par_iter().map(lightest);
    let lightest = chunks.collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().min();
    Ok(*space.code(lightest.map_or(all[0], |lightest| lightest.guess)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Clue, Rules, Score};

    /// The most guesses that any target takes, whichever score is wrong and however.
    fn worst_case(one_lie: &OneLieState) -> usize {
        let guess = guess_despite_a_wrong_score(one_lie, &CancelToken::default()).unwrap();
        let losing = Score::all(one_lie.space.rules)
            .map(|score| Clue { guess, score })
            .filter(|clue| !clue.is_win());
        let next = Vec::from_iter(losing.filter_map(|clue| one_lie.after(clue).ok()));
        1 + next.par_iter().map(worst_case).max().unwrap_or(0)
    }

    fn start(rules: Rules) -> OneLieState {
        OneLieState::find(rules, &[], &CancelToken::default()).unwrap()
    }

    #[test]
    fn mastermind_falls_within_eight_guesses_whichever_score_is_wrong() {
        assert_eq!(worst_case(&start(Rules::MASTERMIND)), 8);
    }

    #[test]
    fn every_game_ends_under_every_house_rule() {
        for rules in Rules::new(3, 4, false).unwrap().with_every_mix() {
            assert!(worst_case(&start(rules)) <= 10, "{rules}");
        }
    }
}
