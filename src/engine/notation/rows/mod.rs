//! The rows of a game as people write them down: arguments, a file or a paste.

mod columns;
mod cure;
mod row;
#[cfg(test)]
mod tests;

use std::io::BufRead;

use columns::Columns;
pub(crate) use cure::Cure;
use row::RowText;

use super::{
    Alphabet, LINE_LIMIT, Line, Lines, NotationError, Symbols, infer_board, parse_clue, parse_code,
    parse_score,
    score::has_form_of_score,
    text::{excerpt, normalise},
};
use crate::engine::board::{Clue, Rules};

/// The most lines in a file or a paste, blank ones included.
const LINES_LIMIT: usize = 10_000;
/// The most lines of text above the rows. A file with more is some other kind of file.
const TITLE_LIMIT: usize = 50;

/// Rows that are written down and not yet read, since that takes a board.
#[derive(Clone, Debug)]
pub(crate) struct WrittenRows {
    lines: Vec<Written>,
}

#[derive(Clone, Debug)]
struct Written {
    place: Place,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
enum Place {
    /// An argument, which has to be a row.
    #[display("row {_0}")]
    Row(usize),
    /// A line of a text, which may be blank or a title.
    #[display("line {_0}")]
    Line(usize),
    /// No row is at fault.
    #[display("--symbols")]
    Symbols,
}

/// Which line cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}: {cause}", if text.is_empty() { String::new() } else { format!(" ({text})") })]
pub(crate) struct RowsError {
    place: Place,
    text: String,
    pub(crate) cause: NotationError,
}

/// Reads a row a line, passing over a title, row numbers, quotes and blank lines.
pub(crate) fn parse_rows(
    rules: Rules,
    alphabet: &Alphabet,
    text: &str,
) -> Result<Vec<Clue>, RowsError> {
    WrittenRows::read(&mut text.as_bytes())?.clues(rules, alphabet)
}

impl WrittenRows {
    pub(crate) fn from_arguments(arguments: &[String]) -> Self {
        let written =
            |(text, row): (&String, _)| Written { place: Place::Row(row), text: text.clone() };
        Self { lines: arguments.iter().zip(1..).map(written).collect() }
    }

    /// Stops at a limit, since the input may be endless.
    pub(crate) fn read(input: &mut dyn BufRead) -> Result<Self, RowsError> {
        let (mut source, mut lines) = (Lines::new(input), Vec::new());
        while let Some(line) = source.next().transpose() {
            let place = Place::Line(source.number() as usize);
            let refusal = |cause| Err(RowsError { place, text: String::new(), cause });
            let text = match line {
                _ if source.number() > LINES_LIMIT as u64 => {
                    return refusal(NotationError::TooManyLines { limit: LINES_LIMIT });
                }
                Err(error) => return refusal(NotationError::Unreadable(error.to_string())),
                Ok(Line::TooLong) => {
                    return refusal(NotationError::LineTooLong { limit: LINE_LIMIT });
                }
                Ok(Line::Text(text)) if text.contains('\0') => {
                    return refusal(NotationError::Encoding);
                }
                Ok(Line::Text(text)) => text,
            };
            // Rows with no space in them may share a line, as they do on a command line.
            let is_row = |word: &str| {
                word.split_once('=')
                    .is_some_and(|(guess, score)| !guess.is_empty() && !score.is_empty())
            };
            if text.split_whitespace().nth(1).is_some() && text.split_whitespace().all(is_row) {
                lines.extend(
                    text.split_whitespace().map(|text| Written { place, text: text.into() }),
                );
            } else {
                lines.push(Written { place, text });
            }
        }
        Ok(Self { lines })
    }

    /// The board that goes with `symbols` and the first row, or with `opening` if there is no row.
    pub(crate) fn infer_board(
        &self,
        symbols: &Symbols,
        opening: Option<&str>,
    ) -> Result<Rules, RowsError> {
        let of_symbols = |cause| RowsError { place: Place::Symbols, text: String::new(), cause };
        let board_of = |guess: Option<&str>| infer_board(symbols, guess).map_err(of_symbols);
        let usual = board_of(None)?;
        let alphabet = symbols.alphabet(usual).map_err(of_symbols)?;
        let written =
            self.lines.iter().filter(|line| line.is_argument() || !line.text.trim().is_empty());
        for line in written.take(TITLE_LIMIT + 1) {
            let row = RowText::new(usual, &alphabet, &line.text, 1);
            if let Some((guess, _)) =
                normalise(&line.text).split_once('=').filter(|_| line.is_argument())
            {
                return board_of(Some(guess));
            }
            let (mut whole, mut nearly) = (Vec::new(), None);
            for split in row.splits().into_iter().filter(|split| row.count(split.guess).is_some()) {
                let rules = board_of(Some(split.guess))?;
                match (parse_code(rules, &alphabet, split.guess), parse_score(rules, split.score()))
                {
                    (Ok(guess), Ok(score)) => whole.push((rules, Clue { guess, score })),
                    _ if has_form_of_score(rules, split.score()) => nearly = nearly.or(Some(rules)),
                    _ => {}
                }
            }
            match whole[..] {
                [(rules, _)] => return Ok(rules),
                [one, other, ..] => {
                    let readings = [one, other].map(|(rules, clue)| {
                        format!("{} (--rules {rules})", alphabet.spell_clue(clue))
                    });
                    return Err(line.refusal(NotationError::SplitsTwoWays { readings }));
                }
                [] if line.is_argument() || row.seems_a_row() => {
                    let guess = row.split().map(|split| split.guess);
                    return nearly.map_or_else(|| board_of(guess), Ok);
                }
                [] => {}
            }
        }
        board_of(opening)
    }

    pub(crate) fn clues(&self, rules: Rules, alphabet: &Alphabet) -> Result<Vec<Clue>, RowsError> {
        let (mut clues, mut titles, mut columns) = (Vec::new(), Vec::new(), Columns::Usual);
        for line in &self.lines {
            // Where a plain clue is read, no mark in it is taken for a row number or a quote.
            let plain = parse_clue(rules, alphabet, &line.text);
            if line.is_argument() && normalise(&line.text).contains('=') {
                clues.push(plain.map_err(|cause| line.refusal(cause))?);
                continue;
            }
            let row = RowText::new(rules, alphabet, &line.text, clues.len() + 1);
            let may_be_title = clues.is_empty() && !line.is_argument();
            match plain.or_else(|_| columns.read(rules, alphabet, &row)) {
                Ok(clue) => clues.push(clue),
                Err(_) if row.is_blank() && !line.is_argument() => {}
                Err(_) if may_be_title && !row.seems_a_row() => {
                    if titles.len() == TITLE_LIMIT {
                        return Err(
                            line.refusal(NotationError::TitleTooLong { limit: TITLE_LIMIT })
                        );
                    }
                    titles.push(line);
                    columns = Columns::named_in(&line.text);
                }
                Err(_) if line.text.contains(char::REPLACEMENT_CHARACTER) => {
                    return Err(line.refusal(NotationError::Encoding));
                }
                Err(cause) => return Err(line.refusal(cause)),
            }
        }
        match titles.first() {
            Some(title) if clues.is_empty() => Err(title.refusal(NotationError::NoRows)),
            _ => Ok(clues),
        }
    }
}

impl Written {
    fn is_argument(&self) -> bool {
        matches!(self.place, Place::Row(_))
    }

    fn refusal(&self, cause: NotationError) -> RowsError {
        RowsError { place: self.place, text: excerpt(self.text.replace('\t', " ").trim()), cause }
    }
}
