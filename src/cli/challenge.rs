//! `mark4 challenge`: prints a challenge code, with which a friend can guess your target.

use std::{
    io::{self, ErrorKind, IsTerminal, Read, Write},
    thread,
    time::Duration,
};

use clap::Args;
use crossterm::terminal;

use super::{
    Failure,
    board::{BoardArg, Given},
    failure::note,
    signals,
};
use crate::{
    engine::{
        board::{Code, Rules, Seed},
        notation::{Alphabet, decode, parse_target},
    },
    game::{Challenge, check_screen_board},
    store::{Paths, Store},
};

/// The most bytes in a piped target. It is far more than any code needs, however it is written.
const LONGEST_ANSWER: usize = 4096;
/// How soon a signal reaches the prompt.
const POLL: Duration = Duration::from_millis(20);

const EXAMPLES: &str = "\
Examples:
  mark4 challenge                       asks for your number, and does not show it
  mark4 challenge 3918
  mark4 challenge --symbols colours red green green blue
  mark4 --challenge CODE                is how your friend plays it";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct ChallengeArgs {
    #[command(flatten)]
    board: BoardArg,
    /// The number for your friend to find
    target: Vec<String>,
}

impl ChallengeArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let typed = (!self.target.is_empty()).then(|| self.target.join(" "));
        let Given { rules, alphabet, .. } = self.board.read_code("the target", typed.as_deref())?;
        check_screen_board(rules).map_err(|error| Failure::about(rules, error))?;
        let read = |text: &str| {
            parse_target(rules, &alphabet, text)
                .map_err(|error| Failure::about("the target", error))
        };
        let target = match typed {
            Some(text) => read(&text)?,
            None if io::stdin().is_terminal() => ask(rules, &alphabet)?,
            None => read(&piped()?)?,
        };
        let symbols = self.board.symbols().cloned().unwrap_or_default();
        let mut store = Paths::usual().map(|paths| Store::at(Ok(paths))).unwrap_or_default();
        let challenge =
            Challenge::new(rules, &symbols, target, Seed(rand::random())).signed(store.sign(None));
        store.take_warnings().iter().for_each(|notice| note(format_args!("mark4: {notice}")));
        Ok(writeln!(out, "{challenge}")?)
    }
}

fn piped() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    (io::stdin().take(LONGEST_ANSWER as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::about("standard input", error))?;
    if bytes.len() > LONGEST_ANSWER {
        return Err(Failure::about("the target", format!("it has at most {LONGEST_ANSWER} bytes")));
    }
    Ok(decode(&bytes).into_owned())
}

/// Asks until the answer is a target. The input is hidden, so a typo is refused and never used to
/// infer another board.
fn ask(rules: Rules, alphabet: &Alphabet) -> Result<Code, Failure> {
    let prompt = format!("Your number on {rules}, {} (not shown): ", alphabet.describe(rules));
    loop {
        // Leaving raw mode restores the echo, even if a signal cuts the reading short.
        signals::defer();
        let answer = terminal::enable_raw_mode().and_then(|()| read_unseen(&prompt));
        let _ = terminal::disable_raw_mode();
        signals::resume();
        note("");
        let answer = answer.map_err(|error| Failure::about("the terminal", error))?;
        match parse_target(rules, alphabet, &answer.ok_or(Failure::Interrupted)?) {
            Ok(target) => return Ok(target),
            Err(error) => note(format_args!("Try again: {error}.")),
        }
    }
}

/// A line from the terminal, or nothing if the user or a signal calls it off.
fn read_unseen(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stderr(), "{prompt}")?;
    let reader = thread::Builder::new().spawn(rpassword::read_password)?;
    while !reader.is_finished() {
        if signals::exit_status().is_some() {
            return Ok(None);
        }
        thread::sleep(POLL);
    }
    match reader.join() {
        Ok(Err(error))
            if !matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::UnexpectedEof) =>
        {
            Err(error)
        }
        outcome => Ok(outcome.ok().and_then(Result::ok)),
    }
}
