//! A line of text whose parts can be clicked: buttons, the palette, the footer, a line of a list.

use ratatui::{
    buffer::Buffer,
    layout::{Alignment, Rect},
    text::Line,
    widgets::Widget,
};

use super::{Clickable, HitMap};
use crate::tui::{
    command::Command,
    theme::{Theme, Tone},
};

#[derive(Clone, Default)]
pub(crate) struct Links {
    parts: Vec<(Line<'static>, Option<Command>)>,
    alignment: Alignment,
}

impl Links {
    pub(crate) fn centred() -> Self {
        Self { alignment: Alignment::Center, ..Self::default() }
    }

    /// Appends text that cannot be clicked.
    pub(crate) fn text(&mut self, text: impl Into<Line<'static>>) {
        self.parts.push((text.into(), None));
    }

    pub(crate) fn link(&mut self, text: impl Into<Line<'static>>, command: Command) {
        self.parts.push((text.into(), Some(command)));
    }

    pub(crate) fn width(&self) -> usize {
        self.parts.iter().map(|(text, _)| text.width()).sum()
    }

    pub(crate) fn to_line(&self) -> Line<'static> {
        let spans = self.parts.iter().flat_map(|(text, _)| {
            text.spans.iter().map(|span| span.clone().style(text.style.patch(span.style)))
        });
        spans.collect()
    }

    /// The part of `area` that the line takes.
    fn placed_in(&self, area: Rect) -> Rect {
        let spare = usize::from(area.width).saturating_sub(self.width()) as u16;
        let indent = if self.alignment == Alignment::Center { spare / 2 } else { 0 };
        Rect { x: area.x + indent, width: area.width - spare, height: area.height.min(1), ..area }
    }

    /// A centred row of buttons. In a narrow pane they do without their brackets.
    pub(crate) fn buttons(theme: &Theme, buttons: &[Button], width: u16) -> Self {
        let row = |has_brackets| {
            let mut row = Self::centred();
            for (index, button) in buttons.iter().enumerate() {
                if index > 0 {
                    row.text(" ");
                }
                row.link(button.face(theme, has_brackets), button.command);
            }
            row
        };
        let bracketed = row(true);
        if bracketed.width() <= width.into() { bracketed } else { row(false) }
    }
}

impl Widget for Links {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.to_line().render(self.placed_in(area), buffer);
    }
}

impl Clickable for Links {
    fn add_hits(&self, area: Rect, hits: &mut HitMap) {
        let mut rest = self.placed_in(area);
        for (text, command) in &self.parts {
            let width = text.width().min(rest.width.into()) as u16;
            if let Some(command) = *command {
                hits.add(Rect { width, ..rest }, command);
            }
            rest.x += width;
            rest.width -= width;
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Button {
    label: &'static str,
    command: Command,
    is_enabled: bool,
    /// Whether Enter presses it now.
    is_default: bool,
}

impl Button {
    pub(crate) fn new(label: &'static str, command: Command) -> Self {
        Self { label, command, is_enabled: true, is_default: false }
    }

    /// A disabled button can still be clicked, and the status line then says why it does not apply.
    pub(crate) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    fn face(&self, theme: &Theme, has_brackets: bool) -> Line<'static> {
        let label = self.label;
        let [open, close] = match (has_brackets, self.is_enabled) {
            (false, _) => ["", ""],
            (true, true) => ["[", "]"],
            (true, false) => ["(", ")"],
        };
        if !self.is_enabled {
            theme.text(Tone::Quiet, format!("{open}{label}{close}")).into()
        } else if self.is_default {
            theme.filled(Tone::Accent, format!("{open}{label}{close}")).into()
        } else {
            let bracket = |text| theme.text(Tone::Quiet, text);
            Line::from_iter([bracket(open), label.into(), bracket(close)])
        }
    }
}
