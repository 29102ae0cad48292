//! Games in which the two sides take turns: whose turn it is, and the running tally.

use serde::{Deserialize, Serialize};

use super::{Level, Limit, choice};

/// One of the two sides of a session. Against the computer, the player guesses on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    // The aliases are the names in saves of version 1.
    #[serde(alias = "computer")]
    Left,
    #[serde(alias = "you")]
    Right,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

choice! {
    /// How a game ended for the right side, which against the computer is the player's.
    Verdict {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
    }
}

impl Verdict {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Won => Some(Side::Right),
            Self::Drawn => None,
            Self::Lost => Some(Side::Left),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

impl Tally {
    pub(crate) fn with(mut self, verdict: Option<Verdict>) -> Self {
        let count = match verdict {
            Some(Verdict::Won) => &mut self.won,
            Some(Verdict::Drawn) => &mut self.drawn,
            Some(Verdict::Lost) => &mut self.lost,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(crate) fn wins(self, side: Side) -> u32 {
        if side == Side::Right { self.won } else { self.lost }
    }

    pub(crate) fn games(self) -> u64 {
        [self.won, self.drawn, self.lost].into_iter().map(u64::from).sum()
    }
}

/// A run of games. The turn and the verdict are derived from the two seats and never stored, so
/// retracting a score also withdraws whatever depended on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Series {
    /// Who begins the present game.
    pub(crate) begins: Side,
    /// The tally of the games before the present one.
    pub(crate) earlier: Tally,
    /// The number of wins that ends the series.
    #[serde(default)]
    pub(crate) first_to: Option<Limit>,
    /// A different level that the player has chosen. It starts with the next game, on a new tally.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) next_level: Option<Level>,
}

impl Series {
    pub(crate) fn new(begins: Side) -> Self {
        Self { begins, earlier: Tally::default(), first_to: None, next_level: None }
    }

    /// Who has won the series, if the present game ends in `verdict`.
    pub(crate) fn winner(self, verdict: Verdict) -> Option<Side> {
        let tally = self.earlier.with(Some(verdict));
        let needed = self.first_to?.get();
        let has_won = |&side: &Side| {
            tally.wins(side) as usize >= needed && tally.wins(side) > tally.wins(side.other())
        };
        Side::BOTH.into_iter().find(has_won)
    }

    /// The sides that would take the series by winning the present game.
    pub(crate) fn match_points(self) -> Vec<Side> {
        [Verdict::Won, Verdict::Lost]
            .into_iter()
            .filter_map(|verdict| self.winner(verdict))
            .collect()
    }

    /// The series as it stands for the next game, after the present one ends in `verdict`.
    pub(crate) fn next(self, verdict: Verdict) -> Self {
        Self { begins: self.begins.other(), earlier: self.earlier.with(Some(verdict)), ..self }
    }
}
