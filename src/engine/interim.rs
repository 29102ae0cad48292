//! One-move-deep versions of what the exact search will provide.

use super::{Builtin, Clue, Code, Count, Error, Player, Position, Rules, Score, Seed, Watch};

pub(crate) const EVASIVE_LIMIT: u128 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub(crate) before: Count,
    pub(crate) after: Count,
    pub(crate) best: Code,
    pub(crate) lost: f64,
    pub(crate) luck: f64,
    pub(crate) exact: bool,
    pub(crate) ruled_out_by: Option<usize>,
}

fn part(position: &Position, guess: Code, score: Score) -> usize {
    position.candidates().iter().filter(|&&code| guess.score(code) == score).count()
}

pub(crate) fn evasive_score(position: &Position, guess: Code) -> Score {
    let size = |score: &Score| (part(position, guess, *score), std::cmp::Reverse(*score));
    Score::all(position.rules()).max_by_key(size).unwrap_or(Score::win(position.rules()))
}

pub(crate) fn appraise(position: &Position, clue: Clue, watch: &Watch) -> Result<Appraisal, Error> {
    let best = Player::new(Builtin::Best, Seed(0)).guess(position, watch)?;
    let to_go = |codes: usize| (codes.max(1) as f64).ln() / 2.0;
    let expected = |guess| {
        let sizes = Score::all(position.rules()).map(|score| part(position, guess, score));
        sizes.map(|size| size as f64 * to_go(size)).sum::<f64>()
            / position.candidates().len() as f64
    };
    Ok(Appraisal {
        before: position.remaining(),
        after: position.after(clue, watch)?.remaining(),
        best,
        lost: (expected(clue.guess) - expected(best)).max(0.0),
        luck: expected(clue.guess) - to_go(part(position, clue.guess, clue.score)),
        exact: false,
        ruled_out_by: position.clues().iter().position(|row| !row.allows(clue.guess)),
    })
}

impl Builtin {
    pub(crate) fn measured_average(self, _: Rules) -> Option<f64> {
        None
    }
}
