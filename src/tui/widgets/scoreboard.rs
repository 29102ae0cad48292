//! A pane's rows: how densely to set them, which of them show, and what follows them.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Row, rows::RowLayout};
use crate::{
    engine::{
        board::{Count, Rules},
        coach::Cell,
    },
    game::{
        Side,
        wording::{count_room, short_count},
    },
    tui::{
        canvas::{Canvas, Marking, cut_bottom, cut_top, wrap_evenly},
        command::Command,
        context::{Context, Scroll, Tone},
    },
};

/// Tiles are used if a game of this length would fit. A longer one scrolls.
const ORDINARY_GAME: usize = 6;

pub(crate) struct RowList<F> {
    pub(crate) side: Side,
    pub(crate) rows: usize,
    /// How many rows have to be in sight together, if that matters.
    pub(crate) at_once: Option<usize>,
    /// Whether a click on a scored row recalls it.
    pub(crate) recalls: bool,
    /// Makes the row with this index. Only the visible ones are asked for.
    pub(crate) row: F,
    /// How the game ended, under the last row.
    pub(crate) ending: Option<Span<'static>>,
    /// What an empty pane tells a newcomer, where there is room for it.
    pub(crate) welcome: Option<Welcome>,
}

#[derive(Default)]
pub(crate) struct Welcome {
    pub(crate) what: String,
    pub(crate) how: String,
    pub(crate) aside: String,
}

impl Welcome {
    /// The paragraphs that do not fit are left out, from the last.
    pub(crate) fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let styles = [theme.strong(Tone::Plain), theme.text(Tone::Plain), theme.text(Tone::Quiet)];
        let mut lines = Vec::new();
        for (text, style) in [&self.what, &self.how, &self.aside].into_iter().zip(styles) {
            let paragraph = wrap_evenly(text, area.width.min(36));
            if lines.len() + paragraph.len() > area.height.into() {
                break;
            } else if !text.is_empty() {
                lines
                    .extend(paragraph.into_iter().map(|line| Line::styled(line, style).centered()));
                lines.push(Line::default());
            }
        }
        // The usual three paragraphs in a narrow pane, so that the two panes' begin level.
        let spare = area.height.saturating_sub((lines.len() as u16).max(9));
        cut_top(&mut area, spare / 3);
        canvas.lines(area, lines);
    }
}

/// Ways to put the codes left.
pub(crate) fn left_remarks(canvas: &Canvas, left: Count) -> Vec<Span<'static>> {
    let count = short_count(left);
    vec![canvas.span(Tone::Quiet, format!("{count} left")), canvas.span(Tone::Quiet, count)]
}

/// The room that the longest count on this board takes.
fn remark_width(rules: Rules) -> usize {
    count_room(rules) + if rules.size() < 100_000 { " left".len() } else { 0 }
}

impl<F: Fn(&Canvas, usize) -> Row> RowList<F> {
    /// Gives `scroll` back, fitted to the rows.
    pub(crate) fn draw(
        self,
        cx: &Context,
        canvas: &mut Canvas,
        mut area: Rect,
        mut scroll: Scroll,
    ) -> Scroll {
        let (side, table) = (self.side, cx.table());
        // A line is always kept for the ending, so that it changes nothing when it comes.
        let room = usize::from(area.height.saturating_sub(1));
        let needed = 3 * self.at_once.unwrap_or(ORDINARY_GAME);
        let borrowed = if self.at_once.is_some() { 0 } else { canvas.borrowed_lines.into() };
        let tiles = canvas.theme.has_tiles() && needed <= room + borrowed;
        // In a contest the panes keep step, so that the rows of a turn lie side by side.
        let longer = Side::BOTH.map(|side| table.pane(side).clues().len()).into_iter().max();
        let in_step = longer.filter(|_| table.links_panes()).unwrap_or(0);
        let planned =
            self.rows.max(ORDINARY_GAME).max(in_step + usize::from(table.turn().is_some()));
        let columns =
            RowLayout::fit(canvas, planned, area.width, remark_width(canvas.rules), tiles);
        let (tall, pitch) = match columns.has_tiles() {
            true => (3, 3),
            false if planned * 2 - 1 <= room => (1, 2),
            false => (1, 1),
        };

        let height = usize::from(area.height) - usize::from(self.ending.is_some() && room > 0);
        let end = self.rows - scroll.fit(self.rows, (height + pitch - tall) / pitch);
        let start = end.saturating_sub(scroll.visible);
        more(canvas, area, start, self.rows - end);
        for index in start..end {
            if index > start {
                cut_top(&mut area, (pitch - tall) as u16);
            }
            let (row, place) = ((self.row)(canvas, index), cut_top(&mut area, tall as u16));
            // The helper's rows have to be checked against another game's, so they stay plain.
            let marking = |place, symbol| match table.pane(side).scorer() {
                Some(_) => Marking::of(cx, side, Cell { place: Some(place), symbol }),
                None => Marking::Plain,
            };
            columns.draw(canvas, place, index, &row, marking);

            if index < table.pane(side).clues().len() && self.recalls {
                canvas.hotspot(place, Command::Row(side, index));
            }
        }

        if area.height > 1 {
            cut_top(&mut area, 1);
        }
        if let Some(ending) = self.ending {
            canvas.line(area, Line::from(ending).centered());
        } else if let Some(welcome) = self.welcome.filter(|_| area.height >= 6) {
            welcome.draw(canvas, area);
        }
        scroll
    }
}

/// Says on the rules above and below `area` how many rows are out of sight.
fn more(canvas: &mut Canvas, area: Rect, above: usize, below: usize) {
    // A short pane has no rules to write on.
    if area.height < 8 {
        return;
    }
    let mut around = Rect { y: area.y.saturating_sub(1), height: area.height + 2, ..area };
    for (rule, rows, words) in
        [(cut_top(&mut around, 1), above, "↑ PgUp"), (cut_bottom(&mut around, 1), below, "↓ PgDn")]
    {
        if rows > 0 {
            let note = canvas.span(Tone::Quiet, format!(" {rows} more {words} "));
            canvas.line(rule, Line::from(note).centered());
        }
    }
}
