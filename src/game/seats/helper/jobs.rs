//! The helper's jobs.

use super::{CodesLeft, Suggestion};
use crate::{
    engine::{
        board::{Code, Count, Error},
        coach::Facts,
        position::OneLieState,
        strategy::{ChanceKind, Player, best_chance, guess_despite_a_wrong_score},
    },
    game::{
        jobs::{PositionCache, PositionKey},
        model::Notes,
        seats::scoreboard::NONE_LEFT,
    },
};

/// The codes that fit the rows, and with `wrong_score` also those that fit all rows but one. The
/// notes that they prove are returned too, if that takes no further search.
pub(super) fn codes_left(
    (key, wrong_score): &(PositionKey, bool),
    cache: &PositionCache,
) -> Result<(CodesLeft, Option<Notes>), Error> {
    let summarise = |left, codes: &[Code], fitting: usize, is_whole: bool| {
        let proved = is_whole.then(|| Notes::proved(key.rules, &Facts::of(codes)));
        let codes = Vec::from_iter(codes.iter().copied().take(CodesLeft::MOST_CODES));
        (CodesLeft { left, fitting: fitting.min(codes.len()), codes }, proved)
    };
    let found = if *wrong_score {
        OneLieState::find(key.rules, &key.clues, &cache.token).map(|one_lie| {
            let codes = one_lie.candidates();
            summarise(
                Count { codes: codes.len() as u128, exact: true },
                &codes,
                one_lie.fitting(),
                true,
            )
        })
    } else {
        cache.position(key).map(|position| {
            summarise(position.remaining(), position.candidates(), usize::MAX, position.is_exact())
        })
    };
    match found {
        Err(Error::Inconsistent) => Ok(summarise(NONE_LEFT, &[], 0, false)),
        found => found,
    }
}

pub(super) fn suggestion(
    (key, player, tries_left): &(PositionKey, Player, Option<usize>),
    cache: &PositionCache,
) -> Result<Suggestion, Error> {
    let position = cache.position(key)?;
    let token = &cache.token;
    let Some(tries) = *tries_left else {
        return Ok(Suggestion {
            guess: player.guess(&position, token)?,
            chance: None,
            kind: ChanceKind::Estimate,
        });
    };
    let best = best_chance(&position, tries, false, token)?;
    Ok(Suggestion { guess: best.guess, chance: Some(best.chance), kind: best.kind })
}

/// The suggested guess when one score may be wrong.
pub(super) fn suggestion_despite_wrong_score(
    (key, tries_left): &(PositionKey, Option<usize>),
    cache: &PositionCache,
) -> Result<Suggestion, Error> {
    let one_lie = OneLieState::find(key.rules, &key.clues, &cache.token)?;
    let guess = match tries_left {
        Some(1) => one_lie.candidates()[0],
        _ => guess_despite_a_wrong_score(&one_lie, &cache.token)?,
    };
    Ok(Suggestion { guess, chance: None, kind: ChanceKind::Estimate })
}
