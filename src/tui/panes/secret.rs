//! A friend's pane before the game. Each friend enters a number that the other must not see.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
};

use super::shared::{PaneTitle, draw_explanation};
use crate::{
    game::{Move, MoveError, Side, wording::a_code},
    tui::{
        command::{Command, Field, Focus},
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, PaneView, handled,
            key_hints,
        },
        context::{Context, Message},
        editors::{CodeEditor, CodeRole, TextEditor, first_line},
        layout::PaneAreas,
        theme::Tone,
        widgets::{
            Board, BoardStyle, Button, GuessRow, HitMap, Holes, Links, Remark, borders,
            draw_text_field, palette,
        },
    },
};

pub(super) struct SecretPane {
    side: Side,
    secret: CodeEditor,
    /// The name takes effect as it is typed.
    name: TextEditor,
}

impl SecretPane {
    pub(super) fn new(cx: &Context, side: Side) -> Self {
        let name = cx.session().friends().map(|friends| friends.names[side as usize].as_str());
        let secret = CodeEditor::new(cx.rules(), CodeRole::Secret);
        Self { side, secret, name: TextEditor::new(name.unwrap_or_default()) }
    }

    fn is_due(&self, cx: &Context) -> bool {
        cx.session().number_due() == Some(self.side)
    }

    fn secret_focus(&self) -> Focus {
        Field::Target.on(self.side)
    }

    fn set_secret(&self, number: Move) -> HandleResult {
        handled([Effect::Play(number), Effect::Reset(self.side), Effect::FollowTurn])
    }

    fn rename(&self) -> HandleResult {
        handled([Effect::Play(Move::Name(self.side, self.name.text().to_owned()))])
    }

    fn draw_entry(&self, cx: &Context, frame: &mut Frame, areas: &PaneAreas, hits: &mut HitMap) {
        let style = BoardStyle::of(cx);
        let focus = self.secret_focus();
        let row = GuessRow {
            remark: Some(Remark::Text(cx.theme.text(Tone::Quiet, "Your secret").into())),
            ..GuessRow::new(Holes::editing(cx, &self.secret, focus))
        };
        hits.render(frame, Board::new(style, cx.layout.row, vec![row]), areas.target);
        borders::clear(&cx.theme, frame, areas.palette);
        hits.render(
            frame,
            palette::symbols(style, focus, None, areas.palette.width),
            areas.palette,
        );
        let buttons = [
            Button::new("Random", Command::Random),
            Button::new("Set", Command::Submit(focus)).default_if(cx.focus == focus),
        ];
        hits.render(frame, Links::buttons(&cx.theme, &buttons, areas.buttons.width), areas.buttons);
    }

    fn instructions(&self, cx: &Context) -> [String; 2] {
        let own = cx.session().contestant(self.side);
        let other = cx.session().contestant(self.side.other());
        let noun = cx.code_noun();
        if self.is_due(cx) {
            [
                format!("{own}, think of {}.", a_code(cx.rules(), &cx.alphabet)),
                format!("Type it for {other} to find. It stays hidden."),
            ]
        } else if self.side == Side::Left {
            [format!("{own}'s {noun} is set."), "Look away from the keys!".to_owned()]
        } else {
            [format!("{own}, look away from the keys!"), format!("Your {noun} comes next.")]
        }
    }
}

impl PaneView for SecretPane {
    fn fields(&self, cx: &Context) -> &'static [Field] {
        if self.is_due(cx) { &[Field::Target, Field::Name] } else { &[Field::Name] }
    }

    fn reset(&mut self, _: &Context) {
        self.secret.clear();
    }
}

impl Component for SecretPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let is_naming = cx.focus.field == Field::Name;
        match command {
            Command::Notes => Err(MoveError::NumbersFirst.into()),
            Command::Random if self.is_due(cx) => self.set_secret(Move::Random),
            Command::Enter | Command::Escape if is_naming => handled([Effect::FollowTurn]),
            Command::Enter => {
                self.secret.move_to_first_empty();
                self.set_secret(Move::GiveNumber(self.secret.code(cx)?))
            }
            Command::Escape if !self.secret.is_empty() => handled([Effect::Reset(self.side)]),
            _ if !command.is_editing() => NOT_HANDLED,
            _ if is_naming => {
                self.name.edit(command);
                self.rename()
            }
            _ => self.secret.edit(cx, command).and(HANDLED),
        }
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        if cx.focus.field == Field::Name {
            self.name.insert(first_line(text)?.chars());
            return self.rename();
        }
        self.secret.paste(cx, text).and(HANDLED)
    }

    fn takes_text(&self, cx: &Context) -> bool {
        cx.focus.field == Field::Name
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let title = PaneTitle::new(cx.session().contestant(self.side).label(), "");
        frame.render_widget(title.block(cx, self.side), area);
        let areas = PaneAreas::new(area, cx.layout.row.height);
        if self.is_due(cx) {
            self.draw_entry(cx, frame, &areas, hits);
        }

        let [middle, name] =
            areas.rows.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let [first, second] = self.instructions(cx);
        draw_explanation(cx, frame, middle, &[(Tone::Plain, &first), (Tone::Quiet, &second)]);
        let name = name.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(20));
        let focus = Field::Name.on(self.side);
        draw_text_field(&cx.theme, frame, name, "Name", &self.name, cx.focus == focus);
        hits.add(name, Command::Focus(focus));
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        let name = cx.session().contestant(self.side);
        Some(match cx.focus.field {
            Field::Name => Message::plain("Type a name, then Enter"),
            _ => Message::plain(format!("{name}: type your secret {}, then Enter", cx.code_noun())),
        })
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let is_naming = cx.focus.field == Field::Name;
        key_hints([
            (true, Command::Enter, if is_naming { "done" } else { "set" }),
            (!is_naming, Command::Random, "random"),
            (true, Command::NextField, if is_naming { "next field" } else { "names" }),
        ])
    }
}
