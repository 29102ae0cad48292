//! The jobs that a session is waiting on.

use super::Session;
use crate::{
    engine::{
        board::Error,
        strategy::{MatchChances, match_chances},
    },
    game::{
        jobs::{JobContext, JobSource, PositionCache, PositionKey},
        model::Side,
        seats::{Guesser, Opponent, Seat},
    },
};

impl JobSource for Session {
    /// Reviews for the statistics are not urgent, so they wait until no other job is pending.
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let assistance = self.assistance();
        let opponent = self.opponent();
        for seat in self.seats.0.iter_mut().rev() {
            match seat {
                Seat::Scorer(scorer) => scorer.poll_jobs(assistance, jobs),
                Seat::Guesser(guesser) => guesser.poll_jobs(opponent.clone(), jobs),
                Seat::Helper(helper) => helper.poll_jobs(jobs),
                Seat::Rival(rival) => rival.poll_jobs(jobs),
                Seat::Puzzle(puzzle) => puzzle.poll_jobs(self.mode.has_fixed_target(), jobs),
                Seat::Empty => {}
            }
        }
        if jobs.is_idle() && self.shows_chances() {
            self.poll_chances(jobs);
        }
        if jobs.is_idle() {
            self.review(jobs);
        }
        if jobs.is_answered() {
            self.update();
        }
    }
}

impl Session {
    /// What the Guesser sees of the player's game: the rows played before its turn and no later
    /// ones, so that the same scores bring the same guesses after a retraction.
    fn opponent(&self) -> Opponent {
        let (Some(series), Some(scorer)) = (self.series(), self.seats[Side::Right].scorer()) else {
            return Opponent::None;
        };
        let own = self.guesser().map(Guesser::board).map_or(0, |board| board.len());
        let yours = scorer.board().clues();
        match yours.get(..own + usize::from(series.begins == Side::Right)) {
            _ if self.is_resigned() => Opponent::ToMove,
            Some(seen) => Opponent::Rows(seen.to_vec()),
            None if scorer.is_over() => Opponent::Rows(yours.to_vec()),
            None => Opponent::ToMove,
        }
    }

    fn poll_chances(&mut self, jobs: &mut JobContext) {
        let sides = Side::BOTH.map(|side| PositionKey::new(self.rules(), self.seats[side].clues()));
        if self.chances.as_ref().is_none_or(|(cached_for, _)| *cached_for != sides)
            && let Some(chances) = jobs.ask(chances, sides.clone())
        {
            self.chances = Some((sides, chances));
        }
    }
}

/// The right side's chances in a match.
fn chances([left, right]: &[PositionKey; 2], cache: &PositionCache) -> Result<MatchChances, Error> {
    match_chances(right.rules, &right.clues, &left.clues, &cache.token)
}
