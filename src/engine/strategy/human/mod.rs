//! Playing as people do: on what one grade of reasoning shows, and by varying the best row so far.
//! docs/strategies.md has the averages that this gives.

use crate::engine::{
    board::{CancelToken, Clue, Code, Error, SeededRng},
    deduction::{Deductions, Grade},
    position::Position,
};

/// After so many rows, or a few more on a wide board, anyone goes back over all of them. From then
/// on each guess may be the target and removes itself, so the game must end.
const LONG_GAME: usize = 11;

/// Any new code that nothing in this player's mind speaks against.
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
    // Where the board is too large for reasoning, the player keeps more rows in view instead.
    let in_view = if findings.is_some() { 1 } else { 1 + grade.most_rows() };
    let heeded = Position::find(rules, &rows_in_view(clues, in_view), token)?;
    let is_plausible = |&code: &Code| {
        findings.as_ref().is_none_or(|findings| findings.allow(code))
            && !clues.iter().any(|&clue| plainly_rules_out(clue, code))
    };
    let plausible = Vec::from_iter(heeded.candidates().iter().copied().filter(is_plausible));
    // On a large board these are a sample, which may have none.
    Ok(plausible.get(rng.below(plausible.len().max(1))).copied().unwrap_or(careful))
}

/// The latest row, all that scored nothing, and the `count` rows with the most pegs, the later among
/// equals.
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

/// Whether a glance shows it: `code` keeps a place of a row that had none right, or is so like
/// the row that anyone would compare the two.
fn plainly_rules_out(clue: Clue, code: Code) -> bool {
    let (shared, holes) = (clue.guess.score(code), code.symbols().len());
    let is_alike = shared.black() + 1 >= holes || shared.black() + shared.white() == holes;
    (clue.score.black() == 0 && shared.black() > 0) || (is_alike && !clue.allows(code))
}

#[cfg(all(test, feature = "programs"))]
mod tests;
