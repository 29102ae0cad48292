//! Pieces of text and JSON that several subcommands print.

use std::io::{self, Write};

use serde::Serialize;

/// The columns that tables and prose are laid out for.
pub(super) const LINE_WIDTH: usize = 80;

/// Writes `value` as one line of JSON.
pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Rounds `value` to `places` decimal places, since JSON has no way to format a number.
pub(super) fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (value * scale).round() / scale
}
