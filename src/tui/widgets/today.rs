//! The card of a finished daily game: the streak, the earlier days, and the time to the next.

use std::cmp::Ordering;

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    text::Line,
    widgets::Paragraph,
};

use super::{
    HitMap,
    bars::{self, Bar},
    borders, text,
};
use crate::{
    game::{Side, wording::counted},
    store::Histogram,
    tui::{
        command::{Command, Page},
        context::Context,
        theme::Tone,
    },
};

const MOST_BARS: usize = 5;

/// Draws the card over the bottom of `pane`, if the day is finished and the card leaves room for
/// the pane's rows.
pub(crate) fn draw(cx: &Context, frame: &mut Frame, pane: Rect, hits: &mut HitMap) {
    let inside = pane.inner(Margin::new(2, 1));
    let lines = lines(cx, inside.width);
    let height = lines.len() as u16 + 1;
    if lines.is_empty() || 2 * height > inside.height {
        return;
    }
    let area = Rect { y: inside.bottom() - height, height, ..inside };
    borders::clear(&cx.theme, frame, area.outer(Margin::new(1, 0)));
    let heading = text::rule(&cx.theme, "Today", area.width);
    frame.render_widget(Paragraph::new([vec![heading], lines].concat()), area);
    hits.add(area, Command::Open(Page::Share));
}

/// The card's text. It is empty unless the player has finished a daily game or puzzle.
pub(crate) fn lines(cx: &Context, width: u16) -> Vec<Line<'static>> {
    let Some(date) = cx.session().finished_day() else { return Vec::new() };
    let mut lines = Vec::new();
    if let Some(streak) = cx.streak() {
        let tone = if streak.current > 0 { Tone::Good } else { Tone::Warning };
        lines.push(Line::from_iter([
            cx.theme.filled(tone, format!(" Streak {} ", counted(streak.current, "day"))),
            format!("  longest {}", counted(streak.best, "day")).into(),
        ]));
    }
    if let Some(days) = cx.daily_guesses() {
        lines.extend(chart(cx, days, width));
    }
    let minutes = cx.games.clock().until_tomorrow().as_secs().div_ceil(60);
    lines.push(Line::from(match date.cmp(&cx.today()) {
        Ordering::Less => format!("The next is ready: press {}", cx.key(Command::Open(Page::Menu))),
        Ordering::Equal => format!("Next in {} h {} min, at midnight", minutes / 60, minutes % 60),
        Ordering::Greater => "That was tomorrow's".to_owned(),
    }));
    lines
}

/// The days by the guesses that they took, with today's bar marked.
fn chart(cx: &Context, days: &Histogram, width: u16) -> Vec<Line<'static>> {
    let today = cx.session().seat(Side::Right).found_in();
    let buckets = Histogram::buckets([days; 2], MOST_BARS);
    let most = buckets.iter().map(|&bucket| days.within(bucket)).max().unwrap_or(0);
    let bars = buckets.into_iter().map(|bucket| {
        let count = days.within(bucket);
        let is_today = today.is_some_and(|guesses| bucket.has(guesses));
        let tone = if is_today { Tone::Good } else { Tone::Quiet };
        let caption = match count {
            0 => String::new(),
            _ if is_today => format!("{} ← today", counted(count, "day")),
            _ => counted(count, "day"),
        };
        let label = format!("{:<11}", bucket.in_words()).into();
        Bar { label, value: count.into(), tone, caption: cx.theme.text(tone, caption) }
    });
    let caption_width = format!("{most} days ← today").chars().count();
    bars::chart(&cx.theme, bars, most.into(), width, caption_width)
}
