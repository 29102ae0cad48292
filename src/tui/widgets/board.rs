//! The board: rows of holes with their scores. The panes, the review and the reasoning page all
//! draw their rows with this widget.

use ratatui::{
    buffer::Buffer,
    layout::{Offset, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    BoardStyle, Clickable, GuessRow, HitMap, Holes, Marker, NoteSign, Remark, ScoreView, Tile,
    row::{EditedHoles, EditedScore},
    text::centre,
    tile::render_face,
};
use crate::{
    engine::{board::Count, coach::Cell as NoteCell},
    game::{Notes, wording::short_count},
    tui::{
        command::Command,
        context::AnimationKind,
        layout::{RowAreas, RowGeometry, counter_width},
        theme::{TileState, Tone},
    },
};

pub(crate) struct Board<'a> {
    style: BoardStyle<'a>,
    geometry: RowGeometry,
    rows: Vec<GuessRow>,
    notes: Option<&'a Notes>,
    highlighted: &'a [u8],
}

impl<'a> Board<'a> {
    /// A board that shows `rows` from the top of its area.
    pub(crate) fn new(style: BoardStyle<'a>, geometry: RowGeometry, rows: Vec<GuessRow>) -> Self {
        Self { style, geometry, rows, notes: None, highlighted: &[] }
    }

    /// Puts the signs of these notes on the tiles.
    pub(crate) fn notes(self, notes: Option<&'a Notes>) -> Self {
        Self { notes, ..self }
    }

    /// Highlights these symbols in every played row.
    pub(crate) fn highlighted(self, highlighted: &'a [u8]) -> Self {
        Self { highlighted, ..self }
    }

    /// Draws the headings of the counts and of the remarks, in the line `area` above the rows.
    pub(crate) fn render_headings(&self, remarks: &str, area: Rect, buffer: &mut Buffer) {
        let theme = self.style.theme;
        let areas = self.geometry.areas(area);
        let start = areas.holes.first().map_or(area.x, |hole| hole.x);
        let width = areas.counts.x.saturating_sub(start + 1);
        let rule = Rect { x: start, width, ..area }.intersection(area);
        theme.text(Tone::Faint, "─".repeat(width.into())).render(rule, buffer);
        let pegs = self.style.peg_kinds().iter().map(|&peg| self.style.peg(peg));
        self.style.in_count_columns(pegs).render(areas.counts, buffer);
        if remarks.len() <= areas.remark.width.into() {
            theme.text(Tone::Quiet, remarks).render(areas.remark, buffer);
        }
    }

    /// Each row that fits in `area`, with the area that it takes.
    fn placed_rows(&self, area: Rect) -> impl Iterator<Item = (&GuessRow, Rect)> {
        let height = self.geometry.height;
        let tops = (area.top()..area.bottom()).step_by(height.into());
        let areas = tops.map(move |y| Rect { y, height, ..area }.intersection(area));
        self.rows.iter().zip(areas)
    }

    fn render_row(&self, row: &GuessRow, area: Rect, buffer: &mut Buffer) {
        let areas = self.geometry.areas(area);
        self.number(row, areas.number.width).render(areas.number, buffer);

        let shake = tick_of(row, AnimationKind::Shake).map_or(0, |tick| [1, -1][tick % 2]);
        for (place, hole) in areas.holes.iter().enumerate() {
            let (face, outline) = self.face(row, place);
            let hole = hole.offset(Offset::new(shake, 0)).intersection(area);
            render_face(face, self.style.theme.style(outline), hole, buffer);
        }
        self.render_score(row, &areas, buffer);
        self.render_remark(row, &areas, area, buffer);
    }

    /// The row's marker and number, in `width` columns.
    fn number(&self, row: &GuessRow, width: u16) -> Line<'static> {
        let theme = self.style.theme;
        let Some(index) = row.index else { return Line::default() };
        // A number with its first digits cut off would be a wrong one.
        let number =
            Some(format!("{:>2}", index + 1)).filter(|number| number.len() <= width.into());
        let number = number.unwrap_or_default();
        let (marker, number) = match row.marker {
            Some(Marker::PointedOut(tone)) => (theme.bold(tone, "»"), theme.filled(tone, number)),
            Some(Marker::Current) => {
                (theme.bold(Tone::Accent, "▸"), theme.bold(Tone::Accent, number))
            }
            Some(Marker::Probe) => (theme.text(Tone::Accent, "◇"), theme.text(Tone::Quiet, number)),
            None if matches!(row.holes, Holes::Empty) => {
                (Span::default(), theme.text(Tone::Faint, number))
            }
            None => (Span::default(), theme.text(Tone::Quiet, number)),
        };
        let space = if number.width() < width.into() { " " } else { "" };
        Line::from_iter([marker, number, space.into()]).right_aligned()
    }

    /// What a hole shows, and the tone of its outline if it is a large tile.
    fn face(&self, row: &GuessRow, place: usize) -> (Line<'static>, Tone) {
        let theme = self.style.theme;
        let width = self.geometry.hole_width;
        match &row.holes {
            Holes::Empty => (theme.text(Tone::Faint, centre("·", width)).into(), Tone::Faint),
            Holes::Hidden => (self.blank_tile("?", self.has_gaps()), Tone::Quiet),
            Holes::Code(code) => (self.played_tile(row, place, code.symbols()[place]), Tone::Quiet),
            Holes::Editing(holes) => {
                let outline = if holes.cursor == Some(place) { Tone::Accent } else { Tone::Quiet };
                (self.edited_tile(holes, place), outline)
            }
        }
    }

    /// Whether tiles have space on all sides, so that they can be filled without fusing.
    fn has_gaps(&self) -> bool {
        self.geometry.height > 1 && self.geometry.hole_gap > 0
    }

    fn blank_tile(&self, glyph: &str, is_filled: bool) -> Line<'static> {
        let theme = self.style.theme;
        let filled = theme.tile(TileState::Plain).filter(|_| is_filled);
        Line::styled(
            centre(glyph, self.geometry.hole_width),
            filled.unwrap_or(theme.style(Tone::Quiet)),
        )
    }

    fn note_on(&self, place: usize, symbol: u8) -> Option<NoteSign> {
        NoteSign::of(self.notes?, NoteCell { place: Some(place), symbol })
    }

    fn played_tile(&self, row: &GuessRow, place: usize, symbol: u8) -> Line<'static> {
        let holes = self.style.rules.holes();
        let is_win = matches!(row.score, ScoreView::Given(score) if score.black() == holes);
        // The tiles of a win turn green one after another.
        let has_turned = tick_of(row, AnimationKind::Celebrate).is_none_or(|tick| 2 * place < tick);
        if is_win && has_turned && !self.style.has_colours() {
            let label = centre(&self.style.alphabet.label(symbol), self.geometry.hole_width);
            return self.solid(label, Tone::Good);
        }
        let tile = Tile {
            symbol,
            note: self.note_on(place, symbol).filter(|_| !is_win),
            is_highlighted: self.highlighted.contains(&symbol),
            is_filled: self.has_gaps(),
        };
        self.style.tile(tile, self.geometry.hole_width)
    }

    /// Only one row is edited at a time, so its tiles are filled even where rows touch.
    fn edited_tile(&self, holes: &EditedHoles, place: usize) -> Line<'static> {
        let width = self.geometry.hole_width;
        let is_cursor = holes.cursor == Some(place);
        let is_filled = self.has_gaps() || (holes.cursor.is_some() && self.geometry.hole_gap > 0);
        let symbol = match holes.symbols[place] {
            Some(symbol) if !holes.is_masked => symbol,
            hidden => {
                let glyph = if hidden.is_some() { "*" } else { "_" };
                if is_cursor {
                    return self.solid(centre(glyph, width), Tone::Accent);
                }
                return self.blank_tile(glyph, is_filled);
            }
        };
        let label = self.style.alphabet.label(symbol);
        let has_room_for_signs = width >= self.style.symbol_width() + 2;
        if holes.is_illegal[place] {
            let text = if has_room_for_signs { format!(" {label}!") } else { label };
            return self
                .solid(centre(&text, width), if is_cursor { Tone::Accent } else { Tone::Bad });
        }
        if !is_cursor {
            let tile = Tile { note: self.note_on(place, symbol), is_filled, ..Tile::bare(symbol) };
            return self.style.tile(tile, width);
        }
        // A colour stays visible under the cursor, which is then a pair of brackets.
        let colour = self.style.alphabet.colour(symbol);
        match colour.and_then(|colour| self.style.theme.peg_tile(colour)) {
            Some(style) if has_room_for_signs => {
                Line::styled(centre(&format!("[{label}]"), width), style)
            }
            _ => self.solid(centre(&label, width), Tone::Accent),
        }
    }

    fn solid(&self, text: String, tone: Tone) -> Line<'static> {
        Line::styled(text, self.style.theme.filled_style(tone))
    }

    fn render_score(&self, row: &GuessRow, areas: &RowAreas, buffer: &mut Buffer) {
        let (pegs, counts) = match &row.score {
            ScoreView::None => return,
            &ScoreView::Given(score) => {
                let landed = tick_of(row, AnimationKind::Land).unwrap_or(usize::MAX);
                let black = score.black().min(landed);
                ([black, score.white().min(landed - black)], self.style.counts(score))
            }
            ScoreView::Editing(score @ EditedScore { labels: Some(labels), .. }) => {
                let labelled = self.counters(score).zip(labels).flat_map(|(counter, &label)| {
                    [counter, self.style.theme.text(Tone::Accent, format!("{label} "))]
                });
                let area = areas.pegs.union(areas.counts).union(areas.remark);
                return Line::from_iter(labelled).render(area, buffer);
            }
            // Empty places for pegs would look like a score of nothing.
            ScoreView::Editing(score) if score.counters.iter().all(Option::is_none) => {
                let ask = self.style.theme.text(Tone::Accent, "score");
                if ask.width() <= areas.pegs.width.into() {
                    Line::from(ask).right_aligned().render(areas.pegs, buffer);
                }
                return self
                    .style
                    .in_count_columns(self.counters(score))
                    .render(areas.counts, buffer);
            }
            ScoreView::Editing(score) => {
                (score.pegs, self.style.in_count_columns(self.counters(score)))
            }
        };
        self.style.pegs(pegs, self.geometry.peg_pitch).render(areas.pegs, buffer);
        counts.render(areas.counts, buffer);
    }

    fn counters(&self, score: &EditedScore) -> impl Iterator<Item = Span<'static>> {
        let theme = self.style.theme;
        let counter = move |(index, value): (usize, &Option<usize>)| {
            let text = value.map_or("_".to_owned(), |value| value.to_string());
            let style = match score.cursor {
                Some(cursor) if cursor == index => theme.filled_style(Tone::Accent),
                Some(_) => theme.tile(TileState::Plain).unwrap_or(Style::new().bold()),
                None => theme.style(Tone::Quiet),
            };
            Span::styled(text, style)
        };
        score.counters.iter().enumerate().map(counter)
    }

    /// A remark that does not fit is left out, never cut.
    fn render_remark(&self, row: &GuessRow, areas: &RowAreas, whole: Rect, buffer: &mut Buffer) {
        let mut area = areas.remark;
        if matches!(row.score, ScoreView::None) {
            let after_holes = self.geometry.after_holes();
            area = Rect { x: whole.x + after_holes, width: whole.width, ..areas.number }
                .intersection(whole);
        }
        let text = match &row.remark {
            None => return,
            Some(Remark::Text(text)) => text.clone(),
            &Some(Remark::CodesLeft(count)) => {
                self.style.theme.text(Tone::Quiet, abbreviated(count, area.width)).into()
            }
        };
        if text.width() <= area.width.into() {
            text.render(area, buffer);
        }
    }
}

/// The tick of the row's animation, if it is of this kind.
fn tick_of(row: &GuessRow, kind: AnimationKind) -> Option<usize> {
    row.animation.filter(|animation| animation.kind == kind).map(|animation| animation.tick)
}

/// A count of codes, in thousands if `width` is too narrow for all its digits.
fn abbreviated(count: Count, width: u16) -> String {
    let full = short_count(count);
    if full.len() <= width.into() || !count.exact {
        full
    } else {
        format!("{}k", count.codes / 1000)
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (row, area) in self.placed_rows(area) {
            self.render_row(row, area, buffer);
        }
    }
}

impl Clickable for Board<'_> {
    fn add_hits(&self, area: Rect, hits: &mut HitMap) {
        for (row, area) in self.placed_rows(area) {
            let areas = self.geometry.areas(area);
            if let Some(focus) = row.click_focus {
                hits.add(area, Command::Focus(focus));
            }
            if let (Some(side), Some(row)) = (row.click_side, row.index) {
                hits.add(area, Command::PlayedRow { side, row, place: None });
                for (place, &hole) in areas.holes.iter().enumerate() {
                    hits.add(hole, Command::PlayedRow { side, row, place: Some(place) });
                }
            }
            if let Holes::Editing(holes) = &row.holes {
                for (place, &hole) in areas.holes.iter().enumerate() {
                    hits.add(hole, Command::Select(holes.focus, place));
                }
            }
            if let ScoreView::Editing(score) = &row.score {
                hits.add(areas.pegs.union(areas.counts), Command::Focus(score.focus));
                if score.labels.is_some() {
                    continue;
                }
                let width = counter_width(self.style.rules) + 1;
                for (counter, x) in (0..score.counters.len()).zip([0, width]) {
                    let area = Rect { x: areas.counts.x + x, width, ..areas.counts };
                    hits.add(area, Command::Select(score.focus, counter));
                }
            }
        }
    }
}
