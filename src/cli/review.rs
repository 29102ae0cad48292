//! `mark4 review`: the skill and the luck of each guess in a game played anywhere.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{
    Failure,
    board::{BoardArg, CluesArg, Given},
    contradiction,
    output::{json_line, rounded},
    progress::watched,
    stats,
};
use crate::{
    engine::{
        board::{Clue, Count, Error},
        coach::Appraisal,
        notation::Alphabet,
        position::Position,
    },
    game::{
        Analyst, Review, Thinker,
        wording::{self, short_count},
    },
};

const BAR: usize = 12;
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
struct RowObject {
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
}

impl ReviewArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (mut review, alphabet) = if self.rows.is_empty() {
            let review = self.last_game()?;
            let alphabet = self.board.alphabet(review.rules())?;
            (review, alphabet)
        } else {
            self.given_game()?
        };
        let rules = review.rules();
        let reviewed = watched("Reviewing", |watch| {
            // A slip in a late row should not wait for the search of the earlier ones.
            Position::find(rules, review.clues(), watch)?;
            review.complete(&Analyst::default().watched_by(watch))
        });
        match reviewed {
            Err(Error::Inconsistent) => {
                Err(contradiction::report(rules, review.clues(), self.json, out))
            }
            Err(error) => Err(error.into()),
            Ok(()) if self.json => Ok(print_json(out, &review, &alphabet)?),
            Ok(()) => Ok(print(out, &review, &alphabet)?),
        }
    }

    fn last_game(&self) -> Result<Review, Failure> {
        let history = stats::history()?;
        let none = "there is no finished game to review; give its rows, such as 0123=0,2";
        let (rules, played) =
            history.last_finished(self.board.rules()).ok_or(Failure::NoAnswer(none.into()))?;
        Ok(Review::new(rules, played.clues(rules), Some(played.target)))
    }

    fn given_game(&self) -> Result<(Review, Alphabet), Failure> {
        let Given { rules, alphabet, clues, .. } = self.board.read(&self.rows, None)?;
        match clues.iter().position(|clue| clue.is_win()).map(|row| row + 1) {
            Some(won) if won < clues.len() => Err(Failure::about(
                format!("row {}", won + 1),
                format!("the game was won in row {won}"),
            )),
            _ if clues.is_empty() => Err(Failure::bad_input("a review takes at least one row")),
            _ => Ok((Review::new(rules, clues, None), alphabet)),
        }
    }
}

fn rows(review: &Review) -> impl Iterator<Item = ((&Clue, &Appraisal), usize)> {
    review.clues().iter().zip(review.appraisals()).zip(1..)
}

fn print_json(out: &mut impl Write, review: &Review, alphabet: &Alphabet) -> io::Result<()> {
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
        };
        json_line(out, &object)?;
    }
    Ok(())
}

fn print(out: &mut impl Write, review: &Review, alphabet: &Alphabet) -> io::Result<()> {
    let codes = rows(review).flat_map(|((clue, appraisal), _)| [clue.guess, appraisal.best]);
    let code = codes.map(|code| alphabet.spell_short(code).width()).fold(5, usize::max);
    let cell = |shown| {
        let text = alphabet.spell_short(shown);
        format!("{text}{}", " ".repeat(code - text.width()))
    };
    writeln!(
        out,
        "Row  {:code$}  Score  {:>8} {:>8}  {:BAR$}  {:>6}  {:code$}  {:>6}  Possible?",
        "Guess", "Before", "After", "", "Lost", "Best", "Luck"
    )?;
    for ((clue, appraisal), row) in rows(review) {
        let length = |count: Count| review.bar(count, BAR);
        let bar = format!("{:.<1$}", "#".repeat(length(appraisal.after)), length(appraisal.before));

        writeln!(
            out,
            "{row:>3}  {}  {:5}  {:>8} {:>8}  {bar:BAR$}  {:>6}  {}  {:>6}  {}",
            cell(clue.guess),
            clue.score,
            short_count(appraisal.before),
            short_count(appraisal.after),
            wording::lost(appraisal),
            cell(appraisal.best),
            wording::luck(appraisal),
            wording::possible(appraisal),
        )?;
    }
    let [skill, luck] = wording::summary(review, alphabet);
    writeln!(out, "\n{skill}\n{luck}")?;
    if let Some(rival) = review.rival() {
        let rows: Vec<_> = rival
            .iter()
            .map(|clue| format!("{}={}", alphabet.spell_short(clue.guess), clue.score))
            .collect();
        writeln!(out, "{}\n{}", wording::rival(rival, alphabet), rows.join(" "))?;
    }
    if !review.is_exact() {
        writeln!(out, "~ marks a row whose figures are estimates.")?;
    }
    Ok(())
}
