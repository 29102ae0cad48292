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

/// Draws `bars` in `width` columns. A bar of `full_value` takes the room that is left by its label
/// and `caption_width`, so charts that are given the same figures have the same scale.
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
