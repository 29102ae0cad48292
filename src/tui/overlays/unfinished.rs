//! The unfinished games of every mode and board.

use ratatui::{
    Frame,
    layout::{Rect, Size},
};

use super::choices;
use crate::{
    game::wording,
    open_games::UnfinishedGame,
    tui::{
        command::Command,
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            key_hints,
        },
        context::{CommandError, Context, Message},
        widgets::{HitMap, Links, borders::Popup},
    },
};

const WIDTH: u16 = 74;

pub(super) struct UnfinishedGames {
    games: Vec<UnfinishedGame>,
    line: usize,
}

impl UnfinishedGames {
    pub(super) fn open(cx: &Context) -> Result<Self, CommandError> {
        let games = cx.games.unfinished();
        if games.is_empty() {
            return Err("You have no unfinished games".into());
        }
        Ok(Self { games, line: 0 })
    }

    fn resume(&self, line: usize) -> HandleResult {
        handled([Effect::Resume(self.games[line].clone())])
    }
}

fn describe(game: &UnfinishedGame) -> String {
    let mut mode = wording::mode_name(game.mode.kind()).to_owned();
    if let Some(date) = game.mode.day() {
        mode += &format!(" {date}");
    }
    let sender = game.mode.challenge().map(|code| code.sent().by.name.as_str());
    if let Some(name) = sender.filter(|name| !name.is_empty()) {
        mode += &format!(" from {name}");
    }
    let rows = match game.rows {
        [left, right] if left > 0 && right > 0 => format!("{left} + {right} rows"),
        [left, right] => wording::counted((left + right) as u64, "row"),
    };
    let standing =
        game.standing.as_ref().map(|standing| format!(" · {standing}")).unwrap_or_default();
    format!("{mode}, {rows}{standing} · {}", wording::short_board(game.rules))
}

impl Overlay for UnfinishedGames {}

impl Component for UnfinishedGames {
    fn handle(&mut self, _: &Context, command: Command) -> HandleResult {
        if let Some(line) = choices::selected_line(command, self.line, self.games.len()) {
            self.line = line;
            return HANDLED;
        }
        match command {
            Command::Enter => self.resume(self.line),
            Command::Line(line) => self.resume(line),
            _ => NOT_HANDLED,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let width = Popup::room(area, WIDTH).width;
        let line = |(line, game)| {
            let label =
                choices::line_label(&cx.theme, &describe(game), width.into(), line == self.line);
            let mut links = Links::default();
            links.link(label, Command::Line(line));
            links
        };
        let lines: Vec<_> = self.games.iter().enumerate().map(line).collect();
        let size = Size::new(width, lines.len().try_into().unwrap_or(area.height).min(area.height));
        Popup::draw(&cx.theme, frame, area, hits, "Unfinished games", size)
            .draw_list(frame, hits, &lines, self.line);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        Some(
            Message::plain("Choose a game to go on with, then Enter")
                .with_detail("The game that you leave is kept"),
        )
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Enter, "play"),
            (true, Command::Escape, "close"),
            (true, Command::DOWN, "choose"),
        ])
    }
}
