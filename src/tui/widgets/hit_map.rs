//! What a click does at each place of a frame.

use ratatui::{
    Frame,
    layout::{Position, Rect},
    widgets::Widget,
};

use crate::tui::command::Command;

/// A widget with parts that can be clicked.
pub(crate) trait Clickable {
    /// Adds those parts to `hits`, for the widget drawn in `area`.
    fn add_hits(&self, area: Rect, hits: &mut HitMap);
}

/// Areas and their commands. A later area lies on top of an earlier one.
#[derive(Clone, Debug, Default)]
pub(crate) struct HitMap(Vec<(Rect, Option<Command>)>);

impl HitMap {
    pub(crate) fn add(&mut self, area: Rect, command: Command) {
        self.0.push((area, Some(command)));
    }

    /// Keeps clicks in `area` from reaching what lies under it.
    pub(crate) fn block(&mut self, area: Rect) {
        self.0.push((area, None));
    }

    /// Renders `widget`, and records its clickable parts.
    pub(crate) fn render(
        &mut self,
        frame: &mut Frame,
        widget: impl Widget + Clickable,
        area: Rect,
    ) {
        widget.add_hits(area, self);
        frame.render_widget(widget, area);
    }

    pub(crate) fn command_at(&self, position: Position) -> Option<Command> {
        self.0.iter().rev().find(|(area, _)| area.contains(position))?.1
    }
}
