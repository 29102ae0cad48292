//! The sparks that fall when a player wins.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    engine::board::Seed,
    tui::theme::{Theme, Tone},
};

pub(crate) struct Confetti<'a> {
    pub(crate) theme: &'a Theme,
    /// The tick of the animation.
    pub(crate) tick: usize,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const TONES: [Tone; 3] = [Tone::Good, Tone::Warning, Tone::Accent];
        // A fixed seed gives each spark the same path in every tick.
        let mut rng = Seed::default().rng();
        for (column, tone) in area.columns().step_by(2).zip(TONES.into_iter().cycle()) {
            let start = rng.below(area.height.max(1).into());
            let lifetime = 8 + rng.below(12);
            let glyph = if (self.tick + lifetime) % 4 < 2 { "✦" } else { "·" };
            if self.tick < lifetime
                && let Some(cell) = column.rows().nth(start / 2 + self.tick / 2)
            {
                self.theme.bold(tone, glyph).render(cell, buffer);
            }
        }
    }
}
