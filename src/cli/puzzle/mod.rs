//! `mark4 puzzle`: puzzles for paper or a message.

mod text;
mod words;
mod worksheet;

use std::io::{BufWriter, Write};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use serde::Serialize;

use super::{
    Failure, board::BoardArg, explain::Explanation, output::json_line, progress::with_progress,
};
use crate::engine::{
    board::{Choice, Rules, Seed},
    coach::{Grade, Puzzle},
    notation::Alphabet,
};

const MIXED: &str = "mixed";
/// The label of the child seed for a worksheet's worked example.
const EXAMPLE_SEED: u64 = u64::from_le_bytes(*b"example.");

const EXAMPLES: &str = "\
Examples:
  mark4 puzzle --rules 3x10-distinct                  a lock riddle
  mark4 puzzle --rules junior --count 8 --answers     a sheet for a class
  mark4 puzzle --grade mixed --html --answers > sheet.html
  mark4 puzzle --grade hard | mark4 solve --explain -";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct PuzzleArgs {
    #[command(flatten)]
    board: BoardArg,
    /// Whether the hardest step takes one row, two together, or more; mixed rises from easy to hard
    #[arg(long, default_value = "easy", ignore_case = true, value_parser = grade_parser())]
    grade: Grades,
    /// Print this many puzzles, up to 1000 [default: 1, or 6 if mixed or with --html]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    count: Option<u16>,
    /// Print the same puzzles every time; a sheet names its seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the worked solutions after the puzzles
    #[arg(long)]
    answers: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Print a worksheet, as one web page
    #[arg(long, conflicts_with = "json")]
    html: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grades {
    Only(Grade),
    Mixed,
}

/// All that is to be printed.
struct Sheet {
    rules: Rules,
    alphabet: Alphabet,
    seed: Seed,
    puzzles: Vec<Puzzle>,
    /// The solution of each puzzle. It is empty without `--answers`.
    answers: Vec<Explanation>,
}

fn grade_parser() -> impl TypedValueParser<Value = Grades> {
    let names = Grade::all().map(Grade::name).chain([MIXED]);
    PossibleValuesParser::new(names)
        .map(|name| Grade::named(&name).map_or(Grades::Mixed, Grades::Only))
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    rules: String,
    grade: &'static str,
    clues: Vec<String>,
    answer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a Explanation>,
}

impl PuzzleArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (rules, alphabet) = self.board.resolve()?;
        // A random seed is short, so that it can be copied from a sheet to print the answers later.
        let seed = Seed(self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000)));
        let is_one = self.grade != Grades::Mixed && !self.html;
        let count = self.count.unwrap_or(if is_one { 1 } else { 6 }).into();
        let lowest = if let Grades::Only(grade) = self.grade { grade } else { Grade::Easy };
        let puzzles = with_progress("Making puzzles", |token| match self.grade {
            Grades::Only(grade) => Puzzle::series(rules, grade, seed, count, token),
            Grades::Mixed => Puzzle::rising(rules, seed, count, token),
        })?;
        let mut puzzles =
            puzzles.ok_or_else(|| Failure::NoAnswer(Puzzle::none_found(rules, lowest)))?;
        let solution = |puzzle: &Puzzle| Explanation::find(rules, &puzzle.clues, &alphabet);
        let wants_solutions = self.answers || self.html;
        let mut answers: Vec<_> =
            puzzles.iter().filter(|_| wants_solutions).map(solution).collect::<Result<_, _>>()?;
        if self.html {
            // On a worksheet, the puzzles of each grade begin with the one that is quickest to
            // solve.
            let mut solved: Vec<_> = puzzles.into_iter().zip(answers).collect();
            solved.sort_by_key(|(puzzle, steps)| (puzzle.grade, steps.words()));
            (puzzles, answers) = solved.into_iter().unzip();
        }
        answers.retain(|_| self.answers);

        let sheet = Sheet { rules, alphabet: alphabet.clone(), seed, puzzles, answers };
        let out = &mut BufWriter::new(out);
        if self.json {
            for (index, puzzle) in sheet.puzzles.iter().enumerate() {
                json_line(out, &json(puzzle, &alphabet, sheet.answers.get(index)))?;
            }
        } else if self.html {
            let example = example(&sheet)?;
            worksheet::write(out, &sheet, example.as_ref().map(|(puzzle, steps)| (puzzle, steps)))?;
        } else {
            text::write(out, &sheet)?;
        }
        Ok(out.flush()?)
    }
}

/// Chooses the worked example: of a few easy puzzles, the one with the shortest solution. If
/// possible, its answer differs from that of every puzzle on the sheet.
fn example(sheet: &Sheet) -> Result<Option<(Puzzle, Explanation)>, Failure> {
    let seed = sheet.seed.child(EXAMPLE_SEED);
    let few = with_progress("Making an example", |token| {
        Puzzle::series(sheet.rules, Grade::Easy, seed, 8, token)
    })?;
    let mut solved = Vec::new();
    for puzzle in few.into_iter().flatten() {
        let steps = Explanation::find(sheet.rules, &puzzle.clues, &sheet.alphabet)?;
        solved.push((puzzle, steps));
    }
    let gives_answer_away =
        |example: &Puzzle| sheet.puzzles.iter().any(|it| it.answer == example.answer);
    Ok(solved.into_iter().min_by_key(|(puzzle, steps)| (gives_answer_away(puzzle), steps.words())))
}

fn json<'a>(
    puzzle: &Puzzle,
    alphabet: &Alphabet,
    steps: Option<&'a Explanation>,
) -> PuzzleJson<'a> {
    PuzzleJson {
        rules: puzzle.rules.to_string(),
        grade: puzzle.grade.name(),
        clues: puzzle.clues.iter().map(|it| alphabet.spell_clue(it.with_both_counts())).collect(),
        answer: alphabet.spell(puzzle.answer),
        steps,
    }
}
