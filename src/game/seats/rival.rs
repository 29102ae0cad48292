//! A game that is played elsewhere on the same number, and shown once the player has seen that.

use crate::{
    engine::board::{Clue, Code, Rules},
    game::{coaching::best_game, jobs::JobContext},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// With the board and the target once they are shown, and then its game.
    Computer(Option<(Rules, Code)>, Option<Vec<Clue>>),
    /// A person's, which came in a code.
    Sent { clues: Vec<Clue>, is_shown: bool },
    /// A friend has yet to play it.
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

    /// Nothing while it is hidden, or still to be played.
    pub(crate) fn clues(&self) -> Option<&[Clue]> {
        match self {
            Self::Computer(_, Some(clues)) | Self::Sent { clues, is_shown: true } => Some(clues),
            _ => None,
        }
    }

    /// Even while it is hidden.
    pub(crate) fn found_in(&self) -> Option<usize> {
        let (Self::Computer(_, Some(clues)) | Self::Sent { clues, .. }) = self else { return None };
        clues.last().is_some_and(|it| it.is_win()).then_some(clues.len())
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
