//! A set of codes, split by the score that each gives one guess.

use super::{CodeIndex, Space};
use crate::engine::kernel::{ScoreClass, Split};

/// The parts into which a guess splits a set. Its buffers are reused from one guess to the next.
#[derive(Debug, Default)]
pub(in crate::engine) struct Partition {
    classes: Vec<ScoreClass>,
    sizes: Vec<u32>,
    ends: Vec<u32>,
    losing_parts: usize,
    members: Vec<CodeIndex>,
}

impl Partition {
    /// Scores `guess` against each code of `set`, and returns the sizes of the parts.
    pub(in crate::engine) fn count(
        &mut self,
        space: &Space,
        guess: CodeIndex,
        set: &[CodeIndex],
    ) -> Split<'_> {
        self.classes.resize(set.len(), ScoreClass::default());
        space.masks.classify(guess, set, &mut self.classes);
        let split = Split::of(space.rules, &self.classes, &mut self.sizes);
        self.losing_parts = split.losing().len();
        split
    }

    /// The non-empty losing parts, grouped by a counting sort. `set` must be the one last passed to
    /// [`Self::count`].
    pub(in crate::engine) fn parts(
        &mut self,
        set: &[CodeIndex],
    ) -> impl Iterator<Item = &[CodeIndex]> + use<'_> {
        self.ends.clear();
        self.ends.extend(
            self.sizes.iter().scan(0, |start, size| Some(std::mem::replace(start, *start + size))),
        );
        self.members.resize(set.len(), 0);
        for (class, &code) in self.classes.iter().zip(set) {
            let end = &mut self.ends[class.index()];
            self.members[*end as usize] = code;
            *end += 1;
        }
        let losing = self.sizes.iter().zip(&self.ends).take(self.losing_parts);
        (losing.filter(|&(&size, _)| size > 0))
            .map(|(&size, &end)| &self.members[(end - size) as usize..end as usize])
    }
}
