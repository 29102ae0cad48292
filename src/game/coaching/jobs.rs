//! The jobs that several parts of a game share.

use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules, Seed},
        coach::{Suspect, facts, suspects},
        strategy::{Builtin, Player},
    },
    game::{
        jobs::{PositionCache, PositionKey},
        model::Notes,
    },
};

/// What the clues prove, and how many codes they leave.
pub(crate) fn proof(key: &PositionKey, cache: &PositionCache) -> Result<(Notes, Count), Error> {
    let position = cache.position(key)?;
    Ok((Notes::proved(key.rules, &facts(&position, &cache.token)?), position.remaining()))
}

pub(crate) fn best_guess(key: &PositionKey, cache: &PositionCache) -> Result<Code, Error> {
    Player::new(Builtin::Best, Seed::default()).guess(&cache.position(key)?, &cache.token)
}

/// The computer's own game against a target, once the player's is over.
pub(crate) fn best_game(
    &(rules, target): &(Rules, Code),
    cache: &PositionCache,
) -> Result<Vec<Clue>, Error> {
    let mut game = PositionKey::new(rules, &[]);
    while !game.clues.last().is_some_and(|clue| clue.is_win()) {
        game.clues.push(rules.clue(best_guess(&game, cache)?, target));
    }
    Ok(game.clues)
}

/// The rows of inconsistent clues that could have the wrong score.
pub(crate) fn suspect_rows(
    key: &PositionKey,
    cache: &PositionCache,
) -> Result<Vec<Suspect>, Error> {
    suspects(key.rules, &key.clues, &cache.token)
}
