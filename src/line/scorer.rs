//! `mm -H`: the user guesses, and the computer rates.

use super::{Console, Unfinished, console::Response};
use crate::engine::{
    board::{Code, Rules},
    notation::{Alphabet, parse_code},
};

/// Rates guesses until one is `target`, which is revealed if the user gives up. As in mm(6), a
/// repeated guess counts.
pub(crate) fn score_guesses(
    console: &mut Console,
    rules: Rules,
    target: Code,
) -> Result<(), Unfinished> {
    console.introduce(rules, "Guess my code. Type quit to give up.")?;
    let mut number = 0;
    loop {
        number += 1;
        let guess = match ask_guess(console, rules, number) {
            Err(Unfinished::InputEnded) => {
                console.say(format_args!("The code was {}.", Alphabet::Numbers.spell(target)))?;
                return Err(Unfinished::InputEnded);
            }
            guess => guess?,
        };
        console.say_rating(rules.score(guess, target))?;
        if guess == target {
            return Ok(console.say_solved(number)?);
        }
    }
}

fn ask_guess(console: &mut Console, rules: Rules, number: usize) -> Result<Code, Unfinished> {
    loop {
        match console.ask(&format!("Your guess {number}?"))? {
            Response::Undo => console.refuse("a guess that has been rated cannot be taken back")?,
            Response::HandOver => console.refuse("a full stop hands over only in mm -S")?,
            Response::Text(text) => match parse_code(rules, &Alphabet::Numbers, &text) {
                Ok(guess) => return Ok(guess),
                Err(error) => console.refuse(error)?,
            },
        }
    }
}
