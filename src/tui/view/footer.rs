//! The bottom line: the keys that apply now. Each can be clicked.

use ratatui::layout::Rect;

use super::canvas::{Canvas, inset};
use crate::{
    game::Side,
    tui::{
        app::{App, Page},
        command::{Command, Direction, Focus, Pane},
        keymap::key_for,
        theme::Tone,
    },
};

const SEPARATOR: &str = " · ";

struct Offer {
    key: String,
    action: &'static str,
    command: Command,
}

fn offer(command: Command, action: &'static str) -> Offer {
    let key = match command {
        Command::Arrow(Direction::Down) => "↑↓".to_owned(),
        Command::Arrow(_) => "←→".to_owned(),
        _ => key_for(command),
    };
    Offer { key, action, command }
}

pub(super) fn draw(app: &App, canvas: &mut Canvas, area: Rect) {
    let mut area = inset(area, 1);
    let (mut offers, mut always) =
        (offers(app, canvas.drawn.overlay.scrolls()), vec![offer(Command::Quit, "quit")]);
    if app.overlay.is_none() {
        always.insert(0, offer(Command::Help, "help"));
    }
    offers.iter_mut().for_each(|offer| offer.key = canvas.key_names(&offer.key));
    let width = |offer: &Offer| offer.key.chars().count() + 1 + offer.action.len() + 3;
    let room = (usize::from(area.width) + 3).saturating_sub(always.iter().map(width).sum());
    while offers.iter().map(width).sum::<usize>() > room {
        offers.pop();
    }
    for (index, Offer { key, action, command }) in offers.into_iter().chain(always).enumerate() {
        if index > 0 {
            canvas.put(&mut area, canvas.span(Tone::Quiet, SEPARATOR));
        }
        let words =
            vec![canvas.strong(Tone::Accent, key), canvas.span(Tone::Quiet, format!(" {action}"))];
        let taken = canvas.put(&mut area, words);
        canvas.hotspot(taken, command);
    }
}

/// The most useful first, since the last are dropped in a narrow window.
fn offers(app: &App, scrolls: bool) -> Vec<Offer> {
    use Command as C;
    let (table, scorer) = (&app.table, app.table.scorer());
    let (down, across) = (C::Arrow(Direction::Down), C::Arrow(Direction::Right));
    let reviewable = scorer.is_over() && !scorer.board().is_empty();
    let retractable = table.check_retract().is_ok();
    let guessing = !scorer.is_over() && table.turn() != Some(Side::Computer);
    let random =
        !table.is_match() || (!table.random_starts_over() && table.guesser().target().is_none());
    let mut offers = match (app.overlay.as_ref().map(|overlay| &overlay.page), app.focus) {
        (Some(Page::Options(_)), _) => {
            vec![(true, C::Enter, "done"), (true, down, "choose"), (true, across, "change")]
        }
        (Some(Page::Statistics(_)), _) => {
            vec![(true, C::Escape, "close"), (true, across, "board"), (scrolls, down, "scroll")]
        }
        (Some(_), _) => vec![(true, C::Escape, "close"), (scrolls, down, "scroll")],
        (None, Focus::Notes) => vec![
            (true, C::Escape, "back"),
            (true, down, "row"),
            (true, across, "symbol"),
            (true, C::Enter, "mark"),
            (true, C::Notes, "hide"),
        ],
        (None, _) if table.verdict().is_some() => {
            vec![
                (true, C::Enter, "next game"),
                (reviewable, C::Review, "review"),
                (retractable, C::Retract, "retract"),
            ]
        }
        // Before the first guess, the choice of game matters more than help with it.
        (None, Focus::Guess) if scorer.is_fresh() && !table.is_match() => {
            vec![(true, C::Enter, "guess"), (true, C::NextField, "next field")]
        }
        (None, Focus::Guess) => vec![
            (guessing, C::Enter, "guess"),
            (scorer.is_over() && !table.is_match(), C::New(Some(Pane::Scorer)), "new"),
            (reviewable, C::Review, "review"),
            (guessing, C::Hint, "hint"),
            (guessing, C::Notes, "notes"),
            (!scorer.is_over(), C::Reveal, "reveal"),
            (table.is_match() && retractable, C::Retract, "retract"),
            (!table.is_match(), C::NextField, "next field"),
            (!scorer.is_over(), C::New(None), "new"),
        ],
        (None, focus) => vec![
            (focus == Focus::Score && table.check_score().is_ok(), C::Enter, "score"),
            (focus == Focus::Target && !app.target_is_fixed(), C::Enter, target_action(app)),
            (retractable, C::Retract, "retract"),
            (random, C::Random, "random"),
            (true, C::New(None), "new"),
            (true, C::NextField, "next field"),
        ],
    };
    if app.overlay.is_none() && app.focus != Focus::Notes {
        let series = if table.is_match() { "leave match" } else { "match" };
        offers.extend([
            (true, C::Match, series),
            (true, C::Options, "options"),
            (true, C::Statistics, "statistics"),
        ]);
    }
    let applying = offers.into_iter().filter(|(applies, ..)| *applies);
    applying.map(|(_, command, action)| offer(command, action)).collect()
}

/// What Enter does in the target field.
fn target_action(app: &App) -> &'static str {
    let guesser = app.table.guesser();
    match guesser.audit() {
        Some(number) if number.to_string() == app.target.text() => "go back",
        _ if !app.table.takes_disclosure() || app.target.is_empty() => "new",
        _ if guesser.is_inconsistent() => "check",
        _ => "score for me",
    }
}
