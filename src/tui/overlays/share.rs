//! A result and a challenge code to pass on. Both are shown, since not every terminal allows copying.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect, Size},
    text::Line,
};

use crate::{
    game::{Challenge, Name, wording},
    tui::{
        command::Command,
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            handled_if, key_hints,
        },
        context::{CommandError, Context, Message},
        editors::{Scroll, TextEditor, first_line},
        theme::Tone,
        widgets::{Button, HitMap, borders::Popup, draw_text_field, text, today},
    },
};

const WIDTH: u16 = 68;
/// A blank line, and the field for the name.
const NAME_LINES: u16 = 2;
const COPY_CODE: Command = Command::Type('c');
const COPY_RESULT: Command = Command::Type('e');

pub(super) struct Share {
    code: Option<Challenge>,
    /// Whether the challenge code is a new one, which gets the player's id and name.
    signs_code: bool,
    /// Whether the code goes to the clipboard, instead of the result.
    copies_code: bool,
    /// The name, while it is being typed.
    name: Option<TextEditor>,
    /// What was last sent to the clipboard.
    copied: Option<String>,
    scroll: Scroll,
}

impl Share {
    pub(super) fn open(cx: &Context) -> Result<Self, CommandError> {
        let session = cx.session();
        let new_code = session.challenge(&cx.symbols());
        let signs_code = new_code.is_some();
        let code = new_code.or(session.shown_code().cloned());
        if code.is_none() && cx.shareable().is_none() {
            return Err("There is a result to copy when your game is over".into());
        }
        let copies_code = session.is_for_sending();
        Ok(Self {
            code,
            signs_code,
            copies_code,
            name: None,
            copied: None,
            scroll: Scroll::default(),
        })
    }

    fn stored_name(cx: &Context) -> TextEditor {
        TextEditor::new(cx.signature.as_ref().map_or("", |signature| signature.name.as_str()))
    }

    /// The message for the friend, which ends in the command that opens the code.
    fn code_message(&self, cx: &Context) -> Option<String> {
        let mut code = self.code.clone()?;
        if let Some(signature) = cx.signature.clone().filter(|_| self.signs_code) {
            code = code.signed(signature);
        }
        Some(wording::challenge_message(&code))
    }

    fn is_reply(&self) -> bool {
        self.code.as_ref().is_some_and(|code| code.reply().is_some())
    }

    fn lines(&self, cx: &Context, width: u16) -> Vec<Line<'static>> {
        let wrap = |tone, text: &str| text::wrap(&cx.theme, tone, text, width);
        let mut sections = Vec::from_iter(cx.shareable().map(|result| wrap(Tone::Plain, &result)));
        if !cx.layout.shows_both_panes() {
            // A narrow window has no room for the day's card beside the game, so show it here.
            sections.push(today::lines(cx, width));
        }
        if let Some(message) = self.code_message(cx) {
            let lead = if self.is_reply() {
                "Send this reply back:"
            } else if cx.session().finished_day().is_some() {
                "Challenge a friend, for whom it is then the daily game:"
            } else {
                "Challenge a friend to find the same secret:"
            };
            let position = if cx.session().is_for_sending() { 0 } else { sections.len() };
            sections
                .insert(position, [wrap(Tone::Plain, lead), wrap(Tone::Accent, &message)].concat());
        }
        sections.retain(|section| !section.is_empty());
        sections.join(&Line::default())
    }

    fn name_lines(&self) -> u16 {
        if self.signs_code { NAME_LINES } else { 0 }
    }

    fn edit_name(&mut self, command: Command) -> HandleResult {
        let Some(name) = &mut self.name else { return NOT_HANDLED };
        if command == Command::Escape {
            self.name = None;
            return HANDLED;
        }
        if matches!(command, Command::Enter | Command::NextField) {
            let name = Name::new(name.text());
            self.name = None;
            self.copies_code = true;
            return handled([Effect::SetName(name)]);
        }
        name.edit(command);
        HANDLED
    }

    /// The code or the result, whichever the player has chosen.
    fn text_to_copy(&self, cx: &Context) -> String {
        let code = self.code_message(cx).filter(|_| self.copies_code);
        code.or_else(|| cx.shareable()).unwrap_or_default()
    }

    fn copy(&mut self, cx: &Context, copies_code: bool) -> HandleResult {
        self.copies_code = copies_code;
        handled([Effect::Copy(self.text_to_copy(cx))])
    }
}

impl Overlay for Share {}

impl Component for Share {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        match command {
            _ if self.name.is_some() => self.edit_name(command),
            Command::NextField if self.signs_code => {
                self.name = Some(Self::stored_name(cx));
                HANDLED
            }
            Command::Type('c' | 'C') | Command::RIGHT if self.signs_code => self.copy(cx, true),
            Command::Type('e' | 'E') | Command::LEFT if self.signs_code => self.copy(cx, false),
            _ => {
                let room = Popup::room(cx.layout.overlay(), WIDTH);
                let height = room.height.saturating_sub(self.name_lines());
                handled_if(self.scroll.handle(
                    command,
                    self.lines(cx, room.width).len(),
                    height.into(),
                ))
            }
        }
    }

    fn paste(&mut self, _: &Context, text: &str) -> HandleResult {
        let Some(name) = &mut self.name else { return NOT_HANDLED };
        name.insert(first_line(text)?.chars());
        HANDLED
    }

    fn takes_text(&self, _: &Context) -> bool {
        self.name.is_some()
    }

    /// Copies again whenever the text changes: the computer's game and the streak may be worked out
    /// after the page has opened.
    fn update(&mut self, cx: &Context) -> Option<Effect> {
        let text = self.text_to_copy(cx);
        if self.copied.as_ref() == Some(&text) {
            return None;
        }
        self.copied = Some(text.clone());
        Some(Effect::Copy(text))
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let theme = &cx.theme;
        let width = Popup::room(area, WIDTH).width;
        let lines = self.lines(cx, width);
        let size = Size::new(width, lines.len() as u16 + self.name_lines());
        let popup = Popup::draw(theme, frame, area, hits, "Share", size);
        let [body, name] = popup.inner.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(self.name_lines()),
        ]));
        popup.draw_text(frame, body, &lines, self.scroll);
        let Some(name) = name.rows().next_back() else { return };

        let name = Rect { width: name.width.min(26), ..name };
        let stored = Self::stored_name(cx);
        draw_text_field(
            theme,
            frame,
            name,
            "Your name",
            self.name.as_ref().unwrap_or(&stored),
            self.name.is_some(),
        );
        hits.add(name, Command::NextField);
        if self.name.is_none() {
            let code = if self.is_reply() { "Copy reply" } else { "Copy challenge" };
            let buttons = [Button::new("Copy result", COPY_RESULT), Button::new(code, COPY_CODE)];
            popup.draw_buttons(theme, frame, hits, &buttons);
        }
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        if self.name.is_some() {
            let message = Message::plain("Type your name, then Enter");
            return Some(
                message.with_detail(
                    "Its first 12 characters go into the code, for your friend to see",
                ),
            );
        }
        let what = match (self.copies_code, self.is_reply()) {
            (true, true) => "reply",
            (true, false) => "challenge",
            (false, _) => "result",
        };
        let message = Message::plain(format!("Paste the {what} where you like"));
        Some(
            message.with_detail(
                "Your terminal was asked to copy it. If it did not, Shift-drag over it",
            ),
        )
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let is_naming = self.name.is_some();
        let has_choice = self.signs_code && !is_naming;
        key_hints([
            (is_naming, Command::Enter, "done"),
            (!is_naming, Command::Escape, "close"),
            (has_choice, Command::NextField, "your name"),
            (has_choice && !self.copies_code, COPY_CODE, "copy the code"),
            (has_choice && self.copies_code, COPY_RESULT, "copy the result"),
        ])
    }
}
