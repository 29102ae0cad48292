//! The rules of play, as plain state machines, in floors that each import only from those below.
//!
//! A [`Session`] has two [`Seat`]s and a [`GameMode`], which says what stands in each pane and what
//! counts. Every change is a [`Move`], which the session makes or refuses.
//!
//! Nothing here waits or thinks at length: a game that needs the engine's help states a
//! [`Job`], and takes the [`JobResult`] when it comes.

mod coaching;
mod jobs;
mod model;
mod modes;
mod seats;
mod session;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod wording;

pub(crate) use coaching::{Hint, Lesson, Rating, Reasoning, Review, Selection, accuracy};
pub(crate) use jobs::{Job, JobContext, JobResult, JobSource, PositionCache};
#[cfg(any(test, fuzzing))]
pub(crate) use model::check_any_code;
pub(crate) use model::{
    Assistance, Challenge, ChallengeError, Choice, Confirmation, Date, Ending, Friends, GameId,
    GuessesLost, Level, Limit, MAX_SCREEN_COLOURS, Mark, ModeKind, Move, MoveError, Name, Notes,
    OpponentKind, Origin, Outcome, Played, PlayerId, Record, Role, Series, Setter, Setup,
    SetupPart, Side, Signature, Switch, Tally, Verdict, check_screen_board, choice, screen_board,
};
pub(crate) use modes::{GameMode, SeedSource};
pub(crate) use seats::{
    CodesLeft, Guesser, GuesserState, Helper, PuzzleGame, Rival, RuledOut, Scorer, Seat,
    Suggestion, WrongScoreSearch,
};
pub(crate) use session::{Contestant, Session};
