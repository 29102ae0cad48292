//! Someone else's game on the player's number, shown once the player has finished.

use crate::{
    engine::board::{Clue, Code, Rules},
    game::{coaching::best_game, thinking::Inquiry},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    clues: Option<Vec<Clue>>,
    is_sent: bool,
    /// The board and the target, once the player has seen it.
    shown: Option<(Rules, Code)>,
}

impl Rival {
    /// Without a game that a friend has `sent`, the computer plays one.
    pub(crate) fn new(sent: Option<Vec<Clue>>) -> Self {
        Self { is_sent: sent.is_some(), clues: sent, shown: None }
    }

    pub(crate) fn is_sent(&self) -> bool {
        self.is_sent
    }

    pub(crate) fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    pub(crate) fn show(&mut self, rules: Rules, target: Code) {
        self.shown = Some((rules, target));
    }

    /// Nothing while it is hidden, or the computer is still playing.
    pub(crate) fn clues(&self) -> Option<&[Clue]> {
        self.clues.as_deref().filter(|_| self.is_shown())
    }

    pub(crate) fn found_in(&self) -> Option<usize> {
        self.clues.as_ref().filter(|clues| clues.last().is_some_and(|it| it.is_win())).map(Vec::len)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_shown() && self.found_in().is_some()
    }

    pub(crate) fn think(&mut self, inquiry: &mut Inquiry) {
        if let (None, Some(game)) = (&self.clues, self.shown) {
            self.clues = inquiry.ask(best_game, game);
        }
    }
}
