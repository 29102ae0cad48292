//! `mark4 review`: the skill and the luck of each guess in a game played anywhere.

use std::io::{self, Write};

use clap::Args;
use itertools::Itertools;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    Failure,
    board::{BoardArg, CluesArg, Given, ReadingJson, check_length},
    contradiction,
    output::{LINE_WIDTH, json_line, rounded},
    progress::with_progress,
    stats,
};
use crate::{
    engine::{
        board::{Clue, Error},
        coach::Appraisal,
        notation::Alphabet,
        position::Position,
    },
    game::{
        JobSource, PositionCache, Review,
        wording::{self, short_count},
    },
};

/// The width of a printed row, not counting its two codes and its bar.
const FIXED: usize = 61;
const SHORTEST_BAR: usize = 5;
const LONGEST_BAR: usize = 12;
const EXAMPLES: &str = "\
Examples:
  mark4 review                                  your last finished game
  mark4 review --rules mastermind               your last one on this board
  mark4 review 0123=0,2 1456=0,1 2574=4,0       a game played elsewhere";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewArgs {
    #[command(flatten)]
    board: BoardArg,
    /// Print one JSON object a row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rows: CluesArg,
}

#[derive(Serialize)]
struct RowObject<'a> {
    row: usize,
    guess: String,
    score: [usize; 2],
    before: u128,
    after: u128,
    best: String,
    lost: f64,
    luck: f64,
    possible: bool,
    ruled_out_by: Option<usize>,
    exact: bool,
    #[serde(flatten)]
    reading: Option<&'a ReadingJson>,
}

impl ReviewArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (mut review, given) = if self.rows.is_empty() {
            let review = self.last_game()?;
            let (rules, clues) = (review.rules(), review.clues().to_vec());
            (review, Given::stored(rules, self.board.alphabet(rules)?, clues, None))
        } else {
            self.given_game()?
        };
        if !self.json {
            given.show_rows(out)?;
        }
        check_length(review.clues(), "review")?;
        let rules = review.rules();
        let reviewed = with_progress("Reviewing", |token| {
            // Check all rows first, so that a wrong score in a late row is reported without waiting
            // for the search of the earlier rows.
            Position::find(rules, review.clues(), token)?;
            review.complete(&PositionCache::default().watched_by(token))
        });
        match reviewed {
            Err(Error::Inconsistent) => Err(contradiction::report(&given, self.json, out)),
            Err(error) => Err(error.into()),
            Ok(()) if self.json => {
                Ok(print_json(out, &review, &given.alphabet, given.reading().as_ref())?)
            }
            Ok(()) => Ok(print(out, &review, &given.alphabet)?),
        }
    }

    fn last_game(&self) -> Result<Review, Failure> {
        let history = stats::history()?;
        let none = "there is no finished game to review; give its rows, such as 0123=0,2";
        let (rules, played) =
            history.last_finished(self.board.rules()).ok_or(Failure::NoAnswer(none.into()))?;
        Ok(Review::of(rules, &played))
    }

    fn given_game(&self) -> Result<(Review, Given), Failure> {
        let given = self.board.read(&self.rows, None)?;
        let clues = &given.clues;
        match clues.iter().position(|clue| clue.is_win()).map(|row| row + 1) {
            Some(won) if won < clues.len() => Err(Failure::about(
                format!("row {}", won + 1),
                format!("the game was won in row {won}"),
            )),
            _ if clues.is_empty() => Err(Failure::bad_input("a review takes at least one row")),
            _ => Ok((Review::new(given.rules, clues.clone(), None), given)),
        }
    }
}

fn rows(review: &Review) -> impl Iterator<Item = ((&Clue, &Appraisal), usize)> {
    review.clues().iter().zip(review.appraisals()).zip(1..)
}

fn print_json(
    out: &mut impl Write,
    review: &Review,
    alphabet: &Alphabet,
    reading: Option<&ReadingJson>,
) -> io::Result<()> {
    for ((clue, appraisal), row) in rows(review) {
        let object = RowObject {
            row,
            guess: alphabet.spell(clue.guess),
            score: [clue.score.black(), clue.score.white()],
            before: appraisal.before.codes,
            after: appraisal.after.codes,
            best: alphabet.spell(appraisal.best),
            lost: rounded(appraisal.lost, 4),
            luck: rounded(appraisal.luck, 4),
            possible: appraisal.possible,
            ruled_out_by: appraisal.ruled_out_by.map(|row| row + 1),
            exact: appraisal.exact,
            reading,
        };
        json_line(out, &object)?;
    }
    Ok(())
}

/// Prints the review as a table, with bars as wide as the other columns allow. If the codes are
/// long, each row's verdict goes on a line of its own.
fn print(out: &mut impl Write, review: &Review, alphabet: &Alphabet) -> io::Result<()> {
    let codes = rows(review).flat_map(|((clue, appraisal), _)| [clue.guess, appraisal.best]);
    let code = codes.map(|code| alphabet.spell_short(code).width()).fold(5, usize::max);
    let cell = |shown| {
        let text = alphabet.spell_short(shown);
        format!("{text}{}", " ".repeat(code - text.width()))
    };
    let is_folded = FIXED + 2 * code + SHORTEST_BAR > LINE_WIDTH;
    let bar =
        if is_folded { LONGEST_BAR } else { (LINE_WIDTH - FIXED - 2 * code).min(LONGEST_BAR) };
    let mut line = |played: String, verdict: String| {
        if is_folded {
            writeln!(out, "{}\n    {verdict}", played.trim_end())
        } else {
            writeln!(out, "{played} {verdict}")
        }
    };
    line(
        format!("Row  {:code$}  Score {:>7} {:>7}  {:bar$}", "Guess", "Before", "After", ""),
        format!("{:>6}  {:code$}  {:>6}  Possible?", "Lost", "Best", "Luck"),
    )?;
    for ((clue, it), row) in rows(review) {
        let (guess, best, score) = (cell(clue.guess), cell(it.best), clue.score);
        let [before, after] = [it.before, it.after].map(short_count);
        let left =
            format!("{:.<1$}", "#".repeat(review.bar(it.after, bar)), review.bar(it.before, bar));
        let [lost, luck, possible] =
            [wording::lost, wording::luck, wording::possible].map(|f| f(it));
        line(
            format!("{row:>3}  {guess}  {score:5} {before:>7} {after:>7}  {left:bar$}"),
            format!("{lost:>6}  {best}  {luck:>6}  {possible}"),
        )?;
    }
    let mut remarks = wording::summary(review, alphabet).to_vec();
    for row in 0..review.clues().len() {
        remarks.extend(
            wording::about_guess(review, row, alphabet)
                .map(|note| format!("Row {}: {note}", row + 1)),
        );
    }
    if let Some(rival) = review.rival() {
        let mut rows =
            rival.iter().map(|clue| format!("{}={}", alphabet.spell_short(clue.guess), clue.score));
        remarks.extend([wording::rival(rival, alphabet), rows.join(" ")]);
    }
    remarks.extend(
        (!review.is_exact()).then(|| "~ marks a row whose figures are estimates.".to_owned()),
    );
    writeln!(out, "\n{}", textwrap::fill(&remarks.join("\n"), LINE_WIDTH))
}
