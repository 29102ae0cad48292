//! The Guesser and the Scorer, each with a game of its own.

use super::{ModeRules, USUAL};

pub(super) static RULES: ModeRules = ModeRules { name: "plain", links_seats: false, ..USUAL };
