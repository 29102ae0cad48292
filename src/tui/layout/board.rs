//! The geometry of a board. It depends on the pane's size and on the rules, never on the state of
//! play, so nothing moves during a game.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::engine::board::Rules;

/// The columns before the first hole: a marker, two digits of the row's number, and a space.
const NUMBER_WIDTH: u16 = 4;
/// The height of a large tile.
pub(crate) const TALL: u16 = 3;

/// What the geometry needs to know of the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardShape {
    pub(crate) rules: Rules,
    /// The columns of the widest symbol: two for emoji, otherwise one.
    pub(crate) symbol_width: u16,
    /// Rows are drawn larger only if this many still fit.
    pub(crate) rows_wanted: u16,
    /// Large tiles are drawn with block characters, which ASCII lacks.
    pub(crate) has_unicode: bool,
}

/// The sizes of the parts of a row, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowGeometry {
    pub(crate) holes: u16,
    /// The lines from one row to the next: 1, 2 or [`TALL`].
    pub(crate) height: u16,
    /// The spare columns on the left, which centre the row.
    pub(crate) indent: u16,
    pub(crate) hole_width: u16,
    pub(crate) hole_gap: u16,
    /// The columns from one score peg to the next, or 0 if there is no room for pegs.
    pub(crate) peg_pitch: u16,
    /// The columns before the counts, and before the remark.
    pub(crate) gutter: u16,
    pub(crate) counts_width: u16,
    pub(crate) remark_width: u16,
}

/// Where each part of one row goes.
pub(crate) struct RowAreas {
    pub(crate) number: Rect,
    pub(crate) holes: Vec<Rect>,
    pub(crate) pegs: Rect,
    pub(crate) counts: Rect,
    pub(crate) remark: Rect,
}

/// Where each part of a pane with a board goes.
pub(crate) struct PaneAreas {
    pub(crate) target: Rect,
    /// The line between the target and the rows, with the headings of the columns.
    pub(crate) headings: Rect,
    pub(crate) rows: Rect,
    /// Explains the signs that are on the rows.
    pub(crate) legend: Rect,
    /// The symbols or pegs to click, or how the game ended. A short pane has it in its border.
    pub(crate) palette: Rect,
    pub(crate) buttons: Rect,
}

/// The geometry of the rows in a pane of this size: the largest that still shows a usual game.
pub(crate) fn board_geometry(shape: BoardShape, pane: Rect) -> RowGeometry {
    let with_height = |height| {
        let rows = PaneAreas::new(pane, height).rows;
        (RowGeometry::fit(shape, rows.width, height, count_width(shape.rules)), rows.height)
    };
    for height in [TALL, 2] {
        let (geometry, lines) = with_height(height);
        let has_large_tiles = shape.has_unicode && geometry.hole_width == shape.symbol_width + 4;
        if lines / height >= shape.rows_wanted && (height < TALL || has_large_tiles) {
            return geometry;
        }
    }
    with_height(1).0
}

/// The columns that are kept for a count of the codes left.
fn count_width(rules: Rules) -> u16 {
    if rules.is_listed() { "5040".len() as u16 } else { "~1.0e10".len() as u16 }
}

/// The columns of one count of a score.
pub(crate) fn counter_width(rules: Rules) -> u16 {
    if rules.holes() < 10 { 1 } else { 2 }
}

impl RowGeometry {
    /// Starts from the narrowest row that shows a guess and its counts, and makes each improvement
    /// that `width` has room for, the most useful first.
    pub(crate) fn fit(shape: BoardShape, width: u16, height: u16, remark_width: u16) -> Self {
        let BoardShape { rules, symbol_width, .. } = shape;
        let counter = counter_width(rules);
        let mut row = Self {
            holes: rules.holes() as u16,
            height,
            indent: 0,
            hole_width: symbol_width,
            hole_gap: 0,
            peg_pitch: 0,
            gutter: 1,
            counts_width: if rules.tells_whites() { 2 * counter + 1 } else { counter },
            remark_width: 0,
        };
        let improvements: [&dyn Fn(Self) -> Self; 9] = [
            // A column after each symbol, for the sign of a note.
            &|row| Self { hole_width: symbol_width + 1, ..row },
            &|row| Self { remark_width, ..row },
            &|row| Self { peg_pitch: 1, ..row },
            // A column before each symbol, for its colour.
            &|row| Self { hole_width: symbol_width + 2, ..row },
            &|row| Self { hole_width: symbol_width + 2, hole_gap: 1, ..row },
            &|row| Self { gutter: 2, ..row },
            // Rows that touch have no filled tiles, so wider holes would only scatter their symbols.
            &|row| {
                if height > 1 {
                    Self { hole_width: symbol_width + 4, hole_gap: 1, ..row }
                } else {
                    row
                }
            },
            &|row| Self { peg_pitch: 2, ..row },
            &|row| Self { gutter: 3, ..row },
        ];
        for improve in improvements {
            if improve(row).width() <= width {
                row = improve(row);
            }
        }
        Self { indent: width.saturating_sub(row.width()) / 2, ..row }
    }

    /// The columns of the whole row, without its indent.
    pub(crate) fn width(self) -> u16 {
        let remark = if self.remark_width > 0 { self.gutter + self.remark_width } else { 0 };
        self.counts_start() + self.counts_width + remark
    }

    fn holes_end(self) -> u16 {
        NUMBER_WIDTH + self.holes * (self.hole_width + self.hole_gap) - self.hole_gap
    }

    fn pegs_start(self) -> u16 {
        self.holes_end() + self.gutter.saturating_sub(1).max(1)
    }

    /// The column after the holes, counted from the left of the row's area.
    pub(crate) fn after_holes(self) -> u16 {
        self.indent + self.pegs_start()
    }

    fn pegs_width(self) -> u16 {
        if self.peg_pitch > 0 { (self.holes - 1) * self.peg_pitch + 1 } else { 0 }
    }

    fn counts_start(self) -> u16 {
        let before = if self.peg_pitch > 0 {
            self.pegs_start() + self.pegs_width()
        } else {
            self.holes_end()
        };
        before + self.gutter
    }

    /// Divides the area of one row. Only a large tile takes more than one line.
    pub(crate) fn areas(self, area: Rect) -> RowAreas {
        let is_tall = area.height == TALL;
        let line = Rect { y: area.y + u16::from(is_tall), height: area.height.min(1), ..area };
        let columns = |within: Rect, start: u16, width: u16| {
            Rect { x: area.x + self.indent + start, width, ..within }.intersection(area)
        };
        let hole = |place| {
            let start = NUMBER_WIDTH + place * (self.hole_width + self.hole_gap);
            columns(if is_tall { area } else { line }, start, self.hole_width)
        };
        let remark_start = self.counts_start() + self.counts_width + self.gutter;
        RowAreas {
            number: Rect { width: self.indent + NUMBER_WIDTH, ..line }.intersection(area),
            holes: (0..self.holes).map(hole).collect(),
            pegs: columns(line, self.pegs_start(), self.pegs_width()),
            counts: columns(line, self.counts_start(), self.counts_width),
            remark: columns(line, remark_start, area.width),
        }
    }

    /// How many rows fit in `area`.
    pub(crate) fn rows_in(self, area: Rect) -> usize {
        usize::from(area.height / self.height)
    }
}

impl PaneAreas {
    pub(crate) fn new(pane: Rect, row_height: u16) -> Self {
        let inside = pane.inner(Margin::new(1, 1));
        let has_palette_line = inside.height >= 5;
        let has_extra_lines = inside.height >= 10;
        let [target, headings, rows, legend, palette, buttons] =
            inside.layout(&Layout::vertical([
                Constraint::Length(if row_height == TALL { TALL } else { 1 }),
                Constraint::Length(has_extra_lines.into()),
                Constraint::Fill(1),
                Constraint::Length(has_extra_lines.into()),
                Constraint::Length(has_palette_line.into()),
                Constraint::Length(1),
            ]));
        let bottom_border = Rect { y: inside.bottom(), height: 1, ..inside };
        let palette = if has_palette_line { palette } else { bottom_border };
        Self { target, headings, rows, legend, palette, buttons }
    }
}
