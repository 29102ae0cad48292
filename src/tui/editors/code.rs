//! A row of holes with a cursor, in which a guess or a target is entered.

use super::{first_line, plain_char, wrong_key};
use crate::{
    engine::{
        board::{Code, Rules},
        notation::{Alphabet, NotationError, parse_code},
    },
    game::wording::counted,
    tui::{
        command::{Command, Edit, Page},
        context::{CommandError, Context},
    },
};

/// What the code is for, which decides its rules and the wording of errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeRole {
    Guess,
    /// A puzzle's answer, which has to be a possible target.
    Answer,
    /// The player's own number.
    Target,
    /// A number that a friend must not see, so no message names a symbol of it.
    Secret,
}

#[derive(Clone, Debug)]
pub(crate) struct CodeEditor {
    role: CodeRole,
    holes: Vec<Option<u8>>,
    cursor: usize,
    /// The hole that Backspace empties. Once the cursor has been moved, that is the hole before it.
    last_filled: Option<usize>,
}

impl CodeEditor {
    pub(crate) fn new(rules: Rules, role: CodeRole) -> Self {
        Self { role, holes: vec![None; rules.holes()], cursor: 0, last_filled: None }
    }

    pub(crate) fn role(&self) -> CodeRole {
        self.role
    }

    pub(crate) fn holes(&self) -> &[Option<u8>] {
        &self.holes
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The symbols that have been entered, from left to right.
    pub(crate) fn symbols(&self) -> Vec<u8> {
        self.holes.iter().flatten().copied().collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.holes.iter().all(Option::is_none)
    }

    fn is_full(&self) -> bool {
        self.holes.iter().all(Option::is_some)
    }

    /// Whether the row is full, and its last hole is the one that was just filled.
    pub(crate) fn is_typed_to_the_end(&self) -> bool {
        self.is_full() && self.last_filled == Some(self.cursor)
    }

    pub(crate) fn clear(&mut self) {
        self.holes.fill(None);
        self.select(0);
    }

    /// Fills the row as if `code` had just been typed.
    pub(crate) fn set(&mut self, code: Code) {
        self.clear();
        for &symbol in code.symbols() {
            self.fill(symbol);
        }
    }

    /// Puts the cursor where typing should go on: in the first empty hole, or else in the first
    /// hole, so that a new code replaces the whole row.
    pub(crate) fn move_to_first_empty(&mut self) {
        self.cursor = self.holes.iter().position(Option::is_none).unwrap_or(0);
    }

    pub(crate) fn select(&mut self, place: usize) {
        self.cursor = place.min(self.holes.len() - 1);
        self.last_filled = None;
    }

    fn fill(&mut self, symbol: u8) {
        let place = self.cursor;
        self.holes[place] = Some(symbol);
        self.select(place + 1);
        self.last_filled = Some(place);
    }

    /// Applies a command for which [`Command::is_editing`] holds.
    pub(crate) fn edit(&mut self, cx: &Context, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Type(typed) => {
                if let Some(symbol) = self.symbol_for(cx, typed)? {
                    self.fill(symbol);
                }
            }
            Command::Symbol(_, symbol) => self.fill(symbol),
            Command::Select(_, place) => self.select(place),
            Command::LEFT => self.select(self.cursor.saturating_sub(1)),
            Command::RIGHT => self.select(self.cursor + 1),
            Command::Edit(Edit::Home) => self.select(0),
            Command::Edit(Edit::End) => self.select(usize::MAX),
            Command::Edit(Edit::Clear) => self.clear(),
            Command::Edit(Edit::Delete) => self.empty(self.cursor),
            Command::Edit(Edit::Backspace) => {
                self.empty(self.last_filled.unwrap_or(self.cursor.saturating_sub(1)));
            }
            _ => {}
        }
        Ok(())
    }

    fn empty(&mut self, place: usize) {
        self.holes[place] = None;
        self.select(place);
    }

    /// Takes a whole code in any notation, or a part of one at the cursor.
    pub(crate) fn paste(&mut self, cx: &Context, text: &str) -> Result<(), CommandError> {
        let line = first_line(text)?;
        let error = match parse_code(cx.rules(), &cx.alphabet, line) {
            Ok(code) => {
                self.set(code);
                return Ok(());
            }
            Err(error) => error,
        };
        let typed: Result<Vec<_>, _> =
            line.chars().filter_map(|typed| self.symbol_for(cx, typed).transpose()).collect();
        match typed {
            Ok(symbols) if symbols.len() == self.holes.len() => {
                self.clear();
                symbols.into_iter().for_each(|symbol| self.fill(symbol));
            }
            Ok(symbols) if self.cursor + symbols.len() <= self.holes.len() => {
                symbols.into_iter().for_each(|symbol| self.fill(symbol));
            }
            _ if self.role == CodeRole::Secret => {
                return Err(format!("That paste is not a {} of this board", cx.code_noun()).into());
            }
            _ => return Err(CommandError::check("the paste", error)),
        }
        Ok(())
    }

    /// The code in the row, or why it is not a legal one.
    pub(crate) fn code(&self, cx: &Context) -> Result<Code, CommandError> {
        let empty_holes = self.holes.len() - self.symbols().len();
        if empty_holes > 0 {
            let more = if self.is_empty() { "" } else { "more " };
            let missing = counted(empty_holes as u64, &format!("{more}{}", cx.alphabet.noun()));
            return Err(format!("Fill the row first: it needs {missing}").into());
        }
        cx.alphabet.target(self.rules(cx), &self.symbols()).map_err(|error| self.explain(cx, error))
    }

    /// Whether the symbol in this hole breaks a rule. The editor allows such a symbol, so that the
    /// player can swap two symbols.
    pub(crate) fn is_illegal(&self, cx: &Context, place: usize) -> bool {
        let Some(symbol) = self.holes[place] else { return false };
        let rules = self.rules(cx);
        let copies = self.holes.iter().filter(|&&hole| hole == Some(symbol)).count();
        (rules.is_distinct() && copies > 1)
            || (rules.forbids_leading_zero() && place == 0 && symbol == 0)
    }

    fn rules(&self, cx: &Context) -> Rules {
        if self.role == CodeRole::Guess { cx.rules().for_guesses() } else { cx.rules() }
    }

    /// The symbol that a character enters. Spaces and punctuation enter nothing.
    fn symbol_for(&self, cx: &Context, typed: char) -> Result<Option<u8>, CommandError> {
        let typed = plain_char(typed);
        if let Some(symbol) = cx.symbol_for_key(typed) {
            return Ok(Some(symbol));
        }
        if !typed.is_alphanumeric() {
            return Ok(None);
        }
        let could_be_a_symbol = typed.is_ascii_hexdigit() && cx.alphabet.is_digits();
        match parse_code(cx.rules(), &cx.alphabet, &typed.to_string()) {
            Err(error) if could_be_a_symbol => Err(self.explain(cx, error)),
            _ => Err(wrong_key(cx, typed, cx.alphabet.noun())),
        }
    }

    fn explain(&self, cx: &Context, error: NotationError) -> CommandError {
        let what = match self.role {
            CodeRole::Guess => "the guess".to_owned(),
            CodeRole::Answer => "the answer".to_owned(),
            CodeRole::Target | CodeRole::Secret => format!("your {}", cx.code_noun()),
        };
        let could_use_other_symbols =
            cx.alphabet == Alphabet::Standard && cx.rules().colours() < 10;
        let clause = match &error {
            NotationError::Repeat { .. } if self.role == CodeRole::Secret => {
                format!("a {} is repeated, and this board allows no repeats", cx.alphabet.noun())
            }
            NotationError::OffBoard { typed, .. } if could_use_other_symbols => {
                let is_digit = typed.starts_with(char::is_numeric);
                let wanted = if is_digit { "digits from 1" } else { "colours" };
                let key = cx.key(Command::Open(Page::Options));
                format!("{error}. For {wanted}, see Symbols in the options ({key})")
            }
            _ => error.to_string(),
        };
        CommandError::check(&what, clause)
    }
}
