//! One line: where its guess ends and its score begins, and whether it is a row at all.

use crate::engine::{
    board::{Clue, MAX_HOLES, Rules},
    notation::{
        Alphabet, NotationError,
        code::read_symbols,
        parse_code, parse_score,
        score::{ends_in_a_score, has_form_of_score, has_meaning},
        text::{excerpt, is_separator, normalise, number, words},
    },
};

/// Words that may come before a row's number.
const ROW_WORDS: [&str; 8] = ["row", "guess", "clue", "hint", "try", "turn", "move", "attempt"];

/// A line without its number, quotes and brackets.
pub(super) struct RowText<'a> {
    text: String,
    /// Whether a table's cell after the guess is empty, so that a count may be missing.
    has_empty_cell: bool,
    rules: Rules,
    alphabet: &'a Alphabet,
}

/// A way to cut a line in two.
#[derive(Clone, Copy)]
pub(super) struct Cut<'a> {
    pub(super) guess: &'a str,
    /// The separators after the guess, and then the score.
    rest: &'a str,
}

impl<'a> RowText<'a> {
    /// `ordinal` is the number that the row would have, from 1.
    pub(super) fn new(rules: Rules, alphabet: &'a Alphabet, line: &str, ordinal: usize) -> Self {
        // A tab sets cells apart, which a space may not. A spreadsheet keeps zeros as ="0123".
        let line = normalise(&line.replace('\t', ";"));
        let line =
            line.strip_prefix("=\"").unwrap_or(&line).replace(";=\"", ";").replace(",=\"", ",");
        let line = line.replace("=>", "=").replace("->", "=");
        let tidy = |mark: char| match mark {
            _ if alphabet.uses(mark) => Some(mark),
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '«' | '»' => None,
            '(' | '[' | '•' | '*' | '#' => Some(' '),
            ']' => Some('|'),
            '→' | '⇒' => Some('='),
            _ => Some(mark),
        };
        let mut row = Self {
            text: line.chars().filter_map(tidy).collect(),
            has_empty_cell: false,
            rules,
            alphabet,
        };
        let text = row.without_number(trimmed(&row.text), ordinal);
        let text = if alphabet.uses(')') { text.to_owned() } else { text.replace(')', "|") };
        let cells = trimmed(&text).replace(' ', "").replace(';', ",");
        row.has_empty_cell = cells.contains(",,") || cells.ends_with(',');
        row.text = trimmed(&text).trim_end_matches([' ', ',', ';', '|']).to_owned();
        row
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// What follows `1.`, `2)`, `Guess 3:`, or a column of row numbers.
    fn without_number<'t>(&self, text: &'t str, ordinal: usize) -> &'t str {
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_named =
            ROW_WORDS.contains(&word.to_lowercase().as_str()) && self.count(word).is_none();
        let numbered = if is_named { text[word.len()..].trim_start() } else { text };
        let after = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &numbered[..numbered.len() - after.len()];
        // Programs count rows from 0 as well as from 1.
        let is_ordinal = number(digits)
            .is_some_and(|n| n == ordinal || n.checked_add(1) == Some(ordinal))
            && (digits == "0" || !digits.starts_with('0'));
        let is_short = is_ordinal || (1..=2).contains(&digits.len());
        match after.strip_prefix(['.', ')']) {
            Some(rest) if is_short && !after.starts_with(|mark| self.alphabet.uses(mark)) => rest,
            _ if is_named && is_short && after.starts_with(':') => after,
            _ if is_ordinal
                && after.starts_with(is_separator)
                && self.is_a_column(digits, after) =>
            {
                after
            }
            _ => text,
        }
    }

    /// Whether a bare `number` stands before the guess, and is not the guess or its first symbol.
    fn is_a_column(&self, number: &str, after: &str) -> bool {
        let rest = Self { text: trimmed(after).to_owned(), ..*self };
        let gap = after[..after.len() - rest.text.len()].trim();
        let next = words(&rest.text).next().unwrap_or_default();
        let is_apart = match self.count(next) {
            Some(1) if self.count(number).is_some() => {
                !gap.is_empty() && rest.splits().get(1).is_some_and(|two| !two.guess.contains(gap))
            }
            Some(symbols) => symbols > number.len() || self.count(number).is_none(),
            None => false,
        };
        let is_whole = |split: &Cut| has_form_of_score(self.rules, split.score());
        is_apart && self.rules.holes() > number.len() && rest.splits().iter().any(is_whole)
    }

    /// How many symbols `text` is, if it is symbols.
    pub(super) fn count(&self, text: &str) -> Option<usize> {
        let count = read_symbols(self.rules, self.alphabet, text).ok()?.len();
        (count > 0).then_some(count)
    }

    /// Where the guess may end, soonest first. It is one word, or its symbols stand apart with the
    /// same mark between them: `682;1;0` is never 6821 with the score 0.
    pub(super) fn splits(&self) -> Vec<Cut<'_>> {
        let text = self.text.as_str();
        let split = |end| Cut { guess: &text[..end], rest: &text[end..] };
        if let Some(end) = text.find('=') {
            return vec![split(end)];
        }
        let name_length = match self.alphabet {
            Alphabet::Custom(list) => list.longest_name(),
            _ => 1,
        };
        let (mut splits, mut end, mut first_gap) = (Vec::new(), 0, None);
        for word in words(text).take((MAX_HOLES + 1) * name_length) {
            let start = end + text[end..].find(word).unwrap_or_default();
            let gap = text[end..start].trim();
            let is_run = self.count(word).is_some_and(|symbols| symbols > 1);
            let is_uneven = end > 0 && (*first_gap.get_or_insert(gap) != gap || is_run);
            if is_uneven && name_length == 1 {
                break;
            }
            end = start + word.len();
            splits.push(split(end));
            if name_length == 1 && self.count(word) != Some(1) {
                break;
            }
        }
        splits
    }

    /// The split that gives a guess of the board's length, or else the one likeliest meant.
    pub(super) fn split(&self) -> Option<Cut<'_>> {
        let (splits, holes) = (self.splits(), self.rules.holes());
        let fits = |split: &&Cut| self.count(split.guess) == Some(holes);
        let is_whole = |split: &&Cut| has_form_of_score(self.rules, split.score());
        let is_faulty = |split: &&Cut| self.count(split.guess).is_none();
        // A word that is no symbol is likelier to begin the score than a character is.
        let is_mistyped = |split: &&Cut| {
            let last = words(split.guess).last().unwrap_or_default();
            is_faulty(split) && (last.chars().count() == 1 || !has_meaning(last))
        };
        (splits.iter().filter(fits).find(is_whole))
            .or_else(|| splits.iter().find(|split| is_whole(split) && !is_faulty(split)))
            .or_else(|| splits.iter().find(|split| fits(split) || is_mistyped(split)))
            .or_else(|| splits.iter().rfind(|split| !is_faulty(split)))
            .or(splits.first())
            .copied()
    }

    pub(super) fn clue(&self) -> Result<Clue, NotationError> {
        let split = self.split().ok_or(NotationError::NotAClue)?;
        let guess = parse_code(self.rules, self.alphabet, split.guess)?;
        let text = split.score();
        let score = match (parse_score(self.rules, text), text.strip_prefix('-')) {
            _ if text.is_empty() => Err(NotationError::NotAClue),
            _ if text == "0" && self.has_empty_cell && self.rules.tells_whites() => {
                Err(NotationError::OneCount)
            }
            (Err(NotationError::Negative), Some(unsigned)) if !split.rest.starts_with('=') => {
                Err(parse_score(self.rules, unsigned).map_or(NotationError::Negative, |score| {
                    NotationError::DashOrMinus { typed: excerpt(text), score }
                }))
            }
            (score, _) => score,
        }?;
        Ok(Clue { guess, score })
    }

    /// Whether a line that cannot be read was meant as a row, and so is no title.
    pub(super) fn seems_a_row(&self) -> bool {
        let splits = self.splits();
        let symbols = splits.iter().filter_map(|split| self.count(split.guess)).max();
        let first_word = words(&self.text).next().unwrap_or_default();
        let digits = first_word.matches(|c: char| c.is_ascii_digit()).count();
        let holes = self.rules.holes();
        let is_clue = |split: &Cut| {
            let has_symbols = split.guess.chars().any(|c| self.count(&c.to_string()).is_some());
            split.rest.starts_with('=')
                && has_symbols
                && has_form_of_score(self.rules, split.score())
        };
        symbols.is_some_and(|symbols| symbols >= holes.min(3))
            || (digits >= 3 && 2 * digits > first_word.len())
            || splits.iter().any(is_clue)
            || ends_in_a_score(self.rules, &self.text)
            || self.text.contains(char::is_control)
    }
}

impl<'a> Cut<'a> {
    /// A sign belongs to the score where it touches it, but for a dash that touches the guess too.
    pub(super) fn score(self) -> &'a str {
        if let Some(score) = self.rest.strip_prefix('=') {
            return score.trim();
        }
        let rest = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let is_gap = |c: char| is_separator(c) && !matches!(c, '+' | '-');
        let rest = rest.trim_start_matches(is_gap);
        let after_dash = rest.trim_start_matches('-');
        let is_dash = after_dash.starts_with(|c: char| !c.is_ascii_digit() && c != '+');
        if is_dash { after_dash.trim_start_matches(is_gap) } else { rest }
    }
}

/// `text` without empty cells or a bullet at its start. A minus sign stays, to be refused.
fn trimmed(text: &str) -> &str {
    let rest = text.trim_start_matches(is_separator);
    let is_signed = text[..text.len() - rest.len()].ends_with('-') && !rest.is_empty();
    &text[text.len() - rest.len() - usize::from(is_signed)..]
}
