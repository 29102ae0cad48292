//! Journals: append-only checkpoint files in which a search records the subproblems that it has
//! settled. `optimize` writes them and resumes from them, and `verify` audits them.

#[cfg(any(test, fuzzing))]
mod checks;
mod format;
mod question;
mod resume;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, BufReader},
    path::Path,
};

#[cfg(any(test, fuzzing))]
pub(crate) use checks::check_any_journal;
use format::JournalText;
pub(super) use question::{MaxGuesses, Question, RivalGames};
pub(super) use resume::Journals;

use super::{Failure, failure::note};

/// Reads a journal, and prints a warning if any of its lines are damaged.
pub(super) fn read(path: &Path) -> Result<JournalText, Failure> {
    let open = || {
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("a journal has to be an ordinary file"));
        }
        JournalText::read(BufReader::new(File::open(path)?))
    };
    let text = open().map_err(|error| Failure::about(path.display(), error))?;
    let passed_over = match text.damaged[..] {
        [] => return Ok(text),
        [line] => format!("1 damaged line was passed over (line {line})"),
        [first, ..] => {
            format!("{} damaged lines were passed over (from line {first})", text.damaged.len())
        }
    };
    note(format_args!("mark4: {}: {passed_over}", path.display()));
    Ok(text)
}

/// Reads a journal other than the first. It must belong to the search for `question`, or to that
/// search with a fixed opening.
pub(super) fn read_further(path: &Path, question: &Question) -> Result<JournalText, Failure> {
    let text = read(path)?;
    if text.question != *question && !text.question.is_opening_of(question) {
        return Err(of_another_search(path, &text.question));
    }
    Ok(text)
}

fn of_another_search(path: &Path, question: &Question) -> Failure {
    let arguments = question.to_string();
    let cause = format!("this is the journal of another search: optimize {arguments:.300}");
    Failure::about(path.display(), cause)
}
