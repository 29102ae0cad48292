//! The band across the screen that gives the verdict of a contest.

use ratatui::{layout::Rect, text::Line};

use crate::{
    game::{
        Verdict,
        wording::{self, Announcement},
    },
    tui::{
        canvas::{Canvas, cut_bottom, row},
        command::Command,
        context::{Context, Tone},
    },
};

/// Panes shorter than this cannot spare three rows.
const ROOMY: u16 = 16;

/// Takes its rows from the bottom of `area`, if there is a verdict.
pub(super) fn draw(cx: &Context, canvas: &mut Canvas, area: &mut Rect) {
    let Some(Announcement { verdict, headline, reason }) = wording::announcement(cx.table()) else {
        return;
    };
    let tone = match verdict {
        Verdict::Won => Tone::Good,
        Verdict::Drawn => Tone::Accent,
        Verdict::Lost => Tone::Bad,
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
    let whole = Some(Line::from(format!("{headline}  ·  {reason}")))
        .filter(|it| it.width() <= band.width.into());
    canvas.line(row(band, band.height / 2), whole.unwrap_or(headline.into()).centered());
    canvas.hotspot(band, Command::New(None));
}
