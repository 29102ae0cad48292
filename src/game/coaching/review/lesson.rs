//! One row of a review in depth: the position before it, and another try at that position.

use super::super::proof;
use crate::{
    engine::{
        board::{Clue, Code, Error},
        coach::{Appraisal, Groups, appraise},
    },
    game::{
        jobs::{PositionCache, PositionKey},
        model::Notes,
    },
};

/// What could be known before a guess, and how that guess and the best one split the codes left.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    /// The lowest of the codes that were left, or all of them if they were few.
    pub(crate) codes: Vec<Code>,
    pub(crate) proved: Notes,
    pub(crate) played: Groups,
    pub(crate) best: Groups,
}

impl Lesson {
    pub(crate) const MOST_CODES: usize = 30;

    pub(super) fn of(
        (key, [played, best]): &(PositionKey, [Code; 2]),
        cache: &PositionCache,
    ) -> Result<Self, Error> {
        let position = &cache.position(key)?;
        Ok(Self {
            codes: position.candidates().iter().copied().take(Self::MOST_CODES).collect(),
            proved: proof(key, cache)?.0,
            played: Groups::of(position, *played),
            best: Groups::of(position, *best),
        })
    }
}

/// The grade of a guess that was only tried.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Practice {
    pub(crate) appraisal: Appraisal,
    pub(crate) groups: Groups,
}

impl Practice {
    pub(super) fn of(
        (key, tried): &(PositionKey, Clue),
        cache: &PositionCache,
    ) -> Result<Self, Error> {
        let position = &cache.position(key)?;
        let appraisal = appraise(position, *tried, &cache.token)?;
        Ok(Self { appraisal, groups: Groups::of(position, tried.guess) })
    }
}

/// The selected row. Its fields fill in as their jobs finish.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Selection {
    pub(crate) row: usize,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) tried: Option<Code>,
    pub(crate) practice: Option<Practice>,
    /// The best guess is kept back until the player has tried to find it, or has passed.
    pub(crate) shows_best: bool,
}
