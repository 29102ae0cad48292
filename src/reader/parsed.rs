//! Rows whose guess and score have been told apart, and the step that checks them on a board.

use super::input::{ReadError, SourceLine};
use crate::engine::{
    board::{Clue, Rules, Score},
    notation::{
        Notation, NotationError, ScoreOrder, infer_board, is_bare, parse_code, parse_score_in,
    },
};

/// What a parser or the scan made of a text.
#[derive(Default)]
pub(super) struct ParsedText {
    pub(super) entries: Vec<Entry>,
    pub(super) skipped: Vec<SourceLine>,
    pub(super) error: Option<ReadError>,
}

/// A row that is still text.
pub(super) struct Entry {
    pub(super) line: SourceLine,
    pub(super) guess: String,
    pub(super) score: String,
    /// What a header says that the score's figures count.
    pub(super) order: Option<ScoreOrder>,
}

/// A text that was read for certain.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) rules: Rules,
    pub(crate) rows: Vec<Row>,
    pub(crate) skipped: Vec<SourceLine>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) clue: Clue,
    /// Whether the score was two figures that neither a label nor a header named.
    pub(crate) has_bare_figures: bool,
}

impl ParsedText {
    /// The arguments, if each is `GUESS=SCORE`.
    pub(super) fn of_arguments(arguments: &[SourceLine]) -> Option<Self> {
        let entry = |line: &SourceLine| {
            line.text.split_once('=').map(|(guess, score)| Entry::new(line, guess, score))
        };
        let entries = arguments.iter().map(entry).collect::<Option<_>>()?;
        Some(Self { entries, ..Self::default() })
    }

    pub(super) fn refused(error: ReadError) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    /// Records the outcome of a check, unless an earlier check has failed.
    pub(super) fn keep_first_error(&mut self, outcome: Result<(), ReadError>) {
        self.error = self.error.take().or(outcome.err());
    }

    pub(super) fn into_reading(self, notation: &Notation) -> Result<Reading, ReadError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let rules = match self.entries.first() {
            Some(first) if !notation.is_board_named => {
                infer_board(&notation.symbols, Some(&first.guess)).unwrap_or(notation.rules)
            }
            _ => notation.rules,
        };
        let mut rows = Vec::new();
        for entry in &self.entries {
            let in_its_line = |cause| entry.line.error(cause);
            let guess = parse_code(rules, &notation.alphabet, &entry.guess).map_err(in_its_line)?;
            let score = entry.parse_score(rules, notation.order).map_err(in_its_line)?;
            let has_bare_figures = entry.has_bare_figures();
            rows.push(Row { clue: Clue { guess, score }, has_bare_figures });
        }
        Ok(Reading { rules, rows, skipped: self.skipped })
    }
}

impl Entry {
    pub(super) fn new(line: &SourceLine, guess: &str, score: &str) -> Self {
        Self { line: line.clone(), guess: guess.to_owned(), score: score.to_owned(), order: None }
    }

    /// Parses the row's score. The order of figures that a header gives overrides the user's.
    pub(super) fn parse_score(
        &self,
        rules: Rules,
        users_order: Option<ScoreOrder>,
    ) -> Result<Score, NotationError> {
        parse_score_in(self.order.or(users_order).unwrap_or_default(), rules, &self.score)
    }

    /// Whether the score is figures that nothing names.
    pub(super) fn has_bare_figures(&self) -> bool {
        self.order.is_none() && is_bare(&self.score)
    }

    /// Whether its figures could be meant in another order than the usual one.
    pub(super) fn has_ambiguous_order(&self, notation: &Notation) -> bool {
        let has_two = notation.rules.tells_whites() && self.score.len() > 1;
        has_two && notation.order.is_none() && self.has_bare_figures()
    }
}
