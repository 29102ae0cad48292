//! Input as people type it, through both doors: `mm`'s lines and `mark4`'s arguments.

use crate::program::{MARK4, Outcome, mm, run};

const DIGITS: &str = "4x10-distinct";

/// The outcomes of one row given as lines, and as an argument.
fn row(rules: &str, guess: &str, score: &str) -> [Outcome; 2] {
    let board = rules.replace('x', " ").replace('-', " --");
    let clue = format!("{guess}={score}");
    [
        mm(&format!("-S --strategy first {board}"), format!("{guess}\n{score}\n.\n4 0\n")),
        run(MARK4, ["solve", "--strategy", "first", "--rules", rules, &clue], ""),
    ]
}

#[track_caller]
fn assert_means_0123_1_2(guess: &str, score: &str) {
    let [lines, argument] = row(DIGITS, guess, score).map(Outcome::text);
    assert_eq!(lines, "Guess 2: 0 2 1 4\nSolved in 2 guesses.\n", "{guess:?} {score:?}");
    assert_eq!(argument, "Next guess: 0214\nCodes left: 216\n", "{guess:?} {score:?}");
}

#[test]
fn every_form_of_a_code_means_the_same() {
    for guess in ["0123", "0 1 2 3", "0,1,2,3", "0-1-2-3", "0\t1\t2\t3", "  0123 ", "０１２３"]
    {
        assert_means_0123_1_2(guess, "1 2");
    }
}

#[test]
fn every_form_of_a_score_means_the_same() {
    for score in "12|1,2|1;2|1/2|1+2|1A2B|1B2C|1b2w|1 bull 2 cows|1 black, 2 white".split('|') {
        assert_means_0123_1_2("0123", score);
    }
}

#[test]
fn line_endings_marks_and_blank_lines_mean_nothing() {
    let plain = "1234\n1122\n";
    let utf16 = "\u{feff}1234\r\n1122\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["1234\r\n1122\r\n", "\u{feff}1234\n1122\n", "\n1234\n \n\n1122", "1234\r1122\r"];
    for input in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(mm("-H 4 6 1 1 2 2", input).text(), mm("-H 4 6 1 1 2 2", plain).text());
    }
}

#[test]
fn what_cannot_be_read_gets_its_cause() {
    for (rules, guess, score, cause) in [
        (DIGITS, "0113", "1 2", "1 is repeated"),
        (DIGITS, "012a", "1 2", "a is not on this board"),
        (DIGITS, "012", "1 2", "4 symbols, not 3"),
        (DIGITS, "01234", "1 2", "4 symbols, not 5"),
        (DIGITS, "0123", "3 1", "the last symbol has no wrong place"),
        (DIGITS, "0123", "3 2", "add up to more than the 4"),
        (DIGITS, "0123", "2B", "2,0 or 0,2"),
        ("11x2", "00000111111", "110", "1,10 or 11,0"),
        (DIGITS, "012\x1b", "1 2", r"\u{1b} is not on this board"),
    ] {
        row(rules, guess, score).into_iter().for_each(|outcome| outcome.refuses(cause));
    }
}
