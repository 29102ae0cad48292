//! The kinds of game that each side of a session can hold.

mod guesser;
mod helper;
mod puzzle;
mod rival;
mod scoreboard;
mod scorer;

use std::{
    cmp::Ordering,
    ops::{Index, IndexMut},
};

pub(crate) use guesser::{Guesser, GuesserState, Opponent, WrongScoreSearch};
pub(crate) use helper::{CodesLeft, Helper, Suggestion};
pub(crate) use puzzle::PuzzleGame;
pub(crate) use rival::Rival;
pub(crate) use scorer::Scorer;

use super::model::{Ending, OpponentKind, Outcome, Side, Verdict};
use crate::engine::board::Clue;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    /// The computer guesses, and the player scores or has it done.
    Guesser(Guesser),
    /// A person guesses, and the program scores.
    Scorer(Scorer),
    /// The player brings both the guesses and the scores, from a game played elsewhere.
    Helper(Helper),
    /// Someone else's game on the number that the player has just looked for.
    Rival(Rival),
    Puzzle(PuzzleGame),
    /// A seat with no game, which leaves room to show more of the other seat's game.
    Empty,
}

/// The state of the guessing in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Guessing,
    Found,
    Failed,
}

impl Seat {
    /// The scored rows, oldest first.
    pub(crate) fn clues(&self) -> &[Clue] {
        match self {
            Self::Guesser(guesser) => guesser.board().clues(),
            Self::Scorer(_) | Self::Puzzle(_) => {
                self.scorer().map_or(&[], |scorer| scorer.board().clues())
            }
            Self::Helper(helper) => helper.board().clues(),
            Self::Rival(rival) => rival.clues().unwrap_or_default(),
            Self::Empty => &[],
        }
    }

    /// The Scorer that takes a person's guesses, notes and hints in this seat.
    pub(crate) fn scorer(&self) -> Option<&Scorer> {
        match self {
            Self::Scorer(scorer) => Some(scorer),
            Self::Puzzle(puzzle) => puzzle.scorer.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn scorer_mut(&mut self) -> Option<&mut Scorer> {
        match self {
            Self::Scorer(scorer) => Some(scorer),
            Self::Puzzle(puzzle) => puzzle.scorer.as_mut(),
            _ => None,
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Guesser(guesser) if guesser.is_solved() => Status::Found,
            Self::Helper(helper) if helper.is_solved() => Status::Found,
            Self::Scorer(scorer) if scorer.ending() == Some(Ending::Solved) => Status::Found,
            Self::Scorer(scorer) if scorer.is_over() => Status::Failed,
            Self::Rival(rival) if rival.is_solved() => Status::Found,
            Self::Rival(rival) if rival.clues().is_some() => Status::Failed,
            _ => Status::Guessing,
        }
    }

    /// The number of guesses that found the target, even in a friend's game that is still hidden.
    pub(crate) fn found_in(&self) -> Option<usize> {
        match self {
            Self::Rival(rival) => rival.found_in(),
            _ => (self.status() == Status::Found).then(|| self.clues().len()),
        }
    }

    /// The rows that are sure to count against a side that is still guessing.
    fn misses(&self) -> usize {
        if let Self::Guesser(guesser) = self { guesser.checked_rows() } else { self.clues().len() }
    }

    /// Whether the player has made moves here that a new game would throw away.
    pub(crate) fn is_under_way(&self) -> bool {
        match self {
            Self::Guesser(guesser) => guesser.is_under_way(),
            Self::Scorer(scorer) => scorer.is_under_way(),
            Self::Helper(helper) => !helper.board().is_empty() && !helper.is_solved(),
            Self::Puzzle(puzzle) => {
                !puzzle.is_untouched() && self.scorer().is_some_and(|scorer| !scorer.is_over())
            }
            Self::Rival(_) | Self::Empty => false,
        }
    }

    /// Whether the seat is unchanged since its game started.
    pub(crate) fn is_untouched(&self) -> bool {
        match self {
            Self::Guesser(guesser) => guesser.board().is_empty() && guesser.target().is_none(),
            Self::Scorer(scorer) => scorer.is_untouched(),
            Self::Puzzle(puzzle) => puzzle.is_untouched(),
            other => other.clues().is_empty(),
        }
    }
}

/// The two sides of a session. A Guesser or a helper is always on the left, and a puzzle on
/// the right.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seats(pub(crate) [Seat; 2]);

impl Seats {
    pub(crate) fn guesser(&self) -> Option<&Guesser> {
        if let Seat::Guesser(guesser) = &self[Side::Left] { Some(guesser) } else { None }
    }

    pub(crate) fn guesser_mut(&mut self) -> Option<&mut Guesser> {
        if let Seat::Guesser(guesser) = &mut self[Side::Left] { Some(guesser) } else { None }
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleGame> {
        if let Seat::Puzzle(puzzle) = &self[Side::Right] { Some(puzzle) } else { None }
    }

    /// The outcome of a contest. It counts as assisted if either side has had help.
    pub(crate) fn contest(&self, against: OpponentKind, verdict: Verdict) -> Outcome {
        let assisted = self.0.iter().filter_map(Seat::scorer).any(Scorer::is_assisted);
        let game = self[Side::Right].scorer().map(Scorer::id);
        Outcome::Contest { against, verdict, assisted, game, series: None }
    }

    pub(crate) fn helper(&self) -> Option<&Helper> {
        if let Seat::Helper(helper) = &self[Side::Left] { Some(helper) } else { None }
    }

    pub(crate) fn helper_mut(&mut self) -> Option<&mut Helper> {
        if let Seat::Helper(helper) = &mut self[Side::Left] { Some(helper) } else { None }
    }

    /// Whose turn it is in an undecided game of a series.
    pub(crate) fn turn(&self, begins: Side) -> Side {
        let Self([left, right]) = self;
        match (left.status(), right.status()) {
            (Status::Found, _) => Side::Right,
            (_, Status::Found) => Side::Left,
            _ if self.guesser().is_some_and(Guesser::is_inconsistent) => Side::Left,
            _ => match right.clues().len().cmp(&left.clues().len()) {
                Ordering::Less => Side::Right,
                Ordering::Equal => begins,
                Ordering::Greater => Side::Left,
            },
        }
    }

    /// The right side's verdict when the two compete: the fewest guesses wins, and giving up loses.
    /// It is `Some` as soon as no further guess can change it.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let Self([left, right]) = self;
        match (left.status(), right.status(), left.found_in(), right.found_in()) {
            (Status::Failed, Status::Failed, ..) => Some(Verdict::Drawn),
            (_, Status::Failed, ..) => Some(Verdict::Lost),
            (Status::Failed, ..) => Some(Verdict::Won),
            (.., Some(theirs), Some(yours)) => Some(match yours.cmp(&theirs) {
                Ordering::Less => Verdict::Won,
                Ordering::Equal => Verdict::Drawn,
                Ordering::Greater => Verdict::Lost,
            }),
            (.., Some(theirs), None) => (right.misses() >= theirs).then_some(Verdict::Lost),
            (.., None, Some(yours)) => (left.misses() >= yours).then_some(Verdict::Won),
            (.., None, None) => None,
        }
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Seats {
    fn index_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.0[side as usize]
    }
}
