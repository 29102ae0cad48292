//! The rows of one seat.

use crate::{
    engine::board::{Clue, Code, Count, Error, Rules},
    game::jobs::{JobContext, PositionCache, PositionKey},
};

pub(super) const NONE_LEFT: Count = Count { codes: 0, exact: true };

/// Scored guesses, oldest first, and how many codes each leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoreboard {
    rules: Rules,
    clues: Vec<Clue>,
    /// The codes left after each row. They are counted on request, so later rows may be missing.
    left: Vec<Count>,
}

impl Scoreboard {
    pub(crate) fn new(rules: Rules, clues: Vec<Clue>) -> Self {
        Self { rules, clues, left: Vec::new() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub(crate) fn len(&self) -> usize {
        self.clues.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    /// The codes that fit all rows up to and including `row`, once they have been counted.
    pub(crate) fn left(&self, row: usize) -> Option<Count> {
        self.left.get(row).copied()
    }

    /// The first row before `end` that rules `code` out as the target.
    pub(crate) fn rules_out(&self, code: Code, end: usize) -> Option<usize> {
        self.clues.iter().take(end).position(|clue| !clue.allows(code))
    }

    pub(crate) fn ends_in_a_win(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.is_win())
    }

    pub(crate) fn push(&mut self, clue: Clue) {
        self.clues.push(clue);
    }

    pub(crate) fn truncate(&mut self, rows: usize) {
        self.clues.truncate(rows);
        self.left.truncate(rows);
    }

    pub(crate) fn key(&self) -> PositionKey {
        PositionKey::new(self.rules, &self.clues)
    }

    /// Asks for the counts that are missing.
    pub(crate) fn count(&mut self, jobs: &mut JobContext) {
        if self.left.len() < self.len()
            && let Some(counts) = jobs.ask(counts, (self.key(), self.left.len()))
        {
            self.left.extend(counts);
        }
    }

    /// Stores the last row's count, if the counts of all earlier rows are known.
    pub(crate) fn set_last_count(&mut self, count: Count) {
        if self.left.len() + 1 == self.len() {
            self.left.push(count);
        }
    }
}

/// The codes left after each row, starting at row `from`.
fn counts((key, from): &(PositionKey, usize), cache: &PositionCache) -> Result<Vec<Count>, Error> {
    let mut so_far = PositionKey::new(key.rules, &key.clues[..*from]);
    let mut counts = Vec::new();
    for &clue in &key.clues[*from..] {
        cache.token.check()?;
        so_far.clues.push(clue);
        let Some(position) = cache.consistent_position(&so_far)? else { break };
        counts.push(position.remaining());
    }
    counts.resize(key.clues.len() - from, NONE_LEFT);
    Ok(counts)
}
