//! The history of finished games: an append-only file with one JSON object per line.

mod entry;
mod line;
mod recent;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{LocalTime, files, json::FormatError};
use crate::{
    engine::{board::Rules, notation::printable},
    game::{Ending, Outcome, Played, Record},
};

pub(crate) use entry::{Entry, Group, Summary};
pub(crate) use line::Line;
use line::TornLine;
pub(crate) use recent::{PastGame, PastGames, RECENT_BYTES, find};

/// The largest history file, in bytes: enough for about five million games.
const LIMIT: u64 = 1 << 30;
/// The longest line, in bytes: enough for the longest game that a save can hold.
const LONGEST_LINE: u64 = 1 << 24;
/// The file is read about this many bytes at a time.
const BLOCK: u64 = 1 << 20;
/// The most torn lines to track, as they are rare. Any more are reported without checking whether
/// their results were written again.
const MAX_TORN_LINES: usize = 64;

/// Appends the records in a single write, so that other writers' lines cannot interleave with them.
pub(crate) fn append(path: &Path, records: &[Record], now: LocalTime) -> io::Result<()> {
    files::create_folder_of(path)?;
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(files::read_only());
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // End any line that a full disk cut short, so that it does not corrupt the next one.
    let mut bytes = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
    for record in records {
        serde_json::to_writer(&mut bytes, &Line::of(record, Some(now)))?;
        bytes.push(b'\n');
    }
    file.write_all(&bytes)
}

/// The results that have not been replaced or withdrawn, oldest first.
#[derive(Debug, Default)]
pub(crate) struct History {
    pub(crate) entries: Vec<Entry>,
    skipped: Option<Skipped>,
    /// The torn lines, until it is known whether each was written again.
    torn: Vec<(TornLine, Skipped)>,
    /// The history file, which holds the full record of each entry.
    path: PathBuf,
}

/// The lines that were skipped as unreadable.
#[derive(Debug)]
struct Skipped {
    /// The byte offset of the first skipped line. `cause` is why that line was skipped.
    offset: u64,
    cause: FormatError,
    count: u64,
}

impl History {
    /// Loads the history, with a warning if any line could not be read.
    pub(crate) fn load(path: &Path) -> Result<(Self, Option<String>), String> {
        let name = printable(&path.display().to_string());
        let read = || -> io::Result<_> {
            let Some(mut file) = files::open(path, LIMIT)? else { return Ok(Default::default()) };
            let history = Self { path: path.to_owned(), ..Self::read(BufReader::new(&file))? };
            let Some(Skipped { offset, cause, count }) = &history.skipped else {
                return Ok((history, None));
            };
            file.rewind()?;
            let line = 1 + count_lines(BufReader::new(file.take(*offset)))?;
            let more =
                if *count > 1 { format!(" (and {} more)", count - 1) } else { String::new() };
            let warning = printable(&format!("{name}, line {line}{more} is not counted: {cause}"));
            Ok((history, Some(warning)))
        };
        read().map_err(|error| format!("{name}: {error}"))
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn parse(bytes: &[u8]) -> Self {
        Self::read(bytes).expect("memory can always be read")
    }

    /// Parses the history, holding only one block of text in memory at a time.
    fn read(source: impl BufRead) -> io::Result<Self> {
        let mut source = source.take(LIMIT);
        let mut history = Self::default();
        let mut block = Vec::new();
        loop {
            let offset = LIMIT - source.limit();
            block.clear();
            if source.by_ref().take(BLOCK).read_to_end(&mut block)? == 0 {
                break;
            }
            let rest = source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut block)?;
            if rest as u64 == LONGEST_LINE && !block.ends_with(b"\n") {
                // Skip the rest of an overlong line. The part already read gets it rejected.
                source.skip_until(b'\n')?;
            }
            history = history.joined(Self::of_block(&block, offset));
        }
        history.report_lost_lines();
        history.drop_replaced();
        Ok(history)
    }

    fn of_block(block: &[u8], offset: u64) -> Self {
        let add = |mut history: Self, line: &[u8]| {
            let offset = offset + (line.as_ptr().addr() - block.as_ptr().addr()) as u64;
            match line::parse(line) {
                Ok((record, time)) => history.entries.push(Entry::new(record, time, offset as u32)),
                Err(cause) => history.skip(TornLine::of(line), Skipped { offset, cause, count: 1 }),
            }
            history
        };
        let is_blank = |line: &[u8]| {
            line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii().is_empty()
        };
        let lines = block.par_split(|&byte| byte == b'\n').filter(|line| !is_blank(line));
        lines.fold(Self::default, add).reduce(Self::default, Self::joined)
    }

    fn joined(mut self, later: Self) -> Self {
        self.entries.extend(later.entries);
        for (torn, line) in later.torn {
            self.skip(Some(torn), line);
        }
        if let Some(lines) = later.skipped {
            self.skip(None, lines);
        }
        self
    }

    fn skip(&mut self, torn: Option<TornLine>, mut lines: Skipped) {
        if let Some(torn) = torn.filter(|_| self.torn.len() < MAX_TORN_LINES) {
            return self.torn.push((torn, lines));
        }
        if let Some(other) = self.skipped.take() {
            let count = other.count + lines.count;
            lines = Skipped { count, ..if other.offset < lines.offset { other } else { lines } };
        }
        self.skipped = Some(lines);
    }

    /// Counts each torn line as skipped, unless its result was written again later.
    fn report_lost_lines(&mut self) {
        for (torn, line) in std::mem::take(&mut self.torn) {
            let is_rewriting = |entry: &Entry| {
                u64::from(entry.offset) > line.offset && torn.id.is_none_or(|id| id == entry.id)
            };
            if !self.entries.iter().any(is_rewriting) {
                self.skip(None, line);
            }
        }
    }

    /// Keeps one result per id: the last, or the first if the target is fixed. Sorting finds the
    /// duplicates without extra memory.
    fn drop_replaced(&mut self) {
        let entries = &mut self.entries;
        entries.par_sort_unstable_by_key(|entry| (entry.id, entry.rules, entry.offset));
        entries.dedup_by(|later, kept| {
            let is_same = (later.id, later.rules) == (kept.id, kept.rules);
            if is_same && !later.origin.is_fixed() {
                *kept = *later;
            }
            is_same
        });
        entries.retain(|entry| entry.summary != Summary::Withdrawn);
        entries.par_sort_unstable_by_key(|entry| entry.offset);
    }

    /// The last game that the player guessed in and did not abandon, on `board` if one is given.
    pub(crate) fn last_finished(&self, board: Option<Rules>) -> Option<(Rules, Played)> {
        let entry = self.entries.iter().rfind(|entry| {
            let Summary::Scorer { ending, guesses, .. } = entry.summary else { return false };
            ending != Ending::Abandoned && guesses > 0 && board.is_none_or(|b| b == entry.rules)
        })?;
        let mut file = File::open(&self.path).ok()?;
        let mut line = Vec::new();
        file.seek(SeekFrom::Start(entry.offset.into())).ok()?;
        BufReader::new(file.take(BLOCK + LONGEST_LINE)).read_until(b'\n', &mut line).ok()?;
        match line::parse(&line).ok()?.0 {
            Record { rules, outcome: Outcome::Scorer(played), .. } => Some((rules, played)),
            _ => None,
        }
    }
}

fn count_lines(mut text: impl BufRead) -> io::Result<u64> {
    let mut lines = 0;
    while text.skip_until(b'\n')? > 0 {
        lines += 1;
    }
    Ok(lines)
}
