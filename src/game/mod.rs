//! The rules of play, as plain state machines, in floors that each import only from those below.
//!
//! A [`Table`] has two [`Pane`]s and a [`Way`], which says what stands in each pane and what
//! counts. Every change is a [`Move`], which the table makes or refuses.
//!
//! Nothing here waits or thinks at length: a game that needs the engine's help states a
//! [`Question`], and takes the [`Answer`] when it comes.

mod coaching;
mod model;
mod panes;
mod table;
#[cfg(test)]
pub(crate) mod testing;
mod thinking;
mod ways;
pub(crate) mod wording;

pub(crate) use coaching::{Hint, Lesson, Rating, Reasoning, Review, Selection};
#[cfg(any(test, fuzzing))]
pub(crate) use model::check_any_code;
pub(crate) use model::{
    Assistance, Challenge, ChallengeError, Choice, Confirmation, Date, Ending, Friends, GameId,
    GuessesLost, Level, Limit, MAX_SCREEN_COLOURS, Mark, Move, Name, Notes, Opposition, Origin,
    Outcome, Played, PlayerId, Record, Refusal, Role, Series, Setter, Setup, SetupPart, Side,
    Signature, Switch, Tally, Verdict, check_screen_board, choice, screen_board,
};
pub(crate) use panes::{
    CodesLeft, Guesser, Helper, Pane, Phase, PuzzleGame, Rival, RuledOut, Scorer, Slip, Suggestion,
};
pub(crate) use table::{Contestant, Table};
pub(crate) use thinking::{Analyst, Answer, Inquiry, Question, Thinker};
pub(crate) use ways::{Deck, FixedTarget, WAYS, Way};
