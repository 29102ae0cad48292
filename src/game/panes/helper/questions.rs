//! What the helper asks of the engine.

use super::{CodesLeft, Suggestion};
use crate::{
    engine::{
        board::{Code, Count, Error},
        coach::Facts,
        position::Doubt,
        strategy::{Player, best_chance, guess_despite_a_wrong_score},
    },
    game::{
        model::Notes,
        panes::scoreboard::NONE_LEFT,
        thinking::{Analyst, Evidence},
    },
};

/// With `wrong_score`, also the codes that fit all rows but one. What they prove comes with them
/// when that takes no further search.
pub(super) fn codes_left(
    (evidence, wrong_score): &(Evidence, bool),
    analyst: &Analyst,
) -> Result<(CodesLeft, Option<Notes>), Error> {
    let survey = |left, codes: &[Code], fitting: usize, is_whole: bool| {
        let proved = is_whole.then(|| Notes::proved(evidence.rules, &Facts::of(codes)));
        let codes = Vec::from_iter(codes.iter().copied().take(CodesLeft::MOST_CODES));
        (CodesLeft { left, fitting: fitting.min(codes.len()), codes }, proved)
    };
    let found = match wrong_score {
        true => Doubt::find(evidence.rules, &evidence.clues, &analyst.watch).map(|doubt| {
            let codes = doubt.candidates();
            survey(Count { codes: codes.len() as u128, exact: true }, &codes, doubt.fitting(), true)
        }),
        false => (analyst.position(evidence))
            .map(|it| survey(it.remaining(), it.candidates(), usize::MAX, it.is_exact())),
    };
    match found {
        Err(Error::Inconsistent) => Ok(survey(NONE_LEFT, &[], 0, false)),
        found => found,
    }
}

pub(super) fn suggestion(
    (evidence, player, tries_left): &(Evidence, Player, Option<usize>),
    analyst: &Analyst,
) -> Result<Suggestion, Error> {
    let (position, watch) = (analyst.position(evidence)?, &analyst.watch);
    let Some(tries) = *tries_left else {
        return Ok(Suggestion {
            guess: player.guess(&position, watch)?,
            chance: None,
            exact: false,
        });
    };
    let best = best_chance(&position, tries, false, watch)?;
    Ok(Suggestion { guess: best.guess, chance: Some(best.chance), exact: best.exact })
}

/// Where one score may be wrong.
pub(super) fn suggestion_in_doubt(
    (evidence, tries_left): &(Evidence, Option<usize>),
    analyst: &Analyst,
) -> Result<Suggestion, Error> {
    let doubt = Doubt::find(evidence.rules, &evidence.clues, &analyst.watch)?;
    let guess = match tries_left {
        Some(1) => doubt.candidates()[0],
        _ => guess_despite_a_wrong_score(&doubt, &analyst.watch)?,
    };
    Ok(Suggestion { guess, chance: None, exact: false })
}
