//! The commands for the game under way, as a list. Through it, no command needs its letter, which
//! may be a symbol on this board or missing from the keyboard.

use ratatui::{
    Frame,
    layout::{Rect, Size},
};

use super::choices;
use crate::tui::{
    command::{Command, Page},
    component::{
        Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled, key_hints,
    },
    context::{Context, Message},
    theme::Tone,
    widgets::{HitMap, Links, borders::Popup},
};

const WIDTH: u16 = 40;

const COMMANDS: [(&str, Command); 13] = [
    ("New game", Command::New(None)),
    ("Reveal, and give up", Command::Reveal),
    ("Hint", Command::Hint),
    ("Keep the hint", Command::KeepHint),
    ("Notes", Command::Notes),
    ("Hide the hint and notes", Command::HideNotes),
    ("Undo a note", Command::UndoNote),
    ("Redo a note", Command::RedoNote),
    ("Retract a score", Command::Retract),
    ("Random target", Command::Random),
    ("Allow a wrong score", Command::AllowWrongScore),
    ("Review", Command::Open(Page::Review)),
    ("Share", Command::Open(Page::Share)),
];

#[derive(Default)]
pub(super) struct CommandList {
    line: usize,
}

impl Overlay for CommandList {}

impl Component for CommandList {
    fn handle(&mut self, _: &Context, command: Command) -> HandleResult {
        let run = |line: usize| handled([Effect::Close, Effect::Run(COMMANDS[line].1)]);
        match command {
            Command::Enter => run(self.line),
            Command::Line(line) => run(line),
            _ if COMMANDS.iter().any(|&(_, listed)| listed == command) => {
                handled([Effect::Close, Effect::Run(command)])
            }
            _ => {
                let Some(line) = choices::selected_line(command, self.line, COMMANDS.len()) else {
                    return NOT_HANDLED;
                };
                self.line = line;
                HANDLED
            }
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let width = Popup::room(area, WIDTH).width;
        let line = |(line, &(name, command)): (usize, &(&str, Command))| {
            let key = cx.key(command);
            let name_width = usize::from(width).saturating_sub(key.len() + 2);
            let mut label = choices::line_label(&cx.theme, name, name_width, line == self.line);
            if line != self.line && !cx.allows(command) {
                label.style = cx.theme.style(Tone::Quiet);
            }
            let mut links = Links::default();
            links.link(vec![label, cx.theme.text(Tone::Quiet, key)], Command::Line(line));
            links
        };
        let lines: Vec<_> = COMMANDS.iter().enumerate().map(line).collect();
        let size = Size::new(width, lines.len() as u16);
        Popup::draw(&cx.theme, frame, area, hits, "This game", size)
            .draw_list(frame, hits, &lines, self.line);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        let message = Message::plain("Choose a command, then Enter");
        Some(message.with_detail("The key on the right does the same during the game"))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Enter, "select"),
            (true, Command::Escape, "close"),
            (true, Command::DOWN, "choose"),
        ])
    }
}
