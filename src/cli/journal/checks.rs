//! Properties that must hold for any journal, shared by the property tests and the fuzzer.

use super::{
    Question,
    format::{JournalFormat, JournalText},
    resume::{Entries, merge},
};
use crate::engine::{
    board::CancelToken,
    position::Position,
    search::{Journal, JournalEntry, Sample, Search, Subproblem},
};

const BOARD: &str = "3x5";
const LEAST_TOTAL: u64 = 451;

struct Recalled(Entries);

impl Journal for Recalled {
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry> {
        self.0.get(subproblem)
    }

    fn rely_on(&self, _: &Subproblem) {}

    fn record(&self, _: &Subproblem, _: &JournalEntry) {}
}

pub(super) fn format() -> JournalFormat {
    JournalFormat::new(&Question::new(BOARD.parse().unwrap()))
}

pub(super) fn lines_in(text: &[u8]) -> Vec<(Subproblem, JournalEntry)> {
    JournalText::read(text).map(|text| text.lines).unwrap_or_default()
}

/// Reads `bytes` as a journal, and then again with every checksum corrected, since a fuzzer could
/// not find valid checksums. The entries must survive a round trip. However false they are, the
/// search must not panic, and a full audit must not accept a wrong total.
pub(crate) fn check_any_journal(bytes: &[u8]) {
    lines_in(bytes);
    let format = format();
    let journal = |lines: String| lines_in((format.header().to_owned() + &lines).as_bytes());
    let text = String::from_utf8_lossy(bytes);
    let fields = text.lines().filter_map(|line| line.rsplit_once(' ')).map(|(fields, _)| fields);
    let lines =
        journal(fields.map(|fields| format!("{fields} {}\n", format.checksum(fields))).collect());
    let written = lines.iter().map(|(subproblem, entry)| format.write(subproblem, entry));
    assert_eq!(journal(written.collect()), lines);

    let position = Position::new(BOARD.parse().unwrap(), &[]).unwrap();
    let token = CancelToken::default();
    let everything = Sample { size: usize::MAX, ..Sample::default() };
    let audit = Search::default().audit(&position, &lines, everything, &token).unwrap();
    assert!(audit.games.map(|games| games.total()) == Some(LEAST_TOTAL) || !audit.flaws.is_empty());

    let mut recalled = Recalled(Entries::new());
    merge(&mut recalled.0, lines);
    let search = Search { journal: Some(&recalled), as_if_long: true, ..Search::default() };
    if let Ok(optimum) = search.run(&position, &token) {
        assert_eq!(optimum.report.games(), position.candidates().len() as u64);
    }
}
