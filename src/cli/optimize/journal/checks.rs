//! What has to hold of any journal.

use super::{Findings, JournalFormat};
use crate::engine::{
    board::{Rules, Watch},
    position::Position,
    search::{Finding, Journal, Piece, Search},
};

const BOARD: &str = "3x5";

struct Recalled(Findings);

impl Journal for Recalled {
    fn recall(&self, piece: &Piece) -> Option<&Finding> {
        self.0.get(piece)
    }

    fn record(&self, _: &Piece, _: &Finding) {}
}

fn rules() -> Rules {
    BOARD.parse().unwrap()
}

pub(super) fn format() -> JournalFormat {
    JournalFormat::new(rules(), &format!("--rules {BOARD}"))
}

pub(super) fn findings_in(text: &[u8]) -> Findings {
    let mut findings = Findings::new();
    let _ = format().load(text, &mut findings);
    findings
}

/// Reads `bytes` as a journal, and again with every checksum made right, which no fuzzer could do.
/// The findings have to read back the same, and however false they are the search must not panic.
pub(crate) fn check_any_journal(bytes: &[u8]) {
    findings_in(bytes);
    let (format, text) = (format(), String::from_utf8_lossy(bytes));
    let journal = |lines: String| findings_in((format.header().to_owned() + &lines).as_bytes());
    let fields = text.lines().filter_map(|line| line.rsplit_once(' ')).map(|(fields, _)| fields);
    let findings =
        journal(fields.map(|fields| format!("{fields} {}\n", format.checksum(fields))).collect());
    let written = findings.iter().map(|(piece, finding)| format.write(piece, finding));
    assert_eq!(journal(written.collect()), findings);

    let (recalled, position) = (Recalled(findings), Position::new(rules(), &[]).unwrap());
    let search = Search { journal: Some(&recalled), as_if_long: true, ..Search::default() };
    if let Ok(optimum) = search.run(&position, &Watch::default()) {
        assert_eq!(optimum.report.games(), position.candidates().len() as u64);
    }
}
