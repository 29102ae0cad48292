//! Phrases about games that the screen and the command line share.

use super::{Ending, Origin, Review, Scorer};
use crate::engine::{Alphabet, Count, Rules};

/// `1 guess`, `2 guesses`.
pub(crate) fn guesses(count: usize) -> String {
    format!("{count} guess{}", if count == 1 { "" } else { "es" })
}

/// `1 digit`, `2 digits`.
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the things in a code are called on this board.
pub(crate) fn symbol_noun(rules: Rules) -> &'static str {
    if rules.colours() <= 10 { "digit" } else { "symbol" }
}

/// `4 digits of 10, no repeats`.
pub(crate) fn board(rules: Rules) -> String {
    let repeats = if rules.is_distinct() { "no repeats" } else { "repeats allowed" };
    let holes = counted(rules.holes() as u64, symbol_noun(rules));
    format!("{holes} of {}, {repeats}", rules.colours())
}

/// A count in at most seven characters, after `~` if it is an estimate.
pub(crate) fn short_count(Count { codes, exact }: Count) -> String {
    let mark = if exact { "" } else { "~" };
    if codes < 10_000_000 {
        format!("{mark}{codes}")
    } else {
        format!("{mark}{:.1e}", codes as f64)
    }
}

/// Guesses to two places with their sign, and no sign on nothing.
pub(crate) fn signed(guesses: f64) -> String {
    if guesses.abs() < 0.005 { "0.00".to_owned() } else { format!("{guesses:+.2}") }
}

/// What a review comes to: a sentence on skill, and one on luck.
pub(crate) fn summary(review: &Review, alphabet: &Alphabet) -> [String; 2] {
    let about = if review.is_exact() { "" } else { "about " };
    let skill = review.costliest().map_or_else(
        || {
            let certain = if review.is_exact() { "" } else { ", as far as the search can tell" };
            format!("Skill: no guess gave anything away{certain}.")
        },
        |row| {
            let (guess, appraisal) = (alphabet.spell(review.clues()[row].guess), &review.appraisals()[row]);
            format!(
                "Skill: you gave away {about}{:.2} guesses. Row {} cost most: {guess}, where {} was best.",
                review.lost(),
                row + 1,
                alphabet.spell(appraisal.best),
            )
        },
    );
    let luck = review.luck();
    let luck = if luck.abs() < 0.005 {
        "Luck: the scores were as good as could be expected.".to_owned()
    } else {
        let verb = if luck > 0.0 { "saved" } else { "cost" };
        format!("Luck: the scores {verb} you {about}{:.2} guesses.", luck.abs())
    };
    [skill, luck]
}

/// The result of a finished daily game, with its scores and none of its symbols.
pub(crate) fn shareable(scorer: &Scorer) -> Option<String> {
    /// The rest of a long game would only fill the page.
    const MOST_ROWS: usize = 20;
    let (Origin::Daily(date), Some(ending)) = (scorer.origin(), scorer.ending()) else {
        return None;
    };
    let (board, rules) = (scorer.board(), scorer.board().rules());
    let verb = if ending == Ending::Solved { "solved in" } else { "gave up after" };
    let help = if scorer.is_assisted() { ", assisted" } else { "" };
    let mut text = format!("Mark4 daily {date} ({rules}): {verb} {}{help}", guesses(board.len()));
    for clue in board.clues().iter().take(MOST_ROWS) {
        let (black, white) = (clue.score.black(), clue.score.white());
        let missed = rules.holes() - black - white;
        text.extend(["\n", &"●".repeat(black), &"○".repeat(white), &"·".repeat(missed)]);
    }
    Some(text)
}

#[cfg(test)]
mod tests;
