//! What can stand on each side of a table.

mod guesser;
mod helper;
mod rival;
mod scoreboard;
mod scorer;

use std::{
    cmp::Ordering,
    ops::{Index, IndexMut},
};

pub(crate) use guesser::{Guesser, Opponent, Phase, RuledOut, Slip};
pub(crate) use helper::{CodesLeft, Helper, Suggestion};
pub(crate) use rival::Rival;
pub(crate) use scorer::Scorer;

use super::model::{Ending, Side, Verdict};
use crate::engine::board::Clue;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pane {
    /// The computer guesses, and the player scores or has it done.
    Guesser(Guesser),
    /// A person guesses, and the program scores.
    Scorer(Scorer),
    /// The player brings both the guesses and the scores, from a game played elsewhere.
    Helper(Helper),
    /// Someone else's game on the number that the player has just looked for.
    Rival(Rival),
    /// The codes that the helper opposite has left.
    Candidates,
    /// The notes of the Scorer opposite.
    Notes,
    /// Nothing yet.
    Empty,
}

/// How far the guessing in a pane has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Guessing,
    Found,
    Failed,
}

impl Pane {
    /// The scored rows, oldest first.
    pub(crate) fn clues(&self) -> &[Clue] {
        match self {
            Self::Guesser(guesser) => guesser.board().clues(),
            Self::Scorer(scorer) => scorer.board().clues(),
            Self::Helper(helper) => helper.board().clues(),
            Self::Rival(rival) => rival.clues().unwrap_or_default(),
            Self::Candidates | Self::Notes | Self::Empty => &[],
        }
    }

    pub(crate) fn scorer(&self) -> Option<&Scorer> {
        if let Self::Scorer(scorer) = self { Some(scorer) } else { None }
    }

    pub(crate) fn scorer_mut(&mut self) -> Option<&mut Scorer> {
        if let Self::Scorer(scorer) = self { Some(scorer) } else { None }
    }

    pub(crate) fn progress(&self) -> Progress {
        match self {
            Self::Guesser(guesser) if guesser.is_solved() => Progress::Found,
            Self::Helper(helper) if helper.is_solved() => Progress::Found,
            Self::Scorer(scorer) if scorer.ending() == Some(Ending::Solved) => Progress::Found,
            Self::Scorer(scorer) if scorer.is_over() => Progress::Failed,
            Self::Rival(rival) if rival.is_solved() => Progress::Found,
            Self::Rival(rival) if rival.clues().is_some() => Progress::Failed,
            _ => Progress::Guessing,
        }
    }

    /// Whether the player has made moves here that a new game would throw away.
    pub(crate) fn is_under_way(&self) -> bool {
        match self {
            Self::Guesser(guesser) => guesser.is_under_way(),
            Self::Scorer(scorer) => scorer.is_under_way(),
            Self::Helper(helper) => !helper.board().is_empty() && !helper.is_solved(),
            Self::Rival(_) | Self::Candidates | Self::Notes | Self::Empty => false,
        }
    }

    /// Whether it is as it was dealt.
    pub(crate) fn is_fresh(&self) -> bool {
        match self {
            Self::Guesser(guesser) => guesser.board().is_empty() && guesser.target().is_none(),
            Self::Scorer(scorer) => scorer.is_fresh(),
            other => other.clues().is_empty(),
        }
    }
}

/// The two sides of a table. A Guesser or a helper is always on the left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panes(pub(crate) [Pane; 2]);

impl Panes {
    pub(crate) fn guesser(&self) -> Option<&Guesser> {
        if let Pane::Guesser(guesser) = &self[Side::Left] { Some(guesser) } else { None }
    }

    pub(crate) fn guesser_mut(&mut self) -> Option<&mut Guesser> {
        if let Pane::Guesser(guesser) = &mut self[Side::Left] { Some(guesser) } else { None }
    }

    pub(crate) fn helper(&self) -> Option<&Helper> {
        if let Pane::Helper(helper) = &self[Side::Left] { Some(helper) } else { None }
    }

    pub(crate) fn helper_mut(&mut self) -> Option<&mut Helper> {
        if let Pane::Helper(helper) = &mut self[Side::Left] { Some(helper) } else { None }
    }

    /// Whose turn it is where they take turns: nobody's, once there is a verdict.
    pub(crate) fn turn(&self, begins: Side) -> Option<Side> {
        let has_finished = |side| self[side].progress() != Progress::Guessing;
        if self.verdict().is_some() {
            None
        } else if has_finished(Side::Right) || self.guesser().is_some_and(Guesser::is_inconsistent)
        {
            Some(Side::Left)
        } else if has_finished(Side::Left) {
            Some(Side::Right)
        } else {
            Some(match self.compare_rows() {
                Ordering::Less => Side::Right,
                Ordering::Equal => begins,
                Ordering::Greater => Side::Left,
            })
        }
    }

    /// The rows on the right against those on the left.
    pub(crate) fn compare_rows(&self) -> Ordering {
        self[Side::Right].clues().len().cmp(&self[Side::Left].clues().len())
    }

    /// For the right side, when the two compete: the fewest guesses wins, and giving up loses.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        match (self[Side::Left].progress(), self[Side::Right].progress()) {
            (Progress::Failed, Progress::Failed) => Some(Verdict::Drawn),
            (_, Progress::Failed) => Some(Verdict::Lost),
            (Progress::Failed, _) => Some(Verdict::Won),
            (Progress::Found, Progress::Found) => Some(match self.compare_rows() {
                Ordering::Less => Verdict::Won,
                Ordering::Equal => Verdict::Drawn,
                Ordering::Greater => Verdict::Lost,
            }),
            (Progress::Guessing, _) | (_, Progress::Guessing) => None,
        }
    }
}

impl Index<Side> for Panes {
    type Output = Pane;

    fn index(&self, side: Side) -> &Pane {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Panes {
    fn index_mut(&mut self, side: Side) -> &mut Pane {
        &mut self.0[side as usize]
    }
}
