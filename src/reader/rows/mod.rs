//! The grammar of rows. A text is certain only if it accounts for all of it.
//!
//! ```text
//! text    = json | title* (table | row*) closing*
//! json    = an array of records, or a record on each line                     json.rs
//! table   = header record*                                                    table.rs
//! header  = column names, which say what each figure counts                   header.rs
//! row     = label? guess link score | worded-score link guess                 lines.rs
//! label   = bullet? label-word* (number | letter)? label-word*                label.rs
//! guess   = symbols run together, or apart with the same mark between them    words.rs
//! score   = any score of the notation, among prompt words, on up to 7 lines   score.rs
//! title   = a line that cannot change what the scores mean                    remarks.rs
//! closing = a line of neutral words                                           remarks.rs
//! ```
//!
//! Blank lines, rules, empty board rows and `#` comments that are no legend may stand anywhere.
//! Rows may share a line if each is `GUESS=SCORE`. Last, consistency.rs checks that the rows agree
//! in their layout and their signs. docs/notation.md has the same grammar with examples.

mod consistency;
mod header;
mod json;
pub(super) mod label;
mod lines;
pub(super) mod remarks;
pub(super) mod score;
mod table;
pub(super) mod vocabulary;
pub(super) mod words;

use super::{
    input::{Input, ReadError},
    parsed::{ParsedText, Reading},
};
use crate::engine::notation::Notation;

/// The rows of `text`, if they are certain.
pub(crate) fn read(text: &Input, notation: &Notation) -> Result<Reading, ReadError> {
    let parsed = records(text, notation).unwrap_or_else(|| lines::read(&text.lines, notation));
    parsed.into_reading(notation)
}

/// The rows of a text in which every guess has a field of its own.
pub(super) fn records(text: &Input, notation: &Notation) -> Option<ParsedText> {
    if text.is_arguments {
        return ParsedText::of_arguments(&text.lines);
    }
    json::read(&text.lines, notation).or_else(|| table::read(&text.lines, notation))
}
