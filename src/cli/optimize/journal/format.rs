//! A journal's text, with a line for each finding. docs/search.md describes it.

use std::{
    collections::HashMap,
    fmt::Display,
    io::{self, BufRead, Read},
    str::FromStr,
};

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::engine::{
    board::{Rules, Score},
    notation::{Alphabet, parse_code, parse_score},
    search::{JournalEntry, Subproblem},
};

const MAGIC: &str = "mark4 journal ";
const VERSION: &str = "1";
/// Room for a guess for each of the most codes that the search takes.
pub(super) const LINE_LIMIT: u64 = 2 << 20;
/// How to use a journal that the search cannot go on in.
pub(super) const READ_ONLY: &str = "to read it, name a new --journal first and this one after it";
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The most that is known of each subproblem.
pub(super) type JournalEntries = HashMap<Subproblem, JournalEntry>;

/// How the lines of one search's journals are written.
pub(super) struct JournalFormat {
    rules: Rules,
    /// The first line. It names the search, and is part of every other line's checksum.
    header: String,
}

impl JournalFormat {
    /// For the search that `arguments` describe.
    pub(super) fn new(rules: Rules, arguments: &str) -> Self {
        Self { rules, header: format!("{MAGIC}{VERSION} {arguments}\n") }
    }

    pub(super) fn header(&self) -> &str {
        &self.header
    }

    /// The format of a journal with this first line, if its search is this one with `--opening`
    /// added. What it found of that opening holds here too.
    pub(super) fn of_an_opening(&self, first_line: &str) -> Option<Self> {
        let header = format!("{}\n", first_line.trim_start_matches('\u{feff}').trim_end());
        let (before, rest) = header.split_once(" --opening ")?;
        let after = &rest[rest.find([' ', '\n'])?..];
        let is_ours = self.header == format!("{before}{after}");
        is_ours.then_some(Self { rules: self.rules, header })
    }

    /// Adds a journal's entries to `entries`, and returns what it needs to end in a whole line.
    pub(super) fn load(
        &self,
        mut reader: impl BufRead,
        entries: &mut JournalEntries,
    ) -> io::Result<&str> {
        let mut line = Vec::new();
        (&mut reader).take(LINE_LIMIT).read_until(b'\n', &mut line)?;
        if !self.is_header(&line) {
            return self.rest_of_header(&String::from_utf8_lossy(&line));
        }
        let mut is_torn = false;
        loop {
            line.clear();
            if (&mut reader).take(LINE_LIMIT).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            is_torn = !line.ends_with(b"\n");
            let Some((subproblem, entry)) =
                str::from_utf8(&line).ok().and_then(|line| self.read(line))
            else {
                // A torn or damaged line costs only the work of doing its subproblem again.
                continue;
            };
            if entries.get(&subproblem).is_none_or(|known| worth(known) < worth(&entry)) {
                entries.insert(subproblem, entry);
            }
        }
        Ok(if is_torn { "\n" } else { "" })
    }

    /// A journal that has been through another system may have its line endings, and a byte-order mark.
    fn is_header(&self, line: &[u8]) -> bool {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        line.ends_with(b"\n") && line.trim_ascii_end() == self.header.trim_end().as_bytes()
    }

    /// For a journal whose making was cut short. Any other first line is refused with the cause.
    fn rest_of_header(&self, first_line: &str) -> io::Result<&str> {
        if let Some(rest) = self.header.strip_prefix(first_line) {
            return Ok(rest);
        }
        let fields = first_line.strip_prefix(MAGIC).and_then(|rest| rest.split_once(' '));
        Err(io::Error::other(match fields {
            Some(_) if self.of_an_opening(first_line).is_some() => {
                format!("this is the journal of one opening; {READ_ONLY}")
            }
            Some((VERSION, search)) => format!(
                "this is the journal of another search: optimize {:.300}",
                search.trim_end()
            ),
            Some((version, _)) => {
                format!("this journal has version {version:.10}, and only {VERSION} is known")
            }
            None => "this is not a journal".to_owned(),
        }))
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
        let (fields, checksum) = line.trim_end().rsplit_once(' ')?;
        let fields =
            Vec::from_iter((checksum == self.checksum(fields)).then_some(fields)?.split(' '));
        let [max_guesses, width, opening, score, reply, relation, lower_bound, ref tree @ ..] =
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
        let tree: Vec<_> = tree.iter().map(|text| code(text)).collect::<Option<_>>()?;
        Some((
            subproblem,
            JournalEntry {
                lower_bound: lower_bound.parse().ok()?,
                tree: (relation == "=").then_some(tree),
            },
        ))
    }
}

/// Of two entries of one subproblem, the one with the greater worth says all that the other does.
pub(super) fn worth(entry: &JournalEntry) -> (u64, bool) {
    (entry.lower_bound, entry.tree.is_some())
}

fn or_dash(field: Option<impl Display>) -> String {
    field.map_or_else(|| "-".to_owned(), |field| field.to_string())
}

/// The inverse of `or_dash`, or `None` if the field cannot be read.
fn unless_dash<T>(field: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field == "-" { Some(None) } else { parse(field).map(Some) }
}
