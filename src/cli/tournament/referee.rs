//! Playing games with a program over its standard input and output.
//!
//! A spawned thread talks to the program, and may block on it for ever. The calling thread enforces
//! the time limit, and can kill the program and abandon that thread.

use std::{
    fmt,
    io::{self, BufReader, Write},
    process::{ChildStdin, ChildStdout, ExitStatus},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::process::{CommandLine, POLL, Process};
use crate::engine::{
    board::{CancelToken, Clue, Code, MAX_GAME, Rules, Seed},
    notation::{Alphabet, LINE_LIMIT, Line, Lines, NotationError, excerpt, parse_code},
};

/// How long a program is given to exit by itself after its input is closed.
const GRACE: Duration = Duration::from_secs(2);
/// The most time charged to a program between two polls. Any excess is assumed to be time during
/// which this process was suspended.
const LONGEST_TICK: Duration = Duration::from_millis(500);
/// How many clues an error message shows from each end of a long game.
const SHOWN_ROWS: usize = 10;
/// The label of the child seed that shuffles the games.
const ORDER: u64 = 2;

pub(super) struct Referee {
    pub(super) rules: Rules,
    pub(super) move_limit: Duration,
    pub(super) seed: Seed,
}

/// Why a program has no results.
pub(super) enum Stopped {
    CannotStart(io::Error),
    Foul(Box<Foul>, GameSoFar),
    Cancelled,
}

/// What a program did wrong.
#[derive(Debug, thiserror::Error)]
pub(super) enum Foul {
    #[error("the program ended before its games did ({0})")]
    Ended(ExitStatus),
    #[error("the program closed its output before its games were over")]
    Closed,
    #[error(
        "the program made no guess in {} s; it must flush each line, and --move-seconds gives it longer",
        .0.as_secs_f64()
    )]
    TooSlow(Duration),
    #[error("the program printed a line of more than {LINE_LIMIT} characters")]
    LineTooLong,
    #[error("the program's line \"{line}\" is no guess: {cause}")]
    NoGuess { line: String, cause: NotationError },
    #[error("the program had not found the target after {MAX_GAME} guesses")]
    Endless,
}

/// The game in progress, for error messages. It prints in the standard symbols, as the program saw
/// it.
#[derive(Clone, Default)]
pub(super) struct GameSoFar {
    /// The game's number, counted from 1.
    number: usize,
    target: Option<Code>,
    rows: Vec<Clue>,
}

#[derive(Default)]
struct SharedGame(Mutex<GameSoFar>);

impl SharedGame {
    fn game(&self) -> MutexGuard<'_, GameSoFar> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Referee {
    /// Plays one game against each of `targets`, and returns each game's clues in the same order.
    pub(super) fn play(
        &self,
        command: &CommandLine,
        targets: Vec<Code>,
        token: &CancelToken,
    ) -> Result<Vec<Vec<Clue>>, Stopped> {
        // Shuffle the games, or a program could predict each target from the one before.
        let mut order = Vec::from_iter(0..targets.len());
        self.seed.child(ORDER).rng().shuffle(&mut order);
        token.start_progress(targets.len() as u64);

        let (mut process, input, output) = Process::start(command).map_err(Stopped::CannotStart)?;
        let (shared, (sender, outcome)) = (Arc::new(SharedGame::default()), mpsc::channel());
        let dialogue = Dialogue { rules: self.rules, shared: shared.clone(), token: token.clone() };
        let talk = move || {
            let mut output = BufReader::new(output);
            let games = dialogue.play(input, &mut output, &targets, &order);
            // Keep draining the output, so that a program that prints as it exits does not fail.
            if games.is_ok() & sender.send(games).is_ok() {
                let _ = io::copy(&mut output, &mut io::sink());
            }
        };
        thread::Builder::new().spawn(talk).map_err(Stopped::CannotStart)?;

        let (mut last_move, mut waited, mut looked) = ((0, 0), Duration::ZERO, Instant::now());
        let fault = loop {
            match outcome.recv_timeout(POLL) {
                Ok(Ok(games)) => {
                    process.wait(GRACE, token);
                    return token.check().map(|()| games).map_err(|_| Stopped::Cancelled);
                }
                Ok(Err(Foul::Closed)) | Err(RecvTimeoutError::Disconnected) => {
                    break process.wait(GRACE, token).map_or(Foul::Closed, Foul::Ended);
                }
                Ok(Err(fault)) => break fault,
                Err(RecvTimeoutError::Timeout) => token.check().map_err(|_| Stopped::Cancelled)?,
            }
            let tick = std::mem::replace(&mut looked, Instant::now()).elapsed().min(LONGEST_TICK);
            let this_move = shared.game().move_number();
            waited = if this_move == last_move { waited + tick } else { Duration::ZERO };
            last_move = this_move;
            if waited > self.move_limit {
                // The program may have exited, leaving a child that holds its output open.
                let status = process.wait(Duration::ZERO, token);
                break status.map_or(Foul::TooSlow(self.move_limit), Foul::Ended);
            }
        };
        token.check().map_err(|_| Stopped::Cancelled)?;
        let game = shared.game().clone();
        Err(Stopped::Foul(fault.into(), game))
    }
}

struct Dialogue {
    rules: Rules,
    shared: Arc<SharedGame>,
    token: CancelToken,
}

impl Dialogue {
    fn play(
        &self,
        mut input: ChildStdin,
        output: &mut BufReader<ChildStdout>,
        targets: &[Code],
        order: &[usize],
    ) -> Result<Vec<Vec<Clue>>, Foul> {
        let (mut lines, mut games) = (Lines::new(output), vec![Vec::new(); targets.len()]);
        let (opening, mut unsent) = (format!("game {}\n", self.rules), String::new());
        // Write errors are ignored, since a program that has stopped reading is caught by what it
        // prints or fails to print.
        let mut send = |text: &str| drop(input.write_all(text.as_bytes()));
        for (&index, number) in order.iter().zip(1..) {
            let target = targets[index];
            *self.shared.game() = GameSoFar { number, target: Some(target), rows: Vec::new() };
            unsent += &opening;
            loop {
                send(&unsent);
                let clue = self.rules.clue(self.guess(&mut lines)?, target);
                unsent = format!("{}\n", clue.score.with_both_counts());
                self.shared.game().rows.push(clue);
                games[index].push(clue);
                match games[index].len() {
                    _ if clue.is_win() => break,
                    MAX_GAME => return Err(Foul::Endless),
                    _ => {}
                }
            }
            self.token.add_progress(1);
        }
        send(&unsent);
        Ok(games)
    }

    fn guess(&self, lines: &mut Lines) -> Result<Code, Foul> {
        match lines.next() {
            Ok(Some(Line::Text(line))) => parse_code(self.rules, &Alphabet::Standard, &line)
                .map_err(|cause| Foul::NoGuess { line: excerpt(&line), cause }),
            Ok(Some(Line::TooLong)) => Err(Foul::LineTooLong),
            Ok(None) | Err(_) => Err(Foul::Closed),
        }
    }
}

impl GameSoFar {
    fn move_number(&self) -> (usize, usize) {
        (self.number, self.rows.len())
    }
}

impl fmt::Display for GameSoFar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(target) = self.target else { return f.write_str("No game had begun") };
        write!(f, "Game {} so far, against {target}:", self.number)?;
        if self.rows.is_empty() {
            return f.write_str(" no guesses");
        }
        let hidden = SHOWN_ROWS..self.rows.len().saturating_sub(SHOWN_ROWS);
        for (row, clue) in self.rows.iter().enumerate() {
            if !hidden.contains(&row) {
                write!(f, " {}", clue.with_both_counts())?;
            } else if row == hidden.start {
                f.write_str(" ...")?;
            }
        }
        Ok(())
    }
}
