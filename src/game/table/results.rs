//! Turns the changes at a table into records for the history.

use super::Table;
use crate::game::{GameId, Origin, Outcome, Record, Verdict};

impl Table {
    /// The records that have come about since this was last called.
    pub(crate) fn take_records(&mut self) -> Vec<Record> {
        self.compare_results();
        std::mem::take(&mut self.unrecorded)
    }

    /// The results that stand at this moment.
    pub(super) fn results(&self) -> Vec<Record> {
        let scorer = self.scorer.is_over().then(|| self.scorer_record());
        let guesser = self.guesser.is_solved().then(|| self.guesser_record());
        let verdict = self.verdict().map(|verdict| self.match_record(verdict));
        [scorer, guesser, verdict].into_iter().flatten().collect()
    }

    fn compare_results(&mut self) {
        let results = self.results();
        let withdrawn = (self.recorded.iter())
            .filter(|old| results.iter().all(|result| result.id != old.id))
            .map(|old| Record { outcome: Outcome::Withdrawn, ..old.clone() });
        let new = results.iter().filter(|result| !self.recorded.contains(result)).cloned();
        self.unrecorded.extend(withdrawn.chain(new));
        self.recorded = results;
    }

    /// Replaces games. Their results stand for good, and are not withdrawn with them.
    pub(super) fn redeal(&mut self, deal: impl FnOnce(&mut Self)) {
        self.compare_results();
        deal(self);
        self.recorded = self.results();
    }

    /// Records what is lost by throwing the Scorer's game away, and gives a match game's verdict.
    pub(super) fn abandon_scorer(&mut self) -> Option<Verdict> {
        if self.scorer.is_under_way() {
            self.unrecorded.push(self.scorer_record());
        }
        if self.would_forfeit() {
            self.unrecorded.push(self.match_record(Verdict::Lost));
            return Some(Verdict::Lost);
        }
        self.verdict()
    }

    fn scorer_record(&self) -> Record {
        Record {
            id: GameId::of(self.scorer.seed(), b"scorer.."),
            rules: self.rules(),
            origin: self.scorer.origin(),
            outcome: Outcome::Scorer(self.scorer.played()),
        }
    }

    fn guesser_record(&self) -> Record {
        let (level, guesses) = (self.guesser.level(), self.guesser.board().len());
        self.computer_record(b"guesser.", Outcome::Guesser { level, guesses })
    }

    fn match_record(&self, verdict: Verdict) -> Record {
        let (level, assisted) = (self.guesser.level(), self.scorer.is_assisted());
        self.computer_record(b"match...", Outcome::Match { level, verdict, assisted })
    }

    /// Only the Scorer's game is the same for everyone on a day.
    fn computer_record(&self, label: &[u8; 8], outcome: Outcome) -> Record {
        let seeded = self.deck.origin == Origin::Seeded;
        let origin = if seeded { Origin::Seeded } else { Origin::Random };
        Record { id: GameId::of(self.guesser.seed(), label), rules: self.rules(), origin, outcome }
    }
}
