//! The questions that several parts of a game ask.

use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules, Seed},
        coach::{Suspect, facts, suspects},
        strategy::{Builtin, Player},
    },
    game::{
        model::Notes,
        thinking::{Analyst, Evidence},
    },
};

/// What the clues prove, and how many codes they leave.
pub(crate) fn proof(evidence: &Evidence, analyst: &Analyst) -> Result<(Notes, Count), Error> {
    let position = analyst.position(evidence)?;
    Ok((Notes::proved(evidence.rules, &facts(&position, &analyst.watch)?), position.remaining()))
}

pub(crate) fn best_guess(evidence: &Evidence, analyst: &Analyst) -> Result<Code, Error> {
    Player::new(Builtin::Best, Seed::default()).guess(&analyst.position(evidence)?, &analyst.watch)
}

/// The computer's own game against a target, once the player's is over.
pub(crate) fn best_game(
    &(rules, target): &(Rules, Code),
    analyst: &Analyst,
) -> Result<Vec<Clue>, Error> {
    let mut game = Evidence::new(rules, &[]);
    while !game.clues.last().is_some_and(|clue| clue.is_win()) {
        game.clues.push(rules.clue(best_guess(&game, analyst)?, target));
    }
    Ok(game.clues)
}

/// Which rows of inconsistent clues could be the slip.
pub(crate) fn suspect_rows(evidence: &Evidence, analyst: &Analyst) -> Result<Vec<Suspect>, Error> {
    suspects(evidence.rules, &evidence.clues, &analyst.watch)
}
