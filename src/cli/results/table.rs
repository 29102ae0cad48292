//! Text tables that show the entrants' results side by side.

use std::io::{self, Write};

use itertools::Itertools;

use super::EntrantResult;
use crate::{
    cli::output::LINE_WIDTH,
    engine::{notation::printable, tree::Report},
};

/// The widths of the column of row names, and of each strategy's figures.
const NAME_WIDTH: usize = 10;
const FIGURE_WIDTH: usize = 9;
/// The most strategies in one table. More would leave no room for bars, so they go in another.
const MOST_COLUMNS: usize = 4;
const LONGEST_BAR: usize = 40;

/// Whether the histogram of game lengths has bars.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Bars {
    Drawn,
    /// The bars are left out, because a screen reader would read out each of their characters.
    Omitted,
}

/// Writes a column for each of `entries`, with its summary and a histogram of its game lengths.
pub(in crate::cli) fn write_table(
    out: &mut impl Write,
    entries: &[EntrantResult],
    histogram: Bars,
) -> io::Result<()> {
    let tables = entries.len().div_ceil(MOST_COLUMNS).max(1);
    let columns = entries.len().div_ceil(tables).max(1);
    let room = (LINE_WIDTH - NAME_WIDTH) / columns - FIGURE_WIDTH - 1;
    let longest = if histogram == Bars::Drawn { room.min(LONGEST_BAR) } else { 0 };
    let most = entries.iter().flat_map(|entry| entry.report.distribution()).max();
    let scale = Scale { longest, most: most.copied().unwrap_or(1) };
    let labels = labels(entries);
    for (entry, label) in entries.iter().zip(&labels).filter(|(entry, label)| entry.name != **label)
    {
        writeln!(out, "{label} is {}", printable(&entry.name))?;
    }
    let mut tables = entries.chunks(columns).zip(labels.chunks(columns));
    tables.try_for_each(|(entries, labels)| TableWriter { out, entries, scale }.write(labels))
}

/// Writes the match score of every pair of entrants, if there are at least two. For a sample it
/// also writes the differences between their averages, and the standard errors of those.
pub(in crate::cli) fn write_comparisons(
    out: &mut impl Write,
    entries: &[EntrantResult],
) -> io::Result<()> {
    let [first, _, ..] = entries else { return Ok(()) };
    write!(out, "\nMatch score of each row against each column")?;
    write_pairs(out, entries, Report::match_score)?;
    if first.report.standard_error().is_some() {
        write!(out, "\nAverage of each row less that of each column")?;
        write_pairs(out, entries, |row, column| row.average() - column.average())?;
        write!(out, "\nStandard error of that difference, on the same targets")?;
        write_pairs(out, entries, |row, column| row.paired_error(column).unwrap_or_default())?;
    }
    Ok(())
}

/// Writes a square table with a `figure` for each pair of different entrants.
fn write_pairs(
    out: &mut impl Write,
    entries: &[EntrantResult],
    figure: impl Fn(&Report, &Report) -> f64,
) -> io::Result<()> {
    let named = Vec::from_iter(entries.iter().zip(labels(entries)));
    let cell = |text: &str| format!("{text:>0$}", FIGURE_WIDTH + 1);
    for columns in named.chunks((LINE_WIDTH - NAME_WIDTH) / (FIGURE_WIDTH + 1)) {
        let headings = columns.iter().map(|(_, label)| cell(label)).join("");
        writeln!(out, "\n{:FIGURE_WIDTH$}{headings}", "")?;
        for (row, label) in &named {
            let text = |column: &EntrantResult| {
                if column.name == row.name {
                    cell("-")
                } else {
                    cell(&format!("{:.4}", figure(&row.report, &column.report)))
                }
            };
            let cells = columns.iter().map(|(column, _)| text(column)).join("");
            writeln!(out, "{label:FIGURE_WIDTH$}{cells}")?;
        }
    }
    Ok(())
}

/// Each entry's name, or its number if the name is too long for a column or is not plain ASCII.
fn labels(entries: &[EntrantResult]) -> Vec<String> {
    let label = |(EntrantResult { name, .. }, number): (&EntrantResult, usize)| {
        let is_plain = name.chars().all(|c| c == ' ' || (c.is_ascii_graphic() && c != '#'));
        if is_plain && name.len() <= FIGURE_WIDTH { name.clone() } else { format!("#{number}") }
    };
    entries.iter().zip(1..).map(label).collect()
}

/// The scale that all bars share, so that they can be compared across columns.
#[derive(Clone, Copy)]
struct Scale {
    longest: usize,
    /// The number of games that the longest bar stands for.
    most: u64,
}

impl Scale {
    fn bar(self, games: u64) -> String {
        match (games * self.longest as u64 + self.most / 2) / self.most {
            0 if games > 0 && self.longest > 0 => ".".to_owned(),
            length => "#".repeat(length as usize),
        }
    }
}

struct TableWriter<'a, W> {
    out: &'a mut W,
    entries: &'a [EntrantResult],
    scale: Scale,
}

impl<W: Write> TableWriter<'_, W> {
    fn write(mut self, labels: &[String]) -> io::Result<()> {
        writeln!(self.out)?;
        self.line("Strategy", labels.iter().map(|label| format!("{label:>FIGURE_WIDTH$}")))?;
        self.figures("Average", |entry| format!("{:.4}", entry.report.average()))?;
        if self.entries.iter().all(|entry| entry.report.standard_error().is_some()) {
            let error = |entry: &EntrantResult| entry.report.standard_error().unwrap_or_default();
            self.figures("Std. error", |entry| format!("{:.4}", error(entry)))?;
        }
        self.figures("Total", |entry| entry.report.total().to_string())?;
        self.figures("Worst", |entry| entry.report.worst().to_string())?;
        self.figures("Seconds", |entry| format!("{:.3}", entry.elapsed.as_secs_f64()))?;
        writeln!(self.out)?;
        self.figures("Guesses", |_| "Games".to_owned())?;
        let (scale, worst) = (self.scale, self.entries.iter().map(|entry| entry.report.worst()));
        (1..=worst.max().unwrap_or(0)).try_for_each(|guesses| {
            self.row(&format!("{guesses:>7}"), |entry| {
                let games = entry.report.distribution().get(guesses - 1).copied().unwrap_or(0);
                format!("{games:>FIGURE_WIDTH$} {}", scale.bar(games))
            })
        })
    }

    fn figures(&mut self, name: &str, figure: impl Fn(&EntrantResult) -> String) -> io::Result<()> {
        self.row(name, |entry| format!("{:>FIGURE_WIDTH$}", figure(entry)))
    }

    fn row(&mut self, name: &str, cell: impl Fn(&EntrantResult) -> String) -> io::Result<()> {
        self.line(name, self.entries.iter().map(cell))
    }

    fn line(&mut self, name: &str, cells: impl Iterator<Item = String>) -> io::Result<()> {
        let width = FIGURE_WIDTH + 1 + self.scale.longest;
        let cells: String = cells.map(|cell| format!("{cell:width$}")).collect();
        writeln!(self.out, "{}", format!("{name:NAME_WIDTH$}{cells}").trim_end())
    }
}
