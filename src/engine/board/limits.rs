//! How large a board and how long a game may be.

pub(crate) const MAX_HOLES: usize = 16;
pub(crate) const MAX_COLOURS: usize = 32;

/// The most legal guesses of a *listed* board, on which the engine can enumerate them all.
pub(crate) const LISTED_LIMIT: u128 = 1 << 20;

/// The most guesses in a game. A longer game is assumed never to end.
pub(crate) const MAX_GAME: usize = 250;
