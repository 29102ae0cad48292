//! The borders of panes, cards and popups.

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Constraint, Margin, Rect, Size},
    style::Style,
    text::{Line, Span},
    widgets::{
        Block, BorderType, Clear, List, ListState, Paragraph, Scrollbar, ScrollbarOrientation,
        ScrollbarState,
    },
};

use super::{Button, Clickable, HitMap, Links};
use crate::tui::{
    command::Command,
    editors::Scroll,
    theme::{Theme, Tone},
};

/// A popup's border and padding.
const POPUP_MARGIN: Margin = Margin::new(3, 1);

/// A border with a title. It is heavy when it has the focus, so that this shows without colour.
pub(crate) fn titled_block(theme: &Theme, title: &str, is_focused: bool) -> Block<'static> {
    let title = format!(" {title} ");
    let (border, tone, title) = if is_focused {
        (BorderType::Thick, Tone::Accent, theme.filled(Tone::Accent, title))
    } else {
        (BorderType::Rounded, Tone::Faint, theme.bold(Tone::Plain, title))
    };
    Block::bordered()
        .border_type(border)
        .border_style(theme.style(tone))
        .title(over_border(theme, title))
}

/// Text for a border, which keeps none of the border's own style.
pub(crate) fn over_border(theme: &Theme, text: impl Into<Line<'static>>) -> Line<'static> {
    text.into().style(Style::reset().patch(theme.page()))
}

/// Empties `area`, so that something can be drawn over what was there.
pub(crate) fn clear(theme: &Theme, frame: &mut Frame, area: Rect) {
    frame.render_widget(Clear, area);
    frame.buffer_mut().set_style(area, theme.page());
}

/// Draws a scrollbar in `track`, a column of a border, unless all `total` lines are `visible`.
pub(crate) fn draw_scrollbar(frame: &mut Frame, track: Rect, visible: &Range<usize>, total: usize) {
    if visible.len() >= total || track.is_empty() {
        return;
    }
    let mut state = ScrollbarState::new(total - visible.len() + 1)
        .viewport_content_length(visible.len())
        .position(visible.start);
    let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .track_symbol(None)
        .begin_symbol((track.height > 2).then_some("↑"))
        .end_symbol((track.height > 2).then_some("↓"));
    frame.render_stateful_widget(scrollbar, track, &mut state);
}

/// A bordered page in the middle of the panes.
pub(crate) struct Popup {
    outer: Rect,
    pub(crate) inner: Rect,
}

impl Popup {
    /// The most room that a popup within `area` has for its content.
    pub(crate) fn room(area: Rect, widest: u16) -> Size {
        let inner = area.inner(POPUP_MARGIN);
        Size::new(inner.width.min(widest), inner.height)
    }

    /// Fades what is in `area`, and draws a border round room for content of this size.
    pub(crate) fn draw(
        theme: &Theme,
        frame: &mut Frame,
        area: Rect,
        hits: &mut HitMap,
        title: &str,
        content: Size,
    ) -> Self {
        let has_room_to_spare = content.height.saturating_add(4) <= area.height;
        let margin = Margin { vertical: 1 + u16::from(has_room_to_spare), ..POPUP_MARGIN };
        let outer = area.centered(
            Constraint::Max(content.width + 2 * margin.horizontal),
            Constraint::Max(content.height.saturating_add(2 * margin.vertical)),
        );
        draw_backdrop(theme, frame, area, outer);
        frame.render_widget(titled_block(theme, title, true), outer);
        hits.add(area, Command::Escape);
        hits.block(outer);
        Self { outer, inner: outer.inner(margin) }
    }

    /// Draws the part of `lines` that `scroll` has in view in `area`, which is within the popup.
    pub(crate) fn draw_text(&self, frame: &mut Frame, area: Rect, lines: &[Line], scroll: Scroll) {
        let visible = scroll.visible(lines.len(), area.height.into());
        frame.render_widget(Paragraph::new(lines[visible.clone()].to_vec()), area);
        draw_scrollbar(frame, self.scrollbar_track(area), &visible, lines.len());
    }

    /// Draws a list that scrolls to keep the `selected` line in view.
    pub(crate) fn draw_list(
        &self,
        frame: &mut Frame,
        hits: &mut HitMap,
        lines: &[Links],
        selected: usize,
    ) {
        let mut state = ListState::default().with_selected(Some(selected));
        let list = List::new(lines.iter().map(Links::to_line));
        frame.render_stateful_widget(list, self.inner, &mut state);
        let visible =
            state.offset()..lines.len().min(state.offset() + usize::from(self.inner.height));
        for (line, area) in lines[visible.clone()].iter().zip(self.inner.rows()) {
            line.add_hits(area, hits);
        }
        draw_scrollbar(frame, self.scrollbar_track(self.inner), &visible, lines.len());
    }

    /// The part of the right border that is beside `area`.
    pub(crate) fn scrollbar_track(&self, area: Rect) -> Rect {
        Rect { x: self.outer.right().saturating_sub(1), width: 1, ..area }
    }

    /// Draws buttons in the bottom border.
    pub(crate) fn draw_buttons(
        &self,
        theme: &Theme,
        frame: &mut Frame,
        hits: &mut HitMap,
        buttons: &[Button],
    ) {
        let buttons = Links::buttons(theme, buttons, self.inner.width.saturating_sub(2));
        let border = Rect { y: self.outer.bottom().saturating_sub(1), height: 1, ..self.inner };
        let area = border.centered_horizontally(Constraint::Max(buttons.width() as u16 + 2));
        clear(theme, frame, area);
        hits.render(frame, buttons, area);
    }
}

/// Fades the panes round a popup. Scraps of them that are too narrow to read are cleared.
fn draw_backdrop(theme: &Theme, frame: &mut Frame, area: Rect, popup: Rect) {
    const NARROWEST_SCRAP: u16 = 20;
    if area.width - popup.width < 2 * NARROWEST_SCRAP {
        return clear(theme, frame, area);
    }
    let buffer = frame.buffer_mut();
    buffer.set_style(area, Style::reset().patch(theme.page()).patch(theme.style(Tone::Faint)));
    for position in area.positions() {
        if matches!(buffer[position].symbol(), "▄" | "▀") {
            buffer[position].set_char(' ');
        }
    }
    clear(theme, frame, popup.outer(Margin::new(2, 1)).intersection(area));
}

/// Signs and their meanings on one line, as many as fit in `width`.
pub(crate) fn legend(
    theme: &Theme,
    entries: impl IntoIterator<Item = (Span<'static>, &'static str)>,
    width: u16,
) -> Line<'static> {
    let mut line = Line::default();
    for (sign, meaning) in entries {
        let entry = [Span::raw(" "), sign, theme.text(Tone::Quiet, format!(" {meaning} "))];
        if line.width() + entry.iter().map(Span::width).sum::<usize>() <= width.into() {
            line.extend(entry);
        }
    }
    line.centered()
}
