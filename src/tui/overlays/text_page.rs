//! A popup of text that scrolls if it is longer than the window.

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::Line,
};

use crate::tui::{
    command::{Command, Edit},
    component::{HANDLED, HandleResult, handled_if},
    context::Context,
    editors::Scroll,
    widgets::{HitMap, borders::Popup},
};

pub(super) struct TextPage {
    pub(super) lines: Vec<Line<'static>>,
    room: Size,
}

impl TextPage {
    /// `lines` lays the text out for a width, which is at most `widest`.
    pub(super) fn new(
        cx: &Context,
        widest: u16,
        lines: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) -> Self {
        let room = Popup::room(cx.layout.overlay(), widest);
        Self { lines: lines(room.width), room }
    }

    pub(super) fn scrolls(&self) -> bool {
        self.lines.len() > self.room.height.into()
    }

    pub(super) fn scroll(&self, scroll: &mut Scroll, command: Command) -> HandleResult {
        match command {
            Command::Edit(Edit::Home) => *scroll = Scroll::default(),
            Command::Edit(Edit::End) => *scroll = Scroll::END,
            _ => {
                return handled_if(scroll.handle(
                    command,
                    self.lines.len(),
                    self.room.height.into(),
                ));
            }
        }
        HANDLED
    }

    pub(super) fn draw(
        &self,
        cx: &Context,
        frame: &mut Frame,
        area: Rect,
        hits: &mut HitMap,
        title: &str,
        scroll: Scroll,
    ) -> Popup {
        let size = Size::new(self.room.width, self.lines.len().try_into().unwrap_or(u16::MAX));
        let popup = Popup::draw(&cx.theme, frame, area, hits, title, size);
        popup.draw_text(frame, popup.inner, &self.lines, scroll);
        popup
    }
}
