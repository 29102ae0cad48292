//! What the history stores about a finished game.

use super::{Date, Level, Limit, Setter, Verdict, choice};
use crate::engine::{
    board::{Clue, Code, Rules, Seed},
    coach::Grade,
};

/// Identifies one result. A later record with the same id replaces an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(crate) u64);

impl GameId {
    /// The id of one of a game's results. `label` tells the kinds of result apart.
    pub(crate) fn of(game: Seed, label: &[u8; 8]) -> Self {
        Self(game.child(u64::from_le_bytes(*label)).0)
    }

    pub(crate) fn of_review(self) -> Self {
        Self::of(Seed(self.0), b"review..")
    }
}

/// Where a game's target came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Random,
    /// From `--seed`: the player may know the target, so the game is not counted.
    Seeded,
    Daily(Date),
    Challenge,
}

impl Origin {
    /// Whether there is only one target. Whoever plays it again knows it, so the first result
    /// stands.
    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge)
    }
}

choice! {
    /// A game mode without its date or challenge code. Stored files have these names, so they never
    /// change.
    ModeKind {
        BothPanes = "plain",
        Solo = "sending",
        Match = "match",
        Friends = "friend",
        Puzzle = "puzzle",
        Helper = "helper",
        Daily = "daily",
        DailyPuzzle = "daily-puzzle",
        Challenge = "challenge",
    }
}

choice! {
    /// How the player's guessing ended.
    Ending {
        Solved = "solved",
        Revealed = "revealed",
        /// Left for a new game, the target unseen.
        Abandoned = "abandoned",
        OutOfRows = "out of rows",
        /// The player lost the contest before finding the target, and did not play on.
        Unfinished = "unfinished",
    }
}

/// The player's side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) target: Code,
    pub(crate) guesses: Vec<Code>,
    /// How the game ended, or `None` while it is in progress. A record always has an ending.
    pub(crate) ending: Option<Ending>,
    pub(crate) setter: Setter,
    pub(crate) assisted: bool,
    /// The rows, from 0, whose guess a hint supplied.
    pub(crate) hinted: Vec<usize>,
    pub(crate) row_limit: Option<Limit>,
}

impl Played {
    pub(crate) fn is_solved(&self) -> bool {
        self.ending == Some(Ending::Solved)
    }

    pub(crate) fn clues(&self, rules: Rules) -> Vec<Clue> {
        self.guesses.iter().map(|&guess| rules.clue(guess, self.target)).collect()
    }
}

/// The guesses that a whole game gave away against best play, to a thousandth of a guess.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, derive_more::Display,
)]
#[display("{:.2}", f64::from(*self))]
#[serde(from = "f64", into = "f64")]
pub(crate) struct GuessesLost(u32);

impl From<f64> for GuessesLost {
    fn from(guesses: f64) -> Self {
        Self((guesses * 1000.0).round() as u32)
    }
}

impl From<GuessesLost> for f64 {
    fn from(GuessesLost(thousandths): GuessesLost) -> Self {
        Self::from(thousandths) / 1000.0
    }
}

/// The right side's opponent in a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OpponentKind {
    Computer(Level),
    /// A friend at the same keyboard.
    Friend,
    /// A friend whose game came in a challenge code, or in the reply to one.
    Remote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Scorer(Played),
    /// The computer's game on the player's number.
    Guesser {
        level: Level,
        guesses: usize,
        /// False if the game was left before the computer had found the number.
        solved: bool,
    },
    Contest {
        against: OpponentKind,
        verdict: Verdict,
        assisted: bool,
        /// The player's own game in the contest. History lines before version 3 lack it.
        game: Option<GameId>,
        /// How the series ended, if this contest decided it.
        series: Option<Verdict>,
    },
    Puzzle {
        grade: Grade,
        solved: bool,
        assisted: bool,
    },
    /// The review of a game solved without help. It is computed after the game ends.
    Review(GuessesLost),
    /// Cancels the result with this id, which depended on a score that has been retracted.
    Withdrawn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    pub(crate) rules: Rules,
    pub(crate) origin: Origin,
    /// The game mode. History lines before version 3 lack it.
    pub(crate) mode: Option<ModeKind>,
    pub(crate) outcome: Outcome,
}

impl Outcome {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        if let Self::Contest { verdict, .. } = *self { Some(verdict) } else { None }
    }
}

impl Record {
    /// Whether `later` adds nothing to this record. Contests are compared by their verdicts alone,
    /// since a hint taken after the verdict does not make the contest assisted.
    pub(crate) fn stands_for(&self, later: &Self) -> bool {
        self.id == later.id
            && match (&self.outcome, &later.outcome) {
                (
                    Outcome::Contest { verdict, series, .. },
                    Outcome::Contest { verdict: later_verdict, series: later_series, .. },
                ) => (verdict, series) == (later_verdict, later_series),
                (outcome, later_outcome) => outcome == later_outcome,
            }
    }
}
