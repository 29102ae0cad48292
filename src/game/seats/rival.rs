//! Someone else's game on the same number, hidden until the player has seen that number.

use crate::{
    engine::board::{Clue, Code, Rules},
    game::{coaching::best_game, jobs::JobContext},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// The computer's game: the board and target once they are revealed, then the rows once
    /// computed.
    Computer(Option<(Rules, Code)>, Option<Vec<Clue>>),
    /// A person's game, which came in a challenge code.
    Sent { clues: Vec<Clue>, is_shown: bool },
    /// A game that a friend has yet to play.
    Awaited,
}

impl Rival {
    pub(crate) fn computer() -> Self {
        Self::Computer(None, None)
    }

    pub(crate) fn sent(clues: Vec<Clue>) -> Self {
        Self::Sent { clues, is_shown: false }
    }

    pub(crate) fn show(&mut self, rules: Rules, target: Code) {
        match self {
            Self::Computer(game, _) => *game = Some((rules, target)),
            Self::Sent { is_shown, .. } => *is_shown = true,
            Self::Awaited => {}
        }
    }

    /// The game's rows, or `None` while it is hidden or still to be played.
    pub(crate) fn clues(&self) -> Option<&[Clue]> {
        match self {
            Self::Computer(_, Some(clues)) | Self::Sent { clues, is_shown: true } => Some(clues),
            _ => None,
        }
    }

    /// The number of guesses that found the target, even while the game is hidden.
    pub(crate) fn found_in(&self) -> Option<usize> {
        let (Self::Computer(_, Some(clues)) | Self::Sent { clues, .. }) = self else { return None };
        clues.last().is_some_and(|clue| clue.is_win()).then_some(clues.len())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.clues().is_some() && self.found_in().is_some()
    }

    pub(crate) fn poll_jobs(&mut self, jobs: &mut JobContext) {
        if let Self::Computer(Some(game), clues @ None) = self {
            *clues = jobs.ask(best_game, *game);
        }
    }
}
