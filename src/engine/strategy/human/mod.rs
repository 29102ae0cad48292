//! Imitates a human player, who makes only the deductions of one grade of difficulty and varies the
//! best guess so far. docs/strategies.md has the resulting averages.

use crate::engine::{
    board::{CancelToken, Clue, Code, Error, SeededRng},
    deduction::{Deductions, Grade},
    position::Position,
};

/// After this many clues, or a few more on a wide board, the player checks all of them. From then
/// on each guess is a candidate and eliminates at least itself, so the game must end.
const LONG_GAME: usize = 11;

/// A random untried code that this player's limited reasoning does not rule out.
pub(super) fn guess(
    grade: Grade,
    position: &Position,
    rng: &mut SeededRng,
    token: &CancelToken,
) -> Result<Code, Error> {
    let (rules, clues, fitting) = (position.rules(), position.clues(), position.candidates());
    let careful = fitting[rng.below(fitting.len())];
    let takes_in_all = clues.len() <= grade.most_rows();
    if takes_in_all || clues.len() >= LONG_GAME.max(rules.holes() + 2) {
        return Ok(careful);
    }
    let findings = Deductions::of(rules, clues, grade);
    // If the board is too large for deductions, the player keeps more clues in view instead.
    let in_view = if findings.is_some() { 1 } else { 1 + grade.most_rows() };
    let heeded = Position::find(rules, &rows_in_view(clues, in_view), token)?;
    let is_plausible = |&code: &Code| {
        findings.as_ref().is_none_or(|findings| findings.allow(code))
            && !clues.iter().any(|&clue| plainly_rules_out(clue, code))
    };
    let plausible = Vec::from_iter(heeded.candidates().iter().copied().filter(is_plausible));
    // On a large board the candidates are a sample, which may have no plausible code.
    Ok(plausible.get(rng.below(plausible.len().max(1))).copied().unwrap_or(careful))
}

/// The clues that the player pays attention to: the latest, all that scored nothing, and the
/// `count` with the most pegs. Ties go to the clue with more blacks, and then to the later one.
fn rows_in_view(clues: &[Clue], count: usize) -> Vec<Clue> {
    let mut rows = clues.to_vec();
    rows.sort_by_key(|&clue| (pegs(clue), clue.score.black()));
    let best = rows.split_off(rows.len().saturating_sub(count));
    rows.into_iter()
        .filter(|&clue| pegs(clue) == 0)
        .chain(best)
        .chain(clues.last().copied())
        .collect()
}

fn pegs(Clue { score, .. }: Clue) -> usize {
    score.black() + score.white()
}

/// Whether `clue` rules out `code` at a glance. Either `code` keeps a symbol in place from a guess
/// that scored no blacks, or it contradicts a guess so similar that anyone would compare the two.
fn plainly_rules_out(clue: Clue, code: Code) -> bool {
    let (shared, holes) = (clue.guess.score(code), code.symbols().len());
    let is_alike = shared.black() + 1 >= holes || shared.black() + shared.white() == holes;
    (clue.score.black() == 0 && shared.black() > 0) || (is_alike && !clue.allows(code))
}

#[cfg(all(test, feature = "programs"))]
mod tests;
