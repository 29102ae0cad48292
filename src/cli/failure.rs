//! The ways a run can end badly, and their exit statuses.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::engine::{Error, printable};

/// The exit status after Ctrl-C, as shells report it.
pub(super) const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub(super) enum Failure {
    /// The question was sound but has no answer. Exit status 1.
    NoAnswer(String),
    /// Bad usage or input, or a board too large for the request. Exit status 2.
    BadInput(String),
    /// Ctrl-C. Exit status 130.
    Interrupted,
    /// Standard output failed. Give the errors of other files their name, as `BadInput`.
    Output(io::Error),
}

impl Failure {
    /// Bad input, as `subject: cause`.
    pub(super) fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::BadInput(format!("{subject}: {cause}"))
    }

    /// Says what went wrong on standard error, in the name of `program`.
    pub(super) fn report(self, program: &str) -> ExitCode {
        let (status, message) = match self {
            Self::NoAnswer(message) => (1, message),
            Self::BadInput(message) => (2, message),
            Self::Interrupted => (INTERRUPTED, Error::Cancelled.to_string()),
            // The reader, such as `head`, has all it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (2, format!("cannot write the output: {error}")),
        };
        note(format_args!("{program}: {message}"));
        ExitCode::from(status)
    }
}

/// Writes a line to standard error, as text whatever it quotes.
pub(super) fn note(message: impl Display) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Inconsistent => Self::NoAnswer(error.to_string()),
            Error::Cancelled => Self::Interrupted,
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
