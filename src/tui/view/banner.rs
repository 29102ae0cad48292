//! The band across the screen that gives a match game's verdict.

use ratatui::{layout::Rect, text::Line};

use super::canvas::{Canvas, cut_bottom, row};
use crate::{
    game::{Ending, Verdict, wording},
    tui::{app::App, command::Command, theme::Tone},
};

/// Panes shorter than this cannot spare three rows.
const ROOMY: u16 = 16;

/// Takes its rows from the bottom of `area`, if there is a verdict.
pub(super) fn draw(app: &App, canvas: &mut Canvas, area: &mut Rect) {
    let Some(verdict) = app.table.verdict() else { return };
    let (tone, words) = match verdict {
        Verdict::Won => (Tone::Good, "YOU WIN"),
        Verdict::Drawn => (Tone::Accent, "A DRAW"),
        Verdict::Lost => (Tone::Bad, "YOU LOSE"),
    };
    let yours = wording::guesses(app.table.scorer().board().len());
    let reason = match verdict {
        _ if app.table.scorer().ending() != Some(Ending::Solved) => "you gave up".to_owned(),
        Verdict::Drawn => format!("{yours} each"),
        _ => format!("{yours} to the computer's {}", app.table.guesser().board().len()),
    };
    let band = cut_bottom(area, if area.height >= ROOMY { 3 } else { 1 });
    if band.height == 3 && canvas.theme.has_tiles() {
        // Half blocks leave a little air above and below.
        let edge = |half: &str| canvas.span(tone, half.repeat(band.width.into())).into();
        canvas.lines(band, [edge("▄"), Line::default(), edge("▀")]);
        canvas.paint(row(band, 1), canvas.theme.filled(tone));
    } else {
        canvas.paint(band, canvas.theme.filled(tone));
    }
    canvas.line(row(band, band.height / 2), Line::from(format!("{words}  ·  {reason}")).centered());
    canvas.hotspot(band, Command::New(None));
}
