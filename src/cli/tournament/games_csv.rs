//! `--csv`: writes one row per game, for a spreadsheet.

use std::{
    io::{self, Write},
    path::Path,
};

use crate::{
    cli::{Failure, results::EntrantResult},
    engine::notation::{Alphabet, printable},
    store::{check_replaceable, replace_file},
};

pub(super) fn check(path: &Path) -> Result<(), Failure> {
    if path == Path::new("-") {
        return Err(Failure::about("--csv", "name a file; the results take the output"));
    }
    check_replaceable(path).map_err(|error| Failure::about(path.display(), error))
}

/// Writes the CSV file. All the `entries` must have played the same targets in the same order.
pub(super) fn save(
    path: &Path,
    entries: &[EntrantResult],
    alphabet: &Alphabet,
) -> Result<(), Failure> {
    let saved = replace_file(path, |file| {
        let mut text = Vec::new();
        write(csv::Writer::from_writer(&mut text), entries, alphabet)?;
        // Without a byte-order mark, Excel decodes UTF-8 text with a legacy code page.
        let mark = if text.is_ascii() { "" } else { "\u{feff}" };
        file.write_all(mark.as_bytes()).and_then(|()| file.write_all(&text))
    });
    saved.map_err(|error| Failure::about(path.display(), error))
}

fn write(
    mut out: csv::Writer<impl Write>,
    entries: &[EntrantResult],
    alphabet: &Alphabet,
) -> io::Result<()> {
    let names = entries.iter().map(|entry| as_text(printable(&entry.name)));
    out.write_record(["target".to_owned()].into_iter().chain(names))?;
    let games = entries.first().map_or(&[][..], |entry| entry.report.each_game());
    for (index, game) in games.iter().enumerate() {
        // Spaces stop a spreadsheet from reading 0123 as a number and dropping the 0.
        let symbols = Vec::from_iter(game.target().symbols().iter().map(|&s| alphabet.name(s)));
        let guesses =
            entries.iter().map(|entry| entry.report.each_game()[index].guesses().to_string());
        out.write_record([as_text(symbols.join(" "))].into_iter().chain(guesses))?;
    }
    out.flush()
}

/// Prefixes an apostrophe if a spreadsheet would otherwise read `cell` as a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
