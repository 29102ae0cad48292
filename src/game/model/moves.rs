//! Everything that can be done in a session.

use super::{Mark, Side};
use crate::engine::{
    board::{Clue, Code, Score},
    coach::Cell,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    // In the Scorer whose turn it is.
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

    // In the Guesser.
    Score(Score),
    /// Scores the waiting guess against the number that the player gave.
    ScoreAutomatically,
    /// Gives a row another score, in the helper too. The Guesser then goes on from that row.
    Repair(usize, Score),
    /// Takes back the last score, or in the helper the last row.
    Retract,
    /// The player's own number, for the game under way. If it shows a score to be wrong, the same
    /// move again corrects that score. Between friends, the number for the other to find.
    GiveNumber(Code),
    /// The computer picks the player's number.
    Random,
    /// Cancels the computer's thinking, in the Guesser or the helper.
    Stop,
    Resume,

    // In the helper.
    AddRows(Vec<Clue>),

    CorrectRow(usize, Clue),
    RemoveRow(usize),
    TriesLeft(Option<usize>),
    AllowWrongScore(bool),

    /// A new game in this pane, or in both where they belong together.
    New(Side),
    /// A new game in the Guesser, scored automatically against this number.
    NewWithNumber(Code),
    /// Names the friend who guesses in this pane. Blank text takes the name away.
    Name(Side, String),
}

impl Move {
    /// Whether the player has thereby played in this session, so that it is the one to come back to.
    pub(crate) fn is_play(&self) -> bool {
        let housekeeping = matches!(
            self,
            Self::New(_) | Self::ScoreAutomatically | Self::Stop | Self::Resume | Self::CancelHint
        );
        !housekeeping
    }
}
