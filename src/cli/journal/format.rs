//! The text format of a journal: a header line that identifies the search, and then one line with a
//! checksum for each settled subproblem. docs/search.md describes it.

use std::{
    fmt::Display,
    io::{self, BufRead, Read},
    str::FromStr,
};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::Question;
use crate::engine::{
    board::{Rules, Score},
    notation::{Alphabet, parse_code, parse_score},
    search::{JournalEntry, Subproblem},
};

const MAGIC: &str = "mark4 journal ";
const VERSION: &str = "1";
/// The most bytes in a line. It leaves room for one guess per code in the largest set that the
/// search accepts.
const LINE_LIMIT: u64 = 2 << 20;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The parsed contents of one journal.
pub(in crate::cli) struct JournalText {
    pub(in crate::cli) question: Question,
    pub(in crate::cli) lines: Vec<(Subproblem, JournalEntry)>,
    /// The numbers of the lines that were skipped because they are malformed or fail their
    /// checksum.
    pub(in crate::cli) damaged: Vec<usize>,
    /// Whether the last line lacks its line break.
    pub(super) is_torn: bool,
}

impl JournalText {
    /// Parses a journal. It accepts CRLF line endings and a byte-order mark, which a journal may
    /// gain when it is copied through another system.
    pub(super) fn read(mut reader: impl BufRead) -> io::Result<Self> {
        let mut next_line = || {
            let mut line = Vec::new();
            let length = (&mut reader).take(LINE_LIMIT).read_until(b'\n', &mut line)?;
            io::Result::Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
        };
        let first_line = next_line()?.unwrap_or_default();
        let question = read_header(trimmed(&first_line)).map_err(io::Error::other)?;
        let format = JournalFormat::new(&question);
        let is_torn = !first_line.ends_with('\n');
        let mut text = Self { question, lines: Vec::new(), damaged: Vec::new(), is_torn };
        for number in 2.. {
            let Some(line) = next_line()? else { break };
            text.is_torn = !line.ends_with('\n');
            let line = trimmed(&line);
            // Journals that were joined with `cat` repeat the first line.
            if line.is_empty() || line == format.header.trim_end() {
                continue;
            }
            match format.read(line) {
                Some(line) => text.lines.push(line),
                None => text.damaged.push(number),
            }
        }
        Ok(text)
    }
}

fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_end()
}

fn read_header(line: &str) -> Result<Question, String> {
    match line.strip_prefix(MAGIC).and_then(|rest| rest.split_once(' ')) {
        Some((VERSION, arguments)) => Question::parse(arguments)
            .ok_or_else(|| "this is not a journal: its first line names no search".to_owned()),
        Some((version, _)) => {
            Err(format!("this journal has version {version:.10}, and only {VERSION} is known"))
        }
        None if line.contains('\0') => Err("this is not a journal, which is UTF-8 text".to_owned()),
        None => Err("this is not a journal, as optimize --journal writes one".to_owned()),
    }
}

/// Writes and parses the lines of one search's journals.
pub(super) struct JournalFormat {
    rules: Rules,
    /// The first line. Every other line's checksum covers it, which ties that line to this search.
    header: String,
}

impl JournalFormat {
    pub(super) fn new(question: &Question) -> Self {
        Self { rules: question.rules, header: format!("{MAGIC}{VERSION} {question}\n") }
    }

    pub(super) fn header(&self) -> &str {
        &self.header
    }

    pub(super) fn checksum(&self, fields: &str) -> String {
        let mut digest = CHECKSUM.digest();
        digest.update(self.header.as_bytes());
        digest.update(fields.as_bytes());
        format!("{:08x}", digest.finalize())
    }

    pub(super) fn write(&self, subproblem: &Subproblem, entry: &JournalEntry) -> String {
        let mut fields = vec![
            or_dash(subproblem.max_guesses),
            or_dash(subproblem.width),
            subproblem.opening.to_string(),
            or_dash(subproblem.score.map(Score::with_both_counts)),
            or_dash(subproblem.reply),
            if entry.tree.is_some() { "=" } else { ">=" }.to_owned(),
            entry.lower_bound.to_string(),
        ];
        fields.extend(entry.tree.iter().flatten().map(ToString::to_string));
        let fields = fields.join(" ");
        format!("{fields} {}\n", self.checksum(&fields))
    }

    fn read(&self, line: &str) -> Option<(Subproblem, JournalEntry)> {
        let (fields, checksum) = line.rsplit_once(' ')?;
        if checksum != self.checksum(fields) {
            return None;
        }
        let fields = Vec::from_iter(fields.split(' '));
        let [max_guesses, width, opening, score, reply, relation, cost, ref guesses @ ..] =
            fields[..]
        else {
            return None;
        };
        let code = |text: &str| parse_code(self.rules, &Alphabet::Standard, text).ok();
        let number = |text: &str| usize::from_str(text).ok();
        let subproblem = Subproblem {
            max_guesses: unless_dash(max_guesses, number)?,
            width: unless_dash(width, number)?,
            opening: code(opening)?,
            score: unless_dash(score, |text| parse_score(self.rules, text).ok())?,
            reply: unless_dash(reply, code)?,
        };
        let tree = match (relation, guesses) {
            ("=", _) => Some(guesses.iter().map(|text| code(text)).collect::<Option<_>>()?),
            (">=", []) => None,
            _ => return None,
        };
        Some((subproblem, JournalEntry { lower_bound: cost.parse().ok()?, tree }))
    }
}

fn or_dash(field: Option<impl Display>) -> String {
    field.map_or_else(|| "-".to_owned(), |field| field.to_string())
}

/// The inverse of `or_dash`, or `None` if the field cannot be read.
fn unless_dash<T>(field: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field == "-" { Some(None) } else { parse(field).map(Some) }
}
