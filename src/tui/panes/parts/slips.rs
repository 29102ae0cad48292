//! What the Guesser and the helper say of scores that contradict each other.

use ratatui::text::Span;

use crate::{
    engine::{board::Score, coach::Suspect},
    tui::{canvas::Canvas, context::Tone},
};

fn spaced(score: &Score) -> String {
    score.to_string().replace(',', " ")
}

/// Ways to say what a row should have scored.
pub(crate) fn correction(canvas: &Canvas, right: Score) -> Vec<Span<'static>> {
    let ways = ["should be ", "true: ", "×"].map(|lead| format!("{lead}{}", spaced(&right)));
    ways.into_iter().chain(["×".to_owned()]).map(|way| canvas.strong(Tone::Bad, way)).collect()
}

/// Ways to say what a row might have scored, if it is among the suspects.
pub(crate) fn suspicion(
    canvas: &Canvas,
    suspects: &[Suspect],
    row: usize,
) -> Option<Vec<Span<'static>>> {
    let scores = &suspects.iter().find(|suspect| suspect.row == row)?.scores;
    let scores = format!("or {}?", scores.iter().map(spaced).collect::<Vec<_>>().join(", "));
    Some([&scores, "the slip?", "slip?", "?"].map(|way| canvas.strong(Tone::Warning, way)).to_vec())
}
