//! What has to hold of any journal.

use super::{JournalEntries, JournalFormat};
use crate::engine::{
    board::{CancelToken, Rules},
    position::Position,
    search::{Journal, JournalEntry, Search, Subproblem},
};

const BOARD: &str = "3x5";

struct Recalled(JournalEntries);

impl Journal for Recalled {
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry> {
        self.0.get(subproblem)
    }

    fn record(&self, _: &Subproblem, _: &JournalEntry) {}
}

fn rules() -> Rules {
    BOARD.parse().unwrap()
}

pub(super) fn format() -> JournalFormat {
    JournalFormat::new(rules(), &format!("--rules {BOARD}"))
}

pub(super) fn entries_in(text: &[u8]) -> JournalEntries {
    let mut entries = JournalEntries::new();
    let _ = format().load(text, &mut entries);
    entries
}

/// Reads `bytes` as a journal, and again with every checksum made right, which no fuzzer could do.
/// The entries have to read back the same, and however false they are the search must not panic.
pub(crate) fn check_any_journal(bytes: &[u8]) {
    entries_in(bytes);
    let (format, text) = (format(), String::from_utf8_lossy(bytes));
    let journal = |lines: String| entries_in((format.header().to_owned() + &lines).as_bytes());
    let fields = text.lines().filter_map(|line| line.rsplit_once(' ')).map(|(fields, _)| fields);
    let entries =
        journal(fields.map(|fields| format!("{fields} {}\n", format.checksum(fields))).collect());
    let written = entries.iter().map(|(subproblem, entry)| format.write(subproblem, entry));
    assert_eq!(journal(written.collect()), entries);

    let (recalled, position) = (Recalled(entries), Position::new(rules(), &[]).unwrap());
    let search = Search { journal: Some(&recalled), as_if_long: true, ..Search::default() };
    if let Ok(optimum) = search.run(&position, &CancelToken::default()) {
        assert_eq!(optimum.report.games(), position.candidates().len() as u64);
    }
}
