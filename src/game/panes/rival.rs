//! Someone else's game on the player's number, shown once the player has finished.

use crate::{
    engine::board::{Clue, Code, Rules},
    game::{coaching::best_game, thinking::Inquiry},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    rules: Rules,
    target: Code,
    clues: Option<Vec<Clue>>,
}

impl Rival {
    /// Without `clues`, the computer plays the game.
    pub(crate) fn new(rules: Rules, target: Code, clues: Option<Vec<Clue>>) -> Self {
        Self { rules, target, clues }
    }

    /// Nothing while the computer is still playing.
    pub(crate) fn clues(&self) -> Option<&[Clue]> {
        self.clues.as_deref()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.clues().and_then(<[Clue]>::last).is_some_and(|clue| clue.is_win())
    }

    pub(crate) fn think(&mut self, inquiry: &mut Inquiry) {
        if self.clues.is_none() {
            self.clues = inquiry.ask(best_game, (self.rules, self.target));
        }
    }
}
