//! Who plays in a session.

use super::Session;
use crate::{
    engine::notation::Symbols,
    game::{
        model::{Attempt, Challenge, Role, Side},
        seats::{Rival, Seat},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contestant<'a> {
    You,
    Computer,
    /// A friend who plays elsewhere, with their name if it is known.
    Friend(Option<&'a str>),
    /// One of two friends at the keyboard, or in a code.
    Named(&'a str),
}

impl Session {
    /// Who guesses on this side.
    pub(crate) fn contestant(&self, side: Side) -> Contestant<'_> {
        match (&self.friends, &self.seats[side]) {
            (Some(friends), _) => Contestant::Named(friends.name(side)),
            (_, Seat::Rival(Rival::Sent { .. } | Rival::Awaited)) => self.remote_player(side),
            (_, Seat::Rival(_) | Seat::Guesser(_)) => Contestant::Computer,
            _ => Contestant::You,
        }
    }

    fn remote_player(&self, side: Side) -> Contestant<'_> {
        let name = self
            .attempt(side)
            .map(|attempt| attempt.by.name.as_str())
            .filter(|name| !name.is_empty());
        match (self.mode.viewer_role(), side) {
            (Some(Role::Onlooker), Side::Left) => Contestant::Named(name.unwrap_or("Friend")),
            (Some(Role::Onlooker), Side::Right) => Contestant::Named(name.unwrap_or("Sender")),
            (_, Side::Left) => Contestant::Friend(name),
            (_, Side::Right) => Contestant::You,
        }
    }

    /// The attempt on `side` in the open challenge code.
    pub(crate) fn attempt(&self, side: Side) -> Option<&Attempt> {
        self.mode.challenge()?.attempt_on(side, self.mode.role()?)
    }

    /// Who keeps the number that this side looks for, unless the other side looks for it too.
    pub(crate) fn codemaker(&self, side: Side) -> Option<Contestant<'_>> {
        (!matches!(self.seats[side.other()], Seat::Rival(_))).then(|| self.contestant(side.other()))
    }

    /// The challenge or reply that is open, if it is only shown and not played.
    pub(crate) fn shown_code(&self) -> Option<&Challenge> {
        self.mode.shown_code()
    }

    /// Whether the player's game is played to produce a challenge or reply code.
    pub(crate) fn is_for_sending(&self) -> bool {
        self.mode.challenge().is_some() || self.seats[Side::Left] == Seat::Rival(Rival::Awaited)
    }

    /// The code to send once the player's game is over, unsigned: the reply to the challenge that
    /// it was, or else a challenge to find the same number.
    pub(crate) fn challenge(&self, symbols: &Symbols) -> Option<Challenge> {
        let Seat::Scorer(scorer) = &self.seats[Side::Right] else { return None };
        let target = scorer.shown_target().filter(|_| self.friends.is_none())?;
        Some(match self.mode.challenge() {
            Some(code) => code.clone().answered(&scorer.played()),
            None => Challenge::new(self.rules(), symbols, target, scorer.seed())
                .with_game(&scorer.played()),
        })
    }
}
