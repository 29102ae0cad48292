//! The board: how many holes, how many colours, and the house rules.

use std::{fmt, str::FromStr};

use super::{
    Choice, Clue, Code, CodeError, HouseRule, LISTED_LIMIT, MAX_COLOURS, MAX_HOLES, Preset, Score,
    house_rules::HouseRules,
};

/// A board, written `HOLESxCOLOURS`, and then any of these house rules.
///
/// | Suffix | Rule |
/// |---|---|
/// | `-distinct` | No symbol repeats. |
/// | `-nozero` | No code begins with symbol 0. |
/// | `-free` | A guess may be any row of symbols; only the target keeps to the two rules above. |
/// | `-blacks` | A score is the right-place count alone. |
///
/// ```
/// let rules: mark4::Rules = "4x10-distinct".parse()?;
/// assert_eq!(rules.size(), 5040);
/// let rules: mark4::Rules = "4x10-distinct-nozero-free".parse()?;
/// assert_eq!((rules.codes().count(), rules.guesses().count()), (4536, 10_000));
/// # Ok::<(), mark4::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    holes: u8,
    colours: u8,
    house: HouseRules,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is neither a preset nor of the form `HOLESxCOLOURS`.
    #[error(
        "a board is HOLESxCOLOURS, such as 4x6, or mark4, mastermind, super, baseball or junior; \
         -distinct, -nozero, -free and -blacks may follow"
    )]
    Spelling,
    /// The holes are outside 1–16.
    #[error("a board has 1 to {MAX_HOLES} holes")]
    Holes,
    /// The colours are outside 1–32.
    #[error("a board has 1 to {MAX_COLOURS} colours")]
    Colours,
    /// No code can be made without a repeat.
    #[error("without repeats, a board needs at least as many colours as holes")]
    TooFewColours,
    /// With one colour, every code begins with 0.
    #[error("a board with no leading 0 needs at least two colours")]
    OnlyZero,
}

impl Rules {
    /// The Four Digit Number Game, `4x10-distinct`.
    pub const MARK4: Self = Self::plain(4, 10, true);
    /// Mastermind, `4x6`.
    pub const MASTERMIND: Self = Self::plain(4, 6, false);
    /// Super Mastermind, `5x8`.
    pub const SUPER: Self = Self::plain(5, 8, false);

    pub(super) const fn plain(holes: u8, colours: u8, distinct: bool) -> Self {
        Self { holes, colours, house: HouseRules::NONE.with(HouseRule::Distinct, distinct) }
    }

    /// A board of 1–16 holes and 1–32 colours; `distinct` forbids repeats.
    pub fn new(holes: usize, colours: usize, distinct: bool) -> Result<Self, RulesError> {
        Self::checked(holes, colours, HouseRules::NONE.with(HouseRule::Distinct, distinct))
    }

    /// This board with or without a house rule.
    pub(crate) fn with(self, rule: HouseRule, on: bool) -> Result<Self, RulesError> {
        Self::checked(self.holes(), self.colours(), self.house.with(rule, on))
    }

    /// A board of another size, with the same house rules.
    pub(crate) fn resized(self, holes: usize, colours: usize) -> Result<Self, RulesError> {
        Self::checked(holes, colours, self.house)
    }

    fn checked(holes: usize, colours: usize, house: HouseRules) -> Result<Self, RulesError> {
        let (distinct, no_zero) = (house.has(HouseRule::Distinct), house.has(HouseRule::NoZero));
        if !(1..=MAX_HOLES).contains(&holes) {
            Err(RulesError::Holes)
        } else if !(1..=MAX_COLOURS).contains(&colours) {
            Err(RulesError::Colours)
        } else if distinct && colours < holes {
            Err(RulesError::TooFewColours)
        } else if no_zero && colours == 1 {
            Err(RulesError::OnlyZero)
        } else {
            // `-free` changes nothing without `-distinct` or `-nozero`. It is dropped so that
            // boards with the same game compare equal.
            let free = house.has(HouseRule::Free) && (distinct || no_zero);
            let house = house.with(HouseRule::Free, free);
            Ok(Self { holes: holes as u8, colours: colours as u8, house })
        }
    }

    /// The length of a code.
    pub fn holes(self) -> usize {
        self.holes.into()
    }

    /// The number of symbols to choose from.
    pub fn colours(self) -> usize {
        self.colours.into()
    }

    #[inline]
    pub(crate) fn has(self, rule: HouseRule) -> bool {
        self.house.has(rule)
    }

    /// Whether no symbol repeats in a target.
    #[inline]
    pub fn is_distinct(self) -> bool {
        self.has(HouseRule::Distinct)
    }

    /// Whether no target begins with symbol 0.
    #[inline]
    pub(crate) fn forbids_leading_zero(self) -> bool {
        self.has(HouseRule::NoZero)
    }

    pub(crate) fn has_free_guesses(self) -> bool {
        self.has(HouseRule::Free)
    }

    #[inline]
    pub(crate) fn tells_whites(self) -> bool {
        !self.has(HouseRule::Blacks)
    }

    /// The board whose targets are this board's legal guesses.
    #[inline]
    pub(crate) fn for_guesses(self) -> Self {
        let any_row = HouseRules::NONE.with(HouseRule::Blacks, !self.tells_whites());
        if self.has_free_guesses() { Self { house: any_row, ..self } } else { self }
    }

    /// The number of targets.
    pub fn size(self) -> u128 {
        (0..self.holes()).map(|place| self.choices_at(place) as u128).product()
    }

    /// Every target, from the lowest up.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        std::iter::successors(Some(Code::lowest(self)), move |code| code.successor(self))
    }

    /// Every legal guess, from the lowest up. Only a `-free` board has more of them than targets.
    pub fn guesses(self) -> impl Iterator<Item = Code> {
        self.for_guesses().codes()
    }

    pub(crate) fn guess_count(self) -> u128 {
        self.for_guesses().size()
    }

    /// Whether the board is small enough for every legal guess to be weighed.
    pub(crate) fn is_listed(self) -> bool {
        self.guess_count() <= LISTED_LIMIT
    }

    /// Checks that `code` can be a target. On a `-free` board, not every legal guess can.
    pub(crate) fn check_target(self, code: Code) -> Result<(), CodeError> {
        Code::target(self, code.symbols()).map(drop)
    }

    pub(crate) fn is_target(self, code: Code) -> bool {
        self.check_target(code).is_ok()
    }

    /// The score of `guess` against `target` on this board. A `-blacks` board gives only the
    /// blacks.
    #[inline]
    pub fn score(self, guess: Code, target: Code) -> Score {
        guess.score(target).as_told(self.tells_whites())
    }

    pub(crate) fn clue(self, guess: Code, target: Code) -> Clue {
        Clue { guess, score: self.score(guess, target) }
    }

    /// The lowest symbol that a target can have in `place`.
    #[inline]
    pub(in crate::engine) fn lowest_at(self, place: usize) -> u8 {
        (place == 0 && self.forbids_leading_zero()).into()
    }

    /// How many symbols a target can have in `place` once the places before it are filled.
    #[inline]
    pub(crate) fn choices_at(self, place: usize) -> usize {
        let used = if self.is_distinct() { place } else { 0 };
        self.colours() - used - usize::from(self.lowest_at(place))
    }

    /// This board with every valid combination of house rules.
    #[cfg(test)]
    pub(crate) fn with_every_mix(self) -> std::collections::BTreeSet<Self> {
        let mix = |bits: usize| {
            let set = |house: HouseRules, rule| house.with(rule, bits >> rule as usize & 1 == 1);
            HouseRule::all().fold(HouseRules::NONE, set)
        };
        (0..16)
            .filter_map(|bits| Self::checked(self.holes(), self.colours(), mix(bits)).ok())
            .collect()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = format!("{}x{}", self.holes, self.colours);
        for rule in HouseRule::all().filter(|&rule| self.has(rule)) {
            name.extend(["-", rule.name()]);
        }
        f.pad(&name)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim().to_lowercase();
        let mut words = text.split('-');
        let size = words.next().unwrap_or_default();
        let (holes, colours, mut house) = match Preset::named_in(size) {
            Some(Preset { rules, .. }) => (rules.holes(), rules.colours(), rules.house),
            None => {
                let (holes, colours) = size.split_once(['x', '×']).ok_or(RulesError::Spelling)?;
                (dimension(holes)?, dimension(colours)?, HouseRules::NONE)
            }
        };
        for word in words {
            let rule = HouseRule::all().find(|rule| rule.name() == word);
            house = house.with(rule.ok_or(RulesError::Spelling)?, true);
        }
        Self::checked(holes, colours, house)
    }
}

/// Parses the number of holes or colours. A number that overflows becomes `usize::MAX`, so that it
/// is reported as too large rather than as misspelt.
fn dimension(digits: &str) -> Result<usize, RulesError> {
    let digits = digits.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(RulesError::Spelling);
    }
    Ok(digits.parse().unwrap_or(usize::MAX))
}
