//! Turns the changes in a session into records for the history.

use super::{Phase, Session};
use crate::game::{
    coaching::Review,
    jobs::{JobContext, JobSource},
    model::{Ending, GameId, GuessesLost, Origin, Outcome, Record, Setter, Side, Verdict},
    seats::{PuzzleGame, Scorer, Seat},
};

/// A player who outruns the reviews by more games than this loses the oldest.
const MOST_UNREVIEWED: usize = 20;
/// A longer game would hold up the reviews of all later ones.
const LONGEST_REVIEWED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ResultLog {
    /// The present games' results that have been made into records.
    pub(super) standing: Vec<Record>,
    /// The records that nobody has taken yet.
    new: Vec<Record>,
    /// Solved games whose guesses lost are still to be worked out, oldest first.
    unreviewed: Vec<Record>,
    /// Of the first of those, as far as it has come.
    review: Option<Review>,
}

impl Session {
    /// The records that have come about since this was last called.
    pub(crate) fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.log.new)
    }

    /// Makes records of the results that it was dealt with, as a reply has.
    pub(crate) fn start_recording(&mut self) {
        self.log.standing.clear();
        self.update();
    }

    /// The results that stand at this moment, if the game has this verdict.
    pub(super) fn results(&self, verdict: Option<Verdict>) -> Vec<Record> {
        let record = |(id, outcome)| {
            let origin = match (self.origin(), &outcome) {
                // Only the player's own game is the same for everyone on a day.
                (Origin::Daily(_), Outcome::Guesser { .. } | Outcome::Contest { .. }) => {
                    Origin::Random
                }
                (origin, _) => origin,
            };
            Record { id, rules: self.rules(), origin, outcome }
        };
        // A game that was never begun does not count, unless it has used up the day's number.
        let counts = |(_, outcome): &(_, Outcome)| {
            self.mode.day().is_some()
                || !matches!(outcome, Outcome::Scorer(game) if game.guesses.is_empty())
        };
        self.mode.outcomes(&self.seats, verdict).into_iter().filter(counts).map(record).collect()
    }

    /// Makes records of the results that are new, and withdraws those that no longer stand.
    pub(super) fn record(&mut self, verdict: Option<Verdict>) {
        let results = self.results(verdict);
        let before = std::mem::replace(&mut self.log.standing, results.clone());
        let withdrawn = (before.iter())
            .filter(|old| results.iter().all(|result| result.id != old.id))
            .map(|old| Record { outcome: Outcome::Withdrawn, ..old.clone() });
        self.log.new.extend(withdrawn);
        for result in
            results.into_iter().filter(|result| !before.iter().any(|old| old.stands_for(result)))
        {
            self.review_later(result.clone());
            self.log.new.push(result);
        }
    }

    /// Leaves the player's game unfinished for good, and records what that costs. Gives the
    /// verdict of a game in a series.
    pub(crate) fn abandon(&mut self) -> Option<Verdict> {
        let verdict = match self.phase() {
            Phase::CheckingLastScore => Some(Verdict::Won),
            _ if self.would_forfeit() => Some(Verdict::Lost),
            _ => self.verdict(),
        };
        let is_under_way = self.seats[Side::Right].is_under_way();
        if let Some(scorer) = self.seats[Side::Right].scorer_mut().filter(|_| is_under_way) {
            scorer.give_up(Ending::Abandoned);
        }
        self.record(verdict);
        verdict
    }

    /// Has a verdict recorded again unless it `is_recorded`. Release 2 recorded none while a side
    /// was still guessing, so its saves may owe one.
    pub(crate) fn record_early_verdict(&mut self, is_recorded: impl Fn(GameId) -> bool) {
        if self.playing_on().is_some() {
            self.log.standing.retain(|it| it.outcome.verdict().is_none() || is_recorded(it.id));
            self.update();
        }
    }

    /// The id under which the player's present game is recorded when it ends.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        self.puzzle().map(PuzzleGame::id).or(self.seats[Side::Right].scorer().map(Scorer::id))
    }

    /// Takes the result that the history already has under [`game_id`](Self::game_id), as it may
    /// when a save was left behind. The game is then as it was counted, and is not played twice.
    pub(crate) fn sync_with_history(&mut self, counted: &Record) {
        let finished = self.log.standing.iter().any(|result| result.id == counted.id);
        if let (Seat::Puzzle(puzzle), &Outcome::Puzzle { solved, .. }) =
            (&mut self.seats[Side::Right], &counted.outcome)
            && self.mode.has_fixed_target()
            && !finished
        {
            puzzle.conclude(solved);
            return self.update();
        }
        let Some(scorer) = self.seats[Side::Right].scorer_mut() else { return };
        match &counted.outcome {
            Outcome::Scorer(played) if scorer.played() == *played => {}
            Outcome::Scorer(played) => {
                let fresh = Scorer::new(self.seeds.rules, scorer.seed());
                let Ok(finished) = fresh.replay(played, scorer.notes().clone()) else { return };
                *scorer = finished;
                self.log.standing.retain(|result| result.id != counted.id);
                self.log.standing.push(counted.clone());
                self.log.unreviewed.retain(|result| result.id != counted.id);
                self.log.review = None;
                self.update();
            }
            _ if finished => {}
            other => {
                self.advance_series(other.verdict());
                self.start_games(&Side::BOTH);
            }
        }
    }

    pub(crate) fn unreviewed(&self) -> &[Record] {
        &self.log.unreviewed
    }

    /// Has the guesses lost worked out, if this is a solved game that counts. On a board too large
    /// to list that takes long, so it is done only where the result is there to be shared.
    pub(crate) fn review_later(&mut self, result: Record) {
        let Outcome::Scorer(played) = &result.outcome else { return };
        let solved = played.is_solved() && played.guesses.len() <= LONGEST_REVIEWED;
        let affordable = result.rules.is_listed() || result.origin.is_fixed();
        if solved && affordable && result.origin != Origin::Seeded {
            if self.log.unreviewed.len() == MOST_UNREVIEWED {
                self.log.unreviewed.remove(1);
            }
            self.log.unreviewed.push(result);
        }
    }

    pub(super) fn review(&mut self, jobs: &mut JobContext) {
        let log = &mut self.log;
        let Some(Record { rules, outcome: Outcome::Scorer(game), .. }) = log.unreviewed.first()
        else {
            return;
        };
        let review =
            log.review.get_or_insert_with(|| Review::new(*rules, game.clues(*rules), None));
        review.poll_jobs(jobs);
        let Some(review) = log.review.take_if(|review| review.is_appraised()) else { return };
        let shows_skill = !game.assisted && game.setter == Setter::Fair && game.row_limit.is_none();
        let (lost, game) = (GuessesLost::from(review.lost()), log.unreviewed.remove(0));
        if let Some(scorer) = self.seats[Side::Right].scorer_mut().filter(|s| s.id() == game.id) {
            scorer.set_lost(lost);
        }
        if shows_skill && game.origin != Origin::Challenge {
            let id = game.id.of_review();
            log.new.push(Record { id, outcome: Outcome::Review(lost), ..game });
        }
    }
}
