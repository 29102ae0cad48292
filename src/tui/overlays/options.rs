//! The options. They edit one draft of the settings, which Enter applies and Esc discards.

use ratatui::{
    Frame,
    layout::{Rect, Size},
};

use super::{choices, setting::Setting};
use crate::{
    store::Settings,
    tui::{
        command::{Command, Edit},
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            key_hints,
        },
        context::{CommandError, Context, Message},
        theme::Tone,
        widgets::{Button, HitMap, Links, borders::Popup},
    },
};

const WIDTH: u16 = 68;
const LABEL_WIDTH: usize = 12;

const EVERYDAY: &[Setting] = &[
    Setting::Game,
    Setting::Symbols,
    Setting::Assistance,
    Setting::CrossOut,
    Setting::ScoreOrder,
    Setting::Theme,
    Setting::Motion,
];

const HOUSE_RULES: &[Setting] = &[
    Setting::Holes,
    Setting::Colours,
    Setting::Repeats,
    Setting::LeadingZero,
    Setting::FreeGuesses,
    Setting::WhitePegs,
    Setting::Rows,
    Setting::Setter,
];

pub(super) struct Options {
    draft: Settings,
    shows_house_rules: bool,
    /// The selected line. The line after the last setting switches between the everyday options and
    /// the house rules.
    line: usize,
    /// A number that is being typed. It goes into the draft when the player leaves its line.
    typed: Option<usize>,
}

impl Options {
    pub(super) fn new(cx: &Context) -> Self {
        Self { draft: cx.settings.clone(), shows_house_rules: false, line: 0, typed: None }
    }

    fn settings(&self) -> &'static [Setting] {
        if self.shows_house_rules { HOUSE_RULES } else { EVERYDAY }
    }

    /// The setting on the selected line. The last line has none.
    fn selected(&self) -> Option<Setting> {
        self.settings().get(self.line).copied()
    }

    fn turn_page(&mut self) -> HandleResult {
        self.shows_house_rules = !self.shows_house_rules;
        self.line = 0;
        HANDLED
    }

    /// Takes a digit or Backspace on a line that has a number. Returns whether it did.
    fn type_number(&mut self, command: Command) -> bool {
        let so_far = self.typed.unwrap_or(0);
        match command {
            _ if !self.selected().is_some_and(Setting::takes_number) => return false,
            Command::Type(digit @ '0'..='9') => {
                self.typed =
                    Some(so_far.saturating_mul(10).saturating_add(digit as usize - '0' as usize));
            }
            Command::Edit(Edit::Backspace) => self.typed = (so_far >= 10).then_some(so_far / 10),
            _ => return false,
        }
        true
    }

    fn accept_typed_number(&mut self) -> Result<(), CommandError> {
        if let Some((number, setting)) = self.typed.take().zip(self.selected()) {
            let settings = setting.with_number(&self.draft, number);
            self.draft = settings.map_err(|cause| CommandError::check(setting.label(), cause))?;
        }
        Ok(())
    }

    fn setting_line(&self, cx: &Context, line: usize, setting: Setting, width: u16) -> Links {
        let is_selected = line == self.line;
        let mut links = Links::default();
        links.link(
            choices::line_label(&cx.theme, setting.label(), LABEL_WIDTH, is_selected),
            Command::Line(line),
        );
        if let Some(number) = self.typed.filter(|_| is_selected) {
            links.text("  ");
            links.text(choices::chosen_value(&cx.theme, &number.to_string(), true));
        } else {
            let alternatives = setting.alternatives(&self.draft, &cx.settings);
            choices::append_alternatives(
                &cx.theme,
                &mut links,
                line,
                &alternatives,
                is_selected,
                width.into(),
            );
        }
        links
    }

    fn other_page_line(&self, cx: &Context, width: u16) -> Links {
        let (label, contents) = if self.shows_house_rules {
            ("‹ Back", " to the other options")
        } else {
            ("Custom ›", " house rules: holes, colours, repeats, rows")
        };
        let line = self.settings().len();
        let mut links = Links::default();
        links.link(
            choices::line_label(&cx.theme, label, LABEL_WIDTH, line == self.line),
            Command::Line(line),
        );
        if links.width() + contents.len() <= width.into() {
            links.link(cx.theme.text(Tone::Quiet, contents), Command::Line(line));
        }
        links
    }
}

impl Overlay for Options {}

impl Component for Options {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        if command == Command::Escape {
            return handled([Effect::Close]);
        }
        if self.type_number(command) {
            return HANDLED;
        }
        self.accept_typed_number()?;
        if let Some(line) = choices::selected_line(command, self.line, self.settings().len() + 1) {
            self.line = line;
            return HANDLED;
        }
        if let Command::Line(line) | Command::Choose { line, .. } = command {
            self.line = line;
        }
        match (command, self.selected()) {
            (Command::Enter | Command::LEFT | Command::RIGHT | Command::Line(_), None) => {
                self.turn_page()
            }
            (Command::Enter | Command::Apply, _) => {
                handled([Effect::Close, Effect::ApplySettings(self.draft.clone())])
            }
            (Command::Line(_), _) => HANDLED,
            (Command::Open(_), _) if self.draft != cx.settings => {
                Err("First press Enter to apply your changes, or Esc to cancel them".into())
            }
            (Command::Type('0'..='9'), Some(setting)) => {
                Err(format!("{} takes no number: choose with the arrows", setting.label()).into())
            }
            (_, Some(setting)) => {
                let alternatives = setting.alternatives(&self.draft, &cx.settings);
                let Some(index) = choices::picked(&alternatives, command) else {
                    return NOT_HANDLED;
                };
                self.draft = choices::settings_with(setting.label(), &alternatives[index])?;
                HANDLED
            }
            _ => NOT_HANDLED,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let width = Popup::room(area, WIDTH).width;
        let settings = self.settings().iter().enumerate();
        let mut lines: Vec<_> =
            settings.map(|(line, &setting)| self.setting_line(cx, line, setting, width)).collect();
        lines.push(self.other_page_line(cx, width));

        let title = if self.shows_house_rules { "Options: custom game" } else { "Options" };
        let popup =
            Popup::draw(&cx.theme, frame, area, hits, title, Size::new(width, lines.len() as u16));
        popup.draw_list(frame, hits, &lines, self.line);
        let buttons = [
            Button::new("Apply", Command::Apply).default_if(self.selected().is_some()),
            Button::new("Cancel", Command::Escape),
        ];
        popup.draw_buttons(&cx.theme, frame, hits, &buttons);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        let Some(setting) = self.selected() else {
            let page = if self.shows_house_rules { "the other options" } else { "the house rules" };
            return Some(Message::plain(format!("Press Enter for {page}")));
        };
        let how = if setting.takes_number() {
            "Type a number or use the arrows"
        } else {
            "Choose with the arrows"
        };
        let message = Message::plain(format!("{how}. Nothing changes until you press Enter"));
        Some(message.with_detail(setting.about(&self.draft)))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let is_on_a_setting = self.selected().is_some();
        key_hints([
            (true, Command::Enter, if is_on_a_setting { "apply" } else { "open" }),
            (true, Command::Escape, "cancel"),
            (true, Command::DOWN, "choose"),
            (is_on_a_setting, Command::RIGHT, "change"),
        ])
    }
}
