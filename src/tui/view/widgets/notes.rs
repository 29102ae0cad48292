//! The grid of symbols by places: a Scorer's notes, or what the helper knows.

use ratatui::{
    layout::{Constraint, Position, Rect},
    text::{Line, Span},
};

use super::page;
use crate::{
    engine::coach::Cell,
    game::{Mark, Notes, Side},
    tui::{
        command::{Command, Part},
        state::{App, Tone},
        view::{
            canvas::{Canvas, cut_bottom, cut_left, cut_top, row},
            text::{Look, centred},
        },
    },
};

/// The rows of the scoreboard that the notes leave in sight at the least.
const ROWS_KEPT: u16 = 5;
const LABEL: u16 = "all ".len() as u16;

pub(in crate::tui::view) fn height(canvas: &Canvas) -> u16 {
    canvas.rules.holes() as u16 + 1
}

fn width(canvas: &Canvas, cell: usize) -> u16 {
    LABEL + (canvas.rules.colours() * cell) as u16
}

/// A heading on a rule, on the first line of `area`.
pub(in crate::tui::view) fn heading(
    canvas: &mut Canvas,
    area: &mut Rect,
    tone: Tone,
    heading: &str,
) {
    let mut rule = cut_top(area, 1);
    canvas.put(&mut rule, canvas.span(Tone::Quiet, "─ "));
    canvas.put(&mut rule, canvas.strong(tone, format!("{heading} ")));
    canvas.line(rule, canvas.span(Tone::Quiet, "─".repeat(rule.width.into())));
}

/// Takes its room from the bottom of a Scorer's `body`, if it can.
pub(in crate::tui::view) fn draw_within(
    app: &App,
    canvas: &mut Canvas,
    body: &mut Rect,
    side: Side,
) {
    let least_width = width(canvas, canvas.alphabet.label_width() + 1);
    if body.height <= height(canvas) + ROWS_KEPT || body.width < least_width {
        return;
    }
    let (mut area, focus) = (cut_bottom(body, height(canvas) + 1), Part::Notes.on(side));
    canvas.hotspot(area, Command::Focus(focus));
    heading(
        canvas,
        &mut area,
        if app.focus == focus { Tone::Accent } else { Tone::Plain },
        "Notes",
    );
    grid(app, canvas, area, side, 1);
}

/// For notes that have the focus, and no room in their pane.
pub(in crate::tui::view) fn draw_over(app: &App, canvas: &mut Canvas, area: Rect) {
    let (width, height) = (width(canvas, canvas.chip_width()), height(canvas));
    let inside = page::frame(canvas, area, "Notes", width, height);
    grid(app, canvas, inside, app.table().scorer_side(), 1);
}

/// The marks of the pane on `side`, with a line of the grid on every `pitch` lines.
pub(in crate::tui::view) fn grid(
    app: &App,
    canvas: &mut Canvas,
    area: Rect,
    side: Side,
    pitch: u16,
) {
    let (rules, is_scorer) = (canvas.rules, app.table().pane(side).scorer().is_some());
    let each = canvas.slot_width(area.width.saturating_sub(LABEL), rules.colours());
    let area = area.centered_horizontally(Constraint::Length(width(canvas, each)));
    let in_use = app.focus.part == Part::Notes && side == app.table().scorer_side();
    let pencil = Some(app.pane(side).pencil).filter(|_| in_use);
    canvas.drawn.has_notes |= in_use;
    // In a short window the grid scrolls to keep the pencil in sight.
    let pencil_row = pencil.and_then(|pencil| pencil.place).map_or(0, |place| place + 1);
    let lines = area.height.div_ceil(pitch);
    let first = (pencil_row + 1).saturating_sub(lines.into());
    for (place, index) in Notes::places(rules).skip(first).zip(0..lines) {
        let mut line = row(area, index * pitch);
        canvas.put(&mut line, label(canvas, place));
        for symbol in 0..rules.colours() as u8 {
            let (cell, spot) = (Cell { place, symbol }, cut_left(&mut line, each as u16));
            canvas.line(spot, face(canvas, cell, app.mark_shown(side, cell), each));
            if is_scorer {
                canvas.hotspot(spot, Command::Mark(side, cell));
            }
            if Some(cell) == pencil {
                canvas.paint(spot, canvas.theme.filled(Tone::Accent));
                canvas.drawn.cursor = Some(Position::new(spot.x + (each as u16 - 1) / 2, spot.y));
            }
        }
    }
}

/// Notes that are only to be read, with the `new` cells standing out; none if they do not fit.
pub(in crate::tui::view) fn lines(
    canvas: &Canvas,
    notes: &Notes,
    new: &[Cell],
    room: usize,
) -> Vec<Line<'static>> {
    let (rules, room) = (canvas.rules, room as u16);
    let each = canvas.slot_width(room.saturating_sub(LABEL), rules.colours());
    let line = |place| {
        let cells = (0..rules.colours() as u8).map(|symbol| Cell { place, symbol });
        let face = |cell: Cell| match notes.shown(cell) {
            Mark::Crossed if new.contains(&cell) => canvas
                .marked_chip(cell.symbol, each, Look::NotHere)
                .style(canvas.theme.filled(Tone::Accent)),
            mark if new.contains(&cell) => {
                face(canvas, cell, mark, each).style(canvas.theme.filled(Tone::Accent))
            }
            mark => face(canvas, cell, mark, each),
        };
        [label(canvas, place)].into_iter().chain(cells.map(face)).collect()
    };
    Notes::places(rules).filter(|_| width(canvas, each) <= room).map(line).collect()
}

fn label(canvas: &Canvas, place: Option<usize>) -> Span<'static> {
    canvas.span(Tone::Quiet, format!("{:>3} ", place.map_or_else(|| "all".to_owned(), ordinal)))
}

fn ordinal(place: usize) -> String {
    match place + 1 {
        1 => "1st".to_owned(),
        2 => "2nd".to_owned(),
        3 => "3rd".to_owned(),
        number @ ..10 => format!("{number}th"),
        number => format!("{number}."),
    }
}

fn face(canvas: &Canvas, Cell { place, symbol }: Cell, mark: Mark, width: usize) -> Span<'static> {
    match mark {
        Mark::Open => canvas.span(Tone::Plain, centred(&canvas.alphabet.label(symbol), width)),
        Mark::Crossed => canvas.span(Tone::Quiet, centred("·", width)),
        Mark::Confirmed if place.is_some() => canvas.marked_chip(symbol, width, Look::Here),
        Mark::Confirmed => canvas.marked_chip(symbol, width, Look::Present),
    }
}
