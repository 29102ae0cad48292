//! A tile: one symbol of a code, with the sign of the player's note on it.

use std::collections::BTreeSet;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::text::spaces;
use crate::{
    engine::{board::Rules, coach::Cell as NoteCell, notation::Alphabet},
    game::{Mark, Notes},
    tui::{
        context::Context,
        layout::TALL,
        theme::{Theme, TileState, Tone},
    },
};

/// What a widget needs to draw the symbols and scores of a board.
#[derive(Clone, Copy)]
pub(crate) struct BoardStyle<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) rules: Rules,
    pub(crate) alphabet: &'a Alphabet,
}

/// What the notes say about a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NoteSign {
    Out,
    NotHere,
    In,
    Here,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub(crate) symbol: u8,
    pub(crate) note: Option<NoteSign>,
    /// Its symbol is being typed or pointed at.
    pub(crate) is_highlighted: bool,
    /// Whether it has a background. Filled tiles that touch would fuse into a slab.
    pub(crate) is_filled: bool,
}

impl Tile {
    pub(crate) fn bare(symbol: u8) -> Self {
        Self { symbol, note: None, is_highlighted: false, is_filled: false }
    }
}

impl NoteSign {
    /// The sign for a symbol in a place, or in the palette if the cell has no place.
    pub(crate) fn of(notes: &Notes, cell: NoteCell) -> Option<Self> {
        let in_place = cell.place.map(|_| notes.shown(cell));
        let in_code = notes.shown(NoteCell { place: None, ..cell });
        match (in_place, in_code) {
            (Some(Mark::Confirmed), _) => Some(Self::Here),
            (_, Mark::Crossed) => Some(Self::Out),
            (_, Mark::Confirmed) => Some(Self::In),
            (Some(Mark::Crossed), _) => Some(Self::NotHere),
            _ => None,
        }
    }

    fn glyph(self) -> &'static str {
        match self {
            Self::Out => "ˣ",
            Self::NotHere => "≠",
            Self::In => "•",
            Self::Here => "✓",
        }
    }

    /// The text style that shows this sign in a tile with no room for its glyph. Strikethrough is
    /// not used, because GNU screen and the Linux console drop it.
    fn modifier(self) -> Modifier {
        match self {
            Self::Out => Modifier::DIM,
            Self::NotHere => Modifier::UNDERLINED,
            Self::In => Modifier::REVERSED,
            Self::Here => Modifier::REVERSED | Modifier::UNDERLINED,
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Out => "out",
            Self::NotHere => "not here",
            Self::In => "in",
            Self::Here => "here",
        }
    }
}

impl<'a> BoardStyle<'a> {
    pub(crate) fn of(cx: &'a Context) -> Self {
        Self { theme: &cx.theme, rules: cx.rules(), alphabet: &cx.alphabet }
    }

    pub(crate) fn symbol_width(self) -> u16 {
        self.alphabet.label_width() as u16
    }

    /// Whether the symbols are colours.
    pub(crate) fn has_colours(self) -> bool {
        self.alphabet.colour(0).is_some()
    }

    /// A tile of `width` columns. The symbol is in the middle, with its note's sign after it, and
    /// on a bare tile a square of its colour before it.
    pub(crate) fn tile(self, tile: Tile, width: u16) -> Line<'static> {
        let label = self.alphabet.label(tile.symbol);
        let spare = usize::from(width).saturating_sub(label.width());
        let before = spare / 2;
        let after = spare - before;
        let mut style = self.tile_style(tile);

        let colour = self.alphabet.colour(tile.symbol);
        let swatch = colour
            .and_then(|colour| self.theme.peg_swatch(colour))
            .filter(|_| style.bg.is_none() && tile.note != Some(NoteSign::Out));
        let left = match swatch {
            Some(swatch) if before > 0 => Span::styled(format!("{:>before$}", "■"), swatch),
            _ => spaces(before),
        };
        let right = match tile.note {
            Some(note) if after > 0 => format!("{:after$}", note.glyph()),
            Some(note) => {
                style = style.add_modifier(note.modifier());
                String::new()
            }
            None => " ".repeat(after),
        };
        let background = Style { fg: style.bg.and(style.fg), bg: style.bg, ..Style::new() };
        let right = Span::styled(right, style.not_underlined());
        Line::from_iter([left, Span::styled(label, style), right]).style(background)
    }

    fn tile_style(self, tile: Tile) -> Style {
        let theme = self.theme;
        if let Some(colour) = self.alphabet.colour(tile.symbol) {
            return match theme.peg_tile(colour) {
                _ if tile.note == Some(NoteSign::Out) => theme.style(Tone::Quiet),
                Some(filled) if tile.is_filled => filled,
                _ => theme.peg_letter(colour),
            };
        }
        let state = match tile.note {
            _ if tile.is_highlighted => TileState::Highlighted,
            Some(NoteSign::Out) => return theme.style(Tone::Quiet),
            Some(NoteSign::In) => TileState::NotedIn,
            Some(NoteSign::Here) => TileState::NotedHere,
            Some(NoteSign::NotHere) | None => TileState::Plain,
        };
        theme.tile(state).filter(|_| tile.is_filled).unwrap_or(theme.bare_tile(state))
    }

    /// The legend of the signs that `notes` put on these cells, in tiles of `tile_width` columns.
    pub(crate) fn notes_legend(
        self,
        notes: &Notes,
        cells: impl Iterator<Item = NoteCell>,
        tile_width: u16,
    ) -> Vec<(Span<'static>, &'static str)> {
        let signs: BTreeSet<_> = cells.filter_map(|cell| NoteSign::of(notes, cell)).collect();
        let sample = |sign: NoteSign| {
            if tile_width > self.symbol_width() {
                self.theme.bold(Tone::Plain, sign.glyph())
            } else {
                Span::styled("n", sign.modifier())
            }
        };
        signs.into_iter().map(|sign| (sample(sign), sign.meaning())).collect()
    }
}

/// Draws a tile's `face` in `area`. A large tile is solid if the face has a background, and
/// otherwise has an `outline`.
pub(super) fn render_face(face: Line, outline: Style, area: Rect, buffer: &mut Buffer) {
    if area.height < TALL {
        return face.render(area, buffer);
    }
    let line = |index| Rect { y: area.y + index, height: 1, ..area };
    let background = face.style.bg;
    face.render(line(1), buffer);
    if let Some(colour) = background {
        Span::styled("▄".repeat(area.width.into()), colour).render(line(0), buffer);
        Span::styled("▀".repeat(area.width.into()), colour).render(line(2), buffer);
    } else {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(outline.not_reversed())
            .render(area, buffer);
    }
}
