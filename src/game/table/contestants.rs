//! Who plays at a table.

use super::Table;
use crate::{
    engine::notation::Symbols,
    game::{
        model::{Challenge, Side},
        panes::Pane,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contestant<'a> {
    You,
    Computer,
    /// Of a challenge.
    Sender,
    /// One of two friends at the keyboard.
    Named(&'a str),
}

impl Table {
    /// Who guesses on this side.
    pub(crate) fn contestant(&self, side: Side) -> Contestant<'_> {
        match (&self.friends, &self.panes[side]) {
            (Some(friends), _) => Contestant::Named(friends.name(side)),
            (_, Pane::Rival(rival)) if rival.is_sent() => Contestant::Sender,
            (_, Pane::Rival(_) | Pane::Guesser(_)) => Contestant::Computer,
            _ => Contestant::You,
        }
    }

    /// Who keeps the number that this side looks for, unless the other side looks for it too.
    pub(crate) fn codemaker(&self, side: Side) -> Option<Contestant<'_>> {
        (!matches!(self.panes[side.other()], Pane::Rival(_))).then(|| self.contestant(side.other()))
    }

    /// A challenge to find the number of the player's finished game, which it carries along.
    pub(crate) fn challenge(&self, symbols: &Symbols) -> Option<Challenge> {
        let Pane::Scorer(scorer) = &self.panes[Side::Right] else { return None };
        let challenge =
            Challenge::new(self.rules(), symbols, scorer.shown_target()?, scorer.seed());
        self.friends.is_none().then(|| challenge.with_game(&scorer.played()))
    }
}
