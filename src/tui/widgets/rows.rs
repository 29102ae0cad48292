//! One row of a scoreboard, as large as the pane allows.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    engine::board::{Clue, Rules, Score},
    tui::{
        canvas::{Canvas, Marking, centred, count_width, counts_width, cut_left, row, spaces},
        context::Tone,
    },
};

/// Marks a guess that could not have been the target, and was played for what it would tell.
pub(crate) const PROBE: &str = "◇";

#[derive(Default)]
pub(crate) struct Row {
    /// A place with no symbol yet is shown empty.
    pub(crate) symbols: Vec<u8>,
    pub(crate) score: Scored,
    pub(crate) is_probe: bool,
    /// It is being talked about, or worked on.
    pub(crate) lit: bool,
    /// Ways to put a remark on the row, longest first. The first that fits is shown.
    pub(crate) remarks: Vec<Span<'static>>,
}

impl From<Clue> for Row {
    fn from(Clue { guess, score }: Clue) -> Self {
        Self { symbols: guess.symbols().to_vec(), score: Scored::Given(score), ..Self::default() }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Scored {
    #[default]
    Not,
    /// It waits for the player's score, of which the first digit may have been typed.
    Awaited(Option<char>),
    /// The player has typed this, and has yet to press Enter.
    Typed(Score),
    Given(Score),
}

/// The widths of a row's parts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowLayout {
    rules: Rules,
    tiles: bool,
    number: usize,
    chip: usize,
    /// Between one symbol and the next.
    gap: usize,
    /// After each peg; without it there is no room for pegs.
    peg_gap: Option<usize>,
    /// Between the parts.
    gutter: usize,
}

impl RowLayout {
    /// The roomiest layout that leaves `remark` columns of `width` free. A long game's wider
    /// numbers take their room from the remarks, so that the layout stays as it is.
    pub(crate) fn fit(
        canvas: &Canvas,
        rows: usize,
        width: u16,
        remark: usize,
        tiles: bool,
    ) -> Self {
        let (rules, label) = (canvas.rules, canvas.alphabet.label_width());
        let shape = |(padding, gap, peg_gap, gutter): (usize, _, _, _)| Self {
            rules,
            tiles: padding == 2,
            number: 1,
            chip: label + 2 * padding,
            gap,
            peg_gap,
            gutter,
        };
        let shapes = [
            (2, 1, Some(1), 3),
            (2, 1, Some(0), 2),
            (1, 1, Some(1), 3),
            (1, 1, Some(0), 2),
            (1, 0, Some(0), 2),
            (1, 0, Some(0), 1),
            (0, 1, Some(0), 2),
            (0, 0, Some(0), 1),
        ];
        let mut shapes = shapes.into_iter().map(shape).filter(|shape| tiles || !shape.tiles);
        let fitting = shapes.find(|shape| shape.width() + remark <= width.into());
        let number = rows.max(1).ilog10() as usize + 1;
        Self { number, ..fitting.unwrap_or_else(|| shape((0, 0, None, 1))) }
    }

    /// Tiles are three lines tall.
    pub(crate) fn has_tiles(self) -> bool {
        self.tiles
    }

    /// Up to the remark.
    fn width(self) -> usize {
        let pegs = self.peg_gap.map_or(0, |gap| self.rules.holes() * (gap + 1) + 1);
        self.indent() + self.guess() + 2 * self.gutter + counts_width(self.rules) + pegs
    }

    /// The number, and the mark after it.
    fn indent(self) -> usize {
        self.number + if self.gutter > 2 { 3 } else { 2 }
    }

    fn guess(self) -> usize {
        self.rules.holes() * (self.chip + self.gap) - self.gap
    }

    /// `area` has one line, or three for tiles. `marking` is given a place and its symbol.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        index: usize,
        content: &Row,
        marking: impl Fn(usize, u8) -> Marking,
    ) {
        let mut line = row(area, area.height / 2);
        let number = format!("{:>1$}", index + 1, self.number);
        let number = match content.score {
            _ if content.lit => canvas.filled(Tone::Accent, number),
            Scored::Given(_) => canvas.span(Tone::Quiet, number),
            _ => canvas.strong(Tone::Accent, number),
        };
        canvas.put(&mut line, number);
        let mark = if content.lit {
            "▸"
        } else if content.is_probe {
            PROBE
        } else {
            ""
        };
        canvas
            .put(&mut line, canvas.span(Tone::Accent, centred(mark, self.indent() - self.number)));

        let mut guess = cut_left(&mut line, self.guess() as u16);
        for place in 0..self.rules.holes() {
            let slot =
                Rect { y: area.y, height: area.height, ..cut_left(&mut guess, self.chip as u16) };
            match content.symbols.get(place) {
                Some(&symbol) => self.draw_symbol(canvas, slot, symbol, marking(place, symbol)),
                None => self.draw_hole(canvas, slot),
            }
            cut_left(&mut guess, self.gap as u16);
        }

        canvas.put(&mut line, spaces(self.gutter));
        canvas.put(&mut line, self.score(canvas, content.score));
        // Pegs need a space after them, and bare counts have one.
        cut_left(&mut line, self.peg_gap.is_some().into());
        if let Some(remark) = content.remarks.iter().find(|it| it.width() <= line.width.into()) {
            canvas.line(line, Line::from(remark.clone()).right_aligned());
        }
    }

    fn score(self, canvas: &Canvas, scored: Scored) -> Vec<Span<'static>> {
        match scored {
            Scored::Not => Vec::new(),
            Scored::Awaited(first) => {
                let (first, width) = (first.unwrap_or('?'), count_width(self.rules));
                let both = format!("{first:>width$} {:>width$}", '?');
                vec![canvas.strong(Tone::Accent, &both[..counts_width(self.rules)])]
            }
            Scored::Typed(score) | Scored::Given(score) => {
                let pegs = self.peg_gap.map(|gap| canvas.pegs(self.rules, score, gap));
                let counts = canvas.counts(self.rules, score);
                [counts, vec![spaces(self.gutter)], pegs.unwrap_or_default()].concat()
            }
        }
    }

    fn draw_hole(self, canvas: &mut Canvas, area: Rect) {
        let inside = self.chip.saturating_sub(2);
        let (edge, gap) = ("─".repeat(inside), " ".repeat(inside));
        let lines = match self.tiles {
            true => vec![format!("╭{edge}╮"), format!("│{gap}│"), format!("╰{edge}╯")],
            false => vec![centred("·", self.chip)],
        };
        canvas.lines(
            area,
            Vec::from_iter(lines.iter().map(|it| canvas.span(Tone::Quiet, it).into())),
        );
    }

    fn draw_symbol(self, canvas: &mut Canvas, area: Rect, symbol: u8, marking: Marking) {
        let chip = canvas.marked_chip(symbol, self.chip, marking);
        if let Some(colour) = chip.style.bg.filter(|_| self.tiles) {
            let edge = |half: &str| Span::styled(half.repeat(self.chip), Style::new().fg(colour));
            canvas.line(row(area, 0), edge("▄"));
            canvas.line(row(area, 2), edge("▀"));
        }
        canvas.line(row(area, area.height / 2), chip);
    }
}
