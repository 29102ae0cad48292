//! Guesses side by side, each as a bar for every score that it could get.

use ratatui::text::{Line, Span};

use crate::{
    engine::{
        board::{Count, Score},
        coach::{Group, Groups},
    },
    game::wording::{counted, short_count},
    tui::{
        canvas::{Canvas, spaces},
        context::Tone,
    },
};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const GUTTER: usize = 2;

pub(super) struct Chart<'a> {
    pub(super) label: &'static str,
    pub(super) groups: &'a Groups,
    pub(super) tone: Tone,
    /// The score that came up, whose bar stands out.
    pub(super) scored: Option<Score>,
}

/// The charts on one scale: a title, `height` lines of bars, and a caption.
pub(super) fn lines(
    canvas: &Canvas,
    charts: &[Chart],
    width: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let each = (width + GUTTER) / charts.len();
    let room = each.saturating_sub(GUTTER).max(1);
    let tallest = charts.iter().map(|chart| chart.groups.largest()).max().unwrap_or(0).max(1);
    let most = charts.iter().map(|chart| chart.groups.groups.len()).max().unwrap_or(0).max(1);
    let pitch = (room / most).clamp(1, 4);
    let mut lines = vec![Line::default(); height + 2];
    for (index, chart) in charts.iter().enumerate() {
        let bars =
            (0..height).rev().map(|level| chart.bars(canvas, level, height, tallest, pitch, room));
        let parts =
            [chart.title(canvas)].into_iter().chain(bars).chain([chart.caption(canvas, room)]);
        for (line, part) in lines.iter_mut().zip(parts) {
            line.push_span(spaces((index * each).saturating_sub(line.width())));
            line.extend(part);
        }
    }
    lines
}

impl Chart<'_> {
    fn title(&self, canvas: &Canvas) -> Vec<Span<'static>> {
        let guess = canvas.alphabet.spell_short(self.groups.guess);
        vec![canvas.span(Tone::Quiet, format!("{} ", self.label)), canvas.strong(self.tone, guess)]
    }

    fn bars(
        &self,
        canvas: &Canvas,
        level: usize,
        height: usize,
        tallest: u128,
        pitch: usize,
        room: usize,
    ) -> Vec<Span<'static>> {
        let bar = |group: &Group| {
            let eighths = (group.codes as f64 / tallest as f64 * (8 * height) as f64)
                .round()
                .max(1.0) as usize;
            let glyph = EIGHTHS[eighths.saturating_sub(8 * level).min(8)].to_string();
            let tone = if Some(group.score) == self.scored { Tone::Plain } else { self.tone };
            canvas.span(tone, format!("{:pitch$}", glyph.repeat((pitch - 1).max(1))))
        };
        self.groups.groups.iter().take(room / pitch).map(bar).collect()
    }

    fn caption(&self, canvas: &Canvas, room: usize) -> Vec<Span<'static>> {
        let groups = counted(self.groups.groups.len() as u64, "group");
        let largest = short_count(Count { codes: self.groups.largest(), exact: self.groups.exact });
        let ways = [
            format!("{groups}, the largest {largest}"),
            format!("{groups}, largest {largest}"),
            groups,
        ];
        Vec::from_iter(
            ways.into_iter().find(|way| way.len() <= room).map(|way| canvas.span(Tone::Quiet, way)),
        )
    }
}
