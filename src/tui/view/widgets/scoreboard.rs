//! A pane's rows: how densely to set them, which of them show, and what follows them.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::rows::{Columns, Row};
use crate::{
    engine::board::{Count, Rules},
    engine::coach::Cell,
    game::{
        Scorer, Side,
        wording::{count_room, short_count},
    },
    tui::{
        command::{Command, Part},
        state::{App, Extent, Tone},
        view::{
            canvas::{Canvas, cut_bottom, cut_top},
            text::{Look, wrap_evenly},
        },
    },
};

/// Tiles are used if a game of this length would fit. A longer one scrolls.
const ORDINARY_GAME: usize = 6;

pub(in crate::tui::view) struct Scoreboard<F> {
    pub(in crate::tui::view) side: Side,
    pub(in crate::tui::view) rows: usize,
    /// Makes the row with this index. Only the visible ones are asked for.
    pub(in crate::tui::view) row: F,
    /// How the game ended, under the last row.
    pub(in crate::tui::view) ending: Option<Span<'static>>,
    /// What an empty pane tells a newcomer, where there is room for it.
    pub(in crate::tui::view) welcome: Option<Welcome>,
}

#[derive(Default)]
pub(in crate::tui::view) struct Welcome {
    pub(in crate::tui::view) what: String,
    pub(in crate::tui::view) how: String,
    pub(in crate::tui::view) aside: String,
}

impl Welcome {
    /// The paragraphs that do not fit are left out, from the last.
    pub(in crate::tui::view) fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let styles = [theme.strong(Tone::Plain), theme.text(Tone::Plain), theme.text(Tone::Quiet)];
        let mut lines = Vec::new();
        for (text, style) in [self.what, self.how, self.aside].iter().zip(styles) {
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
pub(in crate::tui::view) fn left_remarks(canvas: &Canvas, left: Count) -> Vec<Span<'static>> {
    let count = short_count(left);
    vec![canvas.span(Tone::Quiet, format!("{count} left")), canvas.span(Tone::Quiet, count)]
}

/// The room that the longest count on this board takes.
fn remark_width(rules: Rules) -> usize {
    count_room(rules) + if rules.size() < 100_000 { " left".len() } else { 0 }
}

impl<F: Fn(&Canvas, usize) -> Row> Scoreboard<F> {
    pub(in crate::tui::view) fn draw(self, app: &App, canvas: &mut Canvas, mut area: Rect) {
        let (side, table) = (self.side, app.table());
        // A line is always kept for the ending, so that it changes nothing when it comes.
        let room = usize::from(area.height.saturating_sub(1));
        // All the rows of a puzzle have to be in sight.
        let given = table.pane(side).scorer().and_then(Scorer::given);
        let needed = 3 * given.map_or(ORDINARY_GAME, |given| given + 1);
        let borrowed = if given.is_some() { 0 } else { canvas.borrowed_lines.into() };
        let tiles = canvas.theme.has_tiles() && needed <= room + borrowed;
        // In a contest the panes keep step, so that the rows of a turn lie side by side.
        let longer = Side::BOTH.map(|side| table.pane(side).clues().len()).into_iter().max();
        let in_step = longer.filter(|_| !table.takes_scorer_options()).unwrap_or(0);
        let planned =
            self.rows.max(ORDINARY_GAME).max(in_step + usize::from(table.turn().is_some()));
        let columns = Columns::fit(canvas, planned, area.width, remark_width(canvas.rules), tiles);
        let (tall, pitch) = match columns.has_tiles() {
            true => (3, 3),
            false if planned * 2 - 1 <= room => (1, 2),
            false => (1, 1),
        };

        let height = usize::from(area.height) - usize::from(self.ending.is_some() && room > 0);
        let extent = Extent { total: self.rows, visible: (height + pitch - tall) / pitch };
        canvas.drawn.extents[side as usize] = extent;
        let end = self.rows - extent.scroll(app.pane(side).scrolled, 0);
        let start = end.saturating_sub(extent.visible);
        more(canvas, area, start, self.rows - end);
        for index in start..end {
            if index > start {
                cut_top(&mut area, (pitch - tall) as u16);
            }
            let (row, place) = ((self.row)(canvas, index), cut_top(&mut area, tall as u16));
            // The helper's rows have to be checked against another game's, so they stay plain.
            let look = |place, symbol| match table.pane(side).scorer() {
                Some(_) => Look::of(app, side, Cell { place: Some(place), symbol }),
                None => Look::Plain,
            };
            columns.draw(canvas, place, index, &row, look);
            // A click on one of the player's own rows recalls it.
            if index < table.pane(side).clues().len() && app.main_field(side).part == Part::Guess {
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
