//! Reconstructs a player's decision tree from the games that it played.

use super::Tree;
use crate::engine::board::{Clue, Code};

/// A position in which the player made two different guesses, so that no tree describes its play.
#[derive(Debug)]
pub(crate) struct TwoWays {
    pub(crate) rows: Vec<Clue>,
    pub(crate) guesses: [Code; 2],
}

impl Tree {
    /// The tree that plays all these `games`. There must be at least one, and each must end in a
    /// win.
    pub(crate) fn of_games(games: &mut [Vec<Clue>]) -> Result<Self, TwoWays> {
        after(0, games)
    }
}

/// Builds the subtree for `games`, which all share their first `made` clues.
fn after(made: usize, games: &mut [Vec<Clue>]) -> Result<Tree, TwoWays> {
    let guess = games[0][made].guess;
    if let Some(other) = games.iter().find(|game| game[made].guess != guess) {
        return Err(TwoWays { rows: other[..made].to_vec(), guesses: [guess, other[made].guess] });
    }
    games.sort_by_key(|game| game[made].score);
    let parts = games.chunk_by_mut(|one, other| one[made] == other[made]);
    let losing = parts.filter(|part| !part[0][made].is_win());
    let branches = losing.map(|part| Ok((part[0][made].score, after(made + 1, part)?)));
    Ok(Tree::new(guess, branches.collect::<Result<_, _>>()?))
}
