//! What the Guesser and the helper say of scores that contradict each other.

use ratatui::text::Span;

use crate::{
    engine::{
        board::Score,
        coach::{Suspect, describe_suspects},
    },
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

/// On a large board the scores that would do can run to hundreds, and crowd out the way on.
pub(crate) fn briefly(suspects: &[Suspect]) -> String {
    const MOST_SCORES: usize = 40;
    if suspects.iter().map(|suspect| suspect.scores.len()).sum::<usize>() <= MOST_SCORES {
        return describe_suspects(suspects);
    }
    let mend = |suspect @ Suspect { row, scores }: &Suspect| match &scores[..] {
        [first, _, .., last] => {
            format!("row {} to one of {} scores, {first} to {last}", row + 1, scores.len())
        }
        _ => format!("row {} to {}", row + 1, suspect.alternatives()),
    };
    let mends: Vec<_> = suspects.iter().map(mend).collect();
    format!("They would agree with one change: {}.", mends.join("; "))
}
