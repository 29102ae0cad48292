//! The input as numbered lines, and what can be in doubt about one of them.

use std::{fmt, io::BufRead};

use crate::engine::notation::{self, LINE_LIMIT, Lines, NotationError, excerpt, normalise};

/// The most lines in a text, blank ones included, and the most rows.
pub(super) const MOST_ROWS: usize = 10_000;
/// The most lines of other text before a row.
pub(super) const MOST_TITLES: usize = 50;

/// The lines that have any content.
#[derive(Debug)]
pub(crate) struct Input {
    pub(super) lines: Vec<SourceLine>,
    pub(super) is_arguments: bool,
}

/// A line, an argument or a JSON record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// What messages call it: "line" or "row".
    pub(super) noun: &'static str,
    /// The line's number, counted from 1.
    pub(crate) number: usize,
    /// Normalised, with `|` for a tab or a table's border, and `=` for `->` and `=>`.
    pub(crate) text: String,
}

/// The first thing that keeps a text from being certain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub(crate) struct ReadError {
    pub(crate) line: SourceLine,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("this is not a row; a row is a guess and then its score, such as 0123=1,2")]
    NotARow,
    #[error("this may be a header that says what the figures count")]
    MayBeHeader,
    #[error("this may say what the scores mean, or be a part of a row")]
    MayBeLegend,
    #[error("this may be a row of another player, or of another game")]
    MayBeAnotherGame,
    #[error("this is not laid out as the first row is")]
    AnotherLayout,
    #[error("the signs in these scores may have another meaning than usual")]
    MixedSigns,
    #[error("its number does not follow those of the rows above")]
    OutOfOrder,
    #[error("it is not clear where its guess begins and ends")]
    SplitsTwoWays,
    #[error("the text has two games or more, as when two players take turns: give the rows of one")]
    SeveralGames,
    #[error("at most {MOST_TITLES} lines of other text stand before a row")]
    TooManyTitles,
    #[error("there are at most {MOST_ROWS} rows")]
    TooManyRows,
    #[error("the rows take at most {MOST_ROWS} lines")]
    TooManyLines,
    #[error("a line has at most {LINE_LIMIT} characters")]
    LineTooLong,
    #[error("this is not UTF-8 text, nor UTF-16 with a byte-order mark: save it as UTF-8")]
    Encoding,
    #[error("{0}")]
    Unreadable(String),
}

impl Input {
    pub(crate) fn from_arguments(arguments: &[String]) -> Self {
        let line = |(text, number): (&String, _)| SourceLine {
            noun: "row",
            number,
            text: normalise(text),
        };
        Self { lines: arguments.iter().zip(1..).map(line).collect(), is_arguments: true }
    }

    /// Reads the lines. It stops as soon as any limit is passed, since the input may be endless.
    pub(crate) fn read(input: &mut dyn BufRead) -> Result<Self, ReadError> {
        let mut source = Lines::new(input);
        let mut lines = Vec::new();
        while let Some(read) = source.next().transpose() {
            let number = source.number() as usize;
            let refuse = |cause| Err(SourceLine::new(number, "").error(cause));
            match read {
                _ if number > MOST_ROWS => return refuse(Cause::TooManyLines),
                Err(error) => return refuse(Cause::Unreadable(error.to_string())),
                Ok(notation::Line::TooLong) => return refuse(Cause::LineTooLong),
                Ok(notation::Line::Text(text)) if text.contains('\0') => {
                    return refuse(Cause::Encoding);
                }
                Ok(notation::Line::Text(text)) => lines.push(SourceLine::new(number, &text)),
            }
        }
        lines.retain(SourceLine::has_content);
        Ok(Self { lines, is_arguments: false })
    }
}

impl SourceLine {
    fn new(number: usize, text: &str) -> Self {
        let text = normalise(&text.replace(['\t', '│', '┃', '║'], "|"));
        Self { noun: "line", number, text: text.replace("->", "=").replace("=>", "=") }
    }

    /// Whether the line is neither blank nor a wrapper, such as a Markdown fence or Excel's
    /// `sep=;`.
    fn has_content(&self) -> bool {
        let is_fence = matches!(&*self.text, "```" | "```csv" | "```json" | "```text" | "```tsv");
        let names_delimiter = self.text.starts_with("sep=") && self.text.len() == "sep=;".len();
        !self.text.is_empty() && !is_fence && !names_delimiter
    }

    pub(super) fn error(&self, cause: impl Into<Cause>) -> ReadError {
        let is_garbled = self.text.contains(char::REPLACEMENT_CHARACTER);
        ReadError {
            line: self.clone(),
            cause: if is_garbled { Cause::Encoding } else { cause.into() },
        }
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.number)?;
        if self.text.is_empty() { Ok(()) } else { write!(f, " ({})", excerpt(&self.text)) }
    }
}
