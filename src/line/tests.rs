//! What only a person sees. tests/cli drives the real program through pipes.

use super::*;
use crate::engine::{
    board::{Code, Rules, Seed},
    strategy::{Builtin, Player},
};

/// What a person who types `input` is told, and how the dialogue ends.
struct Transcript {
    results: String,
    asides: String,
    ending: Result<(), Unfinished>,
}

fn at_terminal(input: &str, play: impl FnOnce(Console) -> Result<(), Unfinished>) -> Transcript {
    let (mut results, mut asides) = (Vec::new(), Vec::new());
    let ending = play(Console::new(&mut input.as_bytes(), &mut results, Some(&mut asides)));
    let [results, asides] = [results, asides].map(|bytes| String::from_utf8(bytes).unwrap());
    Transcript { results, asides, ending }
}

fn guesser(console: Console) -> GuesserDialogue<CancelToken> {
    GuesserDialogue::new(
        console,
        CancelToken::default(),
        Rules::MASTERMIND,
        Player::new(Builtin::First, Seed(0)),
    )
}

#[test]
fn a_bad_line_is_explained_and_asked_for_again() {
    let input = format!("3 1\nundo\n{}\n.\n4 0\n", "1".repeat(5000));
    let seen = at_terminal(&input, |console| guesser(console).ask_for_ratings());
    assert_eq!(seen.results, "Guess 1: 0 0 0 0\nSolved in 1 guess.\n");
    assert_eq!(seen.asides.matches("Black and white?").count(), 5);
    for cause in ["no guess scores 3 1", "nothing to undo", "at most 4096 characters", "two counts"]
    {
        assert!(seen.asides.contains(cause), "{cause}");
    }
}

#[test]
fn undo_is_the_way_out_of_a_contradiction() {
    let input = "3 0\n0 0\n4 0\nundo\nUNDO\n0 0\n4 0\n";
    let seen = at_terminal(input, |console| guesser(console).ask_for_ratings());
    assert!(seen.asides.contains("row 1 to 0,0; row 2 to 2,1 or 2,2 or 3,0 or 4,0"));
    assert_eq!(
        seen.results,
        "Guess 1: 0 0 0 0\nGuess 2: 0 0 0 1\nGuess 2: 0 0 0 1\nGuess 1: 0 0 0 0\n\
         Guess 2: 1 1 1 1\nSolved in 2 guesses.\n"
    );
}

#[test]
fn undo_goes_back_past_the_hand_over_into_the_users_own_rows() {
    let input = "5555\nundo\n0011\n0 0\n.\nundo\n0 4\n.\n4 0\n";
    let seen = at_terminal(input, |console| guesser(console).take_over());
    assert!(seen.asides.contains("Codes left: 256\n"));
    assert!(seen.asides.contains("Back to your guess 1: 0 0 1 1\n"));
    assert_eq!(seen.results, "Guess 2: 2 2 2 2\nGuess 2: 1 1 0 0\nSolved in 2 guesses.\n");
}

#[test]
fn a_bad_guess_costs_no_turn_and_quitting_shows_the_code() {
    let target = Code::new(Rules::MASTERMIND, &[1, 1, 2, 2]).unwrap();
    let seen = at_terminal("1236\n1234\nundo\nquit\n", |mut console| {
        score_guesses(&mut console, Rules::MASTERMIND, target)
    });
    assert_eq!(seen.results, "Rating: 1 black, 1 white\nThe code was 1 1 2 2.\n");
    assert_eq!(seen.asides.matches("Your guess 1?").count(), 2);
    assert!(!seen.asides.contains("Your guess 3?"));
    assert!(matches!(seen.ending, Err(Unfinished::InputEnded)));
}
