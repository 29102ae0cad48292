//! Horizontal bar charts, as lines of text that scroll with the rest of a page.

use ratatui::text::{Line, Span};

use crate::tui::theme::{Theme, Tone};

pub(crate) struct Bar {
    /// Before the bar. The labels of a chart should be equally wide.
    pub(crate) label: Line<'static>,
    pub(crate) value: u128,
    pub(crate) tone: Tone,
    /// After the bar.
    pub(crate) caption: Span<'static>,
}

/// Draws `bars` in `width` columns. A bar of `full_value` fills the space between its label and its
/// caption. Charts share a scale if `full_value`, `width`, `caption_width` and the width of their
/// labels all match.
pub(crate) fn chart(
    theme: &Theme,
    bars: impl IntoIterator<Item = Bar>,
    full_value: u128,
    width: u16,
    caption_width: usize,
) -> Vec<Line<'static>> {
    let draw = |Bar { label, value, tone, caption }| {
        let room = usize::from(width).saturating_sub(label.width() + caption_width + 2);
        let length = (value * room as u128).div_ceil(full_value.max(1)) as usize;
        label + Span::raw(" ") + theme.text(tone, "■".repeat(length)) + Span::raw(" ") + caption
    };
    bars.into_iter().map(draw).collect()
}
