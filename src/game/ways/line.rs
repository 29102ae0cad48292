//! One pane on its own, for `mm`. It keeps to mm(6), which counts a repeated guess.

use super::{Deck, ModeRules, Way};
use crate::{
    engine::{board::Code, strategy::Player},
    game::{
        model::{Origin, Setup, Side},
        panes::{Helper, Pane, Scorer},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    /// The user looks for this code.
    UserGuesses(Code),
    /// This player guesses, after any rows that the user gives.
    ComputerGuesses(Player),
}

impl From<Code> for Line {
    fn from(target: Code) -> Self {
        Self::UserGuesses(target)
    }
}

impl From<Player> for Line {
    fn from(player: Player) -> Self {
        Self::ComputerGuesses(player)
    }
}

impl ModeRules for Line {
    fn way(&self, _: Origin) -> Way {
        Way::Plain
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, _: Setup) -> Pane {
        match (&*self, side) {
            (&Self::UserGuesses(target), Side::Right) => {
                Pane::Scorer(Scorer::against(deck.rules, deck.seed, target))
            }
            (&Self::ComputerGuesses(player), Side::Left) => {
                Pane::Helper(Helper::new(deck.rules, None).advised_by(player))
            }
            _ => Pane::Empty,
        }
    }

    fn counts_repeats(&self) -> bool {
        true
    }
}
