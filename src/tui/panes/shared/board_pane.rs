//! Draws a pane that has a board: its border, target, rows, legend, palette and buttons.

use ratatui::{
    Frame,
    layout::{Constraint, Margin, Rect},
    text::{Line, Span},
    widgets::{Block, Paragraph},
};

use crate::{
    engine::{board::Code, coach::Cell as NoteCell},
    game::{Contestant, Notes, Side},
    tui::{
        context::{AnimationKind, Context},
        editors::Scroll,
        layout::PaneAreas,
        theme::{TileState, Tone},
        widgets::{
            Board, BoardStyle, Button, Confetti, GuessRow, HitMap, Holes, Links, Marker, Remark,
            borders::{self, over_border},
            text,
        },
    },
};

/// The words in a pane's top border.
pub(crate) struct PaneTitle {
    /// Who guesses here.
    pub(crate) who: String,
    /// The pane's name, which a narrow pane leaves out. It may be empty.
    pub(crate) name: &'static str,
    /// A label at the right of the border. Without one, a contest shows whose turn it is there.
    pub(crate) badge: Option<Span<'static>>,
}

impl PaneTitle {
    pub(crate) fn new(who: impl ToString, name: &'static str) -> Self {
        Self { who: who.to_string(), name, badge: None }
    }

    /// The border of the pane on `side`.
    pub(crate) fn block(self, cx: &Context, side: Side) -> Block<'static> {
        let theme = &cx.theme;
        let mut block = borders::titled_block(theme, &self.who, cx.is_on_board(side));
        // The corners, and a line after each of the three titles but the last.
        let mut room = usize::from(cx.layout.pane(side).width)
            .saturating_sub(Span::raw(&self.who).width() + 5);
        let badge = self.badge.or_else(|| turn_badge(cx, side));
        if let Some(badge) = badge.filter(|badge| badge.width() <= room) {
            room -= badge.width();
            block = block.title(over_border(theme, badge).right_aligned());
        }
        let name = theme.text(Tone::Quiet, format!(" {} ", self.name));
        if !self.name.is_empty() && name.width() <= room {
            block = block.title(over_border(theme, name));
        }
        block
    }
}

/// Says that it is this side's turn, and whether the game hangs on it.
fn turn_badge(cx: &Context, side: Side) -> Option<Span<'static>> {
    let session = cx.session();
    if session.last_chance() == Some(side) {
        return Some(cx.theme.filled(Tone::Warning, " last chance "));
    }
    let words = match session.contestant(side) {
        Contestant::Computer if session.check_score().is_ok() => " you score ",
        Contestant::Computer => " its turn ",
        _ => " your turn ",
    };
    (session.turn() == Some(side) && session.verdict().is_none())
        .then(|| cx.theme.bold(Tone::Accent, words))
}

/// The row above a board, with the target once it is known.
pub(crate) fn target_row(cx: &Context, target: Option<Code>) -> GuessRow {
    let label = Remark::Text(cx.theme.text(Tone::Quiet, "Target").into());
    GuessRow { remark: Some(label), ..GuessRow::new(target.map_or(Holes::Hidden, Holes::Code)) }
}

/// Words in place of the palette, such as how the game ended.
pub(crate) fn caption(text: Span<'static>) -> Links {
    let mut line = Links::centred();
    line.text(text);
    line
}

/// Draws paragraphs in the middle of `area`, as many of them as fit.
pub(crate) fn draw_explanation(
    cx: &Context,
    frame: &mut Frame,
    area: Rect,
    paragraphs: &[(Tone, &str)],
) {
    const WIDEST: u16 = 44;
    let width = area.width.saturating_sub(4).min(WIDEST);
    let mut lines = Vec::new();
    for &(tone, paragraph) in paragraphs {
        let gap = (!lines.is_empty()).then(Line::default);
        let more: Vec<_> =
            gap.into_iter().chain(text::wrap(&cx.theme, tone, paragraph, width)).collect();
        if lines.len() + more.len() > area.height.into() {
            break;
        }
        lines.extend(more);
    }
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    frame.render_widget(Paragraph::new(lines).centered(), area);
}

/// Everything that a pane with a board shows, apart from its rows.
pub(crate) struct BoardPane {
    pub(crate) side: Side,
    pub(crate) title: PaneTitle,
    pub(crate) target: Option<GuessRow>,
    /// The rows that are played, and any that is being entered.
    pub(crate) row_count: usize,
    /// The number of rows to draw, empty ones included. With `None`, empty rows fill the pane.
    pub(crate) last_row: Option<usize>,
    pub(crate) scroll: Scroll,
    pub(crate) notes: Option<Notes>,
    /// The symbols that are highlighted in every row.
    pub(crate) highlighted: Vec<u8>,
    pub(crate) palette: Links,
    pub(crate) buttons: Vec<Button>,
}

impl BoardPane {
    pub(crate) fn new(side: Side, title: PaneTitle) -> Self {
        Self {
            side,
            title,
            target: None,
            row_count: 0,
            last_row: None,
            scroll: Scroll::END,
            notes: None,
            highlighted: Vec::new(),
            palette: Links::default(),
            buttons: Vec::new(),
        }
    }

    /// `row_at` builds the row with an index. It is called only for the rows in view.
    pub(crate) fn draw(
        mut self,
        cx: &Context,
        frame: &mut Frame,
        area: Rect,
        hits: &mut HitMap,
        row_at: impl Fn(usize) -> GuessRow,
    ) {
        self.highlighted.extend(cx.hovered);
        let style = BoardStyle::of(cx);
        let geometry = cx.layout.row;
        let areas = PaneAreas::new(area, geometry.height);
        let capacity = geometry.rows_in(areas.rows);
        let visible = self.scroll.visible(self.row_count, capacity);
        let end =
            self.last_row.unwrap_or(usize::MAX).max(self.row_count).min(visible.start + capacity);
        let rows: Vec<_> = (visible.start..end).map(|index| self.row(cx, index, &row_at)).collect();
        let legend = self.legend(cx, &rows, areas.legend.width);
        let has_counts = rows.iter().any(|row| matches!(row.remark, Some(Remark::CodesLeft(_))));

        let mut block = self.title.block(cx, self.side);
        let has_palette_in_border = areas.palette.bottom() == area.bottom();
        if !has_palette_in_border {
            let pegs = borders::legend(&cx.theme, style.pegs_legend(), areas.legend.width);
            block = block.title_bottom(over_border(&cx.theme, pegs));
        }
        frame.render_widget(block, area);

        hits.render(frame, Board::new(style, geometry, Vec::from_iter(self.target)), areas.target);
        let board = Board::new(style, geometry, rows)
            .notes(self.notes.as_ref())
            .highlighted(&self.highlighted);
        board.render_headings(
            if has_counts { "left" } else { "" },
            areas.headings,
            frame.buffer_mut(),
        );
        hits.render(frame, board, areas.rows);
        let track = Rect { x: areas.rows.right(), width: 1, ..areas.rows };
        borders::draw_scrollbar(frame, track, &visible, self.row_count);
        draw_confetti(cx, frame, self.side, areas.rows, visible.len());

        frame.render_widget(legend, areas.legend);
        if has_palette_in_border && self.palette.width() > 0 {
            borders::clear(&cx.theme, frame, areas.palette);
        }
        hits.render(frame, self.palette, areas.palette);
        hits.render(
            frame,
            Links::buttons(&cx.theme, &self.buttons, areas.buttons.width),
            areas.buttons,
        );
    }

    /// The row with its number, and its part in any animation.
    fn row(&self, cx: &Context, index: usize, row_at: impl Fn(usize) -> GuessRow) -> GuessRow {
        let mut row = if index < self.row_count { row_at(index) } else { GuessRow::default() };
        row.index = Some(index);
        let is_entered = row.is_being_entered();
        if is_entered && !matches!(row.marker, Some(Marker::PointedOut(_))) {
            row.marker = Some(Marker::Current);
        }
        let is_latest = index + 1 == cx.session().seat(self.side).clues().len();
        row.animation = cx.animation.filter(|animation| {
            let is_its_row =
                if animation.kind == AnimationKind::Shake { is_entered } else { is_latest };
            animation.side == self.side && is_its_row
        });
        row
    }

    /// Explains the signs that are on these rows.
    fn legend(&self, cx: &Context, rows: &[GuessRow], width: u16) -> Line<'static> {
        let mut entries = Vec::new();
        if rows.iter().any(|row| row.marker == Some(Marker::Probe)) {
            entries.push((cx.theme.text(Tone::Accent, "◇"), "a probe, not meant to win"));
        }
        let style = BoardStyle::of(cx);
        let cells: Vec<_> = rows.iter().flat_map(played_cells).collect();
        if let Some(notes) = &self.notes {
            let width = cx.layout.row.hole_width;
            entries.extend(style.notes_legend(notes, cells.iter().copied(), width));
        }
        // Without a word of explanation, a highlight is taken for a mark on that place.
        if cells.iter().any(|cell| self.highlighted.contains(&cell.symbol)) && !style.has_colours()
        {
            let filled = cx.theme.tile(TileState::Highlighted).filter(|_| cx.layout.row.height > 1);
            let sample = filled.unwrap_or(cx.theme.bare_tile(TileState::Highlighted));
            entries.push((Span::styled("Lit", sample), "= the same digit, not a score"));
        }
        borders::legend(&cx.theme, entries, width)
    }
}

/// The symbols of a played row, each with its place.
fn played_cells(row: &GuessRow) -> impl Iterator<Item = NoteCell> {
    let symbols = if let Holes::Code(code) = &row.holes { code.symbols() } else { &[] };
    symbols.iter().enumerate().map(|(place, &symbol)| NoteCell { place: Some(place), symbol })
}

/// Celebrates a win on `side`, in the part of `rows` below the `used` ones.
fn draw_confetti(cx: &Context, frame: &mut Frame, side: Side, rows: Rect, used: usize) {
    if let Some(animation) = cx.animation
        && animation.side == side
        && animation.kind == AnimationKind::Celebrate
    {
        let below = Rect { y: rows.y + used as u16 * cx.layout.row.height, ..rows };
        let area = below.intersection(rows).inner(Margin::new(4, 0));
        frame.render_widget(Confetti { theme: &cx.theme, tick: animation.tick }, area);
    }
}
