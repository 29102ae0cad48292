//! Judging a guess that was played: what it gave away, and how lucky its score was.

mod estimate;
mod exact;
#[cfg(test)]
mod tests;

use crate::engine::{
    board::{CancelToken, Clue, Code, Count, Error},
    position::Position,
};

/// The verdict on one row of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub(crate) before: Count,
    pub(crate) after: Count,
    /// A best guess: the one played, if that gave nothing away.
    pub(crate) best: Code,
    /// The guesses given away on average against `best`. The score has no part in this.
    pub(crate) lost: f64,
    /// How many guesses fewer are still needed, on average, than the guess could expect.
    pub(crate) luck: f64,
    /// Whether `lost` and `luck` are proved rather than estimated.
    pub(crate) exact: bool,
    /// Whether the guess could have been the target. A free guess may fit every row and not be.
    pub(crate) possible: bool,
    /// The first earlier row, from 0, by which the guess could not be the target.
    pub(crate) ruled_out_by: Option<usize>,
}

impl Appraisal {
    /// Whether the guess could not win, but ruled some codes out.
    pub(crate) fn is_probe(&self) -> bool {
        !self.possible && self.before != self.after
    }
}

/// Guesses still needed, averaged over the codes that fit, with best play from then on.
struct ExpectedGuesses {
    best: Code,
    /// If `best` is played next, counting that guess.
    at_best: f64,
    /// For the guess that was played, counting that guess.
    as_played: f64,
    /// After the played guess and its actual score.
    as_scored: f64,
    exact: bool,
}

/// The verdict on playing `clue` in `position`.
pub(crate) fn appraise(
    position: &Position,
    clue: Clue,
    token: &CancelToken,
) -> Result<Appraisal, Error> {
    let after = position.after(clue, token)?;
    let expected_guesses = match exact::expected_guesses(position, clue, token)? {
        Some(expected_guesses) => expected_guesses,
        None => estimate::expected_guesses(position, clue, &after, token)?,
    };
    let lost = (expected_guesses.as_played - expected_guesses.at_best).max(0.0);
    Ok(Appraisal {
        before: position.remaining(),
        after: after.remaining(),
        best: if lost > 0.0 { expected_guesses.best } else { clue.guess },
        lost,
        luck: expected_guesses.as_played - 1.0 - expected_guesses.as_scored,
        exact: expected_guesses.exact,
        possible: position.allows(clue.guess),
        ruled_out_by: first_row_broken(position, clue.guess),
    })
}

/// Like [`appraise`], given the verdict on the `previous` row. If neither row rules out any code,
/// both have the same candidates before and after them, so the second needs no search.
pub(crate) fn appraise_after(
    previous: Option<&Appraisal>,
    position: &Position,
    clue: Clue,
    token: &CancelToken,
) -> Result<Appraisal, Error> {
    let left = position.remaining();
    match previous.filter(|previous| left.exact && previous.before == left) {
        Some(&previous) if !clue.is_win() && position.after(clue, token)?.remaining() == left => {
            Ok(Appraisal { ruled_out_by: first_row_broken(position, clue.guess), ..previous })
        }
        _ => appraise(position, clue, token),
    }
}

fn first_row_broken(position: &Position, guess: Code) -> Option<usize> {
    position.clues().iter().position(|row| !row.allows(guess))
}
