//! How each kind of seat is saved.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        board::{Clue, Code, Rules, Seed},
        coach::Grade,
        notation::{Alphabet, parse_clue},
    },
    game::{
        Ending, Guesser, GuessesLost, Helper, Level, Limit, Mark, Notes, Played, PuzzleGame,
        Scorer, Seat, Setter,
    },
    store::json::{self, FormatError, Text},
};

/// The key of the child seed that obfuscates a game's target.
const OBFUSCATION: u64 = u64::from_le_bytes(*b"veil....");
const MARKS: [(char, Mark); 3] = [('.', Mark::Open), ('x', Mark::Crossed), ('o', Mark::Confirmed)];

#[derive(Serialize, Deserialize)]
pub(super) struct SavedScorer {
    seed: Text<u64>,
    setter: Setter,
    /// The target, mixed with bytes drawn from the seed so that a glance does not reveal it.
    veiled: String,
    guesses: String,
    revealed: bool,
    /// Whether a revealed game ended with its contest, and so was not given up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unfinished: bool,
    assisted: bool,
    /// The rows whose guess came from a hint, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<usize>,
    /// A string for the whole code and one for each place, with a letter for each symbol: `.` is
    /// open, `x` crossed out and `o` confirmed.
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_row: Option<Limit>,
    /// How many of the guesses came with a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    /// The last wrong answer to a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<GuessesLost>,
}

impl SavedScorer {
    pub(super) fn of(seat: &Seat) -> Option<Self> {
        let scorer = seat.scorer()?;
        let played = scorer.played();
        let puzzle = if let Seat::Puzzle(puzzle) = seat { Some(puzzle) } else { None };
        Some(Self {
            seed: Text(scorer.seed().0),
            setter: played.setter,
            veiled: obfuscate(played.target, scorer.seed()),
            guesses: json::spaced(&played.guesses),
            revealed: matches!(
                played.ending,
                Some(Ending::Revealed | Ending::Abandoned | Ending::Unfinished)
            ),
            unfinished: played.ending == Some(Ending::Unfinished),
            assisted: played.assisted,
            hinted: played.hinted.clone(),
            notes: write_notes(scorer.notes()),
            last_row: played.row_limit,
            given: puzzle.map(|puzzle| puzzle.given().len()),
            missed: puzzle.and_then(PuzzleGame::missed).map(|answer| answer.to_string()),
            lost: scorer.lost(),
        })
    }

    /// Moves a wrong answer that follows a puzzle's rows to `missed`. In version 2 such an answer
    /// ended the puzzle, so the puzzle is also marked as revealed.
    pub(super) fn separate_wrong_answer(&mut self, rules: Rules) {
        let Ok(target) = deobfuscate(rules, &self.veiled, Seed(self.seed.0)) else { return };
        let guesses = Vec::from_iter(self.guesses.split_ascii_whitespace());
        if let Some((&answer, rows)) = guesses.split_last()
            && self.given == Some(rows.len())
            && answer != target.to_string()
        {
            self.missed = Some(answer.to_owned());
            self.guesses = rows.join(" ");
            self.revealed = true;
        }
    }

    /// Rebuilds the seat by replaying its guesses. The seat is a puzzle if `grade` is given.
    pub(super) fn replay(self, rules: Rules, grade: Option<Grade>) -> Result<Seat, FormatError> {
        let seed = Seed(self.seed.0);
        if !self.setter.is_offered(rules) {
            return Err(FormatError::too_large(rules));
        }
        let played = Played {
            target: deobfuscate(rules, &self.veiled, seed)?,
            guesses: json::codes(rules, &self.guesses)?,
            ending: self.revealed.then_some(if self.unfinished {
                Ending::Unfinished
            } else {
                Ending::Revealed
            }),
            setter: self.setter,
            assisted: self.assisted,
            hinted: self.hinted,
            row_limit: self.last_row,
        };
        let notes = parse_notes(rules, &self.notes)?;
        let seat = match (grade, self.given) {
            (None, None) => Scorer::new(rules, seed).replay(&played, notes).map(|mut scorer| {
                self.lost.into_iter().for_each(|lost| scorer.set_lost(lost));
                Seat::Scorer(scorer)
            }),
            (Some(grade), Some(given)) if given <= played.guesses.len() => {
                let missed = self.missed.map(|text| json::code(rules, &text)).transpose()?;
                PuzzleGame::new(rules, grade, seed)
                    .replay(given, &played, missed, notes)
                    .map(Seat::Puzzle)
            }
            _ => return Err(FormatError::damaged("the puzzle lacks some of its rows")),
        };
        seat.map_err(|_| FormatError::damaged("the Scorer has moves after the end of its game"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedGuesser {
    seed: Text<u64>,
    level: Level,
    /// The player's number, if it was entered, disguised as in [`SavedScorer`].
    veiled: Option<String>,
    /// The scored rows, each as `GUESS=B,W`.
    rows: String,
    /// The guess that is waiting for its score.
    asking: Option<String>,
}

impl SavedGuesser {
    pub(super) fn of(guesser: &Guesser) -> Self {
        Self {
            seed: Text(guesser.seed().0),
            level: guesser.level(),
            veiled: guesser.target().map(|target| obfuscate(target, guesser.seed())),
            rows: write_rows(guesser.board().clues()),
            asking: guesser.asking().map(|guess| guess.to_string()),
        }
    }

    /// Whether the saved game is under way. A damaged game counts as under way, so that it is kept
    /// and its damage is reported.
    pub(super) fn is_under_way(&self, rules: Rules) -> bool {
        self.clone().replay(rules).map_or(true, |guesser| guesser.is_under_way())
    }

    pub(super) fn replay(self, rules: Rules) -> Result<Guesser, FormatError> {
        let seed = Seed(self.seed.0);
        let target = self.veiled.map(|text| deobfuscate(rules, &text, seed)).transpose()?;
        let asking = self.asking.map(|text| json::code(rules, &text)).transpose()?;
        (Guesser::new(rules, seed, self.level, target))
            .replay(&parse_rows(rules, &self.rows)?, asking)
            .map_err(|_| FormatError::damaged("the Guesser's rows cannot have been played"))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedHelper {
    rows: String,
    last_row: Option<usize>,
    wrong_score: bool,
}

impl SavedHelper {
    pub(super) fn of(helper: &Helper) -> Self {
        let rows = write_rows(helper.board().clues());
        let wrong_score = helper.allows_wrong_score();
        Self { rows, last_row: helper.row_limit(), wrong_score }
    }

    pub(super) fn replay(self, rules: Rules) -> Result<Helper, FormatError> {
        (Helper::new(rules, self.last_row))
            .replay(&parse_rows(rules, &self.rows)?, self.wrong_score)
            .map_err(|_| FormatError::damaged("the helper's rows cannot have been entered"))
    }
}

fn write_rows(clues: &[Clue]) -> String {
    json::spaced(&Vec::from_iter(clues.iter().map(|clue| clue.with_both_counts())))
}

fn parse_rows(rules: Rules, rows: &str) -> Result<Vec<Clue>, FormatError> {
    let row = |text| parse_clue(rules, &Alphabet::Standard, text).map_err(FormatError::damaged);
    rows.split_ascii_whitespace().map(row).collect()
}

/// The bytes to XOR a target with. They hide it from a glance, not from a reader of the source.
fn pad(seed: Seed) -> impl Iterator<Item = u8> {
    let mut rng = seed.child(OBFUSCATION).rng();
    std::iter::repeat_with(move || rng.below(256) as u8)
}

pub(super) fn obfuscate(target: Code, seed: Seed) -> String {
    let bytes = target.symbols().iter().zip(pad(seed));
    bytes.map(|(symbol, pad)| format!("{:02x}", symbol ^ pad)).collect()
}

fn deobfuscate(rules: Rules, text: &str, seed: Seed) -> Result<Code, FormatError> {
    let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    let symbols = (0..text.len()).step_by(2).zip(pad(seed)).map(|(at, pad)| Some(byte(at)? ^ pad));
    let code = symbols.collect::<Option<Vec<_>>>().and_then(|all| Code::target(rules, &all).ok());
    code.ok_or_else(|| FormatError::damaged("a veiled target is not a code of the board"))
}

fn write_notes(notes: &Notes) -> Vec<String> {
    let letter = |cell| MARKS.iter().find(|(_, mark)| *mark == notes.get(cell)).map(|(c, _)| c);
    let letters: Vec<&char> = Notes::cells(notes.rules()).filter_map(letter).collect();
    letters.chunks(notes.rules().colours()).map(|row| row.iter().copied().collect()).collect()
}

fn parse_notes(rules: Rules, rows: &[String]) -> Result<Notes, FormatError> {
    let wrong = || FormatError::damaged("the notes do not fit the board");
    if rows.len() != rules.holes() + 1 || rows.iter().any(|row| row.len() != rules.colours()) {
        return Err(wrong());
    }
    let mut notes = Notes::new(rules);
    for (cell, letter) in Notes::cells(rules).zip(rows.iter().flat_map(|row| row.chars())) {
        notes.set(cell, MARKS.iter().find(|(known, _)| *known == letter).ok_or_else(wrong)?.1);
    }
    Ok(notes)
}
