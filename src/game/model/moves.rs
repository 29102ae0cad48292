//! Everything that can be done in a session.

use super::{Mark, Side};
use crate::engine::{
    board::{Clue, Code, Score},
    coach::Cell,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    // Moves in the Scorer whose turn it is.
    Guess(Code),
    GiveUp,
    /// Asks for the next stage of a hint.
    Hint,
    /// Puts the facts of the hint that is showing into the notes.
    KeepHint,
    CancelHint,
    Mark(Cell, Mark),
    UndoNote,
    RedoNote,

    // Moves in the Guesser.
    Score(Score),
    /// Scores the waiting guess against the number that the player gave.
    ScoreAutomatically,
    /// Changes a row's score, in the Guesser or the helper. The Guesser then continues from that
    /// row.
    Repair(usize, Score),
    /// Takes back the last score, or in the helper the last row.
    Retract,
    /// Gives the player's own number for the game under way. If it shows that a score is wrong,
    /// repeating the move corrects that score. Between friends, it gives the number for the other
    /// to find.
    GiveNumber(Code),
    /// The computer picks the player's number.
    Random,
    /// Cancels the computer's search, in the Guesser or the helper.
    Stop,
    Resume,

    // Moves in the helper.
    AddRows(Vec<Clue>),

    CorrectRow(usize, Clue),
    RemoveRow(usize),
    TriesLeft(Option<usize>),
    AllowWrongScore(bool),

    /// Starts a new game in this seat, or in both if they are linked.
    New(Side),
    /// Starts a new game in the Guesser, scored automatically against this number.
    NewWithNumber(Code),
    /// Names the friend who guesses in this seat. Blank text removes the name.
    Name(Side, String),
}

impl Move {
    /// Whether this move counts as playing, which makes this the session to resume.
    pub(crate) fn is_play(&self) -> bool {
        let housekeeping = matches!(
            self,
            Self::New(_) | Self::ScoreAutomatically | Self::Stop | Self::Resume | Self::CancelHint
        );
        !housekeeping
    }
}
