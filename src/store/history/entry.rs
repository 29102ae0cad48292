//! What the statistics need of a record, small enough to hold millions of.

use crate::{
    engine::{board::Rules, coach::Grade},
    game::{Ending, GameId, GuessesLost, OpponentKind, Origin, Outcome, Record, Setter, Verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// Where its line begins in the file.
    pub(crate) offset: u32,
    pub(crate) rules: Rules,
    pub(crate) origin: Origin,
    pub(crate) summary: Summary,
}

const _: () = assert!(size_of::<Entry>() <= 32);

/// The groups in which the player's games are counted. A game goes in the first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Assisted,
    Challenge,
    Limited,
    Evasive,
    Plain,
}

/// An [`Outcome`] without its codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    Scorer { group: Group, ending: Ending, guesses: u32 },
    Guesser { guesses: u32 },
    Contest { against: OpponentKind, verdict: Verdict, assisted: bool },
    Puzzle { grade: Grade, solved: bool, assisted: bool },
    Review(GuessesLost),
    Withdrawn,
}

impl Entry {
    pub(crate) fn new(Record { id, rules, origin, outcome }: Record, offset: u32) -> Self {
        let count = |guesses: usize| guesses.try_into().unwrap_or(u32::MAX);
        let summary = match outcome {
            Outcome::Scorer(played) => Summary::Scorer {
                group: match played.setter {
                    _ if played.assisted => Group::Assisted,
                    _ if origin == Origin::Challenge => Group::Challenge,
                    _ if played.row_limit.is_some() => Group::Limited,

                    Setter::Evasive => Group::Evasive,
                    Setter::Fair => Group::Plain,
                },
                ending: played.ending.unwrap_or(Ending::Abandoned),
                guesses: count(played.guesses.len()),
            },
            Outcome::Guesser { guesses, .. } => Summary::Guesser { guesses: count(guesses) },
            Outcome::Contest { against, verdict, assisted } => {
                Summary::Contest { against, verdict, assisted }
            }
            Outcome::Puzzle { grade, solved, assisted } => {
                Summary::Puzzle { grade, solved, assisted }
            }
            Outcome::Review(lost) => Summary::Review(lost),
            Outcome::Withdrawn => Summary::Withdrawn,
        };
        Self { id, offset, rules, origin, summary }
    }
}
