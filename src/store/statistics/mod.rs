//! Statistics computed from the history.

mod streak;
mod summary;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use super::{
    Histogram, History, LocalTime,
    history::{Entry, Group, Summary},
};
use crate::{
    engine::{board::Rules, coach::Grade},
    game::{Ending, GuessesLost, Level, OpponentKind, Origin, Tally, Verdict, accuracy},
};

use streak::DailyResult;
pub(crate) use streak::Streak;
pub(crate) use summary::SummaryLine;

/// The number of games that count as recent.
const RECENT: usize = 10;

/// The games of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Games {
    pub(crate) solved: Histogram,
    pub(crate) given_up: u64,
    pub(crate) out_of_rows: u64,
    /// Games cut short by the end of their contest, or stopped before the computer finished.
    pub(crate) unfinished: u64,
}

impl Games {
    pub(crate) fn played(&self) -> u64 {
        self.solved.games() + self.given_up + self.out_of_rows + self.unfinished
    }
}

/// The puzzles of one grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Puzzles {
    pub(crate) solved: u64,
    pub(crate) solved_with_hints: u64,
    /// Puzzles that were answered wrongly or given up.
    pub(crate) failed: u64,
    /// The current run of solved puzzles. One solved with hints neither extends nor ends it.
    pub(crate) run: u64,
    pub(crate) best_run: u64,
}

impl Puzzles {
    fn add(&mut self, solved: bool, assisted: bool) {
        if !solved {
            self.failed += 1;
            self.run = 0;
        } else if assisted {
            self.solved_with_hints += 1;
        } else {
            self.solved += 1;
            self.run += 1;
        }
        self.best_run = self.best_run.max(self.run);
    }
}

/// The average of some figure over the latest games, and over as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trend {
    pub(crate) recent: f64,
    pub(crate) before: Option<f64>,
}

impl Trend {
    /// The trend of `figure` over `run`, which is ordered oldest first.
    fn of<T: Copy>(run: &[T], figure: impl Fn(T) -> f64) -> Option<Self> {
        let average =
            |games: &[T]| games.iter().map(|&game| figure(game)).sum::<f64>() / games.len() as f64;
        let mut spans = run.rchunks(RECENT);
        let recent = spans.next()?;
        Some(Self { recent: average(recent), before: spans.next().map(average) })
    }
}

/// The series that have been played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct SeriesTally {
    pub(crate) won: u32,
    pub(crate) lost: u32,
}

/// How near the latest reviewed games came to best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Accuracy {
    pub(crate) games: usize,
    /// The accuracy, from 0 to 1.
    pub(crate) share: f64,
}

impl Accuracy {
    /// Computes the accuracy from the latest entries. A review is written after its game, so going
    /// backwards finds the review first.
    fn of<'a>(newest_first: impl Iterator<Item = &'a Entry>) -> Option<Self> {
        let mut reviews = HashMap::new();
        let mut reviewed = Vec::new();
        for entry in newest_first {
            match entry.summary {
                Summary::Review(lost) => _ = reviews.insert(entry.id, f64::from(lost)),
                Summary::Scorer { guesses, .. } if !reviews.is_empty() => {
                    let lost = reviews.remove(&entry.id.of_review());
                    reviewed.extend(lost.map(|lost| (lost, guesses as usize)));
                }
                _ => {}
            }
            if reviewed.len() == RECENT {
                break;
            }
        }
        let lost = reviewed.iter().map(|&(lost, _)| lost).sum();
        let guesses = reviewed.iter().map(|&(_, guesses)| guesses).sum();
        (guesses > 0).then(|| Self { games: reviewed.len(), share: accuracy(lost, guesses) })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoardStatistics {
    /// Unassisted games against the fair setter.
    pub(crate) plain: Games,
    pub(crate) assisted: Games,
    /// Unassisted games against the evasive setter.
    pub(crate) evasive: Games,
    /// Games with a row limit.
    pub(crate) limited: Games,
    pub(crate) computer: BTreeMap<Level, Games>,
    pub(crate) accuracy: Option<Accuracy>,
    /// The guesses of each solved plain game, oldest first.
    pub(crate) run: Vec<usize>,
    /// The guesses lost in each solved plain game that has been reviewed, oldest first.
    pub(crate) lost: Vec<GuessesLost>,
    pub(crate) matches: BTreeMap<Level, Tally>,
    pub(crate) assisted_matches: BTreeMap<Level, Tally>,
    pub(crate) series: BTreeMap<Level, SeriesTally>,
    pub(crate) daily: Streak,
    /// The daily games that were solved, with help or without.
    pub(crate) daily_guesses: Histogram,
    pub(crate) daily_puzzle: Streak,
    /// The results of games between two friends, as seen by the one on the right.
    pub(crate) friends: Tally,
    pub(crate) assisted_friends: Tally,
    pub(crate) challenges: Games,
    /// The player's results against the games received in challenges and replies.
    pub(crate) challenge_verdicts: Tally,
    pub(crate) assisted_challenges: Tally,
    pub(crate) puzzles: BTreeMap<Grade, Puzzles>,
}

impl BoardStatistics {
    /// Computes the statistics from one board's `entries`, ordered oldest first.
    fn of(entries: &[&Entry], now: LocalTime) -> Self {
        let mut board = Self::default();
        let mut daily_games = Vec::new();
        let mut daily_puzzles = Vec::new();
        for entry in entries {
            board.add(entry.summary);
            match (entry.daily_time(), entry.summary) {
                (Some(time), Summary::Scorer { ending, guesses, .. }) => {
                    let is_solved = ending == Ending::Solved;
                    if is_solved {
                        board.daily_guesses.add(guesses as usize);
                    }
                    daily_games.push(DailyResult { time, is_solved });
                }
                (Some(time), Summary::Puzzle { solved, .. }) => {
                    daily_puzzles.push(DailyResult { time, is_solved: solved });
                }
                _ => {}
            }
        }
        Self {
            accuracy: Accuracy::of(entries.iter().rev().copied()),
            daily: Streak::of(daily_games, now),
            daily_puzzle: Streak::of(daily_puzzles, now),
            ..board
        }
    }

    /// The trend in the number of guesses per game.
    pub(crate) fn trend(&self) -> Option<Trend> {
        Trend::of(&self.run, |guesses| guesses as f64)
    }

    /// The trend in guesses lost against best play, which does not depend on luck.
    pub(crate) fn lost_trend(&self) -> Option<Trend> {
        Trend::of(&self.lost, f64::from)
    }

    /// The level at which the computer has solved the most games, and those games.
    pub(crate) fn usual_opponent(&self) -> Option<(Level, &Histogram)> {
        let by_level = self.computer.iter().map(|(&level, games)| (level, &games.solved));
        by_level.max_by_key(|(_, solved)| solved.games())
    }

    fn add(&mut self, summary: Summary) {
        match summary {
            Summary::Scorer { group, ending, guesses } => {
                self.add_game(group, ending, guesses as usize);
            }
            Summary::Guesser { level, guesses, solved: true } => {
                self.computer.entry(level).or_default().solved.add(guesses as usize);
            }
            Summary::Guesser { level, .. } => {
                self.computer.entry(level).or_default().unfinished += 1
            }
            Summary::Contest { against, verdict, assisted, series } => {
                if let (OpponentKind::Computer(level), Some(series)) = (against, series) {
                    let tally = self.series.entry(level).or_default();
                    *if series == Verdict::Won { &mut tally.won } else { &mut tally.lost } += 1;
                }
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
            Ending::Unfinished => games.unfinished += 1,
            Ending::OutOfRows => games.out_of_rows += 1,
        }
        if (group, ending) == (Group::Plain, Ending::Solved) {
            self.run.push(guesses);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    pub(crate) boards: BTreeMap<Rules, BoardStatistics>,
}

impl Statistics {
    /// Computes the statistics of a history file, with a warning about anything unreadable.
    pub(crate) fn load(path: &Path, now: LocalTime) -> (Self, Option<String>) {
        match History::load(path) {
            Ok((history, warning)) => (Self::of(&history, now), warning),
            Err(error) => (Self::default(), Some(error)),
        }
    }

    pub(crate) fn of(history: &History, now: LocalTime) -> Self {
        let mut by_board = BTreeMap::<Rules, Vec<&Entry>>::new();
        for entry in history.entries.iter().filter(|entry| is_counted(entry)) {
            by_board.entry(entry.rules).or_default().push(entry);
        }
        let boards = by_board
            .into_iter()
            .map(|(rules, entries)| (rules, BoardStatistics::of(&entries, now)));
        Self { boards: boards.collect() }
    }
}

/// Whether an entry counts in the statistics. Seeded games do not. Nor does a challenge given up
/// without a guess, which is recorded only so that it cannot be played later.
fn is_counted(entry: &Entry) -> bool {
    !matches!(
        (entry.origin, entry.summary),
        (Origin::Seeded, _) | (Origin::Challenge, Summary::Scorer { guesses: 0, .. })
    )
}
