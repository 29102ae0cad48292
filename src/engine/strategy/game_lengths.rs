//! Predicts how many guesses a player will need, from that player's clues alone.

use super::depth_model::DepthModel;
use crate::engine::{
    board::{CancelToken, Clue, Error, Rules},
    position::{Position, listed::SearchContext},
    search::{Work, budgets, play_out},
    tree::book::BookMove,
};

/// The probability distribution of a game's final length, assuming good play from here on. It is
/// indexed by the number of guesses.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) struct GameLengths(Vec<f64>);

/// The chances of one side of a match. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MatchChances {
    pub(crate) win: f64,
    pub(crate) draw: f64,
    pub(crate) loss: f64,
}

/// The chances of the side whose clues are `own`, if both sides play well from here.
pub(crate) fn match_chances(
    rules: Rules,
    own: &[Clue],
    rival: &[Clue],
    token: &CancelToken,
) -> Result<MatchChances, Error> {
    Ok(GameLengths::after(rules, own, token)?.against(&GameLengths::after(rules, rival, token)?))
}

impl GameLengths {
    /// The distribution after the clues `rows`, the last of which may be a win.
    pub(super) fn after(rules: Rules, rows: &[Clue], token: &CancelToken) -> Result<Self, Error> {
        match rows.last() {
            Some(row) if row.is_win() => Ok(Self::finished(rows.len())),
            _ => Self::of(&Position::find(rules, rows, token)?, token),
        }
    }

    pub(in crate::engine) fn finished(length: usize) -> Self {
        Self::new(length - 1, [1.0])
    }

    /// The distribution for an unfinished game. It comes from a book if one has the position, or
    /// else from a rollout if that is affordable, or else from the depth model.
    pub(in crate::engine) fn of(position: &Position, token: &CancelToken) -> Result<Self, Error> {
        let (made, size) = (position.clues().len(), position.remaining().codes as f64);
        let games = match (BookMove::find(position), position.space()) {
            (Some(book_move), _) => Some(book_move.games()?),
            (None, Some(space))
                if Work::play_out(position.candidates().len(), space) <= budgets::PLAY_OUT =>
            {
                let set = space.set(position.candidates());
                Some(play_out(SearchContext::new(space, token), &set, None)?)
            }
            _ => None,
        };
        if let Some(games) = games {
            return Ok(Self::new(made, games.distribution().iter().map(|&n| n as f64 / size)));
        }
        let depth_model = DepthModel::of(position);
        let chance = |more| {
            (depth_model.found(more + 1, size) - depth_model.found(more, size)).max(0.0) / size
        };
        Ok(Self::new(made, (0..depth_model.longest()).map(chance)))
    }

    /// The distribution after `made` guesses, given the chances of needing 1, 2, 3, … more.
    fn new(made: usize, further: impl IntoIterator<Item = f64>) -> Self {
        let mut chances = Vec::from_iter(std::iter::repeat_n(0.0, made + 1).chain(further));
        while chances.last() == Some(&0.0) {
            chances.pop();
        }
        Self(chances)
    }

    pub(super) fn chance_of(&self, length: usize) -> f64 {
        self.0.get(length).copied().unwrap_or(0.0)
    }

    pub(super) fn longest(&self) -> usize {
        self.0.len() - 1
    }

    fn against(&self, rival: &Self) -> MatchChances {
        let beats = |quick: &Self, slow: &Self| {
            let longer = |length| slow.0.iter().skip(length + 1).sum::<f64>();
            let wins = quick.0.iter().enumerate().map(|(length, chance)| chance * longer(length));
            // An empty sum is -0, which would be printed with its sign.
            wins.sum::<f64>().abs()
        };
        let draw = self.0.iter().zip(&rival.0).map(|(own, rival)| own * rival).sum();
        MatchChances { win: beats(self, rival), draw, loss: beats(rival, self) }
    }
}
