//! Line input and output, for a person at a terminal or a program at the end of a pipe.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

use super::Unfinished;
use crate::{
    engine::{
        board::{Code, Rules, Score},
        notation::{Alphabet, LINE_LIMIT, Line, Lines, normalise},
    },
    game::wording,
};

/// The input and outputs of a dialogue. Every line is flushed as it is written.
pub(crate) struct Console<'a> {
    lines: Lines<'a>,
    results: &'a mut dyn Write,
    /// Where prompts and explanations go. Only a person gets them.
    person: Option<&'a mut dyn Write>,
}

/// A non-blank line of input.
pub(super) enum Response {
    Undo,
    /// A full stop, which hands the guessing over to the computer.
    HandOver,
    Text(String),
}

impl<'a> Console<'a> {
    pub(crate) fn new(
        input: &'a mut dyn BufRead,
        results: &'a mut dyn Write,
        person: Option<&'a mut dyn Write>,
    ) -> Self {
        Self { lines: Lines::new(input), results, person }
    }

    pub(super) fn has_person(&self) -> bool {
        self.person.is_some()
    }

    /// Prompts until it reads a non-blank line.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<Response, Unfinished> {
        loop {
            self.tell_person(format_args!("{prompt} "))?;
            let text = match self.lines.next().map_err(Unfinished::Read)? {
                Some(Line::Text(text)) => normalise(&text),
                Some(Line::TooLong) => {
                    self.refuse(format_args!("a line has at most {LINE_LIMIT} characters"))?;
                    self.lines.skip_rest().map_err(Unfinished::Read)?;
                    continue;
                }
                None => {
                    self.explain("")?;
                    return Err(Unfinished::InputEnded);
                }
            };
            match text.to_lowercase().as_str() {
                "" => {}
                "undo" => return Ok(Response::Undo),
                "." => return Ok(Response::HandOver),
                "quit" | "exit" => return Err(Unfinished::InputEnded),
                _ => return Ok(Response::Text(text)),
            }
        }
    }

    /// Rejects the line last read. A person can be asked again. A pipe cannot: skipping its line
    /// would pair every later rating with the wrong guess.
    pub(super) fn refuse(&mut self, cause: impl Display) -> Result<(), Unfinished> {
        if !self.has_person() {
            return Err(Unfinished::BadLine {
                line: self.lines.number(),
                cause: cause.to_string(),
            });
        }
        Ok(self.explain(format_args!("Try again: {cause}."))?)
    }

    /// Writes a line of explanation, but only for a person.
    pub(super) fn explain(&mut self, text: impl Display) -> io::Result<()> {
        self.tell_person(format_args!("{text}\n"))
    }

    /// Writes a line to the results.
    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        write_now(self.results, format_args!("{text}\n"))
    }

    pub(super) fn say_guess(&mut self, number: usize, guess: Code) -> io::Result<()> {
        self.say(format_args!("Guess {number}: {}", Alphabet::Numbers.spell(guess)))
    }

    pub(super) fn say_rating(&mut self, score: Score) -> io::Result<()> {
        self.say(format_args!("Rating: {} black, {} white", score.black(), score.white()))
    }

    pub(super) fn say_solved(&mut self, guesses: usize) -> io::Result<()> {
        self.say(format_args!("Solved in {}.", wording::guesses(guesses)))
    }

    /// Opens a game with the board, the meaning of a rating, and what to type.
    pub(super) fn introduce(&mut self, rules: Rules, task: &str) -> io::Result<()> {
        let holes = rules.holes();
        let last = rules.colours() - 1;
        let repeats = if rules.is_distinct() { "no repeats" } else { "repeats allowed" };
        self.explain(format_args!(
            "A code is {holes} of the colours 0 to {last}, {repeats}.\n\
             Black counts colours in the right place, white those in the wrong place.\n{task}"
        ))
    }

    fn tell_person(&mut self, text: impl Display) -> io::Result<()> {
        self.person.as_mut().map_or(Ok(()), |person| write_now(person, text))
    }
}

/// Writes and flushes the text in a single write, so that a reader never sees part of a line.
fn write_now(sink: &mut dyn Write, text: impl Display) -> io::Result<()> {
    sink.write_all(text.to_string().as_bytes())?;
    sink.flush()
}
