//! Turns the changes in a session into records for the history.

use super::{Phase, Session};
use crate::game::{
    coaching::Review,
    jobs::{JobContext, JobSource},
    model::{
        Ending, GameId, GuessesLost, OpponentKind, Origin, Outcome, Record, Setter, Side, Verdict,
    },
    seats::{PuzzleGame, Scorer, Seat},
};

/// The most games that can wait for review. Beyond this, the oldest waiting game is dropped.
const MOST_UNREVIEWED: usize = 20;
/// The most guesses in a reviewed game. A longer one would hold up the reviews of all later games.
const LONGEST_REVIEWED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ResultLog {
    /// The present games' results that have been made into records.
    pub(super) standing: Vec<Record>,
    /// The records that nobody has taken yet.
    new: Vec<Record>,
    /// Solved games whose guesses lost are still to be worked out, oldest first.
    unreviewed: Vec<Record>,
    /// The review in progress, which is of the first game in `unreviewed`.
    review: Option<Review>,
}

impl Session {
    /// Takes the records made since the last call.
    pub(crate) fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.log.new)
    }

    /// Records the results that the session started with, such as those in a reply.
    pub(crate) fn start_recording(&mut self) {
        self.log.standing.clear();
        self.update();
    }

    /// The results that stand at this moment, if the game has this verdict.
    pub(super) fn results(&self, verdict: Option<Verdict>) -> Vec<Record> {
        // A game that was never begun does not count, unless it has used up a fixed target.
        let counts = |(_, outcome): &(_, Outcome)| {
            self.mode.has_fixed_target()
                || !matches!(outcome, Outcome::Scorer(game) if game.guesses.is_empty())
        };
        let outcomes = self.mode.outcomes(&self.seats, verdict).into_iter().filter(counts);
        outcomes.map(|(id, outcome)| self.record_of(id, outcome)).collect()
    }

    fn record_of(&self, id: GameId, mut outcome: Outcome) -> Record {
        if let Outcome::Contest { verdict, series, .. } = &mut outcome {
            let winner = self.series.and_then(|series| series.winner(*verdict));
            *series =
                winner.map(|side| if side == Side::Right { Verdict::Won } else { Verdict::Lost });
        }
        let origin = match (self.origin(), &outcome) {
            (_, Outcome::Contest { against: OpponentKind::Remote, .. }) => Origin::Challenge,
            // Only the player's own game counts as daily, since only that game is the same for
            // everyone.
            (Origin::Daily(_), Outcome::Guesser { .. } | Outcome::Contest { .. }) => Origin::Random,
            (origin, _) => origin,
        };
        Record { id, rules: self.rules(), origin, mode: Some(self.mode.kind()), outcome }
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

    /// Leaves the player's game unfinished for good, and records what that costs. Returns the
    /// verdict of a game in a series.
    pub(crate) fn abandon(&mut self) -> Option<Verdict> {
        let verdict = match self.phase() {
            Phase::CheckingLastScore => Some(Verdict::Won),
            _ if self.would_forfeit() => Some(Verdict::Lost),
            _ => self.verdict(),
        };
        let is_under_way = self.seats[Side::Right].is_under_way();
        let ending = self.ending_on_stopping(Ending::Abandoned);
        if let Some(scorer) = self.seats[Side::Right].scorer_mut().filter(|_| is_under_way) {
            scorer.give_up(ending);
        }
        self.record(verdict);
        verdict
    }

    /// Records that the computer's game is being left unsolved, so that the statistics can say how
    /// many games its average leaves out.
    pub(crate) fn abandon_guesser(&mut self) {
        let unsolved =
            self.guesser().filter(|guesser| !guesser.is_solved() && !guesser.board().is_empty());
        if let Some((id, outcome)) = unsolved.map(|guesser| guesser.result()) {
            self.log.new.push(self.record_of(id, outcome));
        }
    }

    /// The record of a verdict that stands while the loser is still guessing.
    pub(crate) fn early_verdict(&self) -> Option<Record> {
        self.playing_on()?;
        self.log.standing.iter().find(|record| record.outcome.verdict().is_some()).cloned()
    }

    /// The id under which the player's present game is recorded when it ends.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        self.puzzle().map(PuzzleGame::id).or(self.seats[Side::Right].scorer().map(Scorer::id))
    }

    /// Adopts the result that the history already has under [`game_id`](Self::game_id), which can
    /// happen when a save is out of date. The game then matches its record, and is not played
    /// twice.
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

    /// Queues a review to find the guesses lost, if this is a solved game that counts. On a board
    /// too large to list a review takes long, so it is done only if the result is meant to be
    /// shared.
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
        let lost = GuessesLost::from(review.lost());
        let game = log.unreviewed.remove(0);
        if let Some(scorer) =
            self.seats[Side::Right].scorer_mut().filter(|scorer| scorer.id() == game.id)
        {
            scorer.set_lost(lost);
        }
        if shows_skill && game.origin != Origin::Challenge {
            let id = game.id.of_review();
            log.new.push(Record { id, outcome: Outcome::Review(lost), ..game });
        }
    }
}
