//! `--rules`, `--symbols` and the rows, which only make sense together.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use serde::Serialize;

use super::{Failure, arguments::choice, failure::note, proposal};
use crate::engine::{
    board::{Clue, Code, Rules, Score},
    notation::{Alphabet, NamedBoard, Notation, ScoreOrder, Symbols, infer_board, parse_code},
    tree_file::TreeFile,
};
use crate::reader::{self, Input, Reading, Row};

/// `--rules` and `--symbols`.
#[derive(Args, Clone, Debug)]
pub(super) struct BoardArg {
    /// HOLESxCOLOURS, or mark4, mastermind, super, baseball or junior; then any of -distinct,
    /// -nozero, -free and -blacks [default: mark4, if the symbols and the first guess fit it]
    #[arg(long, value_name = "BOARD")]
    rules: Option<NamedBoard>,
    /// How codes are written, such as 1-6, RGBYOP, red,green,blue or colours
    #[arg(long)]
    symbols: Option<Symbols>,
}

/// The rows of a game.
#[derive(Args, Clone, Debug, Default)]
pub(super) struct CluesArg {
    /// The order of the two figures in a score that has no labels; total is right plus wrong
    /// place [default: right,wrong]
    #[arg(long, value_name = "ORDER", value_parser = choice::<ScoreOrder>(), ignore_case = true)]
    scores: Option<ScoreOrder>,
    /// The guesses so far, each with its score: right place, then wrong place; or - to read them
    /// from standard input, as they stand in a riddle, a table or a transcript
    #[arg(value_name = "GUESS=SCORE")]
    rows: Vec<String>,
}

/// `--opening`.
#[derive(Args, Clone, Debug)]
pub(super) struct OpeningArg {
    /// Make this the first guess
    #[arg(long, value_name = "CODE")]
    opening: Option<String>,
}

/// What the arguments say of a game.
pub(super) struct Given {
    pub(super) rules: Rules,
    pub(super) alphabet: Alphabet,
    pub(super) clues: Vec<Clue>,
    pub(super) opening: Option<Code>,
    /// If the rows came as text, the lines that were passed over.
    skipped: Option<Vec<usize>>,
    /// The rows again, with how their scores were written.
    rows: Vec<Row>,
    order: ScoreOrder,
}

/// How a text was read.
#[derive(Serialize)]
pub(super) struct ReadingJson {
    rows: Vec<RowJson>,
    skipped: Vec<usize>,
}

#[derive(Serialize)]
struct RowJson {
    guess: String,
    score: [usize; 2],
}

impl BoardArg {
    /// The board, if it was named.
    pub(super) fn rules(&self) -> Option<Rules> {
        self.rules.as_ref().map(|named| named.rules)
    }

    /// These arguments, with the tree file's board and symbols where the user named none.
    pub(super) fn or_those_of(&self, TreeFile { rules, alphabet, .. }: &TreeFile) -> Self {
        let takes_symbols = self.symbols().is_none()
            && *alphabet != Alphabet::Standard
            && self.rules().is_none_or(|named| named == *rules);
        let symbols = takes_symbols.then(|| Symbols::Given(alphabet.names(*rules).join(",")));
        let board = self.rules.clone().unwrap_or(NamedBoard { rules: *rules, symbols: None });
        Self { rules: Some(board), symbols: symbols.or_else(|| self.symbols.clone()) }
    }

    /// The symbols, if they were given or came with a preset.
    pub(super) fn symbols(&self) -> Option<&Symbols> {
        self.symbols.as_ref().or(self.rules.as_ref().and_then(|named| named.symbols.as_ref()))
    }

    /// The symbols on a board that is known from elsewhere.
    pub(super) fn alphabet(&self, rules: Rules) -> Result<Alphabet, Failure> {
        let Some(symbols) = self.symbols() else { return Ok(Alphabet::Standard) };
        symbols.alphabet(rules).map_err(Failure::bad_symbols)
    }

    /// The board and its symbols, for a command that takes no rows.
    pub(super) fn resolve(&self) -> Result<(Rules, Alphabet), Failure> {
        self.read_code("", None).map(|given| (given.rules, given.alphabet))
    }

    /// Reads the rows and the opening, on a board inferred from them if none was named. Any
    /// assumption is noted on standard error.
    pub(super) fn read(
        &self,
        rows: &CluesArg,
        opening: Option<&OpeningArg>,
    ) -> Result<Given, Failure> {
        self.read_with(rows, "--opening", opening.and_then(|flag| flag.opening.as_deref()))
    }

    /// Reads one code without any rows, inferring the board as `read` does. Error messages call the
    /// code `name`.
    pub(super) fn read_code(&self, name: &str, code: Option<&str>) -> Result<Given, Failure> {
        self.read_with(&CluesArg::default(), name, code)
    }

    fn read_with(
        &self,
        clues: &CluesArg,
        name: &str,
        opening: Option<&str>,
    ) -> Result<Given, Failure> {
        let text = clues.text()?;
        let symbols = self.symbols().cloned().unwrap_or_default();
        let notation =
            Notation::new(self.rules(), symbols, clues.scores).map_err(Failure::bad_symbols)?;
        let Reading { mut rules, rows, skipped } =
            reader::read(&text, &notation).map_err(|error| {
                match reader::propose(&text, &notation, true) {
                    Ok(proposed) => proposal::report(&error, &proposed, &notation, &clues.rows),
                    Err(refusal) => Failure::bad_input(refusal),
                }
            })?;
        for line in &skipped {
            note(format_args!("mark4: passed over {line}"));
        }
        if rows.is_empty() && clues.is_text() {
            note("mark4: standard input has no rows");
        }
        if rows.is_empty() && !notation.is_board_named {
            rules = infer_board(&notation.symbols, opening).map_err(Failure::bad_symbols)?;
        }
        let notation = Notation { rules, ..notation };
        let opening = opening.map(|code| read_lone_code(name, code, &notation)).transpose()?;

        let given = Given {
            rules,
            alphabet: notation.alphabet,
            clues: rows.iter().map(|row| row.clue).collect(),
            opening,
            skipped: clues.is_text().then(|| skipped.iter().map(|line| line.number).collect()),
            rows,
            order: clues.scores.unwrap_or_default(),
        };
        if self.rules.is_none() && rules != Rules::MARK4 {
            given.note_the_board();
        }
        if self.symbols().is_none() {
            given.note_a_missing_zero();
        }
        Ok(given)
    }
}

/// A code that is not part of a row, which messages call `name`.
fn read_lone_code(name: &str, code: &str, notation: &Notation) -> Result<Code, Failure> {
    parse_code(notation.rules, &notation.alphabet, code).map_err(|error| {
        let failure = Failure::about(name, error);
        match proposal::flags_for_code(code, notation) {
            Some(flags) => failure.with_advice(format_args!("try {flags}")),
            None => failure,
        }
    })
}

impl Given {
    /// A game that was stored, and not typed.
    pub(super) fn stored(
        rules: Rules,
        alphabet: Alphabet,
        clues: Vec<Clue>,
        opening: Option<Code>,
    ) -> Self {
        Self {
            rules,
            alphabet,
            clues,
            opening,
            skipped: None,
            rows: Vec::new(),
            order: ScoreOrder::default(),
        }
    }

    /// The clues as they would be read with `--scores` set to `order`. It is `None` if that makes a
    /// score impossible, or changes nothing.
    pub(super) fn clues_in(&self, order: ScoreOrder) -> Option<Vec<Clue>> {
        let reordered = |&Row { clue, has_bare_figures }: &Row| {
            if !has_bare_figures || !self.rules.tells_whites() {
                return Some(clue);
            }
            let [black, white] =
                order.counts(self.order.figures([clue.score.black(), clue.score.white()]))?;
            Some(Clue { score: Score::new(self.rules, black, white).ok()?, ..clue })
        };
        let clues: Vec<_> = self.rows.iter().map(reordered).collect::<Option<_>>()?;
        (!clues.is_empty() && clues != self.clues).then_some(clues)
    }

    fn note_the_board(&self) {
        let rules = self.rules;
        let guesses = self.guesses();
        let distinct = Rules::new(rules.holes(), rules.colours(), true).ok();
        let other =
            match distinct.filter(|board| guesses.iter().all(|&guess| board.is_target(guess))) {
                Some(distinct) => format!("--rules {distinct} forbids them"),
                None => "--rules names another".to_owned(),
            };
        note(format_args!("mark4: taking the board {rules}, which allows repeats; {other}"));
    }

    /// Suggests `--symbols` if no guess has a 0. Many games number their colours from 1, and their
    /// players would otherwise get answers with a 0.
    fn note_a_missing_zero(&self) {
        let colours = self.rules.colours();
        let guesses = self.guesses();
        let has_zero = |guess: &Code| guess.symbols().contains(&0);
        if colours < 10 && !guesses.is_empty() && !guesses.iter().any(has_zero) {
            note(format_args!(
                "mark4: this board's symbols are 0 to {}; if yours begin at 1, add --symbols 1-{colours}",
                colours - 1
            ));
        }
    }

    /// Warns of rows after the winning one. They are a mistake even if they agree with it.
    pub(super) fn note_rows_after_a_win(&self) {
        let won = self.clues.iter().position(|clue| clue.is_win()).map(|row| row + 1);
        if let Some(won) = won.filter(|&won| won < self.clues.len()) {
            note(format_args!("mark4: the game was won in row {won}, yet more rows follow"));
        }
    }

    /// Shows how a text was read, so that a misreading is not silent.
    pub(super) fn show_rows(&self, out: &mut impl Write) -> io::Result<()> {
        if self.skipped.is_none() || self.clues.is_empty() {
            return Ok(());
        }
        let counts = if self.rules.tells_whites() { ", wrong place" } else { "" };
        writeln!(out, "Rows as read (right place{counts}):")?;
        self.clues
            .iter()
            .try_for_each(|&clue| writeln!(out, "  {}", self.alphabet.spell_clue(clue)))?;
        writeln!(out)
    }

    pub(super) fn reading(&self) -> Option<ReadingJson> {
        let row = |&Clue { guess, score }: &Clue| RowJson {
            guess: self.alphabet.spell(guess),
            score: [score.black(), score.white()],
        };
        Some(ReadingJson {
            skipped: self.skipped.clone()?,
            rows: self.clues.iter().map(row).collect(),
        })
    }

    fn guesses(&self) -> Vec<Code> {
        self.clues.iter().map(|clue| clue.guess).chain(self.opening).collect()
    }
}

impl CluesArg {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn is_text(&self) -> bool {
        self.rows.iter().any(|row| row == "-")
    }

    fn text(&self) -> Result<Input, Failure> {
        if !self.is_text() {
            return Ok(Input::from_arguments(&self.rows));
        }
        if self.rows.len() > 1 {
            return Err(Failure::about(
                "-",
                "it reads all the rows from standard input, so give no others",
            ));
        }
        let mut input = io::stdin().lock();
        if input.is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("Type or paste the rows, then press {end}."));
        }
        Input::read(&mut input).map_err(Failure::bad_input)
    }
}

impl OpeningArg {
    pub(super) fn is_given(&self) -> bool {
        self.opening.is_some()
    }

    /// Parses the opening on a board that is known from elsewhere.
    pub(super) fn parse(&self, rules: Rules, alphabet: &Alphabet) -> Result<Option<Code>, Failure> {
        let code = self.opening.as_ref().map(|text| parse_code(rules, alphabet, text));
        code.transpose().map_err(|error| Failure::about("--opening", error))
    }
}

/// Refuses a game too long for `command`, whose cost for each row grows with the rows before it.
pub(super) fn check_length(clues: &[Clue], command: &str) -> Result<(), Failure> {
    const MOST_ROWS: usize = 500;
    let cause = format!("it takes at most {MOST_ROWS} rows, and there are {}", clues.len());
    if clues.len() > MOST_ROWS { Err(Failure::about(command, cause)) } else { Ok(()) }
}
