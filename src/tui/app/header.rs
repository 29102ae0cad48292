//! The top line: the board on the left, and the mode and the score of a series on the right.

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    text::Line,
};

use crate::{
    game::wording,
    tui::{
        command::{Command, Page},
        context::Context,
        theme::Tone,
        widgets::{HitMap, Links},
    },
};

const NAME: &str = "Mark4";

pub(super) fn draw(cx: &Context, frame: &mut Frame, hits: &mut HitMap) {
    let area = cx.layout.header.inner(Margin::new(1, 0));
    let mode = if cx.page_board.is_some() {
        Line::from("Past game")
    } else {
        mode_and_standing(cx, area.width)
    };
    let mode_width = mode.width() as u16;
    let right = Rect { x: area.right() - mode_width, width: mode_width, ..area };
    frame.render_widget(mode, right);
    hits.add(right, Command::Open(Page::Menu));

    let Some(room) = usize::from(area.width - mode_width).checked_sub(NAME.len() + 2) else {
        return;
    };
    let rules = cx.rules();
    let boards = [
        wording::board(rules, &cx.alphabet),
        wording::board_size(rules, &cx.alphabet),
        wording::short_board(rules),
    ];
    let mut descriptions =
        boards.iter().map(|board| cx.theme.text(Tone::Quiet, format!(" · {board}")));
    let mut left = Links::default();
    left.text(cx.theme.bold(Tone::Accent, NAME));
    if let Some(board) = descriptions.find(|board| board.width() <= room) {
        left.link(board, Command::Open(Page::Options));
    }
    hits.render(frame, left, area);
}

/// The mode and the score of the series, or whichever of them fits in `width`.
fn mode_and_standing(cx: &Context, width: u16) -> Line<'static> {
    let theme = &cx.theme;
    let mode = wording::heading_with_level(cx.session()).map(|mode| theme.text(Tone::Accent, mode));
    let standing =
        wording::standing(cx.session()).map(|standing| theme.bold(Tone::Plain, standing));
    let both = mode.clone().zip(standing.clone());
    let both = both.map(|(mode, standing)| mode + theme.text(Tone::Quiet, " · ") + standing);
    let mut candidates =
        [both, standing.map(Line::from), mode.map(Line::from)].into_iter().flatten();
    candidates.find(|line| line.width() <= width.into()).unwrap_or_default()
}
