//! `mm -H`: the user guesses, and the computer rates.

use super::{Console, Stop, console::Reply};
use crate::engine::{
    board::{Code, Rules},
    notation::{Alphabet, parse_code},
};

/// Rates guesses until one is `target`. Giving up shows it. As in mm(6), a repeat counts.
pub(crate) fn score_guesses(console: &mut Console, rules: Rules, target: Code) -> Result<(), Stop> {
    console.introduce(rules, "Guess my code. Type quit to give up.")?;
    let mut number = 0;
    loop {
        number += 1;
        let guess = match ask_guess(console, rules, number) {
            Err(Stop::InputEnded) => {
                console.say(format_args!("The code was {}.", Alphabet::Numbers.spell(target)))?;
                return Err(Stop::InputEnded);
            }
            guess => guess?,
        };
        console.say_rating(rules.score(guess, target))?;
        if guess == target {
            return Ok(console.say_solved(number)?);
        }
    }
}

fn ask_guess(console: &mut Console, rules: Rules, number: usize) -> Result<Code, Stop> {
    loop {
        match console.ask(&format!("Your guess {number}?"))? {
            Reply::Undo => console.refuse("a guess that has been rated cannot be taken back")?,
            Reply::HandOver => console.refuse("a full stop hands over only in mm -S")?,
            Reply::Text(text) => match parse_code(rules, &Alphabet::Numbers, &text) {
                Ok(guess) => return Ok(guess),
                Err(error) => console.refuse(error)?,
            },
        }
    }
}
