//! What the review says of the game as a whole.

use ratatui::text::{Line, Span};

use crate::{
    engine::board::Clue,
    game::{Review, wording},
    tui::{
        context::Context,
        theme::Tone,
        widgets::{BoardStyle, borders, text},
    },
};

/// A blank line, the skill and the luck, and the computer's game on two lines.
pub(super) const USUAL_LINES: u16 = 4;

/// The one figure for the game, with a bar for it.
pub(super) fn accuracy(cx: &Context, review: &Review, width: u16) -> Line<'static> {
    let theme = &cx.theme;
    if !review.is_appraised() {
        return theme.bold(Tone::Plain, "Accuracy …").into();
    }
    let share = review.accuracy();
    let figure = theme.bold(Tone::Plain, "Accuracy ")
        + theme.filled(Tone::Accent, format!(" {} ", wording::percent(share)));
    let room = usize::from(width).saturating_sub(figure.width() + 2).min(40);
    let filled = (share * room as f64).round() as usize;
    figure
        + theme.text(Tone::Accent, format!("  {}", "■".repeat(filled)))
        + theme.text(Tone::Faint, "·".repeat(room - filled))
}

/// The skill and the luck, and how the computer would have played the same target.
pub(super) fn conclusion(cx: &Context, review: &Review, width: u16) -> Vec<Line<'static>> {
    let legend = borders::legend(&cx.theme, BoardStyle::of(cx).pegs_legend(), width);
    let mut lines = vec![legend];
    if review.is_appraised() {
        lines.extend(text::wrap(&cx.theme, Tone::Plain, &wording::skill_and_luck(review), width));
    }
    if let Some(rival) = review.rival() {
        lines.extend(text::wrap(
            &cx.theme,
            Tone::Plain,
            &wording::rival(rival, &cx.alphabet),
            width,
        ));
        let row = |clue: &Clue| -> Line<'static> {
            let mut row = Line::from(format!("{} ", cx.alphabet.spell_short(clue.guess)));
            row.extend(BoardStyle::of(cx).pegs([clue.score.black(), clue.score.white()], 1));
            row + Span::raw("   ")
        };
        let row_width = rival.iter().map(|clue| row(clue).width()).max().unwrap_or(1);
        let in_a_line = (usize::from(width) / row_width).max(1);
        lines.extend(rival.chunks(in_a_line).map(|rows| rows.iter().flat_map(row).collect()));
    }
    lines
}
