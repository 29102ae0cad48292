//! The words that may stand around a row and say nothing of its score. docs/notation.md has the
//! same lists, and a test compares the two.

use crate::engine::notation::is_verdict;

/// Words that introduce a guess, as in `Your guess:` and `Round 3`.
pub(crate) const LABEL_WORDS: &str = "a attempt clue code enter guess guessed hint i is it move my \
    next no number please round row step the tried try turn you your";
/// Words that introduce or ask for a score, as in `How many bulls?` and `You have 1 cow`.
pub(crate) const PROMPT_WORDS: &str = "answer feedback get gets gives got has have hint how many \
    output reply response result score scored scores that there was were with you";
/// Other words of a harmless title or closing line, as in `Can you open the lock?`.
pub(crate) const TITLE_WORDS: &str = "break can clues combination comment congratulations crack find \
    from game good guesses hints history in lock luck mark mastermind notes of on open puzzle results \
    riddle secret solve thanks this to today welcome what win won";
/// Words that may redefine a score or take a row back, beside those that say what is right or
/// wrong.
const LEGEND_WORDS: &str =
    "cumulative deleted ignore means reversed swapped total totals typo undone void";
/// Words that tell one game's rows from another's.
const PLAYER_WORDS: &str = "board game match name player puzzle session side team user who";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(crate) fn is_label_word(word: &str) -> bool {
    is_in(LABEL_WORDS, word)
}

pub(crate) fn is_prompt_word(word: &str) -> bool {
    is_in(PROMPT_WORDS, word)
}

pub(crate) fn is_neutral_word(word: &str) -> bool {
    is_label_word(word) || is_prompt_word(word) || is_in(TITLE_WORDS, word)
}

pub(crate) fn is_legend_word(word: &str) -> bool {
    is_verdict(word) || is_in(LEGEND_WORDS, word)
}

pub(crate) fn is_player_word(word: &str) -> bool {
    is_in(PLAYER_WORDS, word)
}
