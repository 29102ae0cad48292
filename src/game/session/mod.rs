//! Two seats on one board, and the game mode that ties them together. This file reads the state,
//! and `playing.rs` makes the moves.

mod assistance;
mod new_game;

mod confirmation;
mod contestants;
mod jobs;
mod legality;
mod options;
mod phase;
mod playing;
mod results;
#[cfg(test)]
mod tests;

pub(crate) use contestants::Contestant;
use phase::Phase;
use results::ResultLog;

use super::{
    jobs::PositionKey,
    model::{Date, Friends, Origin, Series, Setup, Side, Tally},
    modes::{GameMode, SeedSource},
    seats::{Guesser, Helper, PuzzleGame, Scorer, Seat, Seats},
};
use crate::engine::{
    board::{Code, Rules},
    strategy::MatchChances,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Session {
    seeds: SeedSource,
    setup: Setup,
    mode: GameMode,
    seats: Seats,
    /// The series, in a mode where the sides take turns.
    series: Option<Series>,
    friends: Option<Friends>,
    log: ResultLog,
    /// The right side's chances as last worked out, and the rows that they are for.
    chances: Option<([PositionKey; 2], MatchChances)>,
}

impl Session {
    pub(crate) fn rules(&self) -> Rules {
        self.seeds.rules
    }

    pub(crate) fn seeds(&self) -> SeedSource {
        self.seeds
    }

    /// Where the player's target came from.
    pub(crate) fn origin(&self) -> Origin {
        match self.mode.day() {
            Some(date) => Origin::Daily(date),
            None if self.mode.challenge().is_some() => Origin::Challenge,
            None if self.seeds.seeded => Origin::Seeded,
            None => Origin::Random,
        }
    }

    pub(crate) fn mode(&self) -> &GameMode {
        &self.mode
    }

    pub(crate) fn seat(&self, side: Side) -> &Seat {
        &self.seats[side]
    }

    /// The side of the Scorer that takes guesses, hints and notes. Between friends, it is the side
    /// whose turn it is.
    pub(crate) fn scorer_side(&self) -> Side {
        self.turn().filter(|&side| self.seats[side].scorer().is_some()).unwrap_or(Side::Right)
    }

    pub(crate) fn scorer(&self) -> Option<&Scorer> {
        self.seats[self.scorer_side()].scorer()
    }

    pub(crate) fn guesser(&self) -> Option<&Guesser> {
        self.seats.guesser()
    }

    pub(crate) fn helper(&self) -> Option<&Helper> {
        self.seats.helper()
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleGame> {
        self.seats.puzzle()
    }

    /// The side on which the player's next move is made.
    pub(crate) fn side_to_move(&self) -> Side {
        let scoring = (self.is_scored_by_hand() && self.turn() == Some(Side::Left))
            || self.helper().is_some();
        if scoring { Side::Left } else { self.number_due().unwrap_or(self.scorer_side()) }
    }

    /// The target of a Scorer, once its own game is over or the other side has given up.
    pub(crate) fn shown_target(&self, side: Side) -> Option<Code> {
        if let Some(code) = self.shown_code() {
            return Some(code.target());
        }
        let scorer = self.seats[side].scorer()?;
        scorer.shown_target().or(self.is_resigned().then(|| scorer.target()))
    }

    pub(crate) fn series(&self) -> Option<Series> {
        self.series
    }

    pub(crate) fn takes_turns(&self) -> bool {
        self.series.is_some()
    }

    /// Whether both seats belong to one game.
    pub(crate) fn links_seats(&self) -> bool {
        self.mode.links_seats()
    }

    pub(crate) fn friends(&self) -> Option<&Friends> {
        self.friends.as_ref()
    }

    /// The sides that would take the series by winning the game under way.
    pub(crate) fn match_points(&self) -> Vec<Side> {
        self.series.filter(|_| self.verdict().is_none()).map_or(Vec::new(), Series::match_points)
    }

    /// The series so far, the present game's verdict included.
    pub(crate) fn tally(&self) -> Option<Tally> {
        Some(self.series()?.earlier.with(self.verdict()))
    }

    /// Who has won the series with the present game.
    pub(crate) fn series_winner(&self) -> Option<Side> {
        self.series()?.winner(self.verdict()?)
    }

    /// Whether the player has moved in a game that is not finished.
    pub(crate) fn is_under_way(&self) -> bool {
        let has_scored = self.is_scored_by_hand() && !self.seats[Side::Left].clues().is_empty();
        let begun = match &self.friends {
            Some(friends) => friends.number_due != Some(Side::Left),
            None if self.takes_turns() => has_scored || self.would_forfeit(),
            None => self.seats.0.iter().any(Seat::is_under_way),
        };
        begun && self.verdict().is_none()
    }

    /// Whether there is anything to come back to: a game under way, a challenge that is not over, a
    /// lost game that may be played on, or a series that is not decided.
    pub(crate) fn is_unfinished(&self) -> bool {
        let is_open_challenge = self.mode.challenge().is_some()
            && self.scorer().is_some_and(|scorer| !scorer.is_over());
        let is_open_series = !self.mode.has_fixed_target()
            && self.tally().is_some_and(|tally| tally.games() > 0)
            && self.series_winner().is_none();
        self.is_under_way()
            || is_open_challenge
            || self.unfound_target().is_some()
            || is_open_series
    }

    fn is_scored_by_hand(&self) -> bool {
        self.guesser().is_some_and(|guesser| guesser.target().is_none())
    }

    /// Whether leaving the game now would lose it.
    fn would_forfeit(&self) -> bool {
        self.mode.has_forfeits()
            && self.verdict().is_none()
            && !self.seats[Side::Right].clues().is_empty()
    }

    /// The day of a daily game or puzzle that the player has finished.
    pub(crate) fn finished_day(&self) -> Option<Date> {
        self.mode.day().filter(|_| self.scorer().is_some_and(Scorer::is_over))
    }

    /// Whether there is nothing here that a new session would lack.
    pub(crate) fn is_blank(&self) -> bool {
        let has_earlier_games = self.tally().is_some_and(|tally| tally.games() > 0);
        self.is_untouched() && !has_earlier_games
    }

    /// Whether the present games are unchanged since they started.
    fn is_untouched(&self) -> bool {
        self.seats.0.iter().all(Seat::is_untouched) && !self.is_under_way()
    }

    /// Whether the Guesser's next guess is in play: in a match it waits for its turn.
    pub(crate) fn guesser_may_move(&self) -> bool {
        !self.takes_turns() || self.turn() == Some(Side::Left)
    }

    /// Whether the computer is making its moves with no need of the player.
    pub(crate) fn is_scoring_itself(&self) -> bool {
        let automatic = |guesser: &Guesser| guesser.target().is_some() && guesser.is_playing();
        self.guesser().is_some_and(automatic) && self.guesser_may_move()
    }

    /// Whether a guess is waiting to be scored automatically.
    pub(crate) fn can_score_automatically(&self) -> bool {
        self.is_scoring_itself() && self.guesser().and_then(Guesser::asking).is_some()
    }

    /// Whether a number given now is for the present game, and does not start a new one.
    pub(crate) fn takes_number(&self) -> bool {
        let in_play = self.turn().is_some() && self.verdict().is_none();
        let takes =
            |guesser: &Guesser| in_play || (guesser.is_inconsistent() && !self.is_resigned());
        self.number_due().is_some() || self.guesser().is_some_and(takes)
    }

    /// Whether Random would start over. In a match it only supplies the player's number, for as
    /// long as no score has been given.
    pub(crate) fn random_starts_over(&self) -> bool {
        self.guesser().is_some_and(|guesser| self.turn().is_none() || !guesser.board().is_empty())
    }
}
