//! The ways to name a set of symbols, and the board that they imply when none is named.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Alphabet, NotationError,
    colour::{Colour, USUAL_COLOURS},
    parse_code,
    text::{is_separator, normalise, number, words},
};
use crate::engine::board::{Choice, CodeError, MAX_COLOURS, Preset, Rules, RulesError};

/// The symbols that somebody asks for. With a board they make an [`Alphabet`].
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_more::Display)]
pub(crate) enum Symbols {
    /// The board's own.
    #[default]
    #[display("from 0")]
    FromZero,
    /// `1` to `9`, as many as the board needs.
    #[display("from 1")]
    FromOne,
    /// Red, green, blue and so on, as many as the board needs.
    #[display("colours")]
    Colours,
    /// Characters, ranges or names, as they were typed.
    Given(String),
}

/// A board as the user names it. Some presets bring symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedBoard {
    pub(crate) rules: Rules,
    pub(crate) symbols: Option<Symbols>,
}

impl Symbols {
    /// The sets of symbols that can be chosen without listing their members.
    pub(crate) const CHOICES: [Self; 3] = [Self::FromZero, Self::FromOne, Self::Colours];

    /// These symbols on a board, if they fit it.
    pub(crate) fn alphabet(&self, rules: Rules) -> Result<Alphabet, NotationError> {
        let colours = rules.colours();
        let too_many = |most| Err(NotationError::TooFewSymbols { symbols: self.clone(), most });
        let names: Vec<String> = match self {
            Self::FromZero => return Ok(Alphabet::Standard),
            Self::FromOne if colours > 9 => return too_many(9),
            Self::FromOne => (1..=colours).map(|digit| digit.to_string()).collect(),
            Self::Colours if colours > USUAL_COLOURS => return too_many(USUAL_COLOURS),
            Self::Colours => Colour::all().take(colours).map(|it| it.name().to_owned()).collect(),
            Self::Given(text) => {
                // Where a character for each colour fits the board, that is the reading: on a
                // board of two colours `1-6` is 1 and 6.
                let text = normalise(text);
                let one_each = Alphabet::from_names(rules, &characters(&text));
                return one_each.or_else(|_| Alphabet::from_names(rules, &names(&text)));
            }
        };
        Alphabet::from_names(rules, &names)
    }

    /// One of the [`CHOICES`](Self::CHOICES), if it comes to the same on this board.
    pub(crate) fn simplest_for(self, rules: Rules) -> Self {
        let Ok(alphabet) = self.alphabet(rules) else { return self };
        let is_same = |choice: &Self| choice.alphabet(rules).is_ok_and(|other| other == alphabet);
        Self::CHOICES.into_iter().find(is_same).unwrap_or(self)
    }

    /// The colours of a board that is not named.
    fn usual_colours(&self) -> usize {
        match self {
            Self::FromZero => Rules::MARK4.colours(),
            Self::FromOne => 9,
            Self::Colours => Rules::MASTERMIND.colours(),
            Self::Given(_) if self.alphabet(Rules::MARK4).is_ok() => Rules::MARK4.colours(),
            Self::Given(text) => names(&normalise(text)).len(),
        }
    }
}

/// The board where none is named: the default if the symbols and the first guess fit it, and
/// otherwise one of their size, with repeats.
pub(crate) fn infer_board(
    symbols: &Symbols,
    first_guess: Option<&str>,
) -> Result<Rules, NotationError> {
    let default = Rules::MARK4;
    let read = |rules, alphabet: &_| first_guess.map(|text| parse_code(rules, alphabet, text));
    if let Ok(alphabet) = symbols.alphabet(default)
        && symbols.usual_colours() == default.colours()
        && read(default, &alphabet).is_none_or(|guess| guess.is_ok())
    {
        return Ok(default);
    }
    let usual = Rules::new(default.holes(), symbols.usual_colours(), false)
        .map_err(|_| NotationError::SymbolCount)?;
    Ok(match read(usual, &symbols.alphabet(usual)?) {
        // A guess of a length that no board has is refused when it is read.
        Some(Err(NotationError::Code(CodeError::Length { found, .. }))) => {
            usual.resized(found, usual.colours()).unwrap_or(usual)
        }
        _ => usual,
    })
}

fn characters(text: &str) -> Vec<String> {
    words(text).flat_map(|word| word.graphemes(true)).map(str::to_owned).collect()
}

/// What `text` lists: ranges, names or characters.
fn names(text: &str) -> Vec<String> {
    // Commas let a name have a space or a hyphen in it.
    let is_between = |c: char| is_separator(c) && c != '-' && (c != ' ' || !text.contains(','));
    let pieces: Vec<_> =
        text.split(is_between).map(str::trim).filter(|piece| !piece.is_empty()).collect();
    let listed: Vec<_> = match pieces[..] {
        [piece] => match ranges(piece) {
            Some(listed) => return listed,
            None => words(piece).map(str::to_owned).collect(),
        },
        _ => (pieces.iter())
            .flat_map(|&piece| ranges(piece).unwrap_or_else(|| vec![piece.to_owned()]))
            .collect(),
    };
    if listed.len() > 1 { listed } else { characters(text) }
}

/// The symbols of `1-12`, `A-F` or `0-9A-F`.
fn ranges(text: &str) -> Option<Vec<String>> {
    let (from, to) = text.split_once('-')?;
    if let (Some(from), Some(to)) = (number(from.trim()), number(to.trim())) {
        // One more than any board has is enough to be refused.
        let numbers = (from..=to).take(MAX_COLOURS + 1).map(|number| number.to_string());
        return (from < to).then(|| numbers.collect());
    }
    let characters: Vec<_> = text.chars().filter(|&c| c != ' ').collect();
    let range = |ends: &[char]| match *ends {
        [from, '-', to] if from < to && are_of_a_kind(from, to) => {
            Some((from..=to).take(MAX_COLOURS + 1).map(String::from))
        }
        _ => None,
    };
    let ranges: Option<Vec<_>> = characters.chunks(3).map(range).collect();
    Some(ranges?.into_iter().flatten().collect())
}

fn are_of_a_kind(one: char, other: char) -> bool {
    let kinds = [char::is_numeric, char::is_uppercase, char::is_lowercase];
    kinds.iter().any(|is| is(one) && is(other))
}

impl From<&str> for Symbols {
    fn from(text: &str) -> Self {
        match normalise(text).to_lowercase().as_str() {
            "from 0" => Self::FromZero,
            "from 1" => Self::FromOne,
            "colours" | "colors" => Self::Colours,
            _ => Self::Given(normalise(text)),
        }
    }
}

impl FromStr for NamedBoard {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let symbols = Preset::named_in(text).and_then(|preset| preset.symbols).map(Symbols::from);
        Ok(Self { rules: text.parse()?, symbols })
    }
}
