//! Phrases about games that the screen and the command line share.

mod codes;
mod contest;
mod lesson;
mod share;

use super::coaching::{NEGLIGIBLE, Review};
use crate::engine::{
    board::{Clue, Count, Rules},
    coach::Appraisal,
    notation::Alphabet,
};

/// A count of guesses: `1 guess`, `2 guesses`.
pub(crate) fn guesses(count: usize) -> String {
    format!("{count} guess{}", if count == 1 { "" } else { "es" })
}

/// A count with its noun: `1 digit`, `2 digits`.
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The board's size: `4 digits, 0–9` or `4 holes, six colours`.
pub(crate) fn board_size(rules: Rules, alphabet: &Alphabet) -> String {
    let symbols = alphabet.describe(rules);
    let noun = if alphabet.is_described_by_names(rules) { alphabet.noun() } else { "hole" };
    format!("{}, {symbols}", counted(rules.holes() as u64, noun))
}

/// The board's size and all its house rules: `4 digits, 0–9, no repeats`.
pub(crate) fn board(rules: Rules, alphabet: &Alphabet) -> String {
    with_house_rules(board_size(rules, alphabet), rules, alphabet)
}

/// The board in short, for when room is tight or the symbols are unknown: `4×10, no repeats`.
pub(crate) fn short_board(rules: Rules) -> String {
    with_house_rules(format!("{}×{}", rules.holes(), rules.colours()), rules, &Alphabet::Standard)
}

fn with_house_rules(size: String, rules: Rules, alphabet: &Alphabet) -> String {
    let phrases = [
        Some(size),
        Some(if rules.is_distinct() { "no repeats" } else { "repeats allowed" }.to_owned()),
        rules.forbids_leading_zero().then(|| format!("no leading {}", alphabet.name(0))),
        rules.has_free_guesses().then(|| "free guesses".to_owned()),
        (!rules.tells_whites()).then(|| "right place only".to_owned()),
    ];
    phrases.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// A count in at most seven characters, the first of them `~` if it is an estimate.
pub(crate) fn short_count(Count { codes, exact }: Count) -> String {
    let mark = if exact { "" } else { "~" };
    if codes < if exact { 10_000_000 } else { 100_000 } {
        format!("{mark}{codes}")
    } else {
        format!("{mark}{:.1e}", codes as f64)
    }
}

/// The most room that a [`short_count`] takes on this board.
pub(crate) fn count_room(rules: Rules) -> usize {
    rules.size().to_string().len().clamp(4, "~1.0e10".len())
}

/// The guesses that a row gave away, after `~` if the row's figures are estimates.
pub(crate) fn lost(appraisal: &Appraisal) -> String {
    format!("{}{:.2}", if appraisal.exact { "" } else { "~" }, appraisal.lost)
}

/// The guesses that a row's score saved, with a sign unless it rounds to zero.
pub(crate) fn luck(&Appraisal { luck, .. }: &Appraisal) -> String {
    if luck.abs() < NEGLIGIBLE { "0.00".to_owned() } else { format!("{luck:+.2}") }
}

/// Whether a row's guess could have been the target.
pub(crate) fn possible(appraisal: &Appraisal) -> String {
    match appraisal.ruled_out_by {
        Some(row) => format!("no: row {}", row + 1),
        None if appraisal.possible => "yes".to_owned(),
        None => "no: rules".to_owned(),
    }
}

/// Remarks on a row's guess: whether it came from a hint, and whether it could not have won. If it
/// contradicts an earlier row, the remark says how.
pub(crate) fn about_guess(review: &Review, row: usize, alphabet: &Alphabet) -> Option<String> {
    let guess = review.clues()[row].guess;
    let name = alphabet.spell_short(guess);
    let appraisal = review.appraisals().get(row)?;
    let what = if appraisal.is_probe() { "was a probe" } else { "told nothing new" };
    let probe = match appraisal.ruled_out_by {
        _ if appraisal.possible => None,
        None => Some(format!("{name} {what}: by the rules it could not win.")),
        Some(broken) => {
            let Clue { guess: earlier, score } = review.clues()[broken];
            let instead = review.rules().score(earlier, guess);
            Some(format!(
                "{name} {what}: it could not win, as row {} would be {instead} and not {score}.",
                broken + 1
            ))
        }
    };
    let hinted = review.is_hinted(row).then(|| format!("A hint supplied {name}."));
    [hinted, probe].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The summary of a review: a sentence on skill, and one on luck.
pub(crate) fn summary(review: &Review, alphabet: &Alphabet) -> [String; 2] {
    let about = if review.is_exact() { "" } else { "about " };
    let skill = match review.costliest() {
        None if review.is_exact() => "no guess gave anything away".to_owned(),
        None => "no guess gave anything away, as far as the search can tell".to_owned(),
        Some(row) => {
            let guess = alphabet.spell(review.clues()[row].guess);
            let best = alphabet.spell(review.appraisals()[row].best);
            let lost = review.lost();
            let row = row + 1;
            format!("{about}{lost:.2} guesses lost, most in row {row}: {best} beats {guess}")
        }
    };
    let luck = match review.luck() {
        luck if luck.abs() < NEGLIGIBLE => "were as good as could be expected".to_owned(),
        luck if luck > 0.0 => format!("saved you {about}{luck:.2} guesses"),
        luck => format!("cost you {about}{:.2} guesses", -luck),
    };
    [format!("Skill: {skill}."), format!("Luck: the scores {luck}.")]
}

/// A shorter [`summary`], which reveals no better guess.
pub(crate) fn skill_and_luck(review: &Review) -> String {
    let verb = if review.luck() < 0.0 { "cost" } else { "saved" };
    let luck = review.luck().abs();
    format!(
        "Your choices cost {:.1} guesses against best play, and luck {verb} you {luck:.1}.",
        review.lost()
    )
}

/// Introduces the computer's own game, whose last guess is the target.
pub(crate) fn rival(clues: &[Clue], alphabet: &Alphabet) -> String {
    let target = clues.last().map(|clue| alphabet.spell(clue.guess)).unwrap_or_default();
    format!("The computer would have taken {} to find {target}:", guesses(clues.len()))
}

#[cfg(test)]
mod tests;

pub(crate) use codes::{a_code, code_noun, how_to_score, percent, score_in_words, symbols_of};
pub(crate) use contest::{
    Announcement, announcement, heading, heading_with_level, match_point, mode_name, next_game,
    next_game_name, next_stakes, odds, standing,
};
pub(crate) use share::{about_shown_code, challenge_message, day_done, shareable, to_send};
