//! What the player chooses about a game, and the one spelling of each choice.

use std::{num::NonZeroU16, str::FromStr};

use crate::engine::{
    board::{Rules, choice},
    coach::{EVASIVE_LIMIT, Grade},
    notation::NamedBoard,
    strategy::Builtin,
};

/// The most colours that a board of the full-screen game has: the letters after `f` are commands.
pub(crate) const MAX_SCREEN_COLOURS: usize = 16;

/// Rejects a board that the full-screen game cannot play.
pub(crate) fn check_screen_board(rules: Rules) -> Result<(), String> {
    if rules.colours() > MAX_SCREEN_COLOURS {
        return Err(format!(
            "the full-screen game takes up to {MAX_SCREEN_COLOURS} colours; mm and mark4 solve take more"
        ));
    }
    Ok(())
}

/// Reads a board that the full-screen game can play.
pub(crate) fn screen_board(text: &str) -> Result<NamedBoard, String> {
    let board = text.parse::<NamedBoard>().map_err(|error| error.to_string())?;
    check_screen_board(board.rules).map(|()| board)
}

choice! {
    /// How well the computer guesses.
    #[derive(Default)]
    Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        #[default]
        Perfect = "perfect",
    }
}

choice! {
    /// How the computer keeps its number.
    #[derive(Default)]
    Setter {
        #[default]
        Fair = "fair",
        /// Fixes no target, and gives whichever truthful score leaves the player the most to do.
        Evasive = "evasive",
    }
}

choice! {
    /// How much of the Scorer's reasoning is done for the player.
    #[derive(Default)]
    Assistance {
        #[default]
        Off = "off",
        /// The codes left after each row.
        Count = "count",
        /// Shows the codes left, fills in the notes, and warns of a guess that contradicts a row.
        Full = "full",
    }
}

choice! {
    #[derive(Default)]
    Switch {
        #[default]
        Off = "off",
        On = "on",
    }
}

/// A number of rows or of wins, from 1 up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, derive_more::Display,
)]
pub(crate) struct Limit(NonZeroU16);

impl Limit {
    pub(crate) fn new(count: usize) -> Option<Self> {
        NonZeroU16::new(count.try_into().ok()?).map(Self)
    }

    pub(crate) fn get(self) -> usize {
        self.0.get().into()
    }
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = |_| format!("it is a whole number from 1 to {}", u16::MAX);
        text.trim().parse().map(Self).map_err(wrong)
    }
}

impl Level {
    pub(crate) fn strategy(self) -> Builtin {
        match self {
            Self::Easy => Builtin::Easy,
            Self::Medium => Builtin::Medium,
            Self::Hard => Builtin::Hard,
            Self::Perfect => Builtin::Perfect,
        }
    }
}

impl Setter {
    pub(crate) fn is_offered(self, rules: Rules) -> bool {
        self == Self::Fair || rules.guess_count() <= EVASIVE_LIMIT
    }
}

/// The options that new games start with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) level: Level,
    pub(crate) setter: Setter,
    pub(crate) assistance: Assistance,
    /// Whether the notes automatically cross out what a zero score rules out.
    pub(crate) crossing_out: Switch,
    /// The most guesses that the Scorer allows.
    pub(crate) row_limit: Option<Limit>,
    /// The number of wins that ends a series.
    pub(crate) first_to: Option<Limit>,
    /// The difficulty of puzzles.
    pub(crate) grade: Grade,
}

/// The parts of a [`Setup`] for which a game keeps its own value until the player chooses again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetupPart {
    Level,
    RowLimit,
    FirstTo,
    Grade,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Choice;

    #[test]
    fn names_are_read_in_any_case_and_a_wrong_one_lists_the_right_ones() {
        assert_eq!(Level::named("HARD"), Ok(Level::Hard));
        assert_eq!(Setter::named("sly"), Err("the choices are fair, evasive".into()));
    }

    #[test]
    fn the_screen_takes_sixteen_colours_and_no_more() {
        assert_eq!(screen_board("16x16").map(|board| board.rules.colours()), Ok(16));
        assert!(screen_board("4x17").unwrap_err().contains("up to 16 colours"));
        assert!(screen_board("17x4").unwrap_err().contains("1 to 16 holes"));
    }

    #[test]
    fn each_level_plays_the_strategy_of_its_name() {
        assert!(Level::ALL.iter().all(|level| level.strategy().name() == level.name()));
    }

    #[test]
    fn only_the_fair_setter_takes_every_board() {
        let huge = "16x16".parse().unwrap();
        assert!(Setter::Fair.is_offered(huge) && !Setter::Evasive.is_offered(huge));
        assert!(Setter::Evasive.is_offered(Rules::SUPER));
    }
}
