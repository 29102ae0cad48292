//! The page where the code of a friend's challenge or reply is entered.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect, Size},
    widgets::Paragraph,
};

use crate::{
    game::{Challenge, GameMode},
    tui::{
        command::Command,
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            key_hints,
        },
        context::{CommandError, Context, Message},
        editors::TextEditor,
        theme::Tone,
        widgets::{Button, HitMap, borders::Popup, draw_text_field, text},
    },
};

const WIDTH: u16 = 62;
const HOW_TO_SEND: &str = "To send a challenge, play Solo and share it at the end. \
    For a secret of your own choice, run: mark4 challenge";

pub(super) struct ChallengeEntry {
    code: TextEditor,
    /// The challenge that Enter goes back to if nothing has been typed.
    under_way: Option<Challenge>,
}

impl ChallengeEntry {
    pub(super) fn new(cx: &Context) -> Self {
        let unfinished = cx.games.unfinished();
        Self {
            code: TextEditor::default(),
            under_way: unfinished.iter().find_map(|game| game.mode.challenge()).cloned(),
        }
    }

    fn challenge(&self) -> Result<Challenge, CommandError> {
        if self.code.text().is_empty() {
            return Ok(self.under_way.clone().ok_or("Paste or type the code first")?);
        }
        self.code.text().parse().map_err(|error| CommandError::check("the code", error))
    }
}

impl Overlay for ChallengeEntry {}

impl Component for ChallengeEntry {
    fn handle(&mut self, _: &Context, command: Command) -> HandleResult {
        match command {
            Command::Enter => {
                let challenge = self.challenge()?;
                handled([
                    Effect::Close,
                    Effect::Switch(challenge.rules(), GameMode::of_challenge(challenge)),
                ])
            }
            Command::Type(typed) if !typed.is_ascii_alphanumeric() => HANDLED,
            _ if command.is_editing() => {
                self.code.edit(command);
                HANDLED
            }
            _ => NOT_HANDLED,
        }
    }

    /// Inserts a pasted piece of a challenge code. A complete one never arrives here, because the
    /// app opens it wherever it is pasted.
    fn paste(&mut self, _: &Context, text: &str) -> HandleResult {
        let is_prose = |word: &&str| {
            *word == "mark4"
                || (word.contains(char::is_lowercase) && !word.contains(char::is_numeric))
        };
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        self.code.insert(words.filter(|word| !is_prose(word)).flat_map(str::chars));
        self.challenge().and(HANDLED)
    }

    fn takes_text(&self, _: &Context) -> bool {
        true
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let theme = &cx.theme;
        let width = Popup::room(area, WIDTH).width;
        let how = text::wrap(theme, Tone::Quiet, HOW_TO_SEND, width);
        let size = Size::new(width, how.len() as u16 + 2);
        let popup = Popup::draw(theme, frame, area, hits, "Open a challenge", size);
        let lines = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1);
        let [field, rest] = popup.inner.layout(&lines);
        draw_text_field(theme, frame, field, "Code", &self.code, true);
        if how.len() <= rest.height.into() {
            frame.render_widget(Paragraph::new(how), rest);
        }
        let buttons = [
            Button::new("Open", Command::Enter).default_if(true),
            Button::new("Cancel", Command::Escape),
        ];
        popup.draw_buttons(theme, frame, hits, &buttons);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        Some(Message::plain(if self.under_way.is_some() && self.code.text().is_empty() {
            "Press Enter to go back to the challenge under way, or paste a new code"
        } else {
            "Paste or type the challenge or the reply that your friend sent, then Enter"
        }))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([(true, Command::Enter, "open"), (true, Command::Escape, "close")])
    }
}
