//! Reads a table: a header, and a record under it for each row.

use std::collections::HashSet;

use super::{
    consistency,
    header::{Column, Header},
    remarks::{self, Remark, is_comment, is_legend},
    score,
    vocabulary::is_player_word,
};
use crate::{
    engine::notation::{CountKind, Notation, has_digit, letter_words, number},
    reader::{
        input::{Cause, MOST_TITLES, ReadError, SourceLine},
        parsed::{Entry, ParsedText},
    },
};

pub(super) struct Record {
    pub(super) line: SourceLine,
    pub(super) cells: Vec<String>,
}

/// The table under the first header in `lines`, if there is one and its records fit it.
pub(super) fn read(lines: &[SourceLine], notation: &Notation) -> Option<ParsedText> {
    for (index, line) in lines.iter().enumerate().take(MOST_TITLES + 1) {
        for delimiter in ["|", ";", ",", "  ", " "].into_iter().filter(|it| line.text.contains(it))
        {
            let names = records(&lines[index..=index], delimiter).pop()?.cells;
            // A sentence has single spaces too, and may mention bulls and cows.
            let is_sentence =
                |header: &Header| delimiter == " " && header.columns.contains(&Column::Unknown);
            if let Some(header) = Header::new(names.iter()).filter(|header| !is_sentence(header)) {
                let body = records(&lines[index + 1..], delimiter);
                return read_records(&lines[..index], line.number, &header, &body, notation);
            }
        }
    }
    None
}

fn records(lines: &[SourceLine], delimiter: &str) -> Vec<Record> {
    if delimiter.starts_with(' ') {
        let cells = |line: &SourceLine| {
            let cells = line.text.split(delimiter).map(cell_value);
            cells.filter(|cell| !cell.is_empty()).collect()
        };
        return lines
            .iter()
            .map(|line| Record { line: line.clone(), cells: cells(line) })
            .collect();
    }
    let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter.as_bytes()[0]).has_headers(false).flexible(true);
    let record = |fields: csv::StringRecord| {
        let line = lines.get(fields.position()?.line() as usize - 1)?.clone();
        Some(Record { line, cells: fields.iter().map(cell_value).collect() })
    };
    // Text in memory, with any number of fields, gives the reader nothing to fail on.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(record).collect()
}

/// A cell without what spreadsheets add to it: `="0123"`, `'0123`, `2.0`.
pub(super) fn cell_value(cell: &str) -> String {
    let cell = cell.trim().trim_start_matches('=').trim_matches(['"', '\'', '`', '*']);
    cell.strip_suffix(".0").unwrap_or(cell).to_owned()
}

/// A count as any spreadsheet writes it: `2`, `2.00`, `2,0`, `2E+00`.
fn count(cell: &str) -> Option<usize> {
    let value: f64 = cell.replace(',', ".").parse().ok()?;
    (value.fract() == 0.0 && cell.starts_with(|c: char| c.is_ascii_digit()))
        .then_some(value as usize)
}

/// The rows of `records`, or `None` if no column has their guesses. `header_line` is the number of
/// the header's line, or 0 for JSON, whose header is in its keys.
pub(super) fn read_records(
    titles: &[SourceLine],
    header_line: usize,
    header: &Header,
    records: &[Record],
    notation: &Notation,
) -> Option<ParsedText> {
    let fits = |record: &&Record| !is_comment(&record.line.text) && has_cells_of(header, record);
    let first = records.iter().filter(fits).find(|record| has_score(header, record))?;
    let guess_columns = guess_columns(header, first, notation)?;
    let guess_of = |record: &Record| {
        let cells: Vec<_> = guess_columns.iter().map(|&column| record.cell(column)).collect();
        cells.join(",")
    };
    let (rows, others): (Vec<_>, Vec<_>) = records.iter().partition(|record| {
        fits(record) && (has_score(header, record) || notation.count_symbols(&guess_of(record)) > 0)
    });
    let mut parsed = ParsedText { skipped: titles.to_vec(), ..ParsedText::default() };
    parsed.skipped.extend(others.iter().map(|record| record.line.clone()));
    for record in &rows {
        let entry = Entry::new(&record.line, &guess_of(record), &score_of(header, record));
        parsed.entries.push(Entry { order: header.order, ..entry });
    }
    for column in (0..header.columns.len())
        .filter(|it| !guess_columns.contains(it) && !header.score.contains(it))
    {
        parsed.keep_first_error(check_other_column(header, column, &rows, notation));
    }
    parsed.keep_first_error(remarks::check(&parsed, Some(header_line), notation));
    parsed.keep_first_error(consistency::check_scores(&parsed.entries, notation));
    Some(parsed)
}

fn has_cells_of(header: &Header, record: &Record) -> bool {
    // Notes that come last may be missing, or have the delimiter in them.
    let surplus = record.cells.get(header.columns.len()..);
    let ends_in_notes = header.columns.last() == Some(&Column::Note);
    let has_delimiters = record.line.text.contains([',', ';', '|']);
    let fits = surplus.is_some_and(|cells| cells.iter().all(String::is_empty));
    // A quote that is never closed takes the rows below into one cell.
    let hides_rows = |cell: &String| cell.split_once('\n').is_some_and(|(_, rest)| has_digit(rest));
    (fits || (ends_in_notes && has_delimiters)) && !record.cells.iter().any(hides_rows)
}

/// Whether a record has something in the cells of its score, as a rule under a header has not.
fn has_score(header: &Header, record: &Record) -> bool {
    match header.score[..] {
        [whole] => !record.cell(whole).trim_matches(['-', ':']).is_empty(),
        _ => header.score.iter().any(|&column| count(record.cell(column)).is_some()),
    }
}

/// The text of a record's score. It is blank if a cell is no count, so that the row is refused.
fn score_of(header: &Header, record: &Record) -> String {
    match header.score[..] {
        [first, second] => match (count(record.cell(first)), count(record.cell(second))) {
            (Some(first), Some(second)) => format!("{first},{second}"),
            _ => String::new(),
        },
        // After a space, a dash is a sign.
        _ => score::extract(&format!(" {}", record.cell(header.score[0]))).unwrap_or_default(),
    }
}

/// The columns that hold the guess: the one called "guess", or else one for each hole, or else the
/// only other column whose first cell is long enough.
fn guess_columns(header: &Header, first: &Record, notation: &Notation) -> Option<Vec<usize>> {
    let shortest = if notation.is_board_named { notation.rules.holes().min(3) } else { 3 };
    let is_wide = |&column: &usize| first.cell(column).chars().count() >= shortest;
    let mut named = Vec::new();
    let mut holes = Vec::new();
    let mut others = Vec::new();
    for (index, &column) in header.columns.iter().enumerate() {
        match column {
            Column::Guess => named.push(index),
            Column::Numbered(hole)
                if hole == holes.len() + 1 && number(first.cell(index)) < Some(100) =>
            {
                holes.push(index)
            }
            Column::Numbered(_) | Column::Label | Column::Player | Column::Unknown => {
                others.push(index)
            }
            Column::Score(_) | Column::Count(_) | Column::Legend | Column::Note => {}
        }
    }
    if named.is_empty() && holes.len() > 2 {
        return Some(holes);
    }
    let mut columns = if named.is_empty() { [holes, others].concat() } else { named };
    columns.retain(is_wide);
    (columns.len() == 1).then_some(columns)
}

/// Doubts a column that may sort the rows into games, reorder them, or contradict their scores.
fn check_other_column(
    header: &Header,
    column: usize,
    rows: &[&Record],
    notation: &Notation,
) -> Result<(), ReadError> {
    let is_constant = rows.iter().all(|row| row.cell(column) == rows[0].cell(column));
    let mut seen = HashSet::new();
    let mut last_number = None;
    for row in rows {
        let cell = row.cell(column);
        let is_repeated = !seen.insert(cell);
        let sum = header
            .score
            .iter()
            .filter_map(|&at| count(row.cell(at)))
            .fold(0, usize::saturating_add);
        let cause = match header.columns[column] {
            Column::Count(CountKind::Total) if number(cell) == Some(sum) => continue,
            Column::Count(_) | Column::Score(_) | Column::Legend => Cause::MayBeLegend,
            Column::Guess | Column::Numbered(_) => Cause::MayBeAnotherGame,
            Column::Player if is_constant => continue,
            Column::Player => Cause::SeveralGames,
            _ if may_qualify_row(cell, notation) => Cause::MayBeLegend,
            Column::Unknown if !is_constant && may_sort_rows(cell) => Cause::MayBeAnotherGame,
            Column::Label if number(cell) < last_number => Cause::OutOfOrder,
            Column::Label | Column::Unknown if is_repeated && !is_constant => {
                Cause::MayBeAnotherGame
            }
            _ => {
                last_number = number(cell);
                continue;
            }
        };
        return Err(row.line.error(cause));
    }
    Ok(())
}

/// Whether a note may correct its row or take it back: `should be 2 0`, `not played`, `other game`.
fn may_qualify_row(note: &str, notation: &Notation) -> bool {
    is_legend(note, notation)
        || letter_words(note).any(|word| word.eq_ignore_ascii_case("not") || is_player_word(word))
        || (note.contains(char::is_alphabetic) && Remark::of(note, notation) == Remark::PartOfRow)
}

/// Whether a cell may say whose row it is or whether the row counts, as a date or a serial number
/// cannot: `Ann Lee`, `invalid`, `0`.
fn may_sort_rows(cell: &str) -> bool {
    cell == "0" || !has_digit(cell)
}

impl Record {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}
