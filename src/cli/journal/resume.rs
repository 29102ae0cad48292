//! `--journal`: resumes from the subproblems that earlier runs settled, and records new ones.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Question, format::JournalFormat, of_another_search, read, read_further};
use crate::{
    cli::Failure,
    engine::{
        board::CancelToken,
        search::{Journal, JournalEntry, Subproblem},
    },
};

/// The advice for a journal that the search can read but cannot append to.
const READ_ONLY: &str = "to read it, name a new --journal first and this one after it";

/// The strongest known entry for each subproblem.
pub(super) type Entries = BTreeMap<Subproblem, JournalEntry>;

/// The merged entries of one or more journals. New entries are appended to the first journal.
pub(in crate::cli) struct Journals {
    format: JournalFormat,
    /// Whether the search itself has a limited width.
    is_narrow: bool,
    entries: Entries,
    /// The subproblems whose best entries the first journal does not have yet.
    borrowed: Mutex<BTreeSet<Subproblem>>,
    /// The subproblems whose lower bounds the search has taken without searching them.
    trusted: Mutex<BTreeSet<Subproblem>>,
    output: Mutex<Output>,
    /// Cancels the search if a write fails, since further work would be lost.
    token: CancelToken,
}

/// The first journal. It is opened for writing only once there is something to write.
struct Output {
    path: PathBuf,
    /// Whether the file's last line is torn, so that a line break has to come first.
    needs_line_break: bool,
    /// The open file, or why it could not be written.
    file: Option<io::Result<File>>,
}

impl Journals {
    /// Reads the journals of the search for `question`, and creates `first` if it is missing.
    pub(in crate::cli) fn open(
        first: &Path,
        others: &[PathBuf],
        question: &Question,
        token: &CancelToken,
    ) -> Result<Self, Failure> {
        let format = JournalFormat::new(question);
        let mut entries = Entries::new();
        for path in others {
            let text = read_further(path, question).map_err(|failure| {
                let advice = "only the first --journal is created if it is missing; omit this one, and this run will do its work";
                if path.exists() { failure } else { failure.with_advice(advice) }
            })?;
            merge(&mut entries, text.lines);
        }

        let mut own = Entries::new();
        let mut output = Output { path: first.to_owned(), needs_line_break: false, file: None };
        if let Some(rest) = rest_of_header(first, format.header()) {
            // Write the header now, so that a file that cannot be created fails before the search.
            output.append(rest);
            output.take_error()?;
        } else {
            let text = read(first)?;
            if text.question.is_opening_of(question) {
                let failure = Failure::about(first.display(), "this is the journal of one opening");
                return Err(failure.with_advice(READ_ONLY));
            }
            if text.question != *question {
                let advice = "give those arguments to go on with it, or name a new --journal";
                return Err(of_another_search(first, &text.question).with_advice(advice));
            }
            output.needs_line_break = text.is_torn;
            merge(&mut own, text.lines);
        }

        merge(&mut entries, own.clone());
        let is_borrowed = |(subproblem, entry): &(&Subproblem, &JournalEntry)| {
            own.get(subproblem).is_none_or(|own| strength(own) < strength(entry))
        };
        let borrowed = entries.iter().filter(is_borrowed).map(|(&it, _)| it).collect();
        Ok(Self {
            format,
            is_narrow: question.width.is_some(),
            entries,
            borrowed: Mutex::new(borrowed),
            trusted: Mutex::default(),
            output: Mutex::new(output),
            token: token.clone(),
        })
    }

    /// How many subproblems the journals had when they were opened.
    pub(in crate::cli) fn subproblems(&self) -> usize {
        self.entries.len()
    }

    /// How many of the journals' lower bounds the search has relied on.
    pub(in crate::cli) fn trusted(&self) -> usize {
        lock(&self.trusted).len()
    }

    /// Flushes the first journal to disk. It fails if any entry could not be written.
    pub(in crate::cli) fn close(self) -> Result<(), Failure> {
        let mut output = lock(&self.output);
        if let Some(Ok(file)) = &output.file
            && let Err(error) = crate::store::flush(file)
        {
            output.file = Some(Err(error));
        }
        output.take_error()
    }
}

impl Journal for Journals {
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry> {
        self.entries.get(subproblem)
    }

    /// Notes that the search relies on an entry. An entry from another journal is copied to the
    /// first, so that the first can be audited alone. The entry for a part of the opening is copied
    /// together with those for the replies (second guesses) that were tried on that part.
    fn rely_on(&self, subproblem: &Subproblem) {
        // The narrow search that precedes a proof only supplies trees. Its lower bounds prove
        // nothing, so they count as trusted only when the user asked for a narrow search.
        if subproblem.width.is_none() || self.is_narrow {
            lock(&self.trusted).insert(*subproblem);
        }
        let is_within = |other: &Subproblem| {
            other == subproblem || Subproblem { reply: None, ..*other } == *subproblem
        };
        let used = self.entries.range(subproblem..).take_while(|(other, _)| is_within(other));
        // Write the replies first, so that a killed run never leaves a part without its replies.
        for (other, entry) in Vec::from_iter(used).into_iter().rev() {
            if lock(&self.borrowed).remove(other) {
                self.record(other, entry);
            }
        }
    }

    fn record(&self, subproblem: &Subproblem, entry: &JournalEntry) {
        let line = self.format.write(subproblem, entry);
        let mut output = lock(&self.output);
        output.append(&line);
        if matches!(output.file, Some(Err(_))) {
            self.token.cancel();
        }
    }
}

impl Output {
    /// Appends `line` in one unbuffered write, so a killed process can tear only its last line.
    fn append(&mut self, line: &str) {
        let open = || OpenOptions::new().create(true).append(true).open(&self.path);
        let line_break = if std::mem::take(&mut self.needs_line_break) { "\n" } else { "" };
        let text = format!("{line_break}{line}");
        if let Ok(file) = self.file.get_or_insert_with(open)
            && let Err(error) = file.write_all(text.as_bytes())
        {
            self.file = Some(Err(error));
        }
    }

    fn take_error(&mut self) -> Result<(), Failure> {
        let Some(Err(error)) = self.file.take_if(|file| file.is_err()) else { return Ok(()) };
        let is_read_only = matches!(
            error.kind(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem
        );
        let failure = Failure::about(self.path.display(), error);
        Err(if is_read_only && self.path.exists() {
            failure.with_advice(READ_ONLY)
        } else {
            failure
        })
    }
}

/// The part of `header` that is still to be written, if the file is missing or was cut short while
/// it was being created.
fn rest_of_header<'h>(path: &Path, header: &'h str) -> Option<&'h str> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Some(header),
        Ok(file) if file.is_file() && file.len() < header.len() as u64 => {
            header.strip_prefix(&fs::read_to_string(path).ok()?)
        }
        _ => None,
    }
}

/// Adds `lines` to `entries`, keeping the strongest entry of each subproblem.
pub(super) fn merge(
    entries: &mut Entries,
    lines: impl IntoIterator<Item = (Subproblem, JournalEntry)>,
) {
    for (subproblem, entry) in lines {
        if entries.get(&subproblem).is_none_or(|known| strength(known) < strength(&entry)) {
            entries.insert(subproblem, entry);
        }
    }
}

/// The key that ranks entries for one subproblem. A stronger entry implies all that a weaker one
/// does.
fn strength(entry: &JournalEntry) -> (u64, bool) {
    (entry.lower_bound, entry.tree.is_some())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
