//! The part of a record that the statistics need, small enough to keep millions in memory.

use crate::{
    engine::{board::Rules, coach::Grade},
    game::{
        Ending, GameId, GuessesLost, Level, OpponentKind, Origin, Outcome, Record, Setter, Verdict,
    },
    store::{LocalTime, clock::MINUTES_IN_A_DAY},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// The byte offset of the record's line in the history file.
    pub(crate) offset: u32,
    pub(crate) rules: Rules,
    pub(crate) origin: Origin,
    pub(crate) summary: Summary,
    /// When a daily game was finished, in minutes from the start of the game's own date.
    minute: i16,
    utc_offset: i16,
}

const _: () = assert!(size_of::<Entry>() <= 40);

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
    Guesser { level: Level, guesses: u32, solved: bool },
    Contest { against: OpponentKind, verdict: Verdict, assisted: bool, series: Option<Verdict> },
    Puzzle { grade: Grade, solved: bool, assisted: bool },
    Review(GuessesLost),
    Withdrawn,
}

impl Entry {
    pub(crate) fn new(
        Record { id, rules, origin, outcome, .. }: Record,
        written: Option<LocalTime>,
        offset: u32,
    ) -> Self {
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
            Outcome::Guesser { level, guesses, solved } => {
                Summary::Guesser { level, guesses: count(guesses), solved }
            }
            Outcome::Contest { against, verdict, assisted, series, .. } => {
                Summary::Contest { against, verdict, assisted, series }
            }
            Outcome::Puzzle { grade, solved, assisted } => {
                Summary::Puzzle { grade, solved, assisted }
            }
            Outcome::Review(lost) => Summary::Review(lost),
            Outcome::Withdrawn => Summary::Withdrawn,
        };
        let minute = match (origin, written) {
            (Origin::Daily(date), Some(time)) => {
                let days_late = time.date.days_since(date).clamp(-1, 1) as i16;
                time.minute.saturating_add(days_late * MINUTES_IN_A_DAY)
            }
            _ => 0,
        };
        let utc_offset = written.map_or(0, |time| time.utc_offset);
        Self { id, offset, rules, origin, summary, minute, utc_offset }
    }

    /// When a daily game was finished.
    pub(crate) fn daily_time(&self) -> Option<LocalTime> {
        let Origin::Daily(date) = self.origin else { return None };
        Some(LocalTime { date, minute: self.minute, utc_offset: self.utc_offset })
    }
}
