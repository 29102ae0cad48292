//! The Guesser and the Scorer, each with a game of its own.

use super::{USUAL, WayRules};

pub(super) static RULES: WayRules = WayRules {
    name: "plain",
    title: "Both panes",
    about: "Guess the computer's number, and let it guess yours",
    links_panes: false,
    ..USUAL
};
