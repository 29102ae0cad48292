//! The rules of a match: whose turn it is, who has won, and the running tally.

use super::{Ending, Guesser, Scorer, choice};

choice! {
    Side {
        You = "you",
        Computer = "computer",
    }
}

choice! {
    /// How a match game ended for the player.
    Verdict {
        Won = "won",
        Drawn = "drawn",
        Lost = "lost",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
}

/// The games of a match. Turn and verdict are read off the two panes and never stored, so a
/// retracted score withdraws whatever rested on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    /// Who begins the present game.
    pub(crate) begins: Side,
    /// The games before the present one.
    pub(crate) earlier: Tally,
}

impl Series {
    pub(super) fn new() -> Self {
        Self { begins: Side::You, earlier: Tally::default() }
    }

    pub(super) fn next(self, verdict: Option<Verdict>) -> Self {
        let begins = match (verdict, self.begins) {
            (None, side) => side,
            (Some(_), Side::You) => Side::Computer,
            (Some(_), Side::Computer) => Side::You,
        };
        Self { begins, earlier: self.earlier.with(verdict) }
    }

    pub(super) fn verdict(scorer: &Scorer, guesser: &Guesser) -> Option<Verdict> {
        if scorer.ending()? != Ending::Solved {
            return Some(Verdict::Lost);
        }
        guesser.is_solved().then(|| match scorer.board().len().cmp(&guesser.board().len()) {
            std::cmp::Ordering::Less => Verdict::Won,
            std::cmp::Ordering::Equal => Verdict::Drawn,
            std::cmp::Ordering::Greater => Verdict::Lost,
        })
    }

    /// Nobody's, once there is a verdict.
    pub(super) fn turn(self, scorer: &Scorer, guesser: &Guesser) -> Option<Side> {
        if Self::verdict(scorer, guesser).is_some() {
            return None;
        }
        Some(if scorer.is_over() || guesser.is_inconsistent() {
            Side::Computer
        } else if guesser.is_solved() {
            Side::You
        } else {
            match scorer.board().len().cmp(&guesser.board().len()) {
                std::cmp::Ordering::Less => Side::You,
                std::cmp::Ordering::Equal => self.begins,
                std::cmp::Ordering::Greater => Side::Computer,
            }
        })
    }
}
