//! What the status line says, and why a command did nothing.

use std::fmt::Display;

use crate::game::{Confirmation, Move, Refusal};

/// What a piece of text means, which the theme turns into a style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Quiet,
    Accent,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) text: String,
}

impl Notice {
    /// `sentence` begins as it is to be shown. It may lack its full stop.
    pub(crate) fn new(tone: Tone, sentence: impl ToString) -> Self {
        let mut text = sentence.to_string();
        if !text.ends_with(['.', '?', '!', '…']) {
            text.push('.');
        }
        Self { tone, text }
    }

    pub(crate) fn plain(sentence: impl ToString) -> Self {
        Self::new(Tone::Plain, sentence)
    }
}

/// Why a command did nothing.
#[derive(Debug, derive_more::From)]
pub(crate) enum CommandError {
    /// It means nothing here, and may elsewhere.
    NotTaken,
    #[from]
    Refused(Refusal),
    /// The move would throw something away. Asked for again, it is made.
    Unconfirmed(Move, Confirmation),
    /// A sentence.
    #[from(String, &str)]
    Other(String),
}

impl CommandError {
    /// The engine's errors are clauses, which may begin with a symbol, so they follow a lead-in.
    pub(crate) fn check(what: &str, clause: impl Display) -> Self {
        Self::Other(format!("Check {what}: {clause}"))
    }
}
