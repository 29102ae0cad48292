//! `mark4 solve`: the next guess in a game played elsewhere.

mod advice;
mod top;

use std::io::{BufWriter, Write};

use advice::{Advice, GuessKind};
use clap::{Args, value_parser};

use super::{
    Failure,
    arguments::{StrategyParser, check_strategy, seed_or_random},
    board::{BoardArg, CluesArg, Given},
    contradiction,
    explain::Explanation,
    output::json_line,
    progress::with_progress,
};
use crate::engine::{
    board::{Count, Error},
    coach::Purpose,
    position::{OneLieState, Position},
    strategy::{Builtin, Player, best_chance, guess_despite_a_wrong_score, top_guesses},
};

/// The most codes that `--list` prints.
const LIST_LIMIT: usize = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  mark4 solve 0123=0,2 1456=0,1
  mark4 solve --symbols RGBYOP --list RRGG=1,1 RBYY=0,2
  mark4 solve --rules baseball --max-guesses 2 123=1S1B
  mark4 solve --rules 4x6 --wrong 1 0123=0,0 0145=2,0 2345=0,0
  mark4 solve --rules 4x6 --top 5
  mark4 solve --explain - < riddle.txt";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    board: BoardArg,
    /// How to choose the guess
    #[arg(long, value_name = "NAME", default_value = "best", value_parser = StrategyParser)]
    strategy: Builtin,
    /// Guess only codes that may be the target
    #[arg(long)]
    candidates_only: bool,
    /// Give the guess with the best chance of finding the target within N more guesses
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), conflicts_with = "wrong")]
    max_guesses: Option<u32>,
    /// Allow for up to K wrong scores, 0 or 1
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(0..=1))]
    wrong: Option<u8>,
    /// Make a strategy that uses chance repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the codes that are left, if they are at most 1048576
    #[arg(long)]
    list: bool,
    /// Rank the N best guesses, with their splits: by minimax, expected or parts if that is the
    /// strategy, or else by entropy
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// Show what follows from the rows, step by step and with reasons
    #[arg(long)]
    explain: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    clues: CluesArg,
}

impl SolveArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        self.check_flags()?;
        let given = self.board.read(&self.clues, None)?;
        if !self.json {
            given.show_rows(out)?;
        }
        let advice = if self.allows_a_wrong_score() {
            self.advise_despite_a_wrong_score(&given, out)?
        } else {
            self.advise(&given, out)?
        };
        given.note_rows_after_a_win();
        let out = &mut BufWriter::new(out);
        if self.json { json_line(out, &advice.json()) } else { advice.write_text(out) }?;
        Ok(out.flush()?)
    }

    fn allows_a_wrong_score(&self) -> bool {
        self.wrong.is_some_and(|wrong| wrong > 0)
    }

    /// Refuses flags that conflict with `--max-guesses` or `--wrong`, each of which has its own way
    /// to choose the guess.
    fn check_flags(&self) -> Result<(), Failure> {
        let strategy =
            (self.strategy != Builtin::Best).then(|| format!("--strategy {}", self.strategy));
        let explain = self.explain.then(|| "--explain".to_owned());
        let top = self.top.map(|_| "--top".to_owned());
        let (flag, other) = match self.max_guesses {
            Some(_) => ("--max-guesses", strategy),
            None if self.allows_a_wrong_score() => ("--wrong 1", strategy.or(explain).or(top)),
            None => return Ok(()),
        };
        other.map_or(Ok(()), |other| {
            Err(Failure::bad_input(format_args!("{flag} cannot be used with {other}")))
        })
    }

    fn advise<'a>(&self, given: &'a Given, out: &mut impl Write) -> Result<Advice<'a>, Failure> {
        let Given { rules, ref alphabet, ref clues, .. } = *given;
        check_strategy(self.strategy, rules)?;
        let mut position =
            match with_progress("Counting", |token| Position::find(rules, clues, token)) {
                Err(Error::Inconsistent) => {
                    return Err(contradiction::report(given, self.json, out));
                }
                found => found?,
            };
        let steps = self.explain.then(|| Explanation::find(rules, clues, alphabet)).transpose()?;
        let candidates_only = self.candidates_only;
        let top = self.top.map(|count| {
            with_progress("Ranking", |token| {
                top_guesses(&position, self.strategy, count as usize, candidates_only, token)
            })
        });
        let top = top.transpose()?;
        let (guess, chance) = with_progress("Thinking", |token| match self.max_guesses {
            Some(guesses) => best_chance(&position, guesses as usize, candidates_only, token)
                .map(|best| (best.guess, Some((guesses, best)))),
            None => {
                let player = Player::new(self.strategy, seed_or_random(self.seed));
                Player { candidates_only, ..player }
                    .guess(&position, token)
                    .map(|guess| (guess, None))
            }
        })?;
        if self.list {
            let complete = with_progress("Listing", |token| position.completed(LIST_LIMIT, token))?;
            position = complete.ok_or_else(|| {
                let left = position.remaining();
                Failure::about("--list", format!("{left} codes fit, and the limit is {LIST_LIMIT}"))
            })?;
        }
        Ok(Advice {
            kind: GuessKind::of(guess, &position, self.strategy),
            candidates: self.list.then(|| position.candidates().to_vec()),
            chance,
            purpose: self.explain.then(|| Purpose::of(&position, guess)),
            steps,
            top,
            ..Advice::new(given, guess, position.remaining())
        })
    }

    fn advise_despite_a_wrong_score<'a>(
        &self,
        given: &'a Given,
        out: &mut impl Write,
    ) -> Result<Advice<'a>, Failure> {
        let one_lie = match with_progress("Counting", |token| {
            OneLieState::find(given.rules, &given.clues, token)
        }) {
            Err(Error::Inconsistent) => {
                return Err(contradiction::report_too_many_wrong(given, self.json, out));
            }
            found => found?,
        };
        let guess =
            with_progress("Thinking", |token| guess_despite_a_wrong_score(&one_lie, token))?;
        let candidates = one_lie.candidates();
        let may_win = candidates.contains(&guess);
        // The first candidate needs the fewest wrong rows.
        let guess = if self.candidates_only && !may_win { candidates[0] } else { guess };
        let remaining = Count { codes: candidates.len() as u128, exact: true };
        Ok(Advice {
            kind: match candidates[..] {
                _ if !candidates.contains(&guess) => GuessKind::Probe,
                [_] => GuessKind::Target,
                _ => GuessKind::Candidate,
            },
            fitting: Some(one_lie.fitting()),
            candidates: self.list.then_some(candidates),
            ..Advice::new(given, guess, remaining)
        })
    }
}
