//! The top line: the board, and how the match stands.

use ratatui::{layout::Rect, text::Line};

use super::canvas::{Canvas, cut_right, inset, width};
use crate::{
    game::{Choice, Origin, wording},
    tui::{app::App, theme::Tone},
};

pub(super) fn draw(app: &App, canvas: &mut Canvas, area: Rect) {
    let (mut area, table) = (inset(area, 1), &app.table);
    let mut right = Line::default();
    match table.deck().origin {
        Origin::Daily(date) => {
            right.push_span(canvas.strong(Tone::Accent, format!("Daily {date}")))
        }
        Origin::Seeded if !table.is_match() => {
            right.push_span(canvas.span(Tone::Quiet, format!("seed {}", table.deck().seed.0)));
        }
        _ => {}
    }
    if let Some(tally) = table.tally() {
        let gap = if right.spans.is_empty() { "" } else { "  " };
        let drawn =
            if tally.drawn > 0 { format!(", drawn {}", tally.drawn) } else { String::new() };
        right.push_span(canvas.strong(Tone::Accent, format!("{gap}Match")));
        right.push_span(canvas.span(Tone::Quiet, " · "));
        let score = format!("you {}, computer {}{drawn}", tally.won, tally.lost);
        right.push_span(canvas.strong(Tone::Plain, score));
    }
    canvas.line(cut_right(&mut area, width(&right)), right);

    let (rules, level) = (table.rules(), table.guesser().level().name());
    let board = wording::board(rules);
    // With room for only one of them, the level matters more in a match.
    let shorter = if table.is_match() { format!("{rules} · {level}") } else { board.clone() };
    let fitting = [format!("{board} · {level}"), shorter, rules.to_string()]
        .map(|text| format!(" · {text}"))
        .into_iter()
        .find(|text| text.chars().count() + "Mark4  ".len() <= area.width.into());
    if area.width > 5 {
        canvas.put(&mut area, canvas.strong(Tone::Accent, "Mark4"));
        canvas.line(area, canvas.span(Tone::Quiet, fitting.unwrap_or_default()));
    }
}
