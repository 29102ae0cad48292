//! The notes of the puzzle opposite, in a pane of their own.

use ratatui::{layout::Rect, text::Line};

use super::{claim, parts::Pencil};
use crate::{
    game::{Pane, Side, Table},
    tui::{
        canvas::{Canvas, cut_top, wrap_evenly},
        command::{Command, Part},
        component::{Component, Effect, KeyHint, PaneView, Reply},
        context::{Context, Notice, Tone},
        widgets::{frame, grid},
    },
};

struct NotesPane(Side, Pencil);

pub(super) fn open(table: &Table, side: Side) -> Option<Box<dyn PaneView>> {
    claim(matches!(table.pane(side.other()), Pane::Puzzle(_)), NotesPane(side, Pencil::default()))
}

impl PaneView for NotesPane {
    fn parts(&self, _: &Context) -> &'static [Part] {
        &[Part::Notes]
    }
}

impl Component for NotesPane {
    fn command(&mut self, cx: &Context, command: Command) -> Reply {
        match command {
            Command::Notes if cx.focus.side == self.0 => Ok(vec![Effect::FollowTurn]),
            Command::Notes => Ok(vec![Effect::Focus(Part::Notes.on(self.0))]),
            _ => self.1.command(cx, command),
        }
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let mut body = frame::draw(cx, canvas, area, self.0, ["Notes", ""], None);
        let pitch = if body.height > 2 * grid::height(canvas) { 2 } else { 1 };
        let spare = body.height.saturating_sub(pitch * grid::height(canvas));
        cut_top(&mut body, spare.min(2));
        let grid = cut_top(&mut body, pitch * grid::height(canvas));
        self.1.draw(cx, canvas, grid, [self.0.other(), self.0], pitch);

        let (key, noun) = (cx.key(Command::Notes), cx.alphabet.noun());
        let how = format!(
            "Click a {noun} to cross it out, and again to confirm it. Or press {key} and type it."
        );
        let lines = wrap_evenly(&how, body.width.min(36));
        cut_top(&mut body, 1);
        if lines.len() <= body.height.into() && cx.table().check_scorer_open().is_ok() {
            let lines =
                lines.iter().map(|line| Line::from(canvas.span(Tone::Quiet, line)).centered());
            canvas.lines(body, Vec::from_iter(lines));
        }
    }

    fn prompt(&self, cx: &Context) -> Notice {
        Pencil::prompt(cx).unwrap_or_default()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        Pencil::key_hints(false)
    }
}
