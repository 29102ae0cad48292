//! The options page.

use ratatui::{layout::Rect, text::Span};

use super::line_after;
use crate::{
    game::wording,
    store::{Alternative, OPTIONS, OptionRow, Settings},
    tui::{
        canvas::{Canvas, cut_top},
        command::{Command, Direction},
        component::{
            Component, DONE, Effect, KeyHint, LEFT_RIGHT, Overlay, Reply, UP_DOWN, key_hints,
        },
        context::{CommandError, Context, Notice, Tone},
        widgets::page,
    },
};

const WIDTH: u16 = 74;
const LABEL: usize = 13;
/// The rows, and the board in words and a gap between the two groups.
const HEIGHT: u16 = OPTIONS.len() as u16 + 2;
const CUSTOM: &str = "custom";

pub(super) struct Options {
    line: usize,
    /// The board being put together is opened when the page closes. The rest apply at once.
    draft: Settings,
}

impl Options {
    pub(super) fn new(cx: &Context) -> Self {
        Self { line: 0, draft: cx.settings.clone() }
    }
}

impl Overlay for Options {
    fn close(&self, cx: &Context) -> Vec<Effect> {
        let (draft, mut effects) = (&self.draft, Vec::new());
        if draft.symbols != cx.settings.symbols {
            let settings = Settings { rules: cx.settings.rules, ..draft.clone() };
            effects.push(Effect::Change(&OptionRow::SYMBOLS, settings));
        }
        if draft.rules != cx.settings.rules {
            effects.push(Effect::Switch(draft.rules, cx.table().way().ordinary()));
            effects.push(Effect::Change(&OptionRow::BOARD, draft.clone()));
        }
        effects
    }
}

impl Component for Options {
    fn command(&mut self, cx: &Context, command: Command) -> Reply {
        if let Some(line) = line_after(command, self.line, OPTIONS.len()) {
            self.line = line;
            return DONE;
        }
        if let Command::Choose { line, .. } = command {
            self.line = line.min(OPTIONS.len() - 1);
        }
        let option = &OPTIONS[self.line];
        self.draft = choose(option, &self.draft, command)?;
        let Settings { rules, symbols, .. } = cx.settings.clone();
        let at_once = Effect::Change(option, Settings { rules, symbols, ..self.draft.clone() });
        if option.is_of_the_board() { DONE } else { Ok(vec![at_once]) }
    }

    fn draw(&mut self, _: &Context, canvas: &mut Canvas, area: Rect) {
        let mut area = page::frame(canvas, area, "Options", WIDTH, HEIGHT);
        let roomy = area.height >= HEIGHT;
        let (rules, board_lines) =
            (self.draft.rules, OPTIONS.partition_point(OptionRow::is_of_the_board));
        let alphabet = self.draft.symbols.alphabet(rules).unwrap_or_default();
        // In a short window the rows scroll to keep the chosen one in sight.
        let first = (self.line + 1).saturating_sub(area.height.into());
        for (line, option) in OPTIONS.iter().enumerate().skip(first) {
            if roomy && line == board_lines {
                let board = format!("{:LABEL$} {}", "", wording::board(rules, &alphabet));
                canvas.line(cut_top(&mut area, 2), canvas.span(Tone::Good, board));
            }
            let (mut place, is_current) = (cut_top(&mut area, 1), line == self.line);
            let name = option.label;
            let name =
                format!("{:LABEL$}", format!("{} {name}", if is_current { "▸" } else { " " }));
            canvas.put(
                &mut place,
                if is_current { canvas.strong(Tone::Accent, name) } else { Span::raw(name) },
            );
            draw_choices(canvas, &mut place, line, &(option.choices)(&self.draft), is_current);
        }
    }

    fn prompt(&self, cx: &Context) -> Notice {
        Notice::plain((OPTIONS[self.line].about)(&self.draft, cx.table()))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Enter, "done"),
            (true, UP_DOWN, "choose"),
            (true, LEFT_RIGHT, "change"),
        ])
    }
}

/// The settings after an arrow or a click that changes `option`.
pub(super) fn choose(
    option: &OptionRow,
    settings: &Settings,
    command: Command,
) -> Result<Settings, CommandError> {
    let mut choices = (option.choices)(settings);
    let index = match command {
        Command::Arrow(Direction::Left) => beside(&choices, choices.len() - 1),
        Command::Arrow(Direction::Right) => beside(&choices, 1),
        Command::Choose { choice, .. } if choice < choices.len() => choice,
        _ => return Err(CommandError::NotTaken),
    };
    choices.swap_remove(index).settings.map_err(|cause| CommandError::check("the board", cause))
}

/// The choice so many after the chosen one, wrapping round.
fn beside(choices: &[Alternative], by: usize) -> usize {
    choices
        .iter()
        .position(|choice| choice.is_chosen)
        .map_or(0, |index| (index + by) % choices.len())
}

/// All the choices side by side, or if they are many or there is no room, one between arrows.
pub(super) fn draw_choices(
    canvas: &mut Canvas,
    area: &mut Rect,
    line: usize,
    choices: &[Alternative],
    is_current: bool,
) {
    let chosen = choices.iter().position(|choice| choice.is_chosen);
    let picked = |name: &str| match is_current {
        true => canvas.filled(Tone::Accent, format!("[{name}]")),
        false => canvas.strong(Tone::Plain, format!("[{name}]")),
    };
    let face = |(index, choice): (usize, &Alternative)| match chosen == Some(index) {
        true => (picked(&choice.name), Some(index)),
        false => (canvas.span(Tone::Quiet, format!(" {} ", choice.name)), Some(index)),
    };
    let mut faces: Vec<_> = choices.iter().enumerate().map(face).collect();
    faces.extend(chosen.is_none().then(|| (picked(CUSTOM), None)));
    let spread: usize = faces.iter().map(|(face, _)| face.width() + 1).sum();
    if choices.len() > 6 || spread > usize::from(area.width) + 1 {
        let beside = |by| Some(beside(choices, by));
        faces = vec![
            (canvas.span(Tone::Quiet, " ‹"), beside(choices.len() - 1)),
            (picked(chosen.map_or(CUSTOM, |index| &choices[index].name)), chosen),
            (canvas.span(Tone::Quiet, "› "), beside(1)),
        ];
    }
    for (face, choice) in faces {
        let taken = canvas.put(area, face);
        choice
            .into_iter()
            .for_each(|choice| canvas.hotspot(taken, Command::Choose { line, choice }));
        canvas.put(area, " ");
    }
}
