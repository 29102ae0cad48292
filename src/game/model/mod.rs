//! The plain values that games are made of.

mod challenge;
mod choices;
mod date;
mod friends;
mod move_error;
mod moves;
mod notes;
mod record;
mod series;

#[cfg(any(test, fuzzing))]
pub(crate) use challenge::check_any_code;
pub(crate) use challenge::{Attempt, Challenge, ChallengeError, PlayerId, Role, Signature};
pub(crate) use choices::{
    Assistance, Level, Limit, MAX_SCREEN_COLOURS, Setter, Setup, SetupPart, Switch,
    check_screen_board, screen_board,
};
pub(crate) use date::Date;
pub(crate) use friends::{Friends, Name};
pub(crate) use move_error::{Confirmation, MoveError};
pub(crate) use moves::Move;
pub(crate) use notes::{Mark, Notes};
pub(crate) use record::{
    Ending, GameId, GuessesLost, ModeKind, OpponentKind, Origin, Outcome, Played, Record,
};
pub(crate) use series::{Series, Side, Tally, Verdict};

pub(crate) use crate::engine::board::{Choice, choice};
