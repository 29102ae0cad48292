//! Reads JSON, JSON Lines, and the lists of tuples that Python prints.

use heck::ToTitleCase;
use serde_json::{Deserializer, Value};

use super::{
    header::Header,
    table::{self, Record},
};
use crate::{
    engine::notation::{Notation, normalise},
    reader::{
        input::{Cause, MOST_ROWS, SourceLine},
        parsed::{Entry, ParsedText},
    },
};

/// The rows of `lines`, if they are JSON records that all have the same fields.
pub(super) fn read(lines: &[SourceLine], notation: &Notation) -> Option<ParsedText> {
    lines.first().filter(|first| first.text.starts_with(['[', '{']))?;
    let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
    let from_python = || text.replace('(', "[").replace(')', "]").replace('\'', "\"");
    let mut values = parse(&text).or_else(|| parse(&from_python()))?;
    // One array has all the records, unless it is a record itself.
    let is_record = |value: &Value| value.is_array() || value.is_object();
    if let [Value::Array(records)] = &mut values[..]
        && records.iter().all(is_record)
    {
        values = std::mem::take(records);
    }
    let line = |index: usize| SourceLine {
        noun: "row",
        number: index + 1,
        text: values[index].to_string(),
    };
    if values.len() > MOST_ROWS {
        return Some(ParsedText::refused(line(MOST_ROWS).error(Cause::TooManyRows)));
    }

    let Some(first) = values.first()?.as_object() else {
        // A record without keys is a guess and then its score.
        let entry = |(index, value): (usize, &Value)| {
            let (guess, score) =
                value.as_array()?.split_first().filter(|(_, score)| score.len() <= 2)?;
            Some(Entry::new(&line(index), &cell(guess), &cell(&score.into())))
        };
        let entries = values.iter().enumerate().map(entry).collect::<Option<_>>()?;
        return Some(ParsedText { entries, ..ParsedText::default() });
    };
    let record = |(index, value): (usize, &Value)| {
        let fields = value.as_object().filter(|fields| fields.keys().eq(first.keys()))?;
        Some(Record { line: line(index), cells: fields.values().map(cell).collect() })
    };
    let records: Vec<_> = values.iter().enumerate().map(record).collect::<Option<_>>()?;
    table::read_records(&[], 0, &Header::new(first.keys())?, &records, notation)
}

fn parse(text: &str) -> Option<Vec<Value>> {
    Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()
}

/// A value as a table would have it in a cell.
fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => normalise(text),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(","),
        Value::Object(fields) => {
            let field =
                |(key, value): (&String, _)| format!("{}: {}", key.to_title_case(), cell(value));
            fields.iter().map(field).collect::<Vec<_>>().join(", ")
        }
        other => table::cell_value(&other.to_string()),
    }
}
