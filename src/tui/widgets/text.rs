//! Helpers for lines of text.

use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::tui::theme::{Theme, Tone};

/// Breaks `text` into lines. Pages need the number of lines before they are drawn, to size and
/// scroll themselves, and `Paragraph`'s own wrapping does not tell it.
pub(crate) fn wrap(theme: &Theme, tone: Tone, text: &str, width: u16) -> Vec<Line<'static>> {
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(|line| theme.text(tone, line).into()).collect()
}

pub(crate) fn spaces(count: usize) -> Span<'static> {
    Span::raw(" ".repeat(count))
}

/// Pads `text` on both sides to `width` columns, whatever the width of its glyphs.
pub(crate) fn centre(text: &str, width: u16) -> String {
    let spare = usize::from(width).saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

/// Sets columns of lines side by side, with `pitch` columns from the start of one to the next.
pub(crate) fn side_by_side(columns: Vec<Vec<Line<'static>>>, pitch: usize) -> Vec<Line<'static>> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![Line::default(); height];
    for (index, column) in columns.into_iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(column) {
            line.push_span(spaces((index * pitch).saturating_sub(line.width())));
            line.extend(part);
        }
    }
    lines
}

/// A horizontal rule with some words in the middle.
pub(crate) fn rule(theme: &Theme, words: &str, width: u16) -> Line<'static> {
    let spare = usize::from(width).saturating_sub(words.width() + 2);
    Line::from_iter([
        theme.text(Tone::Faint, "─".repeat(spare / 2)),
        theme.text(Tone::Quiet, format!(" {words} ")),
        theme.text(Tone::Faint, "─".repeat(spare - spare / 2)),
    ])
}

/// Spells out the arrows in ASCII, where `v` or `<` would be taken for the key itself.
pub(crate) fn key_names(theme: &Theme, keys: &str) -> String {
    if theme.unicode {
        keys.to_owned()
    } else {
        keys.replace("←→", "Left/Right")
            .replace("↑↓", "Up/Down")
            .replace('↑', "Up")
            .replace('↓', "Down")
    }
}
