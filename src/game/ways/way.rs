//! The ways to play, as the menu and the flags ask for them.

use crate::game::model::{Challenge, Date, Origin};

/// Each way keeps a game of its own on each board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// The Guesser and the Scorer, each on its own.
    Plain,
    Match,
    Friend,
    Daily(Date),
    /// A match in which the player looks for the day's number.
    DailyMatch(Date),
    Challenge(Challenge),
    Helper,
    Puzzle,
}

impl Way {
    /// Where the target comes from, if there is only one and it can be played only once.
    pub(crate) fn only_game(&self) -> Option<Origin> {
        match self {
            Self::Daily(date) | Self::DailyMatch(date) => Some(Origin::Daily(*date)),
            Self::Challenge(_) => Some(Origin::Challenge),
            _ => None,
        }
    }

    /// The way to go on in after the only game of this one, or on another board.
    pub(crate) fn ordinary(&self) -> Self {
        match self {
            Self::DailyMatch(_) => Self::Match,
            Self::Daily(_) | Self::Challenge(_) => Self::Plain,
            other => other.clone(),
        }
    }

    /// Whether the two keep one game between them, as a day's number is played only once.
    pub(crate) fn shares_game_with(&self, other: &Self) -> bool {
        match self.only_game() {
            daily @ Some(Origin::Daily(_)) => daily == other.only_game(),
            _ => self == other,
        }
    }
}
