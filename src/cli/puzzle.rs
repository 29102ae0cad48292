//! `mark4 puzzle`: puzzles for paper or a message.

use std::io::{self, BufWriter, Write};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Failure, board::BoardArg, explain::Explanation, output::json_line, progress::watched};
use crate::engine::{
    board::{Code, Rules, Score, Seed},
    coach::{
        Grade, Puzzle,
        words::{capitalised, number},
    },
    notation::Alphabet,
};

/// The columns of a printed page.
const PAGE_WIDTH: usize = 78;

const EXAMPLES: &str = "\
Examples:
  mark4 puzzle --rules 3x10-distinct                  a lock riddle
  mark4 puzzle --rules junior --count 8 --answers     a sheet for a class
  mark4 puzzle --grade hard | mark4 solve --explain -";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct PuzzleArgs {
    #[command(flatten)]
    board: BoardArg,
    /// Whether the hardest step takes one row, two together, or more
    #[arg(long, default_value = "easy", ignore_case = true, value_parser = grade_parser())]
    grade: Grade,
    /// Print this many puzzles, up to 1000
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1000))]
    count: u16,
    /// Print the same puzzles every time; a sheet names its seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the worked solutions after the puzzles
    #[arg(long)]
    answers: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| name.parse::<Grade>())
}

#[derive(Serialize)]
struct PuzzleJson {
    rules: String,
    grade: &'static str,
    clues: Vec<String>,
    answer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Explanation>,
}

impl PuzzleArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (rules, alphabet) = self.board.resolve()?;
        // Short enough to copy from paper, to print the answers to a sheet later.
        let seed = Seed(self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000)));
        let (grade, count) = (self.grade, self.count.into());
        let puzzles =
            watched("Making puzzles", |watch| Puzzle::series(rules, grade, seed, count, watch))?;
        let puzzles = puzzles.ok_or_else(|| Failure::NoAnswer(Puzzle::none_found(rules, grade)))?;
        let solution = |puzzle: &Puzzle| Explanation::find(rules, &puzzle.clues, &alphabet);

        let out = &mut BufWriter::new(out);
        for (puzzle, index) in puzzles.iter().zip(1..) {
            if self.json {
                let steps = self.answers.then(|| solution(puzzle)).transpose()?;
                json_line(out, &json(puzzle, &alphabet, steps))?;
            } else {
                let gap = if index == 1 { "" } else { "\n\n" };
                writeln!(out, "{gap}Puzzle {index} ({grade}, seed {})", seed.0)?;
                write_puzzle(out, puzzle, &alphabet)?;
            }
        }
        if self.answers && !self.json {
            writeln!(out, "\n\nAnswers")?;
            for (puzzle, index) in puzzles.iter().zip(1..) {
                writeln!(out, "\nPuzzle {index}: {}", spaced(puzzle.answer, &alphabet))?;
                solution(puzzle)?.texts().try_for_each(|text| write_item(out, text))?;
            }
        }
        Ok(out.flush()?)
    }
}

fn json(puzzle: &Puzzle, alphabet: &Alphabet, steps: Option<Explanation>) -> PuzzleJson {
    PuzzleJson {
        rules: puzzle.rules.to_string(),
        grade: puzzle.grade.name(),
        clues: puzzle.clues.iter().map(|it| alphabet.spell_clue(it.with_both_counts())).collect(),
        answer: alphabet.spell(puzzle.answer),
        steps,
    }
}

/// Nothing follows the rows, so that `solve -` can read a puzzle as it stands.
fn write_puzzle(out: &mut impl Write, puzzle: &Puzzle, alphabet: &Alphabet) -> io::Result<()> {
    writeln!(out, "{}\n", task(puzzle.rules, alphabet))?;
    let guesses = Vec::from_iter(puzzle.clues.iter().map(|clue| spaced(clue.guess, alphabet)));
    let widest = guesses.iter().map(|guess| guess.width()).max().unwrap_or_default();
    let digits = guesses.len().to_string().len();
    for ((guess, clue), row) in guesses.iter().zip(&puzzle.clues).zip(1..) {
        let (gap, clue) =
            (" ".repeat(widest - guess.width()), in_words(clue.score, alphabet.noun()));
        writeln!(out, "{row:>digits$}.  {guess}{gap}   {clue}")?;
    }
    Ok(())
}

/// All that someone needs to know who has only the sheet. No line ends in a symbol, which `solve`
/// could take for a score.
fn task(rules: Rules, alphabet: &Alphabet) -> String {
    let (noun, holes) = (alphabet.noun(), rules.holes());
    let names = (0..rules.colours() as u8).map(|symbol| alphabet.name(symbol));
    let is_range = rules.colours() > 1 && alphabet.is_described_by_names(rules);
    let symbols =
        if is_range { alphabet.describe(rules) } else { Vec::from_iter(names).join(", ") };
    let mut task = format!("Find the code:{}\nThe {noun}s are {symbols}.", " __".repeat(holes));
    match rules.is_distinct() {
        _ if holes == 1 => task += " The code is just one of them.",
        true => task += " None comes twice in the code.",
        false => task += " The code may repeat them.",
    }
    if rules.forbids_leading_zero() {
        task += &format!(" No code has {} at its start.", alphabet.name(0));
    }
    task
}

fn spaced(code: Code, alphabet: &Alphabet) -> String {
    Vec::from_iter(code.symbols().iter().map(|&symbol| alphabet.name(symbol))).join(" ")
}

fn in_words(score: Score, noun: &str) -> String {
    let some = |count| match count {
        1 => format!("One {noun} is"),
        _ => format!("{} {noun}s are", capitalised(&number(count))),
    };
    let placed = |count| if count == 1 { "in its place" } else { "in their places" };
    match (score.black(), score.white()) {
        (0, _) if !score.tells_whites() => format!("No {noun} is in its place"),
        (black, _) if !score.tells_whites() => format!("{} {}", some(black), placed(black)),
        (0, 0) => "Nothing is right".to_owned(),
        (black, 0) => format!("{} right and {}", some(black), placed(black)),
        (0, white) => format!("{} right but in the wrong place", some(white)),
        (black, white) => format!(
            "{} right: {} {}, {} in the wrong place",
            some(black + white),
            number(black),
            placed(black),
            number(white)
        ),
    }
}

/// A step as an item of a list, wrapped for the page. A number would be taken for a row's.
fn write_item(out: &mut impl Write, text: &str) -> io::Result<()> {
    let page = textwrap::Options::new(PAGE_WIDTH).initial_indent("- ").subsequent_indent("  ");
    writeln!(
        out,
        "{}",
        textwrap::fill(text, page.word_splitter(textwrap::WordSplitter::NoHyphenation))
    )
}
