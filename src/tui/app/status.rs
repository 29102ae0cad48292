//! The lines under the panes: the banner with a verdict or a remark, and the status with what to
//! do next or why the last key did nothing.

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    style::Stylize,
    text::Line,
    widgets::Paragraph,
};

use super::App;
use crate::{
    game::{
        Contestant, Scorer, Setter, Verdict,
        wording::{self, Announcement},
    },
    tui::{
        command::{Command, Page},
        context::{Context, Message},
        theme::Tone,
        widgets::{HitMap, borders, text},
    },
};

#[derive(Debug, Default)]
pub(super) struct Messages {
    /// Why the last key did nothing, or what it did. The next key clears it.
    pub(super) latest: Option<Message>,
    /// Trouble with the stored files. These outlast typing, so that a quick player sees them too.
    warnings: Vec<String>,
    /// How many of the warnings have been on the screen.
    warnings_shown: usize,
}

impl Messages {
    pub(super) fn say(&mut self, tone: Tone, sentence: impl ToString) {
        self.latest = Some(Message::new(tone, sentence));
    }

    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        self.warnings.extend(warnings);
    }

    pub(super) fn mark_warnings_shown(&mut self) {
        self.warnings_shown = self.warnings.len();
    }

    /// Removes the warnings that the player has had the chance to read.
    pub(super) fn dismiss_warnings(&mut self) {
        self.warnings.drain(..std::mem::take(&mut self.warnings_shown));
    }
}

impl App {
    /// Why the last key did nothing, or else what to do next.
    pub(crate) fn status_message(&self) -> Option<Message> {
        match (self.messages.latest.clone(), prompt(self)) {
            // A report of what the last key did leaves a line for what to do next.
            (Some(report), Some(next))
                if report.tone == Tone::Plain && report.detail.is_empty() =>
            {
                Some(report.with_detail(next.text))
            }
            (latest, next) => latest.or(next),
        }
    }
}

/// Draws the verdict of a contest, or else remarks on the game. The line is always there, so a
/// verdict moves nothing.
pub(super) fn draw_banner(cx: &Context, frame: &mut Frame, hits: &mut HitMap) {
    let Some(Announcement { verdict, headline, reason }) = wording::announcement(cx.session())
    else {
        return frame.render_widget(remarks(cx), cx.layout.banner);
    };
    let tone = match verdict {
        Verdict::Won => Tone::Good,
        Verdict::Drawn => Tone::Accent,
        Verdict::Lost => Tone::Bad,
    };
    // A short window has no banner, so there the verdict covers the header.
    let area = if cx.layout.banner.is_empty() { cx.layout.header } else { cx.layout.banner };
    let whole = Line::from(format!("{headline}  ·  {reason}"));
    let line = if whole.width() <= area.width.into() { whole } else { Line::from(headline) };
    borders::clear(&cx.theme, frame, area);
    frame.render_widget(line.centered().style(cx.theme.filled_style(tone)), area);
    hits.block(area);
}

/// What is special about this game, the most important first, as much as fits on one line.
fn remarks(cx: &Context) -> Line<'static> {
    let session = cx.session();
    let scorer = session.scorer();
    let is_new = scorer.is_some_and(Scorer::is_unplayed);
    let if_so = |is_so: bool, remark: &str| is_so.then(|| remark.to_owned());
    let remarks = [
        (Tone::Warning, wording::match_point(session)),
        (Tone::Accent, wording::odds(session)),
        (
            Tone::Quiet,
            if_so(scorer.is_some_and(Scorer::is_assisted), "Your game counts as assisted"),
        ),
        (
            Tone::Quiet,
            if_so(
                scorer.is_some_and(|scorer| scorer.setter() == Setter::Evasive),
                "The setter is evasive",
            ),
        ),
        (
            Tone::Quiet,
            if_so(is_new && session.ignores_row_limit(), "There is no limit on rows here"),
        ),
        (Tone::Quiet, if_so(is_new && session.ignores_setter(), "The setter is always fair here")),
    ];
    let mut line = Line::default();
    for (tone, remark) in remarks {
        let Some(remark) = remark.map(|remark| cx.theme.text(tone, format!(" {remark}."))) else {
            continue;
        };
        if line.width() + remark.width() <= cx.layout.banner.width.into() {
            line.push_span(remark);
        }
    }
    line
}

/// Draws the status. Warnings, and a message that needs more than its two lines, cover the bottom of
/// the panes instead of moving them.
pub(super) fn draw(app: &App, frame: &mut Frame, hits: &mut HitMap) {
    let cx = &app.cx;
    let status = cx.layout.status;
    let width = status.inner(Margin::new(1, 0)).width;
    let message = app.status_message();
    let warnings = app
        .messages
        .warnings
        .iter()
        .flat_map(|warning| text::wrap(&cx.theme, Tone::Warning, warning, width));
    let mut lines: Vec<_> = warnings.collect();
    let extra_room = usize::from(cx.layout.overlay().height / 3);
    truncate(&mut lines, extra_room);

    let mut own = message.map(|message| message_lines(cx, &message, width)).unwrap_or_default();
    own.resize(own.len().max(status.height.into()), Line::default());
    truncate(&mut own, usize::from(status.height) + extra_room - lines.len());
    lines.extend(own);

    let height = lines.len() as u16;
    let area = Rect { y: status.bottom() - height, height, ..status };
    borders::clear(&cx.theme, frame, area);
    frame.render_widget(Paragraph::new(lines), area.inner(Margin::new(1, 0)));
    // Like any click, one here dismisses the warnings.
    hits.add(area, Command::Dismiss);
}

/// The message's text in bold, and its detail if that fits in the status too.
fn message_lines(cx: &Context, message: &Message, width: u16) -> Vec<Line<'static>> {
    let text = text::wrap(&cx.theme, message.tone, &message.text, width);
    let mut lines: Vec<_> = text.into_iter().map(Stylize::bold).collect();
    let detail = text::wrap(&cx.theme, Tone::Plain, &message.detail, width);
    if lines.len() + detail.len() <= cx.layout.status.height.into() {
        lines.extend(detail);
    }
    lines
}

/// Cuts `lines` to `height`, and marks the cut.
fn truncate(lines: &mut Vec<Line>, height: usize) {
    if lines.len() > height {
        lines.truncate(height);
        if let Some(last) = lines.last_mut() {
            last.push_span("…");
        }
    }
}

/// What to do next.
fn prompt(app: &App) -> Option<Message> {
    let cx = &app.cx;
    if app.input.awaits_command_letter() {
        return Some(Message::new(Tone::Accent, "Press a command's letter"));
    }
    if app.is_queueing_input() && cx.activity.is_some() {
        return Some(cx.working("Your move waits for the computer"));
    }
    if app.overlay.is_none()
        && app.enter_starts_next_game()
        && !cx.is_playing_on
        && let Some(message) = prompt_after_game(cx)
    {
        return Some(message);
    }
    app.active_component().prompt(cx).or_else(|| app.pane(cx.focus.side.other()).prompt(cx))
}

/// What to do after a game that concerns both panes. After any other game, the game's own pane
/// gives the prompt.
fn prompt_after_game(cx: &Context) -> Option<Message> {
    let session = cx.session();
    let share = cx.key(Command::Open(Page::Share));
    if let Some((next, what)) = wording::about_shown_code(session, &share) {
        return Some(Message::plain(format!("Press Enter to play {next}")).with_detail(what));
    }
    let next = format!("Press Enter for {}", wording::next_game(session));
    if cx.offers_to_play_on() {
        return Some(Message::plain(next).with_detail(offer_to_play_on(cx)));
    }
    if session.finished_day().is_some() && wording::to_send(session).is_none() {
        let done = format!("{}. Press {share} for a result to share", wording::day_done(session));
        return Some(Message::plain(done).with_detail(next));
    }
    if session.verdict().is_none() && session.finished_day().is_none() {
        return None;
    }
    Some(match wording::to_send(session) {
        Some(what) => Message::plain(format!("Press {share} {what}")).with_detail(next),
        None => Message::plain(next).with_detail(wording::next_stakes(session).unwrap_or_default()),
    })
}

fn offer_to_play_on(cx: &Context) -> String {
    let session = cx.session();
    if session.playing_on().map(|side| session.contestant(side)) == Some(Contestant::Computer) {
        "Or press Space to let the computer finish".to_owned()
    } else {
        format!(
            "Or press Space to play on, or {} to see the {}",
            cx.key(Command::Reveal),
            cx.code_noun()
        )
    }
}
