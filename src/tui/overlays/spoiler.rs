//! Asks before opening a challenge code that reveals the target of an unfinished game.

use ratatui::{
    Frame,
    layout::{Rect, Size},
    widgets::Paragraph,
};

use crate::{
    game::GameMode,
    tui::{
        command::Command,
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            key_hints,
        },
        context::{Context, Message},
        theme::Tone,
        widgets::{Button, HitMap, borders::Popup, text},
    },
};

const WIDTH: u16 = 56;

pub(crate) struct SpoilerQuestion {
    code: GameMode,
    /// Whether Enter gives up the game. This starts as false, since Enter often follows a paste.
    gives_up: bool,
}

impl SpoilerQuestion {
    pub(crate) fn new(code: GameMode) -> Self {
        Self { code, gives_up: false }
    }

    fn give_up(&self) -> HandleResult {
        handled([Effect::Close, Effect::GiveUpFor(self.code.clone())])
    }
}

impl Overlay for SpoilerQuestion {}

impl Component for SpoilerQuestion {
    fn handle(&mut self, _: &Context, command: Command) -> HandleResult {
        match command {
            Command::Apply => self.give_up(),
            Command::Enter if self.gives_up => self.give_up(),
            Command::LEFT | Command::RIGHT | Command::NextField => {
                self.gives_up = !self.gives_up;
                HANDLED
            }
            _ => NOT_HANDLED,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let game = if cx.session().mode().day().is_some() { "daily game" } else { "challenge" };
        let question = format!(
            "That code shows the secret of this {game}, which you have not finished. \
             Opening it now gives the {game} up."
        );
        let width = Popup::room(area, WIDTH).width;
        let lines = text::wrap(&cx.theme, Tone::Plain, &question, width);
        let size = Size::new(width, lines.len() as u16);
        let popup = Popup::draw(&cx.theme, frame, area, hits, "See the secret?", size);
        frame.render_widget(Paragraph::new(lines), popup.inner);
        let buttons = [
            Button::new("Play first", Command::Escape).default_if(!self.gives_up),
            Button::new("Give up", Command::Apply).default_if(self.gives_up),
        ];
        popup.draw_buttons(&cx.theme, frame, hits, &buttons);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        Some(if self.gives_up {
            Message::new(Tone::Warning, "Press Enter to give up and see the secret")
        } else {
            Message::plain("Press Enter to play first, and open the code afterwards")
        })
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Enter, "confirm"),
            (true, Command::RIGHT, "choose"),
            (true, Command::Escape, "close"),
        ])
    }
}
