//! Where each part of the screen goes. The layout is computed before anything is drawn, from the
//! size of the window and the rules.

mod board;

pub(crate) use board::{
    BoardShape, PaneAreas, RowAreas, RowGeometry, TALL, board_geometry, counter_width,
};
use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::game::Side;

/// In a larger window the game is centred, since the panes would only spread further apart.
const LARGEST: Size = Size::new(160, 50);
/// The header, a pane with one row, two lines of status and the footer.
const MIN_HEIGHT: u16 = 9;
/// A shorter window has no line of its own for the banner.
const MIN_HEIGHT_FOR_BANNER: u16 = 14;
/// The narrowest card in which notes or a hint can be read.
const MIN_CARD_WIDTH: u16 = 20;

/// How the panes share the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    SideBySide,
    /// One pane in the middle, with room for cards on both sides.
    Centred,
    /// Only the pane that has the focus.
    FocusedOnly,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ScreenLayout {
    pub(crate) window: Size,
    pub(crate) shape: BoardShape,
    pub(crate) header: Rect,
    /// The area that the panes share.
    pub(crate) panes: Rect,
    /// The line under the panes, for a verdict. It is empty in a short window.
    pub(crate) banner: Rect,
    pub(crate) status: Rect,
    pub(crate) footer: Rect,
    pub(crate) row: RowGeometry,
    arrangement: Arrangement,
    pane_width: u16,
}

/// Where the notes and the hint of a pane go. They cover the idle part of the window.
pub(crate) struct CardAreas {
    pub(crate) notes: Rect,
    /// `None` in a narrow window. The notes then cover their own pane.
    pub(crate) hint: Option<Rect>,
}

impl ScreenLayout {
    pub(crate) fn new(window: Size, shape: BoardShape, is_solo: bool) -> Self {
        let stage = Rect::from(window)
            .centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
        let [header, panes, banner, status, footer] = stage.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length((stage.height >= MIN_HEIGHT_FOR_BANNER).into()),
            Constraint::Length(2),
            Constraint::Length(1),
        ]));
        let half = panes.width / 2;
        let (arrangement, pane_width) = if half < min_pane_width(shape) {
            (Arrangement::FocusedOnly, panes.width)
        } else if is_solo {
            (Arrangement::Centred, half)
        } else {
            (Arrangement::SideBySide, half)
        };
        let row = board_geometry(shape, Rect { width: pane_width, ..panes });
        Self { window, shape, header, panes, banner, status, footer, row, arrangement, pane_width }
    }

    /// The smallest window in which this game can be played.
    pub(crate) fn min_size(&self) -> Size {
        Size::new(min_pane_width(self.shape), MIN_HEIGHT)
    }

    pub(crate) fn is_too_small(&self) -> bool {
        self.window.width < self.min_size().width || self.window.height < MIN_HEIGHT
    }

    pub(crate) fn shows_both_panes(&self) -> bool {
        self.arrangement == Arrangement::SideBySide
    }

    /// The area of the pane on `side`, when it is shown.
    pub(crate) fn pane(&self, side: Side) -> Rect {
        let spare = self.panes.width - self.pane_width;
        let offset = match (self.arrangement, side) {
            (Arrangement::SideBySide, Side::Right) => spare,
            (Arrangement::Centred, _) => spare / 2,
            _ => 0,
        };
        Rect { x: self.panes.x + offset, width: self.pane_width, ..self.panes }
    }

    /// The parts of the pane on `side`.
    pub(crate) fn pane_areas(&self, side: Side) -> PaneAreas {
        PaneAreas::new(self.pane(side), self.row.height)
    }

    /// How many rows a pane shows at once.
    pub(crate) fn visible_rows(&self) -> usize {
        self.row.rows_in(self.pane_areas(Side::Right).rows)
    }

    pub(crate) fn cards(&self, side: Side) -> CardAreas {
        let pane = self.pane(side);
        let margin = pane.x - self.panes.x;
        match self.arrangement {
            Arrangement::SideBySide => {
                let idle = self.pane(side.other());
                CardAreas { notes: idle, hint: Some(idle) }
            }
            Arrangement::Centred if margin >= MIN_CARD_WIDTH.max(min_notes_width(self.shape)) => {
                CardAreas {
                    notes: Rect { width: margin, ..self.panes },
                    hint: Some(Rect { x: pane.right(), width: margin, ..self.panes }),
                }
            }
            _ => CardAreas { notes: pane, hint: None },
        }
    }

    /// The area in which an overlay is centred.
    pub(crate) fn overlay(&self) -> Rect {
        Rect { height: self.panes.height + self.banner.height, ..self.panes }
    }
}

fn min_pane_width(shape: BoardShape) -> u16 {
    /// The border, a row's number and counts, and enough more for the buttons to fit.
    const BESIDE_THE_HOLES: u16 = 28;
    let holes = (shape.rules.holes() as u16 * shape.symbol_width).max(4);
    (BESIDE_THE_HOLES + holes).max(min_notes_width(shape))
}

fn min_notes_width(shape: BoardShape) -> u16 {
    /// The border, and the labels of the grid's lines.
    const BESIDE_THE_SYMBOLS: u16 = 6;
    BESIDE_THE_SYMBOLS + shape.rules.colours() as u16 * shape.symbol_width
}
