//! A challenge: a number for a friend to find, with the sender's own game on it. A reply adds the
//! friend's game.

mod code;
#[cfg(test)]
mod tests;

pub(crate) use code::ChallengeError;
#[cfg(any(test, fuzzing))]
pub(crate) use code::check_any_code;

use super::{GameId, Name, Played, Side};
use crate::engine::{
    board::{Clue, Code, Rules, Seed},
    notation::Symbols,
};

/// Tells one player's challenge codes from another's. The id is random, and carries no other
/// information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u32")]
pub(crate) struct PlayerId(u32);

/// The sender's id and name in a challenge code.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Signature {
    /// The player's id. It is `None` if nothing is being saved, and in codes of version 1.
    pub(crate) id: Option<PlayerId>,
    pub(crate) name: Name,
}

/// One player's part in a challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) by: Signature,
    /// The player's guesses. A sender who chose the number has none.
    guesses: Vec<Code>,
    pub(crate) assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// A salt, which makes two challenge codes for one target look nothing alike.
    salt: u16,
    rules: Rules,
    symbols: Symbols,
    target: Code,
    sent: Attempt,
    reply: Option<Attempt>,
}

/// How the player who opens a challenge code is related to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The player is invited to play the challenge.
    Invited,
    /// The player chose the number. Somebody else at their keyboard may try it, but that game is
    /// not counted.
    Setter,
    Sender,
    Replier,
    /// The code is a reply between two other people.
    Onlooker,
}

impl Challenge {
    /// `target` is a target of `rules`, which is a board of the full-screen game.
    pub(crate) fn new(rules: Rules, symbols: &Symbols, target: Code, seed: Seed) -> Self {
        let fits =
            symbols.alphabet(rules).is_ok() && symbols.to_string().len() < 1 << code::SYMBOLS_BITS;
        let symbols = if fits { symbols.clone().simplest_for(rules) } else { Symbols::FromZero };
        Self { salt: salt_of(seed), rules, symbols, target, sent: Attempt::default(), reply: None }
    }

    /// Adds the sender's game, unless it is empty or too long for a code.
    pub(crate) fn with_game(mut self, played: &Played) -> Self {
        if (1..=code::MOST_GUESSES).contains(&played.guesses.len()) {
            self.sent = Attempt::of(played);
        }
        self
    }

    pub(crate) fn answered(self, played: &Played) -> Self {
        Self { reply: Some(Attempt::of(played)), ..self }
    }

    /// Signs the reply if there is one, and otherwise the challenge.
    pub(crate) fn signed(mut self, by: Signature) -> Self {
        self.reply.as_mut().unwrap_or(&mut self.sent).by = by;
        self
    }

    /// Whether the code was made from the game with this seed. One other seed in 8,192 also
    /// matches.
    pub(crate) fn is_from_game(&self, seed: Seed) -> bool {
        self.salt == salt_of(seed)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub(crate) fn target(&self) -> Code {
        self.target
    }

    pub(crate) fn sent(&self) -> &Attempt {
        &self.sent
    }

    pub(crate) fn reply(&self) -> Option<&Attempt> {
        self.reply.as_ref()
    }

    /// The attempt shown on `side`, for a player in this `role`.
    pub(crate) fn attempt_on(&self, side: Side, role: Role) -> Option<&Attempt> {
        if role.is_sender_on(side) { Some(&self.sent) } else { self.reply() }
    }

    pub(crate) fn clues(&self, attempt: &Attempt) -> Vec<Clue> {
        attempt.guesses.iter().map(|&guess| self.rules.clue(guess, self.target)).collect()
    }

    /// The number of guesses that `attempt` took, if it found the target.
    pub(crate) fn found_in(&self, attempt: &Attempt) -> Option<usize> {
        (attempt.guesses.last() == Some(&self.target)).then_some(attempt.guesses.len())
    }

    /// The sender's game, if the code carries one.
    pub(crate) fn game(&self) -> Option<Vec<Clue>> {
        Some(self.clues(&self.sent)).filter(|clues| !clues.is_empty())
    }

    /// The role of `player` in this code. A reply to an unsigned challenge is assumed to have
    /// reached its sender.
    pub(crate) fn role_of(&self, player: Option<PlayerId>) -> Role {
        let is_theirs = |attempt: &Attempt| player.is_some() && attempt.by.id == player;
        match &self.reply {
            Some(reply) if is_theirs(reply) => Role::Replier,
            None if is_theirs(&self.sent) && self.sent.guesses.is_empty() => Role::Setter,
            _ if is_theirs(&self.sent) => Role::Sender,
            None => Role::Invited,
            Some(_) if self.sent.by.id.is_none() => Role::Sender,
            Some(_) => Role::Onlooker,
        }
    }

    /// A seed that identifies this challenge, whatever its signatures and reply.
    pub(crate) fn seed(&self) -> Seed {
        let bare = Self { reply: None, ..self.clone() }.signed(Signature::default());
        bare.bytes().into_iter().map(u64::from).fold(Seed::default(), Seed::child)
    }

    /// The id of the sender's result against this reply: one for each friend, whatever their name.
    pub(crate) fn reply_id(&self) -> Option<GameId> {
        let reply = self.reply.as_ref()?;
        let friend = match reply.by.id {
            Some(PlayerId(id)) => self.seed().child(id.into()),
            None => reply
                .guesses
                .iter()
                .flat_map(Code::symbols)
                .map(|&symbol| symbol.into())
                .fold(self.seed(), Seed::child),
        };
        Some(GameId::of(friend, b"reply..."))
    }
}

fn salt_of(game: Seed) -> u16 {
    game.child(u64::from_le_bytes(*b"salt....")).rng().below(1 << code::SALT_BITS) as u16
}

impl Role {
    /// Whether the sender's game is shown on `side`. The player's own game is on the right.
    pub(crate) fn is_sender_on(self, side: Side) -> bool {
        (side == Side::Left) == matches!(self, Self::Invited | Self::Setter | Self::Replier)
    }
}

impl Attempt {
    /// The attempt for a played game, cut to the most guesses that a code holds.
    fn of(played: &Played) -> Self {
        let guesses = played.guesses.iter().copied().take(code::MOST_GUESSES).collect();
        Self { by: Signature::default(), guesses, assisted: played.assisted }
    }
}

impl PlayerId {
    pub(crate) fn drawn(seed: Seed) -> Self {
        Self(1 + seed.rng().below((1 << code::ID_BITS) - 1) as u32)
    }
}

impl TryFrom<u32> for PlayerId {
    type Error = &'static str;

    fn try_from(id: u32) -> Result<Self, Self::Error> {
        (1..1 << code::ID_BITS).contains(&id).then_some(Self(id)).ok_or("the id is out of range")
    }
}
