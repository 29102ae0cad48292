//! What two bare figures count, which differs from game to game.

use super::{
    parse_score,
    vocabulary::{Meaning, Token, tokens},
};
use crate::engine::{
    board::{Rules, choice},
    notation::{NotationError, letter_words},
};

choice! {
    /// The meaning of a score such as `2 1`. Labels, signs and pegs say it for themselves.
    #[derive(Default)]
    ScoreOrder {
        #[default]
        RightWrong = "right,wrong",
        WrongRight = "wrong,right",
        /// The total is the symbols that are present, in the right place or not.
        TotalRight = "total,right",
        RightTotal = "right,total",
    }
}

/// What one figure counts, by the name that a header or a label gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountKind {
    RightPlace,
    WrongPlace,
    /// Whichever of those two the other figure is not.
    B,
    /// "Correct", which may be the right places or the total.
    Correct,
    Total,
}

impl CountKind {
    /// A name counts whatever it would in a score: `white pegs` is as in `1 white pegs`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name.trim().to_lowercase().as_str() {
            "right" | "correct" => Some(Self::Correct),
            "total" => Some(Self::Total),
            name if name.contains(|c: char| c.is_ascii_digit()) => None,
            // "Of which misplaced" is a part of another count, which is then a total.
            name if tokens(name).is_ok_and(|it| it.contains(&Token::Word(Meaning::OfThem))) => None,
            name => match parse_score(Rules::MARK4, &format!("1 {name}")) {
                Ok(score) if score.black() + score.white() != 1 => None,
                Ok(score) if score.black() == 1 => Some(Self::RightPlace),
                Ok(_) => Some(Self::WrongPlace),
                Err(NotationError::Ambiguous { .. }) if name == "b" => Some(Self::B),
                Err(_) => None,
            },
        }
    }
}

impl ScoreOrder {
    /// The order of two figures of these kinds, if it is beyond doubt.
    pub(crate) fn of(first: CountKind, second: CountKind) -> Option<Self> {
        use CountKind::*;

        match (first, second) {
            (RightPlace, WrongPlace | B) | (B | Correct, WrongPlace) => Some(Self::RightWrong),
            (WrongPlace | B, RightPlace) | (WrongPlace, B | Correct) => Some(Self::WrongRight),
            (Total, RightPlace) => Some(Self::TotalRight),
            (RightPlace, Total) => Some(Self::RightTotal),
            _ => None,
        }
    }

    /// The order in which `text` names two kinds of count, as `guess cows bulls` does.
    pub(crate) fn named_in(text: &str) -> Option<Self> {
        let kinds: Vec<_> = letter_words(text).filter_map(CountKind::named).collect();
        let [first, second] = kinds[..] else { return None };
        Self::of(first, second)
    }

    /// The counts of right and of wrong places, unless the total is less than the first.
    pub(crate) fn counts(self, [first, second]: [usize; 2]) -> Option<[usize; 2]> {
        Some(match self {
            Self::RightWrong => [first, second],
            Self::WrongRight => [second, first],
            Self::TotalRight => [second, first.checked_sub(second)?],
            Self::RightTotal => [first, second.checked_sub(first)?],
        })
    }

    /// The figures that stand for so many right and wrong places.
    pub(crate) fn figures(self, [black, white]: [usize; 2]) -> [usize; 2] {
        match self {
            Self::RightWrong => [black, white],
            Self::WrongRight => [white, black],
            Self::TotalRight => [black + white, black],
            Self::RightTotal => [black, black + white],
        }
    }
}
