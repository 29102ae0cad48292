//! The grid of symbols by places: the player's notes, or what the helper knows.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::{Line, Span},
    widgets::Widget,
};

use super::{BoardStyle, Clickable, HitMap, NoteSign, Tile, text::centre};
use crate::{
    engine::coach::Cell as NoteCell,
    game::{Mark, Notes, Side},
    tui::{command::Command, theme::Tone},
};

/// The columns of a place's label, such as `1st `.
const LABEL_WIDTH: u16 = 4;

pub(crate) struct NotesGrid<'a> {
    style: BoardStyle<'a>,
    notes: &'a Notes,
    selected: Vec<NoteCell>,
    /// The pane that a click on a cell goes to.
    click_side: Option<Side>,
}

/// How the cells are set in an area.
struct GridGeometry {
    /// In a narrow card the symbols run down and the places across.
    is_transposed: bool,
    cell_width: u16,
    /// From one cell to the next, across and down.
    pitch: Size,
    indent: u16,
    /// The lines of the grid that have scrolled away to keep the selection in view.
    first_line: u16,
}

impl<'a> NotesGrid<'a> {
    pub(crate) fn new(style: BoardStyle<'a>, notes: &'a Notes) -> Self {
        Self { style, notes, selected: Vec::new(), click_side: None }
    }

    /// Makes these cells stand out: the cursor, or the facts that a step has just proved.
    pub(crate) fn selected(self, selected: impl IntoIterator<Item = NoteCell>) -> Self {
        Self { selected: selected.into_iter().collect(), ..self }
    }

    pub(crate) fn editable_on(self, side: Side) -> Self {
        Self { click_side: Some(side), ..self }
    }

    /// The columns and lines that the grid needs to show every cell with its sign.
    pub(crate) fn size(style: BoardStyle) -> Size {
        let cells = style.rules.colours() as u16 * (style.symbol_width() + 1);
        Size::new(LABEL_WIDTH + cells, style.rules.holes() as u16 + 1)
    }

    /// Whether the symbols run down in an area of this size, because they do not fit across.
    pub(crate) fn is_transposed(style: BoardStyle, area: Size) -> bool {
        let places = style.rules.holes() as u16 + 1;
        area.width < Self::size(style).width
            && area.width >= places * (style.symbol_width() + 2)
            && usize::from(area.height) > style.rules.colours()
    }

    /// The signs in the grid, with their meanings.
    pub(crate) fn legend(&self, area: Rect) -> Vec<(Span<'static>, &'static str)> {
        let (gone, shown): (Vec<_>, Vec<_>) =
            Notes::cells(self.style.rules).partition(|&cell| self.is_gone(cell));
        let cell_width = self.geometry(area).cell_width;
        let mut legend = self.style.notes_legend(self.notes, shown.into_iter(), cell_width);
        if !gone.is_empty() {
            legend.push((self.style.theme.bold(Tone::Plain, "·"), "not here"));
        }
        legend
    }

    fn geometry(&self, area: Rect) -> GridGeometry {
        let rules = self.style.rules;
        let is_transposed = Self::is_transposed(self.style, area.as_size());
        let (columns, lines, label_width) = if is_transposed {
            (rules.holes() + 1, rules.colours() + 1, 0)
        } else {
            (rules.colours(), rules.holes() + 1, LABEL_WIDTH)
        };
        let symbol_width = self.style.symbol_width();
        let room = area.width.saturating_sub(label_width) / columns as u16;
        let pitch = Size::new(
            room.clamp(symbol_width, symbol_width + 4),
            (area.height / lines as u16).clamp(1, 2),
        );
        let selected_line = self.selected.first().map_or(0, |&cell| place_index(cell));
        GridGeometry {
            is_transposed,
            cell_width: pitch.width.min(symbol_width + 2),
            pitch,
            indent: area.width.saturating_sub(label_width + columns as u16 * pitch.width) / 2,
            first_line: (selected_line + 1).saturating_sub(area.height),
        }
    }

    /// Each cell that is in view, with its area.
    fn placed_cells(&self, area: Rect) -> impl Iterator<Item = (NoteCell, Rect)> {
        let geometry = self.geometry(area);
        Notes::cells(self.style.rules).filter_map(move |cell| {
            let place = place_index(cell);
            let symbol = u16::from(cell.symbol);
            let (x, line) = if geometry.is_transposed {
                (place * geometry.pitch.width, symbol + 1)
            } else {
                (
                    LABEL_WIDTH + symbol * geometry.pitch.width,
                    place.checked_sub(geometry.first_line)?,
                )
            };
            let x = area.x + geometry.indent + x;
            let y = area.y + line * geometry.pitch.height;
            let placed = Rect::new(x, y, geometry.cell_width, 1).intersection(area);
            (!placed.is_empty()).then_some((cell, placed))
        })
    }

    /// A symbol that is crossed out of a place is gone from it, so what is left can be read off.
    fn is_gone(&self, cell: NoteCell) -> bool {
        cell.place.is_some() && self.notes.shown(cell) == Mark::Crossed
    }

    fn face(&self, cell: NoteCell, width: u16) -> Line<'static> {
        let theme = self.style.theme;
        let face = if self.is_gone(cell) {
            theme.text(Tone::Quiet, centre("·", width)).into()
        } else {
            let is_open = self.notes.shown(cell) == Mark::Open;
            let note = NoteSign::of(self.notes, cell).filter(|_| !is_open);
            self.style.tile(Tile { note, ..Tile::bare(cell.symbol) }, width)
        };
        if self.selected.contains(&cell) {
            theme.filled(Tone::Accent, face.to_string().replace('■', " ")).into()
        } else {
            face
        }
    }
}

/// The code as a whole comes first, and then each place.
fn place_index(cell: NoteCell) -> u16 {
    cell.place.map_or(0, |place| place as u16 + 1)
}

fn place_label(place: Option<usize>) -> String {
    match place.map(|place| place + 1) {
        None => "any".to_owned(),
        Some(1) => "1st".to_owned(),
        Some(2) => "2nd".to_owned(),
        Some(3) => "3rd".to_owned(),
        Some(number @ ..10) => format!("{number}th"),
        Some(number) => format!("{number}."),
    }
}

impl Widget for NotesGrid<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let geometry = self.geometry(area);
        for (cell, placed) in self.placed_cells(area) {
            self.face(cell, geometry.cell_width).render(placed, buffer);
            if cell.symbol > 0 {
                continue;
            }
            let (label, label_area) = if geometry.is_transposed {
                let label = cell.place.map_or("any".to_owned(), |place| (place + 1).to_string());
                (centre(&label, placed.width), Rect { y: area.y, ..placed })
            } else {
                let x = placed.x - LABEL_WIDTH;
                (place_label(cell.place), Rect { x, width: LABEL_WIDTH, ..placed })
            };
            self.style.theme.text(Tone::Quiet, label).render(label_area, buffer);
        }
    }
}

impl Clickable for NotesGrid<'_> {
    fn add_hits(&self, area: Rect, hits: &mut HitMap) {
        if let Some(side) = self.click_side {
            for (cell, placed) in self.placed_cells(area) {
                hits.add(placed, Command::Mark(side, cell));
            }
        }
    }
}
