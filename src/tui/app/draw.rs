//! Draws one frame. Drawing changes no state.

use ratatui::{
    Frame,
    widgets::{Paragraph, Wrap},
};

use super::{App, footer, header, status};
use crate::{
    game::Side,
    tui::{
        command::Command,
        theme::ascii,
        widgets::{HitMap, today},
    },
};

impl App {
    /// Returns what can be clicked in the frame.
    pub(crate) fn draw(&self, frame: &mut Frame) -> HitMap {
        let cx = &self.cx;
        let window = frame.area();
        let mut hits = HitMap::default();
        frame.buffer_mut().set_style(window, cx.theme.page());
        if cx.layout.is_too_small() {
            self.draw_size_warning(frame);
        } else {
            header::draw(cx, frame, &mut hits);
            // The panes may not fit the layout of another board.
            if cx.page_board.is_none() {
                self.draw_panes(frame, &mut hits);
                status::draw_banner(cx, frame, &mut hits);
            }
            if let Some((_, overlay)) = &self.overlay {
                overlay.draw(cx, frame, cx.layout.overlay(), &mut hits);
            }
            status::draw(self, frame, &mut hits);
            footer::draw(self, frame, &mut hits);
        }
        if !cx.theme.unicode {
            ascii::replace_glyphs(frame.buffer_mut(), cx.capabilities.unicode);
        }
        hits
    }

    fn draw_size_warning(&self, frame: &mut Frame) {
        let needed = self.cx.layout.min_size();
        let quit = self.cx.key(Command::Quit);
        let text = format!(
            "Window too small: Mark4 needs {}×{}. {quit} quits.",
            needed.width, needed.height
        );
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), frame.area());
    }

    fn draw_panes(&self, frame: &mut Frame, hits: &mut HitMap) {
        let cx = &self.cx;
        let focused = cx.focus.side;
        for side in Side::BOTH {
            if side == focused || cx.layout.shows_both_panes() {
                let area = cx.layout.pane(side);
                hits.add(area, Command::Focus(self.main_field(side)));
                self.pane(side).draw(cx, frame, area, hits);
            }
        }
        self.pane(focused).draw_cards(cx, frame, hits);
        let is_guesser_in_play = cx.session().turn().is_some() && !cx.is_paused_at_verdict();
        if cx.layout.shows_both_panes() && !is_guesser_in_play && cx.is_on_board(focused) {
            today::draw(cx, frame, cx.layout.pane(Side::Left), hits);
        }
    }
}
