//! What the status line says, and why a command failed.

use std::fmt::Display;

use crate::{
    game::{Confirmation, Move, MoveError},
    tui::theme::Tone,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) tone: Tone,
    /// What to do, or what went wrong.
    pub(crate) text: String,
    /// A second sentence, which a narrow window leaves out. It may be empty.
    pub(crate) detail: String,
}

impl Message {
    /// Adds a full stop to `sentence` if it lacks one.
    pub(crate) fn new(tone: Tone, sentence: impl ToString) -> Self {
        Self { tone, text: with_full_stop(sentence.to_string()), detail: String::new() }
    }

    pub(crate) fn plain(sentence: impl ToString) -> Self {
        Self::new(Tone::Plain, sentence)
    }

    pub(crate) fn with_detail(self, sentence: impl ToString) -> Self {
        Self { detail: with_full_stop(sentence.to_string()), ..self }
    }
}

fn with_full_stop(sentence: String) -> String {
    if sentence.is_empty() || sentence.ends_with(['.', '?', '!', '…']) {
        sentence
    } else {
        sentence + "."
    }
}

/// Why a command changed nothing.
#[derive(Debug, derive_more::From)]
pub(crate) enum CommandError {
    /// The rules of the game do not allow the move.
    #[from]
    Refused(MoveError),
    /// The move would cost the player something, so it has to be asked for a second time.
    NeedsConfirmation(Move, Confirmation),
    /// A sentence for the status line.
    #[from(String, &str)]
    Other(String),
}

impl CommandError {
    /// Makes a sentence of one of the engine's errors, which are clauses: `Check the guess: …`.
    pub(crate) fn check(what: &str, clause: impl Display) -> Self {
        Self::Other(format!("Check {what}: {clause}"))
    }
}
