//! Brings a save of an earlier version up to the current one, a version at a time.

use super::{SaveFile, SavedMode};
use crate::game::{ModeKind, Origin};

impl SaveFile<'_> {
    pub(super) fn migrate(&mut self) {
        if self.version < 2 {
            self.add_mode();
        }
        if self.version < 3 {
            self.separate_wrong_answer();
        }
    }

    /// Infers the game mode. Version 1 stored none, and always had a Guesser. A daily game keeps
    /// its Guesser only if the Guesser's game is under way.
    fn add_mode(&mut self) {
        let is_daily = matches!(self.origin.0, Origin::Daily(_));
        let rules = self.rules.0;
        let kind = if self.series.is_some() {
            ModeKind::Match
        } else if is_daily && self.guesser.take_if(|guesser| !guesser.is_under_way(rules)).is_some()
        {
            ModeKind::Daily
        } else {
            ModeKind::BothPanes
        };
        let series = self.series.take();
        self.mode = Some(SavedMode { kind, series, friends: None, code: None, grade: None });
    }

    /// Separates a puzzle's wrong answer from the given rows. Version 2 could store it as one more
    /// row after them.
    fn separate_wrong_answer(&mut self) {
        if let Some(scorer) = &mut self.scorer {
            scorer.separate_wrong_answer(self.rules.0);
        }
    }

    /// Whether the history may lack this save's verdict. Version 2 could write a save before
    /// recording the verdict, while the loser was still guessing.
    pub(super) fn may_owe_verdict(&self) -> bool {
        self.version < 3
    }
}
