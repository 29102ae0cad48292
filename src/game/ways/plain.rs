//! The Guesser and the Scorer, each with a game of its own.

use super::{USUAL, WayRules};

pub(super) static RULES: WayRules = WayRules { name: "plain", links_panes: false, ..USUAL };
