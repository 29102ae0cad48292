//! The questions that several parts of a game ask.

use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules, Seed},
        coach::{Suspect, facts, suspects},
        strategy::{Builtin, Player},
    },
    game::{
        model::Notes,
        thinking::{Evidence, Solver},
    },
};

/// What the clues prove, and how many codes they leave.
pub(crate) fn proof(evidence: &Evidence, solver: &Solver) -> Result<(Notes, Count), Error> {
    let position = solver.position(evidence)?;
    Ok((Notes::proved(evidence.rules, &facts(&position, &solver.watch)?), position.remaining()))
}

pub(crate) fn best_guess(evidence: &Evidence, solver: &Solver) -> Result<Code, Error> {
    Player::new(Builtin::Best, Seed::default()).guess(&solver.position(evidence)?, &solver.watch)
}

/// The computer's own game against a target, once the player's is over.
pub(crate) fn best_game(
    &(rules, target): &(Rules, Code),
    solver: &Solver,
) -> Result<Vec<Clue>, Error> {
    let mut game = Evidence::new(rules, &[]);
    while !game.clues.last().is_some_and(|clue| clue.is_win()) {
        game.clues.push(rules.clue(best_guess(&game, solver)?, target));
    }
    Ok(game.clues)
}

/// Which rows of inconsistent clues could be the slip.
pub(crate) fn suspect_rows(evidence: &Evidence, solver: &Solver) -> Result<Vec<Suspect>, Error> {
    suspects(evidence.rules, &evidence.clues, &solver.watch)
}
