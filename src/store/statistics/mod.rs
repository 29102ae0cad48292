//! What the history adds up to.

mod summary;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::{
    Histogram, History,
    history::{Group, Summary},
};
use crate::{
    engine::{board::Rules, coach::Grade},
    game::{Date, Ending, GuessesLost, Level, OpponentKind, Origin, Tally},
};

pub(crate) use summary::SummaryLine;

/// How many games make "recent".
const RECENT: usize = 10;

/// The player's games of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Games {
    pub(crate) solved: Histogram,
    pub(crate) given_up: u64,
    pub(crate) out_of_rows: u64,
}

impl Games {
    pub(crate) fn played(&self) -> u64 {
        self.solved.games() + self.given_up + self.out_of_rows
    }
}

/// The puzzles of one grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Puzzles {
    pub(crate) solved: u64,
    pub(crate) solved_with_hints: u64,
    /// Answered wrongly or given up.
    pub(crate) failed: u64,
    /// Solved one after another. One solved with hints neither adds to it nor ends it.
    pub(crate) run: u64,
    pub(crate) best_run: u64,
}

impl Puzzles {
    fn add(&mut self, solved: bool, assisted: bool) {
        match (solved, assisted) {
            (true, false) => (self.solved, self.run) = (self.solved + 1, self.run + 1),
            (true, true) => self.solved_with_hints += 1,
            (false, _) => (self.failed, self.run) = (self.failed + 1, 0),
        }
        self.best_run = self.best_run.max(self.run);
    }
}

/// The average of some figure over the latest games, and over as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trend {
    pub(crate) games: usize,
    pub(crate) recent: f64,
    pub(crate) before: Option<f64>,
}

impl Trend {
    /// `run` is oldest first.
    fn of<T: Copy>(run: &[T], figure: impl Fn(T) -> f64) -> Option<Self> {
        let average =
            |games: &[T]| games.iter().map(|&game| figure(game)).sum::<f64>() / games.len() as f64;
        let mut spans = run.rchunks(RECENT);
        let recent = spans.next()?;
        Some(Self {
            games: recent.len(),
            recent: average(recent),
            before: spans.next().map(average),
        })
    }
}

/// Days in a row on which the daily game, or the daily puzzle, was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) played: u64,
    /// Up to today, or up to yesterday while today's is still to be played.
    pub(crate) current: u64,
    pub(crate) best: u64,
    /// The latest day that has a result.
    pub(crate) last: Option<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardStatistics {
    /// With no help, against the fair setter.
    pub(crate) plain: Games,
    pub(crate) assisted: Games,
    /// Against the evasive setter, with no help.
    pub(crate) evasive: Games,
    /// With a last row.
    pub(crate) limited: Games,
    pub(crate) computer: Histogram,
    /// The guesses of each solved plain game, oldest first.
    pub(crate) run: Vec<usize>,
    /// The guesses lost in each of those that has been reviewed, oldest first.
    pub(crate) lost: Vec<GuessesLost>,
    pub(crate) matches: BTreeMap<Level, Tally>,
    pub(crate) assisted_matches: BTreeMap<Level, Tally>,
    pub(crate) daily: Streak,
    /// The daily games that were solved, with help or without.
    pub(crate) daily_guesses: Histogram,
    pub(crate) daily_puzzle: Streak,
    /// For the friend on the right.
    pub(crate) friends: Tally,
    pub(crate) assisted_friends: Tally,
    pub(crate) challenges: Games,
    /// Against the games that came in challenges and replies.
    pub(crate) challenge_verdicts: Tally,
    pub(crate) assisted_challenges: Tally,
    pub(crate) puzzles: BTreeMap<Grade, Puzzles>,
}

impl BoardStatistics {
    /// Of the guesses taken.
    pub(crate) fn trend(&self) -> Option<Trend> {
        Trend::of(&self.run, |guesses| guesses as f64)
    }

    /// Of the guesses lost against best play, which luck has no part in.
    pub(crate) fn lost_trend(&self) -> Option<Trend> {
        Trend::of(&self.lost, f64::from)
    }

    fn add(&mut self, summary: Summary) {
        match summary {
            Summary::Scorer { group, ending, guesses } => {
                self.add_game(group, ending, guesses as usize);
            }
            Summary::Guesser { guesses } => self.computer.add(guesses as usize),
            Summary::Contest { against, verdict, assisted } => {
                let tally = match (against, assisted) {
                    (OpponentKind::Computer(level), false) => {
                        self.matches.entry(level).or_default()
                    }
                    (OpponentKind::Computer(level), true) => {
                        self.assisted_matches.entry(level).or_default()
                    }
                    (OpponentKind::Friend, false) => &mut self.friends,
                    (OpponentKind::Friend, true) => &mut self.assisted_friends,
                    (OpponentKind::Remote, false) => &mut self.challenge_verdicts,
                    (OpponentKind::Remote, true) => &mut self.assisted_challenges,
                };
                *tally = tally.with(Some(verdict));
            }
            Summary::Puzzle { grade, solved, assisted } => {
                self.puzzles.entry(grade).or_default().add(solved, assisted);
            }
            Summary::Review(lost) => self.lost.push(lost),
            Summary::Withdrawn => {}
        }
    }

    fn add_game(&mut self, group: Group, ending: Ending, guesses: usize) {
        let games = match group {
            Group::Challenge => &mut self.challenges,
            Group::Limited => &mut self.limited,
            Group::Assisted => &mut self.assisted,
            Group::Evasive => &mut self.evasive,
            Group::Plain => &mut self.plain,
        };
        match ending {
            Ending::Solved => games.solved.add(guesses),
            Ending::Revealed | Ending::Abandoned => games.given_up += 1,
            Ending::OutOfRows => games.out_of_rows += 1,
        }
        if (group, ending) == (Group::Plain, Ending::Solved) {
            self.run.push(guesses);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub(crate) boards: BTreeMap<Rules, BoardStatistics>,
}

impl Statistics {
    /// Those of the history in this file, with a warning about whatever could not be read.
    pub(crate) fn load(path: &Path) -> (Self, Option<String>) {
        match History::load(path) {
            Ok((history, warning)) => (Self::of(&history, super::today()), warning),
            Err(error) => (Self::default(), Some(error)),
        }
    }

    pub(crate) fn of(history: &History, today: Date) -> Self {
        let mut boards = BTreeMap::<Rules, BoardStatistics>::new();
        // For each board, the days of its games and of its puzzles.
        let mut dailies = BTreeMap::<Rules, [BTreeSet<(Date, bool)>; 2]>::new();
        for entry in history.entries.iter().filter(|entry| entry.origin != Origin::Seeded) {
            let board = boards.entry(entry.rules).or_default();
            board.add(entry.summary);
            let Origin::Daily(date) = entry.origin else { continue };
            let [games, puzzles] = dailies.entry(entry.rules).or_default();
            match entry.summary {
                Summary::Scorer { ending: Ending::Solved, guesses, .. } => {
                    board.daily_guesses.add(guesses as usize);
                    games.insert((date, true));
                }
                Summary::Scorer { .. } => _ = games.insert((date, false)),
                Summary::Puzzle { solved, .. } => _ = puzzles.insert((date, solved)),
                _ => {}
            }
        }
        for (rules, days) in dailies {
            let board = boards.entry(rules).or_default();
            [board.daily, board.daily_puzzle] = days.map(|days| streak(days, today));
        }
        Self { boards }
    }
}

/// `days` are in order, each with whether its game was solved.
fn streak(days: impl IntoIterator<Item = (Date, bool)>, today: Date) -> Streak {
    let mut streak = Streak::default();
    for (date, solved) in days {
        let follows = streak.last.is_some_and(|last| date.days_since(last) == 1);
        let before = if follows { streak.current } else { 0 };
        streak.current = if solved { before + 1 } else { 0 };
        streak.best = streak.best.max(streak.current);
        streak.played += 1;
        streak.last = Some(date);
    }
    if streak.last.is_some_and(|last| today.days_since(last) > 1) {
        streak.current = 0;
    }
    streak
}
