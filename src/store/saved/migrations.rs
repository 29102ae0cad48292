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

    /// Version 1 named no mode, and always had a Guesser. A daily game keeps that only if a game is
    /// under way in it.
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

    /// Version 2 could have a puzzle's wrong answer as a row after the given ones.
    fn separate_wrong_answer(&mut self) {
        if let Some(scorer) = &mut self.scorer {
            scorer.separate_wrong_answer(self.rules.0);
        }
    }

    /// Version 2 could be written before the verdict was recorded, while the loser was still guessing.
    pub(super) fn may_owe_verdict(&self) -> bool {
        self.version < 3
    }
}
