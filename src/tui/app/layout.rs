//! Where each part of the screen goes.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::Line,
};

use super::{App, banner, footer, header, status};
use crate::tui::{
    canvas::{Abilities, Canvas, Theme, ascii, cut_bottom, cut_left, cut_top, wrap},
    command::Command,
    widgets::frame,
};

/// Beyond this the panes would only spread the same things further apart.
const LARGEST: (u16, u16) = (150, 48);
/// The header, a pane with one row, two lines of status and the footer.
const LEAST_HEIGHT: u16 = 9;

impl App {
    /// Draws a frame, and keeps where things went for the next input.
    pub(crate) fn draw(&mut self, abilities: Abilities, buffer: &mut Buffer) {
        let window = buffer.area;
        let mut canvas = Canvas::new(&self.cx, abilities, buffer);
        let least_width = frame::least_width(&canvas);
        if window.width < least_width || window.height < LEAST_HEIGHT {
            let quit = self.cx.key(Command::Quit);
            let size = format!(
                "Window too small: Mark4 needs {least_width}×{LEAST_HEIGHT}. {quit} quits."
            );
            canvas.lines(window, wrap(&size, window.width).into_iter().map(Line::from));
        } else {
            let stage = window.centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));
            self.draw_stage(&mut canvas, stage, least_width);
        }
        self.cx.drawn = canvas.finish();
    }

    fn draw_stage(&mut self, canvas: &mut Canvas, mut area: Rect, least_width: u16) {
        header::draw(&self.cx, canvas, cut_top(&mut area, 1));
        let footer = cut_bottom(&mut area, 1);
        let usual_height = area.height - 1;
        status::draw(self, canvas, &mut area);
        canvas.page = area;
        if let Some((_, overlay)) = &mut self.overlay {
            overlay.draw(&self.cx, canvas, area);
        } else {
            banner::draw(&self.cx, canvas, &mut area);
            canvas.borrowed_lines = usual_height - area.height;
            self.draw_panes(canvas, area, least_width);
        }
        footer::draw(self, canvas, footer);
    }

    /// A narrow window has only the focused pane. That one comes last, since it may cover both.
    fn draw_panes(&mut self, canvas: &mut Canvas, whole: Rect, least_width: u16) {
        let (focused, mut right) = (self.cx.focus.side, whole);
        let halves = [cut_left(&mut right, whole.width / 2), right];
        let places = match whole.width / 2 >= least_width {
            true => [focused.other(), focused].map(|side| (halves[side as usize], side)).to_vec(),
            false => vec![(whole, focused)],
        };
        for &(area, side) in &places {
            canvas.hotspot(area, Command::Focus(self.main_field(side)));
            self.panes[side as usize].view.draw(&self.cx, canvas, area);
        }
        canvas.drawn.panes = places;
    }

    /// What to leave on the terminal, where it can be copied, in the glyphs of the game.
    pub(crate) fn parting_words(&self, abilities: Abilities) -> Option<String> {
        let unicode = Theme::new(self.cx.settings.theme, abilities, &self.cx.alphabet).unicode;
        let shown = |glyph| if unicode { glyph } else { ascii(glyph).unwrap_or('?') };
        Some(self.daily_result.as_ref()?.chars().map(shown).collect())
    }
}
