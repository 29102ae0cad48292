//! The ways a run can end badly, and their exit statuses.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use super::signals;
use crate::engine::{
    board::{Error, Rules},
    notation::{Alphabet, NotationError, printable},
    search::SearchError,
    tree_file::Miss,
};

/// The exit status after Ctrl-C, as shells report it.
const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The question was sound but has no answer. Exit status 1.
    #[error("{0}")]
    NoAnswer(String),
    /// Bad usage or input, or a board too large for the request. Exit status 2.
    #[error("{0}")]
    BadInput(String),
    /// Rows that are in doubt, and the lines that propose a reading of them. Exit status 2.
    #[error("{message}")]
    Proposal { message: String, details: Vec<String> },
    /// Ctrl-C or another signal cancelled the work. Exit status 128 plus the signal.
    #[error("interrupted")]
    Interrupted,
    /// This signal ended the run, and nothing more is said. Exit status 128 plus the signal.
    #[error("ended by signal {0}")]
    Signalled(u8),
    /// Writing to standard output failed. For any other file, use `BadInput` with the file's name.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(super) fn bad_input(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    /// Bad input, as `subject: cause`.
    pub(super) fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::BadInput(format!("{subject}: {cause}"))
    }

    /// A tree, called `subject`, that does not find every target.
    pub(super) fn missed(subject: impl Display, miss: &Miss, alphabet: &Alphabet) -> Self {
        Self::NoAnswer(format!("{subject}: {}", miss.describe(alphabet)))
    }

    /// The failure for symbols that do not suit the board. If there are too few or too many, the
    /// message names a board that they fit.
    pub(super) fn bad_symbols(error: NotationError) -> Self {
        let failure = Self::about("--symbols", &error);
        let NotationError::AlphabetLength { rules, found } = error else { return failure };
        match rules.resized(rules.holes(), found).or(Rules::new(rules.holes(), found, false)) {
            Ok(board) => failure.with_advice(format_args!("--rules {board} takes these")),
            Err(_) => failure,
        }
    }

    /// Adds a way forward to a complaint about the input.
    pub(super) fn with_advice(self, advice: impl Display) -> Self {
        match self {
            Self::BadInput(message) => Self::BadInput(format!("{message}; {advice}")),
            other => other,
        }
    }

    /// Returns the failure with the highest exit status, and reports the others at once.
    pub(super) fn gravest(mut failures: Vec<Self>) -> Result<(), Self> {
        failures.sort_by_key(Self::status);
        let gravest = failures.pop();
        failures.into_iter().for_each(|failure| _ = failure.report("mark4"));
        gravest.map_or(Ok(()), Err)
    }

    fn status(&self) -> u8 {
        match self {
            // The reader, such as `head`, has all it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::NoAnswer(_) => 1,
            Self::BadInput(_) | Self::Proposal { .. } | Self::Output(_) => 2,
            Self::Interrupted => INTERRUPTED,
            Self::Signalled(signal) => 128 + signal,
        }
    }

    /// Says what went wrong on standard error, in the name of `program`.
    pub(super) fn report(self, program: &str) -> ExitCode {
        let status = self.status();
        if status == 0 || matches!(self, Self::Signalled(_)) {
            return ExitCode::from(status);
        }
        note(format_args!("{program}: {self}"));
        if let Self::Proposal { details, .. } = self {
            details.iter().for_each(note);
        }
        // A signal's status comes first: after SIGHUP the output fails too, but only as a result.
        ExitCode::from(signals::exit_status().unwrap_or(status))
    }
}

/// Writes a line to standard error, with any control characters escaped.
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

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Engine(error) => error.into(),
            SearchError::NoStrategy { .. } => Self::NoAnswer(error.to_string()),
            SearchError::TooManyCandidates(_) => Self::bad_input(error),
        }
    }
}
