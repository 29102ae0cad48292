//! The bottom line: the keys that apply now. Each can be clicked.

use ratatui::{Frame, layout::Margin, text::Line};

use super::App;
use crate::{
    game::wording,
    tui::{
        command::{Command, Page},
        component::{KeyHint, key_hints},
        context::Context,
        theme::Tone,
        widgets::{HitMap, Links, text},
    },
};

const SEPARATOR: &str = "  ";

pub(super) fn draw(app: &App, frame: &mut Frame, hits: &mut HitMap) {
    let cx = &app.cx;
    let area = cx.layout.footer.inner(Margin::new(1, 0));
    let is_on_the_board = app.overlay.is_none();
    let hints = current_hints(app);
    // Hide the menu's entry while its key would do something else: a letter may be typed as text,
    // and Esc, where it stands in for that letter, may have another job first.
    let is_menu_hidden = cx.is_typing_text
        || (cx.direct_key(Command::Open(Page::Menu)) == cx.direct_key(Command::Escape)
            && hints.iter().any(|hint| hint.command == Command::Escape));
    let always = entries(
        cx,
        key_hints([
            (is_on_the_board && !is_menu_hidden, Command::Open(Page::Menu), "menu"),
            (is_on_the_board, Command::Open(Page::Help), "help"),
            (true, Command::Quit, "quit"),
        ]),
    );
    let mut changing = entries(cx, hints);
    let width = |entries: &[(Line, Command)]| -> usize {
        entries.iter().map(|(text, _)| text.width() + SEPARATOR.len()).sum()
    };
    let room = (usize::from(area.width) + SEPARATOR.len()).saturating_sub(width(&always));
    while width(&changing) > room {
        changing.pop();
    }

    let mut line = Links::default();
    for (text, command) in changing.into_iter().chain(always) {
        line.link(text, command);
        line.text(SEPARATOR);
    }
    hits.render(frame, line, area);
}

/// The text of each key hint. A hint is left out if its letter is a symbol on this board; its
/// command is still on a button or in the menu.
fn entries(cx: &Context, hints: Vec<KeyHint>) -> Vec<(Line<'static>, Command)> {
    let entry = |KeyHint { command, action }| {
        let key = match command {
            Command::UP => text::key_names(&cx.theme, "↑"),
            Command::DOWN => text::key_names(&cx.theme, "↑↓"),
            Command::RIGHT => text::key_names(&cx.theme, "←→"),
            _ => cx.direct_key(command)?,
        };
        let action = cx.theme.text(Tone::Quiet, format!(" {}", action.to_lowercase()));
        Some((cx.theme.bold(Tone::Accent, key) + action, command))
    };
    hints.into_iter().filter_map(entry).collect()
}

fn current_hints(app: &App) -> Vec<KeyHint> {
    let cx = &app.cx;
    if let Some((_, overlay)) = &app.overlay {
        return overlay.key_hints(cx);
    }
    if let Some(confirming) = app.input.confirming_command() {
        return key_hints([(true, confirming, "confirm"), (true, Command::Escape, "cancel")]);
    }
    let starts_next = app.enter_starts_next_game();
    let mut hints =
        key_hints([(starts_next, Command::Enter, wording::next_game_name(cx.session()))]);
    if starts_next && cx.is_paused_at_verdict() {
        hints.extend(hints_at_verdict(cx));
    } else {
        let own = app.active_component().key_hints(cx).into_iter();
        hints.extend(own.filter(|hint| !starts_next || hint.command != Command::Enter));
    }
    hints.extend(key_hints([(true, Command::Open(Page::Options), "options")]));
    hints.retain(|hint| cx.allows(hint.command));
    hints
}

fn hints_at_verdict(cx: &Context) -> Vec<KeyHint> {
    let session = cx.session();
    let is_target_shown = session.shown_target(session.scorer_side()).is_some();
    let has_guesses = session.scorer().is_some_and(|scorer| !scorer.board().is_empty());
    key_hints([
        (cx.offers_to_play_on(), Command::SPACE, "play on"),
        (true, Command::Reveal, "reveal"),
        (is_target_shown && has_guesses, Command::Open(Page::Review), "review"),
        (is_target_shown, Command::Open(Page::Share), "share"),
        (true, Command::Retract, "retract"),
    ])
}
