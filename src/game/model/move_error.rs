//! Why a move was rejected, and what a move would cost the player.

use crate::engine::board::{Code, CodeError, LISTED_LIMIT};

/// Why a move was rejected, in the words that the player reads. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    #[error("You tried {guess} in row {}; it would score the same again", row + 1)]
    Repeated { guess: Code, row: usize },
    /// A legal guess of a `-free` board, given where a target is needed.
    #[error("That cannot be the number: {0}")]
    NotATarget(#[from] CodeError),
    #[error("This game is over")]
    Over,
    /// The same move will be accepted once the computer has finished.
    #[error("The computer is still at work")]
    Busy,
    #[error("It is your turn to guess")]
    YourTurn,
    #[error("It is the computer's turn: score its guess first")]
    ComputersTurn,
    #[error("Each of you needs a number first")]
    NumbersFirst,
    #[error("No number fits these scores")]
    Inconsistent,
    #[error("The computer is scoring itself, from the number you gave it")]
    Automatic,
    #[error("There is no score to retract")]
    NothingToRetract,
    #[error("There are no facts to keep")]
    NoFacts,
    #[error("There is no note to undo")]
    NothingToUndo,
    #[error("There is no note to redo")]
    NothingToRedo,
    #[error("There is no row to retract")]
    NothingToRemove,
    #[error("The computer is stopped")]
    Stopped,
    #[error("There is no such row")]
    NoSuchRow,
    #[error("No row can follow the one that found the number")]
    RowAfterWin,
    #[error("A wrong score can be allowed for only on boards of up to {LISTED_LIMIT} codes")]
    TooLargeForWrongScore,
    /// A new game was requested in a mode whose only target is the day's number or a friend's.
    #[error("There is only one number to find in this game")]
    NoOtherGame,
    #[error("That command does not apply in this game")]
    NotInThisMode,
}

/// What a move would throw away, as the question to ask before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Confirmation {
    #[error("Give up and see the target?")]
    GiveUp,
    #[error("Give up and lose this game?")]
    GiveUpAndLose,
    #[error("Throw away the game under way?")]
    Game,
    #[error("Abandoning this game loses it.")]
    Forfeit,
    #[error("Change the score of row {}, and drop any later rows?", row + 1)]
    Repair { row: usize },
    #[error("With a hint, this game counts as assisted.")]
    Hint,
    #[error("Start a new series, from 0–0?")]
    Series,
}
