//! `--journal`: the files that keep a search's entries.

#[cfg(any(test, fuzzing))]
mod checks;
mod format;
#[cfg(test)]
mod tests;

use std::{
    collections::HashSet,
    fs::{File, OpenOptions},
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

#[cfg(any(test, fuzzing))]
pub(crate) use checks::check_any_journal;
use format::{JournalEntries, JournalFormat, LINE_LIMIT, READ_ONLY, worth};

use crate::{
    cli::Failure,
    engine::{
        board::{CancelToken, Rules},
        search::{Journal, JournalEntry, Subproblem},
    },
};

/// The entries of one or more journals, the first of which takes the new ones.
pub(super) struct Journals {
    format: JournalFormat,
    entries: JournalEntries,
    /// The subproblems of which the first journal does not have the best finding yet.
    borrowed: Mutex<HashSet<Subproblem>>,
    path: PathBuf,
    /// The open file, or why it could not be written.
    file: Mutex<io::Result<File>>,
    /// Work that cannot be kept is stopped.
    token: CancelToken,
}

impl Journals {
    /// Opens the journals of the search that `arguments` describe, and makes `first` if it is missing.
    pub(super) fn open(
        first: &Path,
        others: &[PathBuf],
        rules: Rules,
        arguments: &str,
        token: &CancelToken,
    ) -> Result<Self, Failure> {
        let format = JournalFormat::new(rules, arguments);
        let mut entries = JournalEntries::new();
        let failure = |path: &Path, error| Failure::about(path.display(), error);
        for path in others {
            load_other(&format, path, &mut entries).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => failure(path, error).with_advice(
                    "only the first --journal is made new, so leave this out and its work is done here",
                ),
                _ => failure(path, error),
            })?;
        }
        let mut own = JournalEntries::new();
        let file = match load(&format, first, &mut own) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(format.header()),
            unfinished => unfinished,
        };
        let file = file.and_then(|unfinished| {
            let mut file = OpenOptions::new().create(true).append(true).open(first)?;
            file.write_all(unfinished.as_bytes()).map(|()| file)
        });
        let file = Mutex::new(Ok(file.map_err(|error| match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem
                if !own.is_empty() =>
            {
                failure(first, error).with_advice(READ_ONLY)
            }
            _ => failure(first, error),
        })?));
        own.retain(|subproblem, own| {
            entries.get(subproblem).is_none_or(|other| worth(other) <= worth(own))
        });
        let borrowed =
            entries.keys().filter(|subproblem| !own.contains_key(subproblem)).copied().collect();
        entries.extend(own);
        let borrowed = Mutex::new(borrowed);
        Ok(Self { format, entries, borrowed, path: first.to_owned(), file, token: token.clone() })
    }

    /// How many subproblems the journals had when they were opened.
    pub(super) fn subproblems(&self) -> usize {
        self.entries.len()
    }

    /// Fails if any finding was not kept.
    pub(super) fn close(self) -> Result<(), Failure> {
        let file = self.file.into_inner().unwrap_or_else(PoisonError::into_inner);
        (file.and_then(|file| crate::store::flush(&file)))
            .map_err(|error| Failure::about(self.path.display(), error))
    }
}

impl Journal for Journals {
    /// What the search uses of the other journals is copied, so that the first can stand alone.
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry> {
        let entry = self.entries.get(subproblem)?;
        if self.borrowed.lock().unwrap_or_else(PoisonError::into_inner).remove(subproblem) {
            self.record(subproblem, entry);
        }
        Some(entry)
    }

    /// Each line is one unbuffered write, so a killed process can tear only its last.
    fn record(&self, subproblem: &Subproblem, entry: &JournalEntry) {
        let line = self.format.write(subproblem, entry);
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Err(error)) = file.as_mut().map(|file| file.write_all(line.as_bytes())) {
            *file = Err(error);
            self.token.cancel();
        }
    }
}

/// Adds a file's entries to `entries`, and returns what it needs to end in a whole line.
fn load<'f>(
    format: &'f JournalFormat,
    path: &Path,
    entries: &mut JournalEntries,
) -> io::Result<&'f str> {
    format.load(reader(path)?, entries)
}

/// The same for a journal that is only read, which may be that of a single opening.
fn load_other(format: &JournalFormat, path: &Path, entries: &mut JournalEntries) -> io::Result<()> {
    let first_line = reader(path)?.take(LINE_LIMIT).lines().next().and_then(Result::ok);
    let narrower = first_line.and_then(|line| format.of_an_opening(&line));
    load(narrower.as_ref().unwrap_or(format), path, entries).map(drop)
}

fn reader(path: &Path) -> io::Result<impl BufRead> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("a journal has to be an ordinary file"));
    }
    File::open(path).map(BufReader::new)
}
